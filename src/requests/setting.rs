//! What a teacher asks while making a set, and before handing it out.

use super::{Context, Work};
use crate::{
    game::{Known, Position},
    solve::Solver,
    study::{
        ProblemSet,
        answer::ModelAnswer,
        hand_out::Snag,
        homework::{Ask, positions_for},
    },
};
use serde::{Deserialize, Serialize};

/// The answer to a problem's own question.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AnswerProblem {
    pub position: Position,
    pub ask: Ask,
}

impl Work for AnswerProblem {
    type Reply = Known<ModelAnswer>;

    fn run(self, context: &Context) -> Self::Reply {
        ModelAnswer::of(&context.catalogue.position(&self.position), self.ask, &mut Solver::new(context.budget))
    }
}

/// What is wrong with each problem as homework, if anything.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindSnags {
    pub problems: Vec<(Position, Ask)>,
}

impl Work for FindSnags {
    type Reply = Known<Vec<Option<Snag>>>;

    fn run(self, context: &Context) -> Self::Reply {
        let snag =
            |(position, ask): &(Position, Ask)| Snag::of(&context.catalogue.position(position), *ask, context.budget);
        self.problems.iter().map(snag).collect()
    }
}

/// The positions that a pupil of this name would get.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PreviewNumbers {
    pub set: ProblemSet,
    pub pupil: String,
}

impl Work for PreviewNumbers {
    type Reply = Known<Vec<Position>>;

    fn run(self, context: &Context) -> Self::Reply {
        positions_for(&self.set, &self.pupil, context.budget)
    }
}
