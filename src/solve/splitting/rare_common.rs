//! The values of a splitting game, by the rare/common method.
//!
//! For a well-chosen bit mask, nearly every heap's value has an odd number of the mask's bits: it
//! is *common*. Two common heaps XOR to an even value, so every odd option involves one of the few
//! *rare* heaps. The first odd value that those miss is the mex, once each even value below it has
//! turned up among the other splits, which usually happens early. Any mask gives the right answer.

use super::{
    Moves,
    scan::{Seen, keep_unseen, mark_rare_splits, mark_splits, some_pair_xors_to},
};
use crate::{game::Period, solve::Recurrence};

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

    /// The values below `bound` that are rare in heap 0, then those that are common there.
    fn sort_values(self, bound: usize) -> [Vec<u16>; 2] {
        [false, true].map(|common| {
            (0..bound).map(|value| value as u16).filter(|&value| self.is_common(0, value) == common).collect()
        })
    }
}

pub struct RareCommon {
    moves: Moves,
    mask: Mask,
    /// The rare heaps with their values, in order.
    rare: Vec<(u32, u16)>,
    /// The values from the far end backwards, so that both heaps of a split are read forwards.
    reversed: Vec<u16>,
    /// A power of two above every value.
    bound: usize,
    /// From [`Mask::sort_values`].
    by_parity: [Vec<u16>; 2],
    /// Kept between heaps only to save allocating it.
    missing: Vec<u16>,
    /// Made on first use.
    seen: Option<Box<Seen>>,
}

impl RareCommon {
    pub fn new(moves: Moves) -> Self {
        Self {
            moves,
            mask: Mask::default(),
            rare: Vec::new(),
            reversed: Vec::new(),
            bound: 2,
            by_parity: Mask::default().sort_values(2),
            missing: Vec::new(),
            seen: None,
        }
    }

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
        // One place to spare stands for the next heap, which a split that takes nothing counts from.
        if values.len() >= self.reversed.len() {
            self.reversed.splice(0..0, std::iter::repeat_n(0, values.len().max(64)));
        }
        let at = self.reversed.len() - 1 - heap;
        self.reversed[at] = values[heap];
        let outgrown = usize::from(values[heap]) >= self.bound;
        self.bound = self.bound.max((usize::from(values[heap]) + 1).next_power_of_two());
        if values.len().is_power_of_two() {
            self.choose_mask(values);
        } else if heap > 0 && !self.mask.is_common(heap, values[heap]) {
            self.rare.push((heap as u32, values[heap]));
        }
        if outgrown || values.len().is_power_of_two() {
            self.by_parity = self.mask.sort_values(self.bound);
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
        let seen = &mut **self.seen.get_or_insert_with(|| Box::new([false; 1 << 16]));
        seen[..self.bound].fill(false);
        let mut steps = self.bound;
        let mut splits: smallvec::SmallVec<[(&[u16], &[u16]); 4]> = smallvec::SmallVec::new();
        for (rule, rest) in self.moves.within(heap as u64) {
            if Moves::may_keep_whole(rule, rest) {
                seen[usize::from(values[rest as usize])] = true;
            }
            let (last, rest) = (self.moves.last_split(rest) as usize, rest as usize);
            if rule.two_heaps && last > 0 {
                let below = |heap: usize| self.rare.partition_point(|&(rare, _)| (rare as usize) < heap);
                let partners = &self.reversed[self.reversed.len() - 1 - rest..];
                // This leaves out a split into equal heaps, where the game forbids one.
                let halves =
                    [&self.rare[..below(last + 1)], &self.rare[below((rest - last).max(last + 1))..below(rest)]];
                for rare in halves {
                    mark_rare_splits(seen, rare, partners);
                    steps += rare.len();
                }
                splits.push((&values[1..=last], &partners[1..=last]));
            }
        }
        let swapped = self.mask.is_common(heap, 0) != self.mask.is_common(0, 0);
        let (rare, common) = (&self.by_parity[usize::from(swapped)], &self.by_parity[usize::from(!swapped)]);
        let ceiling = common.iter().copied().find(|&value| !seen[usize::from(value)]).unwrap_or(self.bound as u16);
        let missing = &mut self.missing;
        missing.clear();
        missing.extend_from_slice(&rare[..rare.partition_point(|&value| value < ceiling)]);
        while missing.len() > FEW_MISSING && splits.iter().any(|(small, _)| !small.is_empty()) {
            for (small, large) in &mut splits {
                let batch = small.len().min(BATCH);
                mark_splits(seen, &small[..batch], &large[..batch]);
                (*small, *large) = (&small[batch..], &large[batch..]);
                steps += batch;
            }
            keep_unseen(missing, seen);
        }
        let mut occurs = |value: u16| {
            seen[usize::from(value)]
                || splits.iter().any(|(small, large)| some_pair_xors_to(small, large, value, &mut steps))
        };
        let value = missing.iter().copied().find(|&value| !occurs(value)).unwrap_or(ceiling);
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
