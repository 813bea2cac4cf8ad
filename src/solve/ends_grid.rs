//! The grid in which each cell is the mex of the cells before it in its row and its column.
//!
//! Each row and column keeps the values it has seen as a bit set, so a mex is the first gap in the
//! union of two sets. A large grid is cut into tiles and filled one word of values at a time, since
//! which cells get a value from one word depends only on which cells the lower words left empty.
//! A tile skips any word whose every value is in all its rows or in all its columns. That leaves
//! about four words to a tile and two tests to a cell in a grid of 10,000 by 10,000.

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

/// The side of a tile, at most 64 so that the empty cells in one of its rows fit a word.
const TILE: usize = 32;

fn fill_large(
    top: &mut [u32],
    left: &mut [u32],
    mut keep: impl FnMut(usize, usize, u32),
    budget: &Budget,
) -> Known<()> {
    let (width, height) = (top.len(), left.len());
    let mut strips: Vec<Strip> = top.chunks(TILE).map(|edges| Strip::new(edges, (width + height) / 64 + 1)).collect();
    for (band, lasts) in left.chunks_mut(TILE).enumerate() {
        budget.check()?;
        let (mut edges, mut rows) = ([0; TILE], [0; TILE]);
        let (edges, rows) = (&mut edges[..lasts.len()], &mut rows[..lasts.len()]);
        edges.copy_from_slice(lasts);
        let mut word = strips.iter_mut().map(|strip| strip.start_tile(rows.len())).min().unwrap_or(0);
        let mut unfinished = strips.len();
        while unfinished > 0 {
            for (row, &edge) in rows.iter_mut().zip(&*edges) {
                *row = u64::from(edge as usize / 64 == word) << (edge % 64);
            }
            let mut in_all_rows = intersection(rows);
            for (index, strip) in strips.iter_mut().enumerate() {
                if strip.open_rows == 0 || in_all_rows | strip.in_all_columns[word] == u64::MAX {
                    continue;
                }
                let (first_row, first_column) = (band * TILE, index * TILE);
                // An inner tile gets a loop of its own, in which a `keep` that does nothing costs nothing.
                if first_row + TILE < height && first_column + TILE < width {
                    strip.place(word, rows, |down, across, value| keep(first_row + down, first_column + across, value));
                } else {
                    strip.place(word, rows, |down, across, value| {
                        if first_row + down == height - 1 {
                            top[first_column + across] = value;
                        }
                        if first_column + across == width - 1 {
                            lasts[down] = value;
                        }
                        keep(first_row + down, first_column + across, value);
                    });
                }
                in_all_rows = intersection(rows);
                unfinished -= usize::from(strip.open_rows == 0);
            }
            word += 1;
        }
    }
    Ok(())
}

fn intersection(sets: &[u64]) -> u64 {
    sets.iter().fold(u64::MAX, |all, set| all & set)
}

/// Neighbouring columns, and the tile in which they cross the rows being filled.
struct Strip {
    width: usize,
    /// The first word of every column's set, then the second, and so on.
    columns: Vec<u64>,
    in_all_columns: Vec<u64>,
    /// Every column has every value in the words before this one.
    first_word: usize,
    /// The empty cells in each row of the tile.
    empty: [u64; TILE],
    /// The rows of the tile that have an empty cell.
    open_rows: u64,
}

impl Strip {
    fn new(edges: &[u32], words: usize) -> Self {
        let width = edges.len();
        let mut columns = vec![0; words * width];
        for (column, &edge) in edges.iter().enumerate().filter(|&(_, &edge)| edge as usize / 64 < words) {
            columns[edge as usize / 64 * width + column] = 1 << (edge % 64);
        }
        Self { width, columns, in_all_columns: vec![0; words], first_word: 0, empty: [0; TILE], open_rows: 0 }
    }

    /// Returns the first word that the tile can use.
    fn start_tile(&mut self, height: usize) -> usize {
        self.empty = [u64::MAX >> (64 - self.width); TILE];
        self.open_rows = u64::MAX >> (64 - height);
        while self.in_all_columns[self.first_word] == u64::MAX {
            self.first_word += 1;
        }
        self.first_word
    }

    /// Fills the empty cells whose mex lies in this word.
    ///
    /// To save a branch, `keep` also hears of cells that stay empty. Its last value for a cell is the true one.
    #[inline(never)]
    fn place(&mut self, word: usize, rows: &mut [u64], mut keep: impl FnMut(usize, usize, u32)) {
        let columns = &mut self.columns[word * self.width..][..self.width];
        let in_all_columns = self.in_all_columns[word];
        for down in ones(self.open_rows) {
            let (mut row, mut empty) = (rows[down] | in_all_columns, self.empty[down]);
            for across in ones(empty) {
                if row == u64::MAX {
                    break;
                }
                let seen = row | columns[across];
                let mex = !seen & seen.wrapping_add(1);
                row |= mex;
                columns[across] |= mex;
                empty ^= u64::from(mex != 0) << across;
                keep(down, across, word as u32 * 64 + seen.trailing_ones());
            }
            rows[down] |= row & !in_all_columns;
            self.empty[down] = empty;
            self.open_rows ^= u64::from(empty == 0) << down;
        }
        self.in_all_columns[word] = intersection(columns);
    }
}

/// The places of a word's set bits, lowest first.
fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize % 64);
        word &= word.wrapping_sub(1);
        place
    })
}
