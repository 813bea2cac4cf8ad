# Worksheets and their answer keys.

## Headings

worksheet_untitled = Problems
worksheet_who_wins = Who wins?
worksheet_key = Answer key
worksheet_key_for = Answer key for { $pupil }
# The title that a PDF viewer shows.
worksheet_key_title = Answer key: { $title }
worksheet_name = Name:
worksheet_date = Date:

## Rules. $rules is one or more sentences.

worksheet_rules_for_all = In every problem: { $rules }
worksheet_rules_as_in = The moves are as in problem { $number }.

## Questions

worksheet_ask_who_wins = You move first. Are you winning or losing?
worksheet_ask_move = Write down a winning move.
worksheet_ask_all_moves = List every winning move.
worksheet_ask_value = { $is_misere ->
    [yes] Find the misère value of this position.
   *[no] Find the Grundy value of this position.
}
worksheet_ask_play = Choose who starts, then beat a partner.
worksheet_ask_explain = Who wins from here? Explain why.

## Room for answers

worksheet_strip = Mark each heap W (winning) or L (losing) for the player to move, starting from 0.
worksheet_strip_values = Write the value of each heap, starting from 0.
worksheet_why = Why?
worksheet_no_move = There is no winning move.
worksheet_working = Working:
worksheet_value = Value:
worksheet_i_start = I start
worksheet_partner_starts = My partner starts
# Above the two columns of a game's record.
worksheet_first_leaves = First player leaves
worksheet_second_leaves = Second player leaves
worksheet_winner = Winner:

## The key

worksheet_solution = Teacher's solution
# Where the pupil's numbers differ from the teacher's.
worksheet_solution_of = Teacher's solution, for { $position }
worksheet_too_hard = the answers up to problem { $number } already take as long as one key may: split the set there

## The Worksheet menu

worksheet_pupil = Pupil's name
worksheet_pupil_about = With a name, the sheet has that pupil's own numbers.
