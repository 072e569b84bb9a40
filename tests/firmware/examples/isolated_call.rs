//! Makes the one call that a feature names, and prints PASS or FAIL.
//!
//! With a single caller, the optimiser inlines other functions than in `answers`, and passes other
//! arguments by value.

#![no_std]
#![no_main]

use core::hint::black_box;

use domino_tilings::{
    count, count_mod, count_mod_in, count_region_mod, count_region_mod_in, region_scratch_len,
    scratch_len, table, three_by,
};
use firmware::{assert_equal, report_pass};

const PRIME: u64 = 1_000_000_007;
const RING: [&str; 3] = ["...", ".#.", "..."];

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let [rows, cols, modulus] = black_box([10, 1000, PRIME]);
    if cfg!(feature = "three-by") {
        assert_equal!(three_by(black_box(10u64.pow(18)), modulus as u32), Some(558_008_386));
    } else if cfg!(feature = "count") {
        assert_equal!(count(rows, cols), const { count(10, 1000) });
    } else if cfg!(feature = "count-mod") {
        assert_equal!(count_mod(rows, cols, modulus), Ok(789_797_918));
    } else if cfg!(feature = "count-mod-literal") {
        assert_equal!(count_mod(10, 1000, PRIME), Ok(789_797_918));
    } else if cfg!(feature = "count-mod-in") {
        assert_equal!(
            count_mod_in(rows, cols, modulus, &mut [0; scratch_len(10)]),
            Ok(789_797_918)
        );
    } else if cfg!(feature = "table") {
        assert_equal!(table::<4, 4>(modulus as u32)[3], [1, 5, 11, 36]);
    } else if cfg!(feature = "region") {
        assert_equal!(count_region_mod(black_box(&RING), modulus), Ok(2));
    } else if cfg!(feature = "region-in") {
        let scratch = &mut [0; region_scratch_len(3)];
        assert_equal!(count_region_mod_in(black_box(&RING), modulus, scratch), Ok(2));
    } else if cfg!(feature = "long-arguments") {
        let mul_mod = |a: u64, b: u64, m: u64| u128::from(a) * u128::from(b) % u128::from(m);
        black_box(black_box(mul_mod as fn(u64, u64, u64) -> u128)(rows, cols, modulus));
    } else {
        panic!("no feature names a call");
    }
    report_pass(&[])
}
