//! The exact counts without their leading zero bytes, for embedded targets.
//!
//! An AVR copies read-only data to RAM, of which an Arduino Uno has 2,048 bytes. The triangle of
//! counts would take 1,680 as `u128`s. Packed, it takes 357.

use super::{EXACT_COUNTS, TRIANGLE_LEN, flatten};

const COUNTS: [u128; TRIANGLE_LEN] = flatten(&EXACT_COUNTS);
const BYTE_COUNT: usize = compute_offsets()[TRIANGLE_LEN] as usize;

/// Count `index` is `BYTES[OFFSETS[index]..OFFSETS[index + 1]]`, in big-endian order.
static OFFSETS: [u8; TRIANGLE_LEN + 1] = compute_offsets();
static BYTES: [u8; BYTE_COUNT] = pack_counts();

/// Returns the count at `index` in the triangle. It reads at most 10 bytes.
#[inline]
pub const fn unpack_count(index: usize) -> u128 {
    let (mut offset, end) = (OFFSETS[index] as usize, OFFSETS[index + 1] as usize);
    let mut count = 0;
    // The second condition always holds, and removes the bounds check's panic path. With `<` in the
    // first, `opt-level = 3` would unroll the loop, for 180 more bytes on Cortex-M0.
    while offset != end && offset < BYTE_COUNT {
        count = count << 8 | BYTES[offset] as u128;
        offset += 1;
    }
    count
}

/// Returns the prefix sums of the counts' byte lengths. A sum that overflows `u8` is a compile
/// error.
const fn compute_offsets() -> [u8; TRIANGLE_LEN + 1] {
    let mut offsets = [0u8; TRIANGLE_LEN + 1];
    let mut index = 0;
    while index < TRIANGLE_LEN {
        let byte_count = (u128::BITS - COUNTS[index].leading_zeros()).div_ceil(8);
        offsets[index + 1] = offsets[index].checked_add(byte_count as u8).unwrap();
        index += 1;
    }
    offsets
}

const fn pack_counts() -> [u8; BYTE_COUNT] {
    let mut bytes = [0; BYTE_COUNT];
    let mut index = 0;
    while index < TRIANGLE_LEN {
        let (mut count, mut offset) = (COUNTS[index], OFFSETS[index + 1] as usize);
        while count > 0 {
            offset -= 1;
            bytes[offset] = count as u8;
            count >>= 8;
        }
        index += 1;
    }
    bytes
}
