//! Colourful Nim: take any number from the top run of one colour. The game and its name are Olly Britton's.

use super::{Family, Maker};
use crate::game::{Budget, EndCount, Game, Known, MoveRange, Nimber, PileMove, PileReason, Rules, Shape, Side};

pub const FAMILY: Family = Family {
    name: "stack",
    maker: Maker::Plain(|| Game::new(Stack)),
    aliases: &[("Colourful Nim", "stack"), ("Colorful Nim", "stack")],
    members: || vec![Game::new(Stack)],
    presets: &[("Colourful stack", "stack(2,2,3)"), ("Three stacks", "stack(2,1,3) + stack(3,3) + stack(1,2,2)")],
};

struct Stack;

fn value(runs: &[u64]) -> u64 {
    EndCount::of(runs.iter().copied()).map_or(0, |top| top.length - u64::from(!top.is_odd()))
}

impl Rules for Stack {
    fn keyword(&self) -> String {
        FAMILY.name.into()
    }

    fn title(&self) -> String {
        "Colourful Nim".into()
    }

    fn describe(&self) -> String {
        "Take marbles of one colour from the top of a stack.".into()
    }

    fn shape(&self) -> Shape {
        Shape::Stack
    }

    fn moves(&self, runs: &[u64]) -> Vec<MoveRange> {
        Vec::from_iter(runs.first().map(|&top| MoveRange::taking(Side::First, 1..=top)))
    }

    fn value(&self, runs: &[u64], _: &Budget) -> Known<Nimber> {
        Ok(Nimber(value(runs)))
    }

    /// As the top run grows from 1, the values count up from 0 and skip the value of what lies below.
    fn moves_to_value(&self, runs: &[u64], Nimber(target): Nimber, _: usize, _: &Budget) -> Known<Vec<PileMove>> {
        let Some((&top, below)) = runs.split_first() else { return Ok(Vec::new()) };
        let keep = match target.cmp(&value(below)) {
            std::cmp::Ordering::Equal => 0,
            std::cmp::Ordering::Less => target + 1,
            std::cmp::Ordering::Greater => target,
        };
        Ok(Vec::from_iter((keep < top).then(|| PileMove::take(top - keep))))
    }

    fn is_tame(&self) -> bool {
        true
    }

    fn is_swap(&self, runs: &[u64], _: &Budget) -> Known<bool> {
        Ok(runs.iter().all(|&run| run == 1))
    }

    fn reason(&self, runs: &[u64], _: &Budget) -> Option<PileReason> {
        EndCount::of(runs.iter().copied()).map(PileReason::CountOut)
    }
}
