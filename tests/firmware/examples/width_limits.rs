//! Checks the width limits of 16-bit targets, and const evaluation beyond them. Prints PASS or FAIL.

#![no_std]
#![no_main]

use core::hint::black_box;

use domino_tilings::{
    Error, count, count_mod, count_mod_in, count_region_mod, count_region_mod_in,
    region_scratch_len, scratch_len, table, table_u16, tilings,
};
use firmware::{assert_equal, halt, print};

include!("../../library/macro_hygiene.rs");

/// T(16, 16), from OEIS A099390.
const COUNT_16X16: u128 = 2_444_888_770_250_892_795_802_079_170_816;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    check_run_time_counts();
    check_const_counts();
    // A narrow table at run time must not reserve the stack of a wide one.
    assert_equal!(table::<4, 4>(black_box(1000))[3], [1, 5, 11, 36]);
    assert_equal!(black_box(macro_hygiene::COUNTS), [6728; 4]);
    print("PASS");
    halt()
}

/// Returns `expected`, or `Error::TooWide` where pointers have 16 bits.
fn reject_if_16_bit<T>(expected: T, limit: u64) -> Result<T, Error> {
    if usize::BITS == 16 { Err(Error::TooWide { limit }) } else { Ok(expected) }
}

#[inline(never)]
fn check_run_time_counts() {
    assert_equal!(
        count(black_box(16), black_box(16)),
        reject_if_16_bit((COUNT_16X16 % 9901) as u16, 14)
    );
    assert_equal!(
        count_mod(black_box(15), black_box(16), 1000),
        reject_if_16_bit(tilings!(15, 16, 1000), 14)
    );
    assert_equal!(count_mod(black_box(14), black_box(16), 1000), Ok(tilings!(14, 16, 1000)));
    assert_equal!(count_region_mod(black_box(&["........."; 10]), 1000), reject_if_16_bit(761, 8));
    assert_equal!(count_region_mod(black_box(&["........"; 8]), 1000), Ok(816));
}

#[inline(never)]
fn check_const_counts() {
    assert_equal!(black_box(tilings!(16, 16)), (COUNT_16X16 % 9901) as u16);
    assert_equal!(black_box(tilings!(100, 100, 1_000_000_007)), 136_442_580);
    let max_width_count = const { count_mod_in(128, 128, 9901, &mut [0; scratch_len(128)]) };
    assert_equal!(max_width_count, Ok(black_box(tilings!(128, 128, 9901))));
    assert_equal!(black_box(const { table::<16, 16>(1_000_000)[15][15] }), 170_816);
    assert_equal!(black_box(const { table_u16::<16, 16>(1000)[15][15] }), 816);
    const GRID: [&str; 16] = ["................"; 16];
    let grid = const { count_region_mod_in(&GRID, 1000, &mut [0; region_scratch_len(16)]) };
    assert_equal!(black_box(grid), Ok(816));
}
