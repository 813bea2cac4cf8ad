//! Fills a large grid in tiles, one word of values at a time.
//!
//! Which cells get a value from one word depends only on which cells the lower words left empty.
//! A tile skips any word whose every value is in all its rows or in all its columns. That leaves
//! about four words to a tile and two tests to a cell in a grid of 10,000 by 10,000.

use crate::game::bits::ones;
use rustc_hash::FxHashMap;

/// The side of a tile, at most 64 so that the empty cells in one of its rows fit a word.
const TILE: usize = 32;

/// Neighbouring rows, one tile deep.
pub struct Band<'a> {
    first_row: usize,
    edges: [u32; TILE],
    /// The last cell of each row so far.
    lasts: &'a mut [u32],
    /// By word, what the slabs so far have added to each row's set.
    sets: FxHashMap<usize, [u64; TILE]>,
}

impl<'a> Band<'a> {
    pub fn each(left: &'a mut [u32]) -> impl Iterator<Item = Self> {
        left.chunks_mut(TILE).enumerate().map(|(index, lasts)| {
            let mut edges = [0; TILE];
            edges[..lasts.len()].copy_from_slice(lasts);
            Self { first_row: index * TILE, edges, lasts, sets: FxHashMap::default() }
        })
    }

    fn sets_at(&self, word: usize) -> [u64; TILE] {
        let from_edge = |edge: u32| u64::from(edge as usize / 64 == word) << (edge % 64);
        self.sets.get(&word).copied().unwrap_or_else(|| self.edges.map(from_edge))
    }
}

/// Neighbouring columns, which the bands cross in turn.
pub struct Slab<'a> {
    top: &'a mut [u32],
    strips: Vec<Strip>,
    height: usize,
    is_rightmost: bool,
}

impl<'a> Slab<'a> {
    pub fn each(top: &'a mut [u32], slab_width: usize, height: usize) -> impl Iterator<Item = Self> {
        let (words, count) = ((top.len() + height) / 64 + 1, top.len().div_ceil(slab_width));
        top.chunks_mut(slab_width).enumerate().map(move |(index, top)| {
            let strips = top.chunks(TILE).map(|edges| Strip::new(edges, words)).collect();
            Self { top, strips, height, is_rightmost: index + 1 == count }
        })
    }

    /// `keep` hears each cell's row, its column within the slab, and its value.
    pub fn fill(&mut self, band: &mut Band, mut keep: impl FnMut(usize, usize, u32)) {
        let (width, height, first_row, depth) = (self.top.len(), self.height, band.first_row, band.lasts.len());
        let mut word = self.strips.iter_mut().map(|strip| strip.start_tile(depth)).min().unwrap_or(0);
        let mut unfinished = self.strips.len();
        while unfinished > 0 {
            let mut sets = band.sets_at(word);
            let rows = &mut sets[..depth];
            let mut in_all_rows = intersection(rows);
            for (index, strip) in self.strips.iter_mut().enumerate() {
                if strip.open_rows == 0 || in_all_rows | strip.in_all_columns[word] == u64::MAX {
                    continue;
                }
                let first_column = index * TILE;
                // An inner tile gets a loop of its own, in which a `keep` that does nothing costs nothing.
                if first_row + TILE < height && (first_column + TILE < width || !self.is_rightmost) {
                    strip.place(word, rows, |down, across, value| keep(first_row + down, first_column + across, value));
                } else {
                    strip.place(word, rows, |down, across, value| {
                        if first_row + down == height - 1 {
                            self.top[first_column + across] = value;
                        }
                        if first_column + across == width - 1 {
                            band.lasts[down] = value;
                        }
                        keep(first_row + down, first_column + across, value);
                    });
                }
                in_all_rows = intersection(rows);
                unfinished -= usize::from(strip.open_rows == 0);
            }
            if !self.is_rightmost {
                band.sets.insert(word, sets);
            }
            word += 1;
        }
    }
}

fn intersection(sets: &[u64]) -> u64 {
    sets.iter().fold(u64::MAX, |all, set| all & set)
}

/// Columns one tile wide, and the tile in which they cross the rows being filled.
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
