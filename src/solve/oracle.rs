//! The tests' oracle: one plain search over whole positions, with no XOR and no formula.

use crate::{
    game::{Convention, Dice, Move, Outcome, Pile, Position, Value},
    rulesets,
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use rand::{RngExt, SeedableRng};
use std::collections::HashMap;

#[derive(Default)]
pub struct Oracle(HashMap<Position, (Value, u32)>);

impl Oracle {
    fn evaluate(&mut self, position: &Position) -> (Value, u32) {
        if let Some(&known) = self.0.get(position) {
            return known;
        }
        let options: Vec<_> = position.moves().map(|played| self.evaluate(&position.after(played))).collect();
        let is_option = |value| options.iter().any(|option| option.0 == Value(value));
        let result = match options.iter().map(|option| option.1).max() {
            None => (Value((position.convention == Convention::Misere).into()), 0),
            Some(slowest) => {
                let fastest = options.iter().filter(|option| option.0 == Value(0)).map(|option| option.1).min();
                (Value((0..u64::MAX).find(|&value| !is_option(value)).unwrap()), 1 + fastest.unwrap_or(slowest))
            }
        };
        self.0.insert(position.clone(), result);
        result
    }

    pub fn value(&mut self, position: &Position) -> Value {
        self.evaluate(position).0
    }

    pub fn remoteness(&mut self, position: &Position) -> u32 {
        self.evaluate(position).1
    }

    pub fn outcome(&mut self, position: &Position) -> Outcome {
        self.value(position).outcome()
    }

    pub fn winning_moves(&mut self, position: &Position) -> Vec<Move> {
        position.moves().filter(|&played| self.outcome(&position.after(played)) == Outcome::Loss).collect()
    }
}

pub fn at(text: &str) -> Position {
    crate::notation::parse_position(text, &rulesets::nim()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// Where the solver's winning moves lead, as notation.
pub fn winning_positions(text: &str) -> Vec<String> {
    let position = at(text);
    let winning = super::Solver::new(&crate::game::Budget::default()).winning_moves(&position, 100).unwrap();
    winning.moves.iter().map(|&played| position.after(played).to_string()).collect()
}

/// The same cases on every run. `NIMLAB_FUZZ=50` runs fifty times as many, from a fresh seed.
pub fn seeded(cases: u32) -> Config {
    let fuzz = std::env::var("NIMLAB_FUZZ").ok().and_then(|times| times.parse::<u32>().ok());
    let rng_seed = if fuzz.is_some() { RngSeed::Random } else { RngSeed::Fixed(1901) };
    Config { cases: cases * fuzz.unwrap_or(1), rng_seed, failure_persistence: None, ..Config::default() }
}

/// A dealt pile, after up to two moves, so that small and finished piles turn up too.
pub fn small_pile(game: &crate::game::Game, scale: u64, seed: u64) -> Pile {
    let mut dice = Dice::seed_from_u64(seed);
    let mut pile = game.deal(scale, &mut dice);
    for _ in 0..dice.random_range(0..6_u8).saturating_sub(3) {
        let moves: Vec<_> = pile.moves().collect();
        if let Some(&action) = moves.get(dice.random_range(0..moves.len().max(1))) {
            pile = pile.clone().after(action).last().unwrap();
        }
    }
    pile
}

/// Small sums of every registered game, under either convention.
pub fn small_positions() -> impl Strategy<Value = Position> {
    let pile = (prop::sample::select(rulesets::samples()), any::<u64>());
    (any::<bool>(), prop::collection::vec(pile, 1..4)).prop_map(|(misere, piles)| {
        let scale = [11, 5, 3][piles.len() - 1];
        let piles = piles.iter().map(|(game, seed)| small_pile(game, scale, *seed));
        Position { convention: Convention::BOTH[usize::from(misere)], piles: piles.collect() }
    })
}
