//! The least that a search of a pile of marbles will cost.

use crate::game::{
    MoveRange,
    board::marbles::{Marbles, PileMove, Side},
    shortcuts::Floor,
};

/// Below this, a heap that splits is searched sooner than it is counted.
const SMALLEST_COUNTED: u64 = 16;
/// A heap more than twice this size is counted as if it had first been cut to it.
const LARGEST_COUNTED: u64 = 200;

/// Each side of a pile can be whittled down by its smallest move. None of the `ranges` is empty.
pub fn by_whittling(pile: &Marbles, ranges: &[MoveRange<PileMove>]) -> u128 {
    let Some(smallest) = ranges.iter().map(|range| range.first.take).min() else { return 1 };
    let from = |side| ranges.iter().find(|range| range.first.side == side).map_or(0, MoveRange::count);
    let by_two_ends = from(Side::First) * from(Side::Last) / 2;
    // A move that takes nothing splits off one marble, and may have to stop at two.
    let by_one_end = pile.count().checked_div(smallest.into()).unwrap_or(pile.count().saturating_sub(1));
    by_one_end.max(by_two_ends).max(1)
}

/// Counts the ways to break a heap into live heaps, and the steps that their options take.
///
/// A split takes `cut` marbles, so give each heap a weight of its size and `cut`. Splitting keeps the total weight,
/// and every way of sharing it out can be reached. So can each total that is less by a multiple of `trim`.
pub fn by_splitting(size: u64, moves: impl Fn(u64) -> Vec<MoveRange<PileMove>>) -> Option<Floor> {
    if size < SMALLEST_COUNTED {
        return None;
    }
    let size = if size > 2 * LARGEST_COUNTED { LARGEST_COUNTED } else { size };
    let heaps: Vec<Vec<MoveRange<PileMove>>> = (0..=size).map(moves).collect();
    let is_live: Vec<bool> = heaps.iter().map(|ranges| !ranges.is_empty()).collect();
    let smallest_dead = (1..=size).find(|&size| !is_live[size as usize]);
    let (mut cut, mut trim) = (u64::MAX, u64::MAX);
    for range in &heaps[size as usize] {
        let take = range.first.take;
        if range.last.split > 0 {
            cut = cut.min(take);
            trim = trim.min(smallest_dead.map_or(u64::MAX, |dead| take + dead));
        } else if take < size {
            trim = trim.min(take);
        }
    }
    // Where equal halves are forbidden, it takes something to spare to reach every sharing.
    let smallest_halved = heaps.get(usize::try_from(cut.checked_add(2)?).ok()?)?;
    let may_halve = smallest_halved.iter().any(|range| range.contains(PileMove::splitting(cut, 1)));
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
        let actions = || heaps[size].iter().flat_map(|range| range.into_moves());
        let (moves, left) = (actions().count() as f64, actions().map(live_parts).sum::<f64>());
        for others in totals().filter_map(|total| total.checked_sub(size + cut)) {
            steps += moves * parts[others] + left * sharings[others];
        }
    }
    // A search that passes its limit in its very last steps still finishes.
    Some(Floor { positions: totals().map(|total| sharings[total]).sum::<f64>() as u128, steps: (0.98 * steps) as u128 })
}
