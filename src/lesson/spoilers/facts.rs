//! What a claim tells and what a task asks, in one form, so that the two can be compared.

use crate::{
    game::{Budget, Position},
    lesson::{
        Activity, Offer,
        claims::{Claim, Setting},
        maths::{mex_lists, plain_maths},
        prose::Assertion,
    },
    notation::{self, Comparison, Expr, Formula, Operator},
    study::question::{Answer, Question},
};

/// A question that has one true answer. Every claim is checked, so to speak of it is to answer it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    Outcome(Position),
    Value(Position),
    WinningMove(Position),
    /// The result of one operation on plain numbers, such as 3 ⊕ 5.
    Working(Operator, Vec<i128>),
    Mex(Vec<u64>),
}

impl Fact {
    pub fn outcome(position: &Position) -> Self {
        Self::Outcome(position.canonical())
    }

    pub fn value(position: &Position) -> Self {
        Self::Value(position.canonical())
    }

    fn working(operator: Operator, mut numbers: Vec<i128>) -> Self {
        if matches!(operator, Operator::Add | Operator::Multiply | Operator::Xor) {
            numbers.sort_unstable();
        }
        Self::Working(operator, numbers)
    }

    fn mex(mut values: Vec<u64>) -> Self {
        values.sort_unstable();
        values.dedup();
        Self::Mex(values)
    }
}

/// A law with variables states nothing here: to apply one is fair work.
pub fn stated(Assertion { text, claim, .. }: &Assertion) -> Vec<Fact> {
    match claim {
        Claim::Outcome(positions, _) => positions.iter().map(Fact::outcome).collect(),
        Claim::Value { positions, is_denied: false, .. } => positions.iter().map(Fact::value).collect(),
        Claim::Line { positions, wins: true } => {
            let mut facts: Vec<Fact> = positions.iter().take(2).map(Fact::outcome).collect();
            facts.extend(positions.first().map(|from| Fact::WinningMove(from.canonical())));
            facts
        }
        Claim::Formula { formula, holds: true, .. } if formula.variables.is_empty() => {
            let mut facts = equated(&formula.expression, formula);
            facts.extend(mex_lists(text).into_iter().map(Fact::mex));
            facts
        }
        _ => Vec::new(),
    }
}

/// What an equation gives the value of, or several that are joined by `and`.
fn equated(expression: &Expr, formula: &Formula) -> Vec<Fact> {
    match expression {
        Expr::Binary(Operator::And, sides) => sides.iter().flat_map(|side| equated(side, formula)).collect(),
        Expr::Compare(first, rest) if rest.iter().all(|(comparison, _)| *comparison == Comparison::EQUAL) => {
            let sides = || std::iter::once(&**first).chain(rest.iter().map(|(_, side)| side));
            let has_result = sides().any(|side| matches!(side, Expr::Number(_)));
            sides().filter(|_| has_result).filter_map(|side| quantity(side, formula)).collect()
        }
        _ => Vec::new(),
    }
}

fn quantity(expression: &Expr, formula: &Formula) -> Option<Fact> {
    match expression {
        Expr::Value(pattern) => Some(Fact::value(&formula.patterns[*pattern].position(&[]).ok()?)),
        Expr::Binary(operator, _) => Some(Fact::working(*operator, operands(expression, *operator)?)),
        _ => None,
    }
}

/// The numbers of a chain such as 8 + 4 + 1.
fn operands(expression: &Expr, operator: Operator) -> Option<Vec<i128>> {
    match expression {
        Expr::Number(number) => Some(vec![*number]),
        Expr::Binary(own, sides) if *own == operator => {
            Some([operands(&sides[0], operator)?, operands(&sides[1], operator)?].concat())
        }
        _ => None,
    }
}

/// Any one of these gives the task away.
pub fn asked(activity: &Activity, budget: &Budget) -> Vec<Fact> {
    let numbers = || right_numbers(activity, budget).into_iter();
    match activity {
        Activity::Question(Question::WhoWins(position)) => vec![Fact::outcome(position)],
        Activity::Question(Question::FindMove(position) | Question::FindAllMoves(position)) => {
            vec![Fact::WinningMove(position.canonical())]
        }
        Activity::Question(Question::FindValue(position) | Question::FillColumns(position)) => {
            let mut facts = vec![Fact::value(position)];
            facts.extend(numbers().filter_map(|answer| nim_sum_of_sizes(position, answer)));
            facts
        }
        Activity::Question(Question::FindMex(values)) => vec![Fact::mex(values.iter().map(|value| value.0).collect())],
        Activity::Bundles(heaps, _) => heaps.iter().map(|&heap| bundled(heap)).collect(),
        Activity::Number(formula) => quantity(&formula.expression, formula).into_iter().collect(),
        Activity::Counterexample(claim, _) => {
            let (Some(smallest), [pattern]) = (numbers().next(), claim.patterns.as_slice()) else { return Vec::new() };
            pattern.position(&[smallest]).iter().map(Fact::value).collect()
        }
        Activity::Choose(offers) => numbers().filter_map(|right| offered(&offers[right as usize])).collect(),
        _ => Vec::new(),
    }
}

/// The right answers of a task that is answered with a number, or with the number of a choice.
pub fn right_numbers(activity: &Activity, budget: &Budget) -> Vec<u64> {
    let answers = activity.prepare(budget).map(|briefing| briefing.answers).unwrap_or_default();
    answers
        .into_iter()
        .filter_map(|answer| if let Answer::Number(number) = answer { Some(number) } else { None })
        .collect()
}

/// 13 is 8 + 4 + 1.
fn bundled(heap: u64) -> Fact {
    let bundles = (0..u64::BITS).filter(|bit| heap >> bit & 1 == 1).map(|bit| 1 << bit);
    Fact::working(Operator::Add, bundles.collect())
}

/// Only where that is the answer. In other games it is a tempting mistake, which a lesson may well set up.
fn nim_sum_of_sizes(position: &Position, answer: u64) -> Option<Fact> {
    let sizes: Vec<i128> = position.piles.iter().flat_map(|pile| pile.numbers().to_vec()).map(i128::from).collect();
    let nim_sum = sizes.iter().fold(0, |sum, size| sum ^ size);
    (nim_sum == i128::from(answer)).then(|| Fact::working(Operator::Xor, sizes))
}

/// What an offer comes to: who wins one position, its value, or the arithmetic that its words spell.
fn offered(offer: &Offer) -> Option<Fact> {
    let Some((claim, _)) = &offer.claim else {
        let Setting { game, convention } = Setting::default();
        let formula = notation::parse_formula(&plain_maths(&offer.text.text()), &[], &game, convention).ok()?;
        return if formula.variables.is_empty() { quantity(&formula.expression, &formula) } else { None };
    };
    let Expr::Compare(left, rest) = &claim.expression else { return None };
    let ([(_, Expr::Number(right))], []) = (rest.as_slice(), claim.variables.as_slice()) else { return None };
    match quantity(left, claim)? {
        Fact::Value(position) if *right == 0 => Some(Fact::Outcome(position)),
        fact => Some(fact),
    }
}
