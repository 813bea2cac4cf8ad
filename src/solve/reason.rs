//! Why a whole position wins or loses, as data.

use super::{Solver, solver::needs_search};
use crate::game::{Convention, Known, Nimber, Outcome, Pile, PileReason, Position, Unknown};

/// The most options whose values a reason lists.
const MOST_LISTED: u128 = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub outcome: Outcome,
    /// One for each pile of the position.
    pub piles: Vec<PileWorking>,
    pub combination: Combination,
}

/// A pile under normal play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PileWorking {
    pub value: Option<Nimber>,
    pub why: PileReason,
}

/// How the piles make the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combination {
    /// Nobody can move.
    Over,
    /// The position loses exactly when the nim-sum is 0.
    NimSum(Nimber),
    /// Misère play with only swap piles: it loses exactly when the nim-sum is 1.
    MisereException(Nimber),
    /// A value is out of reach, and a rule gives the outcome.
    OutcomeOnly,
    /// Misère play with no theory: only a search tells. Holds the misère value.
    Searched(Nimber),
}

impl Reason {
    /// The position's value under its own convention.
    pub fn value(&self) -> Option<Nimber> {
        match self.combination {
            Combination::NimSum(value) | Combination::Searched(value) => Some(value),
            Combination::MisereException(sum) => Some(sum ^ Nimber::ONE),
            Combination::Over => Some(Nimber((self.outcome == Outcome::Win).into())),
            Combination::OutcomeOnly => None,
        }
    }

    /// Whether the piles' values settle the position. In a searched misère game they would only mislead.
    pub fn rests_on_values(&self) -> bool {
        !matches!(self.combination, Combination::Searched(_))
    }

    /// Whether it is a sum in which some pile's value is not simply its size.
    pub fn needs_pile_values(&self) -> bool {
        let live = || self.piles.iter().filter(|pile| pile.why != PileReason::NoMoves);
        live().count() > 1 && live().any(|pile| pile.why != PileReason::Size)
    }

    /// The piles' values, if all are known.
    pub fn values(&self) -> Option<Vec<Nimber>> {
        self.piles.iter().map(|pile| pile.value).collect()
    }
}

impl Solver {
    pub fn reason(&mut self, position: &Position) -> Known<Reason> {
        let outcome = self.outcome(position)?;
        let piles = position.piles.iter().map(|pile| self.pile_working(pile)).collect::<Known<Vec<_>>>()?;
        let nim_sum: Option<Nimber> = piles.iter().map(|pile| pile.value).sum();
        let combination = match nim_sum {
            _ if position.is_over() => Combination::Over,
            _ if needs_search(position) => Combination::Searched(self.value(position)?),
            None => Combination::OutcomeOnly,
            Some(sum) if position.convention == Convention::Misere && self.is_misere_exception(position)? => {
                Combination::MisereException(sum)
            }
            Some(sum) => Combination::NimSum(sum),
        };
        Ok(Reason { outcome, piles, combination })
    }

    fn pile_working(&mut self, pile: &Pile) -> Known<PileWorking> {
        if !pile.has_moves() {
            return Ok(PileWorking { value: Some(Nimber::ZERO), why: PileReason::NoMoves });
        }
        let value = match self.pile_value(pile) {
            Err(Unknown::Cancelled) => return Err(Unknown::Cancelled),
            value => value.ok(),
        };
        let (game, sizes) = (pile.game(), pile.sizes());
        let brief = self.budget().brief();
        let listed = || {
            let cheap = pile.move_count() <= MOST_LISTED && game.table_cost(sizes).is_none_or(|cost| cost < 1 << 20);
            let values =
                cheap.then(|| pile.moves().map(|action| game.value_after(sizes, action, &brief).ok()).collect());
            values.flatten().map(PileReason::Mex)
        };
        let by_value = value.and_then(|_| game.reason(sizes, self.budget()).or_else(listed));
        Ok(PileWorking { value, why: by_value.or_else(|| game.outcome_reason(sizes)).unwrap_or(PileReason::Table) })
    }
}
