//! Kasteleyn's formula for wide boards, with the fastest product and norm for the width and modulus.
//!
//! The thresholds are the crossover points measured on x86-64.

use super::ntt_product::{NttMultiplier, count_primes};
use super::resultant::compute_resultant;
use crate::big::integers::Field;
use crate::big::vec;
use crate::kasteleyn::{self, Method, Ring, Task};
use crate::modular::Reducer;

/// Below this width, `kasteleyn::count` is at least as fast under every modulus.
pub const MIN_WIDTH: usize = 64;

/// Returns the count as an ordinary residue. Requires a host, whose `Reducer` has the same
/// Montgomery form as a `Field`.
pub fn count(task: &Task) -> u64 {
    let reducer = &Reducer::new(task.modulus);
    let ring = &Ring { order: task.width + 1, reducer };
    let (min_ntt_order, max_resultant_order) = select_thresholds(ring);
    // A step of the power shares a transform between two products. A single product breaks even at
    // 4/3 of that order, and the degree is half of the order.
    let min_degree = min_ntt_order * 2 / 3;
    let mut ntt = (ring.order >= min_ntt_order).then(|| NttMultiplier::new(ring, min_degree));
    let method = &mut ntt.as_mut().map_or(Method::SCHOOLBOOK, Method::Ntt);

    let scratch = &mut vec![0; kasteleyn::scratch_len(task.width)];
    let (factor, scratch) = ring.take_polynomial(scratch);
    kasteleyn::write_factor(factor, task.length, ring, scratch, method);
    let field = (ring.order <= max_resultant_order).then(|| Field::if_odd_prime(reducer.modulus));
    reducer.from_montgomery(match field.flatten() {
        Some(field) => compute_resultant(field, ring.order, factor),
        None => kasteleyn::multiply_norms(factor, ring, scratch, method),
    })
}

/// Returns the minimum order for the NTT, and the maximum order for the resultant.
fn select_thresholds(ring: &Ring<'_>) -> (usize, usize) {
    // The costs of the schoolbook product and of the resultant step up at these bit widths.
    match (count_primes(ring), u64::BITS - (ring.reducer.modulus - 1).leading_zeros()) {
        (1, _) => (480, 4000),
        (_, ..=31) => (880, usize::MAX),
        (_, 32) => (560, 4000),
        (2, _) => (160, 4000),
        (_, ..=61) => (230, usize::MAX),
        _ => (230, 2400),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::big::count_mod;
    use crate::big::rectangles::test_inputs::MODULI;
    use crate::{count_mod_in, scratch_len};

    /// `count_mod_in` uses the schoolbook product and the general norm at every width.
    fn assert_matches_general_method(width: usize, length: u64, modulus: u64) {
        assert!((width as u64 * length).is_multiple_of(2), "expected an even area");
        let scratch = &mut vec![0; scratch_len(width)];
        let expected = count_mod_in(width as u64, length, modulus, scratch);
        let actual = count_mod(width as u64, length, modulus);
        assert_eq!(actual, expected, "{width}x{length} modulo {modulus}");
    }

    #[test]
    fn both_sides_of_the_minimum_width_match_the_general_method() {
        for modulus in MODULI {
            for width in MIN_WIDTH - 2..MIN_WIDTH + 2 {
                assert_matches_general_method(width, 1000, modulus);
            }
        }
    }

    #[test]
    fn a_board_with_large_and_small_rings_matches_the_general_method() {
        // L = 2·3·101, so only some of its divisors reach the NTT's threshold.
        for modulus in [561, 9901, (1 << 61) - 1, u64::MAX] {
            assert_matches_general_method(605, 700, modulus);
        }
    }

    #[test]
    #[ignore = "slow without optimisation"]
    fn both_sides_of_each_threshold_match_the_general_method() {
        for modulus in MODULI {
            let reducer = &Reducer::new(modulus.try_into().unwrap());
            let select_methods = |width: usize| {
                let ring = &Ring { order: width + 1, reducer };
                let (min_ntt_order, max_resultant_order) = select_thresholds(ring);
                (ring.order >= min_ntt_order, ring.order <= max_resultant_order, count_primes(ring))
            };
            let thresholds =
                (MIN_WIDTH..4096).filter(|&w| select_methods(w) != select_methods(w + 1));
            for width in thresholds.chain([4095]).flat_map(|width| [width, width + 1]) {
                for length in [width as u64 + 1, (1 << 20) - 2] {
                    assert_matches_general_method(width, length, modulus);
                }
            }
        }
    }
}
