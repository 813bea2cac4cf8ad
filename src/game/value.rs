//! Conventions, outcomes and Grundy values.

use crate::words::{Argument, Message, Phrase, phrase, text};
use serde::{Deserialize, Serialize};
use std::{fmt, iter::Sum, ops::BitXor};

/// What happens to the player who has no move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Convention {
    /// They lose.
    #[default]
    Normal,
    /// They win.
    Misere,
}

impl Convention {
    pub const BOTH: [Self; 2] = [Self::Normal, Self::Misere];

    pub fn other(self) -> Self {
        match self {
            Self::Normal => Self::Misere,
            Self::Misere => Self::Normal,
        }
    }

    /// The value of a position with no moves.
    pub fn end_value(self) -> Value {
        Value(u64::from(self == Self::Misere))
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Normal => phrase!(game_normal_play),
            Self::Misere => phrase!(game_misere_play),
        }
    }
}

/// How a position ends, with best play, for the player about to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Win,
    Loss,
}

impl Outcome {
    pub fn losing_if(losing: bool) -> Self {
        if losing { Self::Loss } else { Self::Win }
    }

    pub fn other(self) -> Self {
        Self::losing_if(self == Self::Win)
    }

    pub fn adjective(self) -> Phrase {
        match self {
            Self::Win => phrase!(game_winning),
            Self::Loss => phrase!(game_losing),
        }
    }

    pub fn letter(self) -> Phrase {
        match self {
            Self::Win => phrase!(game_winning_letter),
            Self::Loss => phrase!(game_losing_letter),
        }
    }
}

/// A position's Grundy value under its own convention. Under misère play these do not add, so they have no XOR.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Value(pub u64);

impl Value {
    pub const ZERO: Self = Self(0);

    pub fn outcome(self) -> Outcome {
        Outcome::losing_if(self == Self::ZERO)
    }

    /// The least whole number that is not among `values`.
    pub fn mex<T: Copy + Into<Self>>(values: &[T]) -> Self {
        let mut seen = vec![false; values.len()];
        for &value in values {
            let Self(value) = value.into();
            if value < seen.len() as u64 {
                seen[value as usize] = true;
            }
        }
        Self(seen.iter().take_while(|&&seen| seen).count() as u64)
    }

    /// The same value as one that adds, which it does under normal play alone.
    pub fn to_nimber(self, convention: Convention) -> Option<Nimber> {
        (convention == Convention::Normal).then_some(Nimber(self.0))
    }
}

impl From<Nimber> for Value {
    fn from(Nimber(value): Nimber) -> Self {
        Self(value)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Argument for Value {
    fn to_message(&self) -> Message {
        self.0.to_message()
    }
}

/// A pile's Grundy value under normal play. Nimbers add by XOR, which is also what [`Sum`] does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Nimber(pub u64);

impl Nimber {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);

    pub fn outcome(self) -> Outcome {
        Outcome::losing_if(self == Self::ZERO)
    }

    /// Their nim-sum, written out: "3 ⊕ 4 ⊕ 5 = 2".
    pub fn working(values: &[Self]) -> String {
        let sum: Self = values.iter().copied().sum();
        match values.len() {
            0..=1 => sum.to_string(),
            2..=10 => format!("{} = {sum}", text::joined(values, " ⊕ ")),
            _ => format!("{} ⊕ … = {sum}", text::joined(&values[..8], " ⊕ ")),
        }
    }

    pub fn mex(values: &[Self]) -> Self {
        Self(Value::mex(values).0)
    }
}

impl BitXor for Nimber {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sum for Nimber {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::ZERO, BitXor::bitxor)
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Argument for Nimber {
    fn to_message(&self) -> Message {
        self.0.to_message()
    }
}

/// Chooses between the variants `[normal]` and `[misere]`.
impl Argument for Convention {
    fn to_message(&self) -> Message {
        Message::verbatim(if *self == Self::Misere { "misere" } else { "normal" })
    }
}

/// Chooses between the variants `[win]` and `[loss]`.
impl Argument for Outcome {
    fn to_message(&self) -> Message {
        Message::verbatim(if *self == Self::Win { "win" } else { "loss" })
    }
}
