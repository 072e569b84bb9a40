//! Derives the linear recurrence for a fixed width from the counts themselves.
//!
//! The Berlekamp–Massey algorithm finds a minimal recurrence of order k from 2k terms. It needs
//! division, so it runs modulo two primes, and the Chinese remainder theorem reconstructs each
//! integer coefficient from its two residues.

use crate::big::integers::Field;
use crate::big::integers::ntt_primes::{self, FIELDS};
use crate::big::{Vec, vec};
use crate::error::Error;

/// The maximum width for [`recurrence`]. At the next width, a coefficient overflows `i128`.
///
/// # Examples
/// ```
/// use domino_tilings::{big, Error};
/// assert_eq!(big::recurrence(14), Err(Error::TooWide { limit: big::MAX_RECURRENCE_WIDTH }));
/// ```
pub const MAX_RECURRENCE_WIDTH: u64 = 13;

/// Returns the minimal linear recurrence for T(n), the number of tilings of a `width`×n board.
///
/// The coefficients c satisfy T(n) = c\[0\]·T(n − 1) + c\[1\]·T(n − 2) + … for every n ≥ `c.len()`.
/// They are integers, so the recurrence also holds under any modulus.
/// [`count_exact`](super::count_exact) gives the initial terms, from T(0) = 1. A board with two odd
/// sides has no tiling, so for an odd width the coefficients at even indices are 0.
///
/// It accepts a `width` up to [`MAX_RECURRENCE_WIDTH`]. At most 2^⌊`width`/2⌋ coefficients are
/// nonzero, and the time is quadratic in that number: a few milliseconds at the limit.
///
/// # Errors
/// [`Error::TooWide`] if `width` exceeds [`MAX_RECURRENCE_WIDTH`].
///
/// # Examples
/// ```
/// use domino_tilings::big::recurrence;
///
/// assert_eq!(recurrence(2)?, [1, 1]); // the Fibonacci recurrence
/// assert_eq!(recurrence(3)?, [0, 4, 0, -1]); // T(n) = 4·T(n − 2) − T(n − 4)
/// # Ok::<(), domino_tilings::Error>(())
/// ```
pub fn recurrence(width: u64) -> Result<Vec<i128>, Error> {
    if width > MAX_RECURRENCE_WIDTH {
        return Err(Error::TooWide { limit: MAX_RECURRENCE_WIDTH });
    }
    // Kasteleyn's formula has ⌊width/2⌋ factors, each a sum of two exponentials in n, so the count
    // is a sum of 2^⌊width/2⌋ exponentials. A sum of k exponentials satisfies a recurrence of order
    // k. For an odd width every second term is 0, which doubles the order.
    let max_order = 1u64 << width.div_ceil(2);
    let solve_modulo = |field: &Field| -> Result<Vec<u64>, Error> {
        let term =
            |length| Ok(field.to_montgomery(super::count_mod(width, length, field.modulus)?));
        Ok(berlekamp_massey(&(0..2 * max_order).map(term).collect::<Result<Vec<_>, _>>()?, field))
    };
    let pairs = solve_modulo(&FIELDS[0])?.into_iter().zip(solve_modulo(&FIELDS[1])?);
    Ok(pairs.map(|(a, b)| ntt_primes::reconstruct(a, b)).collect())
}

/// Returns the coefficients of the minimal recurrence of `terms`. The terms are in Montgomery form,
/// and the coefficients are ordinary residues.
fn berlekamp_massey(terms: &[u64], field: &Field) -> Vec<u64> {
    // The connection polynomial c satisfies Σ c[i]·terms[n − i] = 0 for every n processed so far.
    let mut connection = vec![field.one];
    // The connection polynomial before the last length change, shifted so that its discrepancy at
    // term n is `previous_discrepancy`. Subtracting a multiple of it cancels a new discrepancy
    // without affecting earlier terms.
    let (mut previous, mut previous_discrepancy) = (connection.clone(), field.one);
    for n in 0..terms.len() {
        previous.insert(0, 0);
        let products = connection.iter().zip(terms[..=n].iter().rev());
        let discrepancy = products.fold(0, |sum, (&c, &term)| field.add(sum, field.mul(c, term)));
        if discrepancy == 0 {
            continue;
        }
        let ratio = field.mul(discrepancy, field.invert(previous_discrepancy));
        let mut updated = connection.clone();
        updated.resize(connection.len().max(previous.len()), 0);
        for (coefficient, &other) in updated.iter_mut().zip(&previous) {
            *coefficient = field.sub(*coefficient, field.mul(ratio, other));
        }
        if updated.len() > connection.len() {
            (previous, previous_discrepancy) = (connection, discrepancy);
        }
        connection = updated;
    }
    connection[1..]
        .iter()
        .map(|&coefficient| field.from_montgomery(field.sub(0, coefficient)))
        .collect()
}
