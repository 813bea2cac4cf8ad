//! Shows an error in a box, for a program that was started by a click.

use super::console;
use crate::words::say;

/// Waits until the box is dismissed. Does nothing for a terminal or a script, which has the standard error stream.
pub fn show_error_if_unseen(cause: &str) {
    // Only Windows can tell a click from a script. The desktop entry and the macOS app set this variable.
    let is_asked_for = std::env::var_os("NIMLAB_ERRORS").is_some_and(|value| value == "box");
    if is_asked_for || console::loses_errors() {
        show(&say!(window_title), &say!(launch_error_box, cause = cause.trim_end()));
    }
}

#[cfg(any(windows, target_os = "macos"))]
fn show(title: &str, text: &str) {
    rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title(title).set_description(text).show();
}

/// rfd knows only zenity, which many desktops lack.
#[cfg(not(any(windows, target_os = "macos")))]
fn show(title: &str, text: &str) {
    let programs: [(&str, &[&str]); 3] = [
        ("zenity", &["--error", "--no-markup", "--width=480", "--title", title, "--text", text]),
        ("kdialog", &["--title", title, "--error", text]),
        ("xmessage", &["-center", "-title", title, text]),
    ];
    for (program, arguments) in programs {
        if std::process::Command::new(program).args(arguments).status().is_ok() {
            return;
        }
    }
}
