//! Answers about whole positions, and the general methods that games build their theory on.

mod ends_grid;
#[cfg(test)]
pub mod oracle;
mod reason;
mod search;
mod sequence;
mod solver;
mod splitting;
#[cfg(test)]
mod tests;

pub use ends_grid::fill_ends_grid;
pub use reason::{Combination, PileWorking, Reason};
pub use sequence::{MAX_PERIOD_SEARCH, Recurrence, Sequence, matches_at_end};
pub use solver::{Solver, WinningMoves, needs_search, tame_misere_value};
pub use splitting::{SplitRule, SplittingGame};
