//! The one interface behind which every game stands.

use super::{Budget, Known, MoveRange, Nimber, Outcome, Period, PileMove, PileReason, Shape, Sizes};
use std::{
    fmt,
    hash::{Hash, Hasher},
    ops::Deref,
    sync::Arc,
};

/// A game's moves and its theory. Values and outcomes here are for one pile under normal play.
///
/// Every `sizes` has passed [`Shape::validate`]. The methods with a default are shortcuts: a game
/// that leaves them out is slower, or less well explained, but never wrong.
pub trait Rules: Send + Sync {
    /// The game as notation, such as `take{1-3}`. Equal keywords mean equal games.
    fn keyword(&self) -> String;

    fn title(&self) -> String;

    /// The rule, as one sentence addressed to the player.
    fn describe(&self) -> String;

    fn shape(&self) -> Shape;

    /// Every legal move, once. Ranges may be empty.
    fn moves(&self, sizes: &[u64]) -> Vec<MoveRange>;

    fn value(&self, sizes: &[u64], budget: &Budget) -> Known<Nimber>;

    /// Up to `most` moves after which the pile has the value `target`, in the order of `moves`.
    fn moves_to_value(&self, sizes: &[u64], target: Nimber, most: usize, budget: &Budget) -> Known<Vec<PileMove>> {
        let ranges = self.moves(sizes);
        budget.afford(ranges.iter().map(MoveRange::count).sum(), 1 << 24, "there are too many moves to try")?;
        let mut found = Vec::new();
        for action in ranges.into_iter().flat_map(MoveRange::into_moves) {
            if found.len() < most && self.value_after(sizes, action, budget)? == target {
                found.push(action);
            }
        }
        Ok(found)
    }

    fn value_after(&self, sizes: &[u64], action: PileMove, budget: &Budget) -> Known<Nimber> {
        let remains = self.shape().after(sizes, action);
        std::iter::once(remains.first).chain(remains.second).map(|sizes| self.value(&sizes, budget)).sum()
    }

    /// Who wins, where a rule tells without the value.
    fn outcome_by_rule(&self, _sizes: &[u64]) -> Option<Outcome> {
        None
    }

    /// Whether misère sums of this game follow from its swap piles. If not, they are searched.
    fn is_tame(&self) -> bool {
        false
    }

    /// For a tame game: whether the pile's normal and misère values differ. They are then 0 and 1.
    fn is_swap(&self, sizes: &[u64], budget: &Budget) -> Known<bool> {
        Ok(self.value(sizes, budget)? <= Nimber::ONE)
    }

    /// For a tame game: moves that include all those to a swap pile of the value `target`.
    fn moves_towards_swap(&self, sizes: &[u64], target: Nimber, budget: &Budget) -> Known<Vec<PileMove>> {
        self.moves_to_value(sizes, target, usize::MAX, budget)
    }

    /// The argument for the value, if there is a better one than the mex of the options.
    fn reason(&self, _sizes: &[u64], _budget: &Budget) -> Option<PileReason> {
        None
    }

    /// The argument behind [`Self::outcome_by_rule`].
    fn outcome_reason(&self, _sizes: &[u64]) -> Option<PileReason> {
        None
    }

    /// One spelling for all the piles that are mirror images of each other.
    fn canonical(&self, sizes: &[u64]) -> Sizes {
        let mut mirrored = Sizes::from_slice(sizes);
        if matches!(self.shape(), Shape::Row | Shape::Pair) {
            mirrored.reverse();
        }
        mirrored.min(Sizes::from_slice(sizes))
    }

    /// For a heap game: the least period, if heaps up to `limit` prove one.
    fn period(&self, _limit: u64, _budget: &Budget) -> Known<Option<Period>> {
        Ok(None)
    }

    /// For a pile that has been valued: the steps that it took to get there through all the smaller heaps.
    fn steps_behind(&self, _sizes: &[u64]) -> u64 {
        0
    }

    /// The steps that [`Self::ends_table`] takes, if piles like this one are valued by a table.
    fn table_cost(&self, _sizes: &[u64]) -> Option<u128> {
        None
    }

    /// The values of all the piles that differ from this one only by shorter first and last sizes.
    fn ends_table(&self, _sizes: &[u64], _budget: &Budget) -> Known<Option<EndsTable>> {
        Ok(None)
    }
}

/// Values by first and last size, each counted from 1.
#[derive(Debug)]
pub struct EndsTable {
    pub last_sizes: usize,
    pub values: Vec<u32>,
}

impl EndsTable {
    pub fn get(&self, first: u64, last: u64) -> Option<Nimber> {
        let (row, column) = (first.checked_sub(1)? as usize, last.checked_sub(1)? as usize);
        let index = (column < self.last_sizes).then(|| row.checked_mul(self.last_sizes))??;
        self.values.get(index + column).map(|&value| Nimber(value.into()))
    }
}

/// A shared handle on a game's rules. Clones share whatever tables the game has worked out.
#[derive(Clone)]
pub struct Game(Arc<Named>);

struct Named {
    keyword: String,
    rules: Box<dyn Rules>,
}

impl Game {
    pub fn new(rules: impl Rules + 'static) -> Self {
        Self(Arc::new(Named { keyword: rules.keyword(), rules: Box::new(rules) }))
    }

    pub fn name(&self) -> &str {
        &self.0.keyword
    }
}

impl Deref for Game {
    type Target = dyn Rules;

    fn deref(&self) -> &Self::Target {
        &*self.0.rules
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.name() == other.name()
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
