//! Hints that narrow down: is this won, the idea, which pile, the move.

use super::Analysis;
use crate::{
    game::{Move, Outcome, Position, Shape, words},
    study::explain,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub text: String,
    pub pointer: Pointer,
}

/// What a hint adds to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Nothing,
    Outcome(Outcome),
    Idea,
    Pile(usize),
    Move(Move),
}

impl Hint {
    pub fn new(text: impl Into<String>, pointer: Pointer) -> Self {
        Self { text: text.into(), pointer }
    }
}

pub fn hints(position: &Position, analysis: &Analysis) -> Vec<Hint> {
    let outcome = match analysis.outcome {
        _ if position.is_over() => return Vec::new(),
        Ok(outcome) => outcome,
        Err(limit) => {
            return vec![Hint::new(format!("The tutor can't tell who wins here: {limit}."), Pointer::Nothing)];
        }
    };
    let verdict = match outcome {
        Outcome::Win => "You can win from here: there is a move that leaves a losing position.",
        Outcome::Loss => "This position is losing: against perfect play, no move wins.",
    };
    let mut hints = vec![Hint::new(verdict, Pointer::Outcome(outcome))];
    hints.extend(analysis.reason.as_ref().map(|reason| Hint::new(explain::idea(position, reason), Pointer::Idea)));
    if let Some(&played) = analysis.quickest_wins().first() {
        let shape = position.piles[played.pile].shape();
        let side = shape.side_name(played.action.side).filter(|_| shape != Shape::Stack);
        let place = match side {
            _ if position.live_piles().nth(1).is_some() => {
                Some(format!("Look at {}.", words::pile_name(position, played.pile)))
            }
            side => side.map(|side| format!("Take from {side}.")),
        };
        hints.extend(place.map(|place| Hint::new(place, Pointer::Pile(played.pile))));
        hints.push(Hint::new(words::sentence(words::instruction(position, played)), Pointer::Move(played)));
    } else if let (Outcome::Loss, Some(&played)) =
        (outcome, analysis.slowest_losses(position).iter().min_by_key(|played| played.action.take))
    {
        hints.push(Hint::new(
            format!("Play for time, and watch for a slip: {}.", words::instruction(position, played)),
            Pointer::Move(played),
        ));
    }
    hints
}
