//! Inputs that the tests of the wide methods share.

use crate::big::Vec;

/// Small and composite moduli, and both sides of each change of arithmetic, prime or not.
pub const MODULI: [u64; 27] = [
    1,
    2,
    3,
    13,
    561,
    9901,
    // The largest moduli with one NTT prime at order 4097, and with two.
    (1 << 23) - 1,
    (1 << 54) - 1,
    1_000_000_000,
    1_000_000_007,
    (1 << 31) - 1,
    (1 << 31) + 11,
    (1 << 32) - 5,
    1 << 32,
    (1 << 32) + 15,
    // A strong pseudoprime to the bases 2, 7 and 61.
    4_759_123_141,
    (1 << 61) - 1,
    (1 << 61) + 15,
    (1 << 62) - 57,
    1 << 62,
    (1 << 62) + 135,
    (1 << 63) - 25,
    1 << 63,
    (1 << 63) + 1,
    (1 << 63) + 29,
    u64::MAX - 58,
    u64::MAX,
];

/// Returns a polynomial of the ring of this `order`, with seeded random coefficients up to `degree`.
pub fn generate_polynomial(order: usize, degree: usize, modulus: u64, seed: u64) -> Vec<u64> {
    let mut state = seed;
    let mut generate_coefficient = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        ((u128::from(state) * u128::from(modulus)) >> 64) as u64
    };
    (0..=order / 2).map(|k| if k <= degree { generate_coefficient() } else { 0 }).collect()
}
