//! One pile of one game.

use super::{Game, Grip, MoveRange, PileMove, Shape, Side, words};
use smallvec::SmallVec;
use std::{
    fmt,
    hash::{Hash, Hasher},
};

/// A heap's size, or the run lengths of a stack or row.
pub type Sizes = SmallVec<[u64; 3]>;

#[derive(Clone)]
pub struct Pile {
    game: Game,
    sizes: Sizes,
    /// Only for drawing: marbles keep their colours when the first run is taken away.
    starts_striped: bool,
}

impl Pile {
    /// On failure, says which size is wrong and why.
    pub fn new(game: &Game, sizes: &[u64]) -> Result<Self, (usize, &'static str)> {
        game.shape().validate(sizes)?;
        Ok(Self { game: game.clone(), sizes: Sizes::from_slice(sizes), starts_striped: false })
    }

    /// A small pile to start from.
    pub fn starter(game: &Game) -> Self {
        let sizes: &[u64] = match game.shape() {
            Shape::Heap => &[5],
            Shape::Line => &[8],
            Shape::Stack | Shape::Row => &[2, 1, 3],
            Shape::Pair => &[4, 6],
        };
        Self { game: game.clone(), sizes: sizes.into(), starts_striped: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn sizes(&self) -> &[u64] {
        &self.sizes
    }

    pub fn shape(&self) -> Shape {
        self.game.shape()
    }

    pub fn marbles(&self) -> u128 {
        self.sizes.iter().copied().map(u128::from).sum()
    }

    pub fn is_striped(&self, run: usize) -> bool {
        self.shape().has_runs() && (run % 2 == 1) != self.starts_striped
    }

    pub fn starting_striped(self, starts_striped: bool) -> Self {
        Self { starts_striped, ..self }
    }

    /// The same game with other sizes, which are known to be valid. Emptied end runs are dropped.
    pub fn resized(&self, mut sizes: Sizes) -> Self {
        let mut starts_striped = self.starts_striped;
        if self.shape().has_runs() {
            starts_striped ^= sizes.first() == Some(&0);
            sizes.retain(|run| *run > 0);
        }
        Self { game: self.game.clone(), sizes, starts_striped }
    }

    pub fn canonical(&self) -> Self {
        let sizes = self.game.canonical(&self.sizes);
        let turned_round = sizes != self.sizes && sizes.len().is_multiple_of(2);
        self.resized(sizes).starting_striped(self.starts_striped != turned_round)
    }

    pub fn move_ranges(&self) -> Vec<MoveRange> {
        let mut ranges = self.game.moves(&self.sizes);
        ranges.retain(|range| range.count() > 0);
        ranges
    }

    pub fn moves(&self) -> impl Iterator<Item = PileMove> + use<> {
        self.move_ranges().into_iter().flat_map(MoveRange::into_moves)
    }

    pub fn move_count(&self) -> u128 {
        self.move_ranges().iter().map(MoveRange::count).sum()
    }

    pub fn has_moves(&self) -> bool {
        self.move_count() > 0
    }

    /// The spelling of `action` that [`Self::moves`] uses: a split has its smaller heap first.
    pub fn listed_form(&self, action: PileMove) -> PileMove {
        let rest = self.sizes.first().and_then(|size| size.checked_sub(action.take)?.checked_sub(action.split));
        match rest {
            _ if self.shape() == Shape::Line && action == PileMove::at(Side::Last, action.take) => {
                PileMove::take(action.take)
            }
            Some(rest) if action.split > 0 && rest > 0 => PileMove { split: action.split.min(rest), ..action },
            _ => action,
        }
    }

    pub fn allows(&self, action: PileMove) -> bool {
        let action = self.listed_form(action);
        self.game.moves(&self.sizes).iter().any(|range| range.contains(action))
    }

    /// The one or two piles that a legal move leaves.
    pub fn after(&self, action: PileMove) -> impl Iterator<Item = Self> + use<> {
        let remains = self.shape().after(&self.sizes, action);
        let lost_first_run = action.side == Side::First && remains.first.len() < self.sizes.len();
        let first = self.resized(remains.first).starting_striped(self.starts_striped != lost_first_run);
        std::iter::once(first).chain(remains.second.map(|sizes| self.resized(sizes)))
    }

    /// The ways in which a click can act on this pile.
    pub fn grips(&self) -> Vec<Grip> {
        let mut grips: Vec<Grip> = self.move_ranges().iter().map(|range| self.grip_for(range.nth(0))).collect();
        grips.dedup();
        grips
    }

    pub fn grip_for(&self, action: PileMove) -> Grip {
        match (self.shape(), action.side) {
            (Shape::Line, _) => Grip::KnockOut(action.take),
            (_, Side::Both) => Grip::BothSides,
            _ => Grip::ToEnd,
        }
    }

    /// The sizes alone, as in `2,1,3`.
    pub fn sizes_text(&self) -> String {
        words::joined(&self.sizes, ",")
    }
}

impl PartialEq for Pile {
    fn eq(&self, other: &Self) -> bool {
        self.sizes == other.sizes && self.game == other.game
    }
}

impl Eq for Pile {}

impl Hash for Pile {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.game, &self.sizes).hash(state);
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({})", self.game.name(), self.sizes_text())
    }
}

impl fmt::Debug for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
