//! A handout and its answer key.

mod column;
mod pages;
mod room;
mod rules;
mod task;
#[cfg(test)]
mod tests;

pub use crate::picture::sheet::Paper;
use crate::{
    files::{self, Contents, FileError},
    game::{Budget, Known, Position, Unknown},
    picture::{
        Scene,
        board::{Style, room_for_huge_piles},
    },
    solve::Solver,
    study::{
        Problem, ProblemSet,
        homework::{self, Ask},
    },
    words::{Argument, Message, msg, say, text},
};
use pages::Head;
use rules::Rules;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, path::Path};
use task::{MOST_TITLE, Task};

/// The work in one answer key, in positions at the solver's limits.
const MOST_EFFORT: f64 = 8.0;
/// The width of a marble's slot. A smaller one is used only if it saves a page.
const UNITS: [f32; 3] = [17.5, 15.0, 12.5];
/// Longer sheets are not laid out again to save a page.
const MOST_REFITTED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edition {
    Handout,
    Key,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Worksheet {
    pub set: ProblemSet,
    pub paper: Paper,
    pub edition: Edition,
    /// Whose sheet it is. They get their own numbers, if the set gives such. It may be blank.
    pub pupil: String,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum Unprintable {
    /// Holds how many problems were done.
    TooHard(usize),
    Stopped(#[from] Unknown),
}

impl Argument for Unprintable {
    fn to_message(&self) -> Message {
        match self {
            Self::TooHard(number) => msg!(worksheet_too_hard, number),
            Self::Stopped(why) => why.to_message(),
        }
    }
}

/// A question is about the board as pupils are handed it. A saved game with no question is printed from its start.
fn own_position(problem: &Problem) -> &Position {
    if problem.ask.is_some() { problem.on_board() } else { &problem.position }
}

impl Worksheet {
    pub fn new(set: ProblemSet, paper: Paper, edition: Edition) -> Self {
        Self { set, paper, edition, pupil: String::new() }
    }

    fn pupil(&self) -> Option<String> {
        let name = text::joined(self.pupil.split_whitespace(), " ");
        (!name.is_empty()).then(|| text::shortened(name, homework::LONGEST_NAME))
    }

    fn title(&self) -> String {
        match self.edition {
            _ if !self.set.title.trim().is_empty() => text::shortened(&self.set.title, MOST_TITLE),
            Edition::Key => say!(worksheet_key),
            Edition::Handout if self.set.problems.iter().all(|problem| problem.ask() == Ask::WhoWins) => {
                say!(worksheet_who_wins)
            }
            Edition::Handout => say!(worksheet_untitled),
        }
    }

    fn positions(&self, budget: &Budget) -> Known<Vec<Position>> {
        if self.pupil().is_some() && self.set.terms.seed.is_some() {
            return homework::positions_for(&self.set, &self.pupil, budget);
        }
        Ok(self.set.problems.iter().map(own_position).cloned().collect())
    }

    pub fn pages(&self, budget: &Budget) -> Result<Vec<Scene>, Unprintable> {
        let positions = self.positions(budget)?;
        let rules = Rules::of(&positions);
        let (mut solver, mut tasks, mut strip_kinds) = (Solver::new(budget), Vec::new(), BTreeSet::new());
        budget.expect(positions.len() as u64);
        for (index, own_rules) in rules.for_each.into_iter().enumerate() {
            if solver.effort().in_hardest_positions() > MOST_EFFORT {
                return Err(Unprintable::TooHard(index));
            }
            let (problem, position) = (&self.set.problems[index], &positions[index]);
            let mut task = Task::new(index + 1, problem, position, own_rules, self.edition, &mut solver);
            task.explains_strip = task.strip_kind().is_some_and(|kind| strip_kinds.insert(kind));
            tasks.push(task);
            budget.advance(1);
            budget.check()?;
        }

        let head = Head { title: self.title(), edition: self.edition, pupil: self.pupil(), rules: rules.for_all };
        let huge_pile = room_for_huge_piles(positions.iter().flat_map(|position| &position.piles));
        let fill = |unit| {
            let style = Style { unit: (unit, unit), huge_pile, ..Style::default() };
            pages::fill(&head, &tasks, self.paper, &style, budget)
        };
        let mut fewest = fill(UNITS[0])?;
        for &unit in &UNITS[1..] {
            if (2..=MOST_REFITTED).contains(&fewest.len()) {
                let tighter = fill(unit)?;
                if tighter.len() < fewest.len() {
                    fewest = tighter;
                }
            }
        }
        Ok(fewest)
    }

    pub fn contents(&self, path: &Path, budget: &Budget) -> Result<Contents, FileError> {
        files::check_ending(path, "pdf")?;
        let pages = self.pages(budget).map_err(|cause| FileError::new(path, None, msg!(export_stopped, cause)))?;
        let is_titled_key = self.edition == Edition::Key && !self.set.title.trim().is_empty();
        let title = if is_titled_key { say!(worksheet_key_title, title = self.title()) } else { self.title() };
        files::pdf_contents(path, &title, &pages, budget)
    }
}
