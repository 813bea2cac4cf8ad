# For a program that was started by a click, and so has no terminal to report in.

# $cause starts in lower case, and may have several lines.
launch_error_box = Nim Lab has stopped: { $cause }
launch_old_driver = No graphics driver could be used: update yours, or use Nim Lab in a browser.
