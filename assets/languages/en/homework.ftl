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
