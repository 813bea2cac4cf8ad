//! A move that is found by flipping the binary digits of one pile.

use crate::{
    game::{Move, Nimber, Position, wording},
    solve::Reason,
    study::flipping::{Flipped, flipped},
    ui::widgets::{
        columns::{Captions, Change, Columns, Digit, Total},
        kit::{self, Button, Text, announce, palette},
    },
    words::{msg, phrase},
};
use egui::Ui;

#[derive(Default)]
pub struct Flips {
    change: Option<Change>,
    /// The last flip undid those in another row.
    has_changed_row: bool,
}

impl Flips {
    pub fn is_begun(&self) -> bool {
        self.change.is_some()
    }

    /// The move that the digits stand for, in a Nim heap.
    pub fn chosen_move(&self, position: &Position, reason: &Reason) -> Option<Move> {
        let Change { pile, value } = self.change?;
        if let Flipped::By(played) = flipped(position, reason, pile, value) { Some(played) } else { None }
    }

    pub fn table(&mut self, ui: &mut Ui, position: &Position, reason: &Reason) {
        let Some(mut columns) = Columns::of(position, reason, 8) else { return };
        let is_changed = self.change.is_some_and(|change| columns.change(change));
        let heading = Some(if is_changed { phrase!(columns_with_flips) } else { phrase!(columns_as_it_stands) });
        let mut clicked = None;
        columns.beside(ui, 48.0, Total::Flipped(&mut clicked), Captions { heading, footnote: None });
        let Some(Digit { pile, bit }) = clicked else { return };
        let Some(own) = reason.piles[pile].value else { return };
        self.has_changed_row = self.change.is_some_and(|change| change.pile != pile);
        let before = self.change.filter(|change| change.pile == pile).map_or(own, |change| change.value);
        let value = before ^ Nimber(1 << bit);
        self.change = (value != own).then_some(Change { pile, value });
    }

    /// Says what the flips come to. Returns a move that is to be made.
    pub fn controls(&self, ui: &mut Ui, position: &Position, reason: &Reason) -> Option<Move> {
        let Some(Change { pile, value }) = self.change else {
            Text::aside(kit::suited(ui, phrase!(quiz_click_digits))).show(ui);
            return None;
        };
        if self.has_changed_row {
            announce(&Text::aside(phrase!(quiz_one_row)).show(ui));
        }
        let name = wording::pile_name(position, pile);
        match flipped(position, reason, pile, value) {
            Flipped::By(played) => {
                announce(&Text::new(msg!(quiz_flips_leave, pile = name, value).capitalised()).show(ui));
                let label = wording::instruction(position, played).capitalised();
                Button::new(label).primary().clicked(ui).then_some(played)
            }
            Flipped::Grows(size) => {
                let text = msg!(quiz_flips_grow, pile = name, size, value).capitalised();
                announce(&Text::new(text).colour(palette(ui).wrong.text).show(ui));
                None
            }
            Flipped::Unfound => {
                announce(&Text::new(msg!(quiz_flips_seek, pile = name, value)).show(ui));
                None
            }
        }
    }
}
