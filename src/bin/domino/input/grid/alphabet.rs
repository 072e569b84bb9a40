//! The characters of a grid, and their translation to the library's `.` and `#`.

use crate::error::{Error, format_count, quote_text};
use crate::input::text::classify::BLOCKED_CHARS;
use crate::input::text::field::TIMES_SIGNS;
use crate::input::text::record::DELIMITERS;

pub const BINARY_GRID_HINT: &str =
    "either 0 or 1 may be the free cell, so choose with --cells 0 or --cells 1";

/// An error in a grid, with the index of the row that caused it.
pub type RowError = (usize, Error);

#[derive(Debug)]
pub struct Alphabet {
    cell_chars: Vec<char>,
    /// Whether `--cells` was given. Only then are spaces and the ends of short rows outside.
    pub is_explicit: bool,
    /// The one outside character of the input, besides spaces. A second one is rejected, because
    /// it is probably a mistyped cell, a label or a border.
    outside_char: Option<char>,
    /// Whether `cell_chars` is known to be right, so that a grid with no free cell is accepted.
    is_confirmed: bool,
}

impl Alphabet {
    /// `cells` is the value of `--cells`.
    pub fn new(cells: Option<String>) -> Self {
        let is_explicit = cells.is_some();
        let cell_chars = cells.map_or(vec!['.'], |cells| cells.chars().collect());
        let is_confirmed = is_explicit && cell_chars.contains(&'.');
        Self { cell_chars, is_explicit, outside_char: (!is_explicit).then_some('#'), is_confirmed }
    }

    pub fn is_cell(&self, c: char) -> bool {
        self.cell_chars.contains(&c)
    }

    pub fn has_digit(&self) -> bool {
        self.cell_chars.iter().any(char::is_ascii_digit)
    }

    /// Returns a predicate for the characters that are valid in `row`. If no outside character is
    /// known yet, the first candidate in `row` is used.
    pub fn build_char_predicate(&self, row: &str) -> impl Fn(char) -> bool + '_ {
        let outside_char = self.outside_char.or_else(|| self.iter_outside_chars(row).next());
        move |c| self.is_cell(c) || Some(c) == outside_char || self.is_default_blocked(c)
    }

    /// Returns whether `text` has a times sign, as a size line may, but is also a valid row: it has
    /// only cells and at most one outside character.
    pub fn is_row_with_x(&self, text: &str) -> bool {
        text.contains(TIMES_SIGNS)
            && self.iter_outside_chars(text).min() == self.iter_outside_chars(text).max()
    }

    /// Removes trailing whitespace and delimiters, so that an empty CSV row becomes blank.
    pub fn trim_row<'a>(&self, row: &'a str) -> &'a str {
        row.trim_end_matches(|c| is_separator(c) && !self.is_cell(c))
    }

    /// Translates `drawing` to the library's format, with every row padded to the same length.
    /// `declared_cols` comes from the size line.
    pub fn translate_grid(
        &mut self,
        drawing: &str,
        declared_cols: Option<u64>,
    ) -> Result<String, RowError> {
        let mut rows: Vec<String> = Vec::new();
        for (index, row) in drawing.lines().enumerate() {
            let chars = (1..).zip(row.chars()).map(|(col, c)| self.translate_char(c, col));
            rows.push(chars.collect::<Result<_, _>>().map_err(|error| (index, error))?);
        }
        self.check_row_lengths(&rows, declared_cols)?;

        self.is_confirmed |= rows.iter().any(|row| row.contains('.'));
        if !self.is_confirmed {
            return Err((
                0,
                self.build_no_cell_error(drawing.trim().chars().next().unwrap_or(' ')),
            ));
        }
        let cols = rows.iter().map(String::len).max().unwrap_or(0);
        let pad_row = |row: &String| row.replace(' ', "#") + &"#".repeat(cols - row.len()) + "\n";
        Ok(rows.iter().map(pad_row).collect())
    }

    /// Translates a cell to `.` and the outside character to `#`. A blank position stays a space.
    fn translate_char(&mut self, c: char, col: u64) -> Result<char, Error> {
        if self.is_cell(c) {
            return Ok('.');
        } else if c == ' ' && self.is_explicit {
            return Ok(' ');
        }
        let normalized = if self.is_default_blocked(c) { '#' } else { c };
        let outside_char = *self.outside_char.get_or_insert(normalized);
        if normalized == outside_char {
            return Ok('#');
        }
        Err(self.build_unknown_char_error(c, col, outside_char))
    }

    fn is_default_blocked(&self, c: char) -> bool {
        self.is_cell('.') && BLOCKED_CHARS.contains(c)
    }

    fn iter_outside_chars(&self, text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|&c| !is_separator(c) && !self.is_cell(c))
    }

    /// With `--cells`, a drawing may have short rows. A grid of digits with an outside character is
    /// a numeric matrix, in which a blank position indicates a label, a size or a missing entry.
    fn check_row_lengths(
        &self,
        rows: &[String],
        declared_cols: Option<u64>,
    ) -> Result<(), RowError> {
        let is_numeric_matrix = self.has_digit() && rows.iter().any(|row| row.contains('#'));
        let requires_full_rows = is_numeric_matrix || !self.is_explicit;
        let expected = declared_cols.unwrap_or(rows[0].len() as u64);
        let indent = rows[0].len() - rows[0].trim_start().len();
        for (index, row) in rows.iter().enumerate() {
            let len = row.len() as u64;
            if requires_full_rows && len != expected || declared_cols.is_some() && len > expected {
                let origin = if declared_cols.is_some() { "size line" } else { "first row" };
                let expected = format_count(expected, "column");
                let error =
                    Error::new(format!("expected {expected}, as in the {origin}, got {len}"));
                let hint = "to pad short rows with blocked cells, pass --cells .";
                return Err((index, error.with_hints((!self.is_explicit).then_some(hint))));
            } else if is_numeric_matrix && row.rfind(' ').map_or(0, |blank| blank + 1) != indent {
                let error =
                    "expected an entry in every column, got an empty one in this row or above";
                let hint = "fill in the entry, or remove the row and column labels";
                return Err((index, Error::new(error).with_hint(hint)));
            }
        }
        Ok(())
    }

    #[cold]
    fn build_unknown_char_error(&self, c: char, col: u64, outside_char: char) -> Error {
        let (expected, hint) = if self.is_explicit {
            let cells = quote_text(&String::from_iter(&self.cell_chars));
            let outside = quote_text(&outside_char.to_string());
            (
                format!("a cell ({cells}) or the input's one outside character ({outside})"),
                "add every cell character to --cells, and remove labels and borders",
            )
        } else {
            let hint = match c {
                '0' | '1' => BINARY_GRID_HINT,
                _ => "to use other characters for the free cells, pass --cells CHARS",
            };
            ("`.` (free) or one of `#Xx*` (blocked)".into(), hint)
        };
        let actual = quote_text(&c.to_string());
        Error::new(format!("column {col}: expected {expected}, got {actual}")).with_hint(hint)
    }

    /// Returns the error for a grid that has only `c`, which was probably meant to be a cell.
    fn build_no_cell_error(&self, c: char) -> Error {
        let argument = if c.is_alphanumeric() { c.into() } else { format!("{c:?}") };
        let alternative = if self.is_explicit {
            "otherwise, start the input with a grid that has a free cell"
        } else {
            "to count the grid as it is, pass --cells ."
        };
        Error::new("expected at least one free cell in the first grid, got none")
            .with_hint(format!("if {c:?} is a free cell, pass --cells {argument}"))
            .with_hint(alternative)
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c)
}
