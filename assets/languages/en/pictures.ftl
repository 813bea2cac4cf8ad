# Saving and copying what is on show as a picture.

command_picture = Picture
picture_title = Save or copy a picture
picture_nothing = There is no board here to make a picture of.
picture_board = Board
picture_calculation = Calculation
picture_steps = Steps
picture_plot = Plot
picture_colour_all = Colour every position
picture_every_move = Draw every move
picture_drawing = Drawing…
picture_preview = Preview of the picture
picture_copy = Copy
picture_copied = Copied the picture.
# $format is PNG, SVG or PDF.
picture_save_as = Save as { $format }
picture_too_many_moves = this game has more than { $most } moves, and their arrows would hide it

## Written in a picture

picture_key = W is winning and L is losing, for the player to move.
picture_bold_arrows = A bold arrow is a winning move.
