//! How a pile's marbles lie. Screens work from the shape, and never ask which game it is.

use super::{MAX_RUNS, MAX_SIZE, PileMove, Remains, Side, Sizes};
use smallvec::smallvec;
use std::ops::Range;

/// Marbles are numbered from 0 through a pile's sizes, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One size. Marbles are taken from the far end of the numbering.
    Heap,
    /// One size. Marbles may be knocked out of the middle, which leaves two heaps.
    Line,
    /// Runs of alternating colour, top first.
    Stack,
    /// Runs of alternating colour, left first.
    Row,
    /// Two heaps that belong together.
    Pair,
}

/// What a click on a marble does, where that is a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grip {
    /// Takes this marble and all between it and the open end.
    ToEnd,
    /// As `ToEnd`, and as many from the other heap of a pair.
    BothSides,
    /// Knocks out this many marbles from here. With 0, cuts the line before this marble.
    KnockOut(u64),
}

impl Shape {
    /// Whether each number in `name(3,4,5)` is a pile of its own.
    pub fn is_heap(self) -> bool {
        matches!(self, Self::Heap | Self::Line)
    }

    pub fn has_runs(self) -> bool {
        matches!(self, Self::Stack | Self::Row)
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Heap | Self::Line => "heap",
            Self::Stack => "stack",
            Self::Row => "row",
            Self::Pair => "pair",
        }
    }

    /// Says which size is wrong, and why.
    pub fn validate(self, sizes: &[u64]) -> Result<(), (usize, &'static str)> {
        if let Some(at) = sizes.iter().position(|&size| size > MAX_SIZE) {
            return Err((at, "a size can be at most 10^18"));
        }
        match self {
            Self::Heap | Self::Line if sizes.len() != 1 => Err((1, "a heap has exactly one size")),
            Self::Pair if sizes.len() != 2 => Err((2, "this game needs exactly two sizes")),
            Self::Stack | Self::Row if sizes.len() > MAX_RUNS => {
                Err((MAX_RUNS, "a stack or row can have at most 100,000 runs"))
            }
            Self::Stack | Self::Row => match sizes.iter().position(|&run| run == 0) {
                Some(at) => {
                    Err((at, "a run needs at least one marble: leave the 0 out, and join the runs it separates"))
                }
                None => Ok(()),
            },
            _ => Ok(()),
        }
    }

    /// What a legal move leaves.
    pub fn after(self, sizes: &[u64], action: PileMove) -> Remains {
        if action.split > 0 {
            let second = sizes[0] - action.take - action.split;
            return Remains { first: smallvec![action.split], second: Some(smallvec![second]) };
        }
        let mut first = Sizes::from_slice(sizes);
        if action.side != Side::Last {
            first[0] -= action.take;
        }
        if action.side != Side::First {
            first[sizes.len() - 1] -= action.take;
        }
        if self.has_runs() {
            first.retain(|run| *run > 0);
        }
        Remains { first, second: None }
    }

    /// The move meant by a click on a marble. It need not be legal.
    pub fn move_at(self, sizes: &[u64], marble: u128, grip: Grip) -> PileMove {
        let total: u128 = sizes.iter().copied().map(u128::from).sum();
        let first = u128::from(sizes.first().copied().unwrap_or(0));
        let last = u128::from(sizes.last().copied().unwrap_or(0));
        let at = |side, take: u128| PileMove::at(side, u64::try_from(take).unwrap_or(u64::MAX));
        match (self, grip) {
            (Self::Line, Grip::KnockOut(take)) => {
                let rest = sizes[0].saturating_sub(take);
                match (marble as u64).min(rest) {
                    before if before == rest => PileMove::take(take),
                    0 => PileMove::at(Side::Last, take),
                    before => PileMove::splitting(take, before),
                }
            }
            (Self::Heap | Self::Line, _) => at(Side::First, total - marble),
            (Self::Stack, _) => at(Side::First, marble + 1),
            (Self::Row, _) => {
                let from_left = marble < first || (marble < total - last && 2 * marble < total);
                if from_left { at(Side::First, marble + 1) } else { at(Side::Last, total - marble) }
            }
            (Self::Pair, grip) => {
                let (side, end) = if marble < first { (Side::First, first) } else { (Side::Last, total) };
                at(if grip == Grip::BothSides { Side::Both } else { side }, end - marble)
            }
        }
    }

    /// The marbles that a legal move removes.
    pub fn taken(self, sizes: &[u64], action: PileMove) -> [Range<u128>; 2] {
        let total: u128 = sizes.iter().copied().map(u128::from).sum();
        let (take, split) = (u128::from(action.take), u128::from(action.split));
        let before = |end: u128| end - take..end;
        match (self, action.side) {
            _ if split > 0 => [split..split + take, 0..0],
            (Self::Stack | Self::Row, Side::First) | (Self::Line, Side::Last) => [0..take, 0..0],
            (Self::Pair, Side::First) => [before(sizes[0].into()), 0..0],
            (Self::Pair, Side::Both) => [before(sizes[0].into()), before(total)],
            _ => [before(total), 0..0],
        }
    }

    /// Where a side is, in words, if the pile has more than one.
    pub fn side_name(self, side: Side) -> Option<&'static str> {
        match (self, side) {
            (Self::Stack, _) => Some("the top"),
            (Self::Row, Side::First) => Some("the left"),
            (Self::Row, _) => Some("the right"),
            // A pair is two heaps or a queen's square, and these are true of both.
            (Self::Pair, Side::First) => Some("the first number"),
            (Self::Pair, Side::Last) => Some("the second number"),
            (Self::Pair, Side::Both) => Some("both numbers"),
            (Self::Heap | Self::Line, _) => None,
        }
    }
}
