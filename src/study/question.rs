//! Questions for lessons, practice and review. The solver marks them, and accepts every right answer.

use super::{
    explain,
    tutor::{Analysis, Hint, Pointer, hints, mistaken_belief},
};
use crate::{
    game::{Budget, Convention, Known, Move, Nimber, Outcome, Position, Unknown, words},
    solve::{Reason, Solver},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    WhoWins(Position),
    FindMove(Position),
    FindAllMoves(Position),
    FindValue(Position),
    /// The nim-sum, filled in one binary column at a time.
    FillColumns(Position),
    FindMex(Vec<Nimber>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Outcome(Outcome),
    Move(Move),
    Number(u64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub right: bool,
    pub reply: String,
}

impl Mark {
    pub fn new(right: bool, reply: impl Into<String>) -> Self {
        Self { right, reply: reply.into() }
    }
}

/// What is needed to put a question.
#[derive(Clone, Debug)]
pub struct Briefing {
    pub hints: Vec<Hint>,
    pub reason: Option<Reason>,
    /// Every right answer.
    pub answers: Vec<Answer>,
}

impl Question {
    pub fn position(&self) -> Option<&Position> {
        match self {
            Self::WhoWins(position)
            | Self::FindMove(position)
            | Self::FindAllMoves(position)
            | Self::FindValue(position)
            | Self::FillColumns(position) => Some(position),
            Self::FindMex(_) => None,
        }
    }

    /// One spelling for a move and its mirror image.
    pub fn listed_form(&self, answer: Answer) -> Answer {
        match (answer, self.position()) {
            (Answer::Move(played), Some(position)) => {
                Answer::Move(position.piles[played.pile].listed_form(played.action).in_pile(played.pile))
            }
            _ => answer,
        }
    }

    pub fn prompt(&self) -> String {
        match self {
            // The position is named, since the board may have been played on since.
            Self::WhoWins(position) => match words::brief(position) {
                name if name.len() <= 16 => format!("You move first from {name}. Is that winning or losing for you?"),
                _ => "You move first. Is the starting position winning or losing for you?".into(),
            },
            Self::FindMove(_) => "Make a winning move.".into(),
            Self::FindAllMoves(_) => "Find every winning move.".into(),
            Self::FindValue(_) => "What is the Grundy value of this position?".into(),
            Self::FillColumns(_) => "Fill in the nim-sum: 1 under each column with an odd number of 1s.".into(),
            Self::FindMex(values) => format!("What is the mex of {{{}}}?", words::joined(values, ", ")),
        }
    }

    pub fn briefing(&self, budget: &Budget) -> Known<Briefing> {
        let position = match self {
            Self::FindMex(values) => {
                let mex = Nimber::mex(values);
                let hints = [
                    "Count up from 0, and stop at the first number that is not in the set.".into(),
                    format!("The first number missing is {mex}."),
                ];
                return Ok(Briefing {
                    hints: hints.map(|text: String| Hint::new(text, Pointer::Nothing)).into(),
                    reason: None,
                    answers: vec![Answer::Number(mex.0)],
                });
            }
            Self::WhoWins(position)
            | Self::FindMove(position)
            | Self::FindAllMoves(position)
            | Self::FindValue(position)
            | Self::FillColumns(position) => position,
        };
        let mut solver = Solver::new(budget);
        let (analysis, reason) = (Analysis::of(position, &mut solver)?, solver.reason(position)?);
        let working = || Hint::new(explain::steps(position, &reason).join(" "), Pointer::Idea);
        let (answers, hints) = match self {
            Self::WhoWins(_) => {
                let method = "Try each move in your head. The position is winning if some move leaves your opponent in a losing one.";
                (
                    vec![Answer::Outcome(reason.outcome)],
                    vec![
                        Hint::new(method, Pointer::Nothing),
                        Hint::new(explain::idea(position, &reason), Pointer::Idea),
                        working(),
                    ],
                )
            }
            Self::FindMove(_) | Self::FindAllMoves(_) => {
                let mut hints: Vec<Hint> = hints(position, &analysis).into_iter().skip(1).collect();
                if matches!(self, Self::FindAllMoves(_)) {
                    if !analysis.has_every_win {
                        return Err(Unknown::PastLimit("the winning moves of this position can't all be listed"));
                    }
                    hints.truncate(1);
                    hints.extend(analysis.winning.iter().map(|&played| {
                        Hint::new(words::sentence(words::instruction(position, played)), Pointer::Move(played))
                    }));
                }
                (analysis.winning.into_iter().map(Answer::Move).collect(), hints)
            }
            Self::FillColumns(_) => {
                let values = reason.values().ok_or(Unknown::PastLimit("a pile's value is out of reach"))?;
                let hints = [
                    "Count the 1s in each column on its own. Nothing carries.".into(),
                    format!("The columns come to {:b}.", nim_sum(&values).0),
                ];
                (
                    vec![Answer::Number(nim_sum(&values).0)],
                    hints.map(|text: String| Hint::new(text, Pointer::Nothing)).into(),
                )
            }
            Self::FindValue(_) | Self::FindMex(_) => {
                let method = if position.live_piles().nth(1).is_some() {
                    "Find each pile's value on its own, then take their nim-sum."
                } else {
                    "Find the value that each move leaves, then take the mex of those values."
                };
                (vec![Answer::Number(solver.value(position)?.0)], vec![Hint::new(method, Pointer::Nothing), working()])
            }
        };
        Ok(Briefing { hints, reason: Some(reason), answers })
    }

    pub fn mark(&self, answer: Answer, budget: &Budget) -> Known<Mark> {
        let solver = &mut Solver::new(budget);
        match (self, answer) {
            (Self::WhoWins(position), Answer::Outcome(outcome)) => mark_outcome(position, outcome, solver),
            (Self::FindMove(position) | Self::FindAllMoves(position), Answer::Move(played)) => {
                mark_move(position, played, solver)
            }
            (Self::FindValue(position), Answer::Number(value)) => mark_value(position, Nimber(value), solver),
            (Self::FillColumns(position), Answer::Number(sum)) => {
                let values = position.piles.iter().map(|pile| solver.pile_value(pile)).collect::<Known<Vec<_>>>()?;
                Ok(mark_columns(&values, Nimber(sum)))
            }
            (Self::FindMex(values), Answer::Number(mex)) => Ok(mark_mex(values, Nimber(mex))),
            _ => Ok(Mark::new(false, self.prompt())),
        }
    }
}

fn nim_sum(values: &[Nimber]) -> Nimber {
    values.iter().copied().sum()
}

/// "take 2, leaving 5".
fn move_and_result(position: &Position, played: Move) -> String {
    let instruction = words::instruction(position, played);
    if played.action.split > 0 || played.action.take == 0 {
        instruction
    } else {
        format!("{instruction}, leaving {}", words::brief(&position.after(played)))
    }
}

fn mark_outcome(position: &Position, answer: Outcome, solver: &mut Solver) -> Known<Mark> {
    let outcome = solver.outcome(position)?;
    let proof = match (solver.winning_moves(position, 1)?.moves.first(), position.moves().next()) {
        (Some(&played), _) => {
            format!("You can {}, and that is losing for your opponent.", move_and_result(position, played))
        }
        (None, None) => {
            format!("Nobody can move, and under {} that is {}.", position.convention.name(), outcome.adjective())
        }
        (None, Some(example)) => {
            let next = position.after(example);
            let reply = solver
                .winning_moves(&next, 1)?
                .moves
                .first()
                .map(|&reply| format!("your opponent can {}", move_and_result(&next, reply)));
            let reply = reply.unwrap_or_else(|| "you have made the last move, which loses".into());
            format!(
                "Every move hands over a winning position. If you {}, {reply}.",
                words::instruction(position, example)
            )
        }
    };
    Ok(Mark::new(answer == outcome, format!("It is {}. {proof}", outcome.adjective())))
}

fn mark_move(position: &Position, played: Move, solver: &mut Solver) -> Known<Mark> {
    if let Err(illegal) = position.check(played) {
        return Ok(Mark::new(false, illegal.0));
    }
    let next = position.after(played);
    if solver.outcome(&next)? == Outcome::Loss {
        return Ok(Mark::new(true, format!("That leaves {}, which is losing for your opponent.", words::brief(&next))));
    }
    let refutation = match solver.winning_moves(&next, 1)?.moves.first() {
        Some(&reply) => format!(
            "That leaves {}, and your opponent wins: they {}.",
            words::brief(&next),
            move_and_result(&next, reply)
        ),
        None => "That makes the last move, which loses.".into(),
    };
    Ok(Mark::new(
        false,
        words::joined([Some(refutation), mistaken_belief(&next, &[], solver)].into_iter().flatten(), " "),
    ))
}

fn mark_value(position: &Position, answer: Nimber, solver: &mut Solver) -> Known<Mark> {
    let (value, reason) = (solver.value(position)?, solver.reason(position)?);
    if answer == value {
        return Ok(Mark::new(true, explain::summary(position, &reason)));
    }
    let values: Vec<Nimber> = position.live_piles().filter_map(|(index, _)| reason.piles[index].value).collect();
    let sizes = || position.piles.iter().map(|pile| pile.marbles());
    let said = u128::from(answer.0);
    let reply = if position.convention == Convention::Misere && reason.values().is_some() && nim_sum(&values) == answer
    {
        format!("{answer} is the value under normal play, but this is misère play.")
    } else if values.len() > 1 && values.iter().map(|value| u128::from(value.0)).sum::<u128>() == said {
        format!("{answer} is the ordinary sum of the values. Add them in binary, with no carrying.")
    } else if values.len() > 1 && Nimber::mex(&values) == answer {
        format!("{answer} is the mex of the piles' values. Mex is for options; piles get the nim-sum.")
    } else if sizes().fold(0, |sum, size| sum ^ size) == said {
        format!("{answer} comes from counting marbles, but in this game a pile's value is not its size.")
    } else if values.len() <= 1 && position.move_count() <= 40 {
        let options =
            position.moves().map(|played| solver.value(&position.after(played))).collect::<Known<Vec<_>>>()?;
        format!("The moves lead to {}. {}", explain::values_named(&options), explain::mex_mistake(&options, answer))
    } else {
        format!("It is not {answer}. Value each pile on its own first, then take the nim-sum.")
    };
    Ok(Mark::new(false, reply))
}

fn mark_columns(values: &[Nimber], answer: Nimber) -> Mark {
    let Some(bit) = (nim_sum(values) ^ answer).0.checked_ilog2() else {
        return Mark::new(true, format!("The nim-sum is {}.", explain::nim_sum_text(values)));
    };
    let ones = values.iter().filter(|value| value.0 >> bit & 1 == 1).count();
    let (parity, digit) = if ones % 2 == 1 { ("odd", 1) } else { ("even", 0) };
    Mark::new(
        false,
        format!(
            "Look at the {}s column. It holds {}, an {parity} number, so it gets a {digit}.",
            1_u64 << bit,
            words::count(ones, "one")
        ),
    )
}

pub fn mark_mex(values: &[Nimber], answer: Nimber) -> Mark {
    match Nimber::mex(values) {
        mex if mex != answer => Mark::new(false, explain::mex_mistake(values, answer)),
        Nimber::ZERO => Mark::new(true, "0 is missing, so the mex is 0 whatever else is there."),
        mex => Mark::new(true, format!("Every number below {mex} is there, and {mex} is not.")),
    }
}
