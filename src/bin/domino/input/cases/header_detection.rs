//! Detects text above the first case that is not a recognized header, but may name the columns.
//!
//! Column names may be in any language, so these heuristics use the structure of the text. A known
//! word can only cause a rejection, or identify the text as prose.

use super::dialect::parse_numbers;
use super::header::{self, COLS_NAMES, MODULUS_NAMES, ROWS_NAMES};
use crate::error::{Error, quote_text};
use crate::input::text::classify::{self, is_one_of, is_value};
use crate::input::text::comment::{is_comment, iter_comment_words, strip_comment_prefix};
use crate::input::text::field::TIMES_SIGNS;
use crate::input::text::lines::Line;
use crate::input::text::record::{
    self, DELIMITERS, count_used_fields, find_delimiter, is_blank, iter_words, trim_blank_fields,
};
use crate::input_format::Layout;

/// The line of the first case, which the text above it is compared with.
pub struct FirstRow<'a> {
    layout: Layout,
    pub text: &'a str,
    /// The delimiter between its non-blank fields. Without one, each number is a field.
    delimiter: Option<char>,
    fields: Vec<&'a str>,
    /// Whether the line starts with the case count.
    has_count: bool,
}

impl<'a> FirstRow<'a> {
    pub fn new(text: &'a str, layout: Layout, has_count: bool) -> Self {
        let delimiter = record::find_inner_delimiter(text);
        let fields = match delimiter {
            Some(_) => record::split_fields(text, delimiter),
            None => split_numbers(text),
        };
        Self { layout, text, delimiter, fields, has_count }
    }

    /// Returns whether `text` has a column name for each number of this row.
    pub fn is_named_by(&self, text: &str) -> bool {
        let all_names = self.split_names(text);
        let names = self.select_used_names(&all_names);
        // Programs number their columns from 0 or from 1. A single `l1` may be a mistyped 11.
        let is_numbered_from = |first: usize| {
            (first..).zip(&names).all(|(number, name)| {
                let digits: String = name.matches(char::is_numeric).collect();
                digits.is_empty() || names.len() > 1 && digits == number.to_string()
            })
        };
        let is_name = |name: &&str| name.contains(char::is_alphabetic) && !is_value(name);
        self.matches_field_count(&all_names)
            && names.iter().all(is_name)
            && (is_numbered_from(0) || is_numbered_from(1))
    }

    /// Returns how many numbers the row has, excluding the case count.
    fn count_numbers(&self) -> usize {
        let total: usize = self.fields.iter().map(|field| split_numbers(field).len()).sum();
        total.saturating_sub(self.has_count.into())
    }

    fn has_extra_numbers(&self) -> bool {
        self.count_numbers() > self.layout.case_len()
    }

    /// Rejects this row, which is on line `line_number`, if reading it by position may be wrong.
    /// `preamble` holds the titles and comments above it.
    pub fn check_positional(&self, line_number: u64, preamble: &[Line]) -> Result<(), Error> {
        if self.is_default_pandas_header() {
            let message =
                format!("{} may be a case or pandas' default column names", quote_text(self.text));
            let header =
                self.suggest_header(self.has_extra_numbers() || self.starts_with_empty_field());
            return Err(Error::at_line(line_number, message)
                .with_hint(format!("if it names the columns, replace it with {header}"))
                .with_hint("otherwise, add a header and put one case on each line"));
        }

        let has_extra_numbers = self.has_extra_numbers();
        let column_count = self.count_numbers() + usize::from(self.has_count);
        // Any text above a line of column names is a title.
        let names_index = preamble
            .iter()
            .rposition(|line| !is_comment(&line.text) && self.is_named_by(&line.text));
        for (index, Line { number, text }) in preamble.iter().enumerate() {
            let (content, may_be_header) = (strip_comment_prefix(text), Some(index) >= names_index);
            let is_plain_comment = self.is_plain_comment(text);
            let names = if is_plain_comment {
                self.find_names_in_comment(text)
            } else {
                self.find_names(content)
            };
            let is_modulus_misplaced = may_be_header
                && self.layout.has_modulus
                && !has_extra_numbers
                && has_modulus_before_side(&names);
            let names_other_columns = may_be_header
                && !is_plain_comment
                && (self.has_unnamed_index(content) || self.has_non_side_column(&names));
            let names_extra_columns = has_extra_numbers && may_name_columns(text, column_count);
            if is_modulus_misplaced || names_other_columns || names_extra_columns {
                let message = format!(
                    "{} may name the columns of line {line_number}{}",
                    quote_text(text),
                    if is_modulus_misplaced { ", with the modulus before a side" } else { "" }
                );
                let hints = self.suggest_fixes(text, is_modulus_misplaced);
                return Err(Error::at_line(*number, message).with_hints(hints));
            }
        }
        Ok(())
    }

    /// Returns whether `text` is a comment above a single case, and not a generated header.
    fn is_plain_comment(&self, text: &str) -> bool {
        let field_counts = count_used_fields(&self.fields)..=self.fields.len();
        let may_be_generated = self.delimiter.is_some_and(|c| c != ',' || !text.contains(", "));
        let is_header = may_be_generated
            && field_counts.contains(&count_used_fields(&self.split_names(text.trim_start())));
        is_comment(text) && self.count_numbers() == self.layout.case_len() && !is_header
    }

    /// Returns the words of `comment`, or else its fields, if there is one for each number of this
    /// row and none is a value. Otherwise the result is empty.
    fn find_names_in_comment<'b>(&self, comment: &'b str) -> Vec<&'b str> {
        let are_names = |names: &Vec<&str>| {
            names.len() == self.count_numbers() && !names.iter().any(|name| is_value(name))
        };
        let words = iter_comment_words(comment).collect();
        let fields = self.delimiter.map(|_| self.split_names(comment));
        [words].into_iter().chain(fields).find(are_names).unwrap_or_default()
    }

    /// Returns the hints for `text`, which may name the columns. The more likely fix is first.
    fn suggest_fixes(&self, text: &str, is_modulus_misplaced: bool) -> Vec<String> {
        // An example header with an index would drop cases from a line that has several.
        let header_fix = if is_modulus_misplaced || is_comment(text) && self.has_extra_numbers() {
            format!("{}, with no leading `# `", header::suggest_renaming(self.layout))
        } else {
            format!("replace it with {}", self.suggest_header(self.has_extra_numbers()))
        };
        let mut hints = vec![format!("if it is a header, {header_fix}")];
        hints.extend(self.suggest_title_fix(text).map(|fix| format!("if it is a title, {fix}")));
        if !is_modulus_misplaced && !self.shares_delimiter(text) {
            hints.reverse();
        }
        hints
    }

    pub fn shares_delimiter(&self, text: &str) -> bool {
        self.delimiter.is_some_and(|delimiter| text.contains(delimiter))
    }

    /// Returns how to make the reader skip `title`, or `None` if this row is invalid regardless.
    pub fn suggest_title_fix(&self, title: &str) -> Option<&'static str> {
        let Layout { is_free_form, has_holes, has_modulus, .. } = self.layout;
        let has_complete_cases = is_free_form
            && (has_holes || self.count_numbers().is_multiple_of(self.layout.case_len()));
        let is_valid = parse_numbers(self.text, self.layout).is_ok()
            && (!self.has_extra_numbers() || has_complete_cases);
        let may_be_generated = title.contains(DELIMITERS) && !title.contains(", ");
        let may_be_rejected_as_comment =
            is_comment(title) || may_be_generated || self.has_extra_numbers() || has_modulus;
        is_valid.then_some(if may_be_rejected_as_comment {
            "remove it"
        } else {
            "start it with `# `"
        })
    }

    /// Returns a line of `preamble` that may name columns which this row leaves empty. Extra
    /// numbers on a later line may then belong to those columns, and not to another case.
    pub fn find_wider_header<'b>(&self, preamble: &'b [Line]) -> Option<&'b Line> {
        let case_len = self.layout.case_len();
        preamble.iter().find(|Line { text, .. }| match find_delimiter(self.text) {
            Some(_) => find_delimiter(text).is_some(),
            // `case_len + 2` is the minimum column count that needs more names than a case has fields.
            None => {
                self.fields.len() == case_len
                    && !is_comment(text)
                    && may_name_columns(text, case_len + 2)
            }
        })
    }

    /// Returns the part of a hint that gives example headers in this row's delimiter.
    fn suggest_header(&self, has_index: bool) -> String {
        let format_example =
            |label, layout| header::format_example(label, layout, find_delimiter(self.text));
        let example = format_example(has_index.then_some("id"), self.layout);
        if self.layout.fixed_rows.is_some() {
            return format!("a header such as {example}");
        }
        let one_side = format_example(Some("id"), Layout { fixed_rows: Some(1), ..self.layout });
        format!("a header such as {example}, or {one_side} with --rows N")
    }

    /// Splits `text` at this row's delimiter, or else into words.
    fn split_names<'b>(&self, text: &'b str) -> Vec<&'b str> {
        match self.delimiter {
            Some(_) => record::split_fields(text, self.delimiter),
            None => iter_words(text).collect(),
        }
    }

    /// A delimited record may omit its last fields, so it may have more names than fields. Extra
    /// space-separated words indicate a title.
    fn matches_field_count(&self, names: &[&str]) -> bool {
        let field_count = count_used_fields(&self.fields);
        names.len() == field_count || names.len() > field_count && self.delimiter.is_some()
    }

    fn is_one_name_missing(&self, names: &[&str]) -> bool {
        names.len() + 1 == count_used_fields(&self.fields)
    }

    /// Returns those of `names` whose field in this row is not blank.
    fn select_used_names<'b>(&self, names: &[&'b str]) -> Vec<&'b str> {
        let pairs = names.iter().zip(&self.fields);
        pairs.filter(|(_, field)| !is_blank(field)).map(|(name, _)| *name).collect()
    }

    /// Returns the names that `text` gives to this row's numbers, or none if it cannot name them.
    fn find_names<'b>(&self, text: &'b str) -> Vec<&'b str> {
        let names = self.split_names(text);
        let may_be_names = self.matches_field_count(&names) || self.is_one_name_missing(&names);
        if !may_be_names || names.iter().any(|name| is_value(name)) {
            return Vec::new();
        }
        // A spreadsheet pads a title with empty fields, which are not names.
        self.select_used_names(&names[..count_used_fields(&names)])
    }

    fn starts_with_empty_field(&self) -> bool {
        matches!(record::split_fields(self.text, find_delimiter(self.text))[..], ["", _, ..])
    }

    /// pandas names unnamed columns 0, 1, 2 and so on, and writes an empty name for its index.
    fn is_default_pandas_header(&self) -> bool {
        let fields = trim_blank_fields(&self.fields);
        let is_list = fields.len() > 1 && (self.delimiter.is_some() || self.text.starts_with(' '));
        let counts_from_zero =
            fields.iter().zip(0..).all(|(field, index)| *field == index.to_string());
        counts_from_zero && (is_list || self.starts_with_empty_field()) && !self.has_count
    }

    /// Returns whether `text` may be a header that has no field at all for an index column, as
    /// pandas and R write it.
    fn has_unnamed_index(&self, text: &str) -> bool {
        let measure_indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
        let is_one_name_missing = self.is_one_name_missing(&self.split_names(text));
        let first_field = self.fields.first().copied().unwrap_or_default();
        let is_aligned = self.text.contains("  ");
        let is_indented = match measure_indent(text).saturating_sub(measure_indent(self.text)) {
            0 => false,
            indent if is_aligned => is_one_name_missing || indent >= first_field.len(),
            indent => is_one_name_missing && indent == 1,
        };
        let has_quoted_label = self.text.starts_with('"') && !self.text.ends_with('"');
        let has_index = first_field == "0" || has_quoted_label && text.starts_with('"');
        text.contains(char::is_alphabetic) && (is_indented || is_one_name_missing && has_index)
    }

    /// Returns whether `names` show that a column which would be read as a side is not one.
    fn has_non_side_column(&self, names: &[&str]) -> bool {
        let has_name = |known_names| names.iter().any(|name| is_one_of(name, known_names));
        // `n_rows` and `col` are not recognized names, but they show that the side is present.
        let has_stem = |stem| names.iter().any(|name| name.to_lowercase().contains(stem));
        let is_side_missing =
            has_name(ROWS_NAMES) && !has_stem("col") || has_name(COLS_NAMES) && !has_stem("row");
        names.iter().any(|name| is_blank(name))
            || is_side_missing && self.layout.fixed_rows.is_none()
            || has_name(MODULUS_NAMES) && !self.layout.has_modulus
    }
}

/// Splits `text` at whitespace and times signs, so that `3x6` is two numbers.
fn split_numbers(text: &str) -> Vec<&str> {
    let tokens = iter_words(text).flat_map(|word| word.split(TIMES_SIGNS));
    tokens.filter(|token| !token.is_empty()).collect()
}

fn has_modulus_before_side(names: &[&str]) -> bool {
    let [earlier @ .., last] = names else { return false };
    let is_side_last = is_one_of(last, ROWS_NAMES) || is_one_of(last, COLS_NAMES);
    is_side_last && !earlier.is_empty() || earlier.iter().any(|name| is_one_of(name, MODULUS_NAMES))
}

/// Returns whether `text` has enough words to name `column_count` columns, or all but an index.
fn may_name_columns(text: &str, column_count: usize) -> bool {
    let content = strip_comment_prefix(text);
    let names = classify::split_fields_or_words(content);
    let name_count = trim_blank_fields(&names).len();
    // Prose with at most one word for each column may be names too, except for a comment that
    // mentions a side, such as `# cols to try`.
    let mentions_cols = is_comment(text) && names.iter().any(|name| is_one_of(name, COLS_NAMES));
    let is_only_prose = classify::is_prose(content) && (name_count > column_count || mentions_cols);
    name_count + 1 >= column_count
        && content.contains(char::is_alphabetic)
        && !classify::is_prose_with_one_value(content)
        && !is_only_prose
}
