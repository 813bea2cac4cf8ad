# Touch and small screens.

## What a finger's user reads in place of words about clicks and keys

touch_how_to_move = Tap to see a move, then tap again to make it.
touch_marbles_advice = Tap the pile to say how many to take.
touch_grid_type_advice = Tap the bar to say where to bite.
touch_paint_advice = Tap a marble in a stack or row twice to change its colour.
touch_grid_advice = Tap a square twice to bite it off, or an empty place to fill it.
touch_graph_advice = Tap the ground or a vertex, then a peg twice, to draw an edge. Tap an edge twice to rub it out.
touch_pen_advice = Tap a peg twice to draw the next edge, or the ringed one to stop.
touch_too_large_advice = This picture is too large for the pegboard. Tap an edge twice to rub it out, or Clear to draw afresh.
touch_answer_move = Make your move on the board to answer.
touch_answer_all_moves = Make each one on the board.
touch_answer_columns = Tap the boxes under the columns to change them.
touch_hint_step = Tap Next step, and read the sentence under the picture.
touch_projecting = Projector mode. Turn it off in Settings.
touch_projector = Projector mode
touch_sets_welcome = Type a position, such as “3 4 5” or “kayles(7)”, or add one from the menu at the top of any screen. Then step through them in class, or print a worksheet.
touch_analysis_tip = Mark every move W or L

## A move that waits for its second tap

touch_confirm = Confirm: { $action }
touch_earlier_target = Shift the choice back
touch_later_target = Shift the choice on
# $place is a marble or a square.
touch_paint = { $place }: change its colour
touch_bite = { $place }: bite it off
touch_fill = { $place }: fill it

## The number pad

pad_digit = Digit { $digit }
pad_delete = Delete a digit
# Spoken for a box that the pad types into.
pad_box = { $name }: { $digits }
pad_open = Enter a move…
pad_title = Your move

## Controls that are folded away where room is short

small_more = More
small_send = Use this position
small_rules = Rules
small_options = Options
small_pages = Pages: { $number } of { $count }
small_page = Page { $number }: { $title }
small_page_done = Done
small_page_revealed = Revealed
small_select_several = Select several, to export
small_task = Your task

## Spoken, where two controls would otherwise have one name

editor_game_of = { $game }, the game of { $letter }
editor_seat = { $is_first ->
    [yes] { $player }, moving first
   *[no] { $player }, moving second
}
