//! Tests of the heap usage of `big`.

use std::alloc::{GlobalAlloc, Layout, System};
use std::{cell::Cell, hint::black_box};

use domino_tilings::big;

thread_local! {
    static TOTAL_BYTES: Cell<usize> = const { Cell::new(0) };
    /// The bytes in use. It is signed, since one thread may free what another allocated.
    static LIVE_BYTES: Cell<isize> = const { Cell::new(0) };
    static PEAK_BYTES: Cell<isize> = const { Cell::new(0) };
    static MAX_ALLOCATION: Cell<usize> = const { Cell::new(0) };
}

fn record_allocation(layout: Layout) {
    TOTAL_BYTES.set(TOTAL_BYTES.get() + layout.size());
    LIVE_BYTES.set(LIVE_BYTES.get() + layout.size().cast_signed());
    PEAK_BYTES.set(PEAK_BYTES.get().max(LIVE_BYTES.get()));
    MAX_ALLOCATION.set(MAX_ALLOCATION.get().max(layout.size()));
}

struct CountingAllocator;

// SAFETY: every call is forwarded to the system allocator unchanged.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        record_allocation(layout);
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        record_allocation(layout);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE_BYTES.set(LIVE_BYTES.get() - layout.size().cast_signed());
        unsafe { System.dealloc(pointer, layout) };
    }
}

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

fn measure_allocated_bytes<T>(operation: impl FnOnce() -> T) -> usize {
    let before = TOTAL_BYTES.get();
    black_box(operation());
    TOTAL_BYTES.get() - before
}

#[test]
fn allocation_matches_the_docs_and_is_zero_for_rejected_input() {
    assert_eq!(measure_allocated_bytes(|| big::count_mod(black_box(29), 200, 7)), 32 * (29 + 3));
    assert_eq!(measure_allocated_bytes(|| big::count_mod(black_box(5000), 5000, 7)), 0);
    assert_eq!(measure_allocated_bytes(|| big::count_mod(black_box(500), 500, 0)), 0);
    assert_eq!(measure_allocated_bytes(|| big::count_exact(black_box(2), u64::MAX)), 0);
}

/// The transform length doubles near the last four widths, where its buffers are largest.
#[test]
fn a_wide_board_uses_at_most_256_bytes_per_unit_of_width() {
    for width in [100, 220, 254, 434, 762, 1376] {
        for modulus in [3, 1_000_000_007, (1 << 61) - 1, u64::MAX] {
            LIVE_BYTES.set(0);
            PEAK_BYTES.set(0);
            big::count_mod(width, width, modulus).unwrap();
            let (peak_bytes, width) = (PEAK_BYTES.get(), width as isize);
            assert!(
                (32 * width..=256 * width).contains(&peak_bytes),
                "{width}: {peak_bytes} bytes"
            );
        }
    }
}

/// Only the power cache grows with the length, by seven matrices per three bits.
#[test]
fn holes_allocation_is_bounded_by_hole_count_and_width() {
    let measure_bytes = |cols: u64, pair_count: u64| {
        let holes: Vec<_> =
            (0..2 * pair_count).map(|i| (i % 2, i / 2 * (cols / pair_count))).collect();
        measure_allocated_bytes(|| {
            assert_ne!(big::count_holes_mod(8, cols, &holes, u64::MAX), Ok(0))
        })
    };
    for cols in [10_000, 100_000_000, u64::MAX] {
        for pair_count in [1, 1000] {
            let max_bytes = 16 * 2 * pair_count as usize + 1400 * 8 * 8;
            let actual = measure_bytes(cols, pair_count);
            assert!(
                actual <= max_bytes,
                "{cols} cols, {pair_count} pairs: expected at most {max_bytes} bytes, got {actual}"
            );
        }
    }
    assert_eq!(
        measure_allocated_bytes(|| big::count_holes_mod(2, 2, black_box(&[(0, 0), (2, 0)]), 7)),
        0
    );
}

/// These counts are slow enough to trigger the address-space probe for threads.
#[test]
fn exact_counts_make_no_large_allocation() {
    let row = ".".repeat(60);
    MAX_ALLOCATION.set(0);
    big::count_exact(200, 200).unwrap();
    big::count_region_exact(&[row.as_str(); 60]).unwrap();
    let actual = MAX_ALLOCATION.get();
    assert!((1..100 << 10).contains(&actual), "expected 1 byte to 100 KiB, got {actual} bytes");
}
