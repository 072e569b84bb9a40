//! Checks all 196 exact counts beside the widest run-time count of an AVR. Prints PASS or FAIL.
//!
//! The exact counts are in RAM there, where a stack overflow would overwrite them.

#![no_std]
#![no_main]

use core::hint::black_box;

use domino_tilings::{MAX_WIDTH, count_mod, lookup_exact, tilings};
use firmware::{assert_equal, report_pass};

/// The arguments come by reference, since the larger AVRs misread three `u64` values.
#[inline(never)]
fn count_at_run_time(arguments: &[u64; 3]) -> Option<u64> {
    let [rows, cols, modulus] = *black_box(arguments);
    count_mod(rows, cols, modulus).ok()
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let max_width_count = count_at_run_time(&[MAX_WIDTH, 130, u64::MAX]);
    assert_equal!(max_width_count, Some(tilings!(MAX_WIDTH, 130, u64::MAX)));
    for rows in 1..15 {
        for cols in 1..15 {
            let exact = lookup_exact(black_box(rows), black_box(cols));
            // These two moduli need no 128-bit division, and determine any count below 2¹²⁶.
            let modulo_power_of_two = exact.map(|count| count as u64 % (1 << 63));
            let modulo_max = exact.map(|count| count as u64 + (count >> 64) as u64);
            assert_equal!(
                count_at_run_time(&[rows as u64, cols as u64, 1 << 63]),
                modulo_power_of_two
            );
            assert_equal!(count_at_run_time(&[rows as u64, cols as u64, u64::MAX]), modulo_max);
        }
    }
    report_pass(&[])
}
