//! A whole position: piles of any games, under one convention.

use super::{Convention, Game, Move, Pile, PileMove, Side, words};
use crate::words::{Argument, Message};
use std::fmt;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub convention: Convention,
    pub piles: Vec<Pile>,
}

/// A refused move, with the reason in words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct IllegalMove(pub String);

impl Position {
    pub fn of(convention: Convention, pile: Pile) -> Self {
        Self { convention, piles: vec![pile] }
    }

    pub fn under(&self, convention: Convention) -> Self {
        Self { convention, piles: self.piles.clone() }
    }

    pub fn marbles(&self) -> u128 {
        self.piles.iter().map(Pile::marbles).sum()
    }

    pub fn is_over(&self) -> bool {
        !self.piles.iter().any(Pile::has_moves)
    }

    pub fn move_count(&self) -> u128 {
        self.piles.iter().map(Pile::move_count).sum()
    }

    /// Lazy, since there may be 10^18 of them.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.piles.iter().enumerate().flat_map(|(index, pile)| pile.moves().map(move |action| action.in_pile(index)))
    }

    pub fn nth_move(&self, mut index: u128) -> Option<Move> {
        for (at, pile) in self.piles.iter().enumerate() {
            for range in pile.move_ranges() {
                match index.checked_sub(range.count()) {
                    Some(later) => index = later,
                    None => return Some(range.nth(index).in_pile(at)),
                }
            }
        }
        None
    }

    /// The position after a move that is known to be legal.
    pub fn after(&self, played: Move) -> Self {
        let mut piles = self.piles.clone();
        piles.splice(played.pile..=played.pile, self.piles[played.pile].after(played.action));
        Self { convention: self.convention, piles }
    }

    pub fn check(&self, played: Move) -> Result<(), IllegalMove> {
        let Some(pile) = self.piles.get(played.pile) else {
            return Err(IllegalMove("There is no such pile.".into()));
        };
        if pile.allows(played.action) {
            return Ok(());
        }
        let PileMove { take, split, .. } = played.action;
        let problem = if !pile.has_moves() {
            format!("This {} has no moves left.", pile.shape().noun())
        } else if take == 0 && split == 0 {
            "You can't pass.".into()
        } else if u128::from(played.action.marbles()) > pile.marbles() {
            format!("This {} has only {}.", pile.shape().noun(), words::count(pile.marbles(), "marble"))
        } else if pile.shape().has_runs() {
            "That marble is out of reach.".into()
        } else if split > 0
            || pile.move_ranges().iter().any(|range| range.take.contains(&take) && range.side == played.action.side)
        {
            "You can't leave that.".into()
        } else {
            format!("You can't take {take}.")
        };
        Err(IllegalMove(format!("{problem} {}", pile.game().describe())))
    }

    /// The legal move that turns this position into `next`, if there is one.
    pub fn move_to(&self, next: &Self) -> Option<Move> {
        let pile = self.piles.iter().zip(&next.piles).position(|(before, after)| before != after)?;
        let gone = u64::try_from(self.marbles().checked_sub(next.marbles())?).ok()?;
        let split = next.piles[pile].sizes().first().copied().unwrap_or(0);
        [
            PileMove::take(gone),
            PileMove::at(Side::Last, gone),
            PileMove::at(Side::Both, gone / 2),
            PileMove::splitting(gone, split),
        ]
        .into_iter()
        .map(|action| action.in_pile(pile))
        .find(|&played| self.piles[pile].allows(played.action) && self.after(played) == *next)
    }

    /// One spelling for all the positions that differ only by order, mirroring or empty piles.
    pub fn canonical(&self) -> Self {
        let mut piles: Vec<Pile> = self.piles.iter().filter(|pile| pile.marbles() > 0).map(Pile::canonical).collect();
        piles.sort_by(|a, b| (a.game().name(), a.sizes()).cmp(&(b.game().name(), b.sizes())));
        Self { convention: self.convention, piles }
    }

    /// The games in play, each once.
    pub fn games(&self) -> Vec<Game> {
        let mut games: Vec<Game> = Vec::new();
        for pile in &self.piles {
            if !games.contains(pile.game()) {
                games.push(pile.game().clone());
            }
        }
        games
    }

    /// The piles that can still be played, with their places.
    pub fn live_piles(&self) -> impl Iterator<Item = (usize, &Pile)> {
        self.piles.iter().enumerate().filter(|(_, pile)| pile.has_moves())
    }
}

/// The canonical notation.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.convention == Convention::Misere {
            f.write_str("misere ")?;
        }
        let groups = self.piles.chunk_by(|a, b| a.shape().is_heap() && a.game() == b.game());
        let terms = groups.map(|piles| {
            format!("{}({})", piles[0].game().name(), words::joined(piles.iter().map(Pile::sizes_text), ","))
        });
        f.write_str(&words::joined(terms, " + "))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Argument for Position {
    fn to_message(&self) -> Message {
        Message::verbatim(self)
    }
}
