//! A pattern's values over ranges. One thread can read the cells while others fill them in.

use super::{Cases, fill};
use crate::{
    game::{Budget, Known, Nimber, Pile, Position, Shape, words},
    notation::Pattern,
    solve::needs_search,
};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Room for 4,096² or 256³, even counted from 0.
pub const MAX_CELLS: u128 = 20_000_000;
const MAX_TABLE_CELLS: u128 = 30_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Not worked out yet.
    Pending,
    /// A size is negative or too large, or a run is empty.
    NoPosition,
    PastLimit,
    Value(Nimber),
}

impl Cell {
    pub fn value(self) -> Option<Nimber> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }
}

/// A refusal before any work starts.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}{}", .fitting.as_ref().map(|cases| format!("; {} would fit", words::joined(&cases.ranges, " "))).unwrap_or_default())]
pub struct TooLarge {
    pub cause: String,
    pub fitting: Option<Cases>,
}

impl TooLarge {
    /// Refuses `cases` if `problem` finds one, and looks for smaller ranges in which it does not.
    pub(super) fn unless(cases: &Cases, problem: impl Fn(&Cases) -> Option<String>) -> Result<(), Self> {
        problem(cases)
            .map_or(Ok(()), |cause| Err(Self { cause, fitting: cases.shrunk_to(|smaller| problem(smaller).is_none()) }))
    }
}

#[derive(Debug)]
pub struct Sweep {
    pub pattern: Pattern,
    pub cases: Cases,
    /// The cases that differ for this pattern: variables that it does not use are held.
    pub(super) distinct: Cases,
    cells: Vec<AtomicU64>,
}

impl Sweep {
    pub(super) fn problem(pattern: &Pattern, cases: &Cases) -> Option<String> {
        if cases.count() > MAX_CELLS {
            return Some(format!("a sweep can have at most {} cases", words::grouped(MAX_CELLS)));
        }
        // Each case that a search gives up on takes seconds, so a sweep must stay well short of that.
        let largest = pattern.position(&cases.nth(cases.count() - 1)).ok().filter(needs_search);
        let splitting = |position: &Position| {
            position.piles.iter().filter(|pile| pile.shape() == Shape::Line).map(Pile::marbles).sum::<u128>()
        };
        if largest.is_some_and(|largest| splitting(&largest) > 40 || largest.marbles() > 400) {
            return Some(
                "misère play of this game is searched, so a sweep can reach 400 marbles, or 40 in heaps that split"
                    .into(),
            );
        }
        (fill::estimated_steps(pattern, &cases.varying(|variable| pattern.uses(variable))) > MAX_TABLE_CELLS).then(
            || {
                format!(
                    "a sweep can take at most {} steps, and the tables for this one need more",
                    words::grouped(MAX_TABLE_CELLS)
                )
            },
        )
    }

    /// Every cell starts out pending.
    pub fn new(pattern: &Pattern, cases: &Cases) -> Result<Self, TooLarge> {
        TooLarge::unless(cases, |cases| Self::problem(pattern, cases))?;
        let distinct = cases.varying(|variable| pattern.uses(variable));
        let cells = (0..distinct.count() as usize).map(|_| AtomicU64::new(0)).collect();
        Ok(Self { pattern: pattern.clone(), cases: cases.clone(), distinct, cells })
    }

    /// Fails only when cancelled.
    pub fn fill(&self, budget: &Budget) -> Known<()> {
        budget.expect(self.cells.len() as u64);
        fill::fill(self, budget)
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
            Cell::Value(value) => value.0 + 3,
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
        code => Cell::Value(Nimber(code - 3)),
    }
}
