use domino_tilings::Error;
use domino_tilings::big::{self, count_holes_exact, count_holes_mod, max_holes};

use crate::support::grids::{borrow_rows, build_aztec_diamond, build_grid, generate_tileable_grid};
use crate::support::oracles::{count_by_cell_dp, reduce_decimal};
use crate::support::random::Rng;
use crate::{E18, EDGE_CASE_MODULI, MOD_1E9_7};

fn collect_holes(grid: &[String]) -> Vec<(u64, u64)> {
    let rows = (0..).zip(grid);
    rows.flat_map(|(row, cells)| cells.match_indices('#').map(move |(col, _)| (row, col as u64)))
        .collect()
}

fn transpose_holes(holes: &[(u64, u64)]) -> Vec<(u64, u64)> {
    holes.iter().map(|&(row, col)| (col, row)).collect()
}

#[test]
fn short_boards_match_the_dp_with_holes_in_any_order_and_repeated() {
    let (mut rng, mut nonzero_count) = (Rng(25), 0);
    for round in 0..400 {
        let (rows, cols) = (rng.gen_range(1..=12), rng.gen_range(1..=8));
        let grid = match round % 3 {
            0 => build_grid(rows as usize, cols as usize, |_, _| rng.gen_range(1..=15) > 1),
            _ => generate_tileable_grid(
                rows as usize,
                cols as usize,
                rng.gen_range(0..=40),
                &mut rng,
            ),
        };
        let count = count_by_cell_dp(&borrow_rows(&grid), 1 << 127);
        nonzero_count += u32::from(count > 0);

        let mut holes = collect_holes(&grid);
        holes.extend_from_within(..holes.len() / 2);
        holes.sort_by_cached_key(|_| rng.next_u64());
        assert_eq!(count_holes_exact(rows, cols, &holes), Ok(count.into()), "{grid:?}");
        for modulus in EDGE_CASE_MODULI {
            let expected = Ok((count % u128::from(modulus)) as u64);
            assert_eq!(count_holes_mod(rows, cols, &holes, modulus), expected, "{grid:?}");
            assert_eq!(count_holes_mod(cols, rows, &transpose_holes(&holes), modulus), expected);
        }
    }
    assert!(nonzero_count > 250, "expected nonzero_count > 250, got {nonzero_count}");
}

/// Some runs between these holes use iteration, and others matrix exponentiation. Black and white
/// holes are far apart, so the exponentiation applies to a matrix with more or fewer columns than
/// it had initially.
#[test]
fn boards_with_long_runs_of_free_rows_match_the_dp() {
    let (mut rng, mut nonzero_count) = (Rng(26), 0);
    for _ in 0..300 {
        let (rows, cols) = (rng.gen_range(50..=500), rng.gen_range(1..=6));
        let mut holes = Vec::new();
        for index in 0..2 * rng.gen_range(1..=3) + rows * cols % 2 {
            let mut generate_cell = || (rng.gen_range(0..=rows - 1), rng.gen_range(0..=cols - 1));
            let mut cells = std::iter::repeat_with(&mut generate_cell);
            holes.extend(cells.find(|(row, col)| (row + col) % 2 == index % 2));
        }
        let is_free = |row, col| !holes.contains(&(row as u64, col as u64));
        let grid = build_grid(rows as usize, cols as usize, is_free);
        let modulus = rng.choose(&EDGE_CASE_MODULI);
        let expected = count_by_cell_dp(&borrow_rows(&grid), modulus.into()) as u64;
        nonzero_count += u32::from(expected > 0);

        let case = format!("{rows}x{cols} {holes:?} mod {modulus}");
        assert_eq!(count_holes_mod(rows, cols, &holes, modulus), Ok(expected), "{case}");
        let digits = count_holes_exact(cols, rows, &transpose_holes(&holes)).unwrap().to_string();
        assert_eq!(reduce_decimal(&digits, modulus), expected, "{case}");
    }
    assert!(nonzero_count > 120, "expected nonzero_count > 120, got {nonzero_count}");
}

/// Fully blocked columns split the board into rectangles, which Kasteleyn's formula counts.
fn assert_count_is_product_of_components(rows: u64, cols: u64, blocked_cols: &[u64], modulus: u64) {
    let holes: Vec<_> =
        blocked_cols.iter().flat_map(|&col| (0..rows).map(move |row| (row, col))).collect();
    let starts = [0].into_iter().chain(blocked_cols.iter().map(|blocked_col| blocked_col + 1));
    let components = starts.zip(blocked_cols.iter().chain([&cols]));
    let counts = components.map(|(start, end)| big::count_mod(rows, end - start, modulus).unwrap());
    let product = counts.fold(1, |a, b| a * u128::from(b) % u128::from(modulus)) as u64;
    let actual = count_holes_mod(rows, cols, &holes, modulus);
    assert_eq!(actual, Ok(product), "{rows}x{cols} split at {blocked_cols:?} mod {modulus}");
}

#[test]
fn disconnected_board_count_is_the_product_of_its_components() {
    let mut rng = Rng(27);
    for rows in 1..=12 {
        // For the last modulus, a dot product overflows `u64` at widths greater than 4.
        for modulus in EDGE_CASE_MODULI.into_iter().chain([(1 << 31) - 1]) {
            // An odd number of rows has tilings only if both components have an even length.
            let cols = rng.gen_log_uniform(u64::MAX) | (rows % 2);
            assert_count_is_product_of_components(
                rows,
                cols,
                &[rng.gen_range(0..=cols - 1) & !(rows % 2)],
                modulus,
            );
        }
        for blocked_col in [0, 1 << 63, u64::MAX - 1] {
            assert_count_is_product_of_components(rows, u64::MAX, &[blocked_col], MOD_1E9_7);
        }
    }
    assert_count_is_product_of_components(33, 1_000_001, &[123_456], u64::MAX);
}

#[test]
#[ignore = "slow without --release"]
fn largest_boards_with_holes_match_their_components() {
    for (rows, modulus) in [(4, MOD_1E9_7), (63, 1 << 63), (64, u64::MAX - 58)] {
        // The spacing is odd, so that the components have even lengths.
        let count = max_holes(rows, u64::MAX) / rows;
        let blocked_cols: Vec<_> =
            (0..count).map(|i| 2 + i * ((u64::MAX / count - 2) | 1)).collect();
        assert_count_is_product_of_components(
            rows,
            u64::MAX - 1 + count % 2,
            &blocked_cols,
            modulus,
        );
    }
    assert_count_is_product_of_components(128, 8192, &[5000], MOD_1E9_7);
    assert_count_is_product_of_components(256, 4096, &[1], u64::MAX);
}

/// The two holes have different colours, and do not split the board into rectangles.
#[test]
fn long_boards_without_two_corners_match_known_values() {
    for (rows, expected) in [(4, 498_273_227), (20, 359_389_480)] {
        assert_eq!(count_holes_mod(rows, E18, &[(0, 0), (0, E18 - 1)], MOD_1E9_7), Ok(expected));
    }
}

#[test]
fn board_wider_than_64_matches_its_grid() {
    let grid = build_aztec_diamond(40);
    let expected = big::count_region_mod(&borrow_rows(&grid), u64::MAX);
    assert_eq!(count_holes_mod(80, 80, &collect_holes(&grid), u64::MAX), expected);
}

#[test]
fn empty_hole_list_matches_the_rectangle_count() {
    for (rows, cols) in [(0, 0), (u64::MAX, 0), (3, 3), (200, 200), (70, E18), (5000, 5000)] {
        assert_eq!(count_holes_mod(rows, cols, &[], 1000), big::count_mod(rows, cols, 1000));
        assert_eq!(count_holes_exact(rows, cols, &[]), big::count_exact(rows, cols));
    }
}

#[test]
fn limits_are_inclusive_and_larger_inputs_are_rejected() {
    // An even area with one hole has no tiling, which the colour balance check detects at once.
    let count_with_duplicates =
        |rows, cols, len| count_holes_mod(rows, cols, &vec![(0, 0); len as usize], 7);
    for (rows, cols, limit) in [
        (1, E18, 1 << 20),
        (4, u64::MAX, 262_144),
        (u64::MAX, 64, 1024),
        (64, 16_385, 1024),
        (64, 16_384, 1 << 20),
        (256, 4096, 1 << 20),
    ] {
        assert_eq!(max_holes(rows, cols), limit, "{rows}x{cols}");
        assert_eq!(count_with_duplicates(rows, cols, limit), Ok(0));
        assert_eq!(
            count_with_duplicates(rows, cols, limit + 1),
            Err(Error::TooManyHoles { limit })
        );
    }
    for (rows, cols, limit) in [(65, 16_132, 64), (256, 4097, 64), (257, 257, 256), (E18, E18, 64)]
    {
        assert_eq!(max_holes(rows, cols), 0);
        assert_eq!(count_with_duplicates(rows, cols, 1), Err(Error::TooWide { limit }));
    }

    assert_eq!(count_holes_exact(1, 16_384, &[(0, 0), (0, 16_383)]), Ok(1.into()));
    for (rows, cols) in [(1, 16_385), (1 << 32, 1 << 32)] {
        let expected_error = Err(Error::TooManyCells { limit: 16_384 });
        assert_eq!(count_holes_exact(rows, cols, &[(0, 0)]), expected_error);
    }
}

#[test]
fn out_of_bounds_hole_returns_an_error_with_its_coordinates() {
    for (rows, cols, row, col) in [(2, 3, 2, 0), (2, 3, 1, 3), (0, 5, 0, 0), (3, 2, 0, u64::MAX)] {
        let (holes, error) = ([(row, col), (9, 9)], Error::HoleOutside { row, col });
        assert_eq!(count_holes_mod(rows, cols, &holes, 1), Err(error));
        assert_eq!(count_holes_exact(rows, cols, &holes), Err(error));
        let message = format!("the hole at (row, col) = ({row}, {col}) is outside the board");
        assert_eq!(error.to_string(), message);
    }
    assert_eq!(count_holes_mod(2, 2, &[(0, 0)], 0), Err(Error::ZeroModulus));
}
