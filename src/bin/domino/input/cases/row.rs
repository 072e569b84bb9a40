//! Parses a record under a header, and extracts the case from the selected columns.

use super::header::Header;
use crate::error::{Error, format_count, quote_text};
use crate::input::text::classify::{has_values, is_one_of};
use crate::input::text::comment::strip_comment_prefix;
use crate::input::text::field::parse_single_number;
use crate::input::text::record::{self, SPACES, iter_words};

/// The labels that spreadsheets give to a row of totals.
const TOTAL_LABELS: &str = "total totals subtotal sum summe gesamt gesamtergebnis ergebnis totale \
    totaal somme suma итог итого 合计 总计 合計";
/// The units that a side may have. Any other word may be a placeholder for a missing value.
const UNITS: &str = "cell cells square squares tile tiles unit units count number int integer pcs \
    m cm mm ft feet in inch inches metres meters px rows cols columns height width length";

pub struct Row<'a> {
    header: &'a Header,
    text: &'a str,
    pub fields: Vec<&'a str>,
}

impl<'a> Row<'a> {
    pub fn new(header: &'a Header, text: &'a str) -> Self {
        Self { header, text, fields: record::split_fields(text, Some(header.delimiter)) }
    }

    /// Returns the fields at the indices `columns`. A field that a short row omits is empty.
    fn select_fields(&self, columns: &[usize]) -> Vec<&'a str> {
        columns.iter().map(|&column| self.fields.get(column).copied().unwrap_or("")).collect()
    }

    fn select_sides(&self) -> Vec<&'a str> {
        self.select_fields(self.header.side_columns())
    }

    /// Returns whether this is a horizontal rule such as `---`, or a row of units.
    pub fn is_rule_or_units(&self) -> bool {
        let is_unit = |field: &&str| is_one_of(field, UNITS);
        let is_rule = self.text.chars().all(|c| "-=_+|:,; \t".contains(c));
        is_rule || self.select_sides().iter().all(is_unit) && !has_values(self.text)
    }

    /// Rejects a comment that is also a valid row whose first field starts with `# `.
    pub fn check_comment(&self) -> Result<(), Error> {
        let selected = self.select_fields(&self.header.selected_columns);
        let has_case = selected.iter().all(|field| parse_single_number(field).is_ok());
        if has_case && self.check_alignment().is_ok() {
            return Err(Error::new(format!("{} may be a row or a comment", quote_text(self.text)))
                .with_hint("if it is a row, quote the first field")
                .with_hint("if it is a comment, remove it"));
        }
        Ok(())
    }

    pub fn has_digit_in_side(&self) -> bool {
        self.select_sides().iter().any(|field| field.contains(char::is_numeric))
    }

    /// Appends the row's numbers to `numbers`. With `has_count`, it may hold the case count.
    pub fn append_numbers(&self, has_count: bool, numbers: &mut Vec<i128>) -> Result<(), Error> {
        // A case count or a negative sentinel may be the only field, in any column.
        if let [field] = record::trim_blank_fields(&self.fields)
            && let Ok(number) = parse_single_number(field)
            && (has_count || number < 0)
        {
            numbers.push(number);
            return Ok(());
        }
        self.check_alignment()?;
        let label = self.fields.iter().find(|field| field.contains(char::is_alphabetic));
        if let Some(label) = label.filter(|label| is_total_label(label)) {
            let message =
                format!("expected a board, got {}, which may label a sum", quote_text(label));
            return Err(Error::new(message).with_hint("remove the row, or rename it"));
        }

        let (layout, mut columns) = (self.header.layout, &self.header.selected_columns[..]);
        if let Some(fixed_rows) = layout.fixed_rows
            && columns.len() > layout.case_len()
        {
            let rows = self.parse_field(columns[0], "rows")?;
            if rows != fixed_rows.into() {
                return Err(
                    format!("rows: expected the fixed value {fixed_rows}, got {rows}").into()
                );
            }
            columns = &columns[1..];
        }
        // A case count may be in the column of the first side, with the other columns empty.
        if has_count {
            columns = &columns[..record::count_used_fields(&self.select_fields(columns)).max(1)];
        }
        for (index, &column) in columns.iter().enumerate() {
            // An invalid header may select more columns than a case has fields.
            let name = layout.field_names().get(index).unwrap_or(&"field");
            numbers.push(self.parse_field(column, name)?);
        }
        Ok(())
    }

    /// Parses the field at index `column`, which an error calls `name`.
    fn parse_field(&self, column: usize, name: &str) -> Result<i128, Error> {
        let field = self.fields.get(column).ok_or_else(|| self.build_field_count_error())?;
        parse_single_number(field).map_err(|error| error.with_context(name))
    }

    fn build_field_count_error(&self) -> Error {
        let expected = format_count(self.header.column_count as u64, "field");
        Error::new(format!("expected {expected}, as in the header, got {}", self.fields.len()))
            .with_hint("give each column one name, and each row one field for each column")
    }

    /// Rejects a row whose fields may be shifted into other columns.
    fn check_alignment(&self) -> Result<(), Error> {
        let &Header { delimiter, column_count, ref selected_columns, .. } = self.header;
        // An extra empty field is harmless only if the last column is selected. Otherwise an
        // unnamed index or the comma of `1,000` may have shifted the row.
        let is_last_selected = selected_columns.contains(&(column_count - 1));
        let field_count = self.fields.len();
        let used_count =
            if is_last_selected { record::count_used_fields(&self.fields) } else { field_count };
        if used_count > column_count || delimiter == SPACES && field_count < column_count {
            Err(self.build_field_count_error())
        } else if self.may_be_two_rows() {
            Err(Error::new("a quoted field spans several lines, which may be separate rows")
                .with_hint("if the quotes are ditto marks, replace them with the repeated value")
                .with_hint("otherwise, put the field on one line"))
        } else if delimiter == SPACES && self.may_have_unnamed_index() {
            Err(Error::new("the first column may be an index that has no name in the header")
                .with_hint(
                    "name the index, unindent the header, or separate the fields with commas",
                ))
        } else {
            Ok(())
        }
    }

    /// Returns whether the first and last lines of a multi-line field would each be a row if the
    /// field's quotes were literal text.
    fn may_be_two_rows(&self) -> bool {
        let Some((first, rest)) = self.text.split_once('\n') else { return false };
        let last = rest.rsplit('\n').next().unwrap_or(rest);
        let is_row = |(before_quote, after_quote): (&str, &str)| {
            let line = format!("{before_quote}?{after_quote}");
            let row = Row::new(self.header, &line);
            let has_side = row.select_sides().iter().any(|side| parse_single_number(side).is_ok());
            has_side && row.fields.len() >= self.header.column_count
        };
        [first.rsplit_once('"'), last.split_once('"')].into_iter().flatten().all(is_row)
    }

    /// pandas indents the header by the width of an unnamed index. If a later field is empty, such
    /// a space-separated row has the expected field count, but its sides are in the wrong columns.
    fn may_have_unnamed_index(&self) -> bool {
        let find_word_ends = |text: &str| -> Vec<bool> {
            let next_chars = text.trim_end().chars().skip(1);
            text.chars().zip(next_chars).map(|(c, next)| c != ' ' && next == ' ').collect()
        };
        let Header { line, selected_columns, column_count, .. } = self.header;
        let names = strip_comment_prefix(&line.text);
        let has_later_column =
            selected_columns.iter().any(|column| column + selected_columns.len() < *column_count);
        let is_outdented = names.starts_with(' ') && !self.text.starts_with(' ');
        is_outdented && has_later_column && find_word_ends(names) != find_word_ends(self.text)
    }
}

/// Returns true for labels such as `Grand total`, `Total (all rooms)` and pandas' `All`.
fn is_total_label(label: &str) -> bool {
    let mut outer_words = iter_words(label).next().into_iter().chain(iter_words(label).last());
    outer_words.any(|word| is_one_of(word, TOTAL_LABELS)) || label == "All"
}
