//! Hints that narrow down: is this won, the idea, which pile, the move.

use super::Analysis;
use crate::{
    game::{Move, Outcome, Position, wording},
    study::explain,
    words::{Message, msg},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub text: Message,
    pub pointer: Pointer,
    /// Nothing is left for the learner to work out.
    pub gives_answer: bool,
}

/// What a hint adds to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pointer {
    Nothing,
    Outcome(Outcome),
    Idea,
    Pile(usize),
    Move(Move),
}

impl Hint {
    pub fn new(text: Message, pointer: Pointer) -> Self {
        Self { text, pointer, gives_answer: false }
    }

    pub fn answer(text: Message, pointer: Pointer) -> Self {
        Self { text, pointer, gives_answer: true }
    }

    pub fn naming(position: &Position, played: Move) -> Self {
        Self::answer(wording::instruction(position, played).sentence(), Pointer::Move(played))
    }
}

pub fn hints(position: &Position, analysis: &Analysis) -> Vec<Hint> {
    let outcome = match analysis.outcome {
        _ if position.is_over() => return Vec::new(),
        Ok(outcome) => outcome,
        Err(limit) => return vec![Hint::new(msg!(hint_unknown, limit), Pointer::Nothing)],
    };
    let mut hints = vec![Hint::new(msg!(hint_outcome, outcome), Pointer::Outcome(outcome))];
    if let Some(reason) = &analysis.reason {
        hints.push(Hint::new(explain::idea(position, reason), Pointer::Idea));
    }
    if outcome == Outcome::Loss {
        let smallest =
            analysis.slowest_losses(position).into_iter().min_by_key(|&played| position.pieces_taken(played));
        if let Some(played) = smallest {
            let instruction = wording::instruction(position, played);
            hints.push(Hint::new(msg!(hint_stall, instruction), Pointer::Move(played)));
        }
        return hints;
    }
    let Some(&played) = analysis.quickest_wins(position).first() else {
        hints.push(Hint::new(msg!(hint_no_move_known), Pointer::Nothing));
        return hints;
    };
    let place = if position.live_piles().nth(1).is_some() {
        Some(msg!(hint_pile, pile = wording::pile_name(position, played.pile)))
    } else {
        position.piles[played.pile].figure().whereabouts(played.action)
    };
    hints.extend(place.map(|place| Hint::new(place, Pointer::Pile(played.pile))));
    hints.push(Hint::naming(position, played));
    hints
}
