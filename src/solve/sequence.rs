//! The values of a heap game, worked out on demand, with a proof of their period where there is one.

use crate::game::{Budget, Known, Nimber, Period, Unknown};
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

/// The largest heap that a search for a period can be asked to reach.
pub const MAX_PERIOD_SEARCH: u64 = 1 << 24;
/// The largest heap that is valued without a period.
const MAX_HEAP: u64 = 1 << 21;
/// How far a larger heap looks for a period. 0.16, the longest published one in reach, needs 509,622.
const PERIOD_SEARCH: u64 = 1 << 19;
const MAX_STEPS: u64 = 40_000_000_000;
const NO_PERIOD: &str = "no period is proved for this game, and without one a heap can be at most 2,097,152";
const TOO_SLOW: &str = "no period is proved for this game, and its values this far take too long to work out";

/// How a game gets each heap's value from those of smaller heaps.
pub trait Recurrence: Send + Sync {
    /// Appends the next heap's value and returns the steps that took, or `None` if it does not fit.
    fn push_next(&mut self, values: &mut Vec<u16>) -> Option<u64>;

    /// How many heaps, from 0, must follow `candidate` to prove it. `None` if no number does.
    fn proof_length(&self, candidate: Period) -> Option<u64>;
}

pub struct Sequence<R>(RwLock<Table<R>>);

pub struct Table<R> {
    recurrence: R,
    values: Vec<u16>,
    period: Option<Period>,
    steps: u64,
    /// How many values there were when a period was last looked for.
    searched: usize,
}

impl<R> Table<R> {
    /// The value of a heap that the table covers.
    pub fn value(&self, size: u64) -> Nimber {
        Nimber(self.values[self.period.map_or(size, |period| period.reduce(size)) as usize].into())
    }

    pub fn period(&self) -> Option<Period> {
        self.period
    }

    fn covers(&self, size: u64) -> bool {
        self.period.is_some() || size < self.values.len() as u64
    }
}

impl<R: Recurrence> Sequence<R> {
    pub fn new(recurrence: R) -> Self {
        Self(RwLock::new(Table { recurrence, values: Vec::new(), period: None, steps: 0, searched: 0 }))
    }

    /// The table, once it covers every heap up to `size`.
    pub fn covering(&self, size: u64, budget: &Budget) -> Known<RwLockReadGuard<'_, Table<R>>> {
        let table = self.read();
        if table.covers(size) {
            return Ok(table);
        }
        let has_periods = table.recurrence.proof_length(Period { preperiod: 0, period: 1 }).is_some();
        drop(table);
        if size <= MAX_HEAP {
            self.extend(size, MAX_STEPS, budget)?;
        } else if has_periods {
            self.extend(PERIOD_SEARCH, MAX_STEPS / 4, budget)?;
        }
        Some(self.read()).filter(|table| table.covers(size)).ok_or(Unknown::PastLimit(NO_PERIOD))
    }

    /// The least period, if the heaps up to `limit` prove one.
    pub fn period(&self, limit: u64, budget: &Budget) -> Known<Option<Period>> {
        self.extend(limit, MAX_STEPS.max(limit.saturating_mul(20_000)), budget)?;
        let mut table = self.0.write().unwrap_or_else(PoisonError::into_inner);
        table.look_for_period();
        // Another caller may have gone further, but the answer must not depend on that.
        Ok(table.period.filter(|&period| table.recurrence.proof_length(period).is_some_and(|heaps| heaps <= limit + 1)))
    }

    fn read(&self) -> RwLockReadGuard<'_, Table<R>> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn extend(&self, size: u64, max_steps: u64, budget: &Budget) -> Known<()> {
        loop {
            // The lock is let go every few milliseconds, so that other readers and a cancel get through.
            let mut guard = self.0.write().unwrap_or_else(PoisonError::into_inner);
            let table = &mut *guard;
            if table.covers(size) {
                return Ok(());
            }
            budget.afford(table.steps.into(), max_steps, TOO_SLOW)?;
            let pause_at = table.steps + 4_000_000;
            while table.steps < pause_at && !table.covers(size) {
                table.steps += table.recurrence.push_next(&mut table.values).ok_or(Unknown::PastLimit(TOO_SLOW))?;
                if table.values.len() >= 64 && table.values.len().is_power_of_two() {
                    table.look_for_period();
                }
            }
        }
    }
}

impl<R: Recurrence> Table<R> {
    /// Any proved period is a multiple of the least one, which the same heaps prove, so the first found is the least.
    fn look_for_period(&mut self) {
        let count = self.values.len();
        if self.period.is_some() || std::mem::replace(&mut self.searched, count) == count {
            return;
        }
        self.period = (1..).zip(&matches_at_end(&self.values)[1..]).find_map(|(period, &matching)| {
            let candidate = Period { preperiod: count as u64 - period - u64::from(matching), period };
            (self.recurrence.proof_length(candidate)? <= count as u64).then_some(candidate)
        });
    }
}

/// For each shift, how many values at the end equal those that far before them (the Z algorithm, backwards).
pub fn matches_at_end<T: Copy + Eq>(values: &[T]) -> Vec<u32> {
    let count = values.len();
    let from_end = |index: usize| values[count - 1 - index];
    let mut matches = vec![0; count.max(1)];
    let (mut start, mut end) = (0, 0);
    for shift in 1..count {
        let mut length = if shift < end { (matches[shift - start] as usize).min(end - shift) } else { 0 };
        while shift + length < count && from_end(length) == from_end(shift + length) {
            length += 1;
        }
        matches[shift] = length as u32;
        if shift + length > end {
            (start, end) = (shift, shift + length);
        }
    }
    matches
}
