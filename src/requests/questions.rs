//! Making questions, and marking their answers.

use super::{Context, Work};
use crate::{
    game::Known,
    lesson::Activity,
    study::{
        ProblemSet, dice,
        practice::{Order, Topic},
        question::{Answer, Briefing, Mark, Question},
    },
    words::Message,
};
use serde::{Deserialize, Serialize};

/// A task's answers and hints.
#[derive(Clone, Serialize, Deserialize)]
pub struct Brief {
    pub activity: Activity,
}

impl Work for Brief {
    type Reply = Result<Briefing, Message>;

    fn run(self, context: &Context) -> Self::Reply {
        self.activity.prepare(context.budget)
    }
}

/// Whether an answer is right, and why.
#[derive(Serialize, Deserialize)]
pub struct MarkAnswer {
    pub activity: Activity,
    pub answer: Answer,
}

impl Work for MarkAnswer {
    type Reply = Result<Mark, Message>;

    fn run(self, context: &Context) -> Self::Reply {
        self.activity.judge(self.answer, context.budget)
    }
}

/// One puzzle, new to the learner if it can be.
#[derive(Clone, Serialize, Deserialize)]
pub struct DealPuzzle {
    pub order: Order,
    pub seed: u64,
    /// Tells apart the puzzles that share a seed.
    pub number: u64,
}

impl Work for DealPuzzle {
    type Reply = Known<Question>;

    fn run(self, context: &Context) -> Self::Reply {
        self.order.puzzle(&mut dice(self.seed, self.number), context.budget)
    }
}

/// A set of random problems.
#[derive(Serialize, Deserialize)]
pub struct DealSet {
    pub count: usize,
    pub seed: u64,
    pub topic: Topic,
}

impl Work for DealSet {
    type Reply = Known<ProblemSet>;

    fn run(self, context: &Context) -> Self::Reply {
        ProblemSet::random(self.count, self.seed, &self.topic, context.budget)
    }
}
