use domino_tilings::{
    Error, count_mod, count_mod_in, count_region_mod, count_region_mod_in, region_scratch_len,
    scratch_len,
};

use crate::support::grids::{borrow_rows, build_grid, generate_tileable_grid};
use crate::support::oracles::count_by_cell_dp;
use crate::support::random::Rng;
use crate::{EDGE_CASE_MODULI, MOD_1E9_7};

#[test]
fn scratch_len_suffices_for_any_initial_contents() {
    let mut rng = Rng(7);
    for width in 0..=128 {
        let mut scratch: Vec<u64> = (0..scratch_len(width)).map(|_| rng.next_u64()).collect();
        let (width, modulus) = (width as u64, rng.choose(&EDGE_CASE_MODULI));
        let length = (width + rng.gen_range(16..=99)) & !1;
        let actual = count_mod_in(length, width, modulus, &mut scratch);
        assert_eq!(actual, count_mod(width, length, modulus), "{width}x{length} mod {modulus}");
    }
}

#[test]
fn undersized_scratch_is_rejected_with_the_supported_width() {
    for width in 2..=200 {
        let mut scratch = vec![0; scratch_len(width) - 1];
        let expected_error = Err(Error::TooWide { limit: width as u64 - 1 });
        // The exact lookup table covers some of these, but not on every target.
        assert_eq!(
            count_mod_in(width as u64, width as u64 + 1, 1 << 40, &mut scratch),
            expected_error
        );
    }
    assert_eq!(scratch_len(usize::MAX), usize::MAX);
}

#[test]
fn table_trivial_and_three_by_boards_need_no_scratch() {
    for (rows, cols, expected) in [(0, 5, 1), (999, 999, 0), (14, 14, 990), (3, 16, 29_681 % 9901)]
    {
        assert_eq!(count_mod_in(rows, cols, 9901, &mut []), Ok(expected));
    }
    assert_eq!(count_mod_in(2, 15, 9901, &mut []), Err(Error::TooWide { limit: 1 }));
    assert_eq!(count_mod_in(2, 2, 0, &mut []), Err(Error::ZeroModulus));
}

#[test]
fn count_mod_in_const_evaluates_widths_above_128() {
    const WIDE: Result<u64, Error> = count_mod_in(200, 200, MOD_1E9_7, &mut [7; scratch_len(200)]);
    assert_eq!(WIDE, Ok(118_226_626));
}

#[test]
fn region_scratch_len_is_required_and_suffices_for_any_initial_contents() {
    let mut rng = Rng(11);
    for width in 1..=24 {
        let mut scratch: Vec<u64> =
            (0..region_scratch_len(width)).map(|_| rng.next_u64()).collect();
        let grid = generate_tileable_grid(width, width + 3, 5, &mut rng);
        let (grid, modulus) = (borrow_rows(&grid), rng.choose(&EDGE_CASE_MODULI));
        let actual = count_region_mod_in(&grid, modulus, &mut scratch);
        assert_eq!(actual, count_region_mod(&grid, modulus), "{grid:?} mod {modulus}");

        let expected_error = Err(Error::TooWide { limit: width as u64 - 1 });
        assert_eq!(count_region_mod_in(&grid, modulus, &mut scratch[1..]), expected_error);
    }
    assert_eq!(count_region_mod_in(&[], 7, &mut []), Ok(1));
    assert_eq!(count_region_mod_in(&[".."], 0, &mut []), Err(Error::ZeroModulus));
    assert_eq!(region_scratch_len(usize::MAX), usize::MAX);
}

/// Blocking alternate cells of the first and last rows maximises the matrix's column count.
#[test]
fn worst_case_grids_fit_region_scratch_len_at_every_width() {
    for width in 1..=24 {
        // Each end row has two parities of blocked cells, and the length is odd or even.
        for (length, first, last) in
            (0..8).map(|variant| (width + 2 + variant / 4, variant % 2, variant / 2 % 2))
        {
            let is_free = |row: usize, col: usize| {
                (row != 0 || col % 2 == first) && (row != length - 1 || col % 2 == last)
            };
            let vertical = build_grid(length, width, is_free);
            for grid in [vertical, build_grid(width, length, |row, col| is_free(col, row))] {
                let grid = borrow_rows(&grid);
                let oversized_scratch = &mut vec![0; 4 * region_scratch_len(width)];
                let expected = count_region_mod_in(&grid, MOD_1E9_7, oversized_scratch);
                if width <= 8 {
                    let dp_count = count_by_cell_dp(&grid, MOD_1E9_7.into());
                    assert_eq!(expected, Ok(dp_count as u64), "{grid:?}");
                }
                let minimal_scratch = &mut vec![u64::MAX; region_scratch_len(width)];
                assert_eq!(count_region_mod_in(&grid, MOD_1E9_7, minimal_scratch), expected);
                assert_eq!(count_region_mod(&grid, MOD_1E9_7), expected, "{grid:?}");
            }
        }
    }
}

#[test]
fn count_region_mod_in_accepts_widths_above_24() {
    let grid = build_grid(40, 41, |_, _| true);
    let scratch = &mut [1; region_scratch_len(40)];
    let actual = count_region_mod_in(&borrow_rows(&grid), MOD_1E9_7, scratch);
    assert_eq!(actual, count_mod(40, 41, MOD_1E9_7));
}
