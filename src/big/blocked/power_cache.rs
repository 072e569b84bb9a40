//! Multiplies by arbitrary powers of one square matrix, by fixed-base windowed exponentiation.
//!
//! The exponent is written in base 8. The power for each digit value at each digit index is cached
//! on first use, so an exponent takes one matrix product per nonzero digit. Base 2 would cache
//! fewer powers, but could take three times as many products, and a board has one exponent per
//! hole.

use crate::big::{Vec, vec};
use crate::modular::{Reducer, widening_mul};

const BASE: u64 = 8;
/// One power is cached for each nonzero digit value.
const POWERS_PER_DIGIT: usize = BASE as usize - 1;

pub struct PowerCache<'a> {
    reducer: &'a Reducer,
    dimension: usize,
    /// The powers with exponents 1, 2, … 7, then 8, 16, … 56, and so on. Each is in row-major order
    /// and Montgomery form.
    powers: Vec<Vec<u64>>,
    /// A buffer for one column.
    scratch: Vec<u64>,
}

impl<'a> PowerCache<'a> {
    /// `columns` is the `dimension`×`dimension` base matrix, in column-major order and Montgomery
    /// form.
    pub fn new(reducer: &'a Reducer, dimension: usize, columns: Vec<u64>) -> Self {
        Self {
            reducer,
            dimension,
            powers: vec![transpose(columns, dimension)],
            scratch: vec![0; dimension],
        }
    }

    /// Left-multiplies the column-major matrix `columns` by the base matrix raised to `exponent`.
    pub fn multiply(&mut self, columns: &mut [u64], mut exponent: u64) {
        let mut digit_index = 0;
        while exponent > 0 {
            if let Some(offset) = ((exponent % BASE) as usize).checked_sub(1) {
                let index = digit_index * POWERS_PER_DIGIT + offset;
                self.extend_to(index);
                self.multiply_by_cached(columns, index);
            }
            (digit_index, exponent) = (digit_index + 1, exponent / BASE);
        }
    }

    /// Computes the missing entries of `self.powers`, up to and including `index`.
    fn extend_to(&mut self, index: usize) {
        // Each power is its predecessor times the power for digit 1 at the predecessor's digit
        // index.
        for last in self.powers.len() - 1..index {
            let mut columns = transpose(self.powers[last].clone(), self.dimension);
            self.multiply_by_cached(&mut columns, last - last % POWERS_PER_DIGIT);
            self.powers.push(transpose(columns, self.dimension));
        }
    }

    fn multiply_by_cached(&mut self, columns: &mut [u64], index: usize) {
        let (rows, reducer) = (&self.powers[index], self.reducer);
        let square = widening_mul(reducer.modulus, reducer.modulus);
        let sums_fit_u64 = square.saturating_mul(self.dimension as u128) <= u64::MAX.into();
        let dot_u64 = |a: &[u64], b: &[u64]| dot_product_u64(a, b, reducer);
        match (sums_fit_u64, self.dimension) {
            // Judge problems use a width of 4. At that size the loop overhead exceeds the
            // multiplications, unless the trip count is a compile-time constant.
            (true, 4) => multiply_columns(rows, columns, &mut [0; 4], dot_u64),
            (true, _) => multiply_columns(rows, columns, &mut self.scratch, dot_u64),
            (false, _) => multiply_columns(rows, columns, &mut self.scratch, |a, b| {
                dot_product(a, b, reducer)
            }),
        }
    }
}

/// Left-multiplies the column-major matrix `columns` by the row-major matrix `rows`. `scratch` must
/// be as long as a column.
#[inline(always)]
fn multiply_columns(
    rows: &[u64],
    columns: &mut [u64],
    scratch: &mut [u64],
    dot: impl Fn(&[u64], &[u64]) -> u64,
) {
    let dimension = scratch.len();
    for column in columns.chunks_exact_mut(dimension) {
        for (entry, row) in
            scratch.iter_mut().zip(rows[..dimension * dimension].chunks_exact(dimension))
        {
            *entry = dot(row, column);
        }
        column.copy_from_slice(scratch);
    }
}

/// Returns Σ `a[i]`·`b[i]`, reduced. Counting carries and reducing once is faster than reducing
/// each product.
fn dot_product(a: &[u64], b: &[u64], reducer: &Reducer) -> u64 {
    let (mut carry_count, mut sum) = (0, 0u128);
    for (&a, &b) in a.iter().zip(b) {
        let overflows;
        (sum, overflows) = sum.overflowing_add(widening_mul(a, b));
        carry_count += usize::from(overflows);
    }
    reducer.reduce_sum(carry_count, sum)
}

/// Computes [`dot_product`] for a sum that fits in a `u64`.
#[inline(always)]
fn dot_product_u64(a: &[u64], b: &[u64], reducer: &Reducer) -> u64 {
    reducer.reduce(a.iter().zip(b).map(|(a, b)| a * b).sum::<u64>().into())
}

fn transpose(mut matrix: Vec<u64>, dimension: usize) -> Vec<u64> {
    for row in 0..dimension {
        for col in 0..row {
            matrix.swap(row * dimension + col, col * dimension + row);
        }
    }
    matrix
}
