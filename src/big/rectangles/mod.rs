//! Modular counts of wide rectangles, and exact counts of rectangles.
//!
//! `wide` counts under a modulus, with the help of `ntt_product` and `resultant`.
//!
//! `determinant` computes the exact count of a narrow board. For other boards, `prime_field` counts
//! modulo many primes, and the Chinese remainder theorem (CRT) reconstructs the count. `recurrence`
//! finds the linear recurrence for a fixed width.

mod determinant;
pub mod ntt_product;
mod prime_field;
pub mod recurrence;
mod resultant;
#[cfg(test)]
mod test_inputs;
mod wide;

use super::count::Count;
use super::integers::{Integer, Primes, crt};
use super::{parallel, vec};
use crate::board::Board;
use crate::dispatch::{self, Dispatch};
use crate::error::Error;
use crate::kasteleyn;
use crate::target::{IS_32_BIT_HOST, IS_EMBEDDED};

/// The maximum shorter side for [`count_mod`].
///
/// # Examples
/// ```
/// use domino_tilings::{big, Error};
/// assert_eq!(big::count_mod(5000, 5000, 7), Err(Error::TooWide { limit: big::MAX_WIDTH }));
/// ```
pub const MAX_WIDTH: u64 = 4096;

/// The maximum of rows × columns for [`count_exact`]: 2048×2048.
///
/// # Examples
/// ```
/// use domino_tilings::{big, Error};
/// assert_eq!(big::count_exact(2048, 2049), Err(Error::TooManyCells { limit: big::MAX_CELLS }));
/// ```
pub const MAX_CELLS: u64 = 4_194_304;

/// A rectangle has fewer than 2^(0.4207·cells) tilings.
const BITS_PER_10_000_CELLS: u64 = 4207;
/// The approximate time per cell of [`count_by_crt`] on one core.
const NANOS_PER_CELL: u64 = 50;

/// Returns the number of tilings of a `rows`×`cols` board, modulo `modulus`.
///
/// This is [`count_mod`](crate::count_mod) for a shorter side w up to [`MAX_WIDTH`]. For a longer
/// side n, it takes O(w² log n) time and 32·(w + 3) bytes of heap. From w = 64, a 64-bit processor
/// selects faster methods, which bring that to O(w log w log n + w²) time and up to 256·w bytes.
///
/// # Errors
/// - [`Error::ZeroModulus`] if `modulus` is 0.
/// - [`Error::TooWide`] if w exceeds [`MAX_WIDTH`] and the area is even.
///
/// # Examples
/// ```
/// use domino_tilings::big;
/// assert_eq!(big::count_mod(200, 200, 1_000_000_007), Ok(118_226_626));
/// ```
#[inline]
pub fn count_mod(rows: u64, cols: u64, modulus: u64) -> Result<u64, Error> {
    Ok(match dispatch::select_method(rows, cols, modulus, MAX_WIDTH)? {
        Dispatch::Computed(residue) => residue,
        // The wide methods rely on a hardware 64×64 → 128-bit multiplication.
        Dispatch::Kasteleyn(task)
            if task.width >= wide::MIN_WIDTH && !IS_EMBEDDED && !IS_32_BIT_HOST =>
        {
            wide::count(&task)
        }
        Dispatch::Kasteleyn(task) => {
            kasteleyn::count(&task, &mut vec![0; kasteleyn::scratch_len(task.width)])
        }
    })
}

/// Returns the exact number of tilings of a `rows`×`cols` board.
///
/// It accepts up to [`MAX_CELLS`] cells. Trivial boards have no size limit: two odd sides give 0,
/// and otherwise a side of 0 or 1 gives 1.
///
/// It takes O(cells · log cells) time for a shorter side up to 13, and O(cells²) at most, which is
/// one or two seconds at the limit. It runs in parallel with the feature `std`. Heap usage is under
/// 40 MiB.
///
/// # Errors
/// [`Error::TooManyCells`] if the cell count exceeds [`MAX_CELLS`] and the board is not trivial.
///
/// # Examples
/// ```
/// let count = domino_tilings::big::count_exact(2, 100)?;
/// assert_eq!(count.to_string(), "573147844013817084101");
/// # Ok::<(), domino_tilings::Error>(())
/// ```
pub fn count_exact(rows: u64, cols: u64) -> Result<Count, Error> {
    let board = Board::new(rows, cols);
    if let Some(count) = dispatch::try_exact_count(&board) {
        return Ok(Count(Integer::from(count)));
    }
    if rows.saturating_mul(cols) > MAX_CELLS {
        return Err(Error::TooManyCells { limit: MAX_CELLS });
    }
    Ok(Count(if determinant::is_faster(board) {
        // On one core, each cell takes about `board.width` nanoseconds.
        determinant::count(board, parallel::choose_thread_count(rows * cols * board.width))
    } else {
        count_by_crt(board, parallel::choose_thread_count(rows * cols * NANOS_PER_CELL))
    }))
}

/// Counts modulo many primes, and reconstructs the exact count by the CRT.
fn count_by_crt(board: Board, thread_count: usize) -> Integer {
    let cells = board.width * board.length;
    let bits = (cells * BITS_PER_10_000_CELLS).div_ceil(10_000);
    let primes = Primes::for_bit_length(bits, board.width + 1, thread_count);
    crt::reconstruct(&primes, &|field| prime_field::count(board, field), thread_count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn determinant_matches_crt_at_every_supported_width() {
        for width in 2..=13 {
            let lengths = (width..70).chain([1022, 1023, 1024, 5000]);
            for length in lengths.filter(|length| width * length % 2 == 0) {
                let board = Board::new(width, length);
                assert!(
                    determinant::count(board, 1) == count_by_crt(board, 2),
                    "determinant and CRT counts differ for {width}x{length}"
                );
            }
        }
    }
}
