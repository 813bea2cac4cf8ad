//! Nim: take any number from one heap.

use super::{Family, Maker};
use crate::game::{Budget, Game, Known, MoveRange, Nimber, PileMove, PileReason, Rules, Shape, Side};

pub const FAMILY: Family = Family {
    name: "nim",
    maker: Maker::Plain(game),
    aliases: &[],
    members: || vec![game()],
    presets: &[("Two heaps", "nim(4,7)"), ("Classic Nim", "nim(3,4,5)"), ("Marienbad", "misere nim(1,3,5,7)")],
};

pub fn game() -> Game {
    Game::new(Nim)
}

struct Nim;

impl Rules for Nim {
    fn keyword(&self) -> String {
        FAMILY.name.into()
    }

    fn title(&self) -> String {
        "Nim".into()
    }

    fn describe(&self) -> String {
        "Take as many marbles as you like from one heap.".into()
    }

    fn shape(&self) -> Shape {
        Shape::Heap
    }

    fn moves(&self, sizes: &[u64]) -> Vec<MoveRange> {
        vec![MoveRange::taking(Side::First, 1..=sizes[0])]
    }

    fn value(&self, sizes: &[u64], _: &Budget) -> Known<Nimber> {
        Ok(Nimber(sizes[0]))
    }

    fn moves_to_value(&self, sizes: &[u64], target: Nimber, _: usize, _: &Budget) -> Known<Vec<PileMove>> {
        Ok(Vec::from_iter((target.0 < sizes[0]).then(|| PileMove::take(sizes[0] - target.0))))
    }

    fn is_tame(&self) -> bool {
        true
    }

    fn reason(&self, _: &[u64], _: &Budget) -> Option<PileReason> {
        Some(PileReason::Size)
    }
}
