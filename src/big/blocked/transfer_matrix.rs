//! The transfer-matrix method for a long board with holes, applied to the matrix of
//! `region::minors`.
//!
//! A board row with a hole is processed cell by cell. A free cell is a row addition that does not
//! depend on the entries, so two free board rows multiply the matrix by a constant *transfer
//! matrix*. It spans two rows because the checkerboard colouring has period 2. A long run of free
//! rows is then a power of the transfer matrix.

use core::num::NonZeroU64;
use core::ops::Range;

use super::power_cache::PowerCache;
use crate::big::{Vec, vec};
use crate::board::Board;
use crate::modular::Reducer;
use crate::region::minors::{Minors, scratch_len};

/// Iteration is faster than matrix exponentiation for a run of free rows up to about this many
/// times the width.
const MAX_ITERATED_ROWS_PER_WIDTH: u64 = 16;

/// A board with `board.length` rows and `board.width` columns, transposed if necessary.
pub struct BoardWithHoles {
    pub board: Board,
    /// The (row, column) of each hole in that orientation, sorted and deduplicated.
    pub holes: Vec<(u64, usize)>,
}

impl BoardWithHoles {
    /// Requires every hole to be inside the `rows`×`cols` board.
    pub fn new(rows: u64, cols: u64, holes: &[(u64, u64)]) -> Self {
        let orient = |&(row, col): &(u64, u64)| {
            let (row, col) = if rows >= cols { (row, col) } else { (col, row) };
            (row, col as usize)
        };
        let mut holes: Vec<_> = holes.iter().map(orient).collect();
        holes.sort_unstable();
        holes.dedup();
        Self { board: Board::new(rows, cols), holes }
    }

    /// Returns the count as an ordinary residue, not in Montgomery form.
    pub fn count(&self, modulus: NonZeroU64) -> u64 {
        if modulus.get() == 1 || !self.is_balanced() {
            return 0;
        }
        let (width, length) = (self.board.width as usize, self.board.length);
        let reducer = &Reducer::new(modulus);
        let mut powers = PowerCache::new(reducer, width, build_transfer_matrix(reducer, width));
        let mut scratch = vec![0; scratch_len(width)];
        let mut minors = Minors::new(reducer, width, &mut scratch);
        minors.init_first_row();

        let mut next_row = 0;
        for holes in self.holes.chunk_by(|a, b| a.0 == b.0) {
            let row = holes[0].0;
            advance_free_rows(&mut minors, width, next_row..row, &mut powers);
            let mut blocked = holes.iter().map(|hole| hole.1).peekable();
            for col in 0..width {
                match blocked.next_if_eq(&col) {
                    None => apply_free_cell(&mut minors, width, row, col),
                    Some(_) if is_black(row, col) => minors.occupy(col),
                    Some(_) => minors.vacate(col),
                }
            }
            if minors.multiplier == 0 {
                return 0;
            }
            next_row = row + 1;
        }
        advance_free_rows(&mut minors, width, next_row..length, &mut powers);
        // As in `minors::count`, the white cells of a sentinel row eliminate the states in which a
        // domino extends beyond the board.
        (0..width).filter(|&col| !is_black(length, col)).for_each(|col| minors.vacate(col));
        minors.multiplier
    }

    /// Returns whether the numbers of free black and white cells are equal. A board of odd area has
    /// one more black cell than white.
    fn is_balanced(&self) -> bool {
        let black_count = self.holes.iter().filter(|&&(row, col)| is_black(row, col)).count();
        let has_odd_area = self.board.width % 2 == 1 && self.board.length % 2 == 1;
        black_count == self.holes.len() - black_count + usize::from(has_odd_area)
    }
}

fn is_black(row: u64, col: usize) -> bool {
    (row ^ col as u64).is_multiple_of(2)
}

/// Applies a run of free rows, by iteration or by matrix exponentiation, whichever is faster.
fn advance_free_rows(
    minors: &mut Minors<'_>,
    width: usize,
    rows: Range<u64>,
    powers: &mut PowerCache<'_>,
) {
    if rows.end - rows.start <= MAX_ITERATED_ROWS_PER_WIDTH * width as u64 {
        return iterate_free_rows(minors, width, rows);
    }
    // The transfer matrix applies to a pair of rows that starts at an even index.
    let pairs = rows.start.div_ceil(2)..rows.end / 2;
    iterate_free_rows(minors, width, rows.start..2 * pairs.start);
    powers.multiply(minors.matrix(), pairs.end - pairs.start);
    iterate_free_rows(minors, width, 2 * pairs.end..rows.end);
}

/// Applies a run of free rows, cell by cell.
fn iterate_free_rows(minors: &mut Minors<'_>, width: usize, rows: Range<u64>) {
    for row in rows {
        for col in 0..width {
            apply_free_cell(minors, width, row, col);
        }
    }
}

fn apply_free_cell(minors: &mut Minors<'_>, width: usize, row: u64, col: usize) {
    if col + 1 < width {
        let (from, to) = if is_black(row, col) { (col + 1, col) } else { (col, col + 1) };
        minors.add_row(from, to);
    }
}

/// Returns the transfer matrix of two free rows, in column-major order and Montgomery form.
fn build_transfer_matrix(reducer: &Reducer, width: usize) -> Vec<u64> {
    let mut scratch = vec![0; scratch_len(width)];
    let mut minors = Minors::new(reducer, width, &mut scratch);
    minors.set_identity();
    iterate_free_rows(&mut minors, width, 0..2);
    minors.matrix().iter().map(|&entry| reducer.to_montgomery(entry)).collect()
}
