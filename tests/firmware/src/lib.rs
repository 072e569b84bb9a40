//! A minimal runtime for the programs: startup code, serial output and a panic handler.

#![no_std]

#[cfg_attr(target_arch = "arm", path = "arch/cortex_m.rs")]
#[cfg_attr(any(target_arch = "riscv32", target_arch = "riscv64"), path = "arch/riscv.rs")]
#[cfg_attr(target_arch = "avr", path = "arch/avr.rs")]
mod arch;
pub mod stack;

pub fn print(text: &str) {
    text.bytes().for_each(arch::write_byte);
}

pub fn print_number(number: usize) {
    if number >= 10 {
        print_number(number / 10);
    }
    arch::write_byte(b'0' + (number % 10) as u8);
}

/// Prints FAIL and the source line, and halts, unless `$actual` equals `$expected`.
#[macro_export]
macro_rules! assert_equal {
    ($actual:expr, $expected:expr) => {
        if $actual != $expected {
            $crate::print("FAIL: a wrong answer at line ");
            $crate::print_number(line!() as usize);
            $crate::halt();
        }
    };
}

pub fn report_pass(values: &[usize]) -> ! {
    print("PASS");
    for &value in values {
        print(" ");
        print_number(value);
    }
    halt()
}

/// Terminates the output line, and spins. The script stops the emulator when it reads that line.
pub fn halt() -> ! {
    print("\n");
    loop {
        core::hint::spin_loop();
    }
}

#[cfg(not(feature = "forbid-panic"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    print("FAIL: a panic");
    halt()
}

#[cfg(feature = "forbid-panic")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        fn a_panic_is_reachable() -> !;
    }
    // SAFETY: nothing defines it, so a program with a reachable panic fails to link.
    unsafe { a_panic_is_reachable() }
}
