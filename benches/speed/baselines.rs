//! The value of `row(x,y,z)` as people usually work it out, on one thread.
//!
//! With either end run gone, the row is two Nim heaps. Any other row's value is the mex of the
//! rows with one end shorter.

use std::collections::HashMap;

/// Each cell of a table looks at every cell before it in its row and its column.
pub fn textbook(x: usize, y: usize, z: usize) -> usize {
    let width = z + 1;
    let mut table = vec![0_u32; (x + 1) * width];
    let mut seen_by = vec![0; 2 * (x + y + z)];
    for (first, last) in (0..=x).flat_map(|first| (0..=z).map(move |last| (first, last))) {
        let at = first * width + last;
        table[at] = if first == 0 || last == 0 {
            (first ^ y ^ last) as u32
        } else {
            table[at - last..at].iter().for_each(|&value| seen_by[value as usize] = at);
            table[last..at].iter().step_by(width).for_each(|&value| seen_by[value as usize] = at);
            seen_by.iter().take_while(|&&seen| seen == at).count() as u32
        };
    }
    table[x * width + z] as usize
}

/// The definition, with a hash map of the answers so far.
pub fn memoised(x: usize, y: usize, z: usize) -> usize {
    fn value(x: usize, y: usize, z: usize, known: &mut HashMap<(usize, usize), usize>) -> usize {
        if x == 0 || z == 0 {
            return x ^ y ^ z;
        }
        if let Some(&value) = known.get(&(x, z)) {
            return value;
        }
        let mut seen = vec![false; 2 * (x + y + z)];
        for (first, last) in (0..x).map(|first| (first, z)).chain((0..z).map(|last| (x, last))) {
            seen[value(first, y, last, known)] = true;
        }
        let mex = seen.iter().take_while(|&&seen| seen).count();
        known.insert((x, z), mex);
        mex
    }
    value(x, y, z, &mut HashMap::new())
}

/// Row by row, with a bit set of the values in each row and column, so that a mex takes 64 values at a time.
pub fn bit_sets(x: usize, y: usize, z: usize) -> usize {
    let set_of = |value: usize| {
        let mut set = BitSet { words: vec![0; (x + y + z) / 32 + 2], full: 0 };
        set.insert(value);
        set
    };
    let mut columns: Vec<BitSet> = (1..=z).map(|last| set_of(last ^ y)).collect();
    let mut value = 0;
    for first in 1..=x {
        let mut row = set_of(first ^ y);
        for column in &mut columns {
            value = row.mex_with(column);
            row.insert(value);
            column.insert(value);
        }
    }
    value
}

struct BitSet {
    words: Vec<u64>,
    /// How many words at the start have no gap.
    full: usize,
}

impl BitSet {
    fn insert(&mut self, value: usize) {
        self.words[value / 64] |= 1 << (value % 64);
        while self.words[self.full] == u64::MAX {
            self.full += 1;
        }
    }

    fn mex_with(&self, other: &Self) -> usize {
        let start = self.full.max(other.full);
        let union = self.words[start..].iter().zip(&other.words[start..]).map(|(ours, theirs)| ours | theirs);
        let (offset, word) =
            union.enumerate().find(|&(_, word)| word != u64::MAX).expect("the sets have room to spare");
        (start + offset) * 64 + word.trailing_ones() as usize
    }
}
