//! Follows the system's preference for light or dark, where the window is not told of it.

use crate::{
    files::Theme,
    platform::{Appearance, Job},
};
use egui::{Context, Event};

pub struct SystemTheme {
    appearance: Option<Box<dyn Appearance>>,
    asking: Option<Job<Theme>>,
}

impl SystemTheme {
    pub fn new(appearance: Option<Box<dyn Appearance>>) -> Self {
        let asking = appearance.as_ref().map(|appearance| appearance.preferred_theme());
        Self { appearance, asking }
    }

    /// Asks again only when the window regains the focus, so an idle window stays asleep.
    pub fn follow(&mut self, ctx: &Context) {
        let Some(appearance) = &self.appearance else { return };
        if ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.asking = Some(appearance.preferred_theme());
        }
        let theme = match Job::finish(&mut self.asking) {
            Some(Ok(Theme::Light)) => egui::Theme::Light,
            Some(Ok(Theme::Dark)) => egui::Theme::Dark,
            Some(Ok(Theme::System) | Err(_)) | None => return,
        };
        ctx.options_mut(|options| options.fallback_theme = theme);
    }
}
