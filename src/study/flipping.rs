//! Finding a move by flipping the binary digits of one pile's value.

use crate::{
    game::{Coded, Move, Nimber, PileReason, Position},
    solve::Reason,
};

/// Larger values have too many digits to flip.
const LARGEST_VALUE: Nimber = Nimber(255);

/// What it would take to give a pile a new value.
#[derive(Debug, PartialEq, Eq)]
pub enum Flipped {
    /// The pile is a Nim heap, and this move leaves that many.
    By(Move),
    /// The pile is a Nim heap of this size, and would have to grow.
    Grows(Nimber),
    /// The pile belongs to another game, so the move has yet to be found.
    Unfound,
}

pub fn suits(reason: &Reason) -> bool {
    reason.rests_on_values() && reason.values().is_some_and(|values| values.iter().all(|&value| value <= LARGEST_VALUE))
}

/// Whether every row of digits is simply a heap's size.
pub fn is_all_nim(reason: &Reason) -> bool {
    reason.piles.iter().all(|pile| matches!(pile.why, PileReason::Size | PileReason::NoMoves))
}

/// For a reason that [`suits`].
pub fn flipped(position: &Position, reason: &Reason, pile: usize, value: Nimber) -> Flipped {
    let working = &reason.piles[pile];
    let (PileReason::Size | PileReason::NoMoves, Some(size)) = (&working.why, working.value) else {
        return Flipped::Unfound;
    };
    let Some(taken) = size.0.checked_sub(value.0) else { return Flipped::Grows(size) };
    let heap = &position.piles[pile];
    match heap.moves().find(|&action| heap.pieces_taken(action) == taken.into()) {
        Some(action) => Flipped::By(action.in_pile(pile)),
        None => Flipped::Unfound,
    }
}
