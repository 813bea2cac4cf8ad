# Tasks that are done by hand, and what follows an answer.

## After an answer

quiz_revealed = Revealed
quiz_show_answer = Show the answer
# $deed is a move in the past tense, such as "took 2".
quiz_you_moved = You { $deed }.
quiz_watch_tutor = Watch the tutor's answer.
quiz_now_losing = You now face a losing position.
quiz_position_back = The position is back, with the move that you tried ringed.
quiz_skip_refutation = Take it back
quiz_replay_refutation = Watch that again
quiz_finish_game = Play on to the end
quiz_finish_again = Play on again
quiz_game_on = Keep leaving the tutor a losing position.
quiz_game_won = You kept the win all the way.
quiz_game_lost = One of your later moves let the win slip.

## Flipping digits. $pile is a name such as "heap A".

quiz_click_digits = Click digits in one row of the table to flip them.
touch_answer_digits = Tap digits in one row of the table to flip them.
quiz_one_row = A move changes only one row, so the other has gone back.
quiz_flips_leave = { $pile } would become { $value }.
quiz_flips_grow = { $pile } would have to grow from { $size } to { $value }, and no move does that.
quiz_flips_seek = Now find a move on the board that gives { $pile } the value { $value }.

## Bundles

task_bundle = { $count ->
    [one] Tie the heap into bundles.
   *[other] Tie each heap into bundles.
}
task_binary = { $count ->
    [one] Write the heap in binary.
   *[other] Write each heap in binary.
}
lesson_bundle_limits = this task takes from 1 to { $most } heaps, each of 1 to { $largest } marbles
bundles_click_marbles = Point along the marbles to see a bundle, then click to tie it. Click it again to untie it.
touch_bundle_marbles = Count along the loose marbles, and tap the last one of your bundle. Tap it again to untie it.
bundles_click_digits = Click a digit to flip it between 0 and 1.
touch_bundle_digits = Tap a digit to flip it between 0 and 1.
bundles_method = Start with the biggest bundle that fits. Then do the same with the marbles that are left.
bundles_odd_size = { $bundle } is not a bundle size. The sizes are 1, 2, 4, 8 and 16, each double the one before.
bundles_twins = Each size may be used only once. Two bundles of { $bundle } should be tied into one bundle of { $double }.
bundles_too_many = Those bundles come to { $total }, but the heap has only { $size }.
bundles_loose = { $count ->
    [one] One marble of the { $size } is still loose.
   *[other] { $count } marbles of the { $size } are still loose.
}
bundles_biggest_first = One of your bundles is too small. Each time, tie the biggest that fits.
bundles_working = { $size } = { $sum }, which is { $digits } in binary.
# Under a heap. $sum is its bundles, such as "8 + 4".
bundles_tied = { $sum } = { $total }
bundles_none = No bundles yet
# For screen readers.
bundles_heap = Heap of { $size }: { $state }
bundles_tie = Tie { $count } of the { $size }
bundles_untie = Untie a bundle of { $count } from the { $size }

## Kept work

learn_revealed_steps = { $count ->
    [one] One step was revealed, so this try earns no tick.
   *[other] { $count } steps were revealed, so this try earns no tick.
}
learn_revealed_answer = A hint gave the answer, so this try earns no tick.
learn_problem_uncounted = That one doesn't count. Try another.
learn_another_problem = Another problem
learn_practice_done = { $count ->
    [one] You solved the problem.
   *[other] You solved all { $count } problems.
}
