//! Prints PASS, then the bytes of stack for a board and a grid of the maximum width on AVR.

#![no_std]
#![no_main]

use core::hint::black_box;

use domino_tilings::{MAX_REGION_WIDTH, MAX_WIDTH, count_mod, count_region_mod};
use firmware::{report_pass, stack::measure_usage};

const GRID: [&str; MAX_REGION_WIDTH as usize] = [".##......."; MAX_REGION_WIDTH as usize];

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    report_pass(&[
        measure_usage(|| count_mod(black_box(MAX_WIDTH), black_box(130), black_box(u64::MAX))),
        measure_usage(|| count_region_mod(black_box(&GRID), black_box(u64::MAX))),
    ])
}
