//! The worked calculation of a position's value: the mex route, the XOR route, and the winning moves.

use super::explain;
use crate::{
    game::{Budget, Convention, Known, Move, Nimber, Position},
    solve::{Combination, Reason, Solver, WinningMoves},
};

/// Larger positions get the formula's working alone.
const MOST_OPTIONS: u128 = 120;
const MOST_WINNING: usize = 12;

#[derive(Clone, Debug)]
pub struct Calculation {
    pub position: Position,
    pub reason: Reason,
    /// Every option with its value, if there are few enough to list.
    pub options: Option<Vec<(Move, Nimber)>>,
    pub winning: Known<WinningMoves>,
    /// Under misère play: what XOR alone would say, and whether that is right.
    pub misere_note: Option<String>,
}

impl Calculation {
    pub fn of(position: &Position, budget: &Budget) -> Known<Self> {
        let mut solver = Solver::new(budget);
        let reason = solver.reason(position)?;
        let listed = |solver: &mut Solver| {
            position.moves().map(|played| Some((played, solver.value(&position.after(played)).ok()?))).collect()
        };
        let options =
            (position.move_count() <= MOST_OPTIONS && reason.value().is_some()).then(|| listed(&mut solver)).flatten();
        let (winning, misere_note) = (solver.winning_moves(position, MOST_WINNING), misere_note(position, &reason));
        budget.check()?;
        Ok(Self { position: position.clone(), reason, options, winning, misere_note })
    }

    pub fn option_values(&self) -> Option<Vec<Nimber>> {
        Some(self.options.as_ref()?.iter().map(|option| option.1).collect())
    }
}

fn misere_note(position: &Position, reason: &Reason) -> Option<String> {
    let values = reason.values().filter(|_| position.convention == Convention::Misere)?;
    let (working, value) = (explain::nim_sum_text(&values), reason.value()?);
    let here = match reason.combination {
        Combination::MisereException(_) => format!(
            "Here every pile is a swap pile (its values 0 and 1 change places), so the XOR, {working}, is flipped to {value}."
        ),
        Combination::NimSum(_) => format!(
            "For these games XOR fails only when every pile is a swap pile, such as a single marble. That is not so here, and {working} stands."
        ),
        Combination::Searched(_) => format!(
            "The XOR of the normal values is {working}, and a search of the whole position gives {value}. In this game the one does not follow from the other."
        ),
        Combination::Over | Combination::OutcomeOnly => return None,
    };
    Some(format!(
        "XOR alone is not enough under misère play. It rests on two equal piles cancelling, but two single marbles are a misère win. {here}"
    ))
}
