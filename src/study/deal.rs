//! Random positions.

use super::Dice;
use crate::{
    game::{Convention, Game, Known, MAX_SIZE, Outcome, Pile, Position, Shape, Unknown},
    solve::Solver,
};
use rand::RngExt;

/// A pile with moves, of about `scale` marbles at most.
pub fn pile(game: &Game, scale: u64, dice: &mut Dice) -> Pile {
    let least = game.moves(&[MAX_SIZE; 2]).iter().map(|range| *range.take.start()).min().unwrap_or(1).max(1);
    let sizes: Vec<u64> = match game.shape() {
        Shape::Heap => vec![dice.random_range(least..=least + scale).min(MAX_SIZE)],
        Shape::Line => vec![dice.random_range(least + 2..=least + scale.max(3))],
        Shape::Pair => (0..2).map(|_| dice.random_range(1..=scale.max(2))).collect(),
        Shape::Stack | Shape::Row => {
            (0..dice.random_range(2..=3 + scale / 8)).map(|_| dice.random_range(1..=(2 + scale / 4).min(6))).collect()
        }
    };
    Pile::starter(game).resized(sizes.into())
}

/// What to deal: a pile of each game listed.
pub struct Deal {
    pub games: Vec<Game>,
    pub convention: Convention,
    pub scale: u64,
}

impl Deal {
    /// The same games and number of piles, at a size that suits the board.
    pub fn like(position: &Position) -> Self {
        let games: Vec<Game> = position.piles.iter().take(20).map(|pile| pile.game().clone()).collect();
        let largest = position.piles.iter().map(Pile::marbles).max().unwrap_or(0);
        Self {
            scale: largest.clamp(if games.len() == 1 { 14 } else { 7 }, 30) as u64,
            games,
            convention: position.convention,
        }
    }

    /// A position with this outcome, and with a real choice of moves where the game allows one.
    pub fn with_outcome(&self, outcome: Outcome, solver: &mut Solver, dice: &mut Dice) -> Known<Position> {
        let mut dull = Err(Unknown::PastLimit("no such position turned up in 400 deals"));
        for _ in 0..400 {
            let position = Position {
                convention: self.convention,
                piles: self.games.iter().map(|game| pile(game, self.scale, dice)).collect(),
            };
            if position.is_over() || solver.outcome(&position)? != outcome {
                continue;
            }
            let is_a_choice = position.move_count() > solver.winning_moves(&position, 50)?.moves.len().max(1) as u128;
            if is_a_choice && position.marbles() > 3 {
                return Ok(position);
            }
            dull = Ok(position);
        }
        dull
    }
}
