//! The memory usage of a C function. Its opening comment states the figures, and a preprocessor
//! check compares them with the RAM of an embedded target.

use super::template::Context;

/// The static data that `fail` adds to its messages: the format string, and either avr-libc's
/// variables for `stdio` and `malloc` or, on a host, the padding before an array.
const FAIL_OVERHEAD_BYTES: u64 = 40;
/// The largest alignment that a compiler gives to a string literal.
const STRING_ALIGNMENT: u64 = 8;
/// The maximum overhead of one `malloc` block.
pub const BLOCK_HEADER_BYTES: u64 = 16;
/// An Arduino sketch's stack on ESP8266, and its RAM: 80 KiB less the core's own static data.
const ESP8266_STACK_BYTES: u64 = 4096;
const ESP8266_RAM_BYTES: u64 = (80 - 28) * 1024;

/// Upper bounds in bytes, for the largest board within the function's limits.
#[derive(Default)]
pub struct Memory {
    /// The stack frames without their arrays, as measured on AVR at `-O0`. Whatever optimisation
    /// saves is the margin for interrupts. Targets with wider registers use up to twice as much.
    pub stack_frames: u64,
    pub stack_arrays: u64,
    pub heap: u64,
    /// The static data other than error messages.
    pub static_data: u64,
    /// The additional heap for the cache between calls. The cache requires atomics, so AVR and
    /// ESP8266 have none.
    pub cache_heap: u64,
    /// The additional static data for that cache.
    pub cache_static_data: u64,
    /// How to reduce the usage if a target has too little RAM.
    pub hint: &'static str,
}

impl Memory {
    /// Sets the figures for the function whose source is `code`, including its error messages.
    pub fn add_to_context(&self, context: &mut Context, code: &str) {
        let static_data = self.static_data + count_message_bytes(code);
        let avr_stack = self.stack_arrays + self.stack_frames;
        let stack = avr_stack + self.stack_frames;
        let exceeds_esp8266 =
            stack > ESP8266_STACK_BYTES || self.heap + static_data > ESP8266_RAM_BYTES;
        context
            .set_value("stack", stack)
            .set_value("heap", self.heap + self.cache_heap)
            .set_value("static_data", static_data + self.cache_static_data)
            .set_switch("caches_on_heap", self.cache_heap > 0)
            .set_value("heap_without_atomics", self.heap)
            .set_value("ram", avr_stack + self.heap + static_data)
            .set_value("ram_without_constants", avr_stack + self.heap)
            .set_switch("exceeds_esp8266", exceeds_esp8266)
            .set_value("memory_hint", self.hint);
    }
}

/// Returns the static data for the error messages in `code`, which are its only string literals.
fn count_message_bytes(code: &str) -> u64 {
    let literals = code.split('"').skip(1).step_by(2);
    match literals.map(|text| (text.len() as u64 + 1).next_multiple_of(STRING_ALIGNMENT)).sum() {
        0 => 0,
        bytes => bytes + FAIL_OVERHEAD_BYTES,
    }
}
