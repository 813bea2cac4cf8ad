//! Under the board: the choice of grip, a move to type, and a line of commentary.

use super::{Board, Overlay};
use crate::{
    game::{Grip, Move, PileMove, Position, Shape, Side, words},
    notation::parse_size,
    picture::board::Arrangement,
    study::explain,
    ui::widgets::kit::{Button, Field, Text, announce, choice, palette, segmented, switch},
};
use egui::{Align, Layout, Ui, vec2};

/// A move as typed, for piles too large to click.
#[derive(Default)]
pub struct Entry {
    pile: usize,
    side: Option<Side>,
    take: Field,
    split: Field,
    wants_focus: bool,
}

fn grip_name(grip: Grip) -> String {
    match grip {
        Grip::ToEnd => "From one heap".into(),
        Grip::BothSides => "From both heaps".into(),
        Grip::KnockOut(0) => "Split".into(),
        Grip::KnockOut(count) => format!("Knock out {count}"),
    }
}

impl Board {
    pub(super) fn tools(&mut self, ui: &mut Ui, arrangement: &Arrangement, overlay: &Overlay) -> Option<Move> {
        let has = |shape| arrangement.position.piles.iter().any(|pile| pile.shape() == shape);
        let mut typed = None;
        // The row keeps its place through the whole game, so that the board does not jump.
        if has(Shape::Pair) || has(Shape::Line) || arrangement.has_bars() {
            ui.horizontal_wrapped(|ui| {
                // Centred by the width that it last had.
                ui.add_space((0.5 * (ui.available_width() - self.tools_width)).floor().max(0.0));
                let left = ui.cursor().left();
                if (0..arrangement.position.piles.len()).any(|pile| arrangement.fits_chessboard(pile)) {
                    self.as_marbles ^= switch(ui, &mut !self.as_marbles, "As a queen").changed();
                }
                if overlay.input.plays() {
                    self.grips(ui, arrangement, overlay.analysis.map_or(&[], |analysis| &analysis.winning));
                    typed = arrangement.has_bars().then(|| self.entry.show(ui, &arrangement.position)).flatten();
                }
                // The row empties during the tutor's turn, and what is left of it should not shift.
                if overlay.input.plays() || self.tools_width == 0.0 {
                    let is_wrapped = ui.cursor().top() > ui.min_rect().top() + 1.0;
                    let width = if is_wrapped { ui.max_rect().width() } else { ui.cursor().left() - left };
                    if (std::mem::replace(&mut self.tools_width, width) - width).abs() > 1.0 {
                        ui.request_repaint();
                    }
                }
            });
        }
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 42.0), Layout::top_down(Align::Center), |ui| {
            ui.set_min_height(42.0);
            announce(&match (&self.complaint, &self.pointed) {
                (Some(complaint), _) => Text::new(complaint).colour(palette(ui).wrong.text).show(ui),
                (None, Some(pointed)) => Text::new(pointed).size(17.0).bold().show(ui),
                (None, None) => {
                    Text::aside(overlay.idea().and_then(explain::legend).unwrap_or(overlay.caption)).size(15.0).show(ui)
                }
            });
        });
        typed
    }

    /// A grip that makes one of the `winning` moves is ticked, since the board marks only the chosen grip's moves.
    fn grips(&mut self, ui: &mut Ui, arrangement: &Arrangement, winning: &[Move]) {
        let wins = |grip: Grip| {
            let has_choice = |played: &&Move| arrangement.shows_marbles(played.pile, !self.as_marbles);
            winning
                .iter()
                .filter(has_choice)
                .any(|played| arrangement.position.piles[played.pile].grip_for(played.action) == grip)
        };
        let piles = arrangement
            .position
            .piles
            .iter()
            .enumerate()
            .filter(|(index, _)| arrangement.shows_marbles(*index, !self.as_marbles));
        let mut grips: Vec<(Grip, String)> = Vec::new();
        for grip in piles.map(|(_, pile)| pile.grips()).filter(|grips| grips.len() > 1).flatten() {
            if grips.iter().all(|known| known.0 != grip) {
                grips.push((grip, grip_name(grip) + if wins(grip) { " ✓" } else { "" }));
            }
        }
        let Some(mut grip) =
            grips.iter().find(|known| Some(known.0) == self.grip).or(grips.first()).map(|known| known.0)
        else {
            return;
        };
        if grips.len() <= 4 {
            segmented(ui, &mut grip, &grips.iter().map(|(grip, name)| (*grip, name.as_str())).collect::<Vec<_>>());
        } else {
            grip = choice(ui, grip_name(grip), || grips).unwrap_or(grip);
        }
        self.grip = Some(grip);
    }
}

impl Entry {
    pub fn aim(&mut self, pile: usize, side: Option<Side>) {
        (self.pile, self.side, self.wants_focus) = (pile, side, true);
    }

    fn show(&mut self, ui: &mut Ui, position: &Position) -> Option<Move> {
        let live: Vec<usize> = position.live_piles().map(|(index, _)| index).collect();
        let index = if live.contains(&self.pile) { self.pile } else { *live.first()? };
        Text::new("Take").show(ui);
        let take = self.take.show(ui, "Marbles to take", 190.0, parse_size);
        if std::mem::take(&mut self.wants_focus) {
            take.response.request_focus();
        }
        let (pile, ranges) = (&position.piles[index], position.piles[index].move_ranges());
        let mut sides: Vec<Side> = ranges.iter().map(|range| range.side).collect();
        sides.dedup();
        let side_name = |side| format!("from {}", pile.shape().side_name(side).unwrap_or_default());
        let side = self.side.filter(|side| sides.contains(side)).unwrap_or(sides[0]);
        if sides.len() > 1 {
            self.side = choice(ui, side_name(side), || sides.iter().map(|&side| (side, side_name(side))).collect())
                .or(self.side);
        }
        let name = |pile: usize| {
            format!("{} {}", if sides.len() > 1 { "of" } else { "from" }, words::pile_name(position, pile))
        };
        if live.len() > 1 {
            self.pile =
                choice(ui, name(index), || live.iter().map(|&pile| (pile, name(pile))).collect()).unwrap_or(index);
        }
        let (mut entered, splits) = (take.entered.is_some(), ranges.iter().any(|range| *range.split.end() > 0));
        if splits {
            Text::new("after marble").show(ui);
            entered |= self.split.show(ui, "Marbles before the gap", 110.0, parse_size).entered.is_some();
        }
        let number =
            |field: &Field| if field.text().trim().is_empty() { Some(0) } else { parse_size(field.text()).ok() };
        let action = number(&self.take)
            .zip(if splits { number(&self.split) } else { Some(0) })
            .map(|(take, split)| PileMove { side, take, split });
        entered |= Button::new("Make the move").primary().enabled(action.is_some()).clicked(ui);
        action.filter(|_| entered).map(|action| action.in_pile(index))
    }
}
