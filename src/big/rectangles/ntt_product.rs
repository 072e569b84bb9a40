//! The product of two symmetric polynomials under any modulus, by a half-length NTT.
//!
//! The product c of two symmetric Laurent polynomials of degree d has the exponents −2d to 2d, with
//! c\[−k\] = c\[k\]. Let i = √−1 in the NTT's field. Modulo z^N + i, z^−k is i·z^(N − k), so entry
//! k of the remainder is u\[k\] = c\[k\] + i·c\[N − k\]. Two entries then give a coefficient:
//!
//! ```text
//! c[0] = u[0],   c[k] = (u[k] − i·u[N − k])/2
//! ```
//!
//! So a length N > 2d suffices, which is half of the usual one. The coefficients are computed as
//! integers, modulo one to three NTT primes, and the Chinese remainder theorem (CRT) combines those.
//!
//! If 2d is not far above a power of two, N stays at that power. The formula then gives
//! c\[k\] − c\[2N − k\], and a schoolbook product supplies the coefficients from c\[N\] up.

use crate::big::integers::Field;
use crate::big::integers::ntt::{FORWARD, INVERSE, NttPlan};
use crate::big::integers::ntt_primes::{FIELDS, PRIME_BITS};
use crate::big::{Vec, vec};
use crate::kasteleyn::Ring;
use crate::modular::widening_mul;

/// The NTT's block that is modulo z^N − i. Its inverse transform is modulo z^N + i.
const BLOCK: usize = 2;

/// The tables and buffers for products in one ring, and in any ring of a smaller order.
pub struct NttMultiplier {
    /// For a single product with a factor of lower degree, the schoolbook product is faster.
    pub min_degree: usize,
    primes: Vec<Prime>,
    /// −M modulo the modulus, where M is the product of the primes.
    minus_product: u64,
    /// The coefficients of the two factors.
    factors: [Vec<u64>; 2],
    /// The greater of their degrees, d.
    degree: usize,
}

/// The constants and the buffer for one prime p.
struct Prime {
    plan: NttPlan,
    /// M/p modulo the modulus.
    cofactor: u64,
    /// The inverse of 2·M/p modulo p, in Montgomery form. The 2 is from the formula for c\[k\].
    inverse_cofactor: u64,
    /// The N values of each factor. A product overwrites those of the first.
    buffer: Vec<u64>,
}

impl NttMultiplier {
    pub fn new(ring: &Ring<'_>, min_degree: usize) -> Self {
        let (fields, modulus) = (&FIELDS[..count_primes(ring)], ring.reducer.modulus);
        let max_len = select_len(ring.order / 2 - 1, fields.len());
        // Returns `factor`·M/`skipped` modulo `m`, where `skipped` is 1 or one of the primes.
        let multiply_primes = |factor: u64, skipped: u64, m: u64| {
            let primes = fields.iter().map(|field| field.modulus).filter(|&p| p != skipped);
            primes.fold(factor % m, |product, p| (widening_mul(product, p) % m as u128) as u64)
        };
        let primes = fields.iter().map(|&field @ Field { modulus: p, .. }| Prime {
            plan: NttPlan::new(field, BLOCK, max_len),
            cofactor: multiply_primes(1, p, modulus),
            inverse_cofactor: field.invert(field.to_montgomery(multiply_primes(2, p, p))),
            buffer: vec![0; 2 * max_len],
        });
        let minus_product = multiply_primes(modulus - 1, 1, modulus);
        let factors = [(); 2].map(|()| vec![0; ring.order / 2]);
        Self { min_degree, primes: primes.collect(), minus_product, factors, degree: 0 }
    }

    /// Transforms `a` as factor 0 and `b` as factor 1, for [`Self::write_product`].
    ///
    /// It first subtracts coefficient L/2 of each from all of its coefficients, which lowers the
    /// degree. That changes a product by a multiple of 1 + z + … + z^(L − 1), which is 0 at every
    /// root of unity in Kasteleyn's formula.
    pub const fn load_factors(&mut self, ring: &Ring<'_>, a: &[u64], b: &[u64]) {
        let ([left, right], half) = (&mut self.factors, ring.order / 2);
        let (left, right) = (left.as_mut_slice(), right.as_mut_slice());
        let (mut k, mut degree) = (0, half - 1);
        while degree > 0 && a[degree] == a[half] && b[degree] == b[half] {
            degree -= 1;
        }
        while k <= degree {
            left[k] = ring.reducer.sub(a[k], a[half]);
            right[k] = ring.reducer.sub(b[k], b[half]);
            k += 1;
        }
        self.degree = degree;
        let len = select_len(degree, self.primes.len());
        let mut primes = self.primes.as_mut_slice();
        while let [Prime { plan, buffer, .. }, rest @ ..] = primes {
            let (left_values, buffer) = buffer.as_mut_slice().split_at_mut(len);
            evaluate(plan, left.split_at(degree + 1).0, left_values);
            evaluate(plan, right.split_at(degree + 1).0, buffer.split_at_mut(len).0);
            primes = rest;
        }
    }

    /// Writes the product of factor `index` and factor 1 to `out`. It overwrites the transform of
    /// factor 0, so index 0 must come first.
    pub const fn write_product(&mut self, ring: &Ring<'_>, index: usize, out: &mut [u64]) {
        let len = select_len(self.degree, self.primes.len());
        let mut primes = self.primes.as_mut_slice();
        while let [prime, rest @ ..] = primes {
            prime.convolve(index, len);
            primes = rest;
        }
        let (out, _) = ring.take_polynomial(out);
        let mut k = 0;
        while k <= 2 * self.degree {
            let coefficient = if k < len {
                ring.reducer.reduce(self.combine_residues(k))
            } else {
                self.sum_products(ring, index, k)
            };
            add_term(ring, out, k, coefficient);
            if k > len {
                add_term(ring, out, 2 * len - k, coefficient);
            }
            k += 1;
        }
    }

    /// Returns an integer that is congruent to coefficient `k`, and less than modulus·2⁶⁴.
    ///
    /// By the explicit CRT, the coefficient is Σ y·M/p − q·M, over each prime's entry y. Its
    /// magnitude is at most about M/4, so q is Σ y/p, rounded. Here 2⁶² stands in for each p.
    const fn combine_residues(&self, k: usize) -> u128 {
        let (mut sum, mut entry_sum) = (0, 1 << (PRIME_BITS - 1));
        let mut primes = self.primes.as_slice();
        while let [prime, rest @ ..] = primes {
            sum += widening_mul(prime.buffer.as_slice()[k], prime.cofactor);
            entry_sum += prime.buffer.as_slice()[k];
            primes = rest;
        }
        sum + widening_mul(entry_sum >> PRIME_BITS, self.minus_product)
    }

    /// Returns coefficient `k` > d of factor `index` times factor 1, by the schoolbook product.
    const fn sum_products(&self, ring: &Ring<'_>, index: usize, k: usize) -> u64 {
        let (_, mut a) = self.factors[index].as_slice().split_at(k - self.degree);
        let (mut b, _) = self.factors[1].as_slice().split_at(self.degree + 1);
        a = a.split_at(2 * self.degree + 1 - k).0;
        let (mut carry_count, mut sum) = (0, 0u128);
        while let ([first, a_rest @ ..], [b_rest @ .., last]) = (a, b) {
            let (next_sum, has_carry) = sum.overflowing_add(widening_mul(*first, *last));
            (a, b, sum, carry_count) = (a_rest, b_rest, next_sum, carry_count + has_carry as usize);
        }
        ring.reducer.reduce_sum(carry_count, sum)
    }
}

impl Prime {
    /// Multiplies factor `index` by factor 1. Leaves each c\[k\], divided by M/p, in the buffer.
    const fn convolve(&mut self, index: usize, len: usize) {
        let (field, (u, b)) = (self.plan.field, self.buffer.as_mut_slice().split_at_mut(len));
        let mut k = 0;
        while k < len {
            let a = field.reduce_below_2p(if index == 0 { u[k] } else { b[k] });
            u[k] = field.reduce_lazy(widening_mul(a, field.reduce_below_2p(b[k])));
            // As in the NTT, this prevents auto-vectorisation.
            core::hint::black_box(());
            k += 1;
        }
        self.plan.transform::<INVERSE>(u, BLOCK);

        let scale = field.mul(self.plan.compute_scale(len), self.inverse_cofactor);
        let minus_i = field.modulus - self.plan.twiddles.as_slice()[1].value;
        let twisted_scale = field.mul(scale, field.to_montgomery(minus_i));
        u[0] = field.mul(2 * u[0], scale);
        let mut k = 1;
        while k <= len / 2 {
            let (low, high) = (u[k], u[len - k]);
            u[k] = field.reduce(widening_mul(low, scale) + widening_mul(high, twisted_scale));
            u[len - k] = field.reduce(widening_mul(high, scale) + widening_mul(low, twisted_scale));
            k += 1;
        }
    }
}

/// Returns how many primes make M about 4 times the largest coefficient, a sum of L products.
pub fn count_primes(ring: &Ring<'_>) -> usize {
    let bit_count = 2 * (ring.reducer.modulus.ilog2() + 1) + (ring.order.ilog2() + 1) + 2;
    bit_count.div_ceil(PRIME_BITS) as usize
}

/// Returns the transform length N for factors of this `degree`. It is at least 2.
const fn select_len(degree: usize, prime_count: usize) -> usize {
    /// Doubling N costs as much as this many schoolbook terms, for each entry and each prime.
    const TERMS_PER_ENTRY: usize = 20;
    let len = ((degree | 1) + 1).next_power_of_two();
    let excess = (2 * degree + 1).saturating_sub(len);
    if excess * excess / 2 <= TERMS_PER_ENTRY * prime_count * len { len } else { 2 * len }
}

/// Reduces the symmetric polynomial `a` modulo z^N − i, and writes its N values.
const fn evaluate(plan: &NttPlan, a: &[u64], values: &mut [u64]) {
    let (field, i, len) = (plan.field, plan.twiddles.as_slice()[1], values.len());
    let mut k = 0;
    while k < len {
        values[k] = if k < a.len() { a[k] - (a[k] >> PRIME_BITS) * field.modulus } else { 0 };
        if len - k < a.len() {
            values[k] += 2 * field.modulus - field.mul_shoup(a[len - k], i);
        }
        k += 1;
    }
    plan.transform::<FORWARD>(values, BLOCK);
}

/// Adds `coefficient`·(z^`exponent` + z^−`exponent`) to `out`. For the exponent 0, it adds
/// `coefficient` once. Requires `exponent` < L.
const fn add_term(ring: &Ring<'_>, out: &mut [u64], exponent: usize, coefficient: u64) {
    let index = ring.index_of(exponent);
    out[index] = ring.reducer.add(out[index], coefficient);
    if 2 * index == ring.order {
        out[index] = ring.reducer.add(out[index], coefficient);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::big::rectangles::test_inputs::{MODULI, generate_polynomial};
    use crate::kasteleyn::{Method, Multiplier};
    use crate::modular::Reducer;

    /// Compares a·b and b² for random factors of this `degree`, and for the largest coefficients.
    fn assert_matches_schoolbook(order: usize, degree: usize, modulus: u64) {
        let reducer = &Reducer::new(modulus.try_into().unwrap());
        let (ring, half) = (&Ring { order, reducer }, order / 2);
        let [a, b] = [1, 2].map(|seed| generate_polynomial(order, degree, modulus, seed));
        // Coefficient L/2 stays 0, since it is subtracted from the others.
        let is_term = |k: usize| k <= degree && k < half;
        let largest: Vec<_> =
            (0..=half).map(|k| if is_term(k) { modulus - 1 } else { 0 }).collect();
        let ntt = &mut NttMultiplier::new(ring, 0);
        for (a, b) in [(&a, &b), (&largest, &largest)] {
            let buffer = &mut vec![0; 3 * (half + 1)];
            let multiplier = Multiplier::new(ring, b, 1, buffer);
            let [actual, expected] = [Method::Ntt(ntt), Method::SCHOOLBOOK].map(|mut method| {
                let [mut product, mut square] = [(); 2].map(|()| vec![u64::MAX; half + 1]);
                multiplier.mul_and_square(&mut product, a, &mut square, &mut method);
                // The two methods may differ by one constant in all coefficients.
                [product, square]
                    .map(|c| Vec::from_iter(c.iter().map(|&x| reducer.sub(x, c[half]))))
            });
            assert!(actual == expected, "order {order}, degree {degree}, modulus {modulus}");
        }
    }

    #[test]
    fn every_degree_in_a_small_ring_matches_the_schoolbook_product() {
        for modulus in MODULI {
            for order in (3..=20).chain([33, 34, 65, 66]) {
                (0..=order / 2)
                    .for_each(|degree| assert_matches_schoolbook(order, degree, modulus));
            }
        }
    }

    /// With L and the modulus just below powers of two, a coefficient nearly reaches M/4.
    #[test]
    fn the_largest_modulus_of_each_bit_width_matches_the_schoolbook_product() {
        for shift in 0..u64::BITS {
            for order in [63, 127] {
                assert_matches_schoolbook(order, order / 2, u64::MAX >> shift);
            }
        }
    }

    #[test]
    #[ignore = "slow without optimisation"]
    fn both_sides_of_each_transform_length_match_the_schoolbook_product() {
        // The length changes, or the schoolbook product starts to supply coefficients.
        let is_boundary = |&degree: &usize| {
            let changes = |count| select_len(degree, count) != select_len(degree + 1, count);
            (1..=FIELDS.len()).any(changes) || (degree + 1).is_power_of_two()
        };
        for degree in (1..2048).filter(is_boundary).flat_map(|degree| [degree, degree + 1]) {
            for modulus in MODULI {
                for order in [2 * degree + 2, 2 * degree + 3, 4097] {
                    assert_matches_schoolbook(order, degree, modulus);
                }
            }
        }
    }
}
