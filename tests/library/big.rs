use std::collections::HashSet;

use domino_tilings::big::{self, count_exact};
use domino_tilings::{Error, count_mod};

use crate::support::oracles::{count_by_row_dp, reduce_decimal};
use crate::support::{pari, random::Rng};
use crate::{E18, EDGE_CASE_MODULI, MOD_1E9_7};

/// Exact counts and residues evaluate the formula in different rings, so each checks the other.
#[track_caller]
fn assert_exact_matches_residues(rows: u64, cols: u64, moduli: &[u64]) {
    let digits = count_exact(rows, cols).unwrap().to_string();
    for &modulus in moduli {
        let expected = Ok(reduce_decimal(&digits, modulus));
        assert_eq!(big::count_mod(rows, cols, modulus), expected, "{rows}x{cols} mod {modulus}");
        if rows.min(cols) <= 128 {
            assert_eq!(count_mod(rows, cols, modulus), expected, "{rows}x{cols} mod {modulus}");
        }
    }
}

#[test]
fn residues_match_exact_counts_at_every_width_up_to_130() {
    let mut rng = Rng(5);
    for width in 2..=130 {
        let length = (width + rng.gen_range(2..=30)) & !(width % 2);
        assert_exact_matches_residues(width, length, &[rng.choose(&EDGE_CASE_MODULI)]);
        if (22..=33).contains(&width) {
            assert_exact_matches_residues(
                width,
                length,
                &[(1 << 63) - 1, 1 << 63, (1 << 63) + 1, 3 << 62],
            );
        }
    }
}

#[test]
fn residues_match_exact_counts_for_prime_and_composite_ring_orders() {
    // Ring orders that are primes, prime powers, and products of three or four primes.
    for order in [17, 101, 27, 49, 64, 121, 30, 105] {
        assert_exact_matches_residues(order - 1, (order + 2) & !1, &EDGE_CASE_MODULI);
    }
    for order in [16, 25, 105, 210, 243, 256, 257] {
        assert_exact_matches_residues(order - 1, (order + 2) & !1, &[order, 6 * order.pow(6)]);
    }
}

#[test]
fn residues_match_exact_counts_for_random_long_boards() {
    let mut rng = Rng(6);
    for _ in 0..40 {
        assert_exact_matches_residues(
            rng.gen_range(2..=12),
            rng.gen_log_uniform(8000),
            &[u64::MAX - 58],
        );
    }
}

#[test]
fn residues_match_exact_counts_that_use_the_ntt() {
    for (rows, cols) in [(3, 200_000), (4, 100_001), (8, 30_000), (10, 40_000)] {
        assert_exact_matches_residues(rows, cols, &[u64::MAX - 58]);
    }
}

#[test]
fn exact_counts_match_the_dp() {
    for width in 0..=8 {
        for (length, expected) in (0..).zip(count_by_row_dp(width, 38, 1 << 127)) {
            assert_eq!(count_exact(width as u64, length).unwrap().to_u128(), Some(expected));
        }
    }
}

#[test]
fn count_converts_orders_and_hashes_by_value() {
    // 2×n is the Fibonacci number F(n + 1), and F(186) is the last below 2¹²⁸.
    let count_two_by = |length| count_exact(2, length).unwrap();
    assert_eq!(count_two_by(185).to_u128().unwrap().to_string(), count_two_by(185).to_string());
    assert_eq!(count_two_by(186).to_u128(), None);
    assert!((1..400).all(|length| count_two_by(length) < count_two_by(length + 1)));
    assert!(count_exact(3, 3).unwrap() < count_two_by(0));

    let boards = [(30, 40), (40, 30), (0, 5), (1, 8), (3, 3)];
    let distinct: HashSet<_> = boards.map(|(rows, cols)| count_exact(rows, cols).unwrap()).into();
    assert_eq!(distinct.len(), 3);
    assert_eq!(
        format!("{0:<4}|{0:04}|{0:?}|{1}", count_two_by(6), count_exact(3, 3).unwrap()),
        "13  |0013|13|0"
    );
}

#[test]
fn count_formats_and_converts_like_u128() {
    let mut rng = Rng(10);
    let edge_cases = [0, 5, 15, 25, 95, 251, 995, 9_999_999_999_999_999, 10u128.pow(32), u128::MAX];
    let random_values =
        (0..300).map(|_| u128::from(rng.next_u64()).pow(2) >> rng.gen_range(0..=127));
    // Rounding ties beyond the precision of `f64`, after an even digit, an odd digit and all nines.
    let ties = [25, 35, 9995].map(|start| start * 10u128.pow(30));
    for value in random_values.chain(edge_cases).chain(ties).chain(ties.map(|tie| tie + 1)) {
        let count = big::Count::from(value);
        assert_eq!(
            (count.to_string(), count.digits()),
            (value.to_string(), value.to_string().len())
        );
        assert_eq!(u128::try_from(&count), Ok(value));
        assert_eq!(format!("{count:e} {count:>+50e}"), format!("{value:e} {value:>+50e}"));
        for precision in 0..45 {
            assert_eq!(format!("{count:.precision$e}"), format!("{value:.precision$e}"));
        }
    }
    assert!(u128::try_from(&count_exact(2, 186).unwrap()).is_err());
    assert_eq!(format!("{:.6e}", count_exact(16, 16).unwrap()), "2.444889e30");
}

#[test]
fn exceeding_a_limit_returns_an_error_with_the_limit() {
    let huge = u64::MAX;
    for (rows, cols) in [(2048, 2049), (2, 2_097_153), (1 << 32, 1 << 32), (huge - 1, huge)] {
        assert_eq!(count_exact(rows, cols), Err(Error::TooManyCells { limit: 4_194_304 }));
    }
    let message = count_exact(5000, 5000).unwrap_err().to_string();
    assert_eq!(message, "the cell count (rows * cols) must be at most 4194304");
    assert_eq!(big::count_mod(4097, 4098, 7), Err(Error::TooWide { limit: 4096 }));
    assert_eq!(big::count_mod(20, 20, 0), Err(Error::ZeroModulus));
    assert_eq!(count_exact(huge, huge).unwrap().to_u128(), Some(0));
    assert_eq!(count_exact(0, huge).unwrap().to_u128(), Some(1));
}

#[test]
#[ignore = "slow without --release"]
fn large_boards_match_known_values() {
    assert_eq!(big::count_mod(1000, E18, MOD_1E9_7), Ok(38_103_521));
    let count = count_exact(1000, 1000).unwrap();
    assert_eq!((format!("{count:.6e}").as_str(), count.digits()), ("6.420002e126493", 126_494));
    let digits = count.to_string();
    assert_eq!((digits.len(), &digits[digits.len() - 12..]), (126_494, "914908160000"));
}

/// These boards need the most limbs, or the most primes from the smallest candidate range.
#[test]
#[ignore = "slow without --release"]
fn the_largest_exact_counts_match_their_residues() {
    for (rows, cols) in [
        (2048, 2048),
        (2047, 2048),
        (2038, 2058),
        (2, 2_097_152),
        (3, 1_398_100),
        (4, 1_048_576),
        (5, 838_860),
        (6, 699_050),
        (7, 599_186),
        (8, 524_288),
        (9, 466_032),
        (10, 419_430),
        (11, 381_300),
        (12, 349_525),
        (13, 322_638),
        (14, 299_593),
    ] {
        assert_exact_matches_residues(rows, cols, &[u64::MAX - 58, MOD_1E9_7]);
    }
}

#[test]
#[ignore = "needs PARI/GP"]
fn large_boards_match_pari() {
    for (width, length, modulus) in [
        (104, u64::MAX, u64::MAX),
        (127, u64::MAX - 1, 1 << 63),
        (128, E18 + 1, 1 << 32),
        (209, E18, 210u64.pow(4)),
        (1000, E18, u64::MAX - 58),
        (2309, 1 << 40, MOD_1E9_7),
        (4095, 4096, 998_244_353),
        (4096, u64::MAX, MOD_1E9_7),
    ] {
        let (expected, _) = pari::time_count(width, length, Some(modulus), 0);
        assert_eq!(big::count_mod(width, length, modulus).unwrap().to_string(), expected);
    }
    for (width, length) in [(3, 1_000_000), (10, 100_001), (255, 600), (500, 501)] {
        let (expected, _) = pari::time_count(width, length, None, 0);
        assert!(
            count_exact(width, length).unwrap().to_string() == expected,
            "count_exact and PARI/GP differ for {width}x{length}"
        );
    }
}
