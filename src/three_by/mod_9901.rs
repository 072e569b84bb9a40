//! Counts 3×N boards modulo 9901, using the period of the sequence.
//!
//! f(k) has period 9900. An embedded target first reduces k modulo the period, which shortens the
//! exponent from 63 bits to 14. The reciprocals of 9901 and 9900 are const-evaluated.

use core::num::NonZeroU32;

use super::compute_term;
use crate::lookup::MODULUS;
use crate::modular::Modulus32;

const TABLE_MODULUS: Modulus32 = Modulus32::new(NonZeroU32::new(MODULUS as u32).unwrap());
const PERIOD: u32 = MODULUS as u32 - 1;
const PERIOD_MODULUS: Modulus32 = Modulus32::new(NonZeroU32::new(PERIOD).unwrap());

// Two consecutive terms determine the sequence, so this proves that f(k + PERIOD) = f(k).
const _: () = assert!(
    compute_term(PERIOD as u64, &TABLE_MODULUS) == compute_term(0, &TABLE_MODULUS)
        && compute_term(PERIOD as u64 + 1, &TABLE_MODULUS) == compute_term(1, &TABLE_MODULUS)
);

/// Returns the count for a 3×`cols` board modulo 9901. Requires an even `cols`.
#[inline]
pub const fn count_mod_9901(cols: u64) -> u32 {
    let k = cols / 2;
    let reduced_k =
        PERIOD_MODULUS.append_word(PERIOD_MODULUS.append_word(0, (k >> 32) as u32), k as u32);
    compute_term(reduced_k as u64, &TABLE_MODULUS)
}
