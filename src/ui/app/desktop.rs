//! What the libraries leave undone on Linux: the desktop's light or dark preference, and closing a file dialog.

use crate::ui::widgets::kit::Job;
use egui::{Context, Event, Theme};

#[derive(Default)]
pub struct DesktopTheme {
    asking: Option<Job<Option<Theme>>>,
    has_asked: bool,
}

impl DesktopTheme {
    /// Asks at the start and whenever the window regains the focus, so an idle window stays asleep.
    pub fn follow(&mut self, ctx: &Context) {
        let regained_focus = ctx.input(|input| input.events.contains(&Event::WindowFocused(true)));
        let is_first_frame = !std::mem::replace(&mut self.has_asked, true);
        if cfg!(all(target_os = "linux", not(test))) && (is_first_frame || regained_focus) {
            self.asking = Some(Job::spawn(ctx, |_| ask_portal()));
        }
        if let Some(theme) = Job::finish(&mut self.asking).flatten() {
            ctx.options_mut(|options| options.fallback_theme = theme);
        }
    }
}

#[cfg(target_os = "linux")]
fn ask_portal() -> Option<Theme> {
    let ask = async {
        let bus =
            zbus::connection::Builder::session()?.method_timeout(std::time::Duration::from_secs(2)).build().await?;
        let (portal, settings) = (Some("org.freedesktop.portal.Desktop"), Some("org.freedesktop.portal.Settings"));
        let key = ("org.freedesktop.appearance", "color-scheme");
        bus.call_method(portal, "/org/freedesktop/portal/desktop", settings, "Read", &key).await
    };
    theme_in(&pollster::block_on(ask).ok()?.body().deserialize().ok()?)
}

/// The portal answers 1 for dark, 2 for light, and 0 for no preference, in one or two wrappings.
#[cfg(target_os = "linux")]
fn theme_in(reply: &zbus::zvariant::Value) -> Option<Theme> {
    match reply {
        zbus::zvariant::Value::Value(inner) => theme_in(inner),
        zbus::zvariant::Value::U32(scheme) => Some(Theme::from_dark_mode(*scheme == 1)),
        _ => None,
    }
}

/// With no portal, rfd runs zenity, and has no way to stop it. It would stay open after the app has gone.
#[cfg(target_os = "linux")]
pub fn close_dialog_programs() {
    use rustix::process::{Pid, Signal, kill_process};
    let read = |path: std::path::PathBuf| std::fs::read_to_string(path).unwrap_or_default();
    for thread in std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten() {
        for child in read(thread.path().join("children")).split_whitespace() {
            if read(format!("/proc/{child}/comm").into()).contains("zenity")
                && let Some(child) = child.parse().ok().and_then(Pid::from_raw)
            {
                // It may have just ended by itself.
                let _ = kill_process(child, Signal::TERM);
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_portal() -> Option<Theme> {
    None
}

#[cfg(not(target_os = "linux"))]
pub fn close_dialog_programs() {}

#[cfg(target_os = "linux")]
#[test]
fn the_portals_reply_is_understood() {
    use zbus::zvariant::Value;
    let replies = [Value::Value(Box::new(Value::U32(1))), Value::U32(0), Value::U32(2), Value::Bool(true)];
    assert_eq!(replies.each_ref().map(theme_in), [Some(Theme::Dark), Some(Theme::Light), Some(Theme::Light), None]);
}
