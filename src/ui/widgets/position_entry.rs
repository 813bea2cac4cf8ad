//! Choosing a position by typing its notation.

use super::kit::{self, Field};
use crate::{
    game::{Position, wording},
    notation::parse_position_like,
    words::{phrase, say},
};
use egui::Ui;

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
