//! Everything the tutor knows about one position.

use crate::{
    game::{Known, Move, Outcome, Position},
    solve::{Reason, Solver},
};

/// The most moves that are each looked at.
const MOST_OPTIONS: u128 = 1_500;

#[derive(Clone, Debug)]
pub struct Analysis {
    pub outcome: Known<Outcome>,
    /// At least one wherever the position is winning and not over.
    pub winning: Vec<Move>,
    /// Whether `winning` is known to hold every winning move.
    pub has_every_win: bool,
    pub remoteness: Option<u32>,
    pub reason: Option<Reason>,
    /// Every move whose result is known, unless there are too many.
    pub options: Vec<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub played: Move,
    /// For the player who makes the move.
    pub outcome: Outcome,
    /// Moves to the end of the game, this one included.
    pub remoteness: Option<u32>,
}

impl Choice {
    /// "wins in 5".
    pub fn summary(self) -> String {
        outlook(self.outcome, self.remoteness)
    }
}

fn outlook(outcome: Outcome, remoteness: Option<u32>) -> String {
    format!(
        "{}{}",
        if outcome == Outcome::Win { "wins" } else { "loses" },
        remoteness.map(|moves| format!(" in {moves}")).unwrap_or_default()
    )
}

impl Analysis {
    /// Who wins and how soon, or why that is unknown.
    pub fn summary(&self) -> String {
        self.outcome.map_or_else(
            |limit| format!("Unknown: {limit}."),
            |outcome| format!("The player to move {}.", outlook(outcome, self.remoteness)),
        )
    }

    /// Fails only when cancelled.
    pub fn of(position: &Position, solver: &mut Solver) -> Known<Self> {
        let outcome = solver.outcome(position);
        let winning = outcome.and_then(|_| solver.winning_moves(position, MOST_OPTIONS as usize));
        let remoteness = outcome.and_then(|_| solver.remoteness(position)).ok();
        // A value that the outcome did not need is not worth a wait.
        let reason = outcome
            .and_then(|_| solver.briefly(|solver| solver.reason(position)).or_else(|_| solver.reason(position)))
            .ok();
        let mut options = Vec::new();
        if let Ok(winning) = &winning
            && position.move_count() <= MOST_OPTIONS
        {
            let judged = position.moves().filter(|played| !winning.unjudged.contains(&played.pile));
            options.extend(judged.map(|played| Choice {
                played,
                outcome: Outcome::losing_if(!winning.moves.contains(&played)),
                remoteness:
                    remoteness.and_then(|_| solver.remoteness(&position.after(played)).ok()).map(|moves| moves + 1),
            }));
        }
        solver.budget().check()?;
        Ok(Self {
            outcome,
            has_every_win: winning.as_ref().is_ok_and(|winning| !winning.more && winning.unjudged.is_empty()),
            winning: winning.map(|winning| winning.moves).unwrap_or_default(),
            remoteness,
            reason,
            options,
        })
    }

    pub fn choice(&self, position: &Position, played: Move) -> Option<Choice> {
        let listed = position.piles.get(played.pile)?.listed_form(played.action).in_pile(played.pile);
        self.options.iter().copied().find(|choice| choice.played == listed)
    }

    /// The winning moves that end the game soonest. Where that is unknown, those that take the most.
    pub fn quickest_wins(&self) -> Vec<Move> {
        let quickest =
            self.options.iter().filter(|choice| choice.outcome == Outcome::Win && choice.remoteness == self.remoteness);
        if self.remoteness.is_some() && !self.options.is_empty() {
            return quickest.map(|choice| choice.played).collect();
        }
        let most = self.winning.iter().map(|played| played.action.marbles()).max();
        self.winning.iter().copied().filter(|played| Some(played.action.marbles()) == most).collect()
    }

    /// The moves that keep a lost game going longest. Where that is unknown, each pile's smallest.
    pub fn slowest_losses(&self, position: &Position) -> Vec<Move> {
        if self.remoteness.is_some() && !self.options.is_empty() {
            return self
                .options
                .iter()
                .filter(|choice| choice.remoteness == self.remoteness)
                .map(|choice| choice.played)
                .collect();
        }
        position
            .piles
            .iter()
            .enumerate()
            .filter_map(|(index, pile)| Some(pile.moves().next()?.in_pile(index)))
            .collect()
    }
}
