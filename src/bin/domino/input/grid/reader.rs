//! Splits the input into grids, which are separated by blank lines or start with a size line.

use std::fmt::Display;

use super::alphabet::{Alphabet, BINARY_GRID_HINT};
use super::comment::{find_possible_comment, is_grid_comment};
use super::matrix::{GridFormat, convert_to_drawing};
use crate::error::{Error, format_count, quote_text};
use crate::input::cases::case::Case;
use crate::input::cases::counter::CaseCounter;
use crate::input::cases::dialect::{Dialect, parse_numbers};
use crate::input::cases::fast_path::parse_plain_line;
use crate::input::text::comment::{is_comment, strip_trailing_comment};
use crate::input::text::field::TIMES_SIGNS;
use crate::input::text::lines::{Line, LineReader, MAX_LINE_BYTES};
use crate::input::text::number::is_digit;
use crate::input::text::source::Source;
use crate::input_format::{Framing, Layout};
use crate::query::Query;

/// The hints for a line of numbers that is neither a row nor a size line.
const STRAY_NUMBER_HINTS: &[&str] = &[
    "a size line needs both sides, and a grid count needs --cases counted",
    "for holes as coordinates, run `domino solve --holes-from 0` or `--holes-from 1`",
];
const ROW_OR_NUMBER_HINT: &str = "if it is a row, add a size line above it";
/// A greater number is far more likely a row of digits than a grid count or a side.
const MAX_STRAY_NUMBER: i128 = 99;
/// The maximum input size of a cell, including its separator. NumPy writes 1 in 24 bytes.
const MAX_BYTES_PER_CELL: usize = 32;
/// These select the text or emoji style of the preceding symbol, and occupy no position.
const VARIATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

/// The number of a grid's first line, and its rows: one or more equally long lines of `.` and `#`.
type Grid = (u64, String);

/// A line that is not a comment.
struct GridLine {
    /// The text, which is empty for a blank line.
    text: String,
    /// The numbers of a line that has only numbers, and otherwise empty.
    numbers: Vec<i128>,
}

pub struct GridReader {
    lines: LineReader,
    /// The line that ended the previous grid, if it has not been consumed.
    lookahead: Option<GridLine>,
    /// The first of the comments directly above the last line that was read.
    preceding_comment: Option<Line>,
    framing: Framing,
    counter: CaseCounter,
    alphabet: Alphabet,
    /// The query for each grid, which sets the size limits.
    query: Query,
    /// The `(rows, cols)` of the last size line. A blank line after its grid resets this.
    declared_size: Option<(u64, u64)>,
    /// Whether a blank line was read as a row of that grid. If the line was only a separator, more
    /// rows follow, so `declared_size` is not reset.
    has_blank_row: bool,
    /// The value of the only grid so far, if that is a single row which may be a grid count.
    possible_count: Option<usize>,
}

impl GridReader {
    pub fn new(alphabet: Alphabet, framing: Framing, query: Query) -> Self {
        Self {
            lines: LineReader::new(query.max_grid_cells() as usize * MAX_BYTES_PER_CELL),
            lookahead: None,
            preceding_comment: None,
            framing,
            counter: CaseCounter::new(framing),
            alphabet,
            query,
            declared_size: None,
            has_blank_row: false,
            possible_count: None,
        }
    }

    pub fn next(&mut self, source: &mut impl Source) -> Result<Option<Grid>, Error> {
        if self.counter.is_complete() {
            self.lines.close_if_terminal(source);
        }
        let mut first = self.read_line(source)?;
        while first.as_ref().is_some_and(|line| line.text.is_empty()) {
            self.declared_size = self.declared_size.filter(|_| self.has_blank_row);
            first = self.read_line(source)?;
        }
        let line_number = self.lines.line_number.max(1);
        let locate_error = |error| Error::at_line(line_number, error);
        self.counter.check_continuation(first.is_some()).map_err(locate_error)?;
        let Some(first) = first.filter(|line| !self.is_sentinel(&line.numbers)) else {
            return Ok(None);
        };
        if let [count] = first.numbers[..]
            && self.counter.expects_count()
        {
            self.counter.set_count(count).map_err(locate_error)?;
            return self.next(source);
        }
        let is_first_line = self.counter.completed_count == 0 && self.framing != Framing::Counted;
        let leading_number = match first.numbers[..] {
            [number @ 1..=MAX_STRAY_NUMBER]
                if is_first_line && self.alphabet.trim_row(&first.text) == number.to_string() =>
            {
                Some(number as usize)
            }
            _ => None,
        };
        let (hints, is_size_line) =
            (self.suggest_number_fixes(&first), self.is_size_line(&first.numbers));
        let grid = self.read_grid(first, source).map_err(|error| {
            let hints = hints.or_else(|| self.suggest_number_fixes(self.lookahead.as_ref()?));
            error.with_hints(hints.unwrap_or_default().iter().copied())
        })?;
        let build_ambiguity_error = |message: String| {
            let error = Error::at_line(line_number, message).with_hint(ROW_OR_NUMBER_HINT);
            error.with_hints(hints.unwrap_or_default().iter().copied())
        };
        // As the first row of a wider grid, `1` may be a grid count, and `11` the side of a square.
        let (rows, cols) = (grid.lines().count(), grid.find('\n').unwrap_or(0));
        if let Some(number) = leading_number
            && self.alphabet.has_digit()
            && cols > 1
            && [1, cols].contains(&number)
        {
            return Err(build_ambiguity_error(format!(
                "`{number}` may be a row, a side or a grid count"
            )));
        }
        // `1 11` may be a row, and not a size line, if the grid under it has fewer than 11 columns.
        if let Some((declared_rows, declared_cols)) = self.declared_size
            && !is_size_line
            && declared_cols > cols as u64
        {
            let message = format!("`{declared_rows} {declared_cols}` may be a row or a size line");
            return Err(build_ambiguity_error(message));
        }
        self.possible_count = leading_number.filter(|_| rows == 1);
        self.counter.completed_count += 1;
        Ok(Some((line_number, grid)))
    }

    /// Returns the hints for a line of numbers at the start or the end of a rejected grid.
    fn suggest_number_fixes(&self, line: &GridLine) -> Option<&'static [&'static str]> {
        match line.numbers[..] {
            [0 | 1, 0 | 1] if !self.alphabet.is_explicit => Some(&[BINARY_GRID_HINT]),
            [1..=MAX_STRAY_NUMBER] => Some(STRAY_NUMBER_HINTS),
            [rows, cols, _, ..] if rows.min(cols) > 0 && rows.max(cols) > 1 => {
                Some(STRAY_NUMBER_HINTS)
            }
            _ => None,
        }
    }

    /// Reads the grid that starts with the current line, `first`, and translates it.
    fn read_grid(&mut self, first: GridLine, source: &mut impl Source) -> Result<String, Error> {
        let first_line = self.lines.line_number;
        // If `#` is a cell, a comment above a row of `#` is that grid's title.
        let may_be_underline = self.preceding_comment.is_some() && !self.alphabet.is_cell('#');
        self.declared_size = self.parse_size_line(&first).map_err(|error| {
            let hint = self.suggest_text_fix(first_line, &first.text);
            Error::at_line(first_line, error).with_leading_hints(hint)
        })?;
        let (first_row_line, text) = self.read_rows(first.text, source)?;
        let (is_sized, declared_cols) =
            (self.declared_size.is_some(), self.declared_size.unzip().1);

        // A single row of `#` next to a comment may be a banner, and not a grid.
        let is_banner_char = |c| c == '#' || c == ' ' && !self.alphabet.is_cell(c);
        let may_be_banner = !is_sized && (may_be_underline || self.preceding_comment.is_some());
        if may_be_banner && self.alphabet.trim_row(&text).chars().all(is_banner_char) {
            return Err(build_row_or_comment_error(first_line, text.trim()));
        }
        self.has_blank_row = text.lines().any(str::is_empty);
        let converted = convert_to_drawing(&text, &self.alphabet, declared_cols, self.query);
        let is_drawing = matches!(converted, Ok((_, GridFormat::Drawing)));
        let grid = converted
            .and_then(|(drawing, _)| self.alphabet.translate_grid(&drawing, declared_cols))
            .map_err(|(index, error)| {
                let hint = self.suggest_text_fix(first_row_line, &text);
                Error::at_line(first_row_line + index as u64, error).with_leading_hints(hint)
            })?;
        // Only with `--cells` can the text of a comment be accepted as the positions of a drawing.
        // If a space is a cell, an ordinary row starts with `# `: a wall, and then a cell.
        if is_drawing
            && self.alphabet.is_explicit
            && !self.alphabet.is_cell(' ')
            && !is_sized
            && let Some((index, row)) = find_possible_comment(&text, &self.alphabet)
        {
            return Err(build_row_or_comment_error(first_row_line + index as u64, row));
        }
        Ok(grid)
    }

    /// Reads the rows of the grid that starts with the current line, `first`. Returns the line
    /// number of the first row, and the rows as they were written.
    fn read_rows(
        &mut self,
        first: String,
        source: &mut impl Source,
    ) -> Result<(u64, String), Error> {
        let (first_line, declared_rows) = (self.lines.line_number, self.declared_size.unzip().0);
        let is_sized = declared_rows.is_some();
        let (mut text, mut row_count) =
            if is_sized { (String::new(), 0) } else { (first + "\n", 1) };
        let mut last_row_line = first_line;
        while Some(row_count) != declared_rows {
            let Some(line) = self.read_line(source)? else { break };
            // Under a size line, a blank line or a line of digits is a row if `--cells` allows it.
            let is_separator = line.text.is_empty() && !(is_sized && self.alphabet.is_explicit);
            let is_sentinel = self.is_sentinel(&line.numbers);
            let may_end_grid = is_sentinel || self.is_size_line(&line.numbers);
            let is_ambiguous = may_end_grid && self.may_be_row(&line);
            let ends_grid = may_end_grid && !(is_ambiguous && is_sized);
            if ends_grid && is_ambiguous && !is_sentinel {
                let message = format!("{} may be a row or a size line", quote_text(&line.text));
                return Err(Error::at_line(self.lines.line_number, message)
                    .with_hint("if it is a size line, put a blank line above it")
                    .with_hint("if it is a row, add a size line above the grid"));
            } else if ends_grid || is_separator && row_count > 0 {
                self.lookahead = Some(line);
                break;
            } else if text.len() + line.text.len() > self.lines.max_line_bytes
                || row_count > self.query.max_grid_cells()
            {
                return Err(Error::at_line(first_line, self.query.build_grid_overflow_error()));
            } else if let Some(comment) = self.preceding_comment.as_ref().filter(|_| row_count > 0)
            {
                let message =
                    format!("expected a row, got the comment {}", quote_text(&comment.text));
                return Err(Error::at_line(comment.number, message)
                    .with_hint("if a new grid starts there, put a blank line above it")
                    .with_hint("otherwise, move the comment above the grid"));
            } else if !is_separator {
                text.extend([&line.text, "\n"]);
                (row_count, last_row_line) = (row_count + 1, self.lines.line_number);
            }
        }
        if let Some(expected) = declared_rows.filter(|&expected| expected > row_count) {
            return Err(Error::at_line(first_line, build_row_count_error(expected, row_count)));
        }
        Ok((last_row_line + 1 - row_count, text))
    }

    /// Returns a hint for the first of the rejected `rows` that appears to be text. The rows start
    /// on line `first_line`.
    fn suggest_text_fix(&self, first_line: u64, rows: &str) -> Option<String> {
        (first_line..).zip(rows.lines()).find_map(|(number, text)| {
            let is_valid = self.alphabet.build_char_predicate(text);
            let subject = format!("{} on line {number}", quote_text(text));
            if !text.contains(|c: char| c.is_alphanumeric() && !is_valid(c)) {
                None
            } else if is_comment(text) {
                Some(format!(
                    "{subject} was read as a row: start a comment with a word of 4 or more letters"
                ))
            } else {
                let is_title = text.contains(char::is_alphabetic)
                    && self.parse_number_line(text).is_empty()
                    && is_grid_comment(&format!("# {text}"), &self.alphabet);
                is_title.then(|| format!("if {subject} is a title, start it with `# `"))
            }
        })
    }

    /// Parses the first line of a grid as `(rows, cols)`, or returns `None` if it is a row.
    fn parse_size_line(&self, line: &GridLine) -> Result<Option<(u64, u64)>, Error> {
        // In a grid of digits, `1 1` is a row unless a size line is expected. `11 11` is a size.
        let is_framed = matches!(self.framing, Framing::Counted | Framing::Sentinel(_));
        let has_multiple_digits = line.numbers.iter().any(|&side| side > 9);
        let is_expected_size = (is_framed || has_multiple_digits || self.declared_size.is_some())
            && matches!(line.numbers[..], [(1..), (1..)]);
        if self.counter.expects_count() {
            return Err(format!("expected the grid count, got {}", quote_text(&line.text)).into());
        } else if !is_expected_size && !self.is_size_line(&line.numbers) {
            let Some((declared_rows, _)) = self.declared_size else { return Ok(None) };
            return Err(build_row_count_error(declared_rows, "more"));
        } else if let Some(count) = self.possible_count {
            let message = format!("`{count}`, above this size line, may be a row or a grid count");
            let error = Error::new(message).with_hint(ROW_OR_NUMBER_HINT);
            return Err(error.with_hints(STRAY_NUMBER_HINTS.iter().copied()));
        }
        let Case { rows, cols, .. } = Case::new(&line.numbers, Layout::default())?;
        if rows == 0 || cols == 0 {
            let message = format!("size line: expected sides of at least 1, got {rows}x{cols}");
            return Err(Error::new(message).with_hint("to stop at `0 0`, pass --until 0"));
        }
        self.query.check_grid_size(rows, cols)?;
        Ok(Some((rows, cols)))
    }

    /// Returns whether `numbers` are two numbers that cannot be the entries of a row. In a grid of
    /// digits, that holds for `2 3` but not for `1 0`.
    fn is_size_line(&self, numbers: &[i128]) -> bool {
        let is_entry = |number: &i128| {
            let is_bit = self.alphabet.has_digit() && (0..=1).contains(number);
            is_bit || number.to_string().chars().all(|digit| self.alphabet.is_cell(digit))
        };
        numbers.len() == 2 && !numbers.iter().all(is_entry)
    }

    /// Returns whether a size line or a sentinel may also be a row of the grid above it.
    fn may_be_row(&self, line: &GridLine) -> bool {
        // A matrix often uses 0 or 1 as its outside character, whatever its cell characters are.
        let is_outside = self.alphabet.is_explicit && matches!(line.numbers[..], [0, 0] | [1, 1]);
        self.alphabet.has_digit() || is_outside || self.alphabet.is_row_with_x(&line.text)
    }

    fn is_sentinel(&self, numbers: &[i128]) -> bool {
        numbers.len() <= 2 && self.counter.is_sentinel(numbers, 2)
    }

    /// Returns the next line that is not a comment, and updates `preceding_comment`.
    fn read_line(&mut self, source: &mut impl Source) -> Result<Option<GridLine>, Error> {
        self.preceding_comment = None;
        let mut text = loop {
            if self.lookahead.is_some() || !self.lines.advance(source)? {
                return Ok(self.lookahead.take());
            }
            let number = self.lines.line_number;
            if self.lines.is_partial() {
                return Err(Error::at_line(number, self.query.build_grid_overflow_error()));
            }
            let mut text = self.lines.text();
            if !text.is_ascii() {
                text = text.replace(VARIATION_SELECTORS, "");
            }
            if !is_grid_comment(&text, &self.alphabet) {
                break text;
            }
            self.preceding_comment.get_or_insert(Line { number, text });
        };
        if self.preceding_comment.is_some() && text.trim() == "#" {
            let message = "`#` may be a row or part of the comment above it";
            return Err(Error::at_line(self.lines.line_number, message)
                .with_hint("if it is a row, put a blank line above it")
                .with_hint("otherwise, remove it"));
        }
        // A size line or a grid count may have a trailing comment.
        if text.starts_with(is_digit)
            && let Some(before) = strip_trailing_comment(&text)
            && is_grid_comment(&text[before.len()..], &self.alphabet)
            && !self.parse_number_line(before).is_empty()
        {
            text.truncate(before.len());
        }
        let trimmed = self.alphabet.trim_row(&text);
        let numbers = self.parse_number_line(trimmed);
        if trimmed.is_empty() {
            text.clear();
        }
        Ok(Some(GridLine { text, numbers }))
    }

    /// Returns the numbers of a line that has only numbers. For any other, the result is empty.
    fn parse_number_line(&self, text: &str) -> Vec<i128> {
        // The general parser is slow, and nearly all rows have no digits or take the fast path.
        if text.len() > MAX_LINE_BYTES || !text.contains(is_digit) {
            return Vec::new();
        }
        let layout = Layout { is_free_form: true, ..Layout::default() };
        let dialect = Dialect { layout, ..Dialect::default() };
        let mut numbers = Vec::new();
        if parse_plain_line([text, "\n"].concat().as_bytes(), &dialect, &mut numbers).is_some() {
            return numbers;
        }
        let numbers = parse_numbers(text, layout).unwrap_or_default();
        // If `X` is a grid character, `4X4` is still a size, but `0XX0` and `1X1` are rows.
        let has_size_values = matches!(numbers[..], [(1..), (2..)] | [(2..), 1]);
        let is_size = has_size_values && text.matches(TIMES_SIGNS).count() == 1;
        if !is_size && self.alphabet.is_row_with_x(text) {
            return Vec::new();
        }
        numbers
    }
}

fn build_row_count_error(declared_rows: u64, actual: impl Display) -> Error {
    let expected = format_count(declared_rows, "row");
    Error::new(format!("expected {expected}, as in the size line, got {actual}"))
}

fn build_row_or_comment_error(line_number: u64, row: &str) -> Error {
    Error::at_line(line_number, format!("{} may be a row or part of a comment", quote_text(row)))
        .with_hint("if it is part of a comment, remove it")
        .with_hint("if it is a row, add a size line above the grid")
}
