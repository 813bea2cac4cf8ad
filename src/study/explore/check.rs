//! Tests a claim in every case of some ranges.

use super::{Cases, Cell, Sweep, TooLarge, sweep::MAX_CELLS};
use crate::{
    game::{Budget, Unknown, words},
    notation::{Formula, Pattern, Undefined, VariableRange},
};
use rayon::prelude::*;

/// The values of all of a claim's patterns are held at once, at 8 bytes each.
const MAX_VALUES: u128 = 70_000_000;
const CHUNK_WORDS: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CheckError {
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error("the claim has no answer at {case}: {why}")]
    Undefined { case: String, why: Undefined },
    #[error(transparent)]
    Stopped(#[from] Unknown),
}

/// A formula, with a filled sweep for each of its patterns.
pub struct Evaluator {
    formula: Formula,
    sweeps: Vec<Sweep>,
}

impl Evaluator {
    pub fn new(formula: &Formula, cases: &Cases, budget: &Budget) -> Result<Self, CheckError> {
        TooLarge::unless(cases, |cases| {
            let values = formula
                .patterns
                .iter()
                .map(|pattern| cases.varying(|variable| pattern.uses(variable)).count().min(MAX_CELLS));
            let too_many = (cases.count() > MAX_CELLS)
                .then(|| format!("a claim can be checked in at most {} cases", words::grouped(MAX_CELLS)));
            too_many
                .or_else(|| {
                    (values.sum::<u128>() > MAX_VALUES)
                        .then(|| format!("a claim can use at most {} Grundy values in all", words::grouped(MAX_VALUES)))
                })
                .or_else(|| Sweep::problem(&formula.patterns, cases))
        })?;
        let sweeps =
            formula.patterns.iter().map(|pattern| Sweep::new(pattern, cases)).collect::<Result<Vec<_>, _>>()?;
        Sweep::fill_all(&sweeps, budget)?;
        Ok(Self { formula: formula.clone(), sweeps })
    }

    pub fn at(&self, case: &[u64]) -> Result<i128, Undefined> {
        self.formula.expression.evaluate(case, &|pattern| match self.sweeps[pattern].get(case) {
            Cell::Value(value) => Ok(value.0),
            Cell::NoPosition => Err(Undefined::NoSuchPosition),
            Cell::Winning => Err(Undefined::OnlyPositive),
            Cell::Pending | Cell::PastLimit => Err(Undefined::UnknownValue),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub cases: Cases,
    pub patterns: Vec<Pattern>,
    pub failures: u64,
    /// The failing case with the least sum. Ties go to the first in the order of the ranges.
    pub counterexample: Option<Vec<u64>>,
    /// The Grundy values in the counterexample, as in "G(row(5,5,5)) = 2".
    pub evidence: Vec<String>,
    /// The counterexample in words, without the variables that the claim does not use.
    named_case: String,
    /// One bit for each case.
    failed: Vec<u64>,
}

impl Check {
    pub fn of(claim: &Formula, cases: &Cases, budget: &Budget) -> Result<Self, CheckError> {
        let evaluator = Evaluator::new(claim, cases, budget)?;
        let count = cases.count() as usize;
        budget.expect(count as u64);
        let mut failed = vec![0_u64; count.div_ceil(64)];
        let check_chunk = |(chunk, words): (usize, &mut [u64])| {
            budget.check()?;
            let start = chunk * CHUNK_WORDS * 64;
            let (mut case, length) = (cases.nth(start as u128), (count - start).min(words.len() * 64));
            let mut smallest: Option<(u64, usize)> = None;
            for offset in 0..length {
                if evaluator.at(&case).map_err(|why| CheckError::Undefined { case: cases.case_text(&case), why })? == 0
                {
                    words[offset / 64] |= 1 << (offset % 64);
                    let found = (case.iter().sum(), start + offset);
                    smallest = Some(smallest.map_or(found, |smallest| smallest.min(found)));
                }
                cases.advance(&mut case);
            }
            budget.advance(length as u64);
            Ok(smallest)
        };
        let chunks: Vec<Result<_, CheckError>> =
            failed.par_chunks_mut(CHUNK_WORDS).enumerate().map(check_chunk).collect();
        let smallest = chunks.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().flatten().min();
        let counterexample = smallest.map(|(_, index)| cases.nth(index as u128));
        let evidence = |case: &Vec<u64>| {
            let line = |sweep: &Sweep| {
                let position = sweep.pattern.position(case).ok()?;
                match sweep.get(case) {
                    Cell::Winning => Some(format!("G({position}) > 0")),
                    cell => Some(format!("G({position}) = {}", cell.value()?)),
                }
            };
            evaluator.sweeps.iter().filter_map(line).collect()
        };
        let used = counterexample
            .iter()
            .flat_map(|case| cases.ranges.iter().zip(case).enumerate())
            .filter(|(variable, _)| claim.uses(*variable));
        let named_case = words::joined(used.map(|(_, (range, value))| format!("{} = {value}", range.name)), ", ");
        let failures = failed.iter().map(|word| u64::from(word.count_ones())).sum();
        Ok(Self {
            cases: cases.clone(),
            patterns: claim.patterns.clone(),
            failures,
            evidence: counterexample.as_ref().map(evidence).unwrap_or_default(),
            counterexample,
            named_case,
            failed,
        })
    }

    pub fn holds(&self) -> bool {
        self.failures == 0
    }

    /// Whether this check has an answer for each case of a sweep whose pattern the claim speaks of.
    pub fn applies_to(&self, pattern: &Pattern, cases: &Cases) -> bool {
        let covers = |(own, other): (&VariableRange, &VariableRange)| {
            own.name == other.name && (own.count() == 1 || own.first <= other.first && other.last <= own.last)
        };
        self.patterns.contains(pattern)
            && self.cases.ranges.len() == cases.ranges.len()
            && self.cases.ranges.iter().zip(&cases.ranges).all(covers)
    }

    /// `case` must lie within the ranges.
    pub fn fails_at(&self, case: &[u64]) -> bool {
        let index = self.cases.index(case);
        self.failed[index / 64] >> (index % 64) & 1 == 1
    }

    /// Never says "proved".
    pub fn verdict(&self) -> String {
        let count = words::grouped(self.cases.count());
        match &self.counterexample {
            None if self.cases.count() == 1 => "Holds for the 1 case tried.".into(),
            None => format!("Holds for all {count} cases tried."),
            Some(_) => {
                let evidence = if self.evidence.is_empty() {
                    String::new()
                } else {
                    format!(", where {}", words::list(&self.evidence, "and"))
                };
                match self.named_case.len() {
                    0 => format!("False{evidence}."),
                    _ => format!(
                        "False in {} of {count} cases. The smallest counterexample is {}{evidence}.",
                        words::grouped(self.failures),
                        self.named_case
                    ),
                }
            }
        }
    }
}
