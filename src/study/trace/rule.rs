//! The rule that a proved period gives a heap game.

use crate::{
    game::{Convention, Nimber, Period, Pile, Position, words},
    solve::Solver,
};

const SEARCH: u64 = 1 << 14;
const LONGEST_BLOCK: u64 = 2_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PeriodRule {
    pub period: Period,
    /// How many heaps, from 0, it takes to prove the period and to see it repeat.
    pub shown_after: usize,
    /// The values of the heaps up to the end of the first block.
    values: Vec<Nimber>,
}

impl PeriodRule {
    pub fn of(heap: &Pile, convention: Convention, solver: &mut Solver) -> Option<Self> {
        // A tame game's misère values only swap 0 and 1, so they have the same period.
        let (game, budget) = (heap.game(), solver.budget().brief());
        let proved_by = |limit| game.period(limit, &budget).ok().flatten();
        let period = proved_by(SEARCH)
            .filter(|period| period.period <= LONGEST_BLOCK && (convention == Convention::Normal || game.is_tame()))?;
        let enough = Vec::from_iter(0..SEARCH).partition_point(|&limit| proved_by(limit).is_none()) + 1;
        let value = |size: u64| solver.value(&Position::of(convention, heap.resized([size].as_slice().into()))).ok();
        let values = (0..period.preperiod + period.period).map(value).collect::<Option<_>>()?;
        Some(Self { period, shown_after: enough.max((period.preperiod + 2 * period.period) as usize), values })
    }

    fn block(&self) -> &[Nimber] {
        &self.values[self.period.preperiod as usize..]
    }

    fn from(&self) -> String {
        if self.period.preperiod == 0 { String::new() } else { format!(" from N = {} on", self.period.preperiod) }
    }

    /// "Losing when N mod 4 = 1."
    pub fn outcome_rule(&self) -> String {
        let losing: Vec<bool> = self.block().iter().map(|&value| value == Nimber::ZERO).collect();
        // Who wins may repeat sooner than the values do.
        let repeats = |shorter: &usize| {
            losing.len().is_multiple_of(*shorter) && losing[*shorter..] == losing[..losing.len() - shorter]
        };
        let modulus = (1..losing.len()).find(repeats).unwrap_or(losing.len());
        let mut remainders: Vec<usize> =
            (0..modulus).filter(|&at| losing[at]).map(|at| (at + self.period.preperiod as usize) % modulus).collect();
        remainders.sort_unstable();
        match remainders.len() {
            0 => format!("No heap is losing{}.", self.from()),
            _ => format!("Losing when N mod {modulus} = {}{}.", words::list(remainders, "or"), self.from()),
        }
    }

    pub fn value_rule(&self) -> String {
        let block = words::shortened(words::joined(self.block(), " "), 70);
        format!("The values repeat every {}{}: {block}", self.period.period, self.from())
    }
}
