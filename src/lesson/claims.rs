//! What a lesson's words assert, in a form that the solver can check.

use crate::{
    game::{Budget, Convention, Game, Nimber, Outcome, Position, words},
    notation::{self, Formula},
    rulesets,
    solve::Solver,
    study::explore::{Cases, Check},
};

/// The game and convention that bare sizes mean.
#[derive(Clone, Debug)]
pub struct Setting {
    pub game: Game,
    pub convention: Convention,
}

impl Default for Setting {
    fn default() -> Self {
        Self { game: rulesets::nim(), convention: Convention::Normal }
    }
}

impl Setting {
    pub fn parse(text: &str) -> Result<Self, String> {
        let (convention, game) = notation::parse_setting(text).map_err(|error| format!("in “{text}”: {error}"))?;
        Ok(Self { game, convention })
    }

    /// Notation that names a game or a convention stands on its own; bare sizes take this setting.
    pub fn position(&self, text: &str) -> Result<Position, String> {
        notation::parse_position_in(text, &self.game, self.convention).map_err(|error| format!("in “{text}”: {error}"))
    }

    /// A claim, then `;` and any ranges.
    pub fn claim(&self, text: &str) -> Result<(Formula, Cases), String> {
        let (claim, ranges) = text.split_once(';').unwrap_or((text, ""));
        let parse = || {
            let ranges = notation::parse_ranges(ranges)?;
            Ok((
                notation::parse_claim(claim, &ranges, &self.game, self.convention)?.with_all_ranged()?,
                Cases::new(&ranges),
            ))
        };
        parse().map_err(|error: notation::NotationError| format!("in “{text}”: {error}"))
    }

    /// The positions that some words mention: each bracketed list, or else each number.
    fn mentioned(&self, text: &str) -> Result<Vec<Position>, String> {
        let lists: Vec<&str> = text.split('(').skip(1).filter_map(|rest| Some(rest.split_once(')')?.0)).collect();
        let sizes = if lists.is_empty() { numbers(text) } else { lists };
        if sizes.is_empty() {
            return Err(format!("“{text}” mentions no position: give one in quotes after the link's kind"));
        }
        sizes.into_iter().map(|sizes| self.position(sizes)).collect()
    }
}

fn numbers(text: &str) -> Vec<&str> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect()
}

#[derive(Clone, Debug)]
pub enum Claim {
    Outcome(Vec<Position>, Outcome),
    Value(Vec<Position>, Nimber),
    /// Each position follows from the last by a legal move. With `wins`, the first move is a winning one.
    Line {
        positions: Vec<Position>,
        wins: bool,
    },
    Formula {
        formula: Formula,
        cases: Cases,
        holds: bool,
    },
}

impl Claim {
    /// From a link `[text](kind "detail")`. The verdict and the numbers are read from the words that the learner sees.
    pub fn of_link(kind: &str, text: &str, detail: &str, setting: &Setting) -> Result<Option<Self>, String> {
        let other_setting = Setting::parse(detail).ok();
        let positions = |text: &str| match &other_setting {
            None if !detail.is_empty() => Ok(vec![setting.position(detail)?]),
            other => other.as_ref().unwrap_or(setting).mentioned(text),
        };
        Ok(Some(match kind {
            "is" => {
                let lower = text.to_lowercase();
                let says = |stems: &[&str]| {
                    lower
                        .split(|letter: char| !letter.is_alphabetic())
                        .any(|word| stems.iter().any(|stem| word.starts_with(stem)))
                };
                let losing = says(&["los"]);
                if losing == says(&["win", "won"]) || says(&["not", "never"]) {
                    return Err(format!("“{text}” must say plainly either that it wins or that it loses"));
                }
                Self::Outcome(positions(text)?, Outcome::losing_if(losing))
            }
            "value" => {
                let digits =
                    numbers(text).pop().ok_or_else(|| format!("“{text}” must end with the value, in digits"))?;
                let value = notation::parse_size(digits).map_err(|error| error.message)?;
                Self::Value(positions(&text[..text.rfind(digits).unwrap_or(0)])?, Nimber(value))
            }
            "line" | "wins" => {
                let (setting, steps) = other_setting
                    .as_ref()
                    .map_or((setting, if detail.is_empty() { text } else { detail }), |other| (other, text));
                let step = |step: &str| {
                    setting
                        .position(step)
                        .or_else(|_| setting.mentioned(step).map(|mut mentioned| mentioned.swap_remove(0)))
                };
                let positions = steps.replace("->", "→").split('→').map(step).collect::<Result<Vec<_>, _>>()?;
                if positions.len() < 2 {
                    return Err(format!("“{steps}” must join its positions with arrows, as in 10 → 9"));
                }
                Self::Line { positions, wins: kind == "wins" }
            }
            "holds" | "fails" => {
                let (formula, cases) =
                    setting.claim(&if detail.is_empty() { plain_maths(text) } else { detail.into() })?;
                Self::Formula { formula, cases, holds: kind == "holds" }
            }
            _ => return Ok(None),
        }))
    }

    /// A formula with no variables, such as `3 \oplus 5 = 6`, is a claim without being marked as one.
    pub fn of_maths(tex: &str, setting: &Setting) -> Option<Self> {
        let (formula, cases) = setting.claim(&plain_maths(tex)).ok()?;
        Some(Self::Formula { formula, cases, holds: true })
    }

    /// On failure, says what is true instead.
    pub fn verify(&self, budget: &Budget) -> Result<(), String> {
        let mut solver = Solver::new(budget);
        let unknown = |why: crate::game::Unknown| format!("it can't be checked: {why}");
        match self {
            Self::Outcome(positions, claimed) => {
                positions.iter().try_for_each(|position| match solver.outcome(position).map_err(unknown)? {
                    outcome if outcome == *claimed => Ok(()),
                    outcome => Err(format!("{position} is {}", outcome.adjective())),
                })
            }
            Self::Value(positions, claimed) => {
                positions.iter().try_for_each(|position| match solver.value(position).map_err(unknown)? {
                    value if value == *claimed => Ok(()),
                    value => Err(format!("{position} has value {value}")),
                })
            }
            Self::Line { positions, wins } => {
                let reaches = |from: &Position, to: &Position| {
                    from.move_to(to).is_some()
                        || from.moves().take(10_000).any(|played| from.after(played).canonical() == to.canonical())
                };
                if let Some([from, to]) = positions.array_windows().find(|[from, to]| !reaches(from, to)) {
                    return Err(format!("no move leads from {from} to {to}"));
                }
                Self::Outcome(positions[1..=usize::from(*wins)].to_vec(), Outcome::Loss).verify(budget)
            }
            Self::Formula { formula, cases, holds } => {
                let check = Check::of(formula, cases, budget).map_err(|error| error.to_string())?;
                if check.holds() == *holds { Ok(()) } else { Err(check.verdict().trim_end_matches('.').into()) }
            }
        }
    }
}

/// TeX as claim notation, with each `\mex\{…\}` of plain numbers worked out.
fn plain_maths(tex: &str) -> String {
    let signs = [
        ("\\oplus", " xor "),
        ("\\times", "*"),
        ("\\cdot", "*"),
        ("\\bmod", " mod "),
        ("\\neq", "!="),
        ("\\ne", "!="),
        ("\\leq", "<="),
        ("\\le", "<="),
        ("\\geq", ">="),
        ("\\ge", ">="),
        ("\\{", "{"),
        ("\\}", "}"),
        ("\\,", " "),
        ("\\;", " "),
        ("^", "\\power"),
    ];
    let mut text = signs.into_iter().fold(tex.to_owned(), |text, (tex, plain)| text.replace(tex, plain));
    while let Some((before, (inside, after))) =
        text.split_once("\\mex{").and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
    {
        let Ok(values) = (if inside.trim().is_empty() { Ok(Vec::new()) } else { notation::parse_numbers(inside) })
        else {
            break;
        };
        text = words::joined(
            [before, &Nimber::mex(&values.into_iter().map(Nimber).collect::<Vec<_>>()).to_string(), after],
            " ",
        );
    }
    text
}
