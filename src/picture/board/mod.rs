//! The board: which slot each marble lies in, where the slots go, and how it is all drawn.

mod arrangement;
mod bar;
mod chessboard;
mod draw;
mod idea;
mod layout;
mod packing;
#[cfg(test)]
mod tests;

pub use arrangement::{Arrangement, MOST_MARBLES};
pub use draw::Marks;
pub use layout::{Layout, Style, Target};
