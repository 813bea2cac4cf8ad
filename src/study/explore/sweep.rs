//! A pattern's values over ranges. One thread can read the cells while others fill them in.

use super::{Cases, Colouring, View, fill, searched};
use crate::{
    game::{Budget, IN_BROWSER, Known, Outcome, Value},
    notation::Pattern,
    solve::Solver,
    words::{Argument, Message, msg, text},
};
use serde::{Deserialize, Serialize};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Room for 4,096² or 256³, even counted from 0. A browser holds each sweep twice, and has room for 2,048².
pub const MAX_CELLS: u128 = if IN_BROWSER { 5_000_000 } else { 20_000_000 };
const MAX_TABLE_CELLS: u128 = 30_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Not worked out yet.
    Pending,
    /// A size is negative or too large, or a run is empty.
    NoPosition,
    PastLimit,
    /// The value is past the limits, but a rule shows that it is not 0.
    Winning,
    Value(Value),
}

impl Cell {
    pub fn value(self) -> Option<Value> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    pub fn outcome(self) -> Option<Outcome> {
        if self == Self::Winning { Some(Outcome::Win) } else { self.value().map(Value::outcome) }
    }
}

/// A refusal before any work starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.to_message())]
pub struct TooLarge {
    pub cause: Message,
    pub fitting: Option<Cases>,
}

impl Argument for TooLarge {
    fn to_message(&self) -> Message {
        match &self.fitting {
            Some(cases) => msg!(sweep_would_fit, cause = self.cause, ranges = text::joined(&cases.ranges, " ")),
            None => self.cause.clone(),
        }
    }
}

impl TooLarge {
    /// Refuses `cases` if `problem` finds one, and looks for smaller ranges in which it does not.
    pub(super) fn unless(cases: &Cases, problem: impl Fn(&Cases) -> Option<Message>) -> Result<(), Self> {
        match problem(cases) {
            Some(cause) => Err(Self { cause, fitting: cases.shrunk_to(|smaller| problem(smaller).is_none()) }),
            None => Ok(()),
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Sweep {
    pub pattern: Pattern,
    pub cases: Cases,
    /// The cases that differ for this pattern: variables that it does not use are held.
    pub(super) distinct: Cases,
    /// No table is built, so most cells say only who wins.
    pub(super) by_rule_alone: bool,
    #[serde(with = "super::packed_cells")]
    cells: Vec<AtomicU64>,
}

impl Sweep {
    /// Why these patterns can't all be swept in one request.
    pub(super) fn problem(patterns: &[Pattern], cases: &Cases) -> Option<Message> {
        if cases.count() > MAX_CELLS {
            return Some(msg!(sweep_too_many_cases, most = Message::grouped(MAX_CELLS)));
        }
        if Self::steps(patterns, cases) > MAX_TABLE_CELLS {
            return Some(msg!(sweep_too_many_steps, most = Message::grouped(MAX_TABLE_CELLS)));
        }
        None
    }

    fn steps(patterns: &[Pattern], cases: &Cases) -> u128 {
        let steps =
            |pattern: &Pattern| fill::estimated_steps(pattern, &cases.varying(|variable| pattern.uses(variable)));
        patterns.iter().map(steps).sum()
    }

    /// How much of one request's allowance these sweeps take. One that is refused takes none.
    pub fn share_of_limit(patterns: &[Pattern], cases: &Cases) -> f64 {
        match Self::problem(patterns, cases) {
            Some(_) => 0.0,
            None => Self::steps(patterns, cases) as f64 / MAX_TABLE_CELLS as f64,
        }
    }

    /// Every cell starts out pending.
    pub fn new(pattern: &Pattern, cases: &Cases) -> Result<Self, TooLarge> {
        TooLarge::unless(cases, |cases| Self::problem(std::slice::from_ref(pattern), cases))?;
        Ok(Self::pending(pattern, cases, false))
    }

    /// The sweep behind a view. A map of who wins does without tables that would take too long.
    pub fn for_view(view: &View) -> Result<Self, TooLarge> {
        let (pattern, cases) = (view.pattern(), view.slice());
        let is_outcome_map = view.is_heat_map() && view.colouring == Colouring::Outcome;
        match Self::new(pattern, &cases) {
            Err(_) if is_outcome_map && pattern.piles.len() == 1 && cases.count() <= MAX_CELLS => {
                Ok(Self::pending(pattern, &cases, true))
            }
            sweep => sweep,
        }
    }

    fn pending(pattern: &Pattern, cases: &Cases, by_rule_alone: bool) -> Self {
        let distinct = cases.varying(|variable| pattern.uses(variable));
        let cells = (0..distinct.count() as usize).map(|_| AtomicU64::new(0)).collect();
        Self { pattern: pattern.clone(), cases: cases.clone(), distinct, by_rule_alone, cells }
    }

    /// Whether this sweep, once filled, can be drawn for `view`.
    pub fn serves(&self, view: &View) -> bool {
        !self.by_rule_alone && self.pattern == *view.pattern() && self.cases == view.slice()
    }

    /// Fails only when cancelled.
    pub fn fill(&self, budget: &Budget) -> Known<()> {
        Self::fill_all(std::slice::from_ref(self), budget)
    }

    /// The sweeps share one allowance for their searches.
    pub(super) fn fill_all(sweeps: &[Self], budget: &Budget) -> Known<()> {
        budget.expect(sweeps.iter().map(|sweep| sweep.cells.len() as u64).sum());
        let mut solver = Solver::new(budget);
        for sweep in sweeps {
            if fill::suits(&sweep.pattern) {
                fill::fill(sweep, budget)?;
            } else {
                searched::fill(sweep, &mut solver)?;
            }
        }
        Ok(())
    }

    /// `values` must lie within the ranges.
    pub fn get(&self, values: &[u64]) -> Cell {
        decode(&self.cells[self.distinct.index(values)])
    }

    pub(super) fn set(&self, values: &[u64], cell: Cell) {
        let code = match cell {
            Cell::Pending => 0,
            Cell::NoPosition => 1,
            Cell::PastLimit => 2,
            Cell::Winning => 3,
            Cell::Value(value) => value.0 + 4,
        };
        self.cells[self.distinct.index(values)].store(code, Relaxed);
    }

    /// Each distinct cell, in order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().map(decode)
    }

    /// The first case that names no position.
    pub fn first_without_position(&self) -> Option<Vec<u64>> {
        self.cells().position(|cell| cell == Cell::NoPosition).map(|index| self.distinct.nth(index as u128))
    }

    /// "G(row(x,5,z))".
    pub fn title(&self) -> String {
        format!("G({})", self.pattern.text(&self.cases.names()))
    }
}

fn decode(cell: &AtomicU64) -> Cell {
    match cell.load(Relaxed) {
        0 => Cell::Pending,
        1 => Cell::NoPosition,
        2 => Cell::PastLimit,
        3 => Cell::Winning,
        code => Cell::Value(Value(code - 4)),
    }
}
