//! One folder for each screen.

pub mod explore;
pub mod induction;
pub mod learn;
pub mod play;
pub mod sets;
