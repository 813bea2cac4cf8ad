//! Take-away games: a move takes one of the allowed amounts from a heap.

use super::{Family, Maker, shared};
use crate::{
    game::{Budget, Game, Known, MoveRange, Nimber, Period, PileMove, PileReason, Rules, Shape, Side, words},
    solve::{Recurrence, Sequence},
};
use std::ops::RangeInclusive;

const MAX_AMOUNTS: usize = 1_000;

pub const FAMILY: Family = Family {
    name: "take",
    maker: Maker::Amounts(game),
    aliases: &[],
    members: || [&[1..=3][..], &[1..=2], &[1..=1, 3..=4], &[2..=3]].into_iter().flat_map(game).collect(),
    presets: &[
        ("Ten marbles", "misere take{1-3}(10)"),
        ("Count to 21", "misere take{1-3}(21)"),
        ("Take 1, 3 or 4", "take{1,3,4}(20)"),
    ],
};

pub fn game(ranges: &[RangeInclusive<u64>]) -> Result<Game, String> {
    let mut ranges = ranges.to_vec();
    ranges.sort_by_key(|range| *range.start());
    match ranges.first().map(RangeInclusive::start) {
        None => return Err("there must be at least one amount, as in take{1-3}".into()),
        Some(0) => return Err("a move can't take 0 marbles".into()),
        Some(_) => {}
    }
    let unbroken =
        ranges.iter().try_fold(0, |most: u64, range| (*range.start() <= most + 1).then(|| most.max(*range.end())));
    if let Some(most) = unbroken {
        return Ok(Game::new(UpTo(most)));
    }
    let mut amounts: Vec<u64> = Vec::new();
    for range in ranges {
        let from = amounts.last().map_or(0, |last| last + 1).max(*range.start());
        amounts.extend((from..=*range.end()).take(MAX_AMOUNTS + 1));
        if amounts.len() > MAX_AMOUNTS {
            return Err("there can be at most 1,000 amounts, unless they are all those from 1 to some number".into());
        }
    }
    Ok(shared(Game::new(OneOf { sequence: Sequence::new(Subtraction(amounts.clone())), amounts })))
}

/// Any amount from 1 to this one. A heap's value is a remainder.
struct UpTo(u64);

impl Rules for UpTo {
    fn keyword(&self) -> String {
        if self.0 == 1 { "take{1}".into() } else { format!("take{{1-{}}}", self.0) }
    }

    fn title(&self) -> String {
        if self.0 == 1 { "Take 1".into() } else { format!("Take 1 to {}", self.0) }
    }

    fn describe(&self) -> String {
        match self.0 {
            1 => "Take 1 marble.".into(),
            2..=4 => format!("Take {} marbles.", words::list(1..=self.0, "or")),
            most => format!("Take from 1 to {most} marbles."),
        }
    }

    fn shape(&self) -> Shape {
        Shape::Heap
    }

    fn moves(&self, sizes: &[u64]) -> Vec<MoveRange> {
        vec![MoveRange::taking(Side::First, 1..=sizes[0].min(self.0))]
    }

    fn value(&self, sizes: &[u64], _: &Budget) -> Known<Nimber> {
        Ok(Nimber(sizes[0] % (self.0 + 1)))
    }

    fn moves_to_value(&self, sizes: &[u64], target: Nimber, _: usize, _: &Budget) -> Known<Vec<PileMove>> {
        let take = sizes[0].checked_sub(target.0).map(|excess| excess % (self.0 + 1));
        Ok(Vec::from_iter(take.filter(|&take| take > 0 && target.0 <= self.0).map(PileMove::take)))
    }

    fn is_tame(&self) -> bool {
        true
    }

    fn reason(&self, _: &[u64], _: &Budget) -> Option<PileReason> {
        Some(PileReason::Remainder { group: self.0 + 1 })
    }

    fn period(&self, _: u64, _: &Budget) -> Known<Option<Period>> {
        Ok(Some(Period { preperiod: 0, period: self.0 + 1 }))
    }
}

/// Any other set of amounts, in order.
struct OneOf {
    amounts: Vec<u64>,
    sequence: Sequence<Subtraction>,
}

impl Rules for OneOf {
    fn keyword(&self) -> String {
        format!("take{{{}}}", words::joined(&self.amounts, ","))
    }

    fn title(&self) -> String {
        format!("Take {}", words::list(&self.amounts, "or"))
    }

    fn describe(&self) -> String {
        format!("{} marbles.", self.title())
    }

    fn shape(&self) -> Shape {
        Shape::Heap
    }

    fn moves(&self, sizes: &[u64]) -> Vec<MoveRange> {
        let within = self.amounts.iter().take_while(|&&take| take <= sizes[0]);
        within.map(|&take| MoveRange::taking(Side::First, take..=take)).collect()
    }

    fn value(&self, sizes: &[u64], budget: &Budget) -> Known<Nimber> {
        if sizes[0] < self.amounts[0] {
            return Ok(Nimber::ZERO);
        }
        Ok(self.sequence.covering(sizes[0], budget)?.value(sizes[0]))
    }

    fn is_tame(&self) -> bool {
        true
    }

    fn reason(&self, sizes: &[u64], budget: &Budget) -> Option<PileReason> {
        let period = self.period(1 << 16, budget).ok()?.or_else(|| self.sequence.period_behind(sizes[0], budget))?;
        (period.reduce(sizes[0]) < sizes[0]).then_some(PileReason::Periodic(period))
    }

    fn period(&self, limit: u64, budget: &Budget) -> Known<Option<Period>> {
        self.sequence.period(limit, budget)
    }

    fn steps_behind(&self, sizes: &[u64]) -> u64 {
        self.sequence.steps_behind(sizes[0])
    }
}

struct Subtraction(Vec<u64>);

impl Recurrence for Subtraction {
    fn push_next(&mut self, values: &mut Vec<u16>) -> Option<u64> {
        let heap = values.len() as u64;
        let mut seen = [0_u64; MAX_AMOUNTS / 64 + 1];
        for take in self.0.iter().take_while(|&&take| take <= heap) {
            let value = values[(heap - take) as usize];
            seen[usize::from(value / 64)] |= 1 << (value % 64);
        }
        let word = seen.iter().position(|&word| word != u64::MAX)?;
        values.push((word as u32 * 64 + seen[word].trailing_ones()) as u16);
        Some(16 + 4 * self.0.len() as u64)
    }

    /// A value depends only on a window as long as the largest amount, so one repeated window repeats for ever.
    fn proof_length(&self, candidate: Period) -> Option<u64> {
        Some(candidate.preperiod + candidate.period + self.0.last()?)
    }
}
