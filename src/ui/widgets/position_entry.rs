//! Choosing a position: from the presets, or by typing its notation.

use super::kit::{self, Button, Field, menu, menu_item};
use crate::{
    game::{Position, wording},
    notation::{parse_position, parse_position_like},
    rulesets,
    words::{phrase, say},
};
use egui::Ui;

/// A menu of every game's starting positions.
pub fn presets(ui: &mut Ui) -> Option<Position> {
    let mut chosen = None;
    menu(ui, Button::new(phrase!(position_presets)), 400.0, |ui| {
        for (title, text) in rulesets::REGISTRY.iter().flat_map(|family| family.presets) {
            if menu_item(ui, title, text) {
                chosen = parse_position(text, &rulesets::nim()).ok();
            }
        }
    });
    chosen
}

/// The notation of a position, to be typed over. Bare sizes belong to its first game.
pub fn position_field(ui: &mut Ui, field: &mut Field, position: &Position, width: f32) -> Option<Position> {
    let parse = |text: &str| parse_position_like(text, Some(position));
    let typed = field.mirror(position).show(ui, phrase!(position_field), width, parse);
    // A rule such as an octal code is explained in words as it is typed.
    if typed.response.has_focus()
        && let Ok(meant) = parse(field.text())
    {
        let meaning =
            say!(position_meaning, rules = wording::rules(&meant).shortened(420), goal = wording::goal(&meant));
        kit::bubble(&typed.response, kit::palette(ui).surface, &meaning);
    }
    typed.entered
}
