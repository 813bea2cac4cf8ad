//! The tutor's work on the position on show: its analysis, its remarks, and the computer's move.

use super::{Analysis, Hint, Level, Match, Player, Verdict, hints, mistaken_belief, opponent::Decision};
use crate::{
    game::{Budget, Known, Move, Position},
    solve::Solver,
    study::{dice, explain},
    words::{Message, msg},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Turn {
    /// The game as it was asked about, with its outcomes filled in.
    pub game: Match,
    pub analysis: Analysis,
    pub hints: Vec<Hint>,
    /// On the last move of each seat, oldest first.
    pub remarks: Vec<Remark>,
    /// The move that the computer would make, if it is its turn.
    pub reply: Option<Move>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Remark {
    pub ply: usize,
    /// What was done, as a sentence.
    pub deed: Message,
    /// Absent where it would give the game away, as with the coach's chance.
    pub verdict: Option<Verdict>,
    pub comment: Option<Message>,
}

impl Turn {
    /// Fails only when cancelled.
    pub fn of(mut game: Match, budget: &Budget) -> Known<Self> {
        let mut solver = Solver::new(budget);
        // From the end backwards, since whatever comes before an unknown position is larger still.
        for ply in (0..game.positions().len()).rev().filter(|&ply| game.outcome(ply).is_none()).collect::<Vec<_>>() {
            let Ok(outcome) = solver.outcome(&game.positions()[ply]) else { break };
            game.set_outcome(ply, outcome);
        }
        let position = game.position();
        let analysis = Analysis::of(position, &mut solver)?;
        let remarks =
            (game.shown().saturating_sub(2)..game.shown()).map(|ply| remark(&game, ply, &mut solver)).collect();
        let reply = match game.to_move() {
            Player::Person => None,
            Player::Computer(level) => {
                let has_given_chance =
                    game.blunders(game.to_move()).any(|ply| ply < game.shown() && ply % 2 == game.shown() % 2);
                Decision {
                    position,
                    analysis: &analysis,
                    solver: &mut solver,
                    dice: dice(game.seed, game.shown() as u64),
                }
                .choose(level, has_given_chance)
            }
        };
        budget.check()?;
        Ok(Self { hints: hints(position, &analysis), game, analysis, remarks, reply })
    }
}

fn remark(game: &Match, ply: usize, solver: &mut Solver) -> Remark {
    let (after, deed) = (&game.positions()[ply + 1], game.deed(ply));
    let Some(verdict) = game.verdict(ply) else {
        return Remark { ply, deed, verdict: None, comment: Some(msg!(remark_unjudged)) };
    };
    let comment = match (game.player_at(ply), verdict) {
        (Player::Computer(Level::Perfect), Verdict::KeptWin) if !after.is_over() => {
            match solver.briefly(|solver| solver.reason(after)) {
                Ok(reason) => explain::summary(after, &reason),
                Err(_) => msg!(remark_leaves_losing),
            }
        }
        (Player::Computer(Level::Perfect), Verdict::NothingToDo) if !after.is_over() => msg!(remark_stalls),
        // Praising the good moves of a player that slips would point out its bad ones.
        (Player::Computer(_), _) => return Remark { ply, deed, verdict: None, comment: None },
        (Player::Person, Verdict::KeptWin) => msg!(remark_kept_win),
        (Player::Person, Verdict::NothingToDo) => msg!(remark_already_lost),
        (Player::Person, Verdict::ThrewAway) => {
            let own_results = game.positions()[..ply].iter().skip(ply % 2 + 1).step_by(2);
            let left_earlier: Vec<u128> = own_results.map(Position::pieces).collect();
            let mut sentences = vec![msg!(remark_threw_away)];
            sentences.extend(mistaken_belief(after, &left_earlier, solver));
            Message::paragraph(sentences)
        }
    };
    Remark { ply, deed, verdict: Some(verdict), comment: Some(comment) }
}
