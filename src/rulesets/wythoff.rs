//! Wythoff's game: take from one side of a pair, or equally from both.

use super::{Family, Maker, shared};
use crate::game::{Budget, Game, Known, MoveRange, Nimber, Outcome, PileMove, PileReason, Rules, Shape, Side};
use std::sync::{PoisonError, RwLock};

const MAX_CELLS: u64 = 4_097 * 4_097;
const LIMIT: &str = "Wythoff values need a table, which stops at sides of 4,096";

pub const FAMILY: Family = Family {
    name: "wythoff",
    maker: Maker::Plain(game),
    aliases: &[
        ("Wythoff's game", "wythoff"),
        ("Wythoff's Nim", "wythoff"),
        ("Wythoff's queen", "wythoff"),
        ("Wythoff's", "wythoff"),
        ("Wythoff game", "wythoff"),
        ("Wythoff Nim", "wythoff"),
    ],
    members: || vec![game()],
    presets: &[("Wythoff's queen", "wythoff(7,10)")],
};

fn game() -> Game {
    shared(Game::new(Wythoff::default()))
}

#[derive(Default)]
struct Wythoff(RwLock<Table>);

#[derive(Default)]
struct Table {
    side: usize,
    values: Vec<u16>,
}

/// ⌊nφ⌋ in exact integers. 5n² fits 128 bits for every size allowed.
fn times_phi(n: u64) -> u64 {
    let n = u128::from(n);
    ((n + (5 * n * n).isqrt()) / 2) as u64
}

/// The one losing pair whose sides differ by `difference`.
fn losing_pair(difference: u64) -> (u64, u64) {
    (times_phi(difference), times_phi(difference) + difference)
}

/// The one number that makes a losing pair with `size`.
fn partner(size: u64) -> u64 {
    let over_phi = times_phi(size) - size;
    let (short, long) = losing_pair(over_phi + 1);
    if short == size { long } else { over_phi }
}

/// Each row, column and diagonal keeps the values it has seen as a bit set.
fn build_table(side: usize, budget: &Budget) -> Known<Table> {
    let words = 3 * side / 64 + 1;
    let mut values = vec![0; side * side];
    let mut columns = vec![0_u64; side * words];
    let mut diagonals = vec![0_u64; 2 * side * words];
    for (first, line) in values.chunks_exact_mut(side).enumerate() {
        budget.check()?;
        budget.report(first as u128, side as u128);
        let mut row = vec![0_u64; words];
        let mut full = 0;
        let crossing = columns.chunks_exact_mut(words).zip(diagonals.chunks_exact_mut(words).skip(side - first));
        for (value, (column, diagonal)) in line.iter_mut().zip(crossing) {
            let mut word = full;
            while row[word] | column[word] | diagonal[word] == u64::MAX {
                word += 1;
            }
            let bit = (row[word] | column[word] | diagonal[word]).trailing_ones();
            for set in [&mut row[..], column, diagonal] {
                set[word] |= 1 << bit;
            }
            while row[full] == u64::MAX {
                full += 1;
            }
            *value = (word as u32 * 64 + bit) as u16;
        }
    }
    Ok(Table { side, values })
}

impl Wythoff {
    fn looked_up(&self, first: usize, last: usize) -> Option<Nimber> {
        let table = self.0.read().unwrap_or_else(PoisonError::into_inner);
        (first.max(last) < table.side).then(|| Nimber(table.values[first * table.side + last].into()))
    }
}

impl Rules for Wythoff {
    fn keyword(&self) -> String {
        FAMILY.name.into()
    }

    fn title(&self) -> String {
        "Wythoff's game".into()
    }

    fn describe(&self) -> String {
        "Take as many as you like from one of the two heaps, or equally from both.".into()
    }

    fn shape(&self) -> Shape {
        Shape::Pair
    }

    fn moves(&self, sizes: &[u64]) -> Vec<MoveRange> {
        [(Side::First, sizes[0]), (Side::Last, sizes[1]), (Side::Both, sizes[0].min(sizes[1]))]
            .map(|(side, most)| MoveRange::taking(side, 1..=most))
            .into()
    }

    fn value(&self, sizes: &[u64], budget: &Budget) -> Known<Nimber> {
        let (first, last) = (sizes[0], sizes[1]);
        if first == 0 || last == 0 {
            return Ok(Nimber(first + last));
        }
        let longer = first.max(last);
        if let Err(unknown) = budget.afford(u128::from(longer + 1).pow(2), MAX_CELLS, LIMIT) {
            return if partner(first) == last { Ok(Nimber::ZERO) } else { Err(unknown) };
        }
        loop {
            if let Some(value) = self.looked_up(first as usize, last as usize) {
                return Ok(value);
            }
            let larger = build_table((longer as usize).next_power_of_two().max(32) + 1, budget)?;
            let mut table = self.0.write().unwrap_or_else(PoisonError::into_inner);
            if larger.side > table.side {
                *table = larger;
            }
        }
    }

    fn moves_to_value(&self, sizes: &[u64], target: Nimber, _: usize, budget: &Budget) -> Known<Vec<PileMove>> {
        let (first, last) = (sizes[0], sizes[1]);
        let mut moves = Vec::new();
        if target == Nimber::ZERO || first == 0 || last == 0 {
            let keep =
                |other| if other == 0 { Some(target.0) } else { (target == Nimber::ZERO).then(|| partner(other)) };
            let diagonal = (target == Nimber::ZERO).then(|| losing_pair(first.abs_diff(last)).0);
            for (side, size, keep) in [
                (Side::First, first, keep(last)),
                (Side::Last, last, keep(first)),
                (Side::Both, first.min(last), diagonal),
            ] {
                moves.extend(keep.filter(|&keep| keep < size).map(|keep| PileMove::at(side, size - keep)));
            }
            return Ok(moves);
        }
        budget.afford(u128::from(first.max(last) + 1).pow(2), MAX_CELLS, LIMIT)?;
        for action in self.moves(sizes).into_iter().flat_map(MoveRange::into_moves) {
            if self.value_after(sizes, action, budget)? == target {
                moves.push(action);
            }
        }
        Ok(moves)
    }

    fn outcome_by_rule(&self, sizes: &[u64]) -> Option<Outcome> {
        Some(Outcome::losing_if(partner(sizes[0]) == sizes[1]))
    }

    fn outcome_reason(&self, sizes: &[u64]) -> Option<PileReason> {
        let (short, long) = losing_pair(sizes[0].abs_diff(sizes[1]));
        Some(PileReason::GoldenPair(short, long))
    }
}
