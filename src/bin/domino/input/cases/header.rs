//! Parses a header that names the sides, and selects the columns of a case.

use crate::error::Error;
use crate::input::text::classify::{is_one_of, is_sentence};
use crate::input::text::comment::strip_comment_prefix;
use crate::input::text::field::TIMES_SIGNS;
use crate::input::text::lines::Line;
use crate::input::text::record::{self, DELIMITERS, SPACES};
use crate::input_format::Layout;

// The recognized names of each column, separated by spaces.
pub const ROWS_NAMES: &str = "rows";
pub const COLS_NAMES: &str = "cols columns";
pub const MODULUS_NAMES: &str = "mod modulus modulo";

pub struct Header {
    pub layout: Layout,
    /// The input line that the header was parsed from.
    pub line: Line,
    pub delimiter: char,
    pub column_count: usize,
    /// The column indices of `rows`, `cols` and the modulus, in that order, if each is read.
    pub selected_columns: Vec<usize>,
    /// The reason that the header is invalid. It is reported only if a case follows.
    pub error: Option<Error>,
}

impl Header {
    /// Parses `line` as a header, if it names the sides. An indented `#` is a column name.
    pub fn parse(line: &Line, layout: Layout) -> Option<Self> {
        let candidates = DELIMITERS.into_iter().filter(|&delimiter| line.text.contains(delimiter));
        candidates.chain([SPACES]).find_map(|delimiter| Self::parse_with(delimiter, line, layout))
    }

    /// Parses `comment` as a NumPy-style header. A positional one changes nothing, and is ignored.
    pub fn from_comment(comment: &Line, layout: Layout) -> Option<Self> {
        let header = Self::parse(comment, layout)?;
        // A comment that names only one side, such as `# even cols`, may equally be prose.
        let may_be_prose = header.delimiter == SPACES
            && header.side_columns().len() == 1
            && comment.text.starts_with('#');
        (!may_be_prose && !header.is_positional()).then_some(header)
    }

    fn parse_with(delimiter: char, line: &Line, layout: Layout) -> Option<Self> {
        let mut names = record::split_fields(strip_comment_prefix(&line.text), Some(delimiter));
        // Neither the `x` of `rows x cols` nor extra tabs for alignment make a column.
        if let [first, ref middle @ .., last] = names[..]
            && middle.iter().all(|name| name.trim_matches(TIMES_SIGNS).is_empty())
            && delimiter.is_whitespace()
            && layout.case_len() == 2
        {
            names = vec![first, last];
        }
        let [rows, cols, moduli] = [ROWS_NAMES, COLS_NAMES, MODULUS_NAMES].map(|known_names| {
            Vec::from_iter((0..names.len()).filter(|&index| is_one_of(names[index], known_names)))
        });
        let is_side_missing = cols.is_empty() || rows.is_empty() && layout.fixed_rows.is_none();
        // A case with holes is not one record, so names in the usual order are only a title.
        let is_title = layout.has_holes && rows < cols;
        if is_side_missing || is_title || delimiter == SPACES && is_sentence(&names) {
            return None;
        }

        let (mut selected_columns, column_count) = ([&rows[..], &cols].concat(), names.len());
        let after_sides = selected_columns.iter().max()? + 1;
        let error = match (layout.has_modulus, &moduli[..]) {
            _ if layout.has_holes => Some(
                Error::new(
                    "with holes, expected `rows` before `cols` in the header, got `cols` first",
                )
                .with_hint("swap the two columns and their names"),
            ),
            _ if rows.len() > 1 => Some(build_column_count_error("`rows`", rows.len())),
            _ if cols.len() > 1 => Some(build_column_count_error("`cols`", cols.len())),
            (false, [_, ..]) if layout.is_modulus_default => Some(
                Error::new("the header has a modulus column, but no flag says whether to use it")
                    .with_hint("to use the column, run `domino solve --mod-per-case`")
                    .with_hint("to ignore it, pass --mod or --exact"),
            ),
            (false, _) | (true, [_]) => None,
            // A modulus with an unrecognized name must be the only column after the sides.
            (true, []) if after_sides + 1 == column_count => None,
            (true, _) => Some(build_column_count_error("`mod` or `modulus`", moduli.len())),
        };
        if layout.has_modulus {
            selected_columns.push(moduli.first().copied().unwrap_or(after_sides));
        }
        Some(Self { layout, line: line.clone(), delimiter, column_count, selected_columns, error })
    }

    /// Returns whether the columns are exactly the fields of a case, with the sides in either
    /// order. The records are then read by position, as if there were no header.
    pub fn is_positional(&self) -> bool {
        let case_len = self.layout.case_len();
        let is_modulus_last =
            !self.layout.has_modulus || self.selected_columns.last() == Some(&(case_len - 1));
        self.column_count <= case_len && self.selected_columns.len() == case_len && is_modulus_last
    }

    /// Returns the column indices of the sides.
    pub fn side_columns(&self) -> &[usize] {
        &self.selected_columns[..self.selected_columns.len() - usize::from(self.layout.has_modulus)]
    }
}

fn build_column_count_error(name: &str, count: usize) -> Error {
    Error::new(format!("expected one column named {name} in the header, got {count}"))
}

/// Returns the part of a hint that says how to turn unrecognized column names into a header.
pub fn suggest_renaming(layout: Layout) -> String {
    format!("rename the case's columns to `{}`", layout.field_names().join("` and `"))
}

/// Formats an example header for a hint. `label` is the name of an extra first column.
pub fn format_example(label: Option<&str>, layout: Layout, delimiter: Option<char>) -> String {
    let names: Vec<&str> = label.into_iter().chain(layout.field_names().iter().copied()).collect();
    match delimiter.unwrap_or(SPACES) {
        '\t' => format!("`{}` (tab-separated)", names.join(" ")),
        delimiter => format!("`{}`", names.join(&delimiter.to_string())),
    }
}
