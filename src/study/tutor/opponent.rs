//! How the computer chooses its move.

use super::Analysis;
use crate::{
    game::{Coded, Move, Outcome, Position},
    solve::Solver,
    study::Dice,
    words::{Phrase, phrase},
};
use rand::{RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Level {
    Beginner,
    Careless,
    Perfect,
    Coach,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Careless, Self::Perfect, Self::Coach];

    pub fn name(self) -> Phrase {
        match self {
            Self::Beginner => phrase!(level_beginner),
            Self::Careless => phrase!(level_careless),
            Self::Perfect => phrase!(level_perfect),
            Self::Coach => phrase!(level_coach),
        }
    }

    pub fn description(self) -> Phrase {
        match self {
            Self::Beginner => phrase!(level_beginner_about),
            Self::Careless => phrase!(level_careless_about),
            Self::Perfect => phrase!(level_perfect_about),
            Self::Coach => phrase!(level_coach_about),
        }
    }
}

/// One decision of the computer's.
pub struct Decision<'a> {
    pub position: &'a Position,
    pub analysis: &'a Analysis,
    pub solver: &'a mut Solver,
    pub dice: Dice,
}

impl Decision<'_> {
    /// `None` only when the game is over.
    pub fn choose(&mut self, level: Level, has_given_chance: bool) -> Option<Move> {
        let distance = self.analysis.remoteness.map_or(f64::INFINITY, f64::from);
        let slip = match level {
            Level::Beginner if distance > 2.0 => self.any_move(),
            Level::Careless if self.dice.random_bool(((distance - 2.0) * 0.06).clamp(0.02, 0.35)) => {
                self.losing_move(self.position)
            }
            Level::Coach if !has_given_chance => return self.coach(),
            _ => None,
        };
        slip.or_else(|| self.best())
    }

    fn any_move(&mut self) -> Option<Move> {
        let count = self.position.move_count();
        self.position.nth_move(self.dice.random_range(0..count.max(1)))
    }

    fn best(&mut self) -> Option<Move> {
        let quickest = self.analysis.quickest_wins(self.position).choose(&mut self.dice).copied();
        quickest.or_else(|| self.trap())
    }

    /// Of the moves that stall, one that leaves the fewest right replies among the most wrong ones.
    fn trap(&mut self) -> Option<Move> {
        let stalling = self.analysis.slowest_losses(self.position);
        let mut candidates: Vec<Move> = stalling.sample(&mut self.dice, 24).copied().collect();
        if self.analysis.remoteness.is_some() {
            candidates.sort_by_cached_key(|&played| {
                let next = self.position.after(played);
                let right = self.solver.winning_moves(&next, 1000).map_or(0, |winning| winning.moves.len());
                right as u128 * 1_000_000 / next.move_count().max(1)
            });
        }
        candidates.first().copied()
    }

    /// A move that hands over the win, without ending the game there and then if that can be helped.
    fn losing_move(&mut self, position: &Position) -> Option<Move> {
        let count = position.move_count();
        let start = self.dice.random_range(0..count.max(1));
        // Modest moves first: they make the least obvious slips.
        let modest = position
            .piles
            .iter()
            .enumerate()
            .flat_map(|(index, pile)| pile.moves().take(3).map(move |action| action.in_pile(index)));
        let mut tried: Vec<Move> = modest.take(60).collect::<Vec<_>>().sample(&mut self.dice, 60).copied().collect();
        tried.extend((0..count.min(200)).filter_map(|offset| position.nth_move((start + offset) % count)));
        tried.sort_by_cached_key(|&played| position.after(played).is_over());
        tried.into_iter().find(|&played| self.solver.outcome(&position.after(played)) == Ok(Outcome::Win))
    }

    /// The chance comes at a random turn, but is put off only when another opening is certain.
    fn coach(&mut self) -> Option<Move> {
        let best = self.best()?;
        if self.analysis.outcome != Ok(Outcome::Win) {
            return Some(best);
        }
        let next = self.position.after(best);
        let can_wait = self.dice.random_bool(0.6)
            && (1..=40).contains(&next.move_count())
            && next.moves().all(|reply| {
                let later = next.after(reply);
                self.losing_move(&later).is_some_and(|gift| later.after(gift).move_count() > 1)
            });
        if can_wait { Some(best) } else { self.losing_move(self.position).or(Some(best)) }
    }
}
