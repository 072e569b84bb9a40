//! The polynomial product for a host, a modulus greater than 2³² and a factor of high degree.
//!
//! The inner loop handles only the paired terms, and has no bounds checks. Firmware omits this
//! module because of its code size.

use crate::kasteleyn::ring::Ring;

/// The minimum degree for which this module is used. Below it, splitting the slices costs more than
/// it saves, both in run time and in const-evaluation steps.
pub const MIN_DEGREE: usize = 12;

/// Writes `a`·`b` to `out`. `degree` is the degree of `a`, and `b` is expanded as in a
/// `Multiplier`.
// Inlining would slow down narrow boards, which never call this.
#[inline(never)]
pub const fn mul(ring: &Ring<'_>, b: &[u64], out: &mut [u64], a: &[u64], degree: usize) {
    let Ring { order, reducer } = *ring;
    let (half, modulus) = (order / 2, reducer.modulus);
    // The terms at 0 and at L/2 are unpaired.
    let (end, middle) = if 2 * degree == order { (half, a[half]) } else { (degree + 1, 0) };
    let (mut k, mut b_plus) = (0, b.split_at(half).1);
    while k <= half {
        // `b_minus[i]` is b[i − k], and `b_plus[i]` is b[i + k].
        let b_minus = b.split_at(half - k).1;
        let first = a[0] as u128 * b_plus[0] as u128;
        let mut sum = first.wrapping_add(middle as u128 * b_plus[half] as u128);
        let mut carry_count = (sum < first) as usize;

        // This assertion lets the compiler remove the loop's bounds checks.
        assert!(end <= a.len() && end <= b_minus.len() && end <= b_plus.len());
        let mut i = 1;
        while i < end {
            let mut pair_sum = b_minus[i] as i128 + b_plus[i] as i128;
            // `pair_sum` need not be reduced, but must fit in 64 bits. On overflow, a mask
            // subtracts the modulus, since a branch would be mispredicted half the time.
            if modulus > 1 << 63 {
                pair_sum -= modulus as i128 & -(pair_sum >> 64);
            }
            let product = a[i] as u128 * pair_sum as u64 as u128;
            sum = sum.wrapping_add(product);
            carry_count += (sum < product) as usize;
            i += 1;
        }
        out[k] = reducer.reduce_sum(carry_count, sum);
        // A slice pattern takes fewer const-evaluation steps than `split_at`.
        if let [_, rest @ ..] = b_plus {
            b_plus = rest;
        }
        k += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modular::Reducer;

    /// If every coefficient is maximal, each coefficient of the product is a sum of L equal terms.
    #[test]
    fn maximal_sums_are_correct_for_moduli_near_2_pow_63() {
        for modulus in ((1 << 63) - 2..=(1 << 63) + 2).chain([u64::MAX]) {
            let reducer = &Reducer::new(modulus.try_into().unwrap());
            for order in [24, 25] {
                let (operand, mut out) = ([modulus - 1; 40], [0; 13]);
                mul(&Ring { order, reducer }, &operand, &mut out, &operand, order / 2);
                // Each term is (−1)·(−1).
                assert_eq!(out, [reducer.reduce(order as u128); 13], "modulus {modulus}");
            }
        }
    }
}
