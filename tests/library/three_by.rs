use domino_tilings::{count, three_by};

use crate::support::oracles::{count_three_by_matrix_power, count_three_by_summation};
use crate::support::random::Rng;

/// The reduction method depends on the parity of the modulus, and changes at 2³⁰.
const MODULI: [u32; 11] =
    [1, 2, 3, 4, 9901, 1_000_000_007, (1 << 30) - 2, (1 << 30) - 1, 1 << 30, 1 << 31, u32::MAX];

#[test]
fn matches_the_summation_recurrence() {
    let mut rng = Rng(1);
    let random_moduli = (0..50).map(|_| rng.gen_log_uniform(u32::MAX.into()) as u32);
    for modulus in random_moduli.chain(MODULI) {
        for (cols, expected) in (0..).zip(count_three_by_summation(500, modulus.into())) {
            assert_eq!(three_by(cols, modulus), Some(expected as u32), "{cols} mod {modulus}");
        }
    }
}

/// These include composite moduli, such as 65, for which the candidate period is only partly right.
#[test]
fn small_moduli_are_correct_beyond_their_period() {
    assert_eq!(three_by(200, 65), Some(23));
    for modulus in 1..=700 {
        let counts = count_three_by_summation(4 * modulus as usize + 8, modulus.into());
        for (cols, expected) in (0..).zip(counts).step_by(2) {
            assert_eq!(three_by(cols, modulus), Some(expected as u32), "{cols} mod {modulus}");
        }
    }
}

#[test]
fn matches_a_textbook_matrix_power() {
    let assert_matches_oracle = |cols, modulus: u32| {
        let expected =
            count_three_by_matrix_power(cols, modulus.into(), |x| x % u64::from(modulus));
        assert_eq!(three_by(cols, modulus), Some(expected as u32), "{cols} mod {modulus}");
    };
    let mut rng = Rng(2);
    for modulus in MODULI {
        for cols in [0, 1, 2, 1 << 63, u64::MAX - 1, u64::MAX] {
            assert_matches_oracle(cols, modulus);
        }
        for _ in 0..200 {
            assert_matches_oracle(rng.next_u64() & !1, modulus);
        }
    }
    for _ in 0..5000 {
        assert_matches_oracle(
            rng.gen_log_uniform(u64::MAX),
            rng.gen_log_uniform(u32::MAX.into()) as u32,
        );
    }
}

#[test]
fn zero_modulus_returns_none_at_every_length() {
    assert_eq!([0, 1, 2, u64::MAX].map(|cols| three_by(cols, 0)), [None; 4]);
}

#[test]
fn count_uses_modulus_9901_beyond_the_table() {
    for cols in [15, 16, 1000, u64::MAX - 1, u64::MAX] {
        let expected = Ok(count_three_by_matrix_power(cols, 9901, |x| x % 9901) as u16);
        assert_eq!((count(3, cols), count(cols, 3)), (expected, expected));
    }
}
