//! The games in recent use, kept so that their tables are not worked out again.

use crate::game::{Game, Position};
use std::sync::{Mutex, PoisonError};

/// Whoever asks many questions keeps one. It only saves time: no answer depends on it.
#[derive(Debug, Default)]
pub struct Catalogue {
    /// The most recently used first.
    recent: Mutex<Vec<Game>>,
}

/// Bounds the memory that idle tables hold.
const MOST_KEPT: usize = 16;

impl Catalogue {
    /// The copy of this game that has been used before, if there is one.
    pub fn game(&self, game: &Game) -> Game {
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = match recent.iter().position(|other| other == game) {
            Some(at) => recent.remove(at),
            None => game.clone(),
        };
        recent.insert(0, kept.clone());
        recent.truncate(MOST_KEPT);
        kept
    }

    pub fn position(&self, position: &Position) -> Position {
        Position {
            convention: position.convention,
            piles: position.piles.iter().map(|pile| pile.sharing(&self.game(pile.game()))).collect(),
        }
    }
}
