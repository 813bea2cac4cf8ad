# Why a pupil's answers can't be read. Each is a clause that follows the name of a file, or a line's number.

answers_file_damaged = these answers are damaged and were not marked: ask for them again ({ $cause })
answers_line_cut_short = the line from “{ $pupil }” is cut short and was not marked: ask for it again
answers_line_damaged = the line from “{ $pupil }” is damaged and was not marked: ask for it again
answers_line_too_large = the line from “{ $pupil }” holds too much to read
answers_too_many = only { $most } pupils' answers are read from one text, so the rest are left out
answers_none = there are no pupil's answers in it
