## Commands. Each is a button's name, a tooltip and a line in the sheet of shortcuts.

command_learn = Learn
command_play = Play
command_induction = Induction
command_explore = Explore
command_sets = Sets
command_open = Open
command_export = Export
command_share = Share
command_collect = Add to the set
command_projector = Projector mode
command_zoom_in = Larger
command_zoom_out = Smaller
command_zoom_reset = Usual size
command_settings = Settings
command_shortcuts = Shortcuts
command_next = Next
command_back = Back
command_first = To the start
command_last = To the end
command_run = Run or pause
command_hint = Hint
command_undo = Undo
command_redo = Redo
command_restart = Start again
command_analysis = Show the answers
command_winning = Answer “winning”
command_losing = Answer “losing”
# A tooltip: a command's name, and its keys.
command_tip = { $command } ({ $keys })

## Other keys in the sheet of shortcuts. Each action is followed by its keys.

shortcut_focus = Next control; leave it
shortcut_focus_keys = Tab; Esc
shortcut_offers = Choose an answer
shortcut_offers_keys = Its letter
shortcut_marbles = Choose marbles; take them
shortcut_marbles_keys = Arrows or 1–9; Enter
shortcut_plot = Move about a plot
shortcut_plot_keys = Arrows
shortcut_copy = Copy the position
shortcut_copy_keys = Ctrl+C
shortcut_copy_ron = Copy as RON
shortcut_copy_ron_keys = Ctrl+Shift+C
shortcut_paste = Paste a position, link or RON
shortcut_paste_keys = Ctrl+V
shortcut_quit = Quit
shortcut_quit_keys = Ctrl+Q
