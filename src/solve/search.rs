//! A bounded search over whole positions, for remoteness and for misère games with no theory.

use crate::game::{Budget, Convention, Known, Nimber, Pile, Position, Side};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// A step is one pile of one option, looked at once.
const MAX_STEPS: u64 = 128_000_000;
const MAX_POSITIONS: u64 = 2_000_000;
const LIMIT: &str = "misère play of this game needs a search, which stops at 2,000,000 positions or 128,000,000 steps";

type PileId = u32;
/// The piles that still have moves, sorted.
type Key = SmallVec<[PileId; 6]>;
/// The piles that one move leaves.
type Parts = SmallVec<[PileId; 2]>;

#[derive(Clone, Copy)]
struct Entry {
    value: u32,
    remoteness: u32,
}

pub struct Search {
    convention: Convention,
    piles: Vec<Pile>,
    ids: FxHashMap<Pile, Option<PileId>>,
    options: Vec<Option<Vec<Parts>>>,
    solved: FxHashMap<Key, Entry>,
    steps: u128,
}

/// A position whose options are being gone through.
struct Frame {
    key: Key,
    pile: usize,
    option: usize,
    /// Where this position's options start on the stack of results.
    results_from: usize,
}

impl Search {
    pub fn new(convention: Convention) -> Self {
        Self {
            convention,
            piles: Vec::new(),
            ids: FxHashMap::default(),
            options: Vec::new(),
            solved: FxHashMap::default(),
            steps: 0,
        }
    }

    /// The position's value and remoteness.
    pub fn evaluate(&mut self, position: &Position, budget: &Budget) -> Known<(Nimber, u32)> {
        let (positions, moves) = (fewest_positions(position), position.move_count());
        budget.afford(positions, MAX_POSITIONS, LIMIT)?;
        budget.afford(positions.saturating_mul(moves) / 4, MAX_STEPS, LIMIT)?;
        if self.solved.len() as u64 > MAX_POSITIONS {
            *self = Self::new(self.convention);
        }
        self.steps = 0;
        let known_before = self.solved.len();
        let mut root: Key = position.piles.iter().filter_map(|pile| self.id(pile)).collect();
        root.sort_unstable();

        let mut results: Vec<Entry> = Vec::new();
        let mut frames = Vec::new();
        let mut next = Some(root);
        loop {
            if let Some(key) = next.take() {
                self.steps += key.len() as u128;
                match self.solved.get(&key) {
                    Some(&entry) => results.push(entry),
                    None => {
                        budget.afford(self.steps, MAX_STEPS, LIMIT)?;
                        budget.afford(
                            (self.solved.len() - known_before + frames.len()) as u128,
                            MAX_POSITIONS,
                            LIMIT,
                        )?;
                        frames.push(Frame { key, pile: 0, option: 0, results_from: results.len() });
                    }
                }
            }
            let Some(frame) = frames.last_mut() else {
                return Ok((Nimber(results[0].value.into()), results[0].remoteness));
            };
            next = self.next_option(frame, budget)?;
            if next.is_none() {
                let entry = self.combine(&results[frame.results_from..]);
                results.truncate(frame.results_from);
                results.push(entry);
                self.solved.insert(std::mem::take(&mut frame.key), entry);
                frames.pop();
            }
        }
    }

    fn next_option(&mut self, frame: &mut Frame, budget: &Budget) -> Known<Option<Key>> {
        while let Some(&id) = frame.key.get(frame.pile) {
            let repeated = frame.pile > 0 && frame.key[frame.pile - 1] == id;
            if !repeated && let Some(parts) = self.options_of(id, budget)?.get(frame.option) {
                frame.option += 1;
                let mut key = frame.key.clone();
                key.remove(frame.pile);
                for &part in parts {
                    key.insert(key.partition_point(|&other| other < part), part);
                }
                return Ok(Some(key));
            }
            (frame.pile, frame.option) = (frame.pile + 1, 0);
        }
        Ok(None)
    }

    fn combine(&self, options: &[Entry]) -> Entry {
        let Some(slowest) = options.iter().map(|option| option.remoteness).max() else {
            return Entry { value: self.convention.end_value().0 as u32, remoteness: 0 };
        };
        let fastest_win = options.iter().filter(|option| option.value == 0).map(|option| option.remoteness).min();
        let values: Vec<Nimber> = options.iter().map(|option| Nimber(option.value.into())).collect();
        Entry { value: Nimber::mex(&values).0 as u32, remoteness: fastest_win.unwrap_or(slowest) + 1 }
    }

    /// `None` for a pile with no moves, which changes nothing under either convention.
    fn id(&mut self, pile: &Pile) -> Option<PileId> {
        let pile = pile.canonical();
        if let Some(&id) = self.ids.get(&pile) {
            return id;
        }
        let id = pile.has_moves().then_some(self.piles.len() as PileId);
        if id.is_some() {
            self.piles.push(pile.clone());
            self.options.push(None);
        }
        self.ids.insert(pile, id);
        id
    }

    fn options_of(&mut self, id: PileId, budget: &Budget) -> Known<&[Parts]> {
        let id = id as usize;
        if self.options[id].is_none() {
            let pile = self.piles[id].clone();
            // Listing an option costs several times what following it does, and it takes memory.
            self.steps += pile.move_count() * (8 + 2 * pile.sizes().len() as u128);
            budget.afford(self.steps, MAX_STEPS, LIMIT)?;
            let options = pile.moves().map(|action| pile.after(action).filter_map(|part| self.id(&part)).collect());
            self.options[id] = Some(options.collect());
        }
        Ok(self.options[id].as_deref().unwrap_or_default())
    }
}

/// A floor on the positions within reach, so that a hopeless search is refused before it starts.
/// Each side of a pile can be whittled down by its smallest move; `k` piles can be reordered in `k!` ways.
fn fewest_positions(position: &Position) -> u128 {
    let stages = |pile: &Pile| {
        let ranges = pile.move_ranges();
        let smallest = ranges.iter().map(|range| *range.take.start()).min()?;
        let by_two_ends =
            ranges.iter().find(|range| range.side == Side::Last).map_or(0, |last| last.count() * ranges[0].count() / 2);
        Some((pile.marbles() / u128::from(smallest.max(1))).max(by_two_ends).max(1))
    };
    let mut stages: Vec<u128> = position.piles.iter().filter_map(stages).collect();
    stages.sort_unstable_by(|a, b| b.cmp(a));
    let mut floor: u128 = 1;
    for (order, stages) in (1..).zip(stages).take_while(|(order, stages)| stages >= order) {
        floor = floor.saturating_mul(stages) / order;
    }
    floor
}
