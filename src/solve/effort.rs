//! The work behind many answers, counted so that limits bound a whole request and not only each pile.
//!
//! It is what the work would cost from a fresh start, whatever tables happen to be at hand.

use super::{search, sequence};
use crate::game::{Budget, Game, Known};
use crate::words::{Phrase, phrase};
use rustc_hash::FxHashMap;

/// The tables of all the piles in one position.
const MAX_CELLS: u64 = 1_000_000_000;
const TOO_MANY_CELLS: Phrase = phrase!(limit_position_cells);
const TOO_MANY_STEPS: Phrase = phrase!(limit_many_games);

#[derive(Debug, Default)]
pub struct Effort {
    table_cells: u128,
    /// Heaps of one game share their work, so only the costliest counts.
    steps_by_game: FxHashMap<Game, u64>,
    sequence_steps: u128,
    search_steps: u128,
}

impl Effort {
    pub fn add_table(&mut self, cells: u128) {
        self.table_cells = self.table_cells.saturating_add(cells);
    }

    /// Whether heaps that took this many steps between them are within the limit, whatever their games.
    pub fn surely_affords(steps: u64) -> bool {
        steps <= sequence::MAX_STEPS
    }

    /// `steps` is what lies behind a heap that has been valued.
    pub fn add_heap(&mut self, game: &Game, steps: u64) {
        if steps > 0 {
            let most = self.steps_by_game.entry(game.clone()).or_default();
            self.sequence_steps += u128::from(steps.saturating_sub(*most));
            *most = steps.max(*most);
        }
    }

    pub(super) fn add_search(&mut self, steps: u128) {
        self.search_steps += steps;
    }

    pub(super) fn table_cells(&self) -> u128 {
        self.table_cells
    }

    /// Refuses more than one position may take.
    pub fn afford(&self, budget: &Budget) -> Known<()> {
        budget.afford(self.table_cells, MAX_CELLS, TOO_MANY_CELLS)?;
        budget.afford(self.sequence_steps, sequence::MAX_STEPS, TOO_MANY_STEPS)
    }

    /// How many of the hardest positions that are allowed would take as long.
    pub fn in_hardest_positions(&self) -> f64 {
        self.table_cells as f64 / MAX_CELLS as f64
            + self.sequence_steps as f64 / sequence::MAX_STEPS as f64
            + self.search_steps as f64 / search::MAX_STEPS as f64
    }
}
