//! Reconstructs an integer from its residues modulo many primes, by the Chinese remainder theorem
//! (CRT).
//!
//! Let M be the product of the primes. For each prime p, the cofactor M/p is 0 modulo every other
//! prime, and some multiple y·M/p has the required residue modulo p. The sum of those multiples has
//! all the required residues, so it is the result plus a multiple of M.
//!
//! The textbook method removes that multiple by long division. This is the explicit CRT: the sum
//! divided by M is Σ y/p, so the quotient is the integer part of that. The sum is computed over a
//! product tree, so that few multiplications are large.

use core::ops::Range;

use super::field::Field;
use super::integer::Integer;
use super::multiplication::{Term, compute_product_sums};
use super::primes::Primes;
use crate::big::{parallel, vec};

/// Returns the result's residue in a field, in Montgomery form.
type ResidueFn<'a> = dyn Fn(&Field) -> u64 + Sync + 'a;

/// Returns the integer with these residues. Requires it to be in the range 0 to M/2.
///
/// Rounding slightly overestimates Σ y/p. In that range, the error cannot change its integer part.
pub fn reconstruct(primes: &Primes, residue: &ResidueFn<'_>, thread_count: usize) -> Integer {
    let root = build_subtree(0..primes.fields.len(), primes, residue, thread_count);
    let factors = [&root.product, &Integer::from(root.quotient >> 64)];
    let excess = compute_product_sums(
        &factors,
        &[vec![Term { is_subtracted: false, left: 0, right: 1 }]],
        1,
    );
    root.sum.add_scaled(-1, &excess[0])
}

/// A node of the product tree, for a contiguous range of the primes.
struct Subtree {
    /// The product of these primes.
    product: Integer,
    /// Σ y·`product`/p over them.
    sum: Integer,
    /// Σ y/p over them, in fixed point with 64 fractional bits. Each term is rounded up.
    quotient: u128,
}

fn build_subtree(
    indices: Range<usize>,
    primes: &Primes,
    residue: &ResidueFn<'_>,
    thread_count: usize,
) -> Subtree {
    if indices.len() == 1 {
        let field = &primes.fields[indices.start];
        let y = field.mul(residue(field), field.invert(primes.compute_cofactor(indices.start)));
        let (prime, y) = (u128::from(field.modulus), u128::from(field.from_montgomery(y)));
        return Subtree {
            product: prime.into(),
            sum: y.into(),
            quotient: (y << 64).div_ceil(prime),
        };
    }
    let middle = indices.start + indices.len() / 2;
    let halves = [indices.start..middle, middle..indices.end];
    let [left, right] = parallel::join(thread_count, |half, thread_count| {
        build_subtree(halves[half].clone(), primes, residue, thread_count)
    });
    // product = left.product·right.product, and
    // sum = left.sum·right.product + right.sum·left.product.
    let factors = [&left.product, &right.product, &left.sum, &right.sum];
    let term = |left, right| Term { is_subtracted: false, left, right };
    let sums = [vec![term(0, 1)], vec![term(2, 1), term(3, 0)]];
    let mut results = compute_product_sums(&factors, &sums, thread_count);
    let (sum, product) = (results.swap_remove(1), results.swap_remove(0));
    Subtree { product, sum, quotient: left.quotient + right.quotient }
}
