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
    /// What words were written about, where pupils had numbers of their own.
    pub own_position: Option<String>,
    pub is_right: Option<bool>,
    pub belief: Option<Belief>,
    /// For an answer whose only fault is that it leaves winning moves out.
    pub shortfall: Option<Message>,
    pub count: usize,
}

impl Summary {
    pub fn count(&self, grade: Grade) -> usize {
        self.counts[grade as usize]
    }

    pub fn wrong_answers(&self) -> impl Iterator<Item = &Common> {
        self.answers.iter().filter(|common| common.is_right == Some(false))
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
    let mut groups: FxHashMap<_, Vec<&Cell>> = FxHashMap::default();
    for cell in cells {
        let is_written = cell.grade == Grade::Written;
        let said = match (&cell.said, cell.first_right) {
            _ if is_written => Some(cell.tries[cell.tries.len() - 1].said.clone()),
            (Some(said), _) if !is_personal => Some(said.clone()),
            (_, Some(true)) => Some(msg!(said_right)),
            // An example will speak for these.
            (_, Some(false)) => None,
            (_, None) => Some(Grade::Unknown.name().to_message()),
        };
        let own_position = (is_written && is_personal).then(|| cell.shown_position());
        groups.entry((said, own_position, cell.first_right, cell.belief)).or_default().push(cell);
    }
    let mut answers = Vec::new();
    for ((said, own_position, is_right, belief), group) in groups {
        let Some(example) = group.iter().min_by_key(|cell| (&cell.position, &cell.first_answer)) else { continue };
        let said = said.unwrap_or_else(|| by_example(example, group.len()));
        let has_no_slip = example.tries.iter().all(|marked| marked.is_right == Some(true));
        let shortfall = example.shortfall.clone().filter(|_| has_no_slip);
        answers.push(Common { said, own_position, is_right, belief, shortfall, count: group.len() });
    }
    // Ties go by their words, since the order of the pupils would tell who gave which.
    answers.sort_by_cached_key(|common| {
        (
            Reverse(common.count),
            common.said.to_string(),
            common.own_position.clone(),
            common.belief.map(|belief| belief as u8),
        )
    });
    answers
}

/// Words the wrong answers that `count` pupils gave, each at their own position.
fn by_example(example: &Cell, count: usize) -> Message {
    let said = example.said.clone().unwrap_or_else(|| Grade::Wrong.name().to_message());
    let position = example.shown_position();
    match (count, example.belief) {
        (1, _) => msg!(said_wrong_alone, position, said),
        (_, Some(_)) => msg!(said_wrong, position, said),
        (_, None) => msg!(said_wrong_otherwise, position, said),
    }
}
