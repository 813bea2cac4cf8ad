//! The games, one file or folder each, and the registry that names them.

mod grundy;
mod nim;
mod octal;
mod row;
mod stack;
mod take;
#[cfg(test)]
mod tests;
mod wythoff;

pub use octal::game as octal_game;
pub use take::game as take_away;

use crate::game::{Convention, Game, Pile, Position};
use std::{
    ops::RangeInclusive,
    sync::{Mutex, PoisonError},
};

/// Adding a game takes one file and one line here.
pub const REGISTRY: &[Family] =
    &[take::FAMILY, nim::FAMILY, stack::FAMILY, row::FAMILY, octal::FAMILY, grundy::FAMILY, wythoff::FAMILY];

/// A game, or a set of games told apart by what stands in braces.
pub struct Family {
    pub name: &'static str,
    pub maker: Maker,
    /// Other names of one or two words, each with the game that it stands for. Messages list each game's first.
    pub aliases: &'static [(&'static str, &'static str)],
    /// The members that menus offer and the generic tests cover.
    pub members: fn() -> Vec<Game>,
    /// Starting positions for Play: a title and notation.
    pub presets: &'static [(&'static str, &'static str)],
}

/// What a family reads from its braces, and how that makes a game.
pub enum Maker {
    Plain(fn() -> Game),
    Amounts(fn(&[RangeInclusive<u64>]) -> Result<Game, String>),
    Code(CodeMaker),
}

/// A failure holds the place of the wrong character.
pub type CodeMaker = fn(&str) -> Result<Game, (usize, String)>;

pub fn nim() -> Game {
    nim::game()
}

/// The game that the course opens with: ten marbles, take 1 to 3, and the last marble loses.
pub fn opening() -> Position {
    Position::of(Convention::Misere, Pile::starter(&samples()[0]).resized([10].as_slice().into()))
}

/// Members of every family.
pub fn samples() -> Vec<Game> {
    REGISTRY.iter().flat_map(|family| (family.members)()).collect()
}

/// Hands back a recently used copy of the game, so that its tables are not worked out again.
fn shared(game: Game) -> Game {
    static RECENT: Mutex<Vec<Game>> = Mutex::new(Vec::new());
    let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    let game = recent.iter().position(|other| *other == game).map_or(game, |at| recent.remove(at));
    recent.insert(0, game.clone());
    recent.truncate(16);
    game
}
