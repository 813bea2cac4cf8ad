# The Play screen.

## Its header

play_game = Game
play_practice = Practice
play_practice_about = Rounds of ten puzzles, from the lessons that you have done.
play_set_up = Set up…
play_set_up_tip = Choose the piles, the rule and the players

## The tutor's panel

play_thinking = The tutor is thinking…
play_looking_back = You are looking back at an earlier move.
play_verdicts = Verdicts
play_verdicts_tip = Say whether each of your moves kept the win, and why the tutor moved as it did
play_analysis = Analysis
play_analysis_tip = Mark every move W or L (A)
play_let_tutor_start = Let the tutor start
play_explain = Explain these moves
play_take_back = Take it back
play_on = Play on
# $about is a whole sentence.
play_opponent = { $level } tutor. { $about }

## The review of a finished game

review_show_where = Show me where
review_no_mistake = You made no mistake: this game was lost from the start. Try swapping sides.
review_slipped = The win slipped away at some point. Go back and find the move, or pick a move with a cross to be shown a better one.
review_play_again = Play again
review_swap = Swap sides
review_next = Next mistake
review_finish = Finish the review
review_coach_chance = The coach handed over its one chance with move { $number }.
review_retry = { $count ->
    [one] Retry { $count } mistake
   *[other] Retry { $count } mistakes
}
review_back_to = Back to move { $number }
# $instruction is a move and its result, such as "take 2, leaving 5".
review_better = A better move is to { $instruction }.
# $deed is a move in the past tense, such as "took 2".
review_threw_away = Here the win was there for the taking. { $who ->
   *[you] You { $deed }, which threw it away.
    [tutor] Tutor { $deed }, which threw it away.
    [player] Player { $number } { $deed }, which threw it away.
    [computer] Computer { $number } { $deed }, which threw it away.
}
review_kept = Here the win was there for the taking. { $who ->
   *[you] You { $deed }, which kept it.
    [tutor] Tutor { $deed }, which kept it.
    [player] Player { $number } { $deed }, which kept it.
    [computer] Computer { $number } { $deed }, which kept it.
}

## The moves so far

# $deed is a move in the past tense, such as "took 2".
history_move = { $ply }. { $who ->
   *[you] You { $deed }
    [tutor] Tutor { $deed }
    [player] Player { $number } { $deed }
    [computer] Computer { $number } { $deed }
}
# Spoken for a move with a tick or a cross. $played is the message above.
history_kept_win = { $played }, which kept the win
history_threw_away = { $played }, which threw away the win
# Labels a lane of the graph.
history_lane = { $who ->
   *[you] You winning
    [tutor] Tutor winning
    [player] Player { $number } winning
    [computer] Computer { $number } winning
}
history_graph = Graph of who was winning
