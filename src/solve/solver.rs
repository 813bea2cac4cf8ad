//! Outcome, value and winning moves of any sum, from the theory of its piles.

use super::search::Search;
use crate::game::{Budget, Convention, Known, Move, Nimber, Outcome, Pile, PileMove, Position, Unknown};
use rustc_hash::FxHashMap;

/// Remembers what it has worked out, so related questions share their work.
pub struct Solver {
    budget: Budget,
    table_values: FxHashMap<Pile, Nimber>,
    searches: [Search; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WinningMoves {
    pub moves: Vec<Move>,
    /// Whether there are more than were asked for.
    pub more: bool,
}

/// Who wins, and whatever else is within the limits.
#[derive(Clone, Debug)]
pub struct Solution {
    pub outcome: Outcome,
    pub value: Known<Nimber>,
    pub winning: Known<WinningMoves>,
}

/// The misère value of a tame sum, from the XOR of its normal values.
pub fn tame_misere_value(nim_sum: Nimber, all_swap: bool) -> Nimber {
    nim_sum ^ Nimber(all_swap.into())
}

impl Solver {
    pub fn new(budget: &Budget) -> Self {
        Self { budget: budget.clone(), table_values: FxHashMap::default(), searches: Convention::BOTH.map(Search::new) }
    }

    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// Asks something that is not worth a wait.
    pub fn briefly<T>(&mut self, ask: impl FnOnce(&mut Self) -> T) -> T {
        let brief = self.budget.brief();
        let usual = std::mem::replace(&mut self.budget, brief);
        let answer = ask(self);
        self.budget = usual;
        answer
    }

    /// Fails only if even the outcome is out of reach.
    pub fn solve(&mut self, position: &Position, most_moves: usize) -> Known<Solution> {
        Ok(Solution {
            outcome: self.outcome(position)?,
            value: self.value(position),
            winning: self.winning_moves(position, most_moves),
        })
    }

    /// A pile's value under normal play.
    pub fn pile_value(&mut self, pile: &Pile) -> Known<Nimber> {
        if pile.game().table_cost(pile.sizes()).is_none() {
            return pile.game().value(pile.sizes(), &self.budget);
        }
        if let Some(&value) = self.table_values.get(pile) {
            return Ok(value);
        }
        let value = pile.game().value(pile.sizes(), &self.budget)?;
        self.table_values.insert(pile.clone(), value);
        Ok(value)
    }

    /// The Grundy value under the position's own convention.
    pub fn value(&mut self, position: &Position) -> Known<Nimber> {
        if needs_search(position) {
            return self.searched(position).map(|(value, _)| value);
        }
        let nim_sum = position.live_piles().map(|(_, pile)| self.pile_value(pile)).sum::<Known<Nimber>>()?;
        Ok(tame_misere_value(nim_sum, self.is_misere_exception(position)?))
    }

    pub fn outcome(&mut self, position: &Position) -> Known<Outcome> {
        if needs_search(position) || self.is_misere_exception(position)? {
            return self.value(position).map(Nimber::outcome);
        }
        // Piles that a rule calls losing add 0. One that it calls winning decides if the rest cancel.
        let mut rest = Nimber::ZERO;
        let mut winning_by_rule = 0;
        for (_, pile) in position.live_piles() {
            match pile.game().outcome_by_rule(pile.sizes()) {
                Some(outcome) => winning_by_rule += usize::from(outcome == Outcome::Win),
                None => rest = rest ^ self.pile_value(pile)?,
            }
        }
        match (winning_by_rule, rest) {
            (0, _) => Ok(rest.outcome()),
            (1, Nimber::ZERO) => Ok(Outcome::Win),
            _ => self.value(position).map(Nimber::outcome),
        }
    }

    pub fn winning_moves(&mut self, position: &Position, most: usize) -> Known<WinningMoves> {
        if self.outcome(position)? == Outcome::Loss {
            return Ok(WinningMoves::default());
        }
        let enough = most.saturating_add(1);
        let mut moves = if needs_search(position) {
            self.searched_wins(position, enough)?
        } else {
            self.wins_by_theory(position, enough)?
        };
        let more = moves.len() > most;
        moves.truncate(most);
        Ok(WinningMoves { moves, more })
    }

    /// The moves left when the winner hurries and the loser stalls.
    pub fn remoteness(&mut self, position: &Position) -> Known<u32> {
        let budget = if needs_search(position) { self.budget.clone() } else { self.budget.brief() };
        match self.searches[position.convention as usize].evaluate(position, &budget) {
            Ok((_, remoteness)) => Ok(remoteness),
            Err(Unknown::PastLimit(_)) => Err(Unknown::PastLimit("the position is too large to count the moves left")),
            Err(cancelled) => Err(cancelled),
        }
    }

    /// Whether misère play turns the usual answer round: it does when every pile is a swap pile.
    pub(super) fn is_misere_exception(&self, position: &Position) -> Known<bool> {
        if position.convention == Convention::Normal {
            return Ok(false);
        }
        for (_, pile) in position.live_piles() {
            if !self.is_swap(pile)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_swap(&self, pile: &Pile) -> Known<bool> {
        pile.game().is_swap(pile.sizes(), &self.budget)
    }

    fn searched(&mut self, position: &Position) -> Known<(Nimber, u32)> {
        self.searches[position.convention as usize].evaluate(position, &self.budget)
    }

    fn searched_wins(&mut self, position: &Position, enough: usize) -> Known<Vec<Move>> {
        let mut moves = Vec::new();
        for played in position.moves() {
            if moves.len() < enough && self.searched(&position.after(played))?.0 == Nimber::ZERO {
                moves.push(played);
            }
        }
        Ok(moves)
    }

    fn wins_by_theory(&mut self, position: &Position, enough: usize) -> Known<Vec<Move>> {
        let live: Vec<(usize, &Pile)> = position.live_piles().collect();
        // A lone pile must go to 0 whatever its value, which may be out of reach.
        let values: Vec<Nimber> = match live.len() {
            1 => vec![Nimber::ZERO],
            _ => live.iter().map(|(_, pile)| self.pile_value(pile)).collect::<Known<_>>()?,
        };
        let nim_sum: Nimber = values.iter().copied().sum();
        let misere = position.convention == Convention::Misere;
        let mut firm_piles = Vec::new();
        for &(index, pile) in &live {
            if misere && firm_piles.len() < 2 && !self.is_swap(pile)? {
                firm_piles.push(index);
            }
        }
        let mut moves = Vec::new();
        for (&(index, pile), &value) in live.iter().zip(&values) {
            let others = nim_sum ^ value;
            let actions = if misere && firm_piles.iter().all(|&firm| firm == index) {
                self.moves_to_misere_value(pile, others)?
            } else {
                pile.game().moves_to_value(pile.sizes(), others, enough - moves.len(), &self.budget)?
            };
            moves.extend(actions.into_iter().map(|action| action.in_pile(index)));
            if moves.len() >= enough {
                break;
            }
        }
        Ok(moves)
    }

    /// Beside swap piles alone, it is this pile's misère value that must match their nim-sum.
    fn moves_to_misere_value(&mut self, pile: &Pile, target: Nimber) -> Known<Vec<PileMove>> {
        let (game, sizes) = (pile.game(), pile.sizes());
        let leaves_swap =
            |action| pile.after(action).map(|left| self.is_swap(&left)).try_fold(true, |all, swap| Ok(all & swap?));
        let mut actions = Vec::new();
        for action in game.moves_to_value(sizes, target, usize::MAX, &self.budget)? {
            if !leaves_swap(action)? {
                actions.push(action);
            }
        }
        let swapped = target ^ Nimber::ONE;
        for action in game.moves_towards_swap(sizes, swapped, &self.budget)? {
            if leaves_swap(action)? && game.value_after(sizes, action, &self.budget)? == swapped {
                actions.push(action);
            }
        }
        actions.sort();
        Ok(actions)
    }
}

/// Misère sums have no general theory, so one pile that is not tame forces a search.
pub fn needs_search(position: &Position) -> bool {
    position.convention == Convention::Misere && position.live_piles().any(|(_, pile)| !pile.game().is_tame())
}
