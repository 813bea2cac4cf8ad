//! Homework: what a set asks of pupils, and what they hand in.

mod feedback;
pub mod marking;
mod personal;
#[cfg(test)]
mod personal_tests;
mod tries;

pub use feedback::{Feedback, Nudges, said};
pub use personal::{positions_for, pupil_key};
pub use tries::Try;

use crate::words::{Phrase, phrase};
use serde::{Deserialize, Serialize};

/// A pupil's whole work must fit in their progress, and in a message.
pub const MOST_PROBLEMS: usize = 200;
const MOST_TRIES: usize = 60;
const MOST_GAMES: usize = 10;
/// In characters.
pub const LONGEST_NAME: usize = 60;
pub const LONGEST_EXPLANATION: usize = 2000;

/// A problem's kind of question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ask {
    #[default]
    WhoWins,
    Move,
    AllMoves,
    Value,
    Play,
    Explain,
}

impl Ask {
    pub const ALL: [Self; 6] = [Self::WhoWins, Self::Move, Self::AllMoves, Self::Value, Self::Play, Self::Explain];

    pub fn name(self) -> Phrase {
        match self {
            Self::WhoWins => phrase!(ask_who_wins),
            Self::Move => phrase!(ask_move),
            Self::AllMoves => phrase!(ask_all_moves),
            Self::Value => phrase!(ask_value),
            Self::Play => phrase!(ask_play),
            Self::Explain => phrase!(ask_explain),
        }
    }

    /// The question as a pupil reads it. It does not tell whether the position is winning.
    pub fn question(self) -> Phrase {
        match self {
            Self::WhoWins => phrase!(asked_who_wins),
            Self::Move => phrase!(asked_move),
            Self::AllMoves => phrase!(asked_all_moves),
            Self::Value => phrase!(asked_value),
            Self::Play => phrase!(asked_play),
            Self::Explain => phrase!(asked_explain),
        }
    }
}

/// How a set is to be done by pupils.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub gives_hints: bool,
    /// Whether pupils are told at once if an answer is right.
    pub gives_feedback: bool,
    /// With one, each pupil gets numbers of their own.
    pub seed: Option<u64>,
    /// This copy has been handed out, so it opens as homework and not for editing.
    pub is_for_pupils: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self { gives_hints: true, gives_feedback: true, seed: None, is_for_pupils: false }
    }
}

/// What a pupil hands in. It holds no marks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answers {
    /// The set's title.
    pub set: String,
    pub pupil: String,
    /// One for each problem, in order, tried or not.
    pub answers: Vec<Attempt>,
}

/// A pupil's work on one problem, as text, so that a try that makes no sense spoils nothing else.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub position: String,
    /// Oldest first, each as a [`Try`] is written.
    pub tries: Vec<String>,
    pub hints: u32,
}

impl Attempt {
    /// Where there are too many, the earliest but the first give way.
    pub fn add_try(&mut self, text: String, ask: Ask) {
        self.tries.push(text);
        let most = if ask == Ask::Play { MOST_GAMES } else { MOST_TRIES };
        if self.tries.len() > most {
            self.tries.remove(1);
        }
    }
}
