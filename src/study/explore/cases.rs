//! Every combination of some variables' values, numbered with the last variable changing fastest.

use crate::{notation::VariableRange, words::text};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cases {
    pub ranges: Vec<VariableRange>,
}

impl Cases {
    pub fn new(ranges: &[VariableRange]) -> Self {
        Self { ranges: ranges.to_vec() }
    }

    /// The same variables, with those that `vary` rejects held at their first value.
    pub fn varying(&self, vary: impl Fn(usize) -> bool) -> Self {
        let held = |(index, range): (usize, &VariableRange)| VariableRange {
            last: if vary(index) { range.last } else { range.first },
            ..range.clone()
        };
        Self { ranges: self.ranges.iter().enumerate().map(held).collect() }
    }

    pub fn count(&self) -> u128 {
        self.ranges.iter().fold(1, |count: u128, range| count.saturating_mul(range.count().into()))
    }

    pub fn names(&self) -> Vec<String> {
        self.ranges.iter().map(|range| range.name.clone()).collect()
    }

    pub fn nth(&self, mut index: u128) -> Vec<u64> {
        let mut values = vec![0; self.ranges.len()];
        for (value, range) in values.iter_mut().zip(&self.ranges).rev() {
            *value = range.first + (index % u128::from(range.count())) as u64;
            index /= u128::from(range.count());
        }
        values
    }

    /// Turns `values` into the next case. Variables that are held are left as they are.
    pub fn advance(&self, values: &mut [u64]) {
        for (value, range) in values.iter_mut().zip(&self.ranges).rev().filter(|(_, range)| range.first < range.last) {
            if *value < range.last {
                *value += 1;
                return;
            }
            *value = range.first;
        }
    }

    /// The number of a case within the ranges. Variables that are held are ignored.
    pub fn index(&self, values: &[u64]) -> usize {
        let place = |index: u64, (range, value): (&VariableRange, &u64)| {
            if range.first == range.last { index } else { index * range.count() + (value - range.first) }
        };
        self.ranges.iter().zip(values).fold(0, place) as usize
    }

    pub fn contains(&self, values: &[u64]) -> bool {
        values.len() == self.ranges.len()
            && self.ranges.iter().zip(values).all(|(range, value)| (range.first..=range.last).contains(value))
    }

    /// "x = 5, y = 2".
    pub fn case_text(&self, values: &[u64]) -> String {
        text::joined(self.ranges.iter().zip(values).map(|(range, value)| format!("{} = {value}", range.name)), ", ")
    }

    /// The largest ranges with the same starts that `fits` accepts, found by capping their length.
    pub fn shrunk_to(&self, fits: impl Fn(&Self) -> bool) -> Option<Self> {
        let capped = |length: u64| {
            let cap = |range: &VariableRange| VariableRange {
                last: range.first + range.count().min(length) - 1,
                ..range.clone()
            };
            Self { ranges: self.ranges.iter().map(cap).collect() }
        };
        (0..=24).rev().map(|bits| capped(1 << bits)).find(fits)
    }
}
