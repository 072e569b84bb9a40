//! Makes the one call that a feature names, or none. It is linked, never run.
//!
//! Arguments and results pass through the same registers in every build, so the
//! difference in size is the call alone.

#![no_std]
#![no_main]
#![cfg_attr(feature = "progmem", allow(dead_code, unused_variables))]

use domino_tilings::{
    TABLE, count, count_mod, count_mod_in, lookup, lookup_exact, scratch_len, three_by, tilings,
};
use firmware as _;

#[cfg(feature = "progmem")]
include!(env!("PROGMEM_EXAMPLE"));

const REGISTERS: *mut [u64; 3] = 0x4000 as _;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    // SAFETY: never run.
    let [rows, cols, modulus] = unsafe { REGISTERS.read_volatile() };
    let answer = if cfg!(feature = "const-lookup") {
        const { lookup(14, 14).unwrap() as u64 }
    } else if cfg!(feature = "tilings") {
        tilings!(10, 1000, 1_000_000_007) ^ tilings!(15, 4) as u64
    } else if cfg!(feature = "lookup") {
        lookup(rows as usize, cols as usize).unwrap_or(0).into()
    } else if cfg!(feature = "lookup-exact") {
        lookup_exact(rows as usize, cols as usize).map_or(0, |count| (count ^ count >> 64) as u64)
    } else if cfg!(feature = "three-by") {
        three_by(cols, modulus as u32).unwrap_or(0).into()
    } else if cfg!(feature = "count-three") {
        count(3, cols).unwrap_or(0).into()
    } else if cfg!(feature = "count") {
        count(rows, cols).unwrap_or(0).into()
    } else if cfg!(feature = "count-mod-in") {
        count_mod_in(rows, cols, modulus, &mut [0; scratch_len(14)]).unwrap_or(0)
    } else if cfg!(feature = "count-mod") {
        count_mod(rows, cols, modulus).unwrap_or(0)
    } else if cfg!(feature = "region") {
        let grid = core::hint::black_box(&[][..]);
        domino_tilings::count_region_mod(grid, modulus).unwrap_or(0)
    } else if cfg!(feature = "region-in") {
        let (grid, scratch) = core::hint::black_box((&[][..], &mut [][..]));
        domino_tilings::count_region_mod_in(grid, modulus, scratch).unwrap_or(0)
    } else if cfg!(feature = "index-table") {
        TABLE[rows as usize][cols as usize].into()
    } else {
        990
    };
    #[cfg(feature = "progmem")]
    let answer = read_count(&BUILT_IN, rows as usize, cols as usize).unwrap_or(0).into();
    // SAFETY: never run.
    unsafe { REGISTERS.cast::<u64>().write_volatile(answer) };
    // The call is outside the loop, which the compiler would unroll only when it is short.
    loop {
        core::hint::spin_loop();
    }
}
