//! Why a pile has its value, as data. The tutor, lessons and command line all word the same reason.

use super::Nimber;
use serde::Serialize;

/// The values of a heap game repeat every `period` heaps, from heap `preperiod` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Period {
    pub preperiod: u64,
    pub period: u64,
}

impl Period {
    /// The smallest heap that the period makes equal to `size`.
    pub fn reduce(self, size: u64) -> u64 {
        match size.checked_sub(self.preperiod) {
            Some(beyond) => self.preperiod + beyond % self.period,
            None => size,
        }
    }
}

/// The equal runs at one end of a stack or row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndCount {
    pub length: u64,
    pub equal_runs: usize,
    /// The first run of another length, or 0 if there is none.
    pub next: u64,
}

impl EndCount {
    pub fn of(runs: impl Iterator<Item = u64>) -> Option<Self> {
        let mut runs = runs.peekable();
        let length = *runs.peek()?;
        let equal_runs = std::iter::from_fn(|| runs.next_if_eq(&length)).count();
        Some(Self { length, equal_runs, next: runs.next().unwrap_or(0) })
    }

    /// The equal runs, and one more if the next run is longer.
    pub fn count(self) -> usize {
        self.equal_runs + usize::from(self.next > self.length)
    }

    pub fn is_odd(self) -> bool {
        self.count() % 2 == 1
    }
}

/// The argument for a pile's normal-play value, or for its outcome where only that is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PileReason {
    NoMoves,
    /// The value is the number of marbles.
    Size,
    /// The value is what is left after making groups.
    Remainder {
        group: u64,
    },
    /// The value is that of a smaller heap.
    Periodic(Period),
    /// The value is the top run's length if the count is odd, else one less.
    CountOut(EndCount),
    /// The two runs are two Nim heaps.
    TwoHeaps(u64, u64),
    /// The value is the mex of these values, one for each option.
    Mex(Vec<Nimber>),
    /// Who wins follows from the counts at the two ends.
    Ends(EndCount, EndCount),
    /// The losing pair with this pile's difference.
    GoldenPair(u64, u64),
    /// The value is a mex over more options than can be listed.
    Table,
}
