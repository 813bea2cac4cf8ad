# The tutor. $who is [you], [tutor], [player] or [computer]; the last two have a $number.

## Levels

level_beginner = Beginner
level_careless = Careless
level_perfect = Perfect
level_coach = Coach
level_beginner_about = Plays at random, until the end is a move or two away.
level_careless_about = Knows how to win, but slips now and then, mostly early on.
level_perfect_about = Never misses a win.
level_coach_about = Hands you exactly one chance to win, and afterwards shows you where.

## The game in progress

match_won = { $who ->
   *[you] You win!
    [tutor] The tutor wins
    [player] Player { $number } wins
    [computer] Computer { $number } wins
}
match_turn = { $who ->
   *[you] Your move
    [tutor] The tutor's move
    [player] Player { $number } to move
    [computer] Computer { $number } to move
}
match_deed = { $who ->
   *[you] You { $deed }.
    [tutor] The tutor { $deed }.
    [player] Player { $number } { $deed }.
    [computer] Computer { $number } { $deed }.
}
# A $deed for the entry above.
match_last_deed = { $was_marble ->
    [yes] took the last marble
   *[no] made the last move
}, and that { $convention ->
   *[normal] wins
    [misere] loses
}
match_never_began = There is no move to make in this position.

## Analysis

analysis_outlook = { $outcome ->
    [win] wins
   *[loss] loses
}
analysis_outlook_in = { $outcome ->
    [win] wins in { $moves }
   *[loss] loses in { $moves }
}
analysis_summary = The player to move { $outlook }.
analysis_unknown = Unknown: { $limit }.

## Hints

hint_unknown = The tutor can't tell who wins here: { $limit }.
hint_outcome = { $outcome ->
    [win] You can win from here: there is a move that leaves a losing position.
   *[loss] This position is losing: against perfect play, no move wins.
}
hint_pile = Look at { $pile }.
hint_stall = Play for time, and watch for a slip: { $instruction }.
hint_no_move_known = The tutor can't name the winning move: this position is too large to search.

## Remarks on a move

remark_unjudged = This position is too large to solve, so that move can't be judged.
remark_leaves_losing = That leaves a losing position.
remark_stalls = It has no winning move, so it plays for time and hopes for a slip.
remark_kept_win = That keeps the win.
remark_already_lost = Nothing could be done: the position was already lost.
remark_threw_away = That throws away the win.

## The belief behind a losing move. $by_marbles says whether the goal speaks of the last marble.

belief_misere_end_game = A nim-sum of 0 is usually safe to leave, but not in this misère end game: the last { $by_marbles ->
    [yes] marble
   *[no] move
} loses.
belief_other_convention = It would be right under { $convention ->
   *[normal] misère play
    [misere] normal play
}, but here the last { $by_marbles ->
    [yes] marble
   *[no] move
} { $convention ->
   *[normal] wins
    [misere] loses
}.
belief_sizes = The sizes cancel, but in this game a { $noun }'s value is not its size, and it is the values that must cancel.
belief_sizes_with_sum = The sizes cancel, but in this game a { $noun }'s value is not its size, and it is the values that must cancel: { $sum }.
belief_ordinary_sum = Making one { $noun } the sum of the other two works only by luck: values add in binary, with no carrying.
belief_parity = You have left an { $is_odd ->
    [yes] odd
   *[no] even
} number every time, but odd and even don't decide this game.
belief_unequal_heaps = Two heaps cancel only when they are equal.
belief_unequal_values = Two values cancel only when they are equal, and these are { $first } and { $second }.
