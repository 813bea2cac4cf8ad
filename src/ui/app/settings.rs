//! Settings, the sheet of shortcuts, and the size and theme that they give the window.

use crate::{
    files::Theme,
    ui::widgets::{
        commands::{COMMANDS, OTHER_KEYS},
        kit::{Button, Icon, Text, modal, segmented, switch},
        shared_state::{Action, Shell},
    },
};
use egui::{Align, Context, Layout, Style, ThemePreference, Ui, style::ScrollAnimation, vec2};

const ZOOMS: [u16; 8] = [75, 90, 100, 110, 125, 150, 175, 200];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Settings,
    ConfirmReset,
    Shortcuts,
}

pub fn stepped_zoom(zoom: u16, larger: bool) -> u16 {
    let next =
        if larger { ZOOMS.into_iter().find(|&step| step > zoom) } else { ZOOMS.into_iter().rfind(|&step| step < zoom) };
    next.unwrap_or(zoom)
}

/// A large window gets larger type of its own accord, and a projector as large as will fit.
pub fn apply(ctx: &Context, shell: &Shell) {
    let settings = &shell.progress.settings;
    ctx.set_theme(match settings.theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
    let (size, chosen) =
        (ctx.content_rect().size() * ctx.zoom_factor(), f32::from(settings.zoom.clamp(50, 300)) / 100.0);
    let filling = |room: egui::Vec2| ((size / room).min_elem() * 20.0 + 0.01).floor().max(20.0) / 20.0;
    // Zooming in stops adding to the automatic size where room would get tight, and stops altogether at one column.
    let most = filling(vec2(960.0, 540.0)).max(chosen).min(filling(vec2(500.0, 310.0)));
    let zoom = (filling(if shell.projector { vec2(1024.0, 600.0) } else { vec2(1440.0, 860.0) }) * chosen).min(most);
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

pub fn show(ctx: &Context, sheet: &mut Option<Sheet>, shell: &mut Shell) {
    let closed = match *sheet {
        None => false,
        Some(Sheet::Settings) => modal(ctx, "Settings", 420.0, |ui| settings(ui, sheet, shell)),
        Some(Sheet::Shortcuts) => modal(ctx, "Shortcuts", 760.0, shortcuts),
        Some(Sheet::ConfirmReset) => modal(ctx, "Reset progress?", 420.0, |ui| {
            Text::new(
                "Every lesson and practice level starts afresh, for the next pupil. Settings and saved files stay.",
            )
            .show(ui);
            ui.horizontal(|ui| {
                if Button::new("Reset").primary().clicked(ui) {
                    shell.act(Action::ResetProgress);
                    *sheet = None;
                }
                if Button::new("Keep it").clicked(ui) {
                    *sheet = Some(Sheet::Settings);
                }
            });
        }),
    };
    if closed {
        *sheet = None;
    }
}

fn settings(ui: &mut Ui, sheet: &mut Option<Sheet>, shell: &mut Shell) {
    let settings = &mut shell.progress.settings;
    Text::section("Theme").show(ui);
    segmented(ui, &mut settings.theme, &[(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")]);
    Text::section("Size").show(ui);
    ui.horizontal(|ui| {
        let smaller = Button::new("Smaller").icon(Icon::MINUS).clicked(ui);
        Text::new(format!("{}%", settings.zoom)).show(ui);
        if Button::new("Larger").icon(Icon::PLUS).clicked(ui) || smaller {
            settings.zoom = stepped_zoom(settings.zoom, !smaller);
        }
    });
    switch(ui, &mut settings.reduced_motion, "Reduce motion");
    switch(ui, &mut shell.projector, "Projector mode (F5)");
    Text::aside("Full screen and large type, with every answer hidden until it is asked for.").show(ui);
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        for (label, next) in [("Keyboard shortcuts", Sheet::Shortcuts), ("Reset progress…", Sheet::ConfirmReset)] {
            if Button::new(label).clicked(ui) {
                *sheet = Some(next);
            }
        }
    });
    Text::aside(concat!(
        "Nim Lab ",
        env!("CARGO_PKG_VERSION"),
        ". Set in Inter, Noto Sans Math and KaTeX's fonts, under the SIL Open Font License."
    ))
    .show(ui);
}

fn shortcuts(ui: &mut Ui) {
    let mut rows: Vec<(_, String)> = COMMANDS.iter().map(|entry| (entry.1, entry.0.keys(ui))).collect();
    rows.extend(OTHER_KEYS.iter().map(|&(label, keys)| (label, keys.to_string())));
    ui.spacing_mut().item_spacing = vec2(36.0, 2.0);
    ui.spacing_mut().interact_size.y = 22.0;
    let count = if ui.available_width() > 700.0 { 2 } else { 1 };
    ui.columns(count, |columns| {
        for (ui, rows) in columns.iter_mut().zip(rows.chunks(rows.len().div_ceil(count))) {
            for (label, keys) in rows {
                ui.horizontal(|ui| {
                    Text::new(label).size(14.0).show(ui);
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| Text::aside(keys).show(ui));
                });
            }
        }
    });
}
