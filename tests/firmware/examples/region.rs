//! Counts grids on the target. Prints PASS or FAIL.

#![no_std]
#![no_main]

use core::hint::black_box;

use domino_tilings::{count_region_mod, count_region_mod_in, region_scratch_len};
use firmware::{assert_equal, halt, print};

const ROW: &str = ".......";
const WITHOUT_CENTRE: [&str; 7] = [ROW, ROW, ROW, "...#...", ROW, ROW, ROW];

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    assert_equal!(count_region_mod(black_box(&WITHOUT_CENTRE), black_box(u64::MAX)), Ok(75_272));
    assert_equal!(count_region_mod(black_box(&WITHOUT_CENTRE), black_box(1000)), Ok(272));
    check_caller_provided_buffer();
    print("PASS");
    halt()
}

#[inline(never)]
fn check_caller_provided_buffer() {
    let scratch = &mut [u64::MAX; region_scratch_len(10)];
    // From OEIS A099390. It is wider than `count_region_mod` accepts on AVR.
    let square = black_box(&[".........."; 10]);
    assert_equal!(count_region_mod_in(square, black_box(u64::MAX), scratch), Ok(258_584_046_368));
}
