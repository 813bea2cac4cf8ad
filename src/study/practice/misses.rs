//! Puzzles that were missed, and the days on which they come back.

use super::Skill;
use crate::{game::Value, notation, rulesets, study::question::Question, words::text};
use serde::{Deserialize, Serialize};

/// The days that a puzzle waits: after a miss, and then after each right answer. One more right answer clears it.
const WAITS: [u32; 3] = [1, 3, 7];
const MOST_MISSES: usize = 60;
const LONGEST_TEXT: usize = 200;

/// A day of the learner's own calendar, counted from the start of 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub u32);

impl Day {
    /// From the seconds since the start of 1970, as a clock on the wall would count them.
    pub fn at(local_seconds: i64) -> Self {
        Self((local_seconds / 86_400).clamp(0, u32::MAX.into()) as u32)
    }
}

/// A puzzle as progress keeps it: a position's notation, or the numbers whose mex is asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Written(Skill, String);

impl Written {
    pub fn of(question: &Question) -> Option<Self> {
        let text = match question {
            Question::FindMex(values) => text::joined(values, ","),
            _ => question.position()?.to_string(),
        };
        Some(Self(Skill::of(question)?, text))
    }

    /// `None` for what this release can't read, such as a later one's game.
    fn question(&self) -> Option<Question> {
        let Self(skill, text) = self;
        let ask = match skill {
            Skill::WhoWins => Question::WhoWins,
            Skill::FindMove => Question::FindMove,
            Skill::FindValue => Question::FindValue,
            Skill::FindMex => {
                let values = text.split(',').map(|number| number.parse().ok().map(Value));
                return values.collect::<Option<_>>().map(Question::FindMex);
            }
        };
        notation::parse_position(text, &rulesets::nim()).ok().filter(|position| !position.is_over()).map(ask)
    }

    fn is_short(&self) -> bool {
        self.1.len() <= LONGEST_TEXT
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Miss {
    puzzle: Written,
    /// When it was last answered.
    day: Day,
    /// The days on which it has been got right since it was last missed.
    right: u8,
}

impl Miss {
    /// A day in the future means that the clock has been set back, and is not waited for.
    fn is_due(&self, today: Day) -> bool {
        let wait = WAITS[usize::from(self.right).min(WAITS.len() - 1)];
        today.0.checked_sub(self.day.0).is_none_or(|waited| waited >= wait)
    }
}

/// In the order in which they were last answered.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Misses(Vec<Miss>);

impl Misses {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Those that have waited longest come first.
    pub fn due(&self, today: Day) -> Vec<Question> {
        let due = self.0.iter().filter(|miss| miss.is_due(today) && miss.puzzle.is_short());
        due.take(MOST_MISSES).filter_map(|miss| miss.puzzle.question()).collect()
    }

    /// Takes the first answer to any puzzle. A right one counts only once the puzzle is due.
    pub fn record(&mut self, puzzle: Written, is_right: bool, today: Day) {
        let place = self.0.iter().position(|miss| miss.puzzle == puzzle);
        let right = match place {
            _ if !is_right => 0,
            Some(place) if self.0[place].is_due(today) => self.0[place].right.saturating_add(1),
            _ => return,
        };
        self.0.retain(|miss| miss.puzzle != puzzle);
        if usize::from(right) < WAITS.len() && puzzle.is_short() {
            self.0.push(Miss { puzzle, day: today, right });
        }
        self.0.drain(..self.0.len().saturating_sub(MOST_MISSES));
    }

    /// Adds those that are not here already, while there is room.
    pub fn merge(&mut self, other: &Self) {
        for miss in &other.0 {
            let is_new = self.0.iter().all(|own| own.puzzle != miss.puzzle);
            if is_new && miss.puzzle.is_short() && self.0.len() < MOST_MISSES {
                self.0.push(miss.clone());
            }
        }
    }
}
