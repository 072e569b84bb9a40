//! Measures stack usage by stack painting: fills the stack with a pattern, and finds the deepest
//! overwritten word.

use core::hint::black_box;

const FILL_PATTERN: u32 = 0xa5c3_5a3c;
/// The linker scripts give 16 KiB of stack. The Uno has 2 KiB, with its static data at the bottom.
const FILLED_WORDS: usize = if cfg!(target_arch = "avr") { 350 } else { 3 * 1024 };
/// Not filled, since the fill loop makes calls of its own in an unoptimised build.
const RESERVED_WORDS: usize = 64;

/// Returns the peak stack usage of `operation` in bytes, or 256 if it is less.
#[inline(never)]
pub fn measure_usage<T>(operation: fn() -> T) -> usize {
    let top = crate::arch::stack_pointer();
    let mut depth = RESERVED_WORDS;
    while depth < FILLED_WORDS {
        depth += 1;
        // SAFETY: that much stack is free, and no interrupt uses it.
        unsafe { top.wrapping_sub(depth).write_volatile(FILL_PATTERN) };
    }
    black_box(black_box(operation)());
    // SAFETY: as above.
    while depth > RESERVED_WORDS
        && unsafe { top.wrapping_sub(depth).read_volatile() } == FILL_PATTERN
    {
        depth -= 1;
    }
    4 * depth
}
