//! Counts the tilings of a board with blocked cells, given as rows of text, without a heap.
//!
//! Kasteleyn's product formula applies only to rectangles. Here `grid` validates the text, and
//! `minors` counts.

pub mod grid;
pub mod minors;

use core::num::NonZeroU64;

use self::grid::Grid;
use super::error::Error;
use super::modular::Reducer;
use super::target::HAS_16_BIT_POINTERS;

/// The maximum shorter side of a grid for [`count_region_mod`]: 24, or 8 on targets with 16-bit
/// pointers.
///
/// It bounds the stack usage. [`count_region_mod_in`] accepts wider grids on any target.
///
/// # Examples
/// ```
/// use domino_tilings::{count_region_mod, Error, MAX_REGION_WIDTH};
///
/// let row = ".".repeat(25);
/// let expected = Err(Error::TooWide { limit: MAX_REGION_WIDTH });
/// assert_eq!(count_region_mod(&[row.as_str(); 25], 7), expected);
/// ```
pub const MAX_REGION_WIDTH: u64 = if HAS_16_BIT_POINTERS { 8 } else { 24 };

/// Returns the number of tilings of the free cells of `grid`, modulo `modulus`.
///
/// `grid` has one string per row, in which `.` is a free cell, and `#`, `X` and `x` are blocked
/// cells. The free cells need not be connected or simply connected, and a grid with no free cell
/// has 1 tiling. The shorter side w may be up to [`MAX_REGION_WIDTH`], and `modulus` may be any
/// nonzero value.
///
/// A free cell takes O(w) time, and a blocked cell O(w² + w log `modulus`). It does not allocate,
/// and uses under 8 KiB of stack. An optimised build uses about 1 KiB for w ≤ 8, and 2 KiB for
/// w ≤ 14.
///
/// Within the width limit, a `const` item compiles for any grid up to 16×16, and for 24×500 with
/// few blocked cells. For a larger grid, use a `static` that allows `long_running_const_eval`.
///
/// # Errors
/// - [`Error::ZeroModulus`] if `modulus` is 0.
/// - [`Error::TooWide`] if w exceeds [`MAX_REGION_WIDTH`].
/// - [`Error::RaggedRow`] if the rows differ in length.
/// - [`Error::UnknownCell`] for any other character.
///
/// # Examples
/// ```
/// use domino_tilings::{count_region_mod, Error};
///
/// const RING: Result<u64, Error> = count_region_mod(&["...", ".#.", "..."], 9901);
/// assert_eq!(RING, Ok(2));
/// assert_eq!(count_region_mod(&["..", ".o"], 9901), Err(Error::UnknownCell { row: 2, col: 2 }));
/// ```
pub const fn count_region_mod(grid: &[&str], modulus: u64) -> Result<u64, Error> {
    let (grid, reducer) = match validate(grid, modulus, MAX_REGION_WIDTH) {
        Ok((grid, modulus)) => (grid, &Reducer::new(modulus)),
        Err(error) => return Err(error),
    };
    // With 16-bit pointers the width is at most 8. Testing the constant lets the compiler remove
    // the other branches from flash.
    Ok(if grid.width <= 8 || HAS_16_BIT_POINTERS {
        count_with_array::<{ region_scratch_len(8) }>(&grid, reducer)
    } else if grid.width <= 14 {
        count_with_array::<{ region_scratch_len(14) }>(&grid, reducer)
    } else if grid.width <= 19 {
        count_with_array::<{ region_scratch_len(19) }>(&grid, reducer)
    } else {
        count_with_array::<{ region_scratch_len(MAX_REGION_WIDTH as usize) }>(&grid, reducer)
    })
}

/// Returns the length of the buffer that [`count_region_mod_in`] requires for a shorter side up to
/// `width`.
///
/// It takes O(1) time and cannot fail: the result saturates at `usize::MAX`.
///
/// # Examples
/// ```
/// let scratch = [0u64; domino_tilings::region_scratch_len(10)];
/// assert_eq!(size_of_val(&scratch), 880);
/// ```
#[must_use]
pub const fn region_scratch_len(width: usize) -> usize {
    minors::scratch_len(width)
}

/// Computes [`count_region_mod`] in a caller-provided buffer, with low stack usage at every width.
///
/// Use it for grids wider than [`MAX_REGION_WIDTH`], at run time or in a `const`. The cost per cell
/// is the same. `scratch` may have any contents on entry, and its contents on return are
/// unspecified. Only its length limits the shorter side; see [`region_scratch_len`].
///
/// # Errors
/// The same as [`count_region_mod`]. The `limit` of [`Error::TooWide`] is the maximum width that
/// fits in `scratch`.
///
/// # Examples
/// ```
/// use domino_tilings::{count_region_mod_in, region_scratch_len, Error};
///
/// let mut scratch = [0; region_scratch_len(3)];
/// assert_eq!(count_region_mod_in(&["...", ".#.", "..."], 9901, &mut scratch), Ok(2));
/// let expected = Err(Error::TooWide { limit: 3 });
/// assert_eq!(count_region_mod_in(&["...."; 4], 9901, &mut scratch), expected);
/// ```
pub const fn count_region_mod_in(
    grid: &[&str],
    modulus: u64,
    scratch: &mut [u64],
) -> Result<u64, Error> {
    match validate(grid, modulus, minors::max_width_for(scratch.len()) as u64) {
        Ok((grid, modulus)) => Ok(minors::count(&grid, &Reducer::new(modulus), scratch)),
        Err(error) => Err(error),
    }
}

// Always inlined, because the arguments exceed the 18-byte limit on AVR. See `modular`.
#[inline(always)]
const fn validate<'a>(
    rows: &'a [&'a str],
    modulus: u64,
    max_width: u64,
) -> Result<(Grid<'a>, NonZeroU64), Error> {
    let Some(modulus) = NonZeroU64::new(modulus) else {
        return Err(Error::ZeroModulus);
    };
    match Grid::new(rows, max_width, u64::MAX) {
        Ok(grid) => Ok((grid, modulus)),
        Err(error) => Err(error),
    }
}

// Never inlined, or the caller's stack frame would hold the largest array for every grid.
#[inline(never)]
const fn count_with_array<const WORDS: usize>(grid: &Grid<'_>, reducer: &Reducer) -> u64 {
    minors::count(grid, reducer, &mut [0; WORDS])
}
