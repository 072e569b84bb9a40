//! Kasteleyn's product formula, for any rectangle and any modulus, in a caller-provided buffer.
//!
//! The bitmask DP takes time and memory exponential in the width, whereas Kasteleyn's formula has
//! only ⌊width/2⌋ factors. Let L = width + 1, and let ζ be a complex primitive L-th root of unity.
//! The count is the product of G(ζ^j) over 0 < j < L/2, where the polynomial G depends on the
//! length.
//!
//! For most moduli m there is no such ζ modulo m. So this module works in the quotient ring
//! (Z/m)\[z\]/(z^L − 1), where z takes the role of ζ. It never divides, so m need not be prime.
//!
//! `power` computes G, and `norm` multiplies its values. `ring` and `product` implement the ring
//! arithmetic. `docs/how-it-works.md` states the formula and derives G. For wide boards, `big` runs
//! the same code with another product [`Method`].

mod norm;
mod power;
mod product;
mod ring;
mod units;

use core::num::NonZeroU64;

pub use self::norm::multiply_norms;
pub use self::power::write_factor;
pub use self::product::Method;
#[cfg(all(test, feature = "alloc"))]
pub use self::product::Multiplier;
pub use self::ring::Ring;
use super::modular::Reducer;

/// The arguments of [`count`]. Requires `width >= 2` and an even area.
pub struct Task {
    pub width: usize,
    pub length: u64,
    pub modulus: NonZeroU64,
}

/// The scratch buffer holds eight polynomials. Only half of each is stored, in at most
/// (width + 3)/2 words, so the total is 4·(width + 3).
const WORDS_PER_WIDTH: usize = 4;
const WIDTH_PADDING: usize = 3;

/// Returns the scratch length, in words, that [`count`] requires for `width`.
pub const fn scratch_len(width: usize) -> usize {
    width.saturating_add(WIDTH_PADDING).saturating_mul(WORDS_PER_WIDTH)
}

/// Returns the maximum width whose [`scratch_len`] is at most `word_count`, or 0 if there is none.
pub const fn max_width_for(word_count: usize) -> usize {
    (word_count / WORDS_PER_WIDTH).saturating_sub(WIDTH_PADDING)
}

/// Returns the count as an ordinary residue, not in Montgomery form. `scratch` must have at least
/// [`scratch_len`] entries, with any contents.
#[inline(never)]
pub const fn count(task: &Task, scratch: &mut [u64]) -> u64 {
    let reducer = &Reducer::new(task.modulus);
    let ring = &Ring { order: task.width + 1, reducer };
    let (factor, scratch) = ring.take_polynomial(scratch);
    let method = &mut { Method::SCHOOLBOOK };
    write_factor(factor, task.length, ring, scratch, method);
    reducer.from_montgomery(multiply_norms(factor, ring, scratch, method))
}
