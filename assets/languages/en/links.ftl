# Links, and the Share sheet.

## A link that can't be opened. Each cause is one or more whole sentences.

link_cant_open = The link can't be opened. { $cause }
link_too_long = It has more than { $most } characters. Ask for a file instead.
link_holds_too_much = It holds more than a link may. Ask for a file instead.
link_damaged = It has been cut short or changed on its way. Copy the whole of it, or ask for it again.
link_fails_check = It has been cut short or changed. Copy the whole of it or, if you edited it yourself, take out its “{ $field }” field.
link_bad_escape = It is damaged at “{ $text }”. In a link, a per cent sign is written %25.
link_repeated = It has “{ $field }” twice, so two links may have run together.
link_newer = It was made by a newer Nim Lab. Update this one, and try again.
link_leads_nowhere = It names no screen, lesson, position or plot of Nim Lab's.
link_useless_field = Its “{ $field }” means nothing on that screen. It is damaged, or was made by a newer Nim Lab.
link_unknown_value = Its “{ $field }” can't be “{ $value }”. It is damaged, or was made by a newer Nim Lab.
link_bad_position = “{ $text }” is not a position. { $cause }
link_bad_plot = Its plot can't be read. { $cause }
link_bad_data = Its game or set can't be read. { $cause }
link_no_such_lesson = The course has no lesson called “{ $lesson }”.
link_no_such_page = The lesson “{ $lesson_title }” has no page called “{ $page }”.

## The title of a browser's tab

address_title = { $subject } – Nim Lab

## What can be shared: the name of a choice, and then what its link opens

share_page = This page
share_summary_about = The summary of the lesson “{ $lesson }”, which shows each learner their own progress.
share_page_about = The page “{ $page }” of the lesson “{ $lesson }”.
share_course_about = The list of lessons. Your progress is not in the link.
share_position = This position
share_position_about = The position { $position }, ready to play.
share_game = The game
share_game_about =
    { $moves ->
        [0] The game from { $position }, with its players.
        [one] The game from { $position }, with its players and one move.
       *[other] The game from { $position }, with its players and { $moves } moves.
    }
share_problem = With its notes
share_with_notes = Its title and notes go with it.
share_practice_about = Practice. Everyone gets puzzles at their own level.
share_steps_about = The steps that work out { $position }, from the first.
share_calculator_about = The calculation of the value of { $position }.
share_plot = The plot
share_plot_about = The plot of { $plot }, for { $ranges }.
share_with_claim = Your conjecture goes with it.
share_set = The set
share_set_about = The problem set “{ $title }”: { $contents }.
share_untitled_set_about = The problem set: { $contents }.
share_set_contents =
    { $count ->
        [one] one position, with its title and notes
       *[other] { $count } positions, with their titles and notes
    }

## Why there is no link, or no code

share_nothing = There is nothing to share here yet. Add a position first.
share_own_lessons = These lessons come from your own folder, so a link can't open them anywhere else. Send the folder instead.
share_too_large = This is too large for a link. Export it as a file, and send that instead.
share_too_long_for_code = This link is too long for a QR code. Copy it, and send it in a message instead.
share_dense_code = This code is dense. Enlarge it before it is scanned.
share_this_computer = This address works only on this computer. For other devices, put Nim Lab on a web site.

## The sheet

share_link = Link
share_copy = Copy the link
share_copied = Copied
share_code = QR code of the link
share_enlarge = Enlarge the code
share_needs_site = A link opens Nim Lab in a browser, so it needs the address of a site that has Nim Lab on it.
share_use_site = Make the link
share_site_is_kept = The address is kept in Settings.

## The site's address

site_name = Site address
site_about = Where Nim Lab is on the web. Share makes its links from this.
site_example = example.org/nimlab
site_not_on_the_web = A site's address starts with https:// or http://.
site_no_host = That is not a web address. One looks like { $example }.
site_has_password = Leave out the name and password before the @, or everyone would get them with the link.
site_unchanged = The site address has not been changed. { $why }
site_too_long = An address can have at most { $most } characters.
