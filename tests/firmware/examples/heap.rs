//! `big` on bare metal, with the feature `alloc`. Prints PASS or FAIL.

#![no_std]
#![no_main]

extern crate alloc;

use alloc::string::ToString;
use core::alloc::{GlobalAlloc, Layout};
use core::hint::black_box;
use core::sync::atomic::{AtomicUsize, Ordering};

use domino_tilings::big;
use firmware::{assert_equal, halt, print};

/// Allocates the RISC-V board's RAM from offset 16 MiB, and never frees it.
struct BumpAllocator(AtomicUsize);

// SAFETY: no two blocks overlap, and nothing here is aligned to more than 16 bytes.
unsafe impl GlobalAlloc for BumpAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.0.fetch_add(layout.size().next_multiple_of(16), Ordering::Relaxed) as _
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[global_allocator]
static HEAP: BumpAllocator = BumpAllocator(AtomicUsize::new(0x8100_0000));

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    // From OEIS A099390.
    for (rows, cols, digits) in
        [(4, 41, "2049343473222853105"), (16, 16, "2444888770250892795802079170816")]
    {
        let count =
            big::count_exact(black_box(rows), black_box(cols)).map(|count| count.to_string());
        assert_equal!(count.as_deref(), Ok(digits));
    }
    assert_equal!(
        big::count_mod(black_box(200), black_box(200), black_box(1_000_000_007)),
        Ok(118_226_626)
    );
    print("PASS");
    halt()
}
