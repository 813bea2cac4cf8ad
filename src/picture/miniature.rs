//! A position in a small space: a line of marbles for each pile, or its sizes where those would be specks.

use super::{Pen, Scene, Type};
use crate::game::{Pile, Position, Shape, words};
use emath::{Rect, vec2};

const SMALLEST_TYPE: f32 = 9.0;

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
    let is_legible = !lines.is_empty() && unit >= if rect.width() > 200.0 { 8.0 } else { 3.5 };
    if let ([pile], false) = (position.piles.as_slice(), is_legible)
        && pile.shape().has_runs()
        && (1..=24).contains(&pile.sizes().len())
    {
        return draw_runs(scene, pile, rect.shrink2(vec2(0.0, (rect.height() - largest_marble).max(0.0) / 2.0)));
    }
    if !is_legible {
        let text = if position.marbles() == 0 { "end".into() } else { words::shortened(words::brief(position), 18) };
        let fitted = |text: &str, size: f32| Type::plain(size, scene.palette.soft_ink).fitting(text, rect.width());
        let is_too_long = fitted(&text, SMALLEST_TYPE).size < SMALLEST_TYPE && position.piles.len() > 1;
        let text = if is_too_long { words::count(position.piles.len(), "pile") } else { text };
        let style = fitted(&text, (rect.height() * 0.5).min(15.0));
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

/// Each run as a bar in proportion to its length, with a marble of its colour and its number where they fit.
fn draw_runs(scene: &mut Scene, pile: &Pile, rect: Rect) {
    let weight = |length: u64| length as f32 / pile.marbles() as f32 + 0.5 / pile.sizes().len() as f32;
    let mut left = rect.left();
    for (run, &length) in pile.sizes().iter().enumerate() {
        let bar = Rect::from_x_y_ranges(left..=left + rect.width() * weight(length) / 1.5 - 1.0, rect.y_range());
        let (striped, height, text) = (pile.is_striped(run), rect.height(), length.to_string());
        left = bar.right() + 1.0;
        scene.boxed(bar, height / 2.0, scene.palette.surface, Pen(1.5, scene.palette.marbles[usize::from(striped)]));
        scene.marble(
            bar.left_center() + vec2(height.min(bar.width()) / 2.0, 0.0),
            0.4 * height.min(bar.width()),
            striped,
            1.0,
        );
        if height >= 18.0 && bar.width() > height + 8.5 * text.len() as f32 {
            scene.centred(bar.center() + vec2(0.4 * height, 0.0), text, Type::bold(13.0, scene.palette.ink));
        }
    }
}
