//! What a game is: piles, positions, moves, and the [`Rules`] interface that every game implements.

pub mod bits;
mod budget;
mod moves;
mod pile;
mod position;
mod reason;
mod rules;
mod shape;
mod value;
pub mod words;

pub use budget::{Budget, Known, Unknown};
pub use moves::{Move, MoveRange, PileMove, Remains, Side};
pub use pile::{Pile, Sizes};
pub use position::{IllegalMove, Position};
pub use reason::{EndCount, Period, PileReason};
pub use rules::{EndsTable, Game, Rules};
pub use shape::{Grip, Shape};
pub use value::{Convention, Nimber, Outcome};

/// The largest heap or run.
pub const MAX_SIZE: u64 = 1_000_000_000_000_000_000;
/// The most piles in a position that is read from text or a file.
pub const MAX_PILES: usize = 1_000;
/// The most runs in one stack or row.
pub const MAX_RUNS: usize = 100_000;
