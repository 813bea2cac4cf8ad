//! Marbles in a small space: a line for each pile.

use crate::{
    game::board::marbles::{Marbles, Shape},
    picture::{Pen, Scene, Type},
};
use emath::{Rect, vec2};

const MOST_MARBLES: u128 = 80;
const MOST_RUNS: usize = 24;

/// The colour of each marble, a line at a time. A stack lies on its side, top to the left.
fn lines(pile: &Marbles) -> Vec<Vec<bool>> {
    let runs = pile.iter().enumerate().map(|(run, &length)| vec![pile.is_striped(run); length as usize]);
    if pile.shape() == Shape::Pair { runs.collect() } else { vec![runs.flatten().collect()] }
}

/// Says whether they could be drawn larger than specks.
pub fn draw_miniature(scene: &mut Scene, piles: &[&Marbles], rect: Rect, largest_marble: f32) -> bool {
    if piles.iter().map(|pile| pile.count()).sum::<u128>() <= MOST_MARBLES {
        let lines: Vec<Vec<bool>> = piles.iter().flat_map(|pile| lines(pile)).filter(|line| !line.is_empty()).collect();
        let longest = lines.iter().map(Vec::len).max().unwrap_or(0) as f32;
        let unit = (rect.width() / longest).min(rect.height() / lines.len() as f32).min(largest_marble);
        if unit >= if rect.width() > 200.0 { 8.0 } else { 3.5 } {
            let corner = rect.center() - vec2(longest - 1.0, lines.len() as f32 - 1.0) * unit / 2.0;
            for (row, line) in lines.iter().enumerate() {
                for (column, &striped) in line.iter().enumerate() {
                    scene.marble(corner + vec2(column as f32, row as f32) * unit, unit * 0.46, striped, 1.0);
                }
            }
            return true;
        }
    }
    match piles {
        [pile] if pile.shape().has_runs() && pile.len() <= MOST_RUNS => {
            draw_runs(scene, pile, rect.shrink2(vec2(0.0, (rect.height() - largest_marble).max(0.0) / 2.0)));
            true
        }
        _ => false,
    }
}

/// Each run as a bar in proportion to its length, with a marble of its colour and its number where they fit.
fn draw_runs(scene: &mut Scene, pile: &Marbles, rect: Rect) {
    let weight = |length: u64| length as f32 / pile.count() as f32 + 0.5 / pile.len() as f32;
    let mut left = rect.left();
    for (run, &length) in pile.iter().enumerate() {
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
