//! Ways to set out the piles of a sum. Every one keeps them in reading order.

use emath::{Vec2, vec2};

const BETWEEN: Vec2 = vec2(0.6, 0.3);
/// With more piles than this, equal columns are tidier than a close fit.
const MOST_FITTED: usize = 6;

/// A pile with its labels.
#[derive(Clone, Copy)]
pub struct Block {
    pub size: Vec2,
    /// Stacks stand side by side; anything else is clearest on a line of its own.
    pub stands: bool,
}

#[derive(Clone, Copy)]
pub enum Packing {
    /// Lying piles go under each other, and standing ones beside.
    Natural,
    /// Downwards, in columns no taller than this.
    Columns(f32),
    /// Across, in lines no wider than this.
    Lines(f32),
}

impl Packing {
    /// The packings worth trying in a space that is `widest` across, each with how easy it is to read.
    pub fn choices(blocks: &[Block], widest: f32) -> Vec<(Self, f32)> {
        let mut choices = vec![(Self::Natural, 1.0)];
        if blocks.len() > 1 {
            let is_mixed = blocks.iter().any(|block| block.stands) && blocks.iter().any(|block| !block.stands);
            let merit = if is_mixed { 0.92 } else { 0.72 };
            choices.extend((0..12).map(|step| (Self::Lines(widest / 1.2_f32.powi(step)), merit)));
            if is_mixed && blocks.len() <= MOST_FITTED {
                let tallest = blocks.iter().map(|block| block.size.y).fold(0.0, f32::max);
                choices.extend([1.0, 1.2, 1.5, 2.0, 2.5, 3.0].map(|times| (Self::Columns(times * tallest), 0.88)));
            }
        }
        choices
    }

    /// Each block's corner, and the size of the whole.
    pub fn pack(self, blocks: &[Block]) -> (Vec<Vec2>, Vec2) {
        match self {
            Self::Natural => in_columns(&blocks.chunk_by(|a, b| !a.stands && !b.stands).collect::<Vec<_>>()),
            Self::Columns(height) => in_columns(&filling(blocks, height, |block| block.size.y + BETWEEN.y, BETWEEN.y)),
            Self::Lines(width) => {
                let widest = blocks.iter().map(|block| block.size.x).fold(0.0, f32::max);
                let pitch = |block: &Block| BETWEEN.x + if blocks.len() > MOST_FITTED { widest } else { block.size.x };
                in_lines(&filling(blocks, width, pitch, BETWEEN.x), pitch, blocks.len() <= MOST_FITTED)
            }
        }
    }
}

/// Whether some lying block has the next one lying to its right.
pub fn lie_abreast(blocks: &[Block], corners: &[Vec2]) -> bool {
    let mut neighbours = blocks.windows(2).zip(corners.windows(2));
    neighbours.any(|(pair, at)| !pair[0].stands && !pair[1].stands && at[1].x >= at[0].x + pair[0].size.x)
}

/// Cuts `blocks` into groups that each fit `room`. A block's `pitch` includes the `gap` after it.
fn filling(mut blocks: &[Block], room: f32, pitch: impl Fn(&Block) -> f32, gap: f32) -> Vec<&[Block]> {
    let mut groups = Vec::new();
    while !blocks.is_empty() {
        let mut used = 0.0;
        let fitting = blocks.iter().take_while(|block| {
            used += pitch(block);
            used <= room + gap + 0.01
        });
        let group;
        (group, blocks) = blocks.split_at(fitting.count().max(1));
        groups.push(group);
    }
    groups
}

fn in_columns(columns: &[&[Block]]) -> (Vec<Vec2>, Vec2) {
    let height_of = |column: &[Block]| column.iter().map(|block| block.size.y + BETWEEN.y).sum::<f32>() - BETWEEN.y;
    let height = columns.iter().map(|column| height_of(column)).fold(0.0, f32::max);
    let (mut corners, mut left) = (Vec::new(), 0.0);
    for column in columns {
        let width = column.iter().map(|block| block.size.x).fold(0.0, f32::max);
        let is_on_the_floor = matches!(column, [only] if only.stands);
        let mut top = (height - height_of(column)) * if is_on_the_floor { 1.0 } else { 0.5 };
        for block in *column {
            corners.push(vec2(left + if block.stands { 0.5 * (width - block.size.x) } else { 0.0 }, top));
            top += block.size.y + BETWEEN.y;
        }
        left += width + BETWEEN.x;
    }
    (corners, vec2((left - BETWEEN.x).max(1.0), height.max(1.0)))
}

fn in_lines(lines: &[&[Block]], pitch: impl Fn(&Block) -> f32, are_centred: bool) -> (Vec<Vec2>, Vec2) {
    let width_of = |line: &[Block]| line.iter().map(&pitch).sum::<f32>();
    let width = lines.iter().map(|line| width_of(line)).fold(0.0, f32::max);
    let (mut corners, mut top) = (Vec::new(), 0.0);
    for line in lines {
        let height = line.iter().map(|block| block.size.y).fold(0.0, f32::max);
        let mut left = if are_centred { 0.5 * (width - width_of(line)) } else { 0.0 };
        for block in *line {
            corners.push(vec2(left, top + height - block.size.y));
            left += pitch(block);
        }
        top += height + BETWEEN.y;
    }
    (corners, vec2(width, top) - BETWEEN)
}
