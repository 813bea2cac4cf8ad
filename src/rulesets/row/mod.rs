//! Double-ended colourful Nim, also known as End-Nim: take from the run at either end of a row.

mod outcome;
mod table;

use super::{Family, Maker};
use crate::game::{
    Budget, EndsTable, Game, Known, MoveRange, Nimber, Outcome, PileMove, PileReason, Rules, Shape, Side,
};

pub const FAMILY: Family = Family {
    name: "row",
    maker: Maker::Plain(|| Game::new(Row)),
    aliases: &[("End Nim", "row")],
    members: || vec![Game::new(Row)],
    presets: &[("Double-ended row", "row(3,2,4)"), ("A mixed sum", "nim(3) + stack(2,1,3) + row(1,4,2)")],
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

impl Rules for Row {
    fn keyword(&self) -> String {
        FAMILY.name.into()
    }

    fn title(&self) -> String {
        "Double-ended colourful Nim".into()
    }

    fn describe(&self) -> String {
        "Take marbles of one colour from either end of a row.".into()
    }

    fn shape(&self) -> Shape {
        Shape::Row
    }

    fn moves(&self, runs: &[u64]) -> Vec<MoveRange> {
        ends(runs).into_iter().map(|(side, length)| MoveRange::taking(side, 1..=length)).collect()
    }

    fn value(&self, runs: &[u64], budget: &Budget) -> Known<Nimber> {
        value_by_formula(runs).map_or_else(|| Ok(table::solve(runs, None, budget)?.value()), Ok)
    }

    fn moves_to_value(&self, runs: &[u64], target: Nimber, _: usize, budget: &Budget) -> Known<Vec<PileMove>> {
        let after = |action| Shape::Row.after(runs, action).first;
        if runs.len() <= 2 {
            let moves = moves_keeping(runs, |far_end| [target.0, target.0 ^ far_end]);
            return Ok(moves.into_iter().filter(|&action| value_by_formula(&after(action)) == Some(target)).collect());
        }
        if target == Nimber::ZERO {
            // The ends of a losing row differ by at most 1, which leaves four lengths to try.
            let moves = moves_keeping(runs, |far_end| [0, far_end - 1, far_end, far_end + 1]);
            return Ok(moves.into_iter().filter(|&action| outcome::is_losing(&after(action))).collect());
        }
        let options = table::solve(runs, None, budget)?;
        let mut moves = Vec::new();
        for (side, length) in ends(runs) {
            // Options at one end are options of each other, so at most one has the value.
            let whole_run = PileMove::at(side, length);
            match options.length_with_value(side, target).filter(|&keep| keep < length) {
                Some(keep) => moves.push(PileMove::at(side, length - keep)),
                None if self.value(&after(whole_run), budget)? == target => moves.push(whole_run),
                None => {}
            }
        }
        Ok(moves)
    }

    fn outcome_by_rule(&self, runs: &[u64]) -> Option<Outcome> {
        Some(Outcome::losing_if(outcome::is_losing(runs)))
    }

    fn is_tame(&self) -> bool {
        true
    }

    fn is_swap(&self, runs: &[u64], _: &Budget) -> Known<bool> {
        Ok(runs.iter().all(|&run| run == 1))
    }

    fn moves_towards_swap(&self, runs: &[u64], _: Nimber, _: &Budget) -> Known<Vec<PileMove>> {
        Ok(moves_keeping(runs, |_| [0, 1]))
    }

    fn reason(&self, runs: &[u64], _: &Budget) -> Option<PileReason> {
        match *runs {
            [_] => Some(PileReason::Size),
            [first, last] => Some(PileReason::TwoHeaps(first, last)),
            _ => None,
        }
    }

    fn outcome_reason(&self, runs: &[u64]) -> Option<PileReason> {
        outcome::end_counts(runs).map(|(left, right)| PileReason::Ends(left, right))
    }

    fn table_cost(&self, runs: &[u64]) -> Option<u128> {
        (runs.len() > 2).then(|| table::cells(runs))
    }

    fn ends_table(&self, runs: &[u64], budget: &Budget) -> Known<Option<EndsTable>> {
        let &[first, _, .., last] = runs else { return Ok(None) };
        table::afford(runs, budget)?;
        let mut values = vec![0; (first * last) as usize];
        table::solve(runs, Some(&mut values), budget)?;
        Ok(Some(EndsTable { last_sizes: last as usize, values }))
    }
}
