//! Digits to tap, so that a phone's keyboard need not cover the page.

use super::{Button, Icon, finger::FINGER, palette, typed_digit};
use crate::words::{Argument, msg, phrase};
use egui::{Key, Ui};

/// As many as 10^18 has.
const MOST_DIGITS: usize = 19;
const GAP: f32 = 5.0;

/// Shows what the pad has typed. The box that it types into `is_current`.
pub fn pad_box(ui: &Ui, name: impl Argument, digits: &str, width: f32, is_current: bool) -> Button {
    let shown = if digits.is_empty() { "?" } else { digits };
    let button = Button::new(shown).named(msg!(pad_box, name = name.to_message(), digits = shown));
    let button = button.at_least(width, FINGER).within(width);
    if is_current { button.washed(palette(ui).accent) } else { button }
}

pub fn delete_key(ui: &mut Ui, digits: &mut String) {
    let is_pressed = ui.input(|input| input.key_pressed(Key::Backspace)) && !ui.text_edit_focused();
    if Button::icon_only(Icon::DELETE, phrase!(pad_delete)).enabled(!digits.is_empty()).clicked(ui) || is_pressed {
        digits.pop();
    }
}

/// The ten digits, in one line or two. A tablet's own keys count too, if the pad `has_keys`.
pub fn number_pad(ui: &mut Ui, digits: &mut String, has_keys: bool) {
    let across = if ui.available_width() >= 10.0 * (FINGER + GAP) { 10 } else { 5 };
    let width = ((ui.available_width() + GAP) / across as f32 - GAP).floor().min(72.0);
    let mut pressed = if has_keys { typed_digit(ui) } else { None };
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP);
        for line in [1, 2, 3, 4, 5, 6, 7, 8, 9, 0_u64].chunks(across) {
            ui.horizontal(|ui| {
                for &digit in line {
                    if Button::new(digit).named(msg!(pad_digit, digit)).at_least(width, FINGER).clicked(ui) {
                        pressed = Some(digit);
                    }
                }
            });
        }
    });
    let Some(digit) = pressed else { return };
    if digits == "0" {
        digits.clear();
    }
    if digits.len() < MOST_DIGITS {
        digits.push_str(&digit.to_string());
    }
    ui.request_repaint();
}
