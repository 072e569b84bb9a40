//! Boards of any length, whose blocked cells are given as a list of coordinates.
//!
//! This module validates the arguments, and `transfer_matrix` counts.

use core::num::NonZeroU64;

use super::count_by_crt;
use super::grids::{MAX_EXACT_REGION_CELLS, MAX_REGION_CELLS, MAX_REGION_WIDTH};
use super::transfer_matrix::BoardWithHoles;
use crate::big::{Count, count_exact, count_mod};
use crate::board::Board;
use crate::error::Error;

/// The maximum shorter side of a board with more than [`MAX_REGION_CELLS`] cells.
const MAX_LONG_WIDTH: u64 = 64;
/// The maximum of hole count × width² on such a board. It bounds the worst case to seconds.
const MAX_HOLES_TIMES_WIDTH_SQUARED: u64 = 1 << 22;

/// Returns the maximum hole count that [`count_holes_mod`] and [`count_holes_exact`] accept on a
/// `rows`×`cols` board.
///
/// | Board, with a shorter side w | Holes, duplicates included |
/// |---|---|
/// | within [`MAX_REGION_WIDTH`] and [`MAX_REGION_CELLS`], or w ≤ 2 | 1,048,576 |
/// | any other with w ≤ 64 | 4,194,304 / w², so 262,144 at 4 and 1,024 at 64 |
/// | any other | 0 |
///
/// It takes O(1) time and cannot fail.
///
/// # Examples
/// ```
/// use domino_tilings::big::{count_holes_mod, max_holes};
/// use domino_tilings::Error;
///
/// assert_eq!(max_holes(64, u64::MAX), 1024);
/// assert_eq!(max_holes(65, u64::MAX), 0);
///
/// let expected = Err(Error::TooManyHoles { limit: 1024 });
/// assert_eq!(count_holes_mod(64, u64::MAX, &[(0, 0); 1025], 7), expected);
/// ```
#[must_use]
pub const fn max_holes(rows: u64, cols: u64) -> u64 {
    let width = Board::new(rows, cols).width;
    if width <= 2 || (width <= MAX_REGION_WIDTH && rows.saturating_mul(cols) <= MAX_REGION_CELLS) {
        MAX_REGION_CELLS
    } else if width <= MAX_LONG_WIDTH {
        MAX_HOLES_TIMES_WIDTH_SQUARED / (width * width)
    } else {
        0
    }
}

/// Returns the number of tilings of a `rows`×`cols` board without the cells in `holes`, modulo
/// `modulus`.
///
/// A hole is a 0-based (row, column) pair. Holes may be in any order, and duplicates count once.
/// For a shorter side w ≤ 64, the longer side n is unbounded. A wider board must be within the
/// limits of [`count_region_mod`](crate::big::count_region_mod). If `holes` is empty, this is
/// [`count_mod`], with that function's limit.
///
/// Each hole takes O(w³ log n) time at most, and [`max_holes`] bounds the total to seconds. Heap
/// usage is 16 bytes per hole, plus under 16 MiB for the cached powers of a w×w transfer matrix.
///
/// # Errors
/// - [`Error::ZeroModulus`] if `modulus` is 0.
/// - [`Error::TooWide`] if w exceeds the limit for a board with this many cells.
/// - [`Error::TooManyHoles`] if `holes.len()` exceeds [`max_holes`].
/// - [`Error::HoleOutside`] for the first hole that is outside the board.
///
/// # Examples
/// ```
/// use domino_tilings::{big::count_holes_mod, Error};
///
/// let cols = 100_000_000;
/// assert_eq!(count_holes_mod(4, cols, &[(0, 0), (0, cols - 1)], 10_000_007), Ok(9_971_342));
/// assert_eq!(count_holes_mod(2, 3, &[(2, 0)], 7), Err(Error::HoleOutside { row: 2, col: 0 }));
/// ```
pub fn count_holes_mod(
    rows: u64,
    cols: u64,
    holes: &[(u64, u64)],
    modulus: u64,
) -> Result<u64, Error> {
    if holes.is_empty() {
        return count_mod(rows, cols, modulus);
    }
    let modulus = NonZeroU64::new(modulus).ok_or(Error::ZeroModulus)?;
    Ok(validate(rows, cols, holes)?.count(modulus))
}

/// Returns the exact number of tilings of a `rows`×`cols` board without the cells in `holes`.
///
/// `holes` is as for [`count_holes_mod`]. The board may have up to [`MAX_EXACT_REGION_CELLS`]
/// cells, and the cost is about that of [`count_region_exact`](crate::big::count_region_exact). If
/// `holes` is empty, this is [`count_exact`], with that function's limit.
///
/// # Errors
/// - [`Error::TooManyCells`] if the cell count exceeds the limit.
/// - [`Error::TooManyHoles`] if `holes.len()` exceeds [`max_holes`].
/// - [`Error::HoleOutside`] for the first hole that is outside the board.
///
/// # Examples
/// ```
/// assert_eq!(domino_tilings::big::count_holes_exact(7, 7, &[(3, 3)])?.to_string(), "75272");
/// # Ok::<(), domino_tilings::Error>(())
/// ```
pub fn count_holes_exact(rows: u64, cols: u64, holes: &[(u64, u64)]) -> Result<Count, Error> {
    if holes.is_empty() {
        return count_exact(rows, cols);
    }
    if rows.saturating_mul(cols) > MAX_EXACT_REGION_CELLS {
        return Err(Error::TooManyCells { limit: MAX_EXACT_REGION_CELLS });
    }
    let with_holes = validate(rows, cols, holes)?;
    // If a tiling exists, half of the free cells are black.
    let black_cell_count = (rows * cols - with_holes.holes.len() as u64) / 2;
    Ok(count_by_crt(with_holes.board, black_cell_count, &|prime| with_holes.count(prime)))
}

/// Checks the limits and the coordinates. Requires a nonempty `holes`.
fn validate(rows: u64, cols: u64, holes: &[(u64, u64)]) -> Result<BoardWithHoles, Error> {
    let limit = max_holes(rows, cols);
    if limit == 0 {
        let is_long = rows.saturating_mul(cols) > MAX_REGION_CELLS;
        Err(Error::TooWide { limit: if is_long { MAX_LONG_WIDTH } else { MAX_REGION_WIDTH } })
    } else if holes.len() as u64 > limit {
        Err(Error::TooManyHoles { limit })
    } else if let Some(&(row, col)) = holes.iter().find(|&&(row, col)| row >= rows || col >= cols) {
        Err(Error::HoleOutside { row, col })
    } else {
        Ok(BoardWithHoles::new(rows, cols, holes))
    }
}
