//! The polynomial product for a host and a modulus up to 2³², written for auto-vectorisation.
//!
//! SIMD instructions have a 32×32 → 64-bit multiply, but no add-with-carry. So the operands here
//! have 32 bits, and the accumulators need no carry.

use crate::kasteleyn::ring::Ring;

#[inline]
pub const fn supports(ring: &Ring<'_>) -> bool {
    ring.reducer.modulus <= 1 << 32
}

/// Writes `factors[n]`·`b` to `outputs[n]`, where `b` is expanded as in a `Multiplier`. Requires
/// `N` to be 1 or 2.
///
/// Two factors share the loads and additions of the coefficients of `b`.
#[inline]
pub const fn mul<const N: usize>(
    ring: &Ring<'_>,
    b: &[u64],
    outputs: [&mut [u64]; N],
    factors: [&[u64]; N],
) {
    let max_residue = ring.reducer.modulus - 1;
    if max_residue >= 1 << 31 {
        mul_specialized::<N, false, true>(ring, b, outputs, factors);
    } else if (max_residue * max_residue).checked_mul(ring.order as u64).is_none() {
        mul_specialized::<N, true, true>(ring, b, outputs, factors);
    } else {
        mul_specialized::<N, true, false>(ring, b, outputs, factors);
    }
}

/// [`mul`], specialised for the size of the modulus.
///
/// `ADD_FIRST` means that the sum of two residues fits in 32 bits, so a·(b + c) takes one
/// multiplication instead of two.
///
/// `WIDE_SUM` means that the sum for a coefficient may overflow 64 bits, so it is computed in 128.
#[inline(always)]
const fn mul_specialized<const N: usize, const ADD_FIRST: bool, const WIDE_SUM: bool>(
    ring: &Ring<'_>,
    b: &[u64],
    outputs: [&mut [u64]; N],
    factors: [&[u64]; N],
) {
    let Ring { order, reducer } = *ring;
    let half = order / 2;
    // The first steps of an exponentiation have a low degree, so skip the trailing zero terms.
    assert!(N <= 2, "the factor count N must be at most 2");
    let mut pair_count = (order - 1) / 2;
    while pair_count > 0 && factors[0][pair_count] == 0 && factors[N - 1][pair_count] == 0 {
        pair_count -= 1;
    }

    let mut paired = factors;
    let mut n = 0;
    while n < N {
        paired[n] = factors[n].split_at(1).1.split_at(pair_count).0;
        n += 1;
    }

    let mut k = 0;
    let mut b_plus = b.split_at(half + 1).1;
    while k <= half {
        let sums = compute_dot_products::<N, ADD_FIRST, WIDE_SUM>(
            paired,
            b.split_at(half + 1 - k).1,
            b_plus,
        );
        // The terms at 0 and at L/2 are unpaired.
        let middle = if order.is_multiple_of(2) { b[order + k] } else { 0 };
        let mut n = 0;
        while n < N {
            let unpaired =
                (factors[n][0] * b[half + k]) as u128 + (factors[n][half] * middle) as u128;
            let sum = sums[n] + unpaired;
            // The cast proves that the high word is 0, so the compiler omits the code for it.
            outputs[n][k] = reducer.reduce(if WIDE_SUM { sum } else { sum as u64 as u128 });
            n += 1;
        }
        // A slice pattern takes fewer const-evaluation steps than `split_at`.
        if let [_, rest @ ..] = b_plus {
            b_plus = rest;
        }
        k += 1;
    }
}

/// Returns Σ `a[i]`·(`b[i]` + `c[i]`) for each `a` in `factors`, which must have equal lengths.
#[inline(always)]
const fn compute_dot_products<const N: usize, const ADD_FIRST: bool, const WIDE_SUM: bool>(
    factors: [&[u64]; N],
    b: &[u64],
    c: &[u64],
) -> [u128; N] {
    // This assertion lets the compiler remove the loop's bounds checks.
    let len = factors[0].len();
    assert!(len <= factors[N - 1].len() && len <= b.len() && len <= c.len());
    let (mut wrapped, mut high) = ([0u64; N], [0; N]);
    let mut i = 0;
    while i < len {
        let mut n = 0;
        while n < N {
            let a = factors[n][i] as u32 as u64;
            let [p, q] = if ADD_FIRST {
                [a * ((b[i] + c[i]) as u32 as u64), 0]
            } else {
                [a * (b[i] as u32 as u64), a * (c[i] as u32 as u64)]
            };
            wrapped[n] = wrapped[n].wrapping_add(p).wrapping_add(q);
            high[n] += (p >> 32) + (q >> 32);
            n += 1;
        }
        i += 1;
    }
    let mut sums = [0; N];
    let mut n = 0;
    while n < N {
        sums[n] = if WIDE_SUM { reconstruct_sum(wrapped[n], high[n]) } else { wrapped[n] as u128 };
        n += 1;
    }
    sums
}

/// Reconstructs a 128-bit sum from `wrapped`, its value modulo 2⁶⁴, and `high`, the sum of the
/// upper 32 bits of its terms.
///
/// The missing part is the sum of the terms' lower 32 bits. That fits in 64 bits, so `wrapped`
/// determines it exactly.
#[inline]
const fn reconstruct_sum(wrapped: u64, high: u64) -> u128 {
    ((high as u128) << 32) + wrapped.wrapping_sub(high << 32) as u128
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modular::Reducer;

    /// If every coefficient is maximal, each coefficient of the product is a sum of L equal terms.
    #[test]
    fn maximal_sums_are_correct_near_each_modulus_threshold() {
        for order in 3..=40 {
            let max_without_overflow = 1 + (u64::MAX as f64 / order as f64).sqrt() as u64;
            let thresholds = [max_without_overflow, 1 << 31, (1 << 32) - 2];
            for modulus in
                thresholds.into_iter().flat_map(|threshold| threshold - 2..=threshold + 2)
            {
                let reducer = &Reducer::new(modulus.try_into().unwrap());
                let (operand, mut out) = ([modulus - 1; 64], [0; 21]);
                mul(&Ring { order, reducer }, &operand, [&mut out], [&operand]);
                let expected = reducer.reduce(order as u128 * u128::from(modulus - 1).pow(2));
                for &actual in &out[..=order / 2] {
                    assert_eq!(actual, expected, "order {order}, modulus {modulus}");
                }
            }
        }
    }
}
