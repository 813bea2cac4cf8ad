## Nim Lab in a browser

browser_file_name = Name of the file
browser_download = Download
browser_downloaded = Downloaded { $file }
# $characters lists them, each with its code: 字 (U+5B57).
browser_no_font = a browser has no font to put { $characters } in a file, so a box stands in its place. The desktop app can use the computer's own fonts
browser_storage_full = This browser has no room left for Nim Lab, so new work will be gone when the page closes. To keep it, save your set, and export your progress from Settings.
browser_storage_forbidden = This browser does not let Nim Lab store anything, so your work will be gone when the page closes. To keep it, save your set, and export your progress from Settings.

## The page around the app. These go into web/index.html, so each is one line with no variables and no < > & or ".

page_description = Learn Nim and the Sprague–Grundy theory, with lessons on a live board and a tutor to play against.
page_loading = Setting out the marbles…
page_no_script = Nim Lab needs JavaScript, which is turned off in this browser.
page_not_served = Nim Lab can't run from a file. Open it from a web server, or use the desktop app.
page_too_old = Nim Lab needs WebAssembly, which this browser lacks or has turned off. Try a newer browser, or the desktop app.
page_no_graphics = Nim Lab draws with WebGL, which this browser lacks or has turned off. Turn on graphics acceleration in the browser's settings, or try another browser.
page_not_loaded = Nim Lab could not be loaded. Check the connection, and try again.
page_lost_graphics = The browser has taken back the memory that Nim Lab draws with. Reload the page to go on.
page_crashed = Nim Lab has stopped because of a fault of its own. Reload the page to go on.
page_reload = Reload
