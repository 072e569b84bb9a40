//! Generates the CRT moduli for an exact count.
//!
//! Each is a Proth prime k·2³² + 1, with k between 2³¹ and 2³². Proth's theorem proves primality
//! with one modular exponentiation. If k is a multiple of an order, the field has a primitive root
//! of unity of that order, which `rectangles::prime_field` requires.

use super::field::Field;
use crate::big::{Vec, parallel};

/// Every prime is greater than 2^`PRIME_BITS`.
const PRIME_BITS: u64 = 63;
/// The trial divisors, which are also the bases for Proth's test.
const SMALL_PRIMES: [u64; 15] = [3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];
/// The maximum number of candidates. Any two of [`Primes::multiples`] then differ by less than 2²¹,
/// so [`Primes::compute_cofactor`] can multiply three differences without overflowing `i64`.
const MAX_CANDIDATES: u64 = 1 << 21;

pub struct Primes {
    pub fields: Vec<Field>,
    /// Prime i is `multiples[i]`·`step` + 1.
    step: u64,
    multiples: Vec<i64>,
}

impl Primes {
    /// Returns enough primes to reconstruct an integer up to 2^`bits`. Each is 1 modulo `order`.
    pub fn for_bit_length(bits: u64, order: u64, thread_count: usize) -> Self {
        // `crt` requires the product of the primes to exceed twice the integer.
        let required_count = (bits + 1).div_ceil(PRIME_BITS) as usize;
        let step = order << 32;
        let end = (1u64 << 32) / order;
        let start = (1u64 << 31).div_ceil(order).max(end.saturating_sub(MAX_CANDIDATES));
        // Two descending searches, which can run in parallel, test alternate candidates.
        let halves = parallel::join(thread_count, |parity, _| {
            let candidates = (start..end).rev().skip(parity).step_by(2);
            let fields = candidates.filter_map(|multiple| try_prime_field(multiple * step + 1));
            fields.take((required_count + parity) / 2).collect::<Vec<_>>()
        });
        let fields: Vec<_> = halves.into_iter().flatten().collect();
        // The range contains at least 1.5 times as many primes as the largest board requires.
        assert_eq!(fields.len(), required_count, "too few primes in the search range");
        let multiples = fields.iter().map(|field| (field.modulus / step) as i64).collect();
        Self { fields, step, multiples }
    }

    /// Returns the product of all the other primes modulo the prime at `index`, in Montgomery form.
    ///
    /// Modulo this prime, another prime is congruent to their difference, which is a small integer
    /// times `step`. So this multiplies the small integers, three at a time, and then a power of
    /// `step`. The total over all primes is quadratic, but the code is short, and fast enough
    /// within the cell limit.
    pub fn compute_cofactor(&self, index: usize) -> u64 {
        const ACCUMULATOR_COUNT: usize = 4;
        let (field, own_multiple) = (&self.fields[index], self.multiples[index]);
        // Independent accumulators break the dependency chain between multiplications.
        let mut products = [field.one; ACCUMULATOR_COUNT];
        let mut factor_count = 0;
        for others in [&self.multiples[..index], &self.multiples[index + 1..]] {
            let (blocks, remainder) = others.as_chunks::<{ 3 * ACCUMULATOR_COUNT }>();
            factor_count += blocks.len() * ACCUMULATOR_COUNT + remainder.len();
            for other in remainder {
                products[0] = field.mul(products[0], field.reduce_signed(other - own_multiple));
            }
            for block in blocks {
                for (product, triple) in products.iter_mut().zip(block.as_chunks::<3>().0) {
                    *product = field.mul(
                        *product,
                        field.reduce_signed(
                            triple.iter().map(|other| other - own_multiple).product(),
                        ),
                    );
                }
            }
        }
        // The factors were not in Montgomery form, so each multiplication divided by R.
        let r_power = field.pow(field.to_montgomery(field.one), factor_count as u64);
        let step_power = field.pow(field.to_montgomery(self.step), self.fields.len() as u64 - 1);
        products.into_iter().fold(field.mul(r_power, step_power), |a, b| field.mul(a, b))
    }
}

/// Returns the field of `candidate` if Proth's test proves it prime.
///
/// By Proth's theorem, `candidate` is prime if base^((`candidate` − 1)/2) is −1 for some base. By
/// Euler's criterion, that power is always 1 or −1 modulo a prime. So 1 is inconclusive, and any
/// other value decides primality.
fn try_prime_field(candidate: u64) -> Option<Field> {
    if SMALL_PRIMES.iter().any(|prime| candidate.is_multiple_of(*prime)) {
        return None;
    }
    let field = Field::new(candidate);
    let half_power = |&base| field.pow(field.to_montgomery(base), candidate / 2);
    let first_not_one = SMALL_PRIMES.iter().map(half_power).find(|&power| power != field.one)?;
    (first_not_one == field.sub(0, field.one)).then_some(field)
}
