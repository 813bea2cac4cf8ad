//! Grundy's game: split a heap into two unequal heaps.

use super::{Family, Maker, shared};
use crate::{
    game::{Budget, Game, Known, MoveRange, Nimber, PileMove, Rules, Shape},
    solve::{SplitRule, SplittingGame},
};

pub const FAMILY: Family = Family {
    name: "grundy",
    maker: Maker::Plain(game),
    aliases: &[("Grundy's game", "grundy"), ("Grundy game", "grundy"), ("Grundy's", "grundy")],
    members: || vec![game()],
    presets: &[("Grundy's game", "grundy(13)")],
};

fn game() -> Game {
    let split = SplitRule { take: 0, nothing: false, one_heap: false, two_heaps: true };
    shared(Game::new(Grundy(SplittingGame::new(vec![split], true))))
}

struct Grundy(SplittingGame);

impl Rules for Grundy {
    fn keyword(&self) -> String {
        FAMILY.name.into()
    }

    fn title(&self) -> String {
        "Grundy's game".into()
    }

    fn describe(&self) -> String {
        "Split a heap into two heaps of different sizes.".into()
    }

    fn shape(&self) -> Shape {
        Shape::Line
    }

    fn moves(&self, sizes: &[u64]) -> Vec<MoveRange> {
        self.0.moves(sizes[0])
    }

    fn value(&self, sizes: &[u64], budget: &Budget) -> Known<Nimber> {
        self.0.value(sizes[0], budget)
    }

    fn moves_to_value(&self, sizes: &[u64], target: Nimber, most: usize, budget: &Budget) -> Known<Vec<PileMove>> {
        self.0.moves_to_value(sizes[0], target, most, budget)
    }

    fn steps_behind(&self, sizes: &[u64]) -> u64 {
        self.0.steps_behind(sizes[0])
    }
}
