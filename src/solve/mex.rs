//! The value of a pile whose game has no theory for it: the mex of its options, each worked out once.

use super::search::{MAX_POSITIONS, MAX_STEPS, listing_steps};
use crate::{
    game::{Action, Budget, Known, Nimber, Pile, Unknown},
    words::{Phrase, phrase},
};
use rustc_hash::{FxHashMap, FxHashSet};

const LIMIT: Phrase = phrase!(limit_pile_search);

#[derive(Default)]
pub struct MexSearch {
    /// By canonical pile, under normal play.
    values: FxHashMap<Pile, Nimber>,
    /// The piles whose searches ran into a limit, which asking again would only repeat.
    hopeless: FxHashSet<Pile>,
    steps: u128,
}

/// A pile whose options are being valued.
struct Frame {
    pile: Pile,
    /// The moves still to try.
    moves: Vec<Action>,
    /// The parts of the last move's result that still need a value.
    parts: Vec<Pile>,
    /// The last is the nim-sum so far of that result.
    options: Vec<Nimber>,
}

impl MexSearch {
    pub fn value(&mut self, pile: &Pile, budget: &Budget) -> Known<Nimber> {
        self.steps = 0;
        let pile = pile.canonical();
        let stages = pile.stages();
        budget.afford(stages, MAX_POSITIONS, LIMIT)?;
        budget.afford(stages.saturating_mul(listing_steps(&pile)) / 4, MAX_STEPS, LIMIT)?;
        if let Some(&value) = self.values.get(&pile) {
            return Ok(value);
        }
        if self.hopeless.contains(&pile) {
            return Err(Unknown::PastLimit(LIMIT));
        }
        if self.values.len() as u64 > MAX_POSITIONS {
            self.values.clear();
        }
        let value = self.search(pile.clone(), budget);
        if budget.is_full() && matches!(value, Err(Unknown::PastLimit(_))) {
            self.hopeless.insert(pile);
        }
        value
    }

    fn search(&mut self, pile: Pile, budget: &Budget) -> Known<Nimber> {
        let known_before = self.values.len();
        let (mut frame, mut waiting) = (self.open(pile, budget)?, Vec::new());
        loop {
            let value = if let Some(part) = frame.parts.pop() {
                match self.known_value(&part, budget) {
                    Some(value) => value?,
                    None => {
                        let piles = self.values.len() - known_before + waiting.len();
                        budget.afford(piles as u128, MAX_POSITIONS, LIMIT)?;
                        waiting.push(std::mem::replace(&mut frame, self.open(part, budget)?));
                        continue;
                    }
                }
            } else if let Some(action) = frame.moves.pop() {
                frame.parts.extend(frame.pile.canonical_after(action));
                frame.options.push(Nimber::ZERO);
                continue;
            } else {
                let value = Nimber::mex(&frame.options);
                self.values.insert(frame.pile, value);
                let Some(parent) = waiting.pop() else { return Ok(value) };
                frame = parent;
                value
            };
            if let Some(option) = frame.options.last_mut() {
                *option = *option ^ value;
            }
        }
    }

    /// What the last search took, whether or not it finished.
    pub fn steps(&self) -> u128 {
        self.steps.min(MAX_STEPS.into())
    }

    fn known_value(&self, pile: &Pile, budget: &Budget) -> Option<Known<Nimber>> {
        pile.value_by_theory(budget).or_else(|| self.values.get(pile).copied().map(Ok))
    }

    fn open(&mut self, pile: Pile, budget: &Budget) -> Known<Frame> {
        self.steps = self.steps.saturating_add(listing_steps(&pile));
        budget.afford(self.steps, MAX_STEPS, LIMIT)?;
        budget.report(self.steps, MAX_STEPS.into());
        Ok(Frame { moves: pile.moves().collect(), pile, parts: Vec::new(), options: Vec::new() })
    }
}
