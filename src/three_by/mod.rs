//! Counts 3×N boards of any length by matrix exponentiation.
//!
//! Let f(k) be the number of tilings of a 3×2k board. Then f(k + 1) = 4·f(k) − f(k − 1), so the
//! companion matrix M = `[[4, −1], [1, 0]]` maps (f(k), f(k − 1)) to (f(k + 1), f(k)). The initial
//! terms are f(−1) = f(0) = 1, so M^(k + 1) maps (1, 1) to (f(k + 1), f(k)).
//!
//! This file has the portable implementation, which embedded targets use. A host uses `host`
//! wherever that is faster.

mod host;
mod mod_9901;

use core::num::NonZeroU32;

pub use self::mod_9901::count_mod_9901;
use super::modular::Modulus32;

/// Returns the number of tilings of a 3×`cols` board, modulo `modulus`.
///
/// It accepts any `cols` and any nonzero `modulus`, prime or composite. It takes O(log `cols`) time
/// and cannot panic. Returns `None` only if `modulus` is 0.
///
/// # Examples
/// ```
/// use domino_tilings::{count, three_by, MODULUS};
///
/// const HUGE: Option<u32> = three_by(1_000_000_000_000_000_000, 1_000_000_007);
/// assert_eq!(HUGE, Some(558_008_386));
/// assert_eq!(three_by(7, 1000), Some(0));
/// assert_eq!(three_by(6, 0), None);
///
/// // The table's modulus is a `u16`, so it needs a cast. `count` gives the same count.
/// let cols = 1000;
/// assert_eq!(three_by(cols, MODULUS as u32), count(3, cols).ok().map(u32::from));
/// ```
#[must_use]
#[inline]
pub const fn three_by(cols: u64, modulus: u32) -> Option<u32> {
    match NonZeroU32::new(modulus) {
        None => None,
        Some(_) if cols % 2 == 1 => Some(0),
        Some(modulus) if host::is_faster(modulus) => Some(host::compute_term(cols / 2, modulus)),
        Some(modulus) => Some(compute_term(cols / 2, &Modulus32::new(modulus))),
    }
}

/// Returns f(`k`), by left-to-right square-and-multiply.
#[inline(never)]
const fn compute_term(k: u64, modulus: &Modulus32) -> u32 {
    let exponent = k + 1;
    // Starting from M accounts for the most significant bit of the exponent.
    let mut power = Power { a: modulus.one(), b: 0 };
    let mut bit = 1;
    while bit <= exponent / 2 {
        bit <<= 1;
    }
    while bit > 1 {
        bit >>= 1;
        power = power.square(modulus);
        if exponent & bit != 0 {
            power = power.mul_by_m(modulus);
        }
    }
    // f(k) is the dot product of (1, 1) and the bottom row of aM − bI, which is (a, −b).
    modulus.sub(power.a, power.b)
}

/// The matrix aM − bI.
///
/// By the Cayley–Hamilton theorem M² = 4M − I, so every power of M has this form. Two values then
/// represent the four entries, and a squaring takes two multiplications instead of eight.
struct Power {
    a: u32,
    b: u32,
}

impl Power {
    /// (aM − bI)² = a·(4a − 2b)·M − (a + b)·(a − b)·I.
    #[inline(always)]
    const fn square(self, modulus: &Modulus32) -> Self {
        let Self { a, b } = self;
        let half_trace = modulus.add(a, modulus.sub(a, b));
        Self {
            a: modulus.mul(a, modulus.add(half_trace, half_trace)),
            b: modulus.mul(modulus.add(a, b), modulus.sub(a, b)),
        }
    }

    /// (aM − bI)·M = (4a − b)·M − a·I.
    #[inline(always)]
    const fn mul_by_m(self, modulus: &Modulus32) -> Self {
        let twice_a = modulus.add(self.a, self.a);
        Self { a: modulus.sub(modulus.add(twice_a, twice_a), self.b), b: self.a }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// On a host, the integration tests of `three_by` exercise only `host`.
    #[test]
    fn portable_and_host_implementations_agree() {
        let near_powers_of_two =
            (1..=32).flat_map(|bits| (0..4).map(move |offset| (1u64 << bits) + 1 - offset));
        for modulus in near_powers_of_two.filter_map(|m| NonZeroU32::new(m.try_into().ok()?)) {
            let large_indices = (0..63).map(|shift| 0x9e37_79b9_7f4a_7c15 >> 1 >> shift);
            for k in (0..40).chain(large_indices).chain([u64::MAX / 2]) {
                let portable = compute_term(k, &Modulus32::new(modulus));
                assert_eq!(portable, host::compute_term(k, modulus), "{k} mod {modulus}");
            }
        }
    }
}
