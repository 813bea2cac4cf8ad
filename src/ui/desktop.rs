//! The desktop's light or dark preference on Linux, which the windowing library does not report there.

use super::kit::Job;
use egui::{Context, Event, Theme};
use std::process::Command;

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

fn ask_portal() -> Option<Theme> {
    let call = "call --session --timeout 2 --dest org.freedesktop.portal.Desktop --object-path /org/freedesktop/portal/desktop \
        --method org.freedesktop.portal.Settings.Read org.freedesktop.appearance color-scheme";
    theme_in(&String::from_utf8_lossy(&Command::new("gdbus").args(call.split(' ')).output().ok()?.stdout))
}

/// The portal answers 1 for dark, 2 for light, and 0 for no preference.
fn theme_in(reply: &str) -> Option<Theme> {
    Some(Theme::from_dark_mode(reply.split_once("uint32 ")?.1.starts_with('1')))
}

#[test]
fn the_portals_reply_is_understood() {
    assert_eq!(["(<<uint32 1>>,)", "(<<uint32 0>>,)", ""].map(theme_in), [Some(Theme::Dark), Some(Theme::Light), None]);
}
