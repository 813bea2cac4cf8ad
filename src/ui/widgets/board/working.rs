//! The values and binary columns that a board shows, which follow the move that is pointed at.

use super::Overlay;
use crate::{
    game::{Move, Position},
    lesson::Aid,
    requests::ValueMove,
    solve::Combination,
    ui::widgets::{
        columns::{Captions, Change, Columns, Total},
        kit::Memo,
    },
    words::phrase,
};
use egui::Ui;

#[derive(Default)]
pub struct Working {
    valuing: Memo<ValueMove>,
    /// It stands while the next is worked out, so that nothing flickers as the pointer passes along a pile.
    change: Option<Change>,
    /// The learner's own total. Nobody marks it.
    scratch: u64,
}

impl Working {
    pub fn change(&self) -> Option<Change> {
        self.change
    }

    pub fn follow(&mut self, ui: &Ui, position: &Position, played: Option<Move>) {
        let before = self.change;
        match played {
            None => self.change = None,
            Some(played) => {
                let value = self.valuing.get(ui, ValueMove { position: position.clone(), played }).cloned();
                if !self.valuing.is_working() {
                    self.change = value.and_then(Result::ok).map(|value| Change { pile: played.pile, value });
                }
            }
        }
        if self.change != before {
            ui.request_repaint();
        }
    }

    /// For a sum, the binary columns beside the marbles, with the misère exception when it applies.
    pub fn columns(&mut self, ui: &mut Ui, position: &Position, overlay: &Overlay) {
        let is_worked = overlay.idea().is_some();
        let Some(reason) = overlay.reason.filter(|_| is_worked || overlay.aid == Aid::Scratch) else { return };
        let Some(mut columns) = Columns::of_game(position, reason, 8) else { return };
        if columns.row_count() < 2 || !reason.rests_on_values() || position.is_over() {
            return;
        }
        let is_changed = self.change.is_some_and(|change| columns.change(change));
        let heading = Some(if is_changed { phrase!(columns_after_move) } else { phrase!(columns_as_it_stands) });
        if !is_worked {
            let captions = Captions { heading, footnote: Some(phrase!(columns_scratch)) };
            return columns.beside(ui, 38.0, Total::Entered(&mut self.scratch), captions);
        }
        let footnote = match reason.combination {
            Combination::MisereException(_) => Some(phrase!(columns_misere_exception)),
            _ => None,
        };
        columns.beside(ui, 38.0, Total::Worked, Captions { heading, footnote });
    }
}
