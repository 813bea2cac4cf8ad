//! What a pupil's homework asks of the solver.

use super::{Context, Work};
use crate::{
    game::{Known, Position},
    study::{
        ProblemSet,
        homework::{Ask, Feedback, Nudges, Try, positions_for},
    },
};
use serde::{Deserialize, Serialize};

/// One pupil's position for each problem.
#[derive(Clone, Serialize, Deserialize)]
pub struct DealHomework {
    pub set: ProblemSet,
    pub pupil: String,
}

impl Work for DealHomework {
    type Reply = Known<Vec<Position>>;

    fn run(self, context: &Context) -> Self::Reply {
        positions_for(&self.set, &self.pupil, context.budget)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GiveFeedback {
    pub ask: Ask,
    pub position: Position,
    pub tries: Vec<Try>,
}

impl Work for GiveFeedback {
    type Reply = Known<Option<Feedback>>;

    fn run(self, context: &Context) -> Self::Reply {
        Feedback::on(self.ask, &context.catalogue.position(&self.position), &self.tries, context.budget)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Nudge {
    pub ask: Ask,
    pub position: Position,
}

impl Work for Nudge {
    type Reply = Known<Nudges>;

    fn run(self, context: &Context) -> Self::Reply {
        Nudges::for_problem(self.ask, &context.catalogue.position(&self.position), context.budget)
    }
}
