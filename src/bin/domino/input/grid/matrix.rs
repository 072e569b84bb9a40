//! Detects whether a grid is a drawing or a matrix, and converts a matrix to a drawing.

use super::alphabet::{Alphabet, RowError};
use crate::error::{Error, quote_text};
use crate::input::text::field::check_encoding;
use crate::input::text::number::parse_integer;
use crate::input::text::record::{self, DELIMITERS, QUOTES, SPACES};
use crate::query::Query;

/// The characters that may be either separators between entries or the outside character.
const AMBIGUOUS_SEPARATORS: [char; 8] = ['|', '│', '¦', ':', '/', '&', '\u{a0}', '\u{3000}'];
const COMMA_HINT: &str = "for a matrix, separate the entries with single commas";
const DRAWING_HINT: &str =
    "for a drawing, use no separators, and another character for the outside";

pub enum GridFormat {
    /// Each character is a position.
    Drawing,
    /// After `indent` spaces, every second character is a position.
    Spaced { indent: usize },
    /// Each field is a position.
    Delimited(char),
}

/// Converts `text` to a drawing, with one character for each position, and returns that with the
/// original format. `declared_cols` comes from the size line, and `query` sets the size limits.
pub fn convert_to_drawing(
    text: &str,
    alphabet: &Alphabet,
    declared_cols: Option<u64>,
    query: Query,
) -> Result<(String, GridFormat), RowError> {
    let rows: Vec<&str> = text.lines().map(|row| alphabet.trim_row(row)).collect();
    let format = detect_format(&rows, alphabet, declared_cols).map_err(|error| (0, error))?;
    let (mut drawing, mut cols, max_cells) = (String::new(), 0, query.max_grid_cells() as usize);
    for (index, (row, untrimmed)) in rows.iter().zip(text.lines()).enumerate() {
        check_encoding(row).map_err(|error| (index, error))?;
        // `max_cells + 1` positions are enough to reject a row of any length.
        let positions: String = match format {
            GridFormat::Drawing => row.chars().take(max_cells + 1).collect(),
            GridFormat::Spaced { indent } => {
                row.chars().skip(indent).step_by(2).take(max_cells + 1).collect()
            }
            GridFormat::Delimited(delimiter) => {
                let entries = record::iter_fields(row, Some(delimiter)).take(max_cells + 1);
                let chars = entries.map(|entry| parse_entry(entry, alphabet));
                chars.collect::<Result<_, _>>().map_err(|error| (index, error))?
            }
        };
        // A drawing may have short rows, but a short row of a sized numeric matrix is an error.
        if let Some(expected) = declared_cols
            && alphabet.has_digit()
            && !row.is_empty()
            && let Some(actual) = count_entries(untrimmed, &format)
            && (actual as u64) < expected
        {
            let message = format!("expected {expected} entries, as in the size line, got {actual}");
            return Err((index, Error::new(message).with_hint("add the missing entries")));
        }
        cols = positions.chars().count().max(cols);
        if (index + 1) * cols > max_cells {
            return Err((0, query.build_grid_overflow_error()));
        }
        drawing.extend([alphabet.trim_row(&positions), "\n"]);
    }
    query.check_grid_size(rows.len() as u64, cols as u64).map_err(|error| (0, error))?;
    let width = declared_cols.map_or(cols, |declared| declared as usize);
    if let GridFormat::Spaced { indent } = format
        && alphabet.is_explicit
        && let Some((index, row)) = find_ambiguous_row(text, indent, width, alphabet)
    {
        let message = format!(
            "{} is ambiguous: it may be a short row, or {width} entries of which some are empty",
            quote_text(row)
        );
        return Err((index, Error::new(message).with_hints([COMMA_HINT, DRAWING_HINT])));
    }
    Ok((drawing, format))
}

/// Returns the index and text of a space-separated row that is short if every second character is a
/// position, but has exactly `width` entries if it is split at each space. Two empty entries look
/// like one entry that is a space, and the two readings put the later cells in different columns.
fn find_ambiguous_row<'a>(
    text: &'a str,
    indent: usize,
    width: usize,
    alphabet: &Alphabet,
) -> Option<(usize, &'a str)> {
    // Fast path: an empty entry before a cell needs two consecutive spaces.
    if !text.contains("  ") {
        return None;
    }
    let mut ambiguous_row = None;
    for (index, line) in text.lines().enumerate() {
        let row = line.get(indent..).unwrap_or_default();
        let trimmed = alphabet.trim_row(row);
        // A trailing space may precede an empty entry, or may only end the row.
        let (min_entries, max_entries) = (trimmed.split(' ').count(), row.split(' ').count());
        if min_entries > width {
            // This row would be too long, so the grid does not use empty entries.
            return None;
        }
        // The usual drawing of a symmetric shape with blank corners would match, so leading spaces
        // count only in a numeric matrix.
        let inner = if alphabet.has_digit() { trimmed } else { trimmed.trim_start() };
        let is_short = row.chars().step_by(2).count() < width;
        if inner.contains("  ") && is_short && max_entries >= width {
            ambiguous_row.get_or_insert((index, line));
        }
    }
    ambiguous_row
}

/// Returns the number of entries in a matrix row, including empty ones, or `None` for a drawing.
fn count_entries(row: &str, format: &GridFormat) -> Option<usize> {
    match *format {
        GridFormat::Drawing => None,
        GridFormat::Spaced { indent } => Some(row.chars().skip(indent).step_by(2).count()),
        GridFormat::Delimited(delimiter) => Some(record::iter_fields(row, Some(delimiter)).count()),
    }
}

fn detect_format(
    rows: &[&str],
    alphabet: &Alphabet,
    declared_cols: Option<u64>,
) -> Result<GridFormat, Error> {
    let is_cell = |c: char| alphabet.is_cell(c);
    let has_char = |c: char| rows.iter().any(|row| row.contains(c));
    if let Some(delimiter) = DELIMITERS.into_iter().find(|&c| !is_cell(c) && has_char(c)) {
        return Ok(GridFormat::Delimited(delimiter));
    }
    // A CSV writer quotes only the rows that need it, which would shift those by one position.
    let is_quote = |c: char| QUOTES.contains(&c) && !is_cell(c);
    let quoted_rows =
        rows.iter().filter(|row| row.starts_with(is_quote) && row.ends_with(is_quote));
    if (1..rows.len()).contains(&quoted_rows.count()) {
        return Err(build_quotes_error());
    }
    // If `0` is a cell and the grid has no space, `00.00` is a drawing and not a number.
    let may_have_decimals =
        alphabet.has_digit() && !is_cell(' ') && (has_char(' ') || !is_cell('0'));
    if may_have_decimals && rows.iter().any(|row| row.contains(".0")) {
        let format = has_uniform_spacing(rows).then_some(GridFormat::Delimited(SPACES));
        return format.ok_or_else(build_spacing_error);
    }

    let drawing_cols = rows.iter().map(|row| row.chars().count() as u64).max();
    let exceeds_declared_cols = declared_cols.is_some() && drawing_cols > declared_cols;
    // The text between each two consecutive cells of a row. Adjacent cells imply a drawing.
    let iter_separators = || {
        let rows = rows.iter().filter_map(|row| row.split_once(is_cell)?.1.rsplit_once(is_cell));
        rows.flat_map(|(inner, _)| inner.split(is_cell))
    };
    if iter_separators().any(str::is_empty) {
        return Ok(GridFormat::Drawing);
    } else if let Some(c) =
        iter_separators().find_map(|text| text.matches(AMBIGUOUS_SEPARATORS).next())
    {
        return Err(build_separator_error(&quote_text(c)));
    }
    let has_inner_space = rows.iter().any(|row| row.trim().contains(' '));
    if !exceeds_declared_cols && !has_inner_space || is_cell(' ') || drawing_cols == declared_cols {
        return Ok(GridFormat::Drawing);
    }

    let indent = iter_indents(rows).min().unwrap_or(0);
    let is_spaced =
        rows.iter().flat_map(|row| row.chars().skip(indent + 1).step_by(2)).all(|c| c == ' ');
    // A drawing needs only one outside character, and here that would be the space.
    let has_outside_char = rows.iter().any(|row| row.contains(|c| c != ' ' && !is_cell(c)));
    let is_matrix = has_outside_char || alphabet.has_digit();
    // Separators of three spaces also fit the spaced format, and would be read as holes. A run is
    // a sequence of entries with single spaces between them.
    let runs = rows.iter().flat_map(|row| row.split("  "));
    let max_run_len = runs.map(|run| run.split_whitespace().count()).max();
    let may_have_wide_separators = alphabet.is_explicit && has_inner_space && max_run_len < Some(2);
    let may_be_drawing =
        alphabet.is_explicit && !is_matrix && !exceeds_declared_cols && max_run_len < Some(3);
    if !is_spaced && (!alphabet.is_explicit || !has_inner_space) {
        // The alphabet rejects its spaces or its row lengths later, with a more precise message.
        Ok(GridFormat::Drawing)
    } else if !is_spaced || may_have_wide_separators && is_matrix && declared_cols.is_none() {
        Err(build_spacing_error())
    } else if has_char('"') && !is_cell('"') {
        Err(build_quotes_error())
    } else if may_have_wide_separators || may_be_drawing {
        Err(build_separator_error("a space"))
    } else {
        Ok(GridFormat::Spaced { indent })
    }
}

fn build_separator_error(separator: &str) -> Error {
    Error::new(format!("{separator} between cells may be a separator or outside the board"))
        .with_hints([COMMA_HINT, DRAWING_HINT])
}

fn build_spacing_error() -> Error {
    Error::new("expected single spaces between the entries, got wide or uneven spacing")
        .with_hints([COMMA_HINT, DRAWING_HINT])
}

fn build_quotes_error() -> Error {
    Error::new("the quotes may be CSV quoting or positions outside the board")
        .with_hint("remove the quotes, or use another character for the outside")
}

/// Iterates over the number of leading spaces in each non-blank row.
fn iter_indents(rows: &[&str]) -> impl Iterator<Item = usize> {
    rows.iter().filter_map(|row| row.find(|c| c != ' '))
}

/// Returns whether all rows have the same indent, and all separators the same width. A wider
/// separator may contain an empty entry.
fn has_uniform_spacing(rows: &[&str]) -> bool {
    let widths = rows.iter().flat_map(|row| row.trim_start().split(|c| c != ' ').map(str::len));
    let widths = widths.filter(|&width| width > 0);
    iter_indents(rows).min() == iter_indents(rows).max() && widths.clone().min() == widths.max()
}

/// Converts a matrix entry to one character: `1.0` becomes `1`, and an empty entry a space.
fn parse_entry(entry: &str, alphabet: &Alphabet) -> Result<char, Error> {
    let may_be_number = entry.len() > 1 && alphabet.has_digit();
    match (may_be_number.then(|| parse_integer(entry)), entry.chars().count()) {
        (Some(Ok(digit @ 0..=9)), _) => Ok(char::from(b'0' + digit as u8)),
        (_, 0 | 1) => Ok(entry.chars().next().unwrap_or(' ')),
        _ => Err(format!("expected an entry of one character, got {}", quote_text(entry)).into()),
    }
}
