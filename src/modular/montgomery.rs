//! Montgomery reduction modulo an odd m, which takes two multiplications and no division.
//!
//! For a 128-bit v, let q = v·m⁻¹ modulo 2⁶⁴. Then q·m has the same low word as v, so q·m − v is a
//! multiple of 2⁶⁴, and the difference of their high words is −v/2⁶⁴ modulo m. That is v/R for the
//! Montgomery radix R = −2⁶⁴. Note the sign: the textbook radix is +2⁶⁴.

use super::{high_word, widening_mul};

/// Returns the high word of q·m. Subtracting the high word of `value` from it gives `value`/R.
#[inline(always)]
pub const fn mul_quotient_high(value: u128, inverse: u64, modulus: u64) -> u64 {
    high_word(widening_mul((value as u64).wrapping_mul(inverse), modulus))
}

/// Returns R = −2⁶⁴ modulo `modulus`.
#[inline]
pub const fn compute_r(modulus: u64) -> u64 {
    modulus - 1 - u64::MAX % modulus
}

/// Returns R² modulo `modulus`. A Montgomery multiplication by it converts to Montgomery form.
#[inline]
pub const fn compute_r_squared(modulus: u64) -> u64 {
    let r = compute_r(modulus) as u128;
    (r * r % modulus as u128) as u64
}

/// Returns the multiplicative inverse of `modulus` modulo 2⁶⁴. Requires an odd `modulus`.
#[inline]
pub const fn invert_modulus(modulus: u64) -> u64 {
    // The initial estimate has 5 correct low bits. Each Newton iteration doubles that number.
    let mut inverse = modulus.wrapping_mul(3) ^ 2;
    let mut correct_bits = 5;
    while correct_bits < u64::BITS {
        inverse = inverse.wrapping_mul(2u64.wrapping_sub(modulus.wrapping_mul(inverse)));
        correct_bits *= 2;
    }
    inverse
}
