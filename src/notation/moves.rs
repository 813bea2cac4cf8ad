//! A move in a pupil's saved work, which is written as the position that it leaves.

use super::parse_position_after;
use crate::game::{Move, Position};

pub fn write_move(from: &Position, played: Move) -> String {
    from.after(played).to_string()
}

pub fn read_move(text: &str, from: &Position) -> Option<Move> {
    from.move_to(&parse_position_after(text, from).ok()?)
}
