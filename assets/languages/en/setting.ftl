# Setting problems, and handing them out.

## The answer to a problem. $moves is one instruction, or several joined by "or".

model_who_wins = { $outcome ->
    [win] The player to move wins.
   *[loss] The player to move loses, whatever they do.
}
model_who_starts = { $outcome ->
    [win] Go first.
   *[loss] Go second: whoever starts loses.
}
model_over = { $outcome ->
    [win] There is no move to make, so the player to move has won.
   *[loss] There is no move to make, so the player to move has lost.
}
model_value = { $is_misere ->
    [yes] The misère value is { $value }.
   *[no] The value is { $value }.
}
model_no_move = There is no winning move.
model_to_win = To win, { $moves }.
model_some_moves = To win, { $moves }. Other moves win too.
model_known_moves = To win, { $moves }. Other moves may win too.
model_every_move = { $count ->
    [one] There is one winning move: { $moves }.
   *[other] There are { $count } winning moves: { $moves }.
}
