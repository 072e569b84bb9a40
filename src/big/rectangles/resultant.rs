//! Kasteleyn's product as a resultant, by Euclid's algorithm modulo an odd prime.
//!
//! The values x = ζ^j + ζ^−j for 0 < j < L/2 are the roots of a monic polynomial P of degree
//! d = ⌊width/2⌋. So the product of G over them is the resultant Res(P, G), which Euclid's algorithm
//! computes in d²/2 coefficient updates.
//!
//! The polynomials stay in the symmetric form of the ring, since z^k + z^−k is monic of degree k in
//! x = z + 1/z. The remainders are pseudo-remainders, so there is one inversion in all.

use crate::big::Vec;
use crate::big::integers::Field;
use crate::modular::{high_word, widening_mul};

/// Returns Res(P, `factor`) for the ring of this `order`. All values are in Montgomery form.
pub fn compute_resultant(field: Field, order: usize, factor: &[u64]) -> u64 {
    // P is z^−d·(z^L − 1), divided by z − 1 for an odd L, or by z² − 1 for an even L.
    let degree = (order - 1) / 2;
    let is_term = |k: usize| order % 2 == 1 || (degree - k).is_multiple_of(2);
    let mut b: Vec<u64> = (0..=degree).map(|k| if is_term(k) { field.one } else { 0 }).collect();
    // For an even L, coefficient L/2 has no mirror image. Subtracting it from every coefficient
    // removes it, and changes no value at a root of P.
    let mut a: Vec<u64> = factor.iter().map(|&c| field.sub(c, factor[order / 2])).collect();

    // `eliminate` may leave coefficients between p and 2p.
    let normalize = |c: u64| c.min(c.wrapping_sub(field.modulus));
    // Invariant: the result is Res(b, a)·numerator/(denominator·scale^deg b).
    let (mut numerator, mut denominator, mut scale) = (field.one, field.one, field.one);
    while let [_, .., leading] = b[..] {
        let old_len = a.len();
        while a.len() > b.len() + 1 {
            // The degree has dropped by more than 1, which is rare unless the prime is small.
            // Divide by b·(z^shift + z^−shift) first.
            let (shift, get) =
                (a.len() - b.len() - 1, |k: usize| b.get(k).copied().map_or(0, normalize));
            let shifted =
                (0..a.len() - 1).map(|k| field.add(get(k.abs_diff(shift)), get(k + shift)));
            scale = field.mul(scale, eliminate(field, &mut a, &Vec::from_iter(shifted)));
        }
        a.resize(b.len() + 1, 0);
        scale = field.mul(scale, eliminate(field, &mut a, &b));
        let Some(new_degree) = a.iter().rposition(|&c| normalize(c) != 0) else { return 0 };
        a.truncate(new_degree + 1);
        // Res(b, a) has one factor `leading` for each degree that `a` has lost.
        numerator = (a.len()..old_len).fold(numerator, |product, _| field.mul(product, leading));
        denominator = (a.len()..b.len()).fold(denominator, |product, _| field.mul(product, scale));
        // Res(b, a) = −Res(a, b) if both degrees are odd.
        if a.len().is_multiple_of(2) && b.len().is_multiple_of(2) {
            numerator = field.sub(0, numerator);
        }
        (a, b) = (b, a);
    }
    numerator = field.mul(numerator, field.pow(b[0], a.len() as u64 - 1));
    field.mul(numerator, field.invert(denominator))
}

/// Replaces `a` by the pseudo-remainder α·a + (β·x + γ)·b, which has two coefficients fewer, and
/// returns α. Requires `a.len() == b.len() + 1`, and deg b ≥ 1.
fn eliminate(field: Field, a: &mut Vec<u64>, b: &[u64]) -> u64 {
    let n = b.len() - 1;
    let alpha = field.mul(b[n], b[n]);
    let beta = field.sub(0, field.mul(b[n], a[n + 1]));
    let gamma = field.sub(field.mul(b[n - 1], a[n + 1]), field.mul(b[n], a[n]));
    a.truncate(n);
    if field.modulus < 1 << 31 {
        // The sum fits in a word, so its Montgomery reduction is the high word of q·p, where q is
        // the sum times the inverse of p. That inverse can go into the three factors.
        let [alpha, beta, gamma] = [alpha, beta, gamma].map(|c| c.wrapping_mul(field.inverse));
        update_coefficients(a, b, move |a, b, [below, above]| {
            let q = alpha.wrapping_mul(a).wrapping_add(beta.wrapping_mul(below + above));
            high_word(widening_mul(q.wrapping_add(gamma.wrapping_mul(b)), field.modulus))
        });
    } else if field.modulus < 1 << 61 {
        // With coefficients less than 2p, the sum is less than 8p², so one lazy reduction suffices.
        update_coefficients(a, b, move |a, b, [below, above]| {
            let sum = widening_mul(alpha, a) + widening_mul(beta, below + above);
            field.reduce_lazy(sum + widening_mul(gamma, b))
        });
    } else {
        update_coefficients(a, b, move |a, b, [below, above]| {
            let sum = field.add(field.mul(alpha, a), field.mul(beta, field.add(below, above)));
            field.add(sum, field.mul(gamma, b))
        });
    }
    alpha
}

/// Replaces each `a[k]` by `update(a[k], b[k], [b[k - 1], b[k + 1]])`, where `b[-1]` is `b[1]`. The
/// last two sum to coefficient k of x·b.
// Inlined, the loop would spill registers.
#[inline(never)]
fn update_coefficients(a: &mut [u64], b: &[u64], update: impl Fn(u64, u64, [u64; 2]) -> u64) {
    a[0] = update(a[0], b[0], [b[1], b[1]]);
    for (coefficient, window) in a[1..].iter_mut().zip(b.windows(3)) {
        *coefficient = update(*coefficient, window[1], [window[0], window[2]]);
        // As in the NTT, this prevents auto-vectorisation.
        core::hint::black_box(());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::big::rectangles::test_inputs::{MODULI, generate_polynomial};
    use crate::big::vec;
    use crate::kasteleyn::{Method, Ring, multiply_norms, scratch_len};
    use crate::modular::Reducer;

    /// Compares the two norms of `factor`, whose coefficients are ordinary residues, and returns one.
    fn assert_matches_general_norm(field: Field, order: usize, factor: &[u64]) -> u64 {
        let reducer = &Reducer::new(field.modulus.try_into().unwrap());
        let in_ring: Vec<_> = factor.iter().map(|&c| reducer.to_montgomery(c)).collect();
        let (ring, scratch) = (&Ring { order, reducer }, &mut vec![0; scratch_len(order)]);
        let expected = multiply_norms(&in_ring, ring, scratch, &mut { Method::SCHOOLBOOK });
        let in_field: Vec<_> = factor.iter().map(|&c| field.to_montgomery(c)).collect();
        let actual = field.from_montgomery(compute_resultant(field, order, &in_field));
        let (expected, prime) = (reducer.from_montgomery(expected), field.modulus);
        assert_eq!(actual, expected, "order {order}, modulus {prime}, factor {factor:?}");
        actual
    }

    #[test]
    fn every_degree_and_the_largest_coefficients_match_the_general_norm() {
        for field in MODULI.into_iter().filter_map(Field::if_odd_prime) {
            for order in (3..=24).chain([64, 65]) {
                for degree in 0..=order / 2 {
                    let mut factor = generate_polynomial(order, degree, field.modulus, 1);
                    assert_matches_general_norm(field, order, &factor);
                    // In Montgomery form, these are the largest residue.
                    factor[..degree].fill(field.from_montgomery(field.modulus - 1));
                    assert_matches_general_norm(field, order, &factor);
                }
            }
        }
    }

    /// Under a small prime, a remainder's degree often drops by more than 1.
    #[test]
    fn small_primes_match_the_general_norm() {
        for field in (3..=31).filter_map(Field::if_odd_prime) {
            let mut nonzero_count = 0;
            for (order, seed) in (3..=50).flat_map(|order| (0..6).map(move |seed| (order, seed))) {
                let factor =
                    generate_polynomial(order, order, field.modulus, 100 * seed + order as u64);
                nonzero_count +=
                    usize::from(assert_matches_general_norm(field, order, &factor) != 0);
            }
            // A zero norm would hide a wrong sign or scale.
            assert!(nonzero_count > 100, "expected over 100 nonzero norms, got {nonzero_count}");
        }
    }
}
