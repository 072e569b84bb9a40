//! Computes the polynomial G, the only part of the formula that depends on the board's length.
//!
//! G is term ⌊length/2⌋ of the Chebyshev recurrence g(i + 1) = t·g(i) − g(i − 1), where
//! t = 4 + z + 1/z. The initial terms are g(0) = 1, and g(−1) = 1 for an even length or 0 for an
//! odd length.
//!
//! Iterating the recurrence would take O(length) steps, so this module doubles a stride. Terms at
//! stride s satisfy g(i + s) = v·g(i) − g(i − s), where v is the trace of the s-th power of the
//! matrix `[[t, −1], [1, 0]]`. The traces form a Lucas sequence: v = t for s = 1, and doubling s
//! maps v to v² − 2. So each bit of the index costs two polynomial products.

use super::product::{Method, Multiplier};
use super::ring::Ring;

/// Writes G for a board of this `length` to `current`, which must be zeroed.
// In a debug build, inlining would leave its locals on the stack during the norm. AVR requires it
// for the size of the arguments.
#[cfg_attr(any(not(debug_assertions), target_arch = "avr"), inline(always))]
pub const fn write_factor(
    current: &mut [u64],
    length: u64,
    ring: &Ring<'_>,
    scratch: &mut [u64],
    method: &mut Method<'_>,
) {
    let reducer = ring.reducer;
    let (previous, scratch) = ring.take_polynomial(scratch);
    current[0] = reducer.one;
    previous[0] = if length.is_multiple_of(2) { reducer.one } else { 0 };
    let (trace, scratch) = ring.take_polynomial(scratch);
    let (product, scratch) = ring.take_polynomial(scratch);
    let two = reducer.add(reducer.one, reducer.one);
    (trace[0], trace[1]) = (reducer.add(two, two), reducer.one);

    // `current` starts as g(0). Invariant: `previous` is the term one stride before `current`.
    let mut remaining_strides = length / 2;
    while remaining_strides > 0 {
        // If `remaining_strides` is odd, advance `current` by one stride. Otherwise move `previous`
        // back by one stride. In both cases the distance between them doubles.
        let (updated, unchanged) = if remaining_strides % 2 == 1 {
            (&mut *current, &*previous)
        } else {
            (&mut *previous, &*current)
        };
        remaining_strides /= 2;
        let multiplier = Multiplier::new(ring, trace, 1, scratch);
        if remaining_strides > 0 {
            multiplier.mul_and_square(product, updated, trace, method);
            trace[0] = reducer.sub(trace[0], two);
        } else {
            multiplier.mul(product, updated, method);
        }
        ring.subtract(updated, product, unchanged);
    }
}
