//! Double-ended colourful Nim, also known as End-Nim: take from the run at either end of a row.

mod outcome;
mod table;

use super::{Family, Practice, marbles::MarbleGame};
use crate::{
    game::{
        Budget, Explanation, Known, MoveRange, Nimber, Outcome, PileReason, Sketch,
        board::marbles::{Marbles, PileMove, Shape, Side},
        shortcuts::{EndsTable, OutcomeRule, Tables, Tame, Theory},
    },
    words::{Message, msg, phrase},
};

pub const FAMILY: Family = Family {
    aliases: &[("End Nim", "row")],
    presets: &[
        (phrase!(row_preset_one), "row(3,2,4)"),
        (phrase!(row_preset_mixed), "nim(3) + stack(2,1,3) + row(1,4,2)"),
    ],
    practice: Practice { from_level: 6, ..Practice::LAST },
    #[cfg(test)]
    by_the_book,
    ..Family::of("row", || Row.into_game())
};

struct Row;

/// The ends that can be played, with their runs. A single run has only one.
fn ends(runs: &[u64]) -> Vec<(Side, u64)> {
    match *runs {
        [] => vec![],
        [only] => vec![(Side::First, only)],
        [first, .., last] => vec![(Side::First, first), (Side::Last, last)],
    }
}

/// The legal moves that leave an end run with one of the lengths that `keep` gives for that end.
fn moves_keeping<const N: usize>(runs: &[u64], keep: impl Fn(u64) -> [u64; N]) -> Vec<PileMove> {
    let mut moves = Vec::new();
    for (side, length) in ends(runs) {
        let far_end = if side == Side::First { runs[runs.len() - 1] } else { runs[0] };
        moves.extend(
            keep(far_end).into_iter().filter(|&keep| keep < length).map(|keep| PileMove::at(side, length - keep)),
        );
    }
    moves.sort();
    moves.dedup();
    moves
}

/// The value, where it needs no table.
fn value_by_formula(runs: &[u64]) -> Option<Nimber> {
    if runs.len() <= 2 {
        Some(runs.iter().copied().map(Nimber).sum())
    } else if outcome::is_losing(runs) {
        Some(Nimber::ZERO)
    } else {
        runs.iter().all(|&run| run == 1).then_some(Nimber::ONE)
    }
}

impl MarbleGame for Row {
    const SHAPE: Shape = Shape::Row;
    const HAS_ANY_SIZE: bool = true;
    const IS_SYMMETRIC: bool = true;

    fn keyword(&self) -> String {
        FAMILY.name.into()
    }

    fn moves(&self, runs: &[u64]) -> Vec<MoveRange<PileMove>> {
        ends(runs).into_iter().map(|(side, length)| MoveRange::taking(side, 1..=length)).collect()
    }

    fn title(&self) -> Message {
        msg!(row_title)
    }

    fn describe(&self) -> Message {
        msg!(row_rule)
    }

    fn ends_with_last_marble(&self) -> bool {
        true
    }

    fn theory(&self) -> Option<&dyn Theory<Marbles, PileMove>> {
        Some(self)
    }

    fn outcome_rule(&self) -> Option<&dyn OutcomeRule<Marbles, PileMove>> {
        Some(self)
    }

    fn tame(&self) -> Option<&dyn Tame<Marbles, PileMove>> {
        Some(self)
    }

    fn tables(&self) -> Option<&dyn Tables<Marbles>> {
        Some(self)
    }
}

impl Theory<Marbles, PileMove> for Row {
    fn value(&self, runs: &Marbles, budget: &Budget) -> Known<Nimber> {
        match value_by_formula(runs) {
            Some(value) => Ok(value),
            None => Ok(table::solve(runs, None, budget)?.value()),
        }
    }

    fn moves_to_value(
        &self,
        runs: &Marbles,
        target: Nimber,
        _: usize,
        budget: &Budget,
    ) -> Known<Option<Vec<PileMove>>> {
        if runs.len() <= 2 {
            let mut moves = moves_keeping(runs, |far_end| [target.0, target.0 ^ far_end]);
            moves.retain(|&action| value_by_formula(&runs.after(action).first) == Some(target));
            return Ok(Some(moves));
        }
        let options = table::solve(runs, None, budget)?;
        let mut moves = Vec::new();
        for (side, length) in ends(runs) {
            // Options at one end are options of each other, so at most one has the value.
            let whole_run = PileMove::at(side, length);
            match options.length_with_value(side, target) {
                Some(keep) if keep < length => moves.push(PileMove::at(side, length - keep)),
                _ if self.value(&runs.after(whole_run).first, budget)? == target => moves.push(whole_run),
                _ => {}
            }
        }
        Ok(Some(moves))
    }

    fn reason(&self, runs: &Marbles, value: Nimber, _: &Budget) -> Option<PileReason> {
        match **runs {
            [_] => Some(PileReason::Size),
            [left, right] => Some(PileReason::ByTheory(Explanation {
                idea: phrase!(row_two_runs_idea),
                working: msg!(row_two_runs_working, left, right, value),
                sketch: Sketch::Nothing,
            })),
            _ => None,
        }
    }
}

impl OutcomeRule<Marbles, PileMove> for Row {
    fn outcome(&self, runs: &Marbles) -> Option<Outcome> {
        Some(Outcome::losing_if(outcome::is_losing(runs)))
    }

    fn explain(&self, runs: &Marbles) -> Option<Explanation> {
        let (left, right) = outcome::end_counts(runs)?;
        let working = if left.equal_runs == runs.len() {
            msg!(row_all_equal, count = Message::grouped(runs.len()))
        } else if left.length.abs_diff(right.length) > 1 {
            msg!(row_far_apart, left = left.length, right = right.length)
        } else {
            let (left_is_odd, right_is_odd, are_equal) = (left.is_odd(), right.is_odd(), left.length == right.length);
            msg!(row_counted_out, left, left_is_odd, right, right_is_odd, are_equal)
        };
        Some(Explanation { idea: phrase!(row_idea), working, sketch: Sketch::Runs(left, Some(right)) })
    }

    /// The ends of a losing row differ by at most 1, which leaves four lengths to try.
    fn winning_moves(&self, runs: &Marbles) -> Option<Vec<PileMove>> {
        let mut moves = moves_keeping(runs, |far_end| [0, far_end - 1, far_end, far_end + 1]);
        moves.retain(|&action| outcome::is_losing(&runs.after(action).first));
        Some(moves)
    }
}

impl Tame<Marbles, PileMove> for Row {
    fn is_swap(&self, runs: &Marbles) -> Option<bool> {
        Some(runs.iter().all(|&run| run == 1))
    }

    fn moves_towards_swap(&self, runs: &Marbles) -> Option<Vec<PileMove>> {
        Some(moves_keeping(runs, |_| [0, 1]))
    }
}

impl Tables<Marbles> for Row {
    fn table_cost(&self, runs: &Marbles) -> Option<u128> {
        (runs.len() > 2).then(|| table::cells(runs))
    }

    fn ends_table(&self, runs: &Marbles, budget: &Budget) -> Known<Option<EndsTable>> {
        let [first, _, .., last] = **runs else { return Ok(None) };
        table::afford(runs, budget)?;
        let mut values = vec![0; (first * last) as usize];
        table::solve(runs, Some(&mut values), budget)?;
        Ok(Some(EndsTable { last_sizes: last as usize, values }))
    }
}

#[cfg(test)]
fn by_the_book(_: &str, row: &str) -> Vec<String> {
    use super::book::*;
    let runs = numbers(row);
    let ends = (0..runs.len()).filter(|&run| run == 0 || run == runs.len() - 1);
    ends.flat_map(|end| lowerings(&runs, end)).map(|runs| without_zeros(&runs)).collect()
}
