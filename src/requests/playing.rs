//! What a game in progress asks of the tutor and the solver.

use super::{Context, Work};
use crate::{
    game::{Known, Move, Nimber, Outcome, Position},
    solve::{Reason, Solver},
    study::{
        deal::Deal,
        dice,
        tutor::{Analysis, Match, Turn},
    },
};
use serde::{Deserialize, Serialize};

/// The tutor's remarks, hints and reply, for the position on show.
#[derive(Clone, Serialize, Deserialize)]
pub struct Advise {
    pub game: Match,
}

impl Work for Advise {
    type Reply = Known<Turn>;

    fn run(self, context: &Context) -> Self::Reply {
        Turn::of(self.game.sharing(context.catalogue), context.budget)
    }
}

/// The outcome of every move.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Analyse {
    pub position: Position,
}

impl Work for Analyse {
    type Reply = Known<Analysis>;

    fn run(self, context: &Context) -> Self::Reply {
        Analysis::of(&context.catalogue.position(&self.position), &mut Solver::new(context.budget))
    }
}

/// Why a position wins or loses.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindReason {
    pub position: Position,
}

impl Work for FindReason {
    type Reply = Known<Reason>;

    fn run(self, context: &Context) -> Self::Reply {
        Solver::new(context.budget).reason(&context.catalogue.position(&self.position))
    }
}

/// The value that a move gives its pile: the nim-sum of whatever parts it leaves.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ValueMove {
    pub position: Position,
    pub played: Move,
}

impl Work for ValueMove {
    type Reply = Known<Nimber>;

    fn run(self, context: &Context) -> Self::Reply {
        let (position, mut solver) = (context.catalogue.position(&self.position), Solver::new(context.budget));
        position.piles[self.played.pile].after(self.played.action).map(|part| solver.pile_value(&part)).sum()
    }
}

/// A position of the same games as `model`, which the starter can win.
#[derive(Serialize, Deserialize)]
pub struct DealLike {
    pub model: Position,
    pub seed: u64,
    /// Tells apart the deals that share a seed.
    pub number: u64,
}

impl Work for DealLike {
    type Reply = Known<Position>;

    fn run(self, context: &Context) -> Self::Reply {
        let mut dice = dice(self.seed, self.number);
        Deal::like(&self.model).with_outcome(Outcome::Win, &mut Solver::new(context.budget), &mut dice)
    }
}
