//! Reading and marking what a class has handed in.

use super::{Context, Work};
use crate::{
    files::{Found, find_answers},
    study::{
        ProblemSet,
        homework::marking::{Marks, Submission, mark},
    },
    words::Message,
};
use serde::{Deserialize, Serialize};

/// Holds text that was pasted.
#[derive(Serialize, Deserialize)]
pub struct FindAnswers(pub String);

impl Work for FindAnswers {
    type Reply = Vec<Found>;

    fn run(self, _: &Context) -> Self::Reply {
        find_answers(&self.0.replace("\r\n", "\n").replace('\r', "\n"))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct MarkClass {
    pub set: ProblemSet,
    pub submissions: Vec<Submission>,
}

impl Work for MarkClass {
    type Reply = Result<Marks, Message>;

    fn run(mut self, context: &Context) -> Self::Reply {
        // The class is marked again whenever more answers come in.
        for problem in &mut self.set.problems {
            problem.position = context.catalogue.position(&problem.position);
        }
        mark(&self.set, &self.submissions, context.budget)
    }
}
