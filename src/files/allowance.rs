//! A bound on the work of reading a set. Its length is none: `chomp(1000x9)` is a thousand rows.

use crate::{
    game::{Pile, Position},
    words::{Message, msg},
};

/// Counted in letters of printed notation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Allowance {
    Unlimited,
    Letters(usize),
    Spent,
}

impl Allowance {
    fn spend(&mut self, letters: impl FnOnce() -> usize) -> Result<(), Message> {
        if let Self::Letters(left) = *self {
            *self = left.checked_sub(letters()).map_or(Self::Spent, Self::Letters);
        }
        if *self == Self::Spent { Err(msg!(link_holds_too_much)) } else { Ok(()) }
    }

    pub fn spend_on_pile(&mut self, pile: &Pile) -> Result<(), Message> {
        self.spend(|| pile.to_string().len())
    }

    /// The move between two pictures is found by trying each piece that has gone.
    pub fn spend_on_move(&mut self, before: &Position, after: &Position) -> Result<(), Message> {
        for pile in &after.piles {
            self.spend_on_pile(pile)?;
        }
        let drawn = |position: &Position| {
            let pictures = position.piles.iter().filter(|pile| pile.game().number_form().is_none());
            usize::try_from(pictures.map(Pile::pieces).sum::<u128>()).unwrap_or(usize::MAX)
        };
        self.spend(|| drawn(before).saturating_mul(drawn(before).abs_diff(drawn(after))))
    }
}
