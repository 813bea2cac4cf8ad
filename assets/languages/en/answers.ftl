# Why a pupil's answers can't be read. Each is a clause that follows the name of a file, or a line's number.

answers_line_cut_short = the line from “{ $pupil }” is cut short: ask for it again
answers_line_damaged = the line from “{ $pupil }” is damaged: ask for it again
answers_line_too_large = the line from “{ $pupil }” holds too much to read
answers_too_many = only { $most } pupils' answers are read from one text, so the rest are left out
answers_none = there are no pupil's answers in it
