//! Prints PASS, then the instruction count of each call that `run` lists, on the MPS2 board.
//!
//! Under `-icount shift=6` QEMU's clock advances 64 ns with each instruction, and the
//! processor's SysTick timer counts that clock down.

#![no_std]
#![no_main]

use core::hint::black_box;

use domino_tilings::{count, count_mod, lookup, three_by};
use firmware::{assert_equal, report_pass};

const CONTROL: *mut usize = 0xe000_e010_usize as _;
const RELOAD: *mut usize = 0xe000_e014_usize as _;
const CURRENT: *mut usize = 0xe000_e018_usize as _;
const ENABLE_ON_PROCESSOR_CLOCK: usize = 0b101;
const LAST_TICK: usize = 0xff_ffff;
const NANOS_PER_TICK: usize = 40;
const NANOS_PER_INSTRUCTION: usize = 64;

const E18: u64 = 1_000_000_000_000_000_000;
const PRIME: u32 = 1_000_000_007;
const EVEN: u32 = 1_000_000_000;

/// The 3×`cols` count as a user would write it: a 2×2 matrix power, with `%` in the given type.
macro_rules! count_by_textbook_power {
    ($word:ty, $cols:expr, $modulus:expr) => {{
        let modulus: $word = $modulus;
        let multiply = |a: [$word; 4], b: [$word; 4]| {
            let entry =
                |row: usize, col: usize| (a[row] * b[col] + a[row + 1] * b[col + 2]) % modulus;
            [entry(0, 0), entry(0, 1), entry(2, 0), entry(2, 1)]
        };
        let (mut power, mut square) = ([1, 0, 0, 1], [4, modulus - 1, 1, 0]);
        let mut exponent: u64 = $cols / 2;
        while exponent > 0 {
            if exponent % 2 == 1 {
                power = multiply(power, square);
            }
            square = multiply(square, square);
            exponent /= 2;
        }
        ((power[0] + power[1]) % modulus) as u32
    }};
}

/// Returns the result of `operation` and its instruction count.
#[inline(never)]
fn measure_instructions(operation: fn() -> Option<u32>) -> (Option<u32>, usize) {
    // SAFETY: every Cortex-M has these registers.
    let start = unsafe { CURRENT.read_volatile() };
    let answer = black_box(operation)();
    // SAFETY: as above.
    let ticks = start.wrapping_sub(unsafe { CURRENT.read_volatile() }) & LAST_TICK;
    (answer, ticks * NANOS_PER_TICK / NANOS_PER_INSTRUCTION)
}

fn check_and_measure(operation: fn() -> Option<u32>, expected: Option<u32>) -> usize {
    let (answer, instruction_count) = measure_instructions(operation);
    assert_equal!(answer, expected);
    instruction_count
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    // SAFETY: as above.
    unsafe {
        RELOAD.write_volatile(LAST_TICK);
        CONTROL.write_volatile(ENABLE_ON_PROCESSOR_CLOCK);
    }
    let prime = measure_instructions(|| {
        Some(count_by_textbook_power!(u64, black_box(E18), black_box(PRIME).into()))
    });
    let even = measure_instructions(|| {
        Some(count_by_textbook_power!(u64, black_box(E18), black_box(EVEN).into()))
    });
    let constant =
        measure_instructions(|| Some(count_by_textbook_power!(u32, black_box(E18), 9901)));
    let ten_by_1000 = const { count(10, 1000) }.ok().map(u32::from);
    report_pass(&[
        check_and_measure(|| lookup(black_box(14), black_box(14)).map(u32::from), Some(990)),
        check_and_measure(|| three_by(black_box(E18), black_box(PRIME)), prime.0),
        prime.1,
        check_and_measure(|| three_by(black_box(E18), black_box(EVEN)), even.0),
        even.1,
        check_and_measure(|| count(black_box(3), black_box(E18)).ok().map(u32::from), constant.0),
        constant.1,
        check_and_measure(
            || count(black_box(10), black_box(1000)).ok().map(u32::from),
            ten_by_1000,
        ),
        check_and_measure(
            || {
                count_mod(black_box(10), black_box(1000), black_box(PRIME.into()))
                    .ok()
                    .map(|count| count as u32)
            },
            Some(789_797_918),
        ),
    ])
}
