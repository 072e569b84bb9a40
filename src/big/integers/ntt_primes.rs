//! Three NTT-friendly primes. The residues modulo the first two determine any integer of magnitude
//! up to 2¹²².
//!
//! Some algorithms need a prime modulus, for division or for roots of unity. If their results are
//! within that bound, they can run modulo each prime, and the Chinese remainder theorem
//! reconstructs the results.

use super::field::Field;

/// The fields of the three largest primes below 2⁶² that are 1 modulo 2³². They have roots of unity
/// of every power-of-two order up to 2³², and leave two bits of a word for lazy reduction.
pub const FIELDS: [Field; 3] = [Field::new(P), Field::new(Q), Field::new(S)];
/// Each prime is within one part in a million of 2 to this power.
pub const PRIME_BITS: u32 = 62;
const P: u64 = (1 << 62) - (76 << 32) + 1;
const Q: u64 = (1 << 62) - (18 << 32) + 1;
const S: u64 = (1 << 62) - (96 << 32) + 1;

/// The maximum magnitude that [`reconstruct`] is guaranteed to recover.
pub const MAX_MAGNITUDE: i128 = 1 << 122;

/// The inverse of P modulo Q, in Montgomery form.
const P_INVERSE: u64 = FIELDS[1].invert(FIELDS[1].to_montgomery(P));

/// Returns the integer of least magnitude that is `a` modulo P and `b` modulo Q, by Garner's
/// algorithm.
#[inline]
pub fn reconstruct(a: u64, b: u64) -> i128 {
    // Adding a multiple of P to `a` preserves it modulo P. This multiple makes it `b` modulo Q.
    let multiple = FIELDS[1].mul(FIELDS[1].sub(b, a), P_INVERSE);
    // Multiples greater than Q/2 represent negative integers.
    let multiple = i128::from(multiple) - if multiple > Q / 2 { Q.into() } else { 0 };
    i128::from(a) + multiple * i128::from(P)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn residues_round_trip_up_to_max_magnitude() {
        for magnitude in
            (0..=122).flat_map(|shift| [(MAX_MAGNITUDE >> shift) - 1, MAX_MAGNITUDE >> shift])
        {
            for number in [magnitude, -magnitude] {
                let [a, b] = [P, Q].map(|prime| number.rem_euclid(prime.into()) as u64);
                assert_eq!(reconstruct(a, b), number);
            }
        }
    }
}
