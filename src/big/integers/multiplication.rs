//! Sums of products of big integers. Long exact counts spend most of their time here.
//!
//! An integer is a polynomial in its base. So a product is a convolution of the limbs, whose
//! outputs are called *columns*, followed by carry propagation. Short factors use schoolbook
//! multiplication. Long factors use the `ntt`, once modulo each of the two `ntt_primes`.
//!
//! The transforms dominate the cost, so callers batch many sums into one call. Each factor takes
//! one forward NTT, however many products use it, and each sum takes one inverse NTT.

use super::field::Field;
use super::integer::{BASE, Integer};
use super::ntt::{FORWARD, INVERSE, NttPlan};
use super::ntt_primes::{self, FIELDS};
use crate::big::{Vec, parallel, vec};

/// One product in a sum. `left` and `right` are indices into the list of factors.
pub struct Term {
    pub is_subtracted: bool,
    pub left: usize,
    pub right: usize,
}

/// The maximum number of limb products in a column that `ntt_primes` can reconstruct: 53,169. Every
/// board within the cell limit needs fewer than 50,000.
const MAX_PRODUCTS_PER_COLUMN: usize = (ntt_primes::MAX_MAGNITUDE / (BASE as i128).pow(2)) as usize;

/// The crossover point: the NTT is faster than schoolbook multiplication if each transformed entry
/// replaces more than about this many limb products.
const PRODUCTS_PER_ENTRY: u64 = 30;

/// Returns the value of each of `sums`. If `thread_count >= 2`, the convolutions modulo the two
/// primes run in parallel.
pub fn compute_product_sums(
    factors: &[&Integer],
    sums: &[Vec<Term>],
    thread_count: usize,
) -> Vec<Integer> {
    let limb_count = |index: usize| factors[index].limbs().len();
    let lengths = sums.iter().flatten().map(|term| (limb_count(term.left), limb_count(term.right)));
    let column_count = lengths.clone().map(|(left, right)| left + right).max().unwrap_or(0);
    let product_count: u64 = lengths.map(|(left, right)| left as u64 * right as u64).sum();
    let entry_count = (factors.len() + sums.len()) as u64 * column_count.next_power_of_two() as u64;
    if product_count <= entry_count * PRODUCTS_PER_ENTRY {
        sums.iter().map(|sum| multiply_schoolbook(factors, sum, column_count)).collect()
    } else {
        multiply_ntt(factors, sums, column_count, thread_count)
    }
}

fn multiply_schoolbook(factors: &[&Integer], sum: &[Term], column_count: usize) -> Integer {
    let mut totals = vec![0; column_count];
    for term in sum {
        let sign = if term.is_subtracted { -1 } else { 1 };
        for (offset, &a) in factors[term.left].limbs().iter().enumerate() {
            for (total, &b) in totals[offset..].iter_mut().zip(factors[term.right].limbs()) {
                *total += i128::from(sign * a) * i128::from(b);
            }
        }
    }
    Integer::propagate_carries(totals.into_iter())
}

fn multiply_ntt(
    factors: &[&Integer],
    sums: &[Vec<Term>],
    column_count: usize,
    thread_count: usize,
) -> Vec<Integer> {
    let min_limb_count =
        |term: &Term| factors[term.left].limbs().len().min(factors[term.right].limbs().len());
    assert!(
        sums.iter()
            .all(|sum| sum.iter().map(min_limb_count).sum::<usize>() <= MAX_PRODUCTS_PER_COLUMN)
    );

    let [first, second] = parallel::join(thread_count, |prime, _| {
        convolve_modulo(&FIELDS[prime], factors, sums, column_count.next_power_of_two())
    });
    let reconstruct = |(first, second): (Vec<u64>, Vec<u64>)| {
        Integer::propagate_carries(
            (0..column_count).map(|k| ntt_primes::reconstruct(first[k], second[k])),
        )
    };
    first.into_iter().zip(second).map(reconstruct).collect()
}

/// Returns the `len` columns of each sum, modulo one prime. Requires that no sum has more columns.
fn convolve_modulo(
    field: &Field,
    factors: &[&Integer],
    sums: &[Vec<Term>],
    len: usize,
) -> Vec<Vec<u64>> {
    let plan = NttPlan::new(*field, 0, len);
    let evaluate = |factor: &&Integer| {
        let mut padded: Vec<u64> = factor.limbs().iter().map(|&a| field.reduce_signed(a)).collect();
        padded.resize(padded.len().next_power_of_two(), 0);
        // A polynomial that fits in a block is its own remainder, so the first passes are copies.
        let mut values = padded.repeat(len / padded.len());
        for (block, data) in values.chunks_exact_mut(padded.len()).enumerate() {
            plan.transform::<FORWARD>(data, block);
        }
        values.iter_mut().for_each(|value| *value = field.reduce_below_2p(*value));
        values
    };
    let values: Vec<Vec<u64>> = factors.iter().map(evaluate).collect();
    let convolve_sum = |sum: &Vec<Term>| {
        let mut totals = vec![0; len];
        for term in sum {
            let pairs = values[term.left].iter().zip(&values[term.right]);
            for (total, (&a, &b)) in totals.iter_mut().zip(pairs) {
                let product = field.mul(a, b);
                *total = if term.is_subtracted {
                    field.sub(*total, product)
                } else {
                    field.add(*total, product)
                };
            }
        }
        plan.transform::<INVERSE>(&mut totals, 0);
        // The inverse transform leaves coefficient k at index −k modulo `len`.
        totals[1..].reverse();
        let scale = plan.compute_scale(len);
        totals.iter_mut().for_each(|total| *total = field.mul(*total, scale));
        totals
    };
    sums.iter().map(convolve_sum).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn build_integer(len: usize, limb: impl Fn(usize) -> i64) -> Integer {
        Integer::propagate_carries((0..len).map(|i| limb(i).into()))
    }

    fn build_term(is_subtracted: bool, left: usize, right: usize) -> Term {
        Term { is_subtracted, left, right }
    }

    #[test]
    fn ntt_matches_schoolbook_near_power_of_two_lengths() {
        let limb = |i: usize| (i as i64).wrapping_mul(0x2545_f491_4f6c_dd1d).rem_euclid(BASE);
        let lengths = [0, 1, 2, 7, 8, 9, 63, 64, 65, 300].into_iter();
        for (a_len, b_len) in lengths.clone().flat_map(|a| lengths.clone().map(move |b| (a, b))) {
            let a = build_integer(a_len, |i| limb(i + 1));
            let b = build_integer(b_len, |i| -limb(i + 500));
            let column_count = a.limbs().len() + b.limbs().len() + 2;
            // a·b − b·a − a·b.
            let sums =
                [vec![build_term(false, 0, 1), build_term(true, 1, 0), build_term(true, 0, 1)]];
            let expected = multiply_schoolbook(&[&a, &b], &sums[0], column_count);
            assert!(
                multiply_ntt(&[&a, &b], &sums, column_count, 1) == [expected],
                "NTT and schoolbook results differ for {a_len} and {b_len} limbs"
            );
        }
    }

    #[test]
    fn ntt_is_correct_for_maximal_columns_of_both_signs() {
        // Every limb of BASEⁿ − 1 is maximal, and its square is BASE²ⁿ − 2·BASEⁿ + 1.
        let n = MAX_PRODUCTS_PER_COLUMN / 12;
        let operand = build_integer(n, |_| BASE - 1);
        let limb = |i| i64::from(i == 2 * n) - 2 * i64::from(i == n) + i64::from(i == 0);
        let square = build_integer(2 * n + 1, limb);
        let sums = [false, true]
            .map(|is_subtracted| (0..12).map(|_| build_term(is_subtracted, 0, 0)).collect());
        let expected = [12, -12].map(|factor| Integer::default().add_scaled(factor, &square));
        assert!(multiply_ntt(&[&operand], &sums, 2 * n, 2) == expected);
    }
}
