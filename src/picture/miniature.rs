//! A position in a small space: a line of marbles for each pile, or its sizes where those would be specks.

use super::{Scene, Type};
use crate::game::{Pile, Position, Shape, words};
use emath::{Rect, vec2};

/// The colour of each marble, a line at a time. A stack lies on its side, top to the left.
fn lines(pile: &Pile) -> Vec<Vec<bool>> {
    let runs = pile.sizes().iter().enumerate().map(|(run, &length)| vec![pile.is_striped(run); length as usize]);
    if pile.shape() == Shape::Pair { runs.collect() } else { vec![runs.flatten().collect()] }
}

pub fn draw_miniature(scene: &mut Scene, position: &Position, rect: Rect, largest_marble: f32) {
    let mut lines: Vec<Vec<bool>> =
        if position.marbles() <= 80 { position.piles.iter().flat_map(lines).collect() } else { Vec::new() };
    lines.retain(|line| !line.is_empty());
    let longest = lines.iter().map(Vec::len).max().unwrap_or(0) as f32;
    let unit = (rect.width() / longest).min(rect.height() / lines.len() as f32).min(largest_marble);
    if lines.is_empty() || unit < 3.5 {
        let text = if position.marbles() == 0 { "end".into() } else { words::shortened(words::brief(position), 18) };
        let style = Type::plain((rect.height() * 0.5).min(18.0), scene.palette.soft_ink).fitting(&text, rect.width());
        scene.centred(rect.center(), text, style);
        return;
    }
    let corner = rect.center() - vec2(longest - 1.0, lines.len() as f32 - 1.0) * unit / 2.0;
    for (row, line) in lines.iter().enumerate() {
        for (column, &striped) in line.iter().enumerate() {
            scene.marble(corner + vec2(column as f32, row as f32) * unit, unit * 0.46, striped, 1.0);
        }
    }
}
