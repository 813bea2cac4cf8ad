## Work under way

# Spoken for a progress bar.
work_progress = { $percent }% done
work_stop = Stop

## Work that broke down

# $detail is the program's own note of what went wrong, in English.
work_panicked = the work stopped because of a fault in Nim Lab ({ $detail })
work_lost = the work stopped before it had an answer
work_try_again = Try again
# $why is one of the first two messages above.
work_failed = This could not be worked out: { $why }.
work_cant_deal = No position could be dealt: { $why }. Try again.
work_cant_make_set = The set can't be made: { $why }. Try again.
work_cant_mark = That answer can't be marked: { $why }. Give it again.
work_no_font_search = Some characters may show as boxes, since no font could be looked for: { $why }.
work_lessons_unwatched = The lessons can't be loaded: { $why }. Open their folder again.

## Files that can't be read or written

storage_error = { $file }: { $cause }
storage_error_at = { $file }, line { $line }, column { $column }: { $cause }

# Each of these is a $cause, and follows the file's name.
storage_cant_read = can't be read: { $why }
storage_cant_save = can't be saved: { $why }
storage_cant_write_to = can't be written to: { $why }
storage_cant_remove = can't be removed: { $why }
storage_changed_elsewhere = it has been changed elsewhere since you opened it. Choose another name to keep both
storage_set_aside = { $why }. It has been set aside as { $kept_as }
storage_too_large = a file can hold at most 16 MiB
storage_wrong_ending = can't be saved: this is a .{ $ending } file, so its name can't end in .{ $given }
encoding_unknown = this is not UTF-8 or UTF-16 text: save the file as UTF-8
encoding_bad_utf16 = this is not valid UTF-16 text
encoding_cut_short = this UTF-16 text is cut short
home_too_many_copies = { $count } copies of Nim Lab are using this folder, so unsaved work can't be protected
home_writer_lost = progress and unsaved work are no longer being kept here. Save your set, and start Nim Lab again
course_folder_unreadable = this folder can't be read ({ $why })
course_no_lessons = this folder holds no lessons: they are Markdown files whose names end in .md
course_name_taken = another lesson has this name, and progress is kept by name

# Each of these is a $why.
storage_no_such_file = there is no such file
storage_no_such_folder = its folder does not exist
storage_read_only = the file or its folder is read-only
storage_no_permission = you don't have permission
storage_disk_full = the disk is full
storage_is_folder = it is a folder
