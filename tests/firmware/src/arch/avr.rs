//! The ATmega328P and ATmega2560. avr-libc supplies the start-up code.

pub fn write_byte(byte: u8) {
    const UCSR0B: *mut u8 = 0xc1 as _;
    const UDR0: *mut u8 = 0xc6 as _;
    const ENABLE_TRANSMITTER: u8 = 1 << 3;
    // SAFETY: both microcontrollers have these registers. The emulated UART is never busy.
    unsafe {
        UCSR0B.write_volatile(ENABLE_TRANSMITTER);
        UDR0.write_volatile(byte);
    }
}

#[inline(always)]
pub fn stack_pointer() -> *mut u32 {
    const SP: *const *mut u32 = 0x5d as _;
    // SAFETY: both microcontrollers have this register.
    unsafe { SP.read_volatile() }
}
