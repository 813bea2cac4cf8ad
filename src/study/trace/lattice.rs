//! Positions that one or two sizes tell apart: a strip or a grid.

use super::{Node, View};
use crate::game::{Known, Move, Pile, Position, Shape, Sizes, Unknown};
use smallvec::SmallVec;

/// 10,000 with room for the zeros: a grid of 100 by 100 has 101 × 101 cells.
const MOST_NODES: u128 = 10_201;
const LIMIT: &str = "a strip or grid can hold 10,000 positions";

#[derive(Debug)]
pub struct Lattice {
    start: Position,
    /// The largest column, and the largest row if it is a grid.
    across: u128,
    up: Option<u128>,
}

/// What remains of a stack or row when only its last `count` marbles are left.
pub fn last_marbles(pile: &Pile, mut count: u64) -> Pile {
    let mut kept = Sizes::new();
    for &run in pile.sizes().iter().rev() {
        if count == 0 {
            break;
        }
        kept.push(run.min(count));
        count -= run.min(count);
    }
    kept.reverse();
    let striped = pile.is_striped(pile.sizes().len() - kept.len());
    pile.resized(kept).starting_striped(striped)
}

impl Lattice {
    pub fn of(start: &Position) -> Option<Self> {
        let (across, up) = match start.piles.as_slice() {
            [pile] => match (pile.shape(), pile.sizes()) {
                (Shape::Row | Shape::Pair, &[first, .., last]) => (first.into(), Some(last.into())),
                _ => (pile.marbles(), None),
            },
            [a, b] if a.shape() == Shape::Heap && b.shape() == Shape::Heap => (a.marbles(), Some(b.marbles())),
            _ => return None,
        };
        Some(Self { start: start.clone(), across, up })
    }

    pub fn view(&self) -> View {
        if self.up.is_some() { View::Grid } else { View::Strip }
    }

    fn position(&self, column: u64, row: u64) -> Position {
        let heap = |pile: &Pile, size: u64| pile.resized([size].as_slice().into());
        let piles = match self.start.piles.as_slice() {
            [a, b] => vec![heap(a, column), heap(b, row)],
            [pile, ..] if self.up.is_some() => {
                let mut sizes = Sizes::from_slice(pile.sizes());
                (sizes[0], sizes[pile.sizes().len() - 1]) = (column, row);
                vec![pile.resized(sizes)]
            }
            piles => piles
                .iter()
                .map(|pile| if pile.shape().has_runs() { last_marbles(pile, column) } else { heap(pile, column) })
                .collect(),
        };
        Position { convention: self.start.convention, piles }
    }

    /// Row by row, from the end of the game.
    pub fn places(&self) -> Known<Vec<(Position, [f32; 2])>> {
        let count = (self.across + 1).saturating_mul(self.up.unwrap_or(0) + 1);
        let runs = self.start.piles.iter().map(|pile| pile.sizes().len() as u128).sum::<u128>();
        if count > MOST_NODES || count * runs > 400 * MOST_NODES {
            return Err(Unknown::PastLimit(LIMIT));
        }
        let cells =
            (0..=self.up.unwrap_or(0) as u64).flat_map(|row| (0..=self.across as u64).map(move |column| (column, row)));
        Ok(cells.map(|(column, row)| (self.position(column, row), [column as f32, row as f32])).collect())
    }

    /// The nodes that `played` leads to from `from`.
    pub fn follow(&self, from: usize, played: Move, option: &Position, nodes: &[Node]) -> SmallVec<[usize; 2]> {
        if self.up.is_none() {
            return option.piles.iter().map(|pile| pile.marbles() as usize).collect();
        }
        let width = self.across as usize + 1;
        let (column, row, take) = (from % width, from / width, played.action.take as usize);
        let moved = [(take, 0), (0, take), (take, take)].into_iter();
        let cells = moved.filter_map(|(left, down)| Some(row.checked_sub(down)? * width + column.checked_sub(left)?));
        cells.filter(|&cell| nodes[cell].position == *option).take(1).collect()
    }
}
