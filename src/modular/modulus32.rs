//! Modular addition and multiplication for a 32-bit modulus, in 32-bit arithmetic.
//!
//! On an embedded target, `%` on a `u64` calls a large and slow software routine. This module
//! divides once, to precompute the reciprocal of the modulus. Each reduction then takes two
//! multiplications. The method is from Möller and Granlund, "Improved division by invariant
//! integers" (2011), and supports both odd and even moduli.

use core::num::NonZeroU32;

/// A modulus with its precomputed reciprocal. Residues are ordinary integers less than the modulus,
/// not in Montgomery form.
///
/// This struct and one `u64` together just fit the 18-byte argument limit on AVR.
pub struct Modulus32 {
    value: u32,
    /// The normalisation shift. The method requires a divisor whose top bit is set, so the divisor
    /// is `value << shift`.
    shift: u8,
    /// The low 32 bits of (2⁶⁴ − 1) / divisor. Bit 32 of that quotient is always 1, and is
    /// implicit.
    reciprocal: u32,
}

impl Modulus32 {
    #[inline(never)]
    pub const fn new(value: NonZeroU32) -> Self {
        let (mut divisor, mut shift) = (value.get(), 0);
        while divisor >> 31 == 0 {
            (divisor, shift) = (divisor << 1, shift + 1);
        }
        // Binary long division of 2⁶⁴ − 1, starting from the remainder of its upper 32 bits.
        let (mut remainder, mut reciprocal) = (u32::MAX - divisor, 0);
        let mut bits = 0;
        while bits < u32::BITS {
            let overflows = remainder >> 31 == 1;
            (remainder, reciprocal) = (remainder << 1 | 1, reciprocal << 1);
            if overflows || remainder >= divisor {
                (remainder, reciprocal) = (remainder.wrapping_sub(divisor), reciprocal | 1);
            }
            bits += 1;
        }
        Self { value: value.get(), shift, reciprocal }
    }

    /// Returns 1 modulo the modulus, which is 0 if the modulus is 1.
    #[inline]
    pub const fn one(&self) -> u32 {
        (self.value > 1) as u32
    }

    #[inline]
    pub const fn add(&self, a: u32, b: u32) -> u32 {
        // Computing a − (modulus − b) avoids the overflow of `a + b`.
        self.sub(a, self.value - b)
    }

    /// Returns `a` − `b` modulo the modulus. `b` may equal the modulus.
    #[inline]
    pub const fn sub(&self, a: u32, b: u32) -> u32 {
        if a < b { a + (self.value - b) } else { a - b }
    }

    #[inline]
    pub const fn mul(&self, a: u32, b: u32) -> u32 {
        self.reduce(a as u64 * b as u64)
    }

    /// Multiply-accumulate with lazy reduction: returns a value congruent to `sum` + `a`·`b` whose
    /// high word is less than the modulus. A dot product then needs only one [`Self::reduce`].
    #[cfg_attr(target_arch = "avr", inline(always))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    pub const fn mul_add(&self, sum: u64, a: u32, b: u32) -> u64 {
        let (sum, overflows) = sum.overflowing_add(a as u64 * b as u64);
        if overflows || (sum >> 32) as u32 >= self.value {
            sum.wrapping_sub((self.value as u64) << 32)
        } else {
            sum
        }
    }

    /// Returns `remainder`·2³² + `word` modulo the modulus. Repeated calls reduce a multi-word
    /// integer, from its most significant word down.
    #[inline]
    pub const fn append_word(&self, remainder: u32, word: u32) -> u32 {
        self.reduce((remainder as u64) << 32 | word as u64)
    }

    /// Returns `dividend` modulo the modulus. Requires its high word to be less than the modulus.
    #[inline(never)]
    pub const fn reduce(&self, dividend: u64) -> u32 {
        // Normalise the dividend by the divisor's shift, which also shifts the remainder. Each word
        // is shifted separately, since a `u64` shift is a library call on some targets.
        let (shift, high, low) = (self.shift, (dividend >> 32) as u32, dividend as u32);
        let (high, low) = (high << shift | low >> 1 >> (31 - shift), low << shift);
        let divisor = self.value << shift;
        // The high word of the estimate, plus 1, is the quotient or is off by one.
        let estimate = high as u64 * self.reciprocal as u64 + ((high as u64) << 32 | low as u64);
        let quotient = ((estimate >> 32) as u32).wrapping_add(1);
        let mut remainder = low.wrapping_sub(quotient.wrapping_mul(divisor));
        // The paper proves that this comparison detects every overestimated quotient.
        if remainder > estimate as u32 {
            remainder = remainder.wrapping_add(divisor);
        }
        if remainder >= divisor {
            remainder -= divisor;
        }
        remainder >> shift
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn generate_boundary_values() -> impl Iterator<Item = u32> + Clone {
        let neighbors = |bits: u32| (-3..=3).map(move |offset| (1i64 << bits) + offset);
        (0..=32).flat_map(neighbors).filter_map(|number| number.try_into().ok())
    }

    #[test]
    fn matches_native_division_near_every_power_of_two() {
        for m in generate_boundary_values().chain([9901, 1_000_000_007]).filter_map(NonZeroU32::new)
        {
            let (modulus, m) = (Modulus32::new(m), u64::from(m.get()));
            let residues = generate_boundary_values().map(|number| u64::from(number) % m);
            for a in residues.chain([m / 3, m - 1]) {
                for word in generate_boundary_values() {
                    let b = u64::from(word) % m;
                    let (x, y) = (a as u32, b as u32);
                    let actual = [modulus.add(x, y), modulus.sub(x, y), modulus.mul(x, y)];
                    assert_eq!(actual.map(u64::from), [a + b, a + m - b, a * b].map(|v| v % m));
                    let appended = (a << 32 | u64::from(word)) % m;
                    assert_eq!(u64::from(modulus.append_word(x, word)), appended, "mod {m}");
                }
            }
        }
    }
}
