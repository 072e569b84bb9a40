//! Selects the fastest method for a rectangle: a table lookup, a trivial case, the 3×N matrix
//! exponentiation or Kasteleyn's formula.
//!
//! The stack-based and heap-based functions share this module, so they select the same method.

use core::num::NonZeroU64;

use super::board::Board;
use super::error::Error;
use super::kasteleyn::Task;
use super::lookup::{MAX_SIDE, MODULUS, lookup, lookup_exact};
use super::target::IS_EMBEDDED;
use super::three_by;

/// The result of [`select_method`].
pub enum Dispatch {
    /// The residue, from a method that needs no scratch memory.
    Computed(u64),
    /// The caller must evaluate Kasteleyn's formula, and supply its scratch memory.
    Kasteleyn(Task),
}

/// Validates the arguments and selects a method. The caller has scratch memory for a shorter side
/// up to `max_width`.
///
/// Always inlined, so that a program links only the methods that its arguments can select.
#[inline(always)]
pub const fn select_method(
    rows: u64,
    cols: u64,
    modulus: u64,
    max_width: u64,
) -> Result<Dispatch, Error> {
    let Some(nonzero) = NonZeroU64::new(modulus) else {
        return Err(Error::ZeroModulus);
    };
    let board = Board::new(rows, cols);
    let residue = if let Some(residue) = try_lookup(rows, cols, modulus) {
        residue as u64
    } else if let Some(count) = board.trivial_count() {
        (count == 1 && modulus > 1) as u64
    } else if let Some(residue) = try_three_by(rows, cols, modulus) {
        residue as u64
    } else if board.width > max_width {
        return Err(Error::TooWide { limit: max_width });
    } else if let Some(residue) = try_exact_lookup(&board, modulus) {
        residue
    } else {
        let (width, length) = (board.width as usize, board.length);
        return Ok(Dispatch::Kasteleyn(Task { width, length, modulus: nonzero }));
    };
    Ok(Dispatch::Computed(residue))
}

/// Returns the exact count if the board is trivial or in the lookup table.
pub const fn try_exact_count(board: &Board) -> Option<u128> {
    if let Some(count) = board.trivial_count() {
        Some(count as u128)
    } else if board.length <= MAX_SIDE as u64 {
        lookup_exact(board.width as usize, board.length as usize)
    } else {
        None
    }
}

/// Returns the residue if the board is in the lookup table and `modulus` is 9901.
#[inline(always)]
const fn try_lookup(rows: u64, cols: u64, modulus: u64) -> Option<u16> {
    if modulus == MODULUS as u64 && rows <= MAX_SIDE as u64 && cols <= MAX_SIDE as u64 {
        lookup(rows as usize, cols as usize)
    } else {
        None
    }
}

/// Returns the residue if a side is 3 and `modulus` fits in a `u32`. Requires an even area.
#[inline(always)]
const fn try_three_by(rows: u64, cols: u64, modulus: u64) -> Option<u32> {
    let length = if rows == 3 { cols } else { rows };
    if (rows != 3 && cols != 3) || modulus > u32::MAX as u64 {
        None
    } else if IS_EMBEDDED && modulus == MODULUS as u64 {
        Some(three_by::count_mod_9901(length))
    } else {
        three_by::three_by(length, modulus as u32)
    }
}

/// Reduces an exact count from the lookup table. Returns `None` on an embedded target, to save
/// flash and RAM.
#[inline(always)]
const fn try_exact_lookup(board: &Board, modulus: u64) -> Option<u64> {
    if IS_EMBEDDED {
        return None;
    }
    match try_exact_count(board) {
        Some(count) => Some((count % modulus as u128) as u64),
        None => None,
    }
}
