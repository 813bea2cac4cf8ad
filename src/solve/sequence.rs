//! The values of a heap game, worked out on demand, with a proof of their period where there is one.

use crate::game::{Budget, Known, Nimber, Period, Unknown};
use crate::words::{Phrase, phrase};
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

/// The largest heap that a search for a period can be asked to reach.
pub const MAX_PERIOD_SEARCH: u64 = 1 << 24;
/// The largest heap that is valued without a period.
const MAX_HEAP: u64 = 1 << 21;
/// How many heaps a larger one looks through for a period. 0.56, the longest published one in reach, needs 653,570.
const PERIOD_SEARCH: u64 = 1 << 20;
pub const MAX_STEPS: u64 = 40_000_000_000;
/// The steps that go into a hope of a period, where the heap itself is plainly out of reach.
const HOPEFUL_STEPS: u64 = MAX_STEPS / 4;
/// Steps are counted for this many heaps at a time.
const BLOCK: usize = 256;
const NO_PERIOD: Phrase = phrase!(limit_no_period);
const TOO_SLOW: Phrase = phrase!(limit_slow_sequence);

/// How a game gets each heap's value from those of smaller heaps.
pub trait Recurrence: Send + Sync {
    /// Appends the next heap's value and returns the steps that took, or `None` if it does not fit.
    fn push_next(&mut self, values: &mut Vec<u16>) -> Option<u64>;

    /// How many heaps, from 0, must follow `candidate` to prove it. `None` if no number does.
    fn proof_length(&self, candidate: Period) -> Option<u64>;
}

/// Every question is judged by what it would cost from a fresh start, so no answer depends on what was asked before.
pub struct Sequence<R>(RwLock<Table<R>>);

pub struct Table<R> {
    recurrence: R,
    /// It stops growing at the first power of two that proves a period.
    values: Vec<u16>,
    period: Option<Period>,
    steps: u64,
    /// The steps taken before each block of heaps.
    steps_by_block: Vec<u64>,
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

    /// The steps before each block, as far as this heap or the end of the table.
    fn blocks_up_to(&self, size: u64) -> &[u64] {
        &self.steps_by_block[..(size / BLOCK as u64 + 1).min(self.steps_by_block.len() as u64) as usize]
    }

    /// The steps so far on the way to this heap, or more if the pace shows that it can't be reached in time.
    fn cost(&self, size: u64) -> u128 {
        let blocks = self.blocks_up_to(size);
        let spent = blocks.last().copied().unwrap_or(0);
        if spent <= HOPEFUL_STEPS {
            return spent.into();
        }
        let at = blocks.partition_point(|&steps| steps <= HOPEFUL_STEPS);
        let pace = (blocks[at] - blocks[at / 2]) / (at - at / 2) as u64;
        let forecast = u128::from(blocks[at]) + u128::from(pace) * u128::from(size / BLOCK as u64 - at as u64);
        // Halved, in case the pace quickens.
        (forecast / 2).max(spent.into())
    }
}

impl<R: Recurrence> Sequence<R> {
    pub fn new(recurrence: R) -> Self {
        Self(RwLock::new(Table { recurrence, values: Vec::new(), period: None, steps: 0, steps_by_block: Vec::new() }))
    }

    /// The table, once it covers every heap up to `size`.
    pub fn covering(&self, size: u64, budget: &Budget) -> Known<RwLockReadGuard<'_, Table<R>>> {
        if size <= MAX_HEAP {
            return self.extended(size, MAX_STEPS, budget);
        }
        let has_periods = self.read().recurrence.proof_length(Period { preperiod: 0, period: 1 }).is_some();
        if has_periods {
            let table = self.extended(PERIOD_SEARCH - 1, HOPEFUL_STEPS, budget)?;
            if table.period.is_some() && table.values.len() as u64 <= PERIOD_SEARCH {
                return Ok(table);
            }
        }
        Err(Unknown::PastLimit(NO_PERIOD))
    }

    /// The least period, if the heaps up to `limit` prove one.
    pub fn period(&self, limit: u64, budget: &Budget) -> Known<Option<Period>> {
        let table = self.extended(limit, MAX_STEPS.max(limit.saturating_mul(20_000)), budget)?;
        let heaps = table.values.len().min(limit as usize + 1);
        match table.period {
            Some(period) if heaps == table.values.len() => Ok(Some(period)),
            _ => Ok(least_period(&table.recurrence, &table.values[..heaps])),
        }
    }

    /// A period that the heaps up to this one prove, at no more cost than its value.
    pub fn period_behind(&self, size: u64, budget: &Budget) -> Option<Period> {
        let table = self.covering(size, budget).ok()?;
        let is_within = |&period: &Period| table.recurrence.proof_length(period).is_some_and(|heaps| heaps <= size + 1);
        match table.period {
            Some(period) => Some(period).filter(is_within),
            None => least_period(&table.recurrence, &table.values[..=size as usize]),
        }
    }

    pub fn steps_behind(&self, size: u64) -> u64 {
        self.read().blocks_up_to(size).last().copied().unwrap_or(0)
    }

    fn read(&self) -> RwLockReadGuard<'_, Table<R>> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn extended(&self, size: u64, max_steps: u64, budget: &Budget) -> Known<RwLockReadGuard<'_, Table<R>>> {
        loop {
            let table = self.read();
            budget.afford(table.cost(size), max_steps, TOO_SLOW)?;
            if table.covers(size) {
                return Ok(table);
            }
            let by_heaps = table.values.len() as u128 * u128::from(max_steps) / u128::from(size + 1);
            budget.report(by_heaps.max(table.steps.into()), max_steps.into());
            drop(table);
            self.0.write().unwrap_or_else(PoisonError::into_inner).grow_towards(size)?;
        }
    }
}

impl<R: Recurrence> Table<R> {
    /// Works for a few milliseconds, so that other readers and a cancel get through.
    fn grow_towards(&mut self, size: u64) -> Known<()> {
        let pause_at = self.steps + 4_000_000;
        while self.steps < pause_at && !self.covers(size) {
            let steps = self.recurrence.push_next(&mut self.values).ok_or(Unknown::PastLimit(TOO_SLOW))?;
            let count = self.values.len();
            if count % BLOCK == 1 {
                self.steps_by_block.push(self.steps);
            }
            self.steps += steps;
            if count >= 64 && count.is_power_of_two() {
                self.period = least_period(&self.recurrence, &self.values);
            }
        }
        Ok(())
    }
}

/// Any proved period is a multiple of the least one, which the same heaps prove, so the first found is the least.
fn least_period(recurrence: &impl Recurrence, values: &[u16]) -> Option<Period> {
    let count = values.len() as u64;
    (1..).zip(&matches_at_end(values)[1..]).find_map(|(period, &matching)| {
        let candidate = Period { preperiod: count - period - u64::from(matching), period };
        (recurrence.proof_length(candidate)? <= count).then_some(candidate)
    })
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
