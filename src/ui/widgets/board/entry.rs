//! A move as typed, for piles too large to click.

use super::pointer::Chosen;
use crate::{
    game::{Coded, Move},
    notation::parse_size,
    picture::board::{Arrangement, MoveForm},
    ui::widgets::kit::{Button, Field, Text, choice},
    words::say,
};
use egui::Ui;

#[derive(Default)]
pub struct Entry {
    pile: usize,
    way: usize,
    fields: Vec<Field>,
    wants_focus: bool,
}

impl Entry {
    pub fn aim(&mut self, Chosen { pile, is_on_the_right }: Chosen) {
        (self.pile, self.way, self.wants_focus) = (pile, is_on_the_right.into(), true);
    }

    pub fn clear(&mut self) {
        self.fields.clear();
    }

    /// Returns a move to attempt, which may be illegal.
    pub fn show(&mut self, ui: &mut Ui, arrangement: &Arrangement) -> Option<Move> {
        let live = arrangement.position.live_piles().map(|(index, _)| index);
        let mut forms = live.filter_map(|index| Some((index, arrangement.move_form(index)?)));
        let has_choice = forms.by_ref().take(2).count() > 1;
        let (pile, form) = self.chosen_form(arrangement)?;
        self.fields.resize_with(form.blanks.len(), Field::default);
        if self.way >= form.ways.len() {
            self.way = 0;
        }
        let mut is_entered = false;
        for (at, blank) in form.blanks.iter().enumerate() {
            Text::new(blank.lead).show(ui);
            let typed = self.fields[at].show(ui, blank.name, if blank.is_wide { 190.0 } else { 110.0 }, parse_size);
            is_entered |= typed.entered.is_some();
            if std::mem::take(&mut self.wants_focus) {
                typed.response.request_focus();
            }
            if at + 1 == form.choices_after {
                self.choices(ui, arrangement, &form, has_choice);
            }
        }
        let number =
            |field: &Field| if field.text().trim().is_empty() { Some(0) } else { parse_size(field.text()).ok() };
        let numbers: Option<Vec<u64>> = self.fields.iter().map(number).collect();
        is_entered |= Button::new(say!(board_make_move)).primary().enabled(numbers.is_some()).clicked(ui);
        if !is_entered {
            return None;
        }
        Some((form.action)(self.way, &numbers?).in_pile(pile))
    }

    /// The chosen pile's form, or else the first that there is.
    fn chosen_form<'a>(&self, arrangement: &'a Arrangement) -> Option<(usize, MoveForm<'a>)> {
        let piles = &arrangement.position.piles;
        let mut live = std::iter::once(self.pile)
            .chain(0..piles.len())
            .filter(|&index| piles.get(index).is_some_and(|pile| pile.has_moves()));
        live.find_map(|index| Some((index, arrangement.move_form(index)?)))
    }

    fn choices(&mut self, ui: &mut Ui, arrangement: &Arrangement, form: &MoveForm, has_other_piles: bool) {
        if let Some(way) = form.ways.get(self.way)
            && let Some(chosen) = choice(ui, way, || form.ways.iter().map(ToString::to_string).enumerate().collect())
        {
            self.way = chosen;
        }
        let piles = || {
            let live = arrangement.position.live_piles();
            live.filter_map(|(index, _)| Some((index, arrangement.move_form(index)?.pile.to_string()))).collect()
        };
        if has_other_piles && let Some(chosen) = choice(ui, &form.pile, piles) {
            self.pile = chosen;
        }
    }
}
