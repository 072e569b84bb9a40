//! The public functions that count the tilings of a rectangle under a modulus, without a heap.
//!
//! `dispatch` selects the method. This module supplies its scratch memory, either from the stack or
//! from a caller-provided buffer.

use super::dispatch::{self, Dispatch};
use super::error::Error;
use super::kasteleyn::{self, Task};
use super::lookup::MODULUS;
use super::target::HAS_16_BIT_POINTERS;

/// The maximum shorter side for [`count`](count()) and [`count_mod`]: 128, or 14 on targets with
/// 16-bit pointers.
///
/// It bounds their stack usage. A 16-bit microcontroller may have only 2 KiB of RAM, and a stack
/// overflow there corrupts memory without a hardware fault. [`count_mod_in`] accepts wider boards
/// on any target.
///
/// # Examples
/// ```
/// use domino_tilings::{count, Error, MAX_WIDTH};
///
/// assert!(count(MAX_WIDTH, 1000).is_ok());
/// assert_eq!(count(MAX_WIDTH + 1, 1000), Err(Error::TooWide { limit: MAX_WIDTH }));
/// ```
pub const MAX_WIDTH: u64 = if HAS_16_BIT_POINTERS { 14 } else { MAX_CONST_WIDTH };

/// The maximum shorter side for `tilings!` and `table`. They are const-evaluated, so the limit does
/// not depend on the target's RAM.
pub const MAX_CONST_WIDTH: u64 = 128;

/// Returns the number of tilings of a `rows`×`cols` board, always modulo 9901.
///
/// A board up to 14×14 costs one [`lookup`](crate::lookup()), and 3×N costs one
/// [`three_by`](crate::three_by()). For other boards this is [`count_mod`], with the same domain
/// and cost. For constant sides, [`tilings!`](crate::tilings) returns the count without a `Result`.
///
/// # Errors
/// [`Error::TooWide`] if the shorter side exceeds [`MAX_WIDTH`] and the area is even.
///
/// # Examples
/// ```
/// use domino_tilings::count;
///
/// assert_eq!(count(3, 6), Ok(41));
/// assert_eq!(count(0, u64::MAX), Ok(1));
/// assert_eq!(count(u64::MAX, u64::MAX), Ok(0));
/// ```
#[inline(always)]
pub const fn count(rows: u64, cols: u64) -> Result<u16, Error> {
    match count_mod(rows, cols, MODULUS as u64) {
        Ok(residue) => Ok(residue as u16),
        Err(error) => Err(error),
    }
}

/// Returns the number of tilings of a `rows`×`cols` board, modulo `modulus`.
///
/// The shorter side w may be up to [`MAX_WIDTH`], and the longer side n up to `u64::MAX`. `modulus`
/// may be any nonzero value, prime or composite. Trivial boards have no size limit: two odd sides
/// give 0, and otherwise a side of 0 or 1 gives 1.
///
/// It takes O(1) time for a trivial board and O(w² log n) at most, and does not allocate. Stack
/// usage depends on w. In an optimised build for a 32-bit microcontroller, it is under 1.5 KiB for
/// w ≤ 14, 2 KiB for w ≤ 30, 3 KiB for w ≤ 60, and 5 KiB otherwise.
///
/// A `const` item compiles for w ≤ 64 at any n, and for n ≤ 10,000 at any w. For a larger board,
/// use a `static` that allows `long_running_const_eval`.
///
/// # Errors
/// - [`Error::ZeroModulus`] if `modulus` is 0.
/// - [`Error::TooWide`] if w exceeds [`MAX_WIDTH`] and the area is even.
///
/// # Examples
/// ```
/// use domino_tilings::{count_mod, Error};
///
/// const ANSWER: Result<u64, Error> = count_mod(10, 1000, 1_000_000_007);
/// assert_eq!(ANSWER, Ok(789_797_918));
/// ```
// Always inlined, because the arguments exceed the 18-byte limit on AVR. See `modular`.
#[inline(always)]
pub const fn count_mod(rows: u64, cols: u64, modulus: u64) -> Result<u64, Error> {
    count_on_stack(rows, cols, modulus, MAX_WIDTH)
}

/// Returns the length of the buffer that [`count_mod_in`] requires for a shorter side up to
/// `width`.
///
/// It takes O(1) time and cannot fail: the result saturates at `usize::MAX`.
///
/// # Examples
/// ```
/// let scratch = [0u64; domino_tilings::scratch_len(14)];
/// assert_eq!(size_of_val(&scratch), 544);
/// ```
#[must_use]
pub const fn scratch_len(width: usize) -> usize {
    if width <= 1 { 0 } else { kasteleyn::scratch_len(width) }
}

/// Computes [`count_mod`] in a caller-provided buffer, with low stack usage at every width.
///
/// Use it for boards wider than [`MAX_WIDTH`], at run time or in a `const`.
///
/// `scratch` may have any contents on entry, and its contents on return are unspecified. Only its
/// length limits the shorter side w; see [`scratch_len`]. The time is O(w² log n) at most, for a
/// longer side n. An empty buffer suffices for trivial boards, for 3×N with a 32-bit modulus, and
/// for boards up to 14×14 modulo 9901.
///
/// # Errors
/// - [`Error::ZeroModulus`] if `modulus` is 0.
/// - [`Error::TooWide`] if `scratch` is too short. Its `limit` is the maximum width that fits.
///
/// # Examples
/// ```
/// use domino_tilings::{count_mod_in, scratch_len, Error};
///
/// let mut scratch = [0; scratch_len(10)];
/// assert_eq!(count_mod_in(10, 1000, 1_000_000_007, &mut scratch), Ok(789_797_918));
/// assert_eq!(count_mod_in(11, 1000, 7, &mut scratch), Err(Error::TooWide { limit: 10 }));
/// ```
#[inline(always)]
pub const fn count_mod_in(
    rows: u64,
    cols: u64,
    modulus: u64,
    scratch: &mut [u64],
) -> Result<u64, Error> {
    let max_width = kasteleyn::max_width_for(scratch.len()) as u64;
    match dispatch::select_method(rows, cols, modulus, if max_width > 1 { max_width } else { 1 }) {
        Ok(Dispatch::Computed(residue)) => Ok(residue),
        Ok(Dispatch::Kasteleyn(task)) => Ok(kasteleyn::count(&task, scratch)),
        Err(error) => Err(error),
    }
}

/// Computes [`count_mod`] for a shorter side up to `max_width`. Requires
/// `max_width <= MAX_CONST_WIDTH`.
///
/// An array's length must be a constant, so there are four size classes of scratch array. A board
/// uses the smallest that fits.
#[inline(always)]
pub const fn count_on_stack(
    rows: u64,
    cols: u64,
    modulus: u64,
    max_width: u64,
) -> Result<u64, Error> {
    match dispatch::select_method(rows, cols, modulus, max_width) {
        Ok(Dispatch::Computed(residue)) => Ok(residue),
        Ok(Dispatch::Kasteleyn(task)) => Ok(match task.width {
            ..=14 => count_with_array::<{ scratch_len(14) }>(&task),
            15..=30 => count_with_array::<{ scratch_len(30) }>(&task),
            31..=60 => count_with_array::<{ scratch_len(60) }>(&task),
            _ => count_with_array::<{ scratch_len(MAX_CONST_WIDTH as usize) }>(&task),
        }),
        Err(error) => Err(error),
    }
}

// Never inlined, or the caller's stack frame would hold the largest array for every board.
#[inline(never)]
const fn count_with_array<const WORDS: usize>(task: &Task) -> u64 {
    kasteleyn::count(task, &mut [0; WORDS])
}
