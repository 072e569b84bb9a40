//! The 3×N matrix exponentiation, optimised for a host.
//!
//! A host pipelines independent multiplications, so the time depends on dependency chains and
//! branch mispredictions. This module shortens each step's chain of multiplications, selects
//! formulas with bit masks, and halves the number of steps where it can.
//!
//! S = M − 2I satisfies S² = 3I, so every power of M is (xI + yS)/2. The determinant is 1, so
//! x² − 3y² = 4. A squaring, with or without a multiplication by M, then takes two multiplications
//! with a common factor:
//!
//! ```text
//! M^2k     has x·x − 2         and x·y
//! M^(2k+1) has x·(2x + 3y) − 4 and x·(x + 2y) − 2
//! ```
//!
//! For M^k, f(k) = (x + y)/2.

use core::num::NonZeroU32;

use crate::modular::{high_word, montgomery};
use crate::target::{IS_32_BIT_HOST, IS_EMBEDDED};

/// The x and y of a power of M.
type Power = (u64, u64);

/// Returns whether this module is faster than the portable implementation. On a 32-bit host, that
/// requires Montgomery reduction.
#[inline(always)]
pub const fn is_faster(modulus: NonZeroU32) -> bool {
    !IS_EMBEDDED && (!IS_32_BIT_HOST || supports_montgomery(modulus))
}

/// Returns f(`k`), the count for a 3×2`k` board.
#[inline(never)]
pub const fn compute_term(k: u64, modulus: NonZeroU32) -> u32 {
    let arithmetic = FixedPoint::new(modulus);
    let (x, y) = match try_pow_by_period(k, &arithmetic) {
        Some(power) => power,
        None => pow(k, &arithmetic),
    };
    // Multiplying by an ordinary 1 converts from Montgomery form.
    arithmetic.halve(arithmetic.mul_add_pair(x + y, (1, 0), (0, 0)).0) as u32
}

/// Returns M^`exponent`, by left-to-right square-and-multiply.
#[inline(always)]
const fn pow(exponent: u64, arithmetic: &FixedPoint) -> Power {
    let mut power = (arithmetic.two, 0);
    let mut bit = u64::BITS - exponent.leading_zeros();
    while bit > 0 {
        bit -= 1;
        power = square_and_multiply(power, exponent >> bit & 1, arithmetic);
    }
    power
}

/// Returns M^`exponent` in about half the steps, by reducing the exponent modulo a candidate
/// period. Returns `None` if the reduction does not apply or the candidate is wrong.
///
/// Modulo a prime m > 3, M^p is I or −I, where p is (m − 1)/2 if 3 is a quadratic residue modulo m,
/// and (m + 1)/2 otherwise. So the exponent can be reduced modulo p.
///
/// The modulus may be composite, so this also computes M^p to verify the candidate. The two
/// exponentiations are independent, so the processor overlaps them.
#[inline(always)]
const fn try_pow_by_period(exponent: u64, arithmetic: &FixedPoint) -> Option<Power> {
    let has_sqrt_3 = matches!(arithmetic.modulus % 12, 1 | 11);
    let period = arithmetic.modulus / 2 + !has_sqrt_3 as u64;
    // Barrett reduction is too slow to offset the cost of a wrong candidate.
    if !matches!(arithmetic.method, Method::Montgomery { .. }) || period < 2 || exponent < period {
        return None;
    }
    let (period_count, remainder) = (exponent / period, exponent % period);
    let two = arithmetic.two;
    // The top bit needs no step: start from M = (4, 2) if it is set, and otherwise from I = (2, 0).
    let mut bit = period.ilog2();
    let mut period_power = (2 * two % arithmetic.modulus, two);
    let mut power = if remainder >> bit == 1 { period_power } else { (two, 0) };
    while bit > 0 {
        bit -= 1;
        // The bits of `period` are the same in every call, so a branch is predictable, and faster
        // than a mask.
        period_power = match period >> bit & 1 {
            0 => square_and_multiply(period_power, 0, arithmetic),
            _ => square_and_multiply(period_power, 1, arithmetic),
        };
        power = square_and_multiply(power, remainder >> bit & 1, arithmetic);
    }
    // If y is 0, M^period is a scalar matrix. The scalar's square is the determinant, 1, so only
    // the parity of `period_count` matters.
    let (x, 0) = period_power else {
        return None;
    };
    let sign = arithmetic.halve(x);
    Some(if period_count % 2 == 1 { arithmetic.mul_add_pair(sign, power, (0, 0)) } else { power })
}

/// Maps M^k to M^(2k + `bit`).
#[inline(always)]
const fn square_and_multiply((x, y): Power, bit: u64, arithmetic: &FixedPoint) -> Power {
    // All ones if the bit is set. A branch on it would be mispredicted half the time.
    let bit_mask = bit.wrapping_neg();
    let factors = (x + (x & bit_mask) + 3 * (y & bit_mask), y + (x & bit_mask) + (y & bit_mask));
    // −2 and 0, or −4 and −2 if the bit is set.
    let constants = (arithmetic.minus_two << bit, arithmetic.minus_two & bit_mask);
    arithmetic.mul_add_pair(x, factors, constants)
}

/// Modular multiplication through 64-bit fixed-point fractions.
///
/// A *fraction* represents a residue r as approximately r/m·2⁶⁴, so the high word of its product
/// with the modulus m is r. Fractions add with wrapping arithmetic, which is faster than modular
/// addition.
struct FixedPoint {
    /// For Barrett reduction this is twice the caller's modulus, so that the result can be halved.
    modulus: u64,
    method: Method,
    /// 2 as a residue. With Montgomery reduction, every residue is in Montgomery form.
    two: u64,
    /// −2 as a fraction.
    minus_two: u64,
}

/// The conversion from a product to a fraction.
enum Method {
    /// Multiplies by the inverse of m modulo 2⁶⁴. If the product fits in 64 bits, the result q
    /// satisfies q·m = product + h·2⁶⁴. So q is the fraction for h, which is product/R modulo m.
    Montgomery { inverse: u64 },
    /// Multiplies by 2¹²⁸/m, and takes the high word. It is slower, but supports every modulus.
    Barrett { reciprocal: u128 },
}

/// Montgomery reduction requires an odd modulus m. A step also forms sums of up to 9·m², which fit
/// in 64 bits if m < 2³⁰.
#[inline(always)]
const fn supports_montgomery(modulus: NonZeroU32) -> bool {
    modulus.get() % 2 == 1 && modulus.get() < 1 << 30
}

impl FixedPoint {
    #[inline(always)]
    const fn new(nonzero: NonZeroU32) -> Self {
        let modulus = nonzero.get() as u64;
        if supports_montgomery(nonzero) {
            let (inverse, one) =
                (montgomery::invert_modulus(modulus), montgomery::compute_r(modulus));
            let minus_two = (2 * (modulus - one) * one).wrapping_mul(inverse);
            Self {
                modulus,
                method: Method::Montgomery { inverse },
                two: 2 * one % modulus,
                minus_two,
            }
        } else {
            let reciprocal = u128::MAX / (2 * modulus) as u128;
            let minus_two = (2 * high_word(reciprocal)).wrapping_neg();
            Self { modulus: 2 * modulus, method: Method::Barrett { reciprocal }, two: 2, minus_two }
        }
    }

    /// Returns `residue`/2 modulo the modulus. `residue` is odd only if the modulus is odd, and
    /// then their sum is even.
    #[inline(always)]
    const fn halve(&self, residue: u64) -> u64 {
        (residue + residue % 2 * self.modulus) / 2
    }

    /// Returns the residues `a`·`b.0` + `c.0` and `a`·`b.1` + `c.1`, where `c` holds fractions.
    ///
    /// `a` may be an unreduced sum of 2 residues, and each element of `b` a sum of 5.
    #[inline(always)]
    const fn mul_add_pair(&self, a: u64, b: (u64, u64), c: (u64, u64)) -> (u64, u64) {
        /// Truncation could turn a residue r into r − 1. This bias exceeds the total truncation
        /// error, and is far less than the distance to the fraction for r + 1.
        const MARGIN: u64 = 1 << 16;
        let (first, second) = match self.method {
            Method::Montgomery { inverse } => {
                let shared = a.wrapping_mul(inverse);
                (shared.wrapping_mul(b.0), shared.wrapping_mul(b.1))
            }
            Method::Barrett { reciprocal } => {
                let shared = reciprocal.wrapping_mul(a as u128);
                let first = high_word(shared.wrapping_mul(b.0 as u128)).wrapping_add(MARGIN);
                (first, high_word(shared.wrapping_mul(b.1 as u128)).wrapping_add(MARGIN))
            }
        };
        (self.to_residue(first.wrapping_add(c.0)), self.to_residue(second.wrapping_add(c.1)))
    }

    #[inline(always)]
    const fn to_residue(&self, fraction: u64) -> u64 {
        high_word(fraction as u128 * self.modulus as u128)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn period_reduction_applies_to_primes_but_not_to_most_composites() {
        let uses_period = |m| {
            try_pow_by_period(u64::MAX, &FixedPoint::new(NonZeroU32::new(m).unwrap())).is_some()
        };
        // These primes cover every residue class modulo 12 of a prime greater than 3.
        assert!([13, 5, 7, 11, 9901, 998_244_353, 1_000_000_007].into_iter().all(uses_period));
        assert!(![25, 12_357, 19_999_997].into_iter().any(uses_period));
    }
}
