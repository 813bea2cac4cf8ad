//! A game in progress, the computer that plays in it, and what the tutor says about it.

mod analysis;
mod belief;
mod hint;
mod opponent;
mod record;
#[cfg(test)]
mod tests;
mod turn;

pub use analysis::Analysis;
pub use belief::{belief_in_move, belief_in_outcome, mistaken_belief};
pub use hint::{Hint, Pointer, hints};
pub use opponent::Level;
pub use record::{Match, Player, Verdict};
pub use turn::Turn;
