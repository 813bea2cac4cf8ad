//! Who wins a row, in linear time (Albert and Nowakowski, 2001; Cairns and Ho, 2011).

use crate::game::EndCount;

pub fn end_counts(runs: &[u64]) -> Option<(EndCount, EndCount)> {
    EndCount::of(runs.iter().copied()).zip(EndCount::of(runs.iter().rev().copied()))
}

pub fn is_losing(runs: &[u64]) -> bool {
    let Some((left, right)) = end_counts(runs) else { return true };
    if left.equal_runs == runs.len() {
        return runs.len().is_multiple_of(2);
    }
    let (short, long) = if left.length <= right.length { (left, right) } else { (right, left) };
    match long.length - short.length {
        0 => short.is_odd() == long.is_odd(),
        1 => short.is_odd() && !long.is_odd(),
        _ => false,
    }
}
