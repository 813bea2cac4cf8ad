//! The tutor's work on the position on show: its analysis, its remarks, and the computer's move.

use super::{Analysis, Hint, Level, Match, Player, Verdict, hints, mistaken_belief, opponent::Decision};
use crate::{
    game::{Budget, Known, Move, Outcome, words},
    solve::Solver,
    study::{dice, explain},
};

#[derive(Clone, Debug)]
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

#[derive(Clone, Debug)]
pub struct Remark {
    pub ply: usize,
    /// What was done, as a sentence.
    pub deed: String,
    /// Absent where it would give the game away, as with the coach's chance.
    pub verdict: Option<Verdict>,
    pub comment: String,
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
    let (before, after) = (&game.positions()[ply], &game.positions()[ply + 1]);
    let name = game.name(ply);
    let deed =
        format!("{} {}.", if name == "Tutor" { "The tutor" } else { &name }, words::deed(before, game.moves()[ply]));
    let why = |solver: &mut Solver| {
        let reason = solver.briefly(|solver| solver.reason(after));
        reason.map_or_else(|_| "That leaves a losing position.".into(), |reason| explain::summary(after, &reason))
    };
    let verdict = game.verdict(ply);
    let (verdict, comment) = match (game.player_at(ply), verdict) {
        (_, None) => (None, "This position is too large to solve, so that move can't be judged.".into()),
        (Player::Computer(Level::Perfect), Some(Verdict::KeptWin)) if !after.is_over() => (verdict, why(solver)),
        (Player::Computer(Level::Perfect), Some(Verdict::NothingToDo)) if !after.is_over() => {
            (verdict, "It has no winning move, so it plays for time and hopes for a slip.".into())
        }
        // Praising the good moves of a player that slips would point out its bad ones.
        (Player::Computer(_), _) => (None, String::new()),
        (Player::Person, Some(Verdict::KeptWin)) => (verdict, "That keeps the win.".into()),
        (Player::Person, Some(Verdict::NothingToDo)) => {
            (verdict, "Nothing could be done: the position was already lost.".into())
        }
        (Player::Person, Some(Verdict::ThrewAway)) => {
            let left_earlier: Vec<u128> = game.positions()[..ply]
                .iter()
                .skip(ply % 2 + 1)
                .step_by(2)
                .map(|position| position.marbles())
                .collect();
            let belief = (game.outcome(ply + 1) == Some(Outcome::Win))
                .then(|| mistaken_belief(after, &left_earlier, solver))
                .flatten();
            (verdict, format!("That throws away the win. {}", belief.unwrap_or_default()).trim_end().into())
        }
    };
    Remark { ply, deed, verdict, comment }
}
