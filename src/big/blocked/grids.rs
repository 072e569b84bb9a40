//! Modular counts of larger grids, and exact counts of grids.

use core::num::NonZeroU64;

use super::count_by_crt;
use crate::big::{Count, vec};
use crate::board::Board;
use crate::error::Error;
use crate::modular::Reducer;
use crate::region::grid::Grid;
use crate::region::minors;

/// The maximum shorter side of a grid for [`count_region_mod`].
///
/// # Examples
/// ```
/// use domino_tilings::{big, Error};
///
/// let row = ".".repeat(257);
/// let expected = Err(Error::TooWide { limit: big::MAX_REGION_WIDTH });
/// assert_eq!(big::count_region_mod(&[row.as_str(); 257], 7), expected);
/// ```
pub const MAX_REGION_WIDTH: u64 = 256;

/// The maximum cell count of a grid for [`count_region_mod`], blocked cells included.
///
/// # Examples
/// ```
/// use domino_tilings::big;
///
/// let row = ".".repeat(big::MAX_REGION_CELLS as usize);
/// assert_eq!(big::count_region_mod(&[&row], 7), Ok(1));
/// assert!(big::count_region_mod(&[&row, &row], 7).is_err());
/// ```
pub const MAX_REGION_CELLS: u64 = 1_048_576;

/// The maximum cell count of a grid for [`count_region_exact`], blocked cells included.
///
/// # Examples
/// ```
/// use domino_tilings::{big, Error};
///
/// let row = ".".repeat(129);
/// let expected = Err(Error::TooManyCells { limit: big::MAX_EXACT_REGION_CELLS });
/// assert_eq!(big::count_region_exact(&[row.as_str(); 128]), expected);
/// ```
pub const MAX_EXACT_REGION_CELLS: u64 = 16_384;

/// Returns the number of tilings of the free cells of `grid`, modulo `modulus`.
///
/// This is [`count_region_mod`](crate::count_region_mod) with the same grid format and cost per
/// cell, for a shorter side w up to [`MAX_REGION_WIDTH`] and up to [`MAX_REGION_CELLS`] cells. It
/// allocates w·(w + 1) words.
///
/// # Errors
/// - [`Error::ZeroModulus`] if `modulus` is 0.
/// - [`Error::TooWide`] if w exceeds [`MAX_REGION_WIDTH`].
/// - [`Error::TooManyCells`] if the cell count exceeds [`MAX_REGION_CELLS`].
/// - [`Error::RaggedRow`] or [`Error::UnknownCell`] if `grid` is malformed.
///
/// # Examples
/// ```
/// use domino_tilings::big;
///
/// let row = ".".repeat(100);
/// assert_eq!(big::count_region_mod(&[row.as_str(); 100], 1_000_000_007), Ok(136_442_580));
/// ```
pub fn count_region_mod(grid: &[&str], modulus: u64) -> Result<u64, Error> {
    let modulus = NonZeroU64::new(modulus).ok_or(Error::ZeroModulus)?;
    let grid = Grid::new(grid, MAX_REGION_WIDTH, MAX_REGION_CELLS)?;
    Ok(count_on_heap(&grid, modulus))
}

/// Returns the exact number of tilings of the free cells of `grid`.
///
/// It accepts up to [`MAX_EXACT_REGION_CELLS`] cells. It costs one [`count_region_mod`] per 126
/// free cells, and those run in parallel with the feature `std`.
///
/// # Errors
/// - [`Error::TooManyCells`] if the cell count exceeds [`MAX_EXACT_REGION_CELLS`].
/// - [`Error::RaggedRow`] or [`Error::UnknownCell`] if `grid` is malformed.
///
/// # Examples
/// ```
/// let aztec_diamond = ["#..#", "....", "....", "#..#"];
/// assert_eq!(domino_tilings::big::count_region_exact(&aztec_diamond)?.to_string(), "8");
/// # Ok::<(), domino_tilings::Error>(())
/// ```
pub fn count_region_exact(grid: &[&str]) -> Result<Count, Error> {
    let grid = Grid::new(grid, u64::MAX, MAX_EXACT_REGION_CELLS)?;
    let board = Board::new(grid.width as u64, grid.length as u64);
    Ok(count_by_crt(board, grid.free_counts[0], &|prime| count_on_heap(&grid, prime)))
}

fn count_on_heap(grid: &Grid<'_>, modulus: NonZeroU64) -> u64 {
    minors::count(grid, &Reducer::new(modulus), &mut vec![0; minors::scratch_len(grid.width)])
}
