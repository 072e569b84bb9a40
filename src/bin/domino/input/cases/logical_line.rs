//! Reads logical lines: non-blank lines, joined where a quoted field spans several.

use super::dialect::Dialect;
use crate::error::{Error, quote_text};
use crate::input::text::lines::{Line, LineReader, MAX_LINE_BYTES};
use crate::input::text::record::{DELIMITERS, State, find_delimiter, is_blank};
use crate::input::text::source::Source;

pub const LINE_TOO_LONG: &str = "expected a line of at most 4 KiB, got a longer one";
const QUOTE_HINT: &str = "close the quote on this line, or remove it";

/// Returns the next logical line, or the next chunk of a long line of numbers. A comment after
/// numbers is removed.
pub fn read_logical_line(
    lines: &mut LineReader,
    dialect: &Dialect,
    source: &mut impl Source,
) -> Result<Option<Line>, Error> {
    while lines.advance(source)? {
        let (number, text) = (lines.line_number, lines.text());
        let allows_chunks = dialect.layout.is_free_form && lines.terminator.is_ascii_whitespace();
        let before_comment = dialect.find_numbers_before_comment(&text);
        if before_comment.is_some() || dialect.is_comment(&text) {
            lines.skip_remaining_chunks(source)?;
            return Ok(Some(Line { number, text: before_comment.unwrap_or(&text).into() }));
        } else if lines.is_partial() && !allows_chunks {
            return Err(Error::at_line(number, LINE_TOO_LONG));
        }
        let text = if text.contains('"') {
            join_quoted_lines(text, lines, dialect, source)?
        } else {
            text
        };
        if !is_blank(&text) {
            return Ok(Some(Line { number, text }));
        }
    }
    Ok(None)
}

/// Appends lines to `text` until its quotes are closed.
fn join_quoted_lines(
    mut text: String,
    lines: &mut LineReader,
    dialect: &Dialect,
    source: &mut impl Source,
) -> Result<String, Error> {
    let (first_line, header) = (lines.line_number, dialect.header.as_ref());
    let delimiter = header.map(|header| header.delimiter).or_else(|| find_delimiter(&text));
    let (mut state, mut scanned_len) = (State::FieldStart, 0);
    loop {
        for c in text[scanned_len..].chars() {
            let follows_quote = scanned_len > 0 && state == State::AfterQuote;
            state = state.next(c, delimiter);
            // Without this check, two stray quotes would merge the rows between them into a field.
            if follows_quote && state == State::Unquoted && !DELIMITERS.contains(&c) {
                let message = format!(
                    "expected a delimiter after the quoted field that ends on line {}, got {}",
                    lines.line_number,
                    quote_text(&c.to_string())
                );
                return Err(Error::at_line(first_line, message).with_hint(QUOTE_HINT));
            }
        }
        scanned_len = text.len();
        if state != State::Quoted {
            return Ok(text);
        } else if !lines.advance(source)? || scanned_len + lines.text().len() >= MAX_LINE_BYTES {
            let message = "expected a closing quote within 4 KiB, got none";
            return Err(Error::at_line(first_line, message).with_hint(QUOTE_HINT));
        }
        text.extend(["\n", &lines.text()]);
    }
}
