use domino_tilings::{MAX_SIDE, MODULUS, TABLE, count, lookup, lookup_exact};

use crate::support::oracles::{count_by_memoised_search, count_by_row_dp};

#[track_caller]
fn assert_table_entry(rows: usize, cols: usize, expected: u128) {
    let residue = (expected % 9901) as u16;
    assert_eq!(lookup_exact(rows, cols), Some(expected), "{rows}x{cols}");
    assert_eq!(lookup(rows, cols), Some(residue), "{rows}x{cols}");
    assert_eq!(TABLE[rows - 1][cols - 1], residue, "{rows}x{cols}");
    assert_eq!(count(rows as u64, cols as u64), Ok(residue), "{rows}x{cols}");
}

#[test]
fn every_entry_matches_a_memoised_search() {
    for rows in 1..=14 {
        for cols in 1..=14 {
            let mut memo = vec![0; (rows * cols) << cols];
            assert_table_entry(rows, cols, count_by_memoised_search(rows, cols, &mut memo));
        }
    }
}

#[test]
fn every_entry_matches_a_row_by_row_dp() {
    for rows in 1..=14 {
        for (cols, &expected) in count_by_row_dp(rows, 14, 1 << 127).iter().enumerate().skip(1) {
            assert_table_entry(rows, cols, expected);
        }
    }
}

#[test]
fn out_of_range_sides_return_none() {
    for out_of_range in [0, 15, 16, 257, usize::MAX] {
        for (rows, cols) in [(out_of_range, 2), (2, out_of_range), (out_of_range, out_of_range)] {
            assert_eq!((lookup(rows, cols), lookup_exact(rows, cols)), (None, None));
        }
    }
}

#[test]
fn table_constants_and_size_match_the_docs() {
    assert_eq!((MODULUS, MAX_SIDE, size_of_val(&TABLE)), (9901, 14, 392));
}
