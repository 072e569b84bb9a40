//! Reads the manual's tables from an AVR's flash, beside a count that takes half of the Uno's RAM.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::{assert_equal, report_pass};

include!(env!("PROGMEM_EXAMPLE"));

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    for rows in 1..=14 {
        for cols in 1..=61 {
            let count = domino_tilings::count(black_box(rows as u64), black_box(cols as u64)).ok();
            assert_equal!(
                read_count(&CONST_TABLE, rows, cols),
                count.filter(|_| rows <= 10 && cols <= 60)
            );
            assert_equal!(
                read_count(&BUILT_IN, rows, cols),
                count.filter(|_| rows <= 14 && cols <= 14)
            );
            let count =
                domino_tilings::count_mod(black_box(rows as u64), black_box(cols as u64), 65521);
            assert_equal!(
                read_count(&GENERATED, rows, cols).map(u64::from),
                count.ok().filter(|_| cols <= 40)
            );
        }
    }
    assert_equal!(
        (read_count(&CONST_TABLE, black_box(0), 2), read_count(&BUILT_IN, 2, black_box(0))),
        (None, None)
    );
    report_pass(&[])
}
