//! The winning moves of a sum. A position that is called winning always gets one, unless the game is over.

use super::{Effort, Solver, needs_search};
use crate::game::{Convention, Known, Move, Nimber, Outcome, Pile, PileMove, Position, Unknown};
use rustc_hash::FxHashMap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WinningMoves {
    pub moves: Vec<Move>,
    /// Whether there are more than were asked for.
    pub more: bool,
    /// The piles whose moves are out of reach, so that they may hold more.
    pub unjudged: Vec<usize>,
}

/// An answer past a limit is `None`, so that only a cancel stops the work.
fn unless_past_limit<T>(answer: Known<T>) -> Known<Option<T>> {
    match answer {
        Err(Unknown::PastLimit(_)) => Ok(None),
        answer => answer.map(Some),
    }
}

impl Solver {
    pub fn winning_moves(&mut self, position: &Position, most: usize) -> Known<WinningMoves> {
        if self.outcome(position)? == Outcome::Loss {
            return Ok(WinningMoves::default());
        }
        let enough = most.saturating_add(1);
        let mut winning = if needs_search(position) {
            self.searched_wins(position, enough)?
        } else {
            self.wins_by_theory(position, enough)?
        };
        winning.more = winning.moves.len() > most;
        winning.moves.truncate(most);
        Ok(winning)
    }

    fn searched_wins(&mut self, position: &Position, enough: usize) -> Known<WinningMoves> {
        let mut moves = Vec::new();
        for played in position.moves() {
            if moves.len() < enough && self.searched_option(&position.after(played))? == Nimber::ZERO {
                moves.push(played);
            }
        }
        Ok(WinningMoves { moves, ..WinningMoves::default() })
    }

    /// For each pile, the nim-sum of the others, which is the value that a winning move must give it.
    fn targets(&mut self, piles: &[(usize, &Pile)]) -> Known<Vec<Option<Nimber>>> {
        if piles.len() == 1 {
            return Ok(vec![Some(Nimber::ZERO)]);
        }
        let values = piles.iter().map(|(_, pile)| unless_past_limit(self.pile_value(pile)));
        let values = values.collect::<Known<Vec<Option<Nimber>>>>()?;
        let known_sum: Nimber = values.iter().flatten().copied().sum();
        let unknown = values.iter().filter(|value| value.is_none()).count();
        let target = |value: Option<Nimber>| match (value, unknown) {
            (Some(value), 0) => Some(known_sum ^ value),
            (None, 1) => Some(known_sum),
            _ => None,
        };
        Ok(values.into_iter().map(target).collect())
    }

    fn wins_by_theory(&mut self, position: &Position, enough: usize) -> Known<WinningMoves> {
        let live: Vec<(usize, &Pile)> = position.live_piles().collect();
        let misere = position.convention == Convention::Misere;
        let mut firm_piles = Vec::new();
        for &(index, pile) in &live {
            if misere && firm_piles.len() < 2 && !self.is_swap(pile)? {
                firm_piles.push(index);
            }
        }
        let (mut winning, mut extra_tables) = (WinningMoves::default(), Effort::default());
        let mut actions_of: FxHashMap<&Pile, Option<Vec<PileMove>>> = FxHashMap::default();
        for (&(index, pile), target) in live.iter().zip(self.targets(&live)?) {
            if !actions_of.contains_key(pile) {
                let actions = match target {
                    Some(target) if self.may_look(pile, target, &mut extra_tables) => {
                        unless_past_limit(if misere && firm_piles.iter().all(|&firm| firm == index) {
                            self.moves_to_misere_value(pile, target)
                        } else {
                            pile.game().moves_to_value(pile.sizes(), target, enough, self.budget())
                        })?
                    }
                    _ => None,
                };
                actions_of.insert(pile, actions);
            }
            match &actions_of[pile] {
                Some(actions) => winning.moves.extend(actions.iter().map(|action| action.in_pile(index))),
                None => winning.unjudged.push(index),
            }
            if winning.moves.len() >= enough {
                break;
            }
        }
        Ok(winning)
    }

    /// A formula may give a pile's value, and yet its moves to another value need a table. Those tables are bounded too.
    fn may_look(&self, pile: &Pile, target: Nimber, extra_tables: &mut Effort) -> bool {
        let is_extra = target != Nimber::ZERO && self.cells_for_value(pile).is_none();
        let Some(cells) = pile.game().table_cost(pile.sizes()).filter(|_| is_extra) else { return true };
        extra_tables.add_table(cells);
        extra_tables.afford(self.budget()).is_ok()
    }

    /// Beside swap piles alone, it is this pile's misère value that must match their nim-sum.
    fn moves_to_misere_value(&mut self, pile: &Pile, target: Nimber) -> Known<Vec<PileMove>> {
        let (game, sizes) = (pile.game(), pile.sizes());
        let leaves_swap =
            |action| pile.after(action).map(|left| self.is_swap(&left)).try_fold(true, |all, swap| Ok(all & swap?));
        let mut actions = Vec::new();
        for action in game.moves_to_value(sizes, target, usize::MAX, self.budget())? {
            if !leaves_swap(action)? {
                actions.push(action);
            }
        }
        let swapped = target ^ Nimber::ONE;
        for action in game.moves_towards_swap(sizes, swapped, self.budget())? {
            if leaves_swap(action)? && game.value_after(sizes, action, self.budget())? == swapped {
                actions.push(action);
            }
        }
        actions.sort();
        Ok(actions)
    }
}
