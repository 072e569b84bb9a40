//! Counts the tilings of a grid in O(w²) memory, by representing the 2^w counts of the bitmask DP
//! as the minors of one matrix.
//!
//! Colour the board as a checkerboard. The *next cell* of a board column is the first that the DP
//! has not visited. The column is *occupied* if that cell is black and covered, or white and
//! uncovered, and *vacant* otherwise. A DP state is then a set of occupied columns.
//!
//! The matrix has one row for each board column. The rows of a state form a square submatrix, whose
//! determinant is a *minor*. The state's count is that minor times a common multiplier. Adding a
//! row to an adjacent row transforms the minors exactly as a free cell transforms the counts.
//! `docs/how-it-works.md` has the proof.

use super::grid::Grid;
use crate::modular::Reducer;

/// Returns the scratch length, in words, that [`count`] requires for `width`.
pub const fn scratch_len(width: usize) -> usize {
    width.saturating_mul(width.saturating_add(1))
}

/// Returns the maximum width whose [`scratch_len`] is at most `word_count`, which must be the
/// length of a slice.
pub const fn max_width_for(word_count: usize) -> usize {
    let mut width = 0;
    while scratch_len(width + 1) <= word_count {
        width += 1;
    }
    width
}

/// Returns the count as an ordinary residue, not in Montgomery form. `scratch` must have at least
/// [`scratch_len`] entries, with any contents.
#[inline(never)]
pub const fn count(grid: &Grid<'_>, reducer: &Reducer, scratch: &mut [u64]) -> u64 {
    let Grid { width, length, free_counts: [black, white], .. } = *grid;
    if black != white || reducer.modulus == 1 {
        return 0;
    }
    let mut minors = Minors::new(reducer, width, scratch);
    minors.init_first_row();
    // A sentinel row of blocked cells eliminates the states in which a domino extends beyond the
    // board. Its black cells need no step: once its white cells are vacated, no column is occupied.
    let mut row = 0;
    while row <= length && minors.multiplier != 0 {
        let mut col = 0;
        while col < width {
            let is_black = (row ^ col) % 2 == 0;
            let is_last = col + 1 == width;
            match (row < length && grid.is_free(row, col), is_black) {
                (true, true) if !is_last => minors.add_row(col + 1, col),
                (true, false) if !is_last => minors.add_row(col, col + 1),
                (false, true) if row < length => minors.occupy(col),
                (false, false) => minors.vacate(col),
                _ => {}
            }
            col += 1;
        }
        row += 1;
    }
    // The matrix now has no columns. Its one minor is the empty determinant, which is 1.
    minors.multiplier
}

/// The DP's counts, as a matrix and a multiplier. The values are ordinary residues, not in
/// Montgomery form, since the Euclidean algorithm divides them.
pub struct Minors<'a> {
    reducer: &'a Reducer,
    width: usize,
    column_count: usize,
    /// The matrix in column-major order, last column first, so that inserting or removing the first
    /// column moves no data.
    entries: &'a mut [u64],
    /// Lazy negation flags: 1 for each row whose stored entries are the negatives of its values.
    negated: &'a mut [u64],
    /// The common factor of all counts. Once it is 0, the result is 0.
    pub multiplier: u64,
}

impl<'a> Minors<'a> {
    /// Returns a matrix with no columns. Requires a modulus of at least 2, and at least
    /// [`scratch_len`] entries in `scratch`.
    #[inline]
    pub const fn new(reducer: &'a Reducer, width: usize, scratch: &'a mut [u64]) -> Self {
        let (negated, entries) = scratch.split_at_mut(width);
        // Only the flags need clearing, since each entry is written when its column is inserted.
        let mut row = 0;
        while row < width {
            negated[row] = 0;
            row += 1;
        }
        Self { reducer, width, column_count: 0, entries, negated, multiplier: 1 }
    }

    /// Sets the initial state. No cell of the first board row is covered, so the columns of its
    /// white cells are occupied.
    #[inline]
    pub const fn init_first_row(&mut self) {
        let mut white_cells = self.width / 2;
        while white_cells > 0 {
            self.occupy(2 * white_cells - 1);
            white_cells -= 1;
        }
    }

    /// Applies the pending negations, and returns the matrix in column-major order.
    #[cfg(feature = "alloc")]
    pub fn matrix(&mut self) -> &mut [u64] {
        let matrix = &mut self.entries[..self.column_count * self.width];
        for (row, negated) in self.negated.iter_mut().enumerate() {
            if core::mem::take(negated) == 1 {
                for column in matrix.chunks_exact_mut(self.width) {
                    column[row] = self.reducer.sub(0, column[row]);
                }
            }
        }
        matrix
    }

    /// Sets the matrix to the identity, so that applying free cells yields their transfer matrix.
    #[cfg(feature = "alloc")]
    pub fn set_identity(&mut self) {
        self.column_count = self.width;
        let diagonal_step = self.width + 1;
        for (index, entry) in self.matrix().iter_mut().enumerate() {
            *entry = u64::from(index % diagonal_step == 0);
        }
    }

    /// Adds row `from` to the adjacent row `to`. This is the DP transition for a horizontal domino,
    /// which moves the occupancy from one board column to its neighbour.
    pub const fn add_row(&mut self, from: usize, to: usize) {
        let signs_differ = self.negated[from] != self.negated[to];
        let mut offset = 0;
        while offset < self.column_count * self.width {
            let entry = self.entries[offset + from];
            let subtrahend = if signs_differ { entry } else { self.reducer.modulus - entry };
            self.entries[offset + to] = self.reducer.sub(self.entries[offset + to], subtrahend);
            offset += self.width;
        }
    }

    /// The transition for a blocked black cell: selects the states in which `row` is vacant, and
    /// marks it occupied. It inserts a unit column.
    pub const fn occupy(&mut self, row: usize) {
        if self.column_count == self.width {
            self.multiplier = 0;
            return;
        }
        let mut i = 0;
        while i < self.width {
            self.entries[self.column_count * self.width + i] = (i == row) as u64;
            i += 1;
        }
        self.column_count += 1;
        self.update_signs(row);
    }

    /// The transition for a blocked white cell: selects the states in which `row` is occupied, and
    /// marks it vacant. It eliminates `row` from all columns but the first, and removes that one.
    pub const fn vacate(&mut self, row: usize) {
        if self.column_count == 0 {
            self.multiplier = 0;
            return;
        }
        self.column_count -= 1;
        let (reducer, width) = (self.reducer, self.width);
        let (others, rest) = self.entries.split_at_mut(self.column_count * width);
        let pivot = rest.split_at_mut(width).0;
        // Gaussian elimination of `row` from every column but the pivot. The pivot entry may have
        // no modular inverse, so subtract and swap columns as in the Euclidean algorithm. Each swap
        // negates the determinant.
        let mut offset = 0;
        while offset < others.len() {
            while others[offset + row] != 0 {
                if pivot[row] == 0 || pivot[row] > others[offset + row] {
                    swap_prefix(others.split_at_mut(offset).1, pivot);
                    self.multiplier = reducer.sub(0, self.multiplier);
                } else {
                    let quotient = reducer.to_montgomery(others[offset + row] / pivot[row]);
                    let mut i = 0;
                    while i < width {
                        if pivot[i] != 0 {
                            let product = reducer.mul(quotient, pivot[i]);
                            others[offset + i] = reducer.sub(others[offset + i], product);
                        }
                        i += 1;
                    }
                }
            }
            offset += width;
        }
        self.multiplier = reducer.mul(self.multiplier, reducer.to_montgomery(pivot[row]));
        self.update_signs(row);
    }

    /// Corrects the signs after `row` and the first column are inserted in or removed from every
    /// minor.
    ///
    /// By Laplace expansion, a minor gains a factor of −1 for each of its rows above `row`.
    /// Negating those rows cancels it. A pending negation of `row` itself moves into the
    /// multiplier.
    const fn update_signs(&mut self, row: usize) {
        if self.negated[row] == 1 {
            self.multiplier = self.reducer.sub(0, self.multiplier);
        }
        let mut i = 0;
        while i < row {
            self.negated[i] ^= 1;
            i += 1;
        }
    }
}

/// Swaps `b` with the first `b.len()` entries of `a`.
const fn swap_prefix(a: &mut [u64], b: &mut [u64]) {
    let mut i = 0;
    while i < b.len() {
        (a[i], b[i]) = (b[i], a[i]);
        i += 1;
    }
}
