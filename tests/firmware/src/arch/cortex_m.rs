//! Cortex-M0 and M4, which print by semihosting. The vector table is in the linker script.

use core::arch::asm;

pub fn write_byte(byte: u8) {
    const WRITE_CHARACTER: usize = 3;
    // SAFETY: the emulator reads the one byte, and changes only r0.
    unsafe { asm!("bkpt 0xab", inout("r0") WRITE_CHARACTER => _, in("r1") &byte) }
}

#[inline(always)]
pub fn stack_pointer() -> *mut u32 {
    let pointer: *mut u32;
    // SAFETY: it only reads a register.
    unsafe { asm!("mov {}, sp", out(reg) pointer) };
    pointer
}
