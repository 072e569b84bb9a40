//! The 14×14 lookup table that `build.rs` generates.

mod packed;

use super::target::IS_EMBEDDED;

// The bundler `cargo equip` inlines the file only when the line is spelled like this.
::core::include!(::core::concat!(::core::env!("OUT_DIR"), "/table.rs"));

/// The modulus of [`TABLE`], [`lookup`](lookup()) and [`count`](crate::count()): 9901.
///
/// # Examples
/// ```
/// use domino_tilings::{lookup, MODULUS};
/// assert_eq!(lookup(8, 8), Some((12_988_816 % u32::from(MODULUS)) as u16));
/// ```
pub const MODULUS: u16 = RESIDUES_MODULUS;

/// The maximum number of rows or columns of a board in the lookup table.
///
/// # Examples
/// ```
/// use domino_tilings::{lookup, MAX_SIDE};
/// assert!(lookup(2, MAX_SIDE).is_some());
/// assert!(lookup(2, MAX_SIDE + 1).is_none());
/// ```
pub const MAX_SIDE: usize = 14;

/// The counts modulo 9901, as `TABLE[rows - 1][cols - 1]`: 392 bytes.
///
/// At run time prefer [`lookup`](lookup()). Indexing a `const` array panics if an index is out of
/// bounds, and a debug build first copies the whole array.
///
/// # Examples
/// ```
/// const THREE_BY_SIX: u16 = domino_tilings::TABLE[3 - 1][6 - 1];
/// assert_eq!(THREE_BY_SIX, 41);
/// ```
pub const TABLE: [[u16; MAX_SIDE]; MAX_SIDE] = RESIDUES;

const SQUARE_LEN: usize = MAX_SIDE * MAX_SIDE;
const TRIANGLE_LEN: usize = MAX_SIDE * (MAX_SIDE + 1) / 2;

/// The table is symmetric, so an embedded target stores only its lower triangle, in row-major
/// order. A host stores the square, which is faster to index.
const STORED_LEN: usize = if IS_EMBEDDED { TRIANGLE_LEN } else { SQUARE_LEN };

// A static has one address and is read in place, in every profile.
static STORED_RESIDUES: [u16; STORED_LEN] = flatten(&RESIDUES);
static HOST_COUNTS: [u128; SQUARE_LEN] = flatten(&EXACT_COUNTS);

/// Returns the number of tilings of a `rows`×`cols` board modulo 9901, from the lookup table.
///
/// It takes O(1) time and cannot panic. Returns `None` unless both sides are in `1..=14`. `Some(0)`
/// is a valid count, not an error code.
///
/// # Examples
/// ```
/// use domino_tilings::lookup;
///
/// const LARGEST: Option<u16> = lookup(14, 14);
/// assert_eq!(LARGEST, Some(990));
/// assert_eq!(lookup(3, 3), Some(0));
/// assert_eq!(lookup(15, 2), None);
/// ```
#[inline]
#[must_use]
pub const fn lookup(rows: usize, cols: usize) -> Option<u16> {
    if is_in_table(rows, cols) {
        Some(STORED_RESIDUES[flatten_index(rows - 1, cols - 1, STORED_LEN)])
    } else {
        None
    }
}

/// Returns the exact number of tilings of a `rows`×`cols` board, from the lookup table.
///
/// It takes O(1) time and cannot panic. A call at run time links 3,136 bytes of counts, or 357 on
/// an embedded target. Returns `None` unless both sides are in `1..=14`.
///
/// # Examples
/// ```
/// use domino_tilings::lookup_exact;
///
/// assert_eq!(lookup_exact(8, 8), Some(12_988_816));
/// assert_eq!(lookup_exact(0, 8), None);
/// ```
#[inline]
#[must_use]
pub const fn lookup_exact(rows: usize, cols: usize) -> Option<u128> {
    if is_in_table(rows, cols) {
        let index = flatten_index(rows - 1, cols - 1, STORED_LEN);
        Some(if IS_EMBEDDED { packed::unpack_count(index) } else { HOST_COUNTS[index] })
    } else {
        None
    }
}

#[inline]
const fn is_in_table(rows: usize, cols: usize) -> bool {
    matches!((rows, cols), (1..=MAX_SIDE, 1..=MAX_SIDE))
}

/// Returns the index of `TABLE[row][col]` in a flat array of `len` cells, which is either
/// [`SQUARE_LEN`] or [`TRIANGLE_LEN`].
#[inline]
const fn flatten_index(row: usize, col: usize, len: usize) -> usize {
    if len == TRIANGLE_LEN {
        let (row, col) = if col <= row { (row, col) } else { (col, row) };
        // This cannot overflow. With `*`, a debug build would link a large overflow check.
        row.wrapping_mul(row + 1) / 2 + col
    } else {
        row * MAX_SIDE + col
    }
}

/// Returns the cells of `square`, each at its [`flatten_index`].
const fn flatten<T: Copy, const LEN: usize>(square: &[[T; MAX_SIDE]; MAX_SIDE]) -> [T; LEN] {
    let mut cells = [square[0][0]; LEN];
    let mut cell = 0;
    while cell < SQUARE_LEN {
        let (row, col) = (cell / MAX_SIDE, cell % MAX_SIDE);
        cells[flatten_index(row, col, LEN)] = square[row][col];
        cell += 1;
    }
    cells
}
