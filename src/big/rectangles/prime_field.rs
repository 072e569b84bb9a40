//! The count of a rectangle modulo a prime whose field has a primitive root of unity of order
//! width + 1.
//!
//! This evaluates the formula of `kasteleyn`, which supports any modulus by representing the root ζ
//! as a polynomial variable. Here ζ is a field element, so each factor of the formula is a scalar
//! recurrence. That takes O(w log n) time instead of O(w² log n).

use crate::big::integers::Field;
use crate::big::{Vec, vec};
use crate::board::Board;

/// Returns the count modulo `field.modulus`, in Montgomery form.
pub fn count(board: Board, field: &Field) -> u64 {
    let two = field.to_montgomery(2);
    // Each recurrence is evaluated by stride doubling, as in `kasteleyn::power`.
    let mut traces = compute_traces(board.width + 1, field);
    let mut current = vec![field.one; traces.len()];
    let mut previous =
        vec![if board.length.is_multiple_of(2) { field.one } else { 0 }; traces.len()];

    // The inner loop runs over the recurrences, so that its multiplications are independent.
    let mut remaining_strides = board.length / 2;
    while remaining_strides > 0 {
        let (updated, unchanged) = if remaining_strides % 2 == 1 {
            (&mut current, &previous)
        } else {
            (&mut previous, &current)
        };
        remaining_strides /= 2;
        for ((updated, &unchanged), trace) in updated.iter_mut().zip(unchanged).zip(&mut traces) {
            *updated = field.sub(field.mul(*trace, *updated), unchanged);
            if remaining_strides > 0 {
                *trace = field.sub(field.mul(*trace, *trace), two);
            }
        }
    }
    current.into_iter().fold(field.one, |product, factor| field.mul(product, factor))
}

/// Returns t = 4 + ζ^j + ζ^−j for each j with 0 < j < `order`/2, where ζ is a primitive root of
/// unity of that order.
fn compute_traces(order: u64, field: &Field) -> Vec<u64> {
    let (two, four) = (field.to_montgomery(2), field.to_montgomery(4));
    let mut base = 2;
    loop {
        // The order of this root divides `order`, but may be smaller.
        let root = field.pow(field.to_montgomery(base), (field.modulus - 1) / order);
        // `sums[j]` is ζ^j + ζ^−j, and sums[i]·sums[k] = sums[i + k] + sums[i − k].
        let mut sums = vec![two, field.add(root, field.pow(root, order - 1))];
        for j in 2..=order as usize / 2 {
            sums.push(field.sub(field.mul(sums[j / 2], sums[j - j / 2]), sums[j % 2]));
        }
        // A sum is 2 only if ζ^j is 1. Then the root is not primitive, so try the next base.
        if !sums[1..].contains(&two) {
            return sums[1..order.div_ceil(2) as usize]
                .iter()
                .map(|&sum| field.add(sum, four))
                .collect();
        }
        base += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::count_mod;

    #[test]
    fn matches_the_polynomial_method_modulo_small_primes() {
        for prime in (29..400).filter(|&n| (2..n).all(|divisor| n % divisor != 0)) {
            let field = Field::new(prime);
            for width in (2..=20).filter(|width| (prime - 1) % (width + 1) == 0) {
                for length in (20..28).filter(|length| width * length % 2 == 0) {
                    let residue = field.from_montgomery(count(Board::new(width, length), &field));
                    assert_eq!(Ok(residue), count_mod(width, length, prime), "{width}x{length}");
                }
            }
        }
    }
}
