//! Changes to marbles that are not moves: the editor's, and those that Induction steps through.

use super::{Marbles, PileMove, Shape};
use crate::game::{
    Sizes,
    board::{Board, Change, Figure},
};
use smallvec::smallvec;
use std::borrow::Cow;

#[derive(Clone, Copy)]
struct Run {
    length: u64,
    is_striped: bool,
}

impl Board for Marbles {
    type Move = PileMove;

    fn figure(board: Cow<'_, Self>) -> Figure<'_> {
        Figure::Marbles(board)
    }

    fn changed(&self, change: Change) -> Option<Self> {
        let has_runs = self.shape.has_runs();
        match change {
            Change::Dial(run, length) => {
                let mut runs = self.runs();
                runs.get_mut(run)?.length = length;
                self.rebuilt(runs)
            }
            Change::AddRun if has_runs => {
                let mut runs = self.runs();
                runs.push(Run { length: 1, is_striped: runs.last().is_some_and(|last| !last.is_striped) });
                self.rebuilt(runs)
            }
            Change::Paint(marble) if has_runs => self.rebuilt(self.painted(marble)),
            Change::CutDown(marbles) => Some(self.cut_down(marbles)),
            Change::Cell(column, row) => Some(self.cell(column, row)),
            _ => None,
        }
    }
}

impl Marbles {
    fn runs(&self) -> Vec<Run> {
        self.iter().enumerate().map(|(run, &length)| Run { length, is_striped: self.is_striped(run) }).collect()
    }

    fn painted(&self, marble: u128) -> Vec<Run> {
        let (mut runs, mut start) = (Vec::new(), 0);
        for run in self.runs() {
            let end = start + u128::from(run.length);
            if (start..end).contains(&marble) {
                let before = (marble - start) as u64;
                runs.push(Run { length: before, ..run });
                runs.push(Run { length: 1, is_striped: !run.is_striped });
                runs.push(Run { length: run.length - before - 1, ..run });
            } else {
                runs.push(run);
            }
            start = end;
        }
        runs
    }

    /// Drops empty runs and joins neighbours of one colour.
    fn rebuilt(&self, mut runs: Vec<Run>) -> Option<Self> {
        if !self.shape.has_runs() {
            return Self::new(self.shape, &runs.iter().map(|run| run.length).collect::<Sizes>()).ok();
        }
        runs.retain(|run| run.length > 0);
        let joined = runs.chunk_by(|a, b| a.is_striped == b.is_striped);
        let sizes: Sizes =
            joined.map(|alike| alike.iter().map(|run| run.length).fold(0, u64::saturating_add)).collect();
        let starts_striped = runs.first().is_some_and(|first| first.is_striped);
        Some(Self { starts_striped, ..Self::new(self.shape, &sizes).ok()? })
    }

    /// What remains of a stack or row when only its last `count` marbles are left.
    fn last_marbles(&self, mut count: u64) -> Self {
        let mut sizes = Sizes::new();
        for &run in self.iter().rev() {
            if count == 0 {
                break;
            }
            sizes.push(run.min(count));
            count -= run.min(count);
        }
        sizes.reverse();
        Self { shape: self.shape, starts_striped: self.is_striped(self.len() - sizes.len()), sizes }
    }

    fn cut_down(&self, marbles: u64) -> Self {
        let between_ends: u128 = match **self {
            [_, ref middle @ .., _] => middle.iter().copied().map(u128::from).sum(),
            _ => 0,
        };
        if self.shape == Shape::Stack || between_ends > marbles.into() || self.is_empty() {
            return self.last_marbles(marbles);
        }
        let (mut sizes, most) = (self.sizes.clone(), if self.len() > 1 { marbles.min(10) } else { marbles });
        for end in [0, self.len() - 1] {
            sizes[end] = sizes[end].min(most);
        }
        self.resized(sizes)
    }

    pub(super) fn makes_grid(&self) -> bool {
        matches!(self.shape, Shape::Row | Shape::Pair) && self.len() > 1
    }

    fn cell(&self, column: u64, row: u64) -> Self {
        if self.makes_grid() {
            let mut sizes = self.sizes.clone();
            sizes[0] = column;
            sizes[self.len() - 1] = row;
            self.resized(sizes)
        } else if self.shape.has_runs() {
            self.last_marbles(column)
        } else {
            self.resized(smallvec![column])
        }
    }
}
