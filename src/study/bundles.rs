//! Binary by hand: heaps that a learner ties into bundles of 1, 2, 4 and so on.

use super::{
    question::Mark,
    tutor::{Hint, Pointer},
};
use crate::{
    game::bits,
    words::{Message, msg, text},
};

pub const MOST_HEAPS: usize = 4;
/// Five binary digits.
pub const LARGEST_HEAP: u64 = 31;

/// A heap, and the bundles that have been made so far, which may be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heap {
    pub size: u64,
    bundles: Vec<u64>,
}

impl Heap {
    pub fn loose(size: u64) -> Self {
        Self { size, bundles: Vec::new() }
    }

    fn solved(size: u64) -> Self {
        let mut bundles: Vec<u64> = bits::ones(size).map(|bit| 1 << bit).collect();
        bundles.reverse();
        Self { size, bundles }
    }

    /// Largest first.
    pub fn bundles(&self) -> &[u64] {
        &self.bundles
    }

    pub fn total(&self) -> u64 {
        self.bundles.iter().sum()
    }

    pub fn count_of(&self, size: u64) -> usize {
        self.bundles.iter().filter(|&&bundle| bundle == size).count()
    }

    pub fn tie(&mut self, size: u64) {
        let place = self.bundles.partition_point(|&bundle| bundle >= size);
        self.bundles.insert(place, size);
    }

    /// Returns whether there was such a bundle.
    pub fn untie(&mut self, size: u64) -> bool {
        let place = self.bundles.iter().position(|&bundle| bundle == size);
        place.map(|place| self.bundles.remove(place)).is_some()
    }

    pub fn flip(&mut self, bit: u32) {
        if !self.untie(1 << bit) {
            self.tie(1 << bit);
        }
    }

    /// "8 + 4 + 1", or nothing.
    pub fn sum_text(&self) -> String {
        text::joined(&self.bundles, " + ")
    }

    /// Takes the bundles of a [`Self::sum_text`]. Any other text leaves the heap loose.
    pub fn restore(&mut self, sum: &str) {
        let sizes: Result<Vec<u64>, _> = sum.split(" + ").map(str::parse).collect();
        let sizes = sizes.unwrap_or_default();
        self.bundles.clear();
        if sizes.len() as u64 <= LARGEST_HEAP && sizes.iter().all(|size| (1..=LARGEST_HEAP).contains(size)) {
            for size in sizes {
                self.tie(size);
            }
        }
    }

    fn mistake(&self) -> Option<Message> {
        let (size, total) = (self.size, self.total());
        if let Some(bundle) = self.bundles.iter().find(|bundle| !bundle.is_power_of_two()) {
            return Some(msg!(bundles_odd_size, bundle));
        }
        if let Some(&bundle) = self.bundles.iter().rfind(|&&bundle| self.count_of(bundle) > 1) {
            return Some(msg!(bundles_twins, bundle, double = 2 * bundle));
        }
        if total > size {
            return Some(msg!(bundles_too_many, total, size));
        }
        if total == size {
            return None;
        }
        let loose = msg!(bundles_loose, count = size - total, size);
        // Only then can the rest be tied without undoing anything.
        let is_on_course = self.bundles.iter().all(|bundle| size & bundle != 0);
        Some(if is_on_course { loose } else { Message::paragraph([loose, msg!(bundles_biggest_first)]) })
    }

    fn working(&self) -> Message {
        msg!(bundles_working, size = self.size, sum = self.sum_text(), digits = format!("{:b}", self.size))
    }
}

/// Names the first mistake.
pub fn mark(heaps: &[Heap]) -> Mark {
    match heaps.iter().find_map(Heap::mistake) {
        Some(mistake) => Mark::new(false, mistake),
        None => Mark::new(true, Message::paragraph(heaps.iter().map(Heap::working))),
    }
}

pub fn hints(heaps: &[Heap]) -> Vec<Hint> {
    let answer = Message::paragraph(heaps.iter().map(|heap| Heap::solved(heap.size).working()));
    vec![Hint::new(msg!(bundles_method), Pointer::Nothing), Hint::answer(answer, Pointer::Nothing)]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reply(size: u64, sum: &str) -> String {
        let mut heap = Heap::loose(size);
        heap.restore(sum);
        mark(&[heap]).reply.to_string()
    }

    #[test]
    fn only_a_heaps_own_digits_are_right() {
        for size in 1..=LARGEST_HEAP {
            for digits in 0..=LARGEST_HEAP {
                let mut heap = Heap::loose(size);
                for bit in bits::ones(digits) {
                    heap.flip(bit as u32);
                }
                assert_eq!(mark(&[heap]).right, digits == size, "{digits:b} for {size}");
            }
        }
    }

    #[test]
    fn each_mistake_is_named() {
        assert!(reply(13, "8 + 3 + 2").starts_with("3 is not a bundle size"));
        assert!(reply(13, "4 + 4 + 4 + 1").contains("one bundle of 8"));
        assert!(reply(13, "8 + 4 + 2").contains("come to 14"));
        assert!(reply(13, "4 + 2 + 1").contains("biggest"));
        assert!(reply(10, "8 + 1").contains("biggest") && !reply(13, "8 + 4").contains("biggest"));
        assert!(reply(13, "99999999999999999999 + x").starts_with("13 marbles"));
        assert_eq!(reply(13, "1 + 8 + 4"), "13 = 8 + 4 + 1, which is 1101 in binary.");
    }
}
