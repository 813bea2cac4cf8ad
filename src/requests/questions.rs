//! Making questions, and marking their answers.

use super::{Context, Work};
use crate::{
    game::Known,
    lesson::Activity,
    study::{
        ProblemSet, dice,
        practice::{self, Skill, Topic},
        question::{Answer, Briefing, Mark, Question},
    },
    words::Message,
};
use serde::{Deserialize, Serialize};

/// A small topic may hold only one puzzle, so the search for a different one must end.
const MOST_REDEALS: usize = 12;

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

/// One puzzle, on a board that has not just been met if it can be.
#[derive(Clone, Serialize, Deserialize)]
pub struct DealPuzzle {
    pub skill: Skill,
    pub level: u8,
    pub topic: Topic,
    pub seed: u64,
    /// Tells apart the puzzles that share a seed.
    pub number: u64,
    pub met: Vec<Question>,
}

impl Work for DealPuzzle {
    type Reply = Known<Question>;

    fn run(self, context: &Context) -> Self::Reply {
        let mut dice = dice(self.seed, self.number);
        let mut deal = || practice::puzzle(self.skill, self.level, &self.topic, &mut dice, context.budget);
        for _ in 0..MOST_REDEALS {
            let puzzle = deal();
            let is_met = |new: &Question| {
                self.met.iter().any(|met| met == new || met.position().is_some() && met.position() == new.position())
            };
            if !puzzle.as_ref().is_ok_and(is_met) {
                return puzzle;
            }
        }
        deal()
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
