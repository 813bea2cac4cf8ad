//! The sheet of keyboard shortcuts.

use crate::ui::widgets::{
    commands::{COMMANDS, OTHER_KEYS},
    kit::Text,
};
use egui::{Align, Layout, Ui, vec2};

pub fn show(ui: &mut Ui) {
    let mut rows: Vec<_> = COMMANDS.iter().map(|&(command, label, _)| (label, command.keys(ui))).collect();
    rows.extend(OTHER_KEYS.iter().map(|&(label, keys)| (label, keys.to_string())));
    ui.spacing_mut().item_spacing = vec2(36.0, 2.0);
    ui.spacing_mut().interact_size.y = 22.0;
    let count = if ui.available_width() > 700.0 { 2 } else { 1 };
    ui.columns(count, |columns| {
        for (ui, rows) in columns.iter_mut().zip(rows.chunks(rows.len().div_ceil(count))) {
            for (label, keys) in rows {
                ui.horizontal(|ui| {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        ui.spacing_mut().item_spacing.x = 8.0;
                        Text::aside(keys).show(ui);
                        ui.with_layout(Layout::top_down(Align::Min), |ui| Text::new(label).size(14.0).show(ui));
                    });
                });
            }
        }
    });
}
