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
model_by_play = { $outcome ->
    [win] After a winning move, every reply can be beaten.
   *[loss] Every move lets the other player force a win.
}
model_single_marbles = { $outcome ->
    [win] Each move takes a single marble, and there is an even number to take, so the other player gets the last.
   *[loss] Each move takes a single marble, and there is an odd number to take, so the player to move gets the last.
}
model_pile_values = The piles' values are { $values }.
model_no_move = There is no winning move.
model_to_win = To win, { $moves }.
model_some_moves = To win, { $moves }. Other moves win too.
model_known_moves = To win, { $moves }. Other moves may win too.
model_every_move = { $count ->
    [one] There is one winning move: { $moves }.
   *[other] There are { $count } winning moves: { $moves }.
}

## A problem on show, and its answer

setting_edit = Edit
setting_question_is = Question: { $kind }
setting_row_detail = { $kind } · { $position }
setting_solving = Working it out…
setting_solution_heading = The teacher's solution
setting_show_values = Values and working
setting_values_are_normal = That is its value under normal play, which alone does not say who wins here.

## Editing a problem

setting_problem = Problem { $number }
setting_done = Done
setting_optional = Optional
setting_question = Question
setting_solution = Your solution
setting_solution_example = Shown with the answer, and never handed out
setting_may_be_out = If this set has been handed out, keep a copy as it was: marking needs the same positions and questions.
setting_deals_anew = That changes the pupils' own numbers. If this set has been handed out, change it back or use Save as: marking needs the set as it went out.
setting_ending = How the game ends
setting_position_advice = Type over the position, or change its piles. The board follows.

## Handing out

hand_out_button = Hand out…
hand_out_tip = Send the set to pupils as homework
hand_out_title = Hand out as homework
hand_out_about = Pupils answer on the board, then hand in a small file or a line of text for you to mark.
hand_out_set_title = Title of the homework
hand_out_hints = Hints
hand_out_hints_about = Pupils may ask for hints. You see how many they took.
hand_out_feedback = Feedback
hand_out_feedback_about = Pupils hear at once if an answer is right, and may try again.
hand_out_own_numbers = Own numbers
hand_out_own_numbers_about = Each pupil's name deals them different numbers, about as hard.
hand_out_preview = Preview…
hand_out_link = Link or QR code…
hand_out_file = Save a file…
hand_out_try = Try it as a pupil
hand_out_save_copy = Save the pupils' copy
hand_out_not_an_exam = This is practice, not a secure exam: a pupil could look the answers up in Nim Lab.

## Warnings. $numbers lists $count problems.

hand_out_checking = Checking that each problem can be marked…
hand_out_untitled = The set has no title. Give it one, so that its answers are not mixed up with others.
hand_out_too_many = Homework can have at most { $most } problems, and this set has { $count }. Split it into smaller sets.
hand_out_unmarkable = { $count ->
    [one] The solver can't mark problem { $numbers }. Make it smaller, or ask for an explanation in words.
   *[other] The solver can't mark problems { $numbers }. Make them smaller, or ask for explanations in words.
}
hand_out_too_many_moves = { $count ->
    [one] Problem { $numbers } has a great many winning moves to find. Ask for just one.
   *[other] Problems { $numbers } have a great many winning moves to find. Ask for just one.
}
hand_out_over = { $count ->
    [one] Problem { $numbers } has no move to make.
   *[other] Problems { $numbers } have no move to make.
}
hand_out_cant_vary = { $count ->
    [one] Problem { $numbers } has no numbers to vary, so everyone gets the same picture.
   *[other] Problems { $numbers } have no numbers to vary, so everyone gets the same pictures.
}
hand_out_quotes_numbers = { $count ->
    [one] Problem { $numbers } seems to quote its numbers in its title or notes, but each pupil's will differ.
   *[other] Problems { $numbers } seem to quote their numbers in titles or notes, but each pupil's will differ.
}
hand_out_keep_numbers = { $count ->
    [one] Keep it the same for everyone
   *[other] Keep them the same for everyone
}
# Never shown. These are looked for in titles and notes: in order, in lower case, and with one space between.
hand_out_numbers_from_two = two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty
hand_out_must_save = Save your own copy first. Marking needs it, to deal each pupil's numbers again.
hand_out_should_save = The set is not saved, and you will need it for marking.
hand_out_save = Save my copy

## Each pupil's own numbers

hand_out_numbers_title = Each pupil's numbers
hand_out_numbers_about = Type a name to see what that pupil gets. Capitals and spacing make no difference.
hand_out_try_a_name = A pupil's name
hand_out_becomes = { $model } → { $dealt }
hand_out_same_for_all = Same for everyone
hand_out_same_for_all_of = Problem { $number }: same for everyone
hand_out_fixed = No numbers to vary

## In the Share sheet

share_homework_about = { $count ->
    [one] The homework “{ $title }”: one problem, with no solution.
   *[other] The homework “{ $title }”: { $count } problems, with no solutions.
}
share_untitled_homework_about = { $count ->
    [one] The homework: one problem, with no solution.
   *[other] The homework: { $count } problems, with no solutions.
}
share_with_solutions = With solutions
share_solutions_included = Your solutions go with it, so keep this link from pupils.
share_solutions_left_out = Your solutions are left out.
