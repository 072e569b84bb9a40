//! Splits the input into numbered lines, in bounded memory.

use std::ops::Range;

use super::decoder::Decoder;
use super::source::Source;
use crate::error::Error;

/// The maximum length of a line of numbers. A longer line is read in chunks.
pub const MAX_LINE_BYTES: usize = 4096;

#[derive(Clone)]
pub struct Line {
    /// The line number, counted from 1.
    pub number: u64,
    pub text: String,
}

/// A cursor over the lines of the input. A line ends at LF, CRLF or CR, or at the CR CR LF that
/// results from converting to CRLF twice.
pub struct LineReader {
    pub max_line_bytes: usize,
    decoder: Decoder,
    buffer: Vec<u8>,
    /// The range of the current line in `buffer`.
    current: Range<usize>,
    /// The index of the first unread byte in `buffer`.
    unread_start: usize,
    /// The number of the current line. All chunks of a long line have the same number.
    pub line_number: u64,
    /// The byte after the current line or chunk.
    pub terminator: u8,
}

impl LineReader {
    pub fn new(max_line_bytes: usize) -> Self {
        Self {
            max_line_bytes,
            decoder: Decoder::default(),
            buffer: Vec::new(),
            current: 0..0,
            unread_start: 0,
            line_number: 0,
            terminator: b'\n',
        }
    }

    /// Returns the current line, without any BOM or Ctrl-Z at its ends. Concatenated files have
    /// those in the middle of the input.
    pub fn text(&self) -> String {
        let text = String::from_utf8_lossy(&self.buffer[self.current.clone()]);
        text.trim_matches(['\u{feff}', '\x1a']).into()
    }

    /// Returns whether the cursor is on a chunk of a long line, and another chunk follows.
    pub fn is_partial(&self) -> bool {
        !is_line_terminator(self.terminator)
    }

    /// Returns up to `max_line_bytes + 1` buffered bytes after the current line, without reading.
    #[inline]
    pub fn peek(&mut self) -> &[u8] {
        // The rest of a CRLF is skipped lazily, because reading it eagerly could block.
        if self.terminator == b'\r'
            && let [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] =
                &self.buffer[self.unread_start..]
        {
            (self.terminator, self.unread_start) = (b'\n', self.buffer.len() - rest.len());
        }
        let unread = &self.buffer[self.unread_start..];
        &unread[..unread.len().min(self.max_line_bytes + 1)]
    }

    /// Makes the first `len` bytes of [`Self::peek`] the current line. Requires a byte after them.
    #[inline]
    pub fn advance_by(&mut self, len: usize) {
        self.line_number += u64::from(!self.is_partial());
        self.current = self.unread_start..self.unread_start + len;
        self.terminator = self.buffer[self.current.end];
        self.unread_start = self.current.end + 1;
    }

    /// Moves to the next line or chunk, and returns false at the end of input. A chunk ends at
    /// whitespace if it has any.
    pub fn advance(&mut self, source: &mut impl Source) -> Result<bool, Error> {
        let (max_line_bytes, mut searched_len) = (self.max_line_bytes, 0);
        let len = loop {
            // A second CR ends an empty line only if no LF follows, so it needs one more byte.
            let needs_lookahead =
                self.peek() == b"\r" && self.terminator == b'\r' && !self.decoder.is_at_eof;
            let unread = if needs_lookahead { &[] } else { self.peek() };
            let unsearched = &unread[searched_len..];
            if let Some(offset) = unsearched.iter().position(|&byte| is_line_terminator(byte)) {
                break searched_len + offset;
            }
            searched_len = unread.len();
            if searched_len > max_line_bytes {
                break unread.iter().rposition(u8::is_ascii_whitespace).unwrap_or(max_line_bytes);
            }
            self.buffer.drain(..std::mem::take(&mut self.unread_start));
            match self.decoder.is_at_eof {
                false => self.decoder.read_into(&mut self.buffer, source)?,
                true if searched_len == 0 => return Ok(false),
                true => self.buffer.push(b'\n'),
            }
        };
        self.advance_by(len);
        Ok(true)
    }

    pub fn skip_remaining_chunks(&mut self, source: &mut impl Source) -> Result<(), Error> {
        while self.is_partial() && self.advance(source)? {}
        Ok(())
    }

    /// Stops reading from a terminal, so that the user need not type EOF after the last case.
    pub fn close_if_terminal(&mut self, source: &impl Source) {
        self.decoder.is_at_eof |= source.is_terminal();
    }
}

fn is_line_terminator(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
