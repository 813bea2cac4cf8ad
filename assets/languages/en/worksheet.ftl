# Worksheets and their answer keys.

worksheet_untitled = Who wins?
worksheet_key_title = { $title }: answers
worksheet_name = Name:
worksheet_date = Date:
worksheet_rules = { $rules } { $goal }.
worksheet_strip = Mark each heap W (winning) or L (losing) for the player to move, starting from 0.
worksheet_who_starts = Go first or second?
worksheet_winning_move = A winning move:
worksheet_why = Why?
worksheet_choice = { $outcome ->
    [win] Go first.
   *[loss] Go second: there is no winning move.
}
worksheet_moves = To win, { $moves }.
worksheet_some_moves = To win, { $moves }; and there are more.
worksheet_known_moves = To win, { $moves }; and there may be more.
worksheet_too_hard = the answers up to problem { $number } already take as long as one key may: split the set there
