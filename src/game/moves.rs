//! One move type for every game.

use super::Sizes;
use std::ops::RangeInclusive;

/// Where in a pile a move takes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// The pile's first size: a heap, the top of a stack, the left of a row.
    First,
    /// The pile's last size. For a line of marbles it is the other end, which makes the same move.
    Last,
    /// The same amount from the first size and the last.
    Both,
}

/// A move within one pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PileMove {
    pub side: Side,
    pub take: u64,
    /// The size of the first of two heaps that the move leaves, or 0 if it does not split.
    pub split: u64,
}

impl PileMove {
    pub fn take(take: u64) -> Self {
        Self::at(Side::First, take)
    }

    pub fn at(side: Side, take: u64) -> Self {
        Self { side, take, split: 0 }
    }

    pub fn splitting(take: u64, split: u64) -> Self {
        Self { side: Side::First, take, split }
    }

    pub fn in_pile(self, pile: usize) -> Move {
        Move { pile, action: self }
    }

    /// How many marbles leave the board.
    pub fn marbles(self) -> u64 {
        if self.side == Side::Both { self.take.saturating_mul(2) } else { self.take }
    }
}

/// A move in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    pub pile: usize,
    pub action: PileMove,
}

/// Many moves at once, since a heap may allow 10^18 of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveRange {
    pub side: Side,
    pub take: RangeInclusive<u64>,
    /// A split and its mirror image count as one move, with the smaller heap first.
    pub split: RangeInclusive<u64>,
}

fn length(range: &RangeInclusive<u64>) -> u128 {
    (u128::from(*range.end()) + 1).saturating_sub(u128::from(*range.start()))
}

impl MoveRange {
    pub fn taking(side: Side, take: RangeInclusive<u64>) -> Self {
        Self { side, take, split: 0..=0 }
    }

    pub fn splitting(take: u64, split: RangeInclusive<u64>) -> Self {
        Self { side: Side::First, take: take..=take, split }
    }

    pub fn count(&self) -> u128 {
        length(&self.take) * length(&self.split)
    }

    pub fn contains(&self, action: PileMove) -> bool {
        self.side == action.side && self.take.contains(&action.take) && self.split.contains(&action.split)
    }

    /// The move at `index`, which is below [`Self::count`].
    pub fn nth(&self, index: u128) -> PileMove {
        let splits = length(&self.split);
        PileMove {
            side: self.side,
            take: self.take.start() + (index / splits) as u64,
            split: self.split.start() + (index % splits) as u64,
        }
    }

    pub fn into_moves(self) -> impl Iterator<Item = PileMove> {
        let Self { side, take, split } = self;
        take.flat_map(move |take| split.clone().map(move |split| PileMove { side, take, split }))
    }
}

/// What a move leaves of a pile. An emptied pile stays in place, so the board does not jump.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remains {
    pub first: Sizes,
    pub second: Option<Sizes>,
}
