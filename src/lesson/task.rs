//! What a page shows and what it asks, and the marking of the learner's answers.

pub use super::blocks::{Goal, Start};
use super::{Prose, claims::Claim};
use crate::{
    game::{Budget, Position, words},
    notation::Formula,
    study::{
        explore::{self, Cases, Check, Evaluator},
        practice::{Skill, Topic},
        question::{Answer, Briefing, Mark, Question},
        trace::{Mode, View},
        tutor::{Hint, Level, Pointer},
    },
};

#[derive(Clone, Debug)]
pub enum Stage {
    Board {
        position: Position,
        idea: bool,
    },
    Calculator(Position),
    /// `step` is how many positions start out coloured: all of them if absent, unless the task is to colour them.
    Induction {
        position: Position,
        view: Option<View>,
        mode: Mode,
        step: Option<usize>,
        wrap: Option<usize>,
    },
    Plot {
        view: explore::View,
        table: bool,
    },
}

/// The first `known` heaps are coloured, and one more once the task is done.
#[derive(Clone, Debug)]
pub struct Strip {
    pub position: Position,
    pub known: usize,
    pub mode: Mode,
}

#[derive(Clone, Debug)]
pub struct Task {
    pub line: usize,
    pub activity: Activity,
    pub ask: Prose,
    pub hint: Prose,
    pub right: Prose,
    pub wrong: Prose,
    /// Likely wrong answers, each with a reply of its own.
    pub replies: Vec<(Answer, Prose)>,
}

#[derive(Clone, Debug)]
pub enum Activity {
    Question(Question),
    Play {
        position: Position,
        goal: Goal,
        start: Start,
        level: Level,
    },
    /// Step the page's induction to its end.
    Step,
    /// Predict each of the page's remaining positions.
    Colour,
    /// The answer is this formula's value.
    Number(Formula),
    /// Any value of the one variable at which the claim fails.
    Counterexample(Formula, Cases),
    Choose(Vec<Offer>),
    Practice {
        skills: Vec<Skill>,
        topic: Topic,
        count: usize,
        level: u8,
    },
}

#[derive(Clone, Debug)]
pub struct Offer {
    pub text: Prose,
    pub reply: Prose,
    pub(super) claim: Option<Claim>,
    pub(super) declared_right: bool,
}

impl Activity {
    /// The task is done on a board that it sets up itself.
    pub fn has_own_board(&self) -> bool {
        matches!(
            self,
            Self::Question(Question::FindMove(_) | Question::FindAllMoves(_) | Question::FillColumns(_))
                | Self::Play { .. }
                | Self::Practice { .. }
        )
    }

    pub fn prompt(&self) -> String {
        match self {
            Self::Question(question) => question.prompt(),
            Self::Play { goal: Goal::Finish, .. } => "Play the game to its end.".into(),
            Self::Play { start: Start::Choose, .. } => "Choose who starts, then beat the tutor.".into(),
            Self::Play { .. } => "Beat the tutor.".into(),
            Self::Step => "Step through to the end.".into(),
            Self::Colour => "Work out each position in turn.".into(),
            Self::Number(_) => "What is the number?".into(),
            Self::Counterexample(_, cases) => {
                format!("Find a value of {} that breaks the guess.", cases.names().concat())
            }
            Self::Choose(_) => "Which is right?".into(),
            Self::Practice { count, .. } => format!("Solve {}.", words::count(*count, "fresh problem")),
        }
    }

    pub fn answer_text(&self, answer: Answer) -> String {
        match (self, answer) {
            (_, Answer::Outcome(outcome)) => outcome.adjective().into(),
            (Self::Question(question), Answer::Move(played)) => {
                question.position().map(|position| words::instruction(position, played)).unwrap_or_default()
            }
            (Self::Choose(offers), Answer::Number(number)) => {
                // TeX can't be shown as plain text, so an offer with a formula goes by its letter alone.
                let is_plain = |offer: &&Offer| {
                    offer.text.paragraphs.iter().flat_map(|paragraph| &paragraph.spans).all(|span| !span.maths)
                };
                let words =
                    offers.get(number as usize).filter(is_plain).map(|offer| format!(". {}", offer.text.text()));
                words::pile_letter(number as usize) + &words.unwrap_or_default()
            }
            (_, Answer::Number(number)) => number.to_string(),
            (_, Answer::Move(_)) => String::new(),
        }
    }

    /// The right answers and the solver's hints, for an activity that takes one answer. A choice is answered by its number.
    pub fn briefing(&self, budget: &Budget) -> Result<Briefing, String> {
        let (numbers, hint): (Vec<u64>, _) = match self {
            Self::Question(question) => return question.briefing(budget).map_err(|why| why.to_string()),
            Self::Number(formula) => {
                let number = Evaluator::new(formula, &Cases::new(&[]), budget)
                    .map_err(|error| error.to_string())?
                    .at(&[])
                    .map_err(|why| why.to_string())?;
                (
                    vec![u64::try_from(number).map_err(|_| "the answer must be a whole number, 0 or more")?],
                    format!("The answer is {number}."),
                )
            }
            Self::Counterexample(claim, cases) => {
                let check = Check::of(claim, cases, budget).map_err(|error| error.to_string())?;
                (check.counterexample.clone().unwrap_or_default(), check.verdict())
            }
            Self::Choose(offers) => {
                for Offer { claim, .. } in offers {
                    if let Some(Claim::Formula { formula, cases, .. }) = claim {
                        Check::of(formula, cases, budget).map_err(|error| error.to_string())?;
                    }
                }
                let is_right = |offer: &Offer| {
                    offer.claim.as_ref().map_or(offer.declared_right, |claim| claim.verify(budget).is_ok())
                };
                let right: Vec<u64> =
                    (0..).zip(offers).filter(|(_, offer)| is_right(offer)).map(|(number, _)| number).collect();
                let hint = format!(
                    "Look again at answer {}.",
                    words::list(right.iter().map(|&number| words::pile_letter(number as usize)), "or")
                );
                (right, hint)
            }
            Self::Play { .. } | Self::Step | Self::Colour | Self::Practice { .. } => {
                return Err("this task takes more than one answer".into());
            }
        };
        Ok(Briefing {
            hints: vec![Hint::new(hint, Pointer::Nothing)],
            reason: None,
            answers: numbers.into_iter().map(Answer::Number).collect(),
        })
    }

    pub fn mark(&self, answer: Answer, budget: &Budget) -> Result<Mark, String> {
        match (self, answer) {
            (Self::Question(question), _) => question.mark(answer, budget).map_err(|why| why.to_string()),
            (Self::Counterexample(claim, cases), Answer::Number(value)) => {
                if !cases.contains(&[value]) {
                    let ends = cases.ranges.iter().map(|range| format!("from {} to {}", range.first, range.last));
                    return Ok(Mark::new(false, format!("Try a number {}.", words::joined(ends, " "))));
                }
                let mut case = cases.clone();
                case.ranges.iter_mut().for_each(|range| (range.first, range.last) = (value, value));
                let at = case.case_text(&[value]);
                Ok(match Check::of(claim, &case, budget) {
                    Ok(check) if check.holds() => Mark::new(false, format!("The guess is true at {at}. Keep looking.")),
                    Ok(check) => Mark::new(
                        true,
                        format!(
                            "The guess fails at {at}. {}",
                            check.evidence.iter().map(|line| format!("{line}. ")).collect::<String>()
                        ),
                    ),
                    Err(error) => Mark::new(false, words::sentence(error)),
                })
            }
            _ => {
                let right = self.briefing(budget)?.answers.contains(&answer);
                Ok(Mark::new(right, if right { "" } else { "Have another look, or take a hint." }))
            }
        }
    }
}

impl Task {
    /// A task with the solver's words alone.
    pub fn plain(activity: Activity) -> Self {
        let none = Prose::default;
        Self { line: 0, activity, ask: none(), hint: none(), right: none(), wrong: none(), replies: Vec::new() }
    }

    pub fn prompt(&self) -> Prose {
        if self.ask.is_empty() { Prose::plain(&self.activity.prompt()) } else { self.ask.clone() }
    }

    /// The most particular words that the lesson has for this answer, or else the solver's.
    pub fn reply(&self, answer: Answer, mark: &Mark) -> Prose {
        let particular = match (&self.activity, answer) {
            (Activity::Choose(offers), Answer::Number(number)) => offers.get(number as usize).map(|offer| &offer.reply),
            _ => self.replies.iter().find(|reply| reply.0 == answer).map(|reply| &reply.1),
        };
        let general = if mark.right { &self.right } else { &self.wrong };
        particular
            .into_iter()
            .chain([general])
            .find(|prose| !prose.is_empty())
            .cloned()
            .unwrap_or_else(|| Prose::plain(&mark.reply))
    }

    /// For each of its formulas, how any text with two readings was read.
    pub(super) fn notes(&self) -> Vec<&[crate::words::Message]> {
        match &self.activity {
            Activity::Number(formula) | Activity::Counterexample(formula, _) => vec![&formula.notes],
            Activity::Choose(offers) => {
                offers.iter().filter_map(|offer| offer.claim.as_ref()).map(Claim::notes).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn all_prose(&self) -> Vec<&Prose> {
        let mut all = vec![&self.ask, &self.hint, &self.right, &self.wrong];
        all.extend(self.replies.iter().map(|reply| &reply.1));
        if let Activity::Choose(offers) = &self.activity {
            all.extend(offers.iter().flat_map(|offer| [&offer.text, &offer.reply]));
        }
        all
    }
}
