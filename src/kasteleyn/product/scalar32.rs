//! The polynomial product for an embedded target and a 32-bit modulus.
//!
//! The generic implementation accumulates in 128 bits, which needs slow software routines on such a
//! target. This one multiplies 32-bit words and accumulates in 64 bits.

use crate::modular::Modulus32;

/// Returns coefficient `k` of `a`·`b` modulo z^`order` − 1. `degree` is the degree of `a`, and `b`
/// is expanded as in a `Multiplier`.
#[cfg_attr(target_arch = "avr", inline(always))]
#[cfg_attr(not(target_arch = "avr"), inline)]
pub const fn compute_coefficient(
    k: usize,
    order: usize,
    a: &[u64],
    degree: usize,
    b: &[u64],
    modulus: &Modulus32,
) -> u32 {
    let half = order / 2;
    let mut sum = 0;
    let mut i = 0;
    while i <= degree {
        let b_plus = b[half + i + k] as u32;
        let is_unpaired = i == 0 || 2 * i == order;
        let pair_sum =
            if is_unpaired { b_plus } else { modulus.add(b[half + i - k] as u32, b_plus) };
        sum = modulus.mul_add(sum, a[i] as u32, pair_sum);
        i += 1;
    }
    modulus.reduce(sum)
}

#[cfg(test)]
mod tests {
    use core::num::NonZeroU32;

    use super::*;

    #[test]
    fn matches_cyclic_convolution() {
        for m in [1, 2, 9901, (1 << 31) - 1, 1 << 31, u32::MAX] {
            let (modulus, m) = (Modulus32::new(NonZeroU32::new(m).unwrap()), u64::from(m));
            for (order, spacing) in (3..=20).flat_map(|order| [(order, 0), (order, m / 7)]) {
                // Coefficient i of a symmetric polynomial. If `spacing` is 0, each is m − 1.
                let coefficient_at =
                    |i: usize| m - 1 - (i % order).min(order - i % order) as u64 * spacing % m;
                let a: [u64; 11] = core::array::from_fn(coefficient_at);
                let b: [u64; 31] = core::array::from_fn(|i| coefficient_at(i + order - order / 2));
                for k in 0..=order / 2 {
                    let expected = (0..order)
                        .map(|i| coefficient_at(i) * coefficient_at(order + k - i) % m)
                        .sum::<u64>();
                    assert_eq!(
                        u64::from(compute_coefficient(k, order, &a, order / 2, &b, &modulus)),
                        expected % m
                    );
                }
            }
        }
    }
}
