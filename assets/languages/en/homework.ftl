# Homework: its kinds of question, and the pupil's screen.

## Kinds of question, as a teacher chooses them

ask_who_wins = Who wins
ask_move = A winning move
ask_all_moves = Every winning move
ask_value = The value
ask_play = Beat the tutor
ask_explain = Explain in words

## The same, as a pupil reads them

asked_who_wins = You move first. Is this position winning or losing for you?
asked_move = Find a winning move, or say that there is none.
asked_all_moves = Find every winning move, or say that there is none.
asked_value = What is the Grundy value of this position?
asked_play = Choose who starts, then beat the tutor.
asked_explain = Who wins from here, and why? Explain in your own words.

## Opening homework

homework_title = Homework
homework_empty = This homework has no problems in it.
homework_too_large = This set is too large to do as homework, which takes at most { $most } problems and short notes.
homework_close = Close the homework
homework_problem_count = { $count ->
    [one] One problem
   *[other] { $count } problems
}
homework_terms = { $gives_feedback ->
    [yes] You will be told at once whether each answer is right. Your work is kept here as you go.
   *[no] You may change any answer until you hand in, and your teacher will mark them. Your work is kept here as you go.
}
homework_who = What is your name?
homework_who_else = Or type another name
homework_name = Your name
homework_own_numbers = Your numbers come from your name, so type it as your teacher knows it.
homework_start = Start
homework_carry_on = Carry on as { $name }
homework_correct_name = Keep { $present }'s answers under this name
homework_change_name = { $name }: change the name
homework_privacy = You hand in your name, your tries and how many hints you took. Nothing else about you is in it, and nothing is sent by itself.
homework_dealing = Getting your problems ready…
homework_share_about = Opens this homework, with none of your answers.

## Doing it

homework_problem = Problem { $number }
homework_titled_problem = { $number }. { $title }
homework_place = { $number } of { $count }
homework_list = Problems: { $number } of { $count }
homework_answered = Answered
homework_not_finished = Not finished
homework_right_so_far = That move wins. There is more to find.
homework_wrong_move = That move does not win.
homework_closed = Your work on the homework is kept.
homework_return = Back to your homework
homework_new_numbers = Another name gets other numbers, and starts afresh. { $present }'s work is kept.
homework_give_number = Answer
homework_no_move_wins = No move wins
homework_said_none = no move wins
homework_kept = That is kept. You can change it until you hand in.
homework_chosen = You have chosen:
homework_drop = Drop “{ $answer }”
homework_unmarkable = Your answer is kept, but it can't be marked here: { $why }.
homework_explanation = Your explanation
homework_teacher_reads = It is kept as you type, for your teacher to read.
homework_room_left = { $room ->
    [one] There is room for one more letter.
   *[other] There is room for { $room } more letters.
}
homework_game_number = This is game { $number }.
homework_move_method = Look for a move that leaves your opponent in a losing position.
homework_none_wins = Every move hands your opponent a winning position.
homework_some_move_wins = There is a winning move here. Keep looking.
homework_all_found = { $reply } You have found them all.

## Handing in

homework_hand_in = Hand in…
homework_hand_in_title = Hand in your answers
homework_all_answered = You have answered every problem.
homework_missing = { $count ->
    [one] Problem { $numbers } is not finished yet.
   *[other] Problems { $numbers } are not finished yet.
}
homework_many_missing = { $count } problems are not finished yet.
homework_go_to = Go to problem { $number }
homework_how_to_send = Send your teacher either a line of text or a file. Each holds all of { $name }'s answers.
homework_copy_line = Copy the line
homework_line_copied = Copied. Paste it into a message to your teacher.
homework_save_file = Save a file…
homework_save_title = Save your answers
