//! The operations of [`Reducer`] for embedded targets.
//!
//! 64-bit and 128-bit arithmetic takes many instructions there. These functions are not inlined, so
//! that firmware contains one copy of each. The exceptions on AVR respect its argument limit.

use super::{Method, Reducer, high_word};

#[cfg_attr(target_arch = "avr", inline(always))]
#[cfg_attr(not(target_arch = "avr"), inline(never))]
pub const fn sub(reducer: &Reducer, a: u64, b: u64) -> u64 {
    if a < b { a + (reducer.modulus - b) } else { a - b }
}

#[inline(never)]
pub const fn widening_mul(a: u64, b: u64) -> u128 {
    if cfg!(target_arch = "avr") { mul_by_halves(a, b) } else { a as u128 * b as u128 }
}

/// Returns `a`·`b`, computed from four 32-bit products. A `u128` multiplication may call
/// `__multi3`, whose 32 bytes of arguments exceed the 18-byte limit on AVR.
#[inline(always)]
pub const fn mul_by_halves(a: u64, b: u64) -> u128 {
    const LOW_HALF: u64 = u32::MAX as u64;
    let (a_high, a_low, b_high, b_low) = (a >> 32, a & LOW_HALF, b >> 32, b & LOW_HALF);
    let low = a_low * b_low;
    let first_cross = a_high * b_low + (low >> 32);
    let second_cross = a_low * b_high + (first_cross & LOW_HALF);
    let high = a_high * b_high + (first_cross >> 32) + (second_cross >> 32);
    (high as u128) << 64 | (second_cross << 32 | low & LOW_HALF) as u128
}

/// Reduces `value` in place. Requires `high_word(*value) < reducer.modulus`.
#[inline(never)]
pub const fn reduce(reducer: &Reducer, value: &mut u128) {
    let upper = append_word(reducer, high_word(*value), (*value >> 32) as u32);
    *value = append_word(reducer, upper, *value as u32) as u128;
}

/// Returns `remainder`·2³² + `word` modulo the modulus. Requires `remainder < reducer.modulus`.
#[cfg_attr(target_arch = "avr", inline(always))]
#[cfg_attr(not(target_arch = "avr"), inline(never))]
const fn append_word(reducer: &Reducer, mut remainder: u64, mut word: u32) -> u64 {
    if let Method::Reciprocal32(modulus) = &reducer.method {
        return modulus.append_word(remainder as u32, word) as u64;
    }
    // Binary long division: shift in one bit, then subtract the modulus if possible. The first loop
    // shifts in four bits at a time while the result must stay below the modulus.
    let mut bits = 0;
    while bits < u32::BITS && remainder < reducer.modulus >> 4 {
        (remainder, word) = (remainder << 4 | (word >> 28) as u64, word << 4);
        bits += 4;
    }
    while bits < u32::BITS {
        let overflows = remainder >> 63 == 1;
        (remainder, word) = (remainder << 1 | (word >> 31) as u64, word << 1);
        if overflows || remainder >= reducer.modulus {
            remainder = remainder.wrapping_sub(reducer.modulus);
        }
        bits += 1;
    }
    remainder
}
