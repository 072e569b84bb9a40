//! Checks answers on the target, and prints one line that starts with PASS or FAIL.

#![no_std]
#![no_main]

use core::hint::black_box;

use domino_tilings::{
    Error, MAX_WIDTH, count, count_mod, count_mod_in, lookup, lookup_exact, scratch_len, three_by,
};
use firmware::{assert_equal, halt, print};

const E18: u64 = 1_000_000_000_000_000_000;
/// T(14, 14), from OEIS A099390.
const COUNT_14X14: u128 = 112_202_208_776_036_178_000_000;

/// Compares a run-time count with the const-evaluated one.
macro_rules! assert_matches_const_eval {
    ($rows:expr, $cols:expr, $modulus:expr) => {
        assert_equal!(
            count_at_run_time(&[$rows, $cols, $modulus]),
            (const { count_mod($rows, $cols, $modulus) })
        )
    };
}

/// The arguments come by reference, since the larger AVRs misread three `u64` values.
#[inline(never)]
fn count_at_run_time(arguments: &[u64; 3]) -> Result<u64, Error> {
    let [rows, cols, modulus] = *black_box(arguments);
    count_mod(rows, cols, modulus)
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    check_lookups();
    check_matrix_power();
    check_narrow_boards();
    check_caller_provided_buffer();
    // These exceed `MAX_WIDTH` on AVR, or need more than the Uno's 2 KiB of RAM.
    #[cfg(not(target_arch = "avr"))]
    check_wide_boards();
    // On AVR the table is in RAM, where a stack overflow would have corrupted it.
    compare_table_with_formula();
    print("PASS");
    halt()
}

#[inline(never)]
fn check_lookups() {
    let last_side = if cfg!(feature = "wrong-answer") { 13 } else { 14 };
    assert_equal!(lookup(black_box(14), black_box(last_side)), Some(990));
    assert_equal!(lookup_exact(black_box(14), black_box(14)), Some(COUNT_14X14));
    for invalid_side in [0, 15, 257, usize::MAX] {
        assert_equal!(
            lookup(black_box(invalid_side), black_box(2))
                .or(lookup(black_box(2), black_box(invalid_side))),
            None
        );
    }
}

#[inline(never)]
fn check_matrix_power() {
    assert_equal!(three_by(black_box(E18), black_box(1_000_000_007)), Some(558_008_386));
    assert_equal!(
        three_by(black_box(42), black_box(u32::MAX)),
        Some((808_717_138_331 % 0xffff_ffff_u64) as u32)
    );
    assert_equal!(three_by(black_box(42), black_box(1000)), Some(331));
    assert_equal!(three_by(black_box(0), black_box(1)), Some(0));
    assert_equal!(three_by(black_box(6), black_box(0)), None);
    // Modulo 9901 the length is first reduced by the period, which `three_by` does not do.
    for cols in [16, 19_798, 19_800, 19_802, 1 << 33, E18, u64::MAX - 1] {
        assert_equal!(
            count(black_box(3), black_box(cols)).ok().map(u32::from),
            three_by(black_box(cols), black_box(9901))
        );
    }
}

#[inline(never)]
fn check_narrow_boards() {
    assert_equal!(count(black_box(2), black_box(15)), Ok(987));
    assert_equal!(count_at_run_time(&[14, 14, 9901]), Ok(990));
    assert_equal!(
        count_at_run_time(&[14, 14, u64::MAX]),
        Ok((COUNT_14X14 % u64::MAX as u128) as u64)
    );
    assert_equal!(count_at_run_time(&[10, 1000, 1_000_000_007]), Ok(789_797_918));
    assert_equal!(count_at_run_time(&[E18, 3, 1_000_000_007]), Ok(558_008_386));
    // The largest modulus that uses 32-bit arithmetic, and the smallest that does not.
    assert_equal!(
        count_at_run_time(&[14, 14, (1 << 32) - 1]),
        Ok((COUNT_14X14 % ((1 << 32) - 1)) as u64)
    );
    assert_equal!(count_at_run_time(&[14, 14, 1 << 32]), Ok((COUNT_14X14 % (1 << 32)) as u64));
    assert_matches_const_eval!(13, u64::MAX - 1, 1 << 63);
    // A 32-bit `usize` would truncate these sides to 2.
    const LONG_SIDE: u64 = (1 << 32) + 2;
    assert_equal!(
        count_at_run_time(&[LONG_SIDE, LONG_SIDE, 7]),
        Err(Error::TooWide { limit: MAX_WIDTH })
    );
    assert_matches_const_eval!(2, LONG_SIDE, 1000);
}

#[inline(never)]
fn check_caller_provided_buffer() {
    let scratch = &mut [u64::MAX; scratch_len(16)];
    // 16×16 is from OEIS A099390.
    assert_equal!(
        count_mod_in(black_box(16), black_box(16), black_box(1_000_000), scratch),
        Ok(170_816)
    );
    assert_equal!(
        count_mod_in(black_box(17), black_box(18), black_box(7), scratch),
        Err(Error::TooWide { limit: 16 })
    );
}

#[cfg(not(target_arch = "avr"))]
#[inline(never)]
fn check_wide_boards() {
    assert_equal!(count_at_run_time(&[E18, 100, 1_000_000_000]), Ok(209_413_632));
    assert_matches_const_eval!(48, 49, u64::MAX - 58);
    let scratch = &mut [0; scratch_len(200)];
    assert_equal!(
        count_mod_in(black_box(200), black_box(200), black_box(1_000_000_007), scratch),
        Ok(118_226_626)
    );
}

#[inline(never)]
fn compare_table_with_formula() {
    for rows in 1..=14 {
        for cols in 1..=14 {
            // An embedded target uses no table under this modulus.
            let residue = count_at_run_time(&[rows as u64, cols as u64, 2 * 9901]).ok();
            assert_equal!(lookup(rows, cols), residue.map(|residue| residue as u16 % 9901));
        }
    }
}
