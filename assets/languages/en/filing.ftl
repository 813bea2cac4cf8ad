## The titles of file dialogs

filing_open_positions = Open positions
filing_open_lessons = Open a folder of lessons
filing_open_progress = Open a file of progress
filing_save_progress = Save your progress
filing_export = Export as RON
filing_save_set = Save the set
filing_save_picture = Save the picture
filing_save_figure = Save the figure
filing_save_table = Save the table
filing_save_handout = Save the handout
filing_save_key = Save the answer key

## Typing a path

filing_path = Path
filing_dialog_still_open = Another file dialog was still open, so type a path here.
filing_no_dialog = No file dialog is available, so type a path. To get one, install xdg-desktop-portal or zenity.
filing_none_chosen = No file was chosen.
filing_type_instead = Type a path instead
# $endings is a list, such as ".png or .svg".
filing_must_end_in = The name must end in { $endings }, since that is what the file holds.
filing_exists = “{ $name }” already exists. Replace it, or type another name.
filing_replace = Replace the file
filing_save_here = Save here
filing_open_this = Open this
filing_copy_ron = Copy as RON

## News of files

filing_saved = Saved { $file }
# $warning is a whole sentence.
filing_saved_with_warning = Saved { $file }. { $warning }
filing_progress_added = { $pages ->
    [0] That progress has been added. Every page in it was already done here.
    [one] That progress has been added, with 1 more page done.
   *[other] That progress has been added, with { $pages } more pages done.
}
filing_not_ours = { $file } is not a Nim Lab file. Those end in .ron.
filing_only_first = Files open one at a time, so only { $file } was opened.
filing_closing_after_save = Nim Lab will close once the file is saved.
filing_nothing_to_export = There is no position on show to export.
filing_set_replaced = Nothing was saved, since another set has been opened meanwhile.
filing_recovered = A problem set with unsaved changes has been recovered. It is under Sets.
