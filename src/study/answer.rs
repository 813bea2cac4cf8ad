//! The answer to a problem's own question, in plain words, for the class and for the answer key.

use super::{explain, homework::Ask};
use crate::{
    game::{Convention, Known, Move, Outcome, PileReason, Position, wording},
    solve::{Combination, Reason, Solver, WinningMoves},
    words::{Message, msg},
};
use serde::{Deserialize, Serialize};

/// The most winning moves that are told, where one would do and where all are asked for.
const MOST_EXAMPLES: usize = 4;
pub(super) const MOST_LISTED: usize = 12;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ModelAnswer {
    pub outcome: Outcome,
    /// What a pupil should answer.
    pub verdict: Message,
    /// A winning move to point at on the board.
    pub example: Option<Move>,
    /// The argument in a few sentences.
    pub why: Message,
    /// The whole argument, a step to a line.
    pub working: Vec<Message>,
}

impl ModelAnswer {
    pub fn of(position: &Position, ask: Ask, solver: &mut Solver) -> Known<Self> {
        // A value that the question does not need is not worth a wait.
        let reason = solver.briefly(|solver| solver.reason(position)).or_else(|_| solver.reason(position))?;
        let outcome = reason.outcome;
        let winning = match ask {
            Ask::Value => WinningMoves::default(),
            Ask::WhoWins | Ask::Play | Ask::Explain => solver.winning_moves(position, 1).unwrap_or_default(),
            Ask::Move => solver.winning_moves(position, MOST_EXAMPLES)?,
            Ask::AllMoves => solver.winning_moves(position, MOST_LISTED)?,
        };
        let example = winning.moves.first().copied();
        let with_example = |verdict: Message| {
            let advice = example.map(|played| msg!(model_to_win, moves = wording::instruction(position, played)));
            Message::paragraph([verdict].into_iter().chain(advice))
        };
        let verdict = match ask {
            Ask::Value => {
                let is_misere = position.convention == Convention::Misere;
                msg!(model_value, value = solver.value(position)?, is_misere)
            }
            _ if position.is_over() => msg!(model_over, outcome),
            Ask::WhoWins | Ask::Explain => with_example(msg!(model_who_wins, outcome)),
            Ask::Play => with_example(msg!(model_who_starts, outcome)),
            Ask::Move => any_move(position, &winning),
            Ask::AllMoves => every_move(position, &winning),
        };
        solver.budget().check()?;
        let why = why(position, ask, &reason);
        // To point at one of several would make it look like the whole answer.
        let example = example.filter(|_| ask != Ask::AllMoves || winning.moves.len() == 1);
        Ok(Self { outcome, verdict, example, why, working: explain::steps_to_the_move(position, &reason) })
    }
}

fn why(position: &Position, ask: Ask, reason: &Reason) -> Message {
    let is_all_heaps = position.live_piles().all(|(index, _)| reason.piles[index].why == PileReason::Size);
    let is_evident = position.is_over() || explain::lone_remainder(position, reason).is_some();
    if position.convention == Convention::Misere && ask != Ask::Value && !is_evident {
        // A normal-play value of 1 beside "loses" would look like a contradiction.
        match reason.combination {
            Combination::MisereException(_) if is_all_heaps => {
                return msg!(model_single_marbles, outcome = reason.outcome);
            }
            Combination::NimSum(_) if is_all_heaps => {}
            _ => return msg!(model_by_play, outcome = reason.outcome),
        }
    }
    let summary = explain::summary(position, reason);
    match reason.values() {
        Some(values) if reason.rests_on_values() && reason.needs_pile_values() && values.len() <= MOST_LISTED => {
            Message::paragraph([msg!(model_pile_values, values = Message::and(values)), summary])
        }
        _ => summary,
    }
}

fn alternatives(position: &Position, winning: &WinningMoves) -> Option<Message> {
    let instructions = winning.moves.iter().map(|&played| wording::instruction(position, played));
    instructions.reduce(|first, second| msg!(game_either_clause, first, second))
}

fn any_move(position: &Position, winning: &WinningMoves) -> Message {
    match alternatives(position, winning) {
        None => msg!(model_no_move),
        Some(moves) if winning.more => msg!(model_some_moves, moves),
        Some(moves) if winning.unjudged.is_empty() => msg!(model_to_win, moves),
        Some(moves) => msg!(model_known_moves, moves),
    }
}

fn every_move(position: &Position, winning: &WinningMoves) -> Message {
    match alternatives(position, winning) {
        Some(moves) if !winning.more && winning.unjudged.is_empty() => {
            msg!(model_every_move, count = winning.moves.len(), moves)
        }
        _ => any_move(position, winning),
    }
}

#[test]
fn each_kind_of_question_gets_its_own_answer() {
    for (position, ask, verdict) in [
        ("nim(3,4,5)", Ask::WhoWins, "The player to move wins. To win, take 2 from heap A."),
        ("misere nim(1)", Ask::Explain, "The player to move loses, whatever they do."),
        ("nim(3,5)", Ask::Move, "To win, take 2 from heap B."),
        ("nim(1,2,3)", Ask::AllMoves, "There is no winning move."),
        ("nim(2,2,1)", Ask::AllMoves, "There is one winning move: take 1 from heap C."),
        ("nim(3,5)", Ask::Value, "The value is 6."),
        ("misere nim(1)", Ask::Value, "The misère value is 0."),
        ("nim(4,4)", Ask::Play, "Go second: whoever starts loses."),
        ("misere nim(0)", Ask::Move, "There is no move to make, so the player to move has won."),
    ] {
        let solver = &mut Solver::new(&crate::game::Budget::default());
        let answer = ModelAnswer::of(&crate::solve::oracle::at(position), ask, solver).unwrap();
        assert_eq!(answer.verdict.to_string(), verdict);
    }
}

#[test]
fn a_misere_verdict_is_not_argued_from_values_that_seem_to_deny_it() {
    for (position, why) in [
        ("misere stack(1,1,1)", "Every move lets the other player force a win."),
        ("misere nim(1,1,1)", "Each move takes a single marble, and there is an odd number"),
        ("misere nim(1,1)", "Each move takes a single marble, and there is an even number"),
        ("misere take{1-3}(21)", "21 = 5 × 4 + 1"),
        ("take{1-3}(6) + nim(1)", "The piles' values are 2 and 1. The nim-sum is"),
    ] {
        let solver = &mut Solver::new(&crate::game::Budget::default());
        let answer = ModelAnswer::of(&crate::solve::oracle::at(position), Ask::WhoWins, solver).unwrap();
        assert!(answer.why.to_string().starts_with(why), "{}", answer.why);
    }
}
