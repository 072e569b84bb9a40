//! Flattens the data lines into one stream of numbers, from which boards and holes are read.

use super::dialect::{self, Dialect};
use super::fast_path::parse_plain_line;
use super::header::Header;
use super::logical_line::read_logical_line;
use super::preamble::{REGION_HINT, read_preamble};
use crate::error::{Error, quote_text};
use crate::input::text::classify::{has_values, is_grid_row};
use crate::input::text::comment::is_comment;
use crate::input::text::lines::{Line, LineReader, MAX_LINE_BYTES};
use crate::input::text::source::Source;
use crate::input_format::Layout;

pub struct NumberStream {
    pub lines: LineReader,
    pub dialect: Dialect,
    /// The number of the current data line, which is the last one that was parsed.
    pub line_number: u64,
    /// The numbers of that line.
    numbers: Vec<i128>,
    consumed_count: usize,
    /// The parse error that follows `numbers`. It is deferred, because a sentinel may precede it.
    pub pending_error: Option<Error>,
}

impl NumberStream {
    pub fn open(layout: Layout, has_count: bool, source: &mut impl Source) -> Result<Self, Error> {
        let mut lines = LineReader::new(MAX_LINE_BYTES);
        let (dialect, data_lines) = read_preamble(layout, has_count, &mut lines, source)?;
        let mut stream = Self {
            lines,
            dialect,
            line_number: 1,
            numbers: Vec::new(),
            consumed_count: 0,
            pending_error: None,
        };
        for line in data_lines {
            stream.append_line(&line, has_count && stream.numbers.is_empty());
        }
        // No row has matched the header yet, so the header is the likely cause of an error.
        if stream.dialect.header.is_some() {
            let hints = &stream.dialect.header_hints;
            stream.pending_error =
                stream.pending_error.map(|error| error.with_leading_hints(hints));
        }
        Ok(stream)
    }

    /// Returns the unconsumed numbers of the current line.
    #[inline]
    pub fn remaining(&self) -> &[i128] {
        &self.numbers[self.consumed_count..]
    }

    /// Returns whether the next number may form a pair with the last one. Either both are on this
    /// line, or the last one is alone on its line.
    pub fn may_complete_pair(&self) -> bool {
        let is_alone = self.dialect.is_stream() && self.numbers.len() == 1;
        !self.remaining().is_empty()
            || is_alone
            || self.lines.is_partial()
            || self.pending_error.is_some()
    }

    #[inline]
    pub fn check_pending_error(&self) -> Result<(), Error> {
        self.pending_error.as_ref().map_or(Ok(()), |error| Err(error.clone()))
    }

    #[inline]
    pub fn consume_line(&mut self) {
        self.consumed_count = self.numbers.len();
    }

    pub fn next(&mut self, source: &mut impl Source) -> Result<Option<i128>, Error> {
        if !self.has_next(source)? {
            return Ok(None);
        }
        self.consumed_count += 1;
        Ok(Some(self.numbers[self.consumed_count - 1]))
    }

    /// Reads lines until one has an unconsumed number. Returns false at the end of input.
    #[inline(always)]
    pub fn has_next(&mut self, source: &mut impl Source) -> Result<bool, Error> {
        while self.consumed_count == self.numbers.len() {
            self.check_pending_error()?;
            self.numbers.clear();
            self.consumed_count = 0;
            if let Some(len) = parse_plain_line(self.lines.peek(), &self.dialect, &mut self.numbers)
            {
                self.lines.advance_by(len);
                if !self.numbers.is_empty() {
                    self.line_number = self.lines.line_number;
                }
            } else if !self.read_general_line(source)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Parses the next data line with the general parser. Returns false at the end of input.
    #[inline(never)]
    fn read_general_line(&mut self, source: &mut impl Source) -> Result<bool, Error> {
        self.numbers.clear();
        let mut comment_header = None;
        while let Some(line) = read_logical_line(&mut self.lines, &self.dialect, source)? {
            if !self.dialect.is_comment(&line.text) {
                if let Some(header) = &comment_header {
                    self.check_second_header(header, &line.text)?;
                }
                self.append_line(&line, false);
                return Ok(true);
            }
            self.dialect.check_comment(&line)?;
            comment_header = Header::from_comment(&line, self.dialect.layout).or(comment_header);
        }
        Ok(false)
    }

    /// Rejects a header in a comment that would select other columns of `row`. Concatenating two
    /// files from NumPy produces one.
    fn check_second_header(&self, second: &Header, row: &str) -> Result<(), Error> {
        let changes_columns = match &self.dialect.header {
            Some(first) if first.delimiter == second.delimiter => {
                first.selected_columns != second.selected_columns
            }
            _ => dialect::confirms_header(row, second, false),
        };
        if !changes_columns {
            return Ok(());
        }
        let message = format!("{} may be a second header", quote_text(&second.line.text));
        Err(Error::at_line(second.line.number, message)
            .with_hint("if it is a header, start a separate input with it")
            .with_hint("if it is a comment, remove it"))
    }

    fn append_line(&mut self, Line { number, text }: &Line, has_count: bool) {
        let result = self.dialect.append_numbers(text, has_count, &mut self.numbers);
        self.line_number = *number;
        self.pending_error = if is_grid_row(text) {
            let message = format!("expected numbers, got the grid row {}", quote_text(text));
            Some(Error::at_line(*number, message).with_hint(REGION_HINT))
        } else if let Err(error) = result {
            Some(Error::at_line(*number, error).with_leading_hints(self.suggest_comment(text)))
        } else {
            None
        };
    }

    /// Returns a hint if the invalid line `text` was probably meant to be a comment. It then has
    /// words after a `#`, or has no digit and is not under a header.
    fn suggest_comment(&self, text: &str) -> Option<String> {
        let is_headerless = self.dialect.header.is_none();
        let tail = &text[text.find('#').filter(|_| is_headerless).unwrap_or(0)..];
        let resembles_comment =
            tail.starts_with('#') || is_headerless && !tail.contains(char::is_numeric);
        let has_only_words = tail.contains(char::is_alphabetic) && !has_values(tail);
        (resembles_comment && has_only_words && !is_comment(tail))
            .then(|| format!("if {} is a comment, start it with `# `", quote_text(tail)))
    }
}
