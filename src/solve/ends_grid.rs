//! The grid in which each cell is the mex of the cells before it in its row and its column.
//!
//! Each row and column keeps the values it has seen as a bit set, so a mex is the first gap in the
//! union of two sets.

use crate::game::{Budget, Known};

/// Works out the grid from its two edges.
///
/// `top` holds the value above each column and `left` the value before each row. On return they
/// hold the last row and the last column. `cells`, if given, receives every row in turn.
pub fn fill_ends_grid(top: &mut [u32], left: &mut [u32], cells: Option<&mut [u32]>, budget: &Budget) -> Known<()> {
    let width = top.len();
    if width + left.len() < 64 {
        fill_small(top, left, cells);
        return Ok(());
    }
    // Every column keeps its set throughout, so the shorter edge is laid across.
    match (cells, width <= left.len()) {
        (None, true) => fill_large(top, left, |_, _, _| {}, budget),
        (None, false) => fill_large(left, top, |_, _, _| {}, budget),
        (Some(cells), true) => fill_large(top, left, |row, column, value| cells[row * width + column] = value, budget),
        (Some(cells), false) => fill_large(left, top, |column, row, value| cells[row * width + column] = value, budget),
    }
}

/// No mex exceeds the number of cells before it, so here every set is one word.
fn fill_small(top: &mut [u32], left: &mut [u32], mut cells: Option<&mut [u32]>) {
    let bit = |value: u32| 1_u64.checked_shl(value).unwrap_or(0);
    if let ([above], [before], None) = (&mut *top, &mut *left, &cells) {
        *above = (bit(*above) | bit(*before)).trailing_ones();
        *before = *above;
        return;
    }
    let mut columns = [0; 64];
    for (column, &value) in columns.iter_mut().zip(&*top) {
        *column = bit(value);
    }
    for (index, last) in left.iter_mut().enumerate() {
        let mut row = bit(*last);
        for (column, cell) in columns.iter_mut().zip(&mut *top) {
            *cell = (row | *column).trailing_ones();
            row |= 1 << *cell;
            *column |= 1 << *cell;
            *last = *cell;
        }
        if let Some(cells) = &mut cells {
            cells[index * top.len()..][..top.len()].copy_from_slice(top);
        }
    }
}

/// Rows worked on together, so that a column's set is fetched once for all of them.
const BAND: usize = 16;

fn fill_large(
    top: &mut [u32],
    left: &mut [u32],
    mut keep: impl FnMut(usize, usize, u32),
    budget: &Budget,
) -> Known<()> {
    let words = (top.len() + left.len()) / 64 + 2;
    let mut columns = vec![0_u64; top.len() * words];
    let mut column_full = vec![0_usize; top.len()];
    let mut rows = vec![0_u64; BAND * words];
    let insert = |set: &mut [u64], value: u32| {
        if let Some(word) = set.get_mut(value as usize / 64) {
            *word |= 1 << (value % 64);
        }
    };
    for (column, &value) in columns.chunks_exact_mut(words).zip(&*top) {
        insert(column, value);
    }
    for (band, lasts) in left.chunks_mut(BAND).enumerate() {
        budget.check()?;
        let mut edges = [0; BAND];
        edges[..lasts.len()].copy_from_slice(lasts);
        for (row, &value) in rows.chunks_exact_mut(words).zip(&*lasts) {
            insert(row, value);
        }
        let mut row_full = [0; BAND];
        let (mut lowest, mut highest) = (usize::MAX, 0);
        for (across, ((column, full), cell)) in
            columns.chunks_exact_mut(words).zip(&mut column_full).zip(&mut *top).enumerate()
        {
            lowest = lowest.min(*full);
            for (down, ((row, row_full), last)) in
                rows.chunks_exact_mut(words).zip(&mut row_full).zip(&mut *lasts).enumerate()
            {
                let mut word = (*row_full).max(*full);
                while row[word] | column[word] == u64::MAX {
                    word += 1;
                }
                let bit = (row[word] | column[word]).trailing_ones();
                row[word] |= 1 << bit;
                column[word] |= 1 << bit;
                while row[*row_full] == u64::MAX {
                    *row_full += 1;
                }
                while column[*full] == u64::MAX {
                    *full += 1;
                }
                highest = highest.max(word);
                *cell = word as u32 * 64 + bit;
                *last = *cell;
                keep(band * BAND + down, across, *cell);
            }
        }
        // A long thin grid touches only a sliver of each row's set, so only that is cleared.
        for (row, edge) in rows.chunks_exact_mut(words).zip(edges) {
            row[lowest..=highest].fill(0);
            row[(edge as usize / 64).min(words - 1)] = 0;
        }
    }
    Ok(())
}
