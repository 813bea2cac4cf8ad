//! Answers that are given by a button: winning or losing, and one of several offers.

use crate::{
    game::{Outcome, wording},
    lesson::Offer,
    ui::widgets::{
        commands::{Command, screen_has_keys, take_key},
        kit::{self, Button, Icon, card, palette, prose, theme::font},
    },
    words::{Message, msg},
};
use egui::{Align2, CursorIcon, Key, Modifiers, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

/// The letters stop short of H, which asks for a hint.
const OFFER_KEYS: [Key; 7] = [Key::A, Key::B, Key::C, Key::D, Key::E, Key::F, Key::G];
const KEY_CAP: f32 = 24.0;

/// The two buttons for a prediction.
pub fn outcome_buttons(ui: &mut Ui) -> Option<Outcome> {
    let mut chosen = None;
    ui.horizontal(|ui| {
        let width = ((ui.available_width() - 8.0) / 2.0).min(170.0);
        for (outcome, command) in [(Outcome::Win, Command::Winning), (Outcome::Loss, Command::Losing)] {
            let button = Button::new(Message::from(outcome.adjective()).capitalised())
                .filled(palette(ui).outcome(outcome))
                .at_least(width, 42.0);
            if command.button(ui, button, true) {
                chosen = Some(outcome);
            }
        }
    });
    chosen
}

/// Returns the number of one that was chosen, by a click or by its letter.
pub fn offer_buttons(ui: &mut Ui, offers: &[Offer], is_ruled_out: impl Fn(u64) -> bool) -> Option<u64> {
    let has_keys = screen_has_keys(ui) && !ui.text_edit_focused();
    let mut chosen = None;
    for (index, offer) in offers.iter().enumerate() {
        let is_clicked = offer_button(ui, &wording::pile_letter(index), offer, is_ruled_out(index as u64));
        let is_pressed = has_keys && OFFER_KEYS.get(index).is_some_and(|&key| take_key(ui, Modifiers::NONE, key));
        if is_clicked || is_pressed {
            chosen = Some(index as u64);
        }
    }
    chosen
}

fn offer_button(ui: &mut Ui, letter: &str, offer: &Offer, is_ruled_out: bool) -> bool {
    let palette = palette(ui);
    let row = card(ui, if is_ruled_out { palette.wrong.wash } else { palette.surface }, |ui| {
        ui.horizontal_top(|ui| {
            let (cap, _) = ui.allocate_exact_size(vec2(KEY_CAP, 22.0), Sense::hover());
            let (cap, painter) = (Align2::CENTER_CENTER.anchor_size(cap.center(), Vec2::splat(KEY_CAP)), ui.painter());
            if is_ruled_out {
                Icon::CLOSE.paint(painter, cap.center(), 16.0, palette.wrong.text);
            } else {
                painter.rect(cap, 6.0, palette.well, (1.0, palette.line), StrokeKind::Inside);
                painter.text(cap.center(), Align2::CENTER_CENTER, letter, font(14.0, true), palette.ink);
            }
            ui.vertical(|ui| prose(ui, &offer.text, 15.0, false));
        });
    });
    let button = ui.interact(row.rect, row.id.with("choose"), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    let name = msg!(quiz_offer, letter, offer = offer.text.text(), is_ruled_out);
    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    // The accent means "right", so it never outlines an answer that may be wrong.
    if is_ruled_out {
        ui.painter().rect_stroke(row.rect, 12.0, (1.5, palette.wrong.fill), StrokeKind::Inside);
    } else if button.hovered() && !kit::is_touching(ui) {
        ui.painter().rect_stroke(row.rect, 12.0, (1.5, palette.ink), StrokeKind::Inside);
    }
    button.clicked()
}
