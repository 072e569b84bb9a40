use domino_tilings::big::{self, count_region_exact};
use domino_tilings::{Error, count_region_mod};

use crate::support::grids::{borrow_rows, build_aztec_diamond, build_grid, generate_tileable_grid};
use crate::support::oracles::{count_by_cell_dp, reduce_decimal};
use crate::support::random::Rng;
use crate::{EDGE_CASE_MODULI, MOD_1E9_7};

fn count_as_decimal(grid: &[String]) -> String {
    count_region_exact(&borrow_rows(grid)).unwrap().to_string()
}

#[test]
fn region_counts_match_known_values() {
    assert_eq!(count_as_decimal(&build_grid(7, 7, |row, col| (row, col) != (3, 3))), "75272");
    assert_eq!(
        count_as_decimal(&build_grid(8, 8, |row, col| row + col != 0 && row + col != 14)),
        "0"
    );
    for (grid, expected) in
        [(&[][..], 1), (&["", ""], 1), (&["#Xx"], 1), (&["..#..", "..#.."], 4), (&[".##."], 0)]
    {
        assert_eq!(count_region_mod(grid, 9901), Ok(expected), "{grid:?}");
        assert_eq!(count_region_mod(grid, 1), Ok(0));
        assert_eq!(count_region_exact(grid).unwrap().to_u128(), Some(expected.into()));
    }
}

#[test]
fn every_4x4_grid_matches_the_dp() {
    for blocked in 0..1 << 16 {
        let grid = build_grid(4, 4, |row, col| blocked >> (4 * row + col) & 1 == 0);
        let grid = borrow_rows(&grid);
        let expected = count_by_cell_dp(&grid, 1000) as u64;
        assert_eq!(count_region_mod(&grid, 1000), Ok(expected), "{grid:?}");
    }
}

#[test]
fn random_grids_match_the_dp() {
    let (mut rng, mut nonzero_count) = (Rng(8), 0);
    for round in 0..600 {
        let (rows, cols) = (rng.gen_range(1..=14) as usize, rng.gen_range(1..=8) as usize);
        let grid = match round % 3 {
            0 => build_grid(rows, cols, |_, _| rng.gen_range(1..=20) > 1),
            _ => generate_tileable_grid(rows, cols, rng.gen_range(0..=30), &mut rng),
        };
        let grid = borrow_rows(&grid);
        let count = count_by_cell_dp(&grid, 1 << 127);
        nonzero_count += u32::from(count > 0);
        assert_eq!(count_region_exact(&grid).unwrap().to_u128(), Some(count), "{grid:?}");
        for modulus in EDGE_CASE_MODULI.into_iter().chain([4, 12]) {
            let expected = Ok((count % u128::from(modulus)) as u64);
            assert_eq!(count_region_mod(&grid, modulus), expected, "{grid:?} {modulus}");
            assert_eq!(big::count_region_mod(&grid, modulus), expected);
        }
    }
    assert!(nonzero_count > 400, "expected nonzero_count > 400, got {nonzero_count}");
}

/// `generate_tileable_grid` blocks adjacent black and white cells. Here they are far apart.
#[test]
fn count_is_invariant_under_rotation_and_reflection() {
    let mut rng = Rng(9);
    for side in [8, 9, 14, 15, 24] {
        let mut cell = |colour| {
            let row = rng.gen_range(0..=side as u64 - 1) as usize;
            (row, 2 * rng.gen_range(0..=12) as usize + (row + colour) % 2)
        };
        let holes = [0, 1, 0, 1].map(&mut cell);
        let mut grid = build_grid(side, 26, |row, col| !holes.contains(&(row, col)));
        let digits = count_as_decimal(&grid);
        assert!(digits.len() > 10, "expected over 10 digits, got {digits} for {grid:?}");
        for step in 0..8 {
            let modulus = rng.choose(&EDGE_CASE_MODULI);
            let expected = Ok(reduce_decimal(&digits, modulus));
            assert_eq!(count_region_mod(&borrow_rows(&grid), modulus), expected, "{grid:?}");
            if step % 2 == 0 {
                grid.reverse();
            } else {
                let is_free = |row: usize, col: usize| grid[col].as_bytes()[row] == b'.';
                grid = build_grid(grid[0].len(), grid.len(), is_free);
            }
        }
    }
}

/// The Aztec diamond of order n has 2^(n(n + 1)/2) tilings.
fn assert_aztec_diamond_count(order: usize, should_check_exact: bool) {
    let (grid, modulus) = (build_aztec_diamond(order), u64::MAX - 58);
    let doubled = |power: u128, _| 2 * power % u128::from(modulus);
    let expected = (0..order * (order + 1) / 2).fold(1, doubled) as u64;
    assert_eq!(big::count_region_mod(&borrow_rows(&grid), modulus), Ok(expected), "order {order}");
    if should_check_exact {
        assert_eq!(reduce_decimal(&count_as_decimal(&grid), modulus), expected, "order {order}");
    }
}

#[test]
fn aztec_diamond_counts_match_the_closed_form() {
    (1..=20).for_each(|order| assert_aztec_diamond_count(order, true));
    assert_aztec_diamond_count(64, false);
}

/// The two methods are independent, so each checks the other at widths too large for the DP.
#[test]
fn unblocked_grids_match_kasteleyns_formula() {
    for (rows, cols, modulus) in [(101, 104, MOD_1E9_7), (130, 104, 1 << 63), (128, 129, 1000)] {
        let grid = build_grid(rows, cols, |_, _| true);
        let expected = domino_tilings::count_mod(rows as u64, cols as u64, modulus);
        assert_eq!(big::count_region_mod(&borrow_rows(&grid), modulus), expected);
    }
}

#[test]
#[ignore = "slow without --release"]
fn largest_grids_match_independent_counts() {
    (21..=64).for_each(|order| assert_aztec_diamond_count(order, true));
    for (rows, cols) in [(128, 128), (101, 162), (2, 8192)] {
        let expected = big::count_exact(rows as u64, cols as u64).unwrap().to_string();
        assert_eq!(count_as_decimal(&build_grid(rows, cols, |_, _| true)), expected);
    }
    let grid = build_grid(4096, 256, |_, _| true);
    let residue = big::count_region_mod(&borrow_rows(&grid), u64::MAX);
    assert_eq!(residue, big::count_mod(4096, 256, u64::MAX));
}

#[test]
fn limits_are_inclusive_and_larger_inputs_are_rejected() {
    let build_blocked_grid = |rows, cols| build_grid(rows, cols, |_, _| false);
    assert_eq!(count_region_mod(&borrow_rows(&build_blocked_grid(24, 25)), 7), Ok(1));
    assert_eq!(
        count_region_mod(&borrow_rows(&build_blocked_grid(25, 25)), 7),
        Err(Error::TooWide { limit: 24 })
    );

    let residue =
        |rows, cols| big::count_region_mod(&borrow_rows(&build_blocked_grid(rows, cols)), 7);
    assert_eq!((residue(256, 256), residue(1, 1 << 20)), (Ok(1), Ok(1)));
    assert_eq!(residue(257, 257), Err(Error::TooWide { limit: 256 }));
    assert_eq!(residue(1, (1 << 20) + 1), Err(Error::TooManyCells { limit: 1 << 20 }));

    assert_eq!(count_as_decimal(&build_blocked_grid(16_384, 1)), "1");
    let expected_error = Err(Error::TooManyCells { limit: 16_384 });
    assert_eq!(count_region_exact(&borrow_rows(&build_blocked_grid(16_385, 1))), expected_error);
}

#[test]
fn malformed_grid_returns_an_error_with_its_location() {
    for (grid, error, message) in [
        (
            &["..", "..", "."][..],
            Error::RaggedRow { row: 3, len: 1, expected: 2 },
            "row 3 has length 1, expected 2",
        ),
        (
            &["", ".."],
            Error::RaggedRow { row: 2, len: 2, expected: 0 },
            "row 2 has length 2, expected 0",
        ),
        (&["...", "..0"], Error::UnknownCell { row: 2, col: 3 }, "row 2, column 3"),
        (&[".█", ".."], Error::UnknownCell { row: 1, col: 2 }, "row 1, column 2"),
    ] {
        assert_eq!(count_region_mod(grid, 7), Err(error));
        assert_eq!(big::count_region_mod(grid, 7), Err(error));
        assert_eq!(count_region_exact(grid), Err(error));
        assert!(error.to_string().contains(message), "expected {message:?} in \"{error}\"");
    }
    assert_eq!(count_region_mod(&[".."], 0), Err(Error::ZeroModulus));
    assert_eq!(big::count_region_mod(&[".."], 0), Err(Error::ZeroModulus));
}

/// A grid with no blocked cell is closest to the Hadamard bound, which sets the number of primes.
#[test]
fn unblocked_grid_matches_the_exact_rectangle_count() {
    let row = ".".repeat(40);
    assert_eq!(big::count_region_exact(&[row.as_str(); 40]), big::count_exact(40, 40));
}
