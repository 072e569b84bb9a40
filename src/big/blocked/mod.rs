//! Boards with blocked cells, given as `grids` or as lists of `holes`.
//!
//! Both run `region::minors` in a heap-allocated buffer: once for a modulus, or once per prime for
//! an exact count.

pub mod grids;
pub mod holes;
mod power_cache;
mod transfer_matrix;

use core::num::NonZeroU64;

use super::count::Count;
use super::integers::{Field, Primes, crt};
use super::parallel;
use crate::board::Board;

/// Returns the exact count of a board with `black_cell_count` free black cells, by the Chinese
/// remainder theorem. `count_mod` returns the count modulo a given prime.
fn count_by_crt(
    board: Board,
    black_cell_count: u64,
    count_mod: &(dyn Fn(NonZeroU64) -> u64 + Sync),
) -> Count {
    // The count is the absolute determinant of the Kasteleyn matrix, which has a row for each black
    // cell. A row has an entry ±1 for each of at most four neighbours, so its Euclidean norm is at
    // most 2. Hadamard's inequality bounds the determinant by the product of those norms, which is
    // one bit per black cell.
    let primes = Primes::for_bit_length(black_cell_count, 1, 1);
    // An addition takes roughly a nanosecond.
    let additions = primes.fields.len() as u64 * board.length * board.width * board.width;
    let residue = |field: &Field| {
        field.to_montgomery(count_mod(
            NonZeroU64::new(field.modulus).expect("a prime modulus must be nonzero"),
        ))
    };
    Count(crt::reconstruct(&primes, &residue, parallel::choose_thread_count(additions)))
}
