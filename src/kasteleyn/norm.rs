//! The *norm* of a symmetric polynomial: the product of its values at the primitive roots of unity
//! of one order, one from each conjugate pair.
//!
//! If ζ has order L, the primitive roots are ζ^u for the *units* u modulo L, the residues coprime
//! to L. The value of f at ζ^u is the value of σ_u(f) at ζ, where the Galois automorphism σ_u maps
//! z to z^u, and so moves coefficient i to index i·u. The norm is therefore the value at ζ of the
//! product of all the *conjugates* σ_u(f). By symmetry u and −u give the same conjugate, so only
//! one of them is used.
//!
//! Multiplying the conjugates one at a time would take about L/2 polynomial products. But if P is
//! the product over a set of units, σ_u(P) is the product over that set times u. So if P is the
//! product over 1, u, … u^(n − 1), then P times its conjugate by uⁿ is the product over the first
//! 2n powers. This doubling, as in the Itoh–Tsujii algorithm, takes O(log L) products.
//!
//! The code applies the inverse automorphism, reading index i from index i·u. The result is the
//! same, since inversion permutes the units.

use super::product::{Method, Multiplier};
use super::ring::Ring;
use super::units::Subgroup;

/// Returns ∏ `factor`(ζ^j) over 0 < j < L/2, for a primitive L-th root of unity ζ.
#[inline(always)]
pub const fn multiply_norms(
    factor: &[u64],
    ring: &Ring<'_>,
    scratch: &mut [u64],
    method: &mut Method<'_>,
) -> u64 {
    // The order of each ζ^j divides L, and the roots of each order contribute one norm. Orders 1
    // and 2 correspond to j = 0 and j = L/2, which the formula excludes.
    let Ring { order, reducer } = *ring;
    let mut product = reducer.one;
    let mut divisor = 3;
    while divisor <= order {
        if order.is_multiple_of(divisor) {
            product = reducer.mul(product, compute_norm(factor, ring, divisor, scratch, method));
        }
        divisor += 1;
    }
    product
}

/// Returns ∏ `factor`(ζ^u) over the units u < `order`/2, for a primitive root ζ of that order.
///
/// `factor` is an element of `full_ring`. Requires `order` to divide `full_ring.order`.
#[cfg_attr(feature = "alloc", inline(always))]
const fn compute_norm(
    factor: &[u64],
    full_ring: &Ring<'_>,
    order: usize,
    scratch: &mut [u64],
    method: &mut Method<'_>,
) -> u64 {
    let ring = &Ring { order, reducer: full_ring.reducer };
    let (mut product, scratch) = ring.take_polynomial(scratch);
    let (mut temporary, scratch) = ring.take_polynomial(scratch);
    let (members, scratch) = ring.take_polynomial(scratch);
    // Invariant: `product` is the product of the conjugates by the units in `subgroup`.
    full_ring.fold_into(product, factor, order);
    let mut subgroup = Subgroup::plus_minus_one(ring, members);

    let mut generator = 2;
    while generator <= order / 2 {
        // The enlarged subgroup consists of the cosets of the old one by the first `coset_count`
        // powers of `generator`.
        let coset_count = subgroup.adjoin(generator);
        if coset_count > 1 {
            let (base, scratch) = ring.take_polynomial(scratch);
            ring.fold_into(base, product, order);
            // Square-and-multiply over the bits of `coset_count`. If n is the value of the bits
            // read so far, `product` includes n cosets, and `power` is generator^n.
            let mut power = generator;
            let mut bit = 1;
            while bit <= coset_count / 2 {
                bit <<= 1;
            }
            while bit > 1 {
                bit >>= 1;
                Multiplier::new(ring, product, power, scratch).mul(temporary, product, method);
                power = subgroup.mul(power, power);
                if coset_count & bit != 0 {
                    Multiplier::new(ring, base, power, scratch).mul(product, temporary, method);
                    power = subgroup.mul(power, generator);
                } else {
                    (product, temporary) = (temporary, product);
                }
            }
        }
        generator += 1;
    }
    evaluate_at_primitive_root(product, ring)
}

/// Returns q(ζ), and overwrites `q`. Requires `q` to be invariant under every automorphism, as the
/// product of all conjugates is.
///
/// All indices i with gcd(i, L) = d then hold the same coefficient, q\[d\]. The powers ζ^i at those
/// indices sum to μ(L/d), where μ is the Möbius function. So the value is Σ μ(L/d)·q\[d\] over the
/// divisors d of L, where q\[L\] is q\[0\].
///
/// An in-place Möbius inversion leaves that sum in q\[0\]. It subtracts each divisor's entry from
/// the entries at its multiples, in ascending order of divisors.
const fn evaluate_at_primitive_root(q: &mut [u64], ring: &Ring<'_>) -> u64 {
    let half = ring.order / 2;
    let mut divisor = 1;
    while divisor <= half {
        if ring.order.is_multiple_of(divisor) {
            let mut multiple = 0;
            while multiple <= half {
                if multiple != divisor {
                    q[multiple] = ring.reducer.sub(q[multiple], q[divisor]);
                }
                multiple += divisor;
            }
        }
        divisor += 1;
    }
    q[0]
}
