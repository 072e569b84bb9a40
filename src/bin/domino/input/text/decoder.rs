//! Reads bytes from a source, and transcodes UTF-16 with a byte order mark (BOM) to UTF-8.

use super::source::Source;
use crate::error::Error;

const BUFFER_BYTES: usize = 1 << 16;

#[derive(Default)]
pub struct Decoder {
    /// The first two bytes of the input, which may be a BOM.
    prefix: Vec<u8>,
    /// The bytes of an incomplete character, which wait for the next read.
    pending: Vec<u8>,
    /// Whether the input has ended. This is stored because a terminal reports its end only once.
    pub is_at_eof: bool,
}

impl Decoder {
    /// Reads from `source` once, and appends the decoded bytes to `utf8`.
    pub fn read_into(&mut self, utf8: &mut Vec<u8>, source: &mut impl Source) -> Result<(), Error> {
        let mut buffer = [0; BUFFER_BYTES];
        let len = source.read(&mut buffer)?;
        self.is_at_eof = len == 0;
        self.pending.extend(&buffer[..len]);
        self.prefix.extend(buffer[..len].iter().take(2 - self.prefix.len()));
        match self.prefix[..] {
            [0xfe | 0xff] => {}
            [0xff, 0xfe] => self.decode_utf16(u16::from_le_bytes, utf8),
            [0xfe, 0xff] => self.decode_utf16(u16::from_be_bytes, utf8),
            _ => utf8.append(&mut self.pending),
        }
        if self.is_at_eof && !self.pending.is_empty() {
            utf8.extend("\u{fffd}".bytes());
        }
        Ok(())
    }

    fn decode_utf16(&mut self, to_code_unit: fn([u8; 2]) -> u16, utf8: &mut Vec<u8>) {
        let (pairs, _) = self.pending.as_chunks::<2>();
        let mut code_units: Vec<u16> = pairs.iter().copied().map(to_code_unit).collect();
        // A high surrogate stays pending until its low surrogate arrives.
        code_units.pop_if(|unit| matches!(unit, 0xd800..0xdc00));
        utf8.extend(String::from_utf16_lossy(&code_units).bytes());
        self.pending.drain(..2 * code_units.len());
    }
}
