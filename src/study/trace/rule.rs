//! The rule that a proved period gives a heap game.

use crate::{
    game::{Convention, Period, Pile, Position, Value},
    solve::Solver,
    words::{Message, msg, text},
};
use serde::{Deserialize, Serialize};

const SEARCH: u64 = 1 << 14;
const LONGEST_BLOCK: u64 = 2_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PeriodRule {
    pub period: Period,
    /// How many heaps, from 0, it takes to prove the period and to see it repeat.
    pub shown_after: usize,
    /// The values of the heaps up to the end of the first block.
    values: Vec<Value>,
}

impl PeriodRule {
    pub fn of(heap: &Pile, convention: Convention, solver: &mut Solver) -> Option<Self> {
        // A tame game's misère values only swap 0 and 1, so they have the same period.
        let (game, budget) = (heap.game(), solver.budget().brief());
        let proved_by = |limit| game.period(limit, &budget).ok().flatten();
        let period = proved_by(SEARCH)?;
        if period.period > LONGEST_BLOCK || convention == Convention::Misere && !game.is_tame() {
            return None;
        }
        let enough = Vec::from_iter(0..SEARCH).partition_point(|&limit| proved_by(limit).is_none()) + 1;
        let value = |size: u64| solver.value(&Position::of(convention, game.pile(&[size]).ok()?)).ok();
        let values = (0..period.preperiod + period.period).map(value).collect::<Option<_>>()?;
        Some(Self { period, shown_after: enough.max((period.preperiod + 2 * period.period) as usize), values })
    }

    fn block(&self) -> &[Value] {
        &self.values[self.period.preperiod as usize..]
    }

    /// "Losing when N mod 4 = 1."
    pub fn outcome_rule(&self) -> Message {
        let losing: Vec<bool> = self.block().iter().map(|&value| value == Value::ZERO).collect();
        // Who wins may repeat sooner than the values do.
        let repeats = |shorter: &usize| {
            losing.len().is_multiple_of(*shorter) && losing[*shorter..] == losing[..losing.len() - shorter]
        };
        let modulus = (1..losing.len()).find(repeats).unwrap_or(losing.len());
        let mut remainders: Vec<usize> =
            (0..modulus).filter(|&at| losing[at]).map(|at| (at + self.period.preperiod as usize) % modulus).collect();
        remainders.sort_unstable();
        let from = self.period.preperiod;
        if remainders.is_empty() {
            return msg!(trace_rule_none_losing, from);
        }
        msg!(trace_rule_losing, from, modulus, remainders = Message::or(remainders))
    }

    pub fn value_rule(&self) -> Message {
        let values = text::shortened(text::joined(self.block(), " "), 70);
        msg!(trace_rule_values, from = self.period.preperiod, period = self.period.period, values)
    }
}
