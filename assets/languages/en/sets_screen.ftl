# The Sets screen.

## Adding to the set

sets_full = That can't be added: a set can hold at most { $most } positions.
sets_too_many_piles = That can't be added: a position in a set can have at most { $most } piles.
sets_added = { $count ->
    [one] Added to the set, which now has { $count } position.
   *[other] Added to the set, which now has { $count } positions.
}

## Before unsaved changes are dropped

sets_save_first = Save the set first?
sets_has_changes = The problem set has changes that are not saved.
sets_save_it = Save it
sets_drop = Drop the changes
sets_cancel = Cancel

## The header, and an empty set

sets_file = File
sets_new = New set
sets_open = Open…
sets_save_as = Save as…
sets_ready_made = Ready-made
sets_recent = Recent
sets_save = Save
sets_worksheet = Worksheet
sets_title = Title of the set
sets_welcome = Make a problem set
sets_welcome_about = Type a position, such as “3 4 5” or “kayles(7)”, or add one from any screen with Ctrl+D. Then step through them in class, print a worksheet, or hand them out as homework.
sets_welcome_ready_made = Or start from one of these
sets_not_saved = • Not saved
sets_size = { $count ->
    [one] { $count } position
   *[other] { $count } positions
}

## The list

sets_add = Add a position
sets_add_example = Type a position, then Enter
sets_move_up = Move up
sets_move_down = Move down
sets_remove = Remove
sets_put_back = Put back
sets_row = { $number }. { $name }

## The chosen problem

sets_problem_title = Title
sets_notes = Notes
sets_notes_example = Any words, with formulas such as $2^n$
sets_back = Back
sets_next = Next
sets_show_answer = Show the answer
sets_hide_answer = Hide the answer
sets_place = { $number } of { $count }

## The Worksheet menu

# Sizes of paper.
sets_paper_a4 = A4
sets_paper_letter = Letter
sets_nothing_to_print = Add some positions to print, or make a random set.
sets_random = Random problems
sets_random_count = How many
sets_random_count_name = How many problems
sets_random_seed = Seed
sets_random_seed_name = Seed of the problems
sets_random_same_games = Only this set's games
sets_random_same_games_tip = Otherwise the games widen from easy to harder
sets_random_make = Make a random set
sets_random_failed = The set can't be made: { $why }.
