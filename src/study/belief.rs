//! The mistaken beliefs that the tutor can tell from a wrong answer.

use crate::words::{Phrase, phrase};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Belief {
    OtherConvention,
    MisereEndGame,
    SizeIsValue,
    OrdinarySum,
    Parity,
    UnequalPilesCancel,
    TwoWinsMakeAWin,
    MexOfPiles,
    MexIsLargest,
    MexIsSmallest,
    MexIsNext,
    NimSumOfOptions,
}

impl Belief {
    /// As a pupil who holds it would put it, whatever the numbers.
    pub fn statement(self) -> Phrase {
        match self {
            Self::OtherConvention => phrase!(held_other_convention),
            Self::MisereEndGame => phrase!(held_misere_end_game),
            Self::SizeIsValue => phrase!(held_size_is_value),
            Self::OrdinarySum => phrase!(held_ordinary_sum),
            Self::Parity => phrase!(held_parity),
            Self::UnequalPilesCancel => phrase!(held_unequal_piles_cancel),
            Self::TwoWinsMakeAWin => phrase!(held_two_wins),
            Self::MexOfPiles => phrase!(held_mex_of_piles),
            Self::MexIsLargest => phrase!(held_mex_is_largest),
            Self::MexIsSmallest => phrase!(held_mex_is_smallest),
            Self::MexIsNext => phrase!(held_mex_is_next),
            Self::NimSumOfOptions => phrase!(held_nim_sum_of_options),
        }
    }
}
