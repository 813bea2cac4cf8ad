//! The size, theme, motion and vocabulary that the settings give the window.

use crate::{
    files::Theme,
    ui::widgets::{kit, shared_state::Shell},
    words::Vocabulary,
};
use egui::{Context, Style, ThemePreference, style::ScrollAnimation, vec2};

const ZOOMS: [u16; 8] = [75, 90, 100, 110, 125, 150, 175, 200];

pub fn larger(zoom: u16) -> u16 {
    ZOOMS.into_iter().find(|&step| step > zoom).unwrap_or(zoom)
}

pub fn smaller(zoom: u16) -> u16 {
    ZOOMS.into_iter().rfind(|&step| step < zoom).unwrap_or(zoom)
}

/// A large window gets larger type of its own accord, and a projector as large as will fit.
pub fn apply(ctx: &Context, shell: &Shell) {
    kit::follow_finger(ctx);
    kit::measure_window(ctx);
    let settings = &shell.progress.settings;
    Vocabulary::p_and_n_if(settings.p_and_n).speak();
    ctx.set_theme(match settings.theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
    let size = ctx.content_rect().size() * ctx.zoom_factor();
    let chosen = f32::from(settings.zoom.clamp(50, 300)) / 100.0;
    let filling = |room: egui::Vec2| ((size / room).min_elem() * 20.0 + 0.01).floor().max(20.0) / 20.0;
    // Zooming in stops adding to the automatic size where room would get tight, and stops altogether at one column.
    let one_column = filling(vec2(500.0, 310.0)).max(filling(vec2(350.0, 560.0)));
    // A 4:3 projector has no width to spare, so it takes the tight layout for the sake of larger type.
    let (usual, least) = if shell.projector {
        (vec2(810.0, 600.0), vec2(810.0, 540.0))
    } else {
        (vec2(1440.0, 860.0), vec2(960.0, 540.0))
    };
    let most = filling(least).max(chosen).min(one_column);
    let zoom = (filling(usual) * chosen).min(most);
    if (zoom - ctx.zoom_factor()).abs() > 0.01 {
        ctx.set_zoom_factor(zoom);
    }
    if (ctx.global_style().animation_time > 0.0) != shell.animates() {
        let usual = Style::default();
        let (scrolling, time) = if shell.animates() {
            (usual.scroll_animation, usual.animation_time)
        } else {
            (ScrollAnimation::none(), 0.0)
        };
        ctx.all_styles_mut(|style| (style.scroll_animation, style.animation_time) = (scrolling, time));
    }
}
