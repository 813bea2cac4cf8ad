//! A small stack that stands upright, as it does on the board, for pictures that set stacks beside their values.

use super::Scene;
use crate::game::{
    Position,
    board::{
        Figure,
        marbles::{Marbles, Shape},
    },
};
use emath::{Pos2, Rect, pos2, vec2};

/// A taller stack would be a line of specks.
pub const MOST_MARBLES: u128 = 20;

/// The position's marbles, if it is one stack that is short enough to draw.
pub fn lone_stack(position: &Position) -> Option<Marbles> {
    let [pile] = position.piles.as_slice() else { return None };
    let Figure::Marbles(marbles) = pile.figure() else { return None };
    (marbles.shape() == Shape::Stack && marbles.count() <= MOST_MARBLES).then(|| marbles.into_owned())
}

/// The space that `count` marbles fill, each `unit` across, when the lowest rests on `foot`.
pub fn column(foot: Pos2, count: u128, unit: f32) -> Rect {
    Rect::from_min_max(pos2(foot.x - 0.5 * unit, foot.y - count as f32 * unit), pos2(foot.x + 0.5 * unit, foot.y))
}

pub fn draw_stack(scene: &mut Scene, stack: &Marbles, foot: Pos2, unit: f32) {
    let mut centre = foot - vec2(0.0, 0.5 * unit);
    for (run, &length) in stack.iter().enumerate().rev() {
        for _ in 0..length {
            scene.marble(centre, 0.44 * unit, stack.is_striped(run), 1.0);
            centre.y -= unit;
        }
    }
}
