use domino_tilings::{Error, MAX_WIDTH, count, count_mod, three_by};

use crate::support::{oracles::count_by_row_dp, random::Rng};
use crate::{E18, EDGE_CASE_MODULI, MOD_1E9_7};

#[test]
fn count_mod_matches_the_dp_for_lengths_beyond_the_table() {
    for width in 0..=14 {
        // The DP is slow on the widest boards.
        let (max_length, moduli) = if width <= 9 {
            (70, &EDGE_CASE_MODULI[..])
        } else {
            (40, &[3u64.pow(20), u64::MAX][..])
        };
        for &modulus in moduli {
            for (length, expected) in (0..).zip(count_by_row_dp(width, max_length, modulus.into()))
            {
                let (width, expected) = (width as u64, Ok(expected as u64));
                assert_eq!(count_mod(width, length, modulus), expected, "{width}x{length}");
                assert_eq!(count_mod(length, width, modulus), expected, "{length}x{width}");
            }
        }
    }
}

#[test]
fn kasteleyns_formula_matches_three_by() {
    let mut rng = Rng(3);
    for _ in 0..300 {
        let (cols, modulus) = (rng.next_u64(), rng.gen_range(2..=u32::MAX.into()));
        // A modulus wider than 32 bits bypasses the 3×N matrix exponentiation.
        let residue = count_mod(3, cols, modulus << 32).unwrap() % modulus;
        assert_eq!(Some(residue as u32), three_by(cols, modulus as u32), "{cols} mod {modulus}");
    }
}

#[test]
fn residues_are_consistent_modulo_a_divisor_of_the_modulus() {
    let mut rng = Rng(4);
    for _ in 0..40 {
        let (width, length) = (rng.gen_range(2..=40), rng.gen_log_uniform(u64::MAX) & !1);
        let divisor = rng.gen_range(1 << 31..=1 << 32);
        let residue = count_mod(width, length, divisor * rng.gen_range(2..=1 << 31)).unwrap();
        assert_eq!(count_mod(width, length, divisor), Ok(residue % divisor), "{width}x{length}");
    }
}

#[test]
fn count_mod_matches_known_values() {
    assert_eq!(count_mod(10, 1000, MOD_1E9_7), Ok(789_797_918));
    assert_eq!(count_mod(100, 100, MOD_1E9_7), Ok(136_442_580));
    assert_eq!(count_mod(100, E18, MOD_1E9_7), Ok(878_630_083));
    assert_eq!(count_mod(E18, 100, 1_000_000_000), Ok(209_413_632));
    assert_eq!(count_mod(3, E18, MOD_1E9_7), Ok(558_008_386));
}

#[test]
fn count_is_count_mod_9901() {
    for (rows, cols) in [(0, 0), (14, 15), (2, u64::MAX), (MAX_WIDTH, 200), (200, 200)] {
        assert_eq!(count(rows, cols).map(u64::from), count_mod(rows, cols, 9901));
    }
}

#[test]
fn trivial_boards_have_no_size_limit() {
    let huge = u64::MAX;
    for (rows, cols, expected) in [(huge, huge, 0), (0, huge, 1), (huge - 1, 1, 1), (0, 0, 1)] {
        assert_eq!(count_mod(rows, cols, 7), Ok(expected));
        assert_eq!(count_mod(rows, cols, 1), Ok(0));
        assert_eq!(count_mod(rows, cols, 0), Err(Error::ZeroModulus));
    }
}

#[test]
fn exceeding_max_width_returns_an_error_with_the_limit() {
    assert!(count_mod(128, u64::MAX, u64::MAX).is_ok());
    for (rows, cols) in [(129, 130), (130, 129), (1 << 32, 1 << 32), (u64::MAX - 1, u64::MAX)] {
        assert_eq!(count_mod(rows, cols, 7), Err(Error::TooWide { limit: 128 }));
    }
    let error = &count(200, 200).unwrap_err();
    assert_eq!(error.to_string(), "the shorter side must be at most 128");
}
