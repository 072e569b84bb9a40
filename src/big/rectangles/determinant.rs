//! The exact count of a narrow rectangle, as a determinant of big integers.
//!
//! For a narrow board, CRT reconstruction would dominate a multi-modular count, so this module
//! evaluates the formula of `kasteleyn` over the integers. That formula is a product of d = ⌊w/2⌋
//! factors G(y), one for each y = 2 + ζ^j + ζ^−j.
//!
//! Those values of y are the roots of a polynomial with integer coefficients, P(y) = Σ (−1)^i
//! C(w − i, i) y^(d − i). So G is computed in the quotient ring Z\[y\]/P. Multiplication by G is
//! then a d×d matrix whose eigenvalues are the d factors. The count is its determinant, the
//! resultant of P and G.

use crate::big::integers::Integer;
use crate::big::integers::multiplication::{Term, compute_product_sums};
use crate::big::{Vec, vec};
use crate::board::Board;

/// Returns whether this method is faster than the CRT method.
///
/// The determinant takes about 2^d·d multiplications, which is exponential in the width. But the
/// CRT method is quadratic in the length, so the crossover width is slightly greater for long
/// boards.
pub fn is_faster(board: Board) -> bool {
    match board.width / 2 {
        ..=4 => true,
        5 => board.length >= 60_000,
        6 => board.length >= 160_000,
        _ => false,
    }
}

/// The d coefficients, in ascending order of degree.
type Polynomial = Vec<Integer>;

/// Returns the exact count. Requires `board.width >= 2` and an even area.
pub fn count(board: Board, thread_count: usize) -> Integer {
    let ring = Ring::new(board.width as i64, thread_count);
    let zero = vec![Integer::default(); ring.degree()];
    let is_even = i64::from(board.length.is_multiple_of(2));

    // Square-and-multiply on M = [[t, −1], [1, 0]], with t = y + 2. Left-to-right order gives
    // operands of equal length, which multiply fastest. As in `three_by`, (a, b) represents
    // aM − bI. Its trace is v = ta − 2b, and its square is (av)M − (bv + 1)I.
    let (mut a, mut b) = (add_constant(zero.clone(), 1), zero);
    let exponent = board.length / 2 + 1;
    for bit in (1..exponent.ilog2()).rev() {
        let [av, bv] = ring.multiply([&a, &b], ring.step_recurrence(&a, 2, &b));
        (a, b) = (av, add_constant(bv, 1));
        if exponent >> bit & 1 == 1 {
            (a, b) = (ring.step_recurrence(&a, 1, &b), a);
        }
    }

    // The last squaring is the largest, and computing only G from it takes one product. Let s(k) be
    // the g(k − 1) of `kasteleyn::power`, so that G = s(exponent). For M^k, s(k) is a − b for an
    // even length and a for an odd length. Here (a, b) is M^k, where exponent = 2k + i and i is 0
    // or 1. The recurrence at stride k then gives G = v·s(k + i) − s(i).
    let trace = ring.step_recurrence(&a, 2, &b);
    let mut s_of_i = is_even;
    if exponent % 2 == 1 {
        (a, b, s_of_i) = (ring.step_recurrence(&a, 1, &b), a, 1);
    }
    let [product] = ring.multiply([&add_scaled(a, -is_even, &b)], trace);
    compute_determinant(ring.build_matrix(add_constant(product, -s_of_i)), thread_count)
}

/// The quotient ring Z\[y\]/P.
struct Ring {
    /// The coefficients of y^d modulo P.
    y_pow_d: Vec<i64>,
    /// The sums that make `compute_product_sums` multiply polynomials by a d×d matrix. Coefficient
    /// c of a result is Σ polynomial\[r\]·matrix\[r\]\[c\]. The indices refer to a list of factors
    /// that holds the matrix in row-major order, followed by one or two polynomials.
    matrix_product_terms: Vec<Vec<Term>>,
    thread_count: usize,
}

impl Ring {
    fn new(width: i64, thread_count: usize) -> Self {
        let binomial = |n: i64, k: i64| (0..k).fold(1, |ways, i| ways * (n - i) / (i + 1));
        let coefficient = |i| if i % 2 == 1 { 1 } else { -1 } * binomial(width - i, i);
        let y_pow_d: Vec<_> = (1..=width / 2).rev().map(coefficient).collect();

        let d = y_pow_d.len();
        let sum = |index: usize| {
            let (polynomial, col) = (index / d, index % d);
            let start = (d + polynomial) * d;
            let term = |row| Term { is_subtracted: false, left: start + row, right: row * d + col };
            (0..d).map(term).collect()
        };
        Self { y_pow_d, matrix_product_terms: (0..2 * d).map(sum).collect(), thread_count }
    }

    fn degree(&self) -> usize {
        self.y_pow_d.len()
    }

    fn mul_by_y(&self, a: &[Integer]) -> Polynomial {
        let leading = &a[self.degree() - 1];
        let shifted = [Integer::default()].into_iter().chain(a.iter().cloned());
        self.y_pow_d
            .iter()
            .zip(shifted)
            .map(|(&factor, coefficient)| coefficient.add_scaled(factor, leading))
            .collect()
    }

    /// Returns t·`a` − `factor`·`b`.
    fn step_recurrence(&self, a: &[Integer], factor: i64, b: &[Integer]) -> Polynomial {
        add_scaled(add_scaled(self.mul_by_y(a), 2, a), -factor, b)
    }

    /// Returns the matrix of multiplication by `a`. Its rows are `a`, y·`a`, … y^(d − 1)·`a`.
    fn build_matrix(&self, a: Polynomial) -> Vec<Polynomial> {
        let mut rows = vec![a];
        for row in 1..self.degree() {
            rows.push(self.mul_by_y(&rows[row - 1]));
        }
        rows
    }

    /// Returns each of `polynomials` multiplied by `shared`. Requires `N` to be 1 or 2.
    fn multiply<const N: usize>(
        &self,
        polynomials: [&[Integer]; N],
        shared: Polynomial,
    ) -> [Polynomial; N] {
        let (d, rows) = (self.degree(), self.build_matrix(shared));
        let factors: Vec<_> =
            rows.iter().flatten().chain(polynomials.into_iter().flatten()).collect();
        let mut sums =
            compute_product_sums(&factors, &self.matrix_product_terms[..N * d], self.thread_count)
                .into_iter();
        polynomials.map(|_| sums.by_ref().take(d).collect())
    }
}

/// Returns the determinant by Laplace expansion, which needs no division.
///
/// It is a DP over subsets of the columns, represented as bit masks. The entry for a subset of size
/// r is the minor of the first r rows and those columns. Each row extends the minors by one size.
fn compute_determinant(mut rows: Vec<Polynomial>, thread_count: usize) -> Integer {
    let d = rows.len();
    let subsets_of_size = |size: u32| (0..1usize << d).filter(move |set| set.count_ones() == size);
    // After r rows, this holds one minor for each set of r columns, sorted by mask.
    let mut minors = rows.remove(0);
    for (size, row) in (2..).zip(&rows) {
        let expansion = |set: usize| {
            let term = |col: usize| Term {
                is_subtracted: (set >> col).count_ones().is_multiple_of(2),
                left: col,
                right: d + subsets_of_size(size - 1)
                    .take_while(|&other| other != set ^ 1 << col)
                    .count(),
            };
            (0..d).filter(|col| set >> col & 1 == 1).map(term).collect()
        };
        let sums: Vec<_> = subsets_of_size(size).map(expansion).collect();
        minors = compute_product_sums(
            &row.iter().chain(&minors).collect::<Vec<_>>(),
            &sums,
            thread_count,
        );
    }
    minors.swap_remove(0)
}

/// Returns `a` + `factor`·`b`.
fn add_scaled(a: Polynomial, factor: i64, b: &[Integer]) -> Polynomial {
    a.into_iter().zip(b).map(|(a, b)| a.add_scaled(factor, b)).collect()
}

fn add_constant(mut a: Polynomial, constant: i64) -> Polynomial {
    a[0] = core::mem::take(&mut a[0]).add_scaled_limbs(constant, &[1]);
    a
}
