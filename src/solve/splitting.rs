//! Heap games whose moves may split a heap, valued with the rare/common method.
//!
//! For a well-chosen bit mask, nearly every heap's value has an odd number of the mask's bits: it
//! is *common*. Two common heaps XOR to an even value, so every odd option involves one of the few
//! *rare* heaps. The first odd value that those miss is the mex, once each even value below it has
//! turned up among the other splits, which usually happens early. Any mask gives the right answer.

use super::{Recurrence, Sequence};
use crate::game::{Budget, Known, MoveRange, Nimber, Period, PileMove, Side};

/// What may remain after taking an amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SplitRule {
    pub take: u64,
    pub nothing: bool,
    pub one_heap: bool,
    pub two_heaps: bool,
}

/// The moves and values of a splitting game, for a ruleset to hand its questions to.
pub struct SplittingGame {
    moves: Moves,
    sequence: Sequence<RareCommon>,
}

#[derive(Clone)]
struct Moves {
    rules: Vec<SplitRule>,
    unequal_only: bool,
}

impl Moves {
    fn may_keep_whole(rule: SplitRule, rest: u64) -> bool {
        if rest == 0 { rule.nothing } else { rule.one_heap }
    }

    /// The largest that the smaller of two heaps can be.
    fn last_split(&self, rest: u64) -> u64 {
        rest.saturating_sub(self.unequal_only.into()) / 2
    }

    fn within(&self, size: u64) -> impl Iterator<Item = (SplitRule, u64)> + Clone {
        self.rules.iter().filter_map(move |&rule| Some((rule, size.checked_sub(rule.take)?)))
    }
}

impl SplittingGame {
    pub fn new(rules: Vec<SplitRule>, unequal_only: bool) -> Self {
        let moves = Moves { rules, unequal_only };
        let recurrence = RareCommon {
            moves: moves.clone(),
            mask: Mask::default(),
            rare: Vec::new(),
            reversed: Vec::new(),
            bound: 2,
            seen: None,
        };
        Self { moves, sequence: Sequence::new(recurrence) }
    }

    pub fn rules(&self) -> &[SplitRule] {
        &self.moves.rules
    }

    pub fn moves(&self, size: u64) -> Vec<MoveRange> {
        let mut ranges = Vec::new();
        for (rule, rest) in self.moves.within(size) {
            if Moves::may_keep_whole(rule, rest) {
                ranges.push(MoveRange::taking(Side::First, rule.take..=rule.take));
            }
            if rule.two_heaps {
                ranges.push(MoveRange::splitting(rule.take, 1..=self.moves.last_split(rest)));
            }
        }
        ranges
    }

    pub fn value(&self, size: u64, budget: &Budget) -> Known<Nimber> {
        Ok(self.sequence.covering(size, budget)?.value(size))
    }

    pub fn moves_to_value(&self, size: u64, target: Nimber, most: usize, budget: &Budget) -> Known<Vec<PileMove>> {
        let table = self.sequence.covering(size, budget)?;
        let mut found = Vec::new();
        for (rule, rest) in self.moves.within(size) {
            if Moves::may_keep_whole(rule, rest) && table.value(rest) == target {
                found.push(PileMove::take(rule.take));
            }
            let mut last_found = 0;
            for split in 1..=if rule.two_heaps { self.moves.last_split(rest) } else { 0 } {
                // Past the preperiod the splits repeat too, so a whole period with no hit ends the hunt.
                let exhausted =
                    table.period().is_some_and(|period| split > last_found.max(period.preperiod) + period.period);
                if exhausted || found.len() >= most {
                    break;
                }
                if table.value(split) ^ table.value(rest - split) == target {
                    budget.check()?;
                    found.push(PileMove::splitting(rule.take, split));
                    last_found = split;
                }
            }
        }
        found.truncate(most);
        Ok(found)
    }

    pub fn period(&self, limit: u64, budget: &Budget) -> Known<Option<Period>> {
        if self.moves.unequal_only { Ok(None) } else { self.sequence.period(limit, budget) }
    }

    /// The period, if valuing this heap has proved one.
    pub fn period_behind(&self, size: u64, budget: &Budget) -> Option<Period> {
        self.sequence.covering(size, budget).ok()?.period()
    }
}

/// Sorts values into odd and even. In some games, Officers among them, the heap's own parity counts too.
#[derive(Clone, Copy, Default)]
struct Mask {
    bits: u16,
    /// The parity of the amounts that splitting moves take, if the heap's parity counts.
    take_parity: Option<usize>,
}

impl Mask {
    fn is_common(self, heap: usize, value: u16) -> bool {
        ((value & self.bits).count_ones() as usize + self.take_parity.map_or(0, |take| heap + take)) % 2 == 1
    }
}

struct RareCommon {
    moves: Moves,
    mask: Mask,
    /// The rare heaps with their values, in order.
    rare: Vec<(u32, u16)>,
    /// The values from the far end backwards, so that both heaps of a split are read forwards.
    reversed: Vec<u16>,
    /// A power of two above every value.
    bound: usize,
    /// Made on first use. Any `u16` indexes it with no bounds check.
    seen: Option<Box<[u8; 1 << 16]>>,
}

impl RareCommon {
    fn choose_mask(&mut self, values: &[u16]) {
        let mut parities = self.moves.rules.iter().filter(|rule| rule.two_heaps).map(|rule| rule.take as usize % 2);
        let shared_parity = parities.next().filter(|&first| parities.all(|parity| parity == first));
        let mut best = (i64::MAX, Mask::default());
        for take_parity in [None, shared_parity] {
            // A Walsh–Hadamard transform counts rare heaps minus common ones for every mask at once.
            let mut balance = vec![0_i64; self.bound];
            for (heap, &value) in values.iter().enumerate() {
                balance[usize::from(value)] += if (Mask { bits: 0, take_parity }).is_common(heap, 0) { -1 } else { 1 };
            }
            for half in (0..self.bound.ilog2()).map(|bit| 1 << bit) {
                for low in (0..self.bound).filter(|index| index & half == 0) {
                    (balance[low], balance[low + half]) =
                        (balance[low] + balance[low + half], balance[low] - balance[low + half]);
                }
            }
            for (bits, &excess) in balance.iter().enumerate().skip(1) {
                if excess < best.0 {
                    best = (excess, Mask { bits: bits as u16, take_parity });
                }
            }
        }
        self.mask = best.1;
        let heaps = values.iter().enumerate().skip(1);
        self.rare = heaps
            .filter(|&(heap, &value)| !self.mask.is_common(heap, value))
            .map(|(heap, &value)| (heap as u32, value))
            .collect();
    }

    fn remember(&mut self, values: &[u16]) {
        let heap = values.len() - 1;
        if values.len() > self.reversed.len() {
            self.reversed.splice(0..0, std::iter::repeat_n(0, values.len().max(64)));
        }
        let at = self.reversed.len() - 1 - heap;
        self.reversed[at] = values[heap];
        self.bound = self.bound.max((usize::from(values[heap]) + 1).next_power_of_two());
        if values.len().is_power_of_two() {
            self.choose_mask(values);
        } else if heap > 0 && !self.mask.is_common(heap, values[heap]) {
            self.rare.push((heap as u32, values[heap]));
        }
    }
}

/// How many splits are marked between checks on what is still missing.
const BATCH: usize = 256;
/// With this few values missing, hunting for each by vector comparison beats marking every split.
const FEW_MISSING: usize = 6;

impl Recurrence for RareCommon {
    fn push_next(&mut self, values: &mut Vec<u16>) -> Option<u64> {
        let heap = values.len();
        if self.bound > 1 << 14 {
            return None;
        }
        let seen = &mut **self.seen.get_or_insert_with(|| Box::new([0; 1 << 16]));
        seen[..=2 * self.bound].fill(0);
        let mut steps = self.bound;
        let mut splits: smallvec::SmallVec<[(&[u16], &[u16]); 4]> = smallvec::SmallVec::new();
        for (rule, rest) in self.moves.within(heap as u64) {
            if Moves::may_keep_whole(rule, rest) {
                seen[usize::from(values[rest as usize])] = 1;
            }
            let (last, rest) = (self.moves.last_split(rest) as usize, rest as usize);
            if rule.two_heaps && last > 0 {
                let rare = &self.rare[..self.rare.partition_point(|&(rare, _)| (rare as usize) < rest)];
                let equal = if self.moves.unequal_only && rest.is_multiple_of(2) { rest / 2 } else { 0 };
                for &(rare, value) in rare.iter().filter(|&&(rare, _)| rare as usize != equal) {
                    seen[usize::from(value ^ values[rest - rare as usize])] = 1;
                }
                steps += rare.len();
                splits.push((&values[1..=last], &self.reversed[self.reversed.len() - rest..][..last]));
            }
        }
        let bound = self.bound as u16;
        let ceiling = (0..bound)
            .find(|&value| seen[usize::from(value)] == 0 && self.mask.is_common(heap, value))
            .unwrap_or(bound);
        let mut missing: Vec<u16> = (0..ceiling).filter(|&value| seen[usize::from(value)] == 0).collect();
        while missing.len() > FEW_MISSING && splits.iter().any(|(small, _)| !small.is_empty()) {
            for (small, large) in &mut splits {
                let batch = small.len().min(BATCH);
                for (small, large) in small[..batch].iter().zip(*large) {
                    seen[usize::from(small ^ large)] = 1;
                }
                (*small, *large) = (&small[batch..], &large[batch..]);
                steps += batch;
            }
            missing.retain(|&value| seen[usize::from(value)] == 0);
        }
        let mut occurs = |value| splits.iter().any(|(small, large)| some_pair_xors_to(small, large, value, &mut steps));
        let value = missing.into_iter().find(|&value| !occurs(value)).unwrap_or(ceiling);
        drop(splits);
        values.push(value);
        self.remember(values);
        Some(steps as u64)
    }

    /// Guy and Smith's theorem. It does not cover splits that must be unequal.
    fn proof_length(&self, candidate: Period) -> Option<u64> {
        let most_taken = self.moves.rules.iter().map(|rule| rule.take).max().unwrap_or(0);
        (!self.moves.unequal_only).then_some(2 * candidate.preperiod.max(1) + 2 * candidate.period + most_taken)
    }
}

/// Whole chunks are compared with no early exit, which lets the compiler use vector instructions.
fn some_pair_xors_to(small: &[u16], large: &[u16], target: u16, steps: &mut usize) -> bool {
    let hit = |small: &[u16], large: &[u16]| small.iter().zip(large).fold(false, |hit, (a, b)| hit | (a ^ b == target));
    let ((small_chunks, small_tail), (large_chunks, large_tail)) = (small.as_chunks::<128>(), large.as_chunks::<128>());
    let found = small_chunks.iter().zip(large_chunks).position(|(small, large)| hit(small, large));
    *steps += 16 * (found.unwrap_or(small_chunks.len()) + 1);
    found.is_some() || hit(small_tail, large_tail)
}
