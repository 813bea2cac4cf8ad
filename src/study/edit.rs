//! Changes that the position editor can make. Each keeps the position valid.

use crate::game::{Game, MAX_PILES, Position, board::Change};

#[derive(Clone, Debug)]
pub enum Edit {
    Add(Game),
    Remove(usize),
    /// Gives a pile to another game, keeping its numbers where they fit.
    ChangeGame(usize, Game),
    Change(usize, Change),
}

impl Edit {
    /// An edit that would pass a limit, or leave no pile, changes nothing.
    pub fn apply(&self, position: &Position) -> Position {
        let mut piles = position.piles.clone();
        match *self {
            Self::Add(ref game) if piles.len() < MAX_PILES => piles.push(game.starter()),
            Self::Remove(pile) if piles.len() > 1 => {
                piles.remove(pile);
            }
            Self::ChangeGame(pile, ref game) if piles[pile].game() != game => {
                // Numbers mean something else on another kind of board.
                let starter = game.starter();
                let is_alike =
                    std::mem::discriminant(&starter.figure()) == std::mem::discriminant(&piles[pile].figure());
                piles[pile] = match game.pile(piles[pile].numbers()) {
                    Ok(kept) if is_alike => kept,
                    _ => starter,
                };
            }
            Self::Change(pile, change) => {
                if let Some(changed) = piles[pile].with(change) {
                    piles[pile] = changed;
                }
            }
            _ => {}
        }
        Position { convention: position.convention, piles }
    }
}
