//! QEMU's RISC-V virt board.

use core::arch::{asm, global_asm};

global_asm!(".section .start, \"ax\"", ".global _start", "_start: la sp, stack_top", "tail main");

pub fn write_byte(byte: u8) {
    const UART_DATA: *mut u8 = 0x1000_0000 as _;
    // SAFETY: the board has this register.
    unsafe { UART_DATA.write_volatile(byte) }
}

#[inline(always)]
pub fn stack_pointer() -> *mut u32 {
    let pointer: *mut u32;
    // SAFETY: it only reads a register.
    unsafe { asm!("mv {}, sp", out(reg) pointer) };
    pointer
}
