//! The marble board: heaps, lines, stacks, rows and pairs.

mod changes;
mod moves;
mod shape;
mod shown;

pub use moves::{PileMove, Side};
pub use shape::{Grip, Shape};

use crate::game::{Parts, Sizes, shortcuts::WrongNumber};
use serde::{Deserialize, Serialize};
use smallvec::smallvec;
use std::{
    cmp::Ordering,
    hash::{Hash, Hasher},
    ops::Deref,
};

/// The most runs in one stack or row.
pub const MAX_RUNS: usize = 100_000;

/// A pile of marbles. It derefs to its sizes, which alone tell two piles of one game apart.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Marbles {
    shape: Shape,
    #[serde(with = "crate::game::packed_sizes")]
    sizes: Sizes,
    /// Only for drawing: marbles keep their colours when the first run is taken away.
    starts_striped: bool,
}

/// Sweeps and searches make millions of piles, and a copy of known length needs no call.
#[inline]
fn copied(sizes: &[u64]) -> Sizes {
    match *sizes {
        [only] => Sizes::from_buf_and_len([only, 0, 0], 1),
        [first, second] => Sizes::from_buf_and_len([first, second, 0], 2),
        _ => Sizes::from_slice(sizes),
    }
}

impl Marbles {
    #[inline]
    pub fn new(shape: Shape, sizes: &[u64]) -> Result<Self, WrongNumber> {
        shape.validate(sizes)?;
        Ok(Self { shape, sizes: copied(sizes), starts_striped: false })
    }

    /// From sizes that are known to suit the shape. Empty runs at the ends are dropped.
    pub fn of(shape: Shape, sizes: Sizes) -> Self {
        Self { shape, sizes: Sizes::new(), starts_striped: false }.resized(sizes)
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn count(&self) -> u128 {
        self.sizes.iter().copied().map(u128::from).sum()
    }

    pub fn is_striped(&self, run: usize) -> bool {
        self.shape.has_runs() && (run % 2 == 1) != self.starts_striped
    }

    /// As [`Self::of`], with the colours kept.
    fn resized(&self, mut sizes: Sizes) -> Self {
        let mut starts_striped = self.starts_striped;
        if self.shape.has_runs() {
            starts_striped ^= sizes.first() == Some(&0);
            sizes.retain(|run| *run > 0);
        }
        Self { shape: self.shape, sizes, starts_striped }
    }

    /// The same marbles from the other end.
    pub fn mirrored(&self) -> Self {
        let mut sizes = copied(self);
        sizes.reverse();
        Self { shape: self.shape, sizes, starts_striped: self.is_striped(self.len().saturating_sub(1)) }
    }

    /// What a legal move leaves.
    pub fn after(&self, action: PileMove) -> Parts<Self> {
        if action.split > 0 {
            let heap = |size| Self::of(self.shape, smallvec![size]);
            return Parts { first: heap(action.split), others: smallvec![heap(self[0] - action.take - action.split)] };
        }
        let mut sizes = copied(self);
        if action.side != Side::Last {
            sizes[0] -= action.take;
        }
        if action.side != Side::First {
            sizes[self.len() - 1] -= action.take;
        }
        self.resized(sizes).into()
    }
}

impl Deref for Marbles {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.sizes
    }
}

impl PartialEq for Marbles {
    fn eq(&self, other: &Self) -> bool {
        self.sizes == other.sizes
    }
}

impl Eq for Marbles {}

impl Ord for Marbles {
    fn cmp(&self, other: &Self) -> Ordering {
        self.sizes[..].cmp(&other.sizes[..])
    }
}

impl PartialOrd for Marbles {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Marbles {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.sizes.hash(state);
    }
}
