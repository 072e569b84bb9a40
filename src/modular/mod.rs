//! Modular addition and multiplication, for any modulus from 1 to `u64::MAX`.
//!
//! The `%` operator on a `u128` divides on every call, and is a large software routine on an
//! embedded target. A [`Reducer`] precomputes constants for one modulus, and selects a method:
//!
//! | Target | Modulus | Method |
//! |---|---|---|
//! | host | odd | Montgomery reduction |
//! | host | even | the `%` operator |
//! | embedded | up to 32 bits | [`Modulus32`], one 32-bit word at a time |
//! | embedded | over 32 bits | binary long division |
//!
//! Residues are in *Montgomery form*: x is stored as x·R modulo the modulus. R is −2⁶⁴ for
//! Montgomery reduction, and 1 for the other methods. [`Reducer::to_montgomery`] and
//! [`Reducer::from_montgomery`] convert. Addition and subtraction work on either form.
//!
//! On every AVR with a 3-byte return address, LLVM miscompiles reads of a function's arguments
//! beyond the first 18 bytes, and the optimiser may promote a reference argument to its value. So
//! the heap-free functions take few arguments, or are always inlined on AVR. `tests/firmware/run`
//! checks them on one such microcontroller, the ATmega2560.

mod embedded;
mod modulus32;
pub mod montgomery;

use core::num::{NonZeroU32, NonZeroU64};

pub use self::modulus32::Modulus32;
use super::target::IS_EMBEDDED;

/// A modulus and its precomputed reduction constants. Operands must be less than the modulus.
pub struct Reducer {
    pub modulus: u64,
    /// 1 in Montgomery form, which is R modulo the modulus.
    pub one: u64,
    method: Method,
}

/// The reduction algorithm. Every match guards the host variants with `!IS_EMBEDDED`, so that an
/// embedded target does not link their code.
enum Method {
    Montgomery { inverse: u64, r_squared: u64 },
    NativeDivision,
    Reciprocal32(Modulus32),
    LongDivision,
}

impl Reducer {
    #[inline]
    pub const fn new(modulus: NonZeroU64) -> Self {
        if IS_EMBEDDED { Self::for_embedded(modulus.get()) } else { Self::for_host(modulus) }
    }

    #[inline]
    const fn for_host(modulus: NonZeroU64) -> Self {
        let modulus = modulus.get();
        if modulus % 2 == 1 {
            let (inverse, r_squared) =
                (montgomery::invert_modulus(modulus), montgomery::compute_r_squared(modulus));
            Self {
                modulus,
                one: montgomery::compute_r(modulus),
                method: Method::Montgomery { inverse, r_squared },
            }
        } else {
            Self { modulus, one: 1, method: Method::NativeDivision }
        }
    }

    #[inline]
    const fn for_embedded(modulus: u64) -> Self {
        let method = match NonZeroU32::new(modulus as u32) {
            Some(word) if modulus <= u32::MAX as u64 => Method::Reciprocal32(Modulus32::new(word)),
            _ => Method::LongDivision,
        };
        Self { modulus, one: (modulus > 1) as u64, method }
    }

    /// Returns the modulus for 32-bit arithmetic, if this reducer uses that method.
    #[inline(always)]
    pub const fn as_modulus32(&self) -> Option<&Modulus32> {
        match &self.method {
            Method::Reciprocal32(modulus) if IS_EMBEDDED => Some(modulus),
            _ => None,
        }
    }

    /// Returns `value`/R modulo the modulus. Requires `high_word(value) < self.modulus`.
    ///
    /// The product of two residues in Montgomery form has the factor R², so reducing it gives
    /// Montgomery form again.
    #[inline(always)]
    pub const fn reduce(&self, mut value: u128) -> u64 {
        match self.method {
            Method::Montgomery { inverse, .. } if !IS_EMBEDDED => self
                .sub(montgomery::mul_quotient_high(value, inverse, self.modulus), high_word(value)),
            Method::NativeDivision if !IS_EMBEDDED => (value % self.modulus as u128) as u64,
            _ => {
                embedded::reduce(self, &mut value);
                value as u64
            }
        }
    }

    /// Computes [`Self::reduce`] of `carry_count`·2¹²⁸ + `sum`, for any `sum`.
    #[inline(always)]
    pub const fn reduce_sum(&self, carry_count: usize, sum: u128) -> u64 {
        // `reduce` requires a high word below the modulus, so reduce the upper words first.
        let mut upper = high_word(sum);
        if carry_count > 0 || upper >= self.modulus {
            upper = self.to_montgomery(self.reduce((carry_count as u128) << 64 | upper as u128));
        }
        self.reduce((upper as u128) << 64 | sum as u64 as u128)
    }

    /// Converts `integer` to Montgomery form. Requires `integer < self.modulus`.
    #[inline]
    pub const fn to_montgomery(&self, integer: u64) -> u64 {
        match self.method {
            Method::Montgomery { r_squared, .. } if !IS_EMBEDDED => self.mul(integer, r_squared),
            _ => integer,
        }
    }

    /// Converts `residue` from Montgomery form to an ordinary integer.
    #[inline]
    #[allow(clippy::wrong_self_convention)] // It converts `residue`, not `self`.
    pub const fn from_montgomery(&self, residue: u64) -> u64 {
        match self.method {
            Method::Montgomery { .. } if !IS_EMBEDDED => self.reduce(residue as u128),
            _ => residue,
        }
    }

    #[inline(always)]
    pub const fn add(&self, a: u64, b: u64) -> u64 {
        // Computing a − (modulus − b) avoids the overflow of `a + b`.
        self.sub(a, self.modulus - b)
    }

    /// Returns `a` − `b` modulo the modulus. `b` may equal the modulus.
    #[inline(always)]
    pub const fn sub(&self, a: u64, b: u64) -> u64 {
        if IS_EMBEDDED {
            embedded::sub(self, a, b)
        } else {
            // The high word of a negative difference is all ones, and serves as a mask for adding
            // the modulus back. A branch would be mispredicted half the time.
            let difference = a as i128 - b as i128;
            (difference + (self.modulus as i128 & difference >> 64)) as u64
        }
    }

    #[inline(always)]
    pub const fn mul(&self, a: u64, b: u64) -> u64 {
        self.reduce(widening_mul(a, b))
    }
}

/// Returns the full 128-bit product.
#[inline(always)]
pub const fn widening_mul(a: u64, b: u64) -> u128 {
    if IS_EMBEDDED { embedded::widening_mul(a, b) } else { a as u128 * b as u128 }
}

/// Returns the upper 64 bits of `value`.
#[inline]
pub const fn high_word(value: u128) -> u64 {
    (value >> 64) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the moduli near every power of two, which include every method's boundaries.
    fn generate_moduli() -> impl Iterator<Item = u64> {
        (1..=64)
            .flat_map(|bits| {
                (0..5).map(move |offset| {
                    (u64::MAX >> (64 - bits)).wrapping_add(offset).wrapping_sub(2)
                })
            })
            .filter(|&modulus| modulus != 0)
    }

    #[test]
    fn every_method_matches_native_division() {
        let build_reducers =
            |m: u64| [Reducer::new(m.try_into().unwrap()), Reducer::for_embedded(m)];
        for reducer in generate_moduli().flat_map(build_reducers) {
            let m = u128::from(reducer.modulus);
            for (a, b) in [(0, 0), (0, m - 1), (m - 1, m - 1), (m / 2, (m - 1) / 2), (m / 2, m / 2)]
            {
                let (x, y) = (a as u64, b as u64);
                assert_eq!(embedded::mul_by_halves(x, y), a * b, "{a} * {b}");
                let differences = [reducer.sub(x, y), embedded::sub(&reducer, x, y)];
                assert_eq!(u128::from(reducer.add(x, y)), (a + b) % m, "{a} + {b} mod {m}");
                assert_eq!(differences.map(u128::from), [(a + m - b) % m; 2], "{a} - {b} mod {m}");
            }
            for value in
                [0, 1, m - 1, m, m * m - 1, (m << 63) + m / 3, (m << 64) - m, (m << 64) - 1]
            {
                let remainder = reducer.to_montgomery(reducer.reduce(value));
                assert_eq!(u128::from(remainder), value % m, "{value} mod {m}");
            }
        }
    }
}
