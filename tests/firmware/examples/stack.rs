//! Prints PASS, then the bytes of stack for each call that `run` lists.

#![no_std]
#![no_main]

use core::hint::black_box;

use domino_tilings::{
    count, count_mod, count_mod_in, count_region_mod, count_region_mod_in, lookup, lookup_exact,
    region_scratch_len, scratch_len,
};
use firmware::{report_pass, stack::measure_usage};

/// Returns the greater usage of two moduli, since a 64-bit modulus takes a different code path.
fn measure_at_width<const WIDTH: u64>() -> usize {
    let small = measure_usage(|| count(black_box(WIDTH), black_box(130)));
    small.max(measure_usage(|| count_mod(black_box(WIDTH), black_box(130), black_box(u64::MAX))))
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    const SCRATCH_LEN: usize = scratch_len(128);
    let with_scratch = measure_usage(|| {
        count_mod_in(black_box(128), black_box(130), black_box(u64::MAX), &mut [0; SCRATCH_LEN])
    });
    const GRID_SCRATCH_LEN: usize = region_scratch_len(24);
    const MAX_WIDTH_GRID: [&str; 24] = [".##....................."; 24];
    let grid_with_scratch = measure_usage(|| {
        count_region_mod_in(
            black_box(&MAX_WIDTH_GRID),
            black_box(u64::MAX),
            &mut [0; GRID_SCRATCH_LEN],
        )
    });
    report_pass(&[
        measure_usage(|| {
            (lookup(black_box(8), black_box(8)), lookup_exact(black_box(8), black_box(8)))
        }),
        measure_usage(|| count(black_box(3), black_box(u64::MAX - 1))),
        measure_at_width::<14>(),
        measure_at_width::<30>(),
        measure_at_width::<60>(),
        measure_at_width::<128>(),
        with_scratch - SCRATCH_LEN * size_of::<u64>(),
        measure_usage(|| count_region_mod(black_box(&[".##....."; 8]), black_box(u64::MAX))),
        measure_usage(|| count_region_mod(black_box(&[".##..........."; 14]), black_box(u64::MAX))),
        measure_usage(|| {
            count_region_mod(black_box(&[".##................"; 20]), black_box(u64::MAX))
        }),
        measure_usage(|| count_region_mod(black_box(&MAX_WIDTH_GRID), black_box(u64::MAX))),
        grid_with_scratch - GRID_SCRATCH_LEN * size_of::<u64>(),
    ])
}
