//! How the whole class did on each problem. Nothing here holds a name.

use super::{Cell, Grade, Marks, Pupil};
use crate::{
    study::{Belief, ProblemSet},
    words::{Argument, Message, msg},
};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// In the order of [`Grade::ALL`].
    counts: [usize; Grade::ALL.len()],
    pub tried: usize,
    pub wrong_at_first: usize,
    pub used_hints: usize,
    /// Pupils had numbers of their own, so their answers are grouped by what they give away.
    pub is_personal: bool,
    /// First answers, the commonest first.
    pub answers: Vec<Common>,
}

/// A first answer, and how many gave it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Common {
    pub said: Message,
    pub is_right: Option<bool>,
    pub belief: Option<Belief>,
    pub count: usize,
}

impl Summary {
    pub fn count(&self, grade: Grade) -> usize {
        self.counts[grade as usize]
    }

    /// Those that can be told apart.
    pub fn wrong_answers(&self) -> impl Iterator<Item = &Common> {
        self.answers
            .iter()
            .filter(|common| common.is_right == Some(false) && (!self.is_personal || common.belief.is_some()))
    }
}

impl Marks {
    /// The problems that anyone got wrong at first, by their places, from the one that most did.
    pub fn hardest(&self) -> Vec<usize> {
        let mut numbers: Vec<usize> = (0..self.problems.len()).collect();
        numbers.retain(|&number| self.problems[number].wrong_at_first > 0);
        numbers.sort_by_key(|&number| {
            let summary = &self.problems[number];
            Reverse((summary.wrong_at_first, summary.count(Grade::Wrong), summary.used_hints))
        });
        numbers
    }
}

pub fn summaries(set: &ProblemSet, pupils: &[Pupil]) -> Vec<Summary> {
    let mut summaries = Vec::new();
    for (number, problem) in set.problems.iter().enumerate() {
        let cells: Vec<&Cell> = pupils.iter().map(|pupil| &pupil.cells[number]).collect();
        let tried: Vec<&Cell> = cells.iter().copied().filter(|cell| cell.grade != Grade::NotTried).collect();
        let model = problem.on_board().to_string();
        let is_personal = cells.iter().any(|cell| cell.position != model);
        summaries.push(Summary {
            counts: Grade::ALL.map(|grade| cells.iter().filter(|cell| cell.grade == grade).count()),
            tried: tried.len(),
            wrong_at_first: tried.iter().filter(|cell| cell.first_right == Some(false)).count(),
            used_hints: cells.iter().filter(|cell| cell.hints > 0).count(),
            is_personal,
            answers: grouped(&tried, is_personal),
        });
    }
    summaries
}

fn grouped(cells: &[&Cell], is_personal: bool) -> Vec<Common> {
    let mut counts: FxHashMap<_, usize> = FxHashMap::default();
    for cell in cells {
        let said = match (&cell.said, cell.first_right) {
            _ if cell.grade == Grade::Written => cell.tries[cell.tries.len() - 1].said.clone(),
            (Some(said), _) if !is_personal => said.clone(),
            (_, Some(true)) => msg!(said_right),
            (_, Some(false)) if cell.belief.is_some() => msg!(said_wrong),
            (_, Some(false)) => msg!(said_wrong_otherwise),
            (_, None) => Grade::Unknown.name().to_message(),
        };
        *counts.entry((said, cell.first_right, cell.belief)).or_default() += 1;
    }
    let common = |((said, is_right, belief), count)| Common { said, is_right, belief, count };
    let mut answers: Vec<Common> = counts.into_iter().map(common).collect();
    // Ties go by their words, since the order of the pupils would tell who gave which.
    answers.sort_by_cached_key(|common| {
        (Reverse(common.count), common.said.to_string(), common.belief.map(|belief| belief as u8))
    });
    answers
}
