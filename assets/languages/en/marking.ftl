# Marking homework.

## A pupil's mark for one problem

marked_right_first_time = Right first time
marked_right_later = Right later
marked_wrong = Wrong
marked_not_tried = Not tried
marked_written = Words to read
marked_unknown = Beyond the solver

## What is wrong with one pupil's answers. Each cause is a clause that follows the name of a file.

remark_at = { $source }: { $cause }
remark_source_line = { $source }, line { $line }
remark_other_set = { $pupil } answered another set, “{ $set }”
remark_other_positions = { $are_personal ->
    [yes] these are not the positions that this set gives to { $pupil }: the name or the set has changed since
   *[no] { $pupil } answered another set: none of the positions is in this one
}
remark_nameless = these answers have no pupil's name
remark_copy = a duplicate of the answers from { $pupil }; { $used } was used
remark_superseded = a duplicate, as { $pupil } handed in more than once; { $used } has the most work, and was used
remark_strays = { $are_personal ->
    [yes] { $count ->
        [one] one answer is to a position that this set doesn't give to { $pupil }; the rest were marked
       *[other] { $count } answers are to positions that this set doesn't give to { $pupil }; the rest were marked
    }
   *[no] { $count ->
        [one] one answer from { $pupil } fits no problem in this set; the rest were marked
       *[other] { $count } answers from { $pupil } fit no problem in this set; the rest were marked
    }
}
marking_set_changed = This set seems to have changed since it was handed out.
marking_set_changed_advice = Many pupils answered positions that it doesn't give them, and those answers were not marked. Mark with the pupils' copy instead: it has the problems as they went out, in the same order.
marking_too_many_problems = A set of more than { $most } problems can't go out as homework, so it can't be marked.

## What a pupil answered

said_value = Value { $value }
said_no_move = No move wins
said_illegal_move = “{ $text }”, which no legal move leaves
said_illegal_game = A game with an illegal move
said_no_answer = “{ $text }”, which is no answer to this question
said_won_game = Beat the tutor
said_lost_game = Lost to the tutor
said_unfinished_game = Left the game unfinished
said_easy_game = Won, but against a move that the perfect tutor never makes
said_lost_side = { $pupil_started ->
    [yes] Chose to start, and did not win
   *[no] Let the tutor start, and did not win
}
said_lost_by_move = Let the win go at { $position }: { $deed }
# For pupils who each had their own numbers.
said_right = Answered correctly
said_wrong_alone = At { $position }: { $said }
said_wrong = A shared mistake. For example, at { $position }: { $said }
said_wrong_otherwise = Wrong answers. For example, at { $position }: { $said }
marking_shortfall = Found { $found } of { $total ->
    [one] { $total } winning move
   *[other] { $total } winning moves
}. Missing: { $moves }.

## Mistaken beliefs, as a pupil who holds one would put it. Each is false.

held_other_convention = Normal and misère play have the same targets.
held_misere_end_game = A nim-sum of 0 is always safe to leave, even in misère play.
held_size_is_value = A pile's value is its size, in any game.
held_ordinary_sum = Piles add up like ordinary numbers.
held_parity = Odd and even decide the game.
held_unequal_piles_cancel = Any two winning piles cancel.
held_two_wins = Two winning piles make a win.
held_mex_of_piles = The value of a sum is the mex of its piles.
held_mex_is_largest = The mex is the largest value.
held_mex_is_smallest = The mex is the smallest value.
held_mex_is_next = The mex is one more than the largest value.
held_nim_sum_of_options = A value is the nim-sum of its options.
marking_belief = Likely belief: “{ $belief }”
marking_wrong_at_first = { $wrong } of { $tried } wrong at first

## nimlab mark

cli_nothing_to_mark = the set has no problems to mark
cli_no_answers = no answers were found
cli_standard_input = standard input
cli_marks_unknown = { $count ->
    [one] problem { $number } is past the solver's limits, so one answer has no mark
   *[other] problem { $number } is past the solver's limits, so { $count } answers have no mark
}
cli_marked = { $pupils ->
    [one] { $pupils } pupil
   *[other] { $pupils } pupils
}, { $problems ->
    [one] { $problems } problem
   *[other] { $problems } problems
}
cli_scores = Scores: right first time, then right in the end
cli_pupil_at = { $pupil }, at { $position }
cli_hard_problem = Problem { $number }, { $name }: { $tally }
cli_written_problem = Problem { $number }, { $name }, in their words:
