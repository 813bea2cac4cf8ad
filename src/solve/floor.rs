//! The least that a search will cost, so that a hopeless one is refused before it starts.

use crate::game::{Pile, PileMove, Position, Shape, Side};

/// Below this, a heap that splits is searched sooner than it is counted.
const SMALLEST_COUNTED: u64 = 16;
/// A heap more than twice this size is counted as if it had first been cut to it.
const LARGEST_COUNTED: u64 = 200;

#[derive(Clone, Copy, Debug, Default)]
pub struct Floor {
    pub positions: u128,
    pub steps: u128,
}

impl Floor {
    pub fn of(position: &Position) -> Self {
        let positions = by_whittling(position);
        let lines = position.piles.iter().filter(|pile| pile.shape() == Shape::Line);
        let splitting = lines.max_by_key(|pile| pile.marbles()).and_then(by_splitting).unwrap_or_default();
        Self {
            positions: positions.max(splitting.positions),
            steps: (positions.saturating_mul(position.move_count()) / 4).max(splitting.steps),
        }
    }
}

/// Each side of a pile can be whittled down by its smallest move; `k` piles can be reordered in `k!` ways.
fn by_whittling(position: &Position) -> u128 {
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

/// Counts the ways to break a heap into live heaps, and the steps that their options take.
///
/// A split takes `cut` marbles, so give each heap a weight of its size and `cut`. Splitting keeps the total weight,
/// and every way of sharing it out can be reached. So can each total that is less by a multiple of `trim`.
pub(super) fn by_splitting(pile: &Pile) -> Option<Floor> {
    let size = Some(pile.sizes()[0]).filter(|&size| size >= SMALLEST_COUNTED)?;
    let size = if size > 2 * LARGEST_COUNTED { LARGEST_COUNTED } else { size };
    let heaps: Vec<Pile> = (0..=size).map(|size| pile.resized([size].as_slice().into())).collect();
    let is_live: Vec<bool> = heaps.iter().map(Pile::has_moves).collect();
    let smallest_dead = (1..=size).find(|&size| !is_live[size as usize]);
    let (mut cut, mut trim) = (u64::MAX, u64::MAX);
    for range in heaps[size as usize].move_ranges() {
        let take = *range.take.start();
        if *range.split.end() > 0 {
            cut = cut.min(take);
            trim = trim.min(smallest_dead.map_or(u64::MAX, |dead| take + dead));
        } else if take < size {
            trim = trim.min(take);
        }
    }
    // Where equal halves are forbidden, it takes something to spare to reach every sharing.
    let may_halve = heaps.get(usize::try_from(cut.checked_add(2)?).ok()?)?.allows(PileMove::splitting(cut, 1));
    let (cut, trim) = (cut as usize, trim.min(size + cut + 1) as usize);
    let whole = (size as usize + cut).checked_sub(if may_halve { 0 } else { trim })?;
    let live_sizes = || (1..heaps.len()).filter(|&size| is_live[size]);

    // For each total weight: the sharings, and the heaps in them all.
    let (mut sharings, mut parts) = (vec![0.0; whole + 1], vec![0.0; whole + 1]);
    sharings[0] = 1.0_f64;
    for weight in live_sizes().map(|size| size + cut) {
        for total in weight..=whole {
            sharings[total] += sharings[total - weight];
            parts[total] += parts[total - weight] + sharings[total - weight];
        }
    }
    let totals = || (1..=whole).rev().step_by(trim);
    let mut steps = 0.0;
    for size in live_sizes() {
        let live_parts = |action: PileMove| {
            let (first, rest) = (action.split as usize, size - (action.take + action.split) as usize);
            f64::from(u8::from(is_live[first]) + u8::from(is_live[rest]))
        };
        let (moves, left) = (heaps[size].move_count() as f64, heaps[size].moves().map(live_parts).sum::<f64>());
        for others in totals().filter_map(|total| total.checked_sub(size + cut)) {
            steps += moves * parts[others] + left * sharings[others];
        }
    }
    // A search that passes its limit in its very last steps still finishes.
    Some(Floor { positions: totals().map(|total| sharings[total]).sum::<f64>() as u128, steps: (0.98 * steps) as u128 })
}
