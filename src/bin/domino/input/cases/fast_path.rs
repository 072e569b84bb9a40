//! A single-pass parser for the common line: ASCII digits with one kind of separator.

use super::dialect::Dialect;
use crate::input::text::lines::MAX_LINE_BYTES;

/// Appends the numbers of the line at the start of `bytes`, and returns the line's length.
/// Returns `None` if the line needs the general parser, and may then have appended some numbers.
/// Requires `numbers` to be empty.
// Inlining this into the large loop that calls it makes it slower.
#[inline(never)]
pub fn parse_plain_line(bytes: &[u8], dialect: &Dialect, numbers: &mut Vec<i128>) -> Option<usize> {
    let is_stream = dialect.is_stream();
    // Every delimiter is ASCII, so the cast is lossless.
    let (separator, mut index) = (dialect.delimiter.unwrap_or(' ') as u8, 0);
    loop {
        let (start, mut number) = (index, 0u64);
        while let Some(digit @ b'0'..=b'9') = bytes.get(index) {
            number = number.checked_mul(10)?.checked_add((digit - b'0').into())?;
            index += 1;
        }
        let Some(&next_byte) = bytes.get(index) else {
            // A chunk of a long line ends after its last complete number.
            return start.checked_sub(1).filter(|_| is_stream && index > MAX_LINE_BYTES);
        };
        if index > start {
            numbers.push(number.into());
        } else if separator != b' ' || index == 0 && next_byte != separator {
            return None;
        }
        if next_byte != separator {
            let is_case = numbers.len() == dialect.layout.case_len() && dialect.header.is_none();
            return (matches!(next_byte, b'\n' | b'\r') && (is_case || is_stream)).then_some(index);
        }
        index += 1;
        // Before a leading zero, as in `1,000`, the separator may be a thousands separator.
        if let [b'0', b'0'..=b'9', ..] = bytes[index..] {
            return None;
        }
        index += usize::from(separator == b',' && bytes.get(index) == Some(&b' '));
    }
}
