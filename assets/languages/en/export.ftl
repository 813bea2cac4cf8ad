## Saving pictures and worksheets. Each error follows a file's name and a colon.

export_picture_too_large = the picture is too large to draw
export_picture_ending = a picture's name must end in .pdf, .png or .svg
# $cause is why the work stopped, such as a limit that was reached.
export_stopped = can't be saved: { $cause }
# $font is the font's own name.
export_font_unusable = can't be saved: the font { $font } can't be put in a PDF

## Fonts

# $characters lists them, each with its code: 字 (U+5B57).
export_no_font = no font on this computer can draw { $characters }, so a box stands in its place
