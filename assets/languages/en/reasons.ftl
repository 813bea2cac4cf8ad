# Why a position wins or loses. $outcome is [win] or [loss], and $convention is [normal] or [misere].

## Steps

reason_analysis_key = A tick marks a move that wins, and a cross one that loses. G is a pile's value.
reason_under_normal_play = Start from the values under normal play.
reason_all_sizes = Where any number can be taken, as in Nim, a pile's value is its size.
reason_step_of_pile = { $pile }: { $step }
reason_other_piles = { $count ->
    [one] The other pile is valued in the same way.
   *[other] The other { $count } piles are valued in the same way.
}
reason_stuck_piles = { $count ->
    [one] { $piles } has no moves, and plays no part.
   *[other] { $piles } have no moves, and play no part.
}
reason_balance = For a winning move, find a value that shrinks when the nim-sum is added to it. In { $pile }, { $value } ⊕ { $sum } = { $target }, so { $is_heap ->
    [yes] take { $difference } from it
   *[no] move it to the value { $target }
}, and the nim-sum becomes 0.
reason_more_wins = and more
reason_perhaps_more_wins = and perhaps more: whether a move in { $piles } wins is out of reach
reason_values = { $count ->
    [one] value { $values }
   *[other] values { $values }
}
reason_value_range = { $first } to { $last }

## One pile

reason_no_moves = It has no moves, so its value is 0.
reason_size = Any number can be taken, so its value is its size, { $value }.
reason_remainder = { $division }, and its value is the remainder, { $value }.
reason_mex = Its moves lead to { $values }. The least number missing is { $value }, so that is its value.
reason_table = The mex of the values of its { $count ->
    [one] { $count } option
   *[other] { $count } options
} is { $value }.
reason_out_of_reach = Its value is out of reach.
reason_value_is = Its value is { $value }.
reason_needs_no_value = That settles who wins, though its value is out of reach.

## Conclusions. $verdict is the first entry.

reason_verdict = { $outcome ->
    [win] winning for the player to move
   *[loss] losing for the player to move
}
reason_remainder_loses = { $division }, and a remainder of { $target } is { $verdict }.
reason_remainder_wins = { $division }. Only a remainder of { $target } loses, so this is { $verdict }.
reason_over = Nobody can move, and under { $convention } that is { $verdict }.
reason_by_rule = So the position is { $verdict }.
reason_searched = Values don't add in misère play of this game. A search of every line of play finds { $outcome ->
    [win] a move
   *[loss] no move
} that leaves a losing position, so this is { $verdict }.
reason_exception = { $all_heaps ->
    [yes] No pile that can be played has more than 1 marble
   *[no] Every pile is one whose value, 0 or 1, swaps under misère play
}, so the misère exception applies: a { $count ->
    [one] value
   *[other] nim-sum
} of 1 loses and 0 wins. Here it is { $sum }, so the misère value is { $value }, which is { $verdict }.
reason_exception_next = Of the piles that can be played, only one has 2 or more, so the misère exception is one move away: cut that pile to leave an odd number of single marbles.
reason_exception_far = Several piles have 2 or more, so misère play follows the usual rule.
reason_exception_not_yet = The misère exception does not apply yet, though it may after the next move.
reason_zero_value = A value of 0 is { $verdict }.
reason_not_zero = That is not 0, so it is { $verdict }.
reason_value_not_zero = The value, { $value }, is not 0, so it is { $verdict }.
reason_zero_sum = The nim-sum is { $sum }, which is { $verdict }.
reason_sum_not_zero = The nim-sum is { $sum }. That is not 0, so it is { $verdict }.

## Ideas: the method, without the move

idea_groups = Whatever one player takes, the other can make it up to { $group }. So count in groups of { $group }: whoever is left { $convention ->
   *[normal] whole groups
    [misere] whole groups and 1 over
} loses.
idea_over = The game is over.
idea_search = Values can't be added in misère play of this game. Work backwards from the end: look for a move after which every reply can be beaten.
idea_one_heap = One heap is left, and any number can be taken from it.
idea_mex = Find the value that each move leaves. A move to value 0 wins, and the least number missing is the value here.
idea_heaps = Write the heaps in binary, one above the other. Aim to leave an even number of 1s in every column.
idea_values = Find each { $noun }'s value, and write the values in binary, one above the other. Aim to leave an even number of 1s in every column.
idea_misere_heaps = The misère exception: if only heaps of 1 would be left, leave an odd number of them.
idea_misere_swaps = The misère exception: if only swap piles would be left (single marbles, runs of 1, take-away heaps of value 0 or 1), leave a nim-sum of 1.

## A wrong mex

mex_of_nothing = There are no values at all, so the very first number is missing.
mex_took_largest = Your answer, { $answer }, is the largest value there. The mex is the least one that is not there.
mex_took_smallest = Your answer, { $answer }, is the smallest value there. The mex is the least one that is not there.
mex_took_present = Your answer, { $answer }, is among the values, and the mex is always a number that is missing.
mex_took_next = Your answer, { $answer }, is one more than the largest value, but there is a gap lower down.
mex_took_nim_sum = Your answer, { $answer }, is the nim-sum of these values. That is for games side by side; options get the mex.
mex_took_later_gap = Your answer, { $answer }, is missing, but so is a smaller number.
mex_start_at_zero = Start counting at 0.
mex_count_up = Count up from 0, and stop at the first gap.

## The calculator, under misère play

calculation_misere = XOR alone is not enough under misère play. It rests on two equal piles cancelling, but two single marbles are a misère win.
calculation_flipped = Here every pile is a swap pile (its values 0 and 1 change places), so the XOR, { $sum }, is flipped to { $value }.
calculation_stands = For these games XOR fails only when every pile is a swap pile, such as a single marble. That is not so here, and { $sum } stands.
calculation_searched = The XOR of the normal values is { $sum }, and a search of the whole position gives { $value }. In this game the one does not follow from the other.
