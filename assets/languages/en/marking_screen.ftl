# The marking screen.

marking_open = Mark…
marking_title = Marking
marking_title_of = Marking “{ $title }”
marking_back = Back to the set
marking_welcome = Mark what they hand in
marking_about = Drop your pupils' files on this window, or paste their lines. Any number can come at once.
marking_about_by_finger = Choose your pupils' files, or paste their lines. Any number can come at once.
marking_kept_nowhere = Names and marks stay only until Nim Lab is closed. Export them to keep them.
marking_add_files = Add files…
marking_choose_files = Add pupils' answers
marking_paste = Paste lines…
marking_export = Export CSV
marking_export_title = Export the marks
marking_nothing_to_export = There are no marks to export yet.
marking_working = Marking…
marking_again = Mark again

## Pasting

marking_paste_title = Paste lines
marking_paste_about = Paste one line or many. Whole messages will do, with their greetings and quoting.
marking_paste_box = Pupils' lines
marking_paste_add = Mark these
# Stands where a file's name would.
marking_paste_source = paste { $number }

## What was not marked

marking_troubles = { $count ->
    [one] One thing to check
   *[other] { $count } things to check
}
marking_dismiss = Dismiss item { $number }
marking_show_more = Show more
marking_waiting = { $count ->
    [one] One pupil's answers need the set “{ $title }”.
   *[other] { $count } pupils' answers need the set “{ $title }”.
}
marking_waiting_untitled = { $count ->
    [one] One pupil's answers need their set, which has no title.
   *[other] { $count } pupils' answers need their set, which has no title.
}
marking_pupil_in = { $pupil } ({ $source })
# Ends a list of pupils.
marking_others = { $others } more
marking_open_set = Open that set…
marking_open_copy = Open the pupils' copy…
marking_discard = Discard them

## The grid

marking_used_hints = Used hints
# Labels a row of bars.
marking_bars = Wrong at first
marking_pupil_row = { $name }: { $right } right out of { $out_of }, and { $first } first time
marking_row_scores = { $first } → { $right }/{ $out_of }
marking_scores_key = Scores: right first time → right in the end
marking_cell = { $name }, problem { $number }: { $grade }
marking_problem_named = { $number }. { $name }

## The whole class

marking_pupils = { $count ->
    [one] { $count } pupil
   *[other] { $count } pupils
}
marking_shares = { $first }% right first time, and { $last }% in the end.
marking_hardest = Hardest problems
marking_asked_and_missed = { $ask } · { $tally }
marking_more = All answers
marking_more_on = All answers to problem { $number }
marking_any_problem = Look at any problem
marking_present = Show the class
marking_present_problem = Show the class problem { $number }
marking_present_tip = On the projector, with their answers and no names

## One problem or pupil

marking_whole_class = Whole class
marking_right = Right
marking_tally = { $grade }: { $count }
marking_hints_by = { $count ->
    [one] One pupil used hints.
   *[other] { $count } pupils used hints.
}
marking_hints = { $count ->
    [one] Used one hint.
   *[other] Used { $count } hints.
}
marking_graded = { $grade }.
marking_partial = Wrong: these are not exactly the winning moves.
marking_first_answers = First answers
marking_own_numbers = Each pupil had their own numbers, like these.
marking_own_position = About { $position }
marking_own_solution = Your solution
marking_and_more = And { $count } more.
marking_score = { $right } right out of { $out_of }, and { $first } of them first time.
marking_from = From { $source }
marking_remove = Remove this pupil

## On the projector

marking_leave = Back to the marks
marking_previous = Previous problem
marking_next = Next problem
marking_place = Problem { $number } of { $count }
marking_show_answer = Show the answer
marking_hide_answer = Hide the answer
marking_class_said = { $count ->
    [0] Nobody answered
    [one] What one of you said first
   *[other] What { $count } of you said first
}
marking_other_answers = { $count } gave other answers.
marking_nothing_to_present = There are no marks to show yet.
