//! Arithmetic in the finite field of an odd prime, including inversion.
//!
//! This is the Montgomery case of `modular::Reducer` as a separate type. Exact counts spend most of
//! their time here, so they avoid the reducer's dispatch in every multiplication, and its long
//! division on embedded targets.

use core::iter::successors;

use crate::modular::{high_word, montgomery, widening_mul};

/// The integers modulo an odd prime. Residues are in Montgomery form, with the radix R = −2⁶⁴.
#[derive(Clone, Copy)]
pub struct Field {
    pub modulus: u64,
    /// 1 in Montgomery form, which is R modulo the prime.
    pub one: u64,
    r_squared: u64,
    /// The inverse of the prime modulo 2⁶⁴.
    pub inverse: u64,
}

/// A factor prepared for Shoup's multiplication, which is faster if the factor is reused.
#[derive(Clone, Copy)]
pub struct ShoupFactor {
    /// An ordinary residue, not in Montgomery form.
    pub value: u64,
    /// ⌊`value`·2⁶⁴/p⌋, for the prime p.
    quotient: u64,
}

#[allow(clippy::wrong_self_convention)] // The conversions apply to an argument, not to `self`.
impl Field {
    pub const fn new(prime: u64) -> Self {
        Self {
            modulus: prime,
            one: montgomery::compute_r(prime),
            r_squared: montgomery::compute_r_squared(prime),
            inverse: montgomery::invert_modulus(prime),
        }
    }

    /// Returns the field of `modulus` if that is an odd prime, by the Miller–Rabin test.
    pub fn if_odd_prime(modulus: u64) -> Option<Self> {
        // No composite below 2³² passes the first bases (Jaeschke), and none below 2⁶⁴ passes the
        // second (Sinclair).
        let bases: &[u64] = match modulus >> 32 {
            0 => &[2, 7, 61],
            _ => &[2, 325, 9375, 28_178, 450_775, 9_780_504, 1_795_265_022],
        };
        let field = (modulus > 1 && modulus % 2 == 1).then(|| Self::new(modulus))?;
        let shift = (modulus - 1).trailing_zeros();
        let is_probable_prime = |&base: &u64| {
            let first = field.pow(field.to_montgomery(base), modulus >> shift);
            let mut squares = successors(Some(first), |&power| Some(field.mul(power, power)))
                .take(shift as usize);
            base == modulus
                || first == field.one
                || squares.any(|power| power == modulus - field.one)
        };
        bases.iter().all(is_probable_prime).then_some(field)
    }

    /// Converts `integer` to Montgomery form.
    #[inline]
    pub const fn to_montgomery(&self, integer: u64) -> u64 {
        self.mul(integer, self.r_squared)
    }

    /// Returns `number` modulo the prime, as an ordinary residue, not in Montgomery form. Requires
    /// its magnitude to be less than the prime.
    #[inline]
    pub const fn reduce_signed(&self, number: i64) -> u64 {
        (number as u64).wrapping_add(self.modulus & (number >> 63) as u64)
    }

    /// Converts `residue` from Montgomery form to an ordinary integer.
    #[inline]
    pub const fn from_montgomery(&self, residue: u64) -> u64 {
        self.mul(residue, 1)
    }

    #[inline(always)]
    pub const fn add(&self, a: u64, b: u64) -> u64 {
        self.sub(a, self.modulus - b)
    }

    /// Returns `a` − `b` modulo the prime. `b` may equal the prime.
    #[inline(always)]
    pub const fn sub(&self, a: u64, b: u64) -> u64 {
        let difference = a as i128 - b as i128;
        (difference + (self.modulus as i128 & difference >> 64)) as u64
    }

    /// Montgomery multiplication: returns `a`·`b`/R. The result is in Montgomery form if both
    /// operands are, and is an ordinary residue if only one is.
    #[inline(always)]
    pub const fn mul(&self, a: u64, b: u64) -> u64 {
        self.reduce(widening_mul(a, b))
    }

    /// Montgomery reduction: returns `value`/R. Requires `value` < p·2⁶⁴, for the prime p.
    #[inline(always)]
    pub const fn reduce(&self, value: u128) -> u64 {
        self.sub(montgomery::mul_quotient_high(value, self.inverse, self.modulus), high_word(value))
    }

    /// [`Self::reduce`] without the final correction: the result is in 1..2p.
    #[inline(always)]
    pub const fn reduce_lazy(&self, value: u128) -> u64 {
        let high = montgomery::mul_quotient_high(value, self.inverse, self.modulus);
        high + self.modulus - high_word(value)
    }

    /// Reduces `value` from less than 4p to less than 2p, for a prime p < 2⁶².
    #[inline(always)]
    pub const fn reduce_below_2p(&self, value: u64) -> u64 {
        let difference = value.wrapping_sub(2 * self.modulus);
        if (difference as i64) < 0 { value } else { difference }
    }

    /// Returns the [`ShoupFactor`] of a nonzero `residue` in Montgomery form.
    #[inline]
    pub const fn to_shoup(&self, residue: u64) -> ShoupFactor {
        // `residue` is −value·2⁶⁴ modulo p, so p·(quotient + 1) = value·2⁶⁴ + `residue`.
        let multiple = residue.wrapping_mul(self.inverse);
        ShoupFactor {
            value: high_word(widening_mul(multiple, self.modulus)),
            quotient: multiple - 1,
        }
    }

    /// Returns `a`·`factor` modulo the prime p < 2⁶³, as a value less than 2p, for any `a`.
    #[inline(always)]
    pub const fn mul_shoup(&self, a: u64, factor: ShoupFactor) -> u64 {
        let quotient = high_word(widening_mul(a, factor.quotient));
        a.wrapping_mul(factor.value).wrapping_sub(quotient.wrapping_mul(self.modulus))
    }

    pub const fn pow(&self, mut base: u64, mut exponent: u64) -> u64 {
        let mut power = self.one;
        while exponent > 0 {
            if exponent & 1 == 1 {
                power = self.mul(power, base);
            }
            base = self.mul(base, base);
            exponent >>= 1;
        }
        power
    }

    /// Returns the multiplicative inverse of `residue`, as `residue`^(p − 2) by Fermat's little
    /// theorem.
    pub const fn invert(&self, residue: u64) -> u64 {
        self.pow(residue, self.modulus - 2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_primality_test_agrees_with_trial_division() {
        // The last five are strong pseudoprimes to some of the bases.
        let pseudoprimes =
            [2047, 3_215_031_751, 4_759_123_141, 341_550_071_728_321, 3_825_123_056_546_413_051];
        for n in (0..5000).chain((1 << 32) - 50..(1 << 32) + 50).chain(pseudoprimes) {
            let is_prime = n > 2 && (2..=u64::isqrt(n)).all(|divisor| n % divisor != 0);
            assert_eq!(Field::if_odd_prime(n).is_some(), is_prime, "{n}");
        }
        for prime in [(1 << 61) - 1, (1 << 63) + 29, u64::MAX - 58] {
            assert!(Field::if_odd_prime(prime).is_some(), "{prime}");
        }
    }
}
