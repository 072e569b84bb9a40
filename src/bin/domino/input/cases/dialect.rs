//! The dialect of an input: a whitespace-separated stream of numbers, or delimited records with an
//! optional header. It determines how each line is parsed.

use super::header::Header;
use super::row::Row;
use crate::error::Error;
use crate::input::text::comment::{is_comment, strip_comment_prefix, strip_trailing_comment};
use crate::input::text::field::{self, TIMES_SIGNS};
use crate::input::text::lines::Line;
use crate::input::text::record::{self, SPACES, find_delimiter, is_blank, iter_words};
use crate::input_format::Layout;

#[derive(Default)]
pub struct Dialect {
    pub layout: Layout,
    /// The field delimiter, or `None` for whitespace-separated numbers.
    pub delimiter: Option<char>,
    /// The header that selects a case from each record. Without one, every field is read.
    pub header: Option<Header>,
    /// The hints for a line that does not match the dialect. They name the line that was read as
    /// a header, if there is one.
    pub header_hints: Vec<String>,
}

impl Dialect {
    /// Detects the dialect from the header, if any, and from `text`, the line of the first case.
    pub fn new(layout: Layout, header: Option<Header>, text: &str) -> Self {
        let header_delimiter = header.as_ref().map(|header| header.delimiter);
        let header = header.filter(|header| !header.is_positional());
        let delimiter = if header.is_some() {
            header_delimiter
        } else {
            // A tab before or after `3 6` is whitespace, not a delimiter.
            let is_stray_tab = !text.trim().contains('\t') && iter_words(text).count() > 1;
            let detected = find_delimiter(text).filter(|&c| c != '\t' || !is_stray_tab);
            // Under `rows;cols`, the comma of `1,500` is part of a number.
            detected.map(|c| header_delimiter.filter(|c| matches!(c, ';' | '\t')).unwrap_or(c))
        };
        Self { layout, delimiter, header, header_hints: Vec::new() }
    }

    /// Returns whether a case may span lines. A short delimited record is an error instead.
    #[inline]
    pub fn is_stream(&self) -> bool {
        self.layout.is_free_form && self.delimiter.is_none()
    }

    /// Returns the header unless it is positional. Only the preamble stores a positional one.
    fn named_header(&self) -> Option<&Header> {
        self.header.as_ref().filter(|header| !header.is_positional())
    }

    /// Returns whether `text` is a comment. Under a header, an indented `#` may start a field.
    pub fn is_comment(&self, text: &str) -> bool {
        // A quoted field may continue on a later line, which may hold the sides.
        let is_row = |header| text.contains('"') || Row::new(header, text).has_digit_in_side();
        is_comment(text) && (text.starts_with('#') || !self.named_header().is_some_and(is_row))
    }

    /// Returns the text before a trailing comment, if that text is one or more numbers. If a header
    /// selects the columns, `#` is literal text.
    pub fn find_numbers_before_comment<'a>(&self, text: &'a str) -> Option<&'a str> {
        let has_only_numbers =
            |text: &&str| parse_numbers(text, self.layout).is_ok_and(|numbers| !numbers.is_empty());
        self.named_header()
            .is_none()
            .then(|| strip_trailing_comment(text))?
            .filter(has_only_numbers)
    }

    /// Rejects a comment that is also a valid row under the header.
    pub fn check_comment(&self, comment: &Line) -> Result<(), Error> {
        let Some(header) = &self.header else { return Ok(()) };
        let row = Row::new(header, &comment.text);
        row.check_comment().map_err(|error| Error::at_line(comment.number, error))
    }

    /// Appends the numbers of the line `text` to `numbers`. On an error, those before the invalid
    /// one remain. With `has_count`, the first number is the case count.
    pub fn append_numbers(
        &self,
        text: &str,
        has_count: bool,
        numbers: &mut Vec<i128>,
    ) -> Result<(), Error> {
        if let Some(header) = &self.header {
            return Row::new(header, text).append_numbers(has_count, numbers);
        }
        let untrimmed = record::split_fields(text, self.delimiter);
        let fields = record::trim_blank_fields(&untrimmed);
        // Consecutive tabs only align the numbers.
        if self.delimiter != Some('\t') && fields.iter().any(|field| is_blank(field)) {
            return Err(field::build_empty_field_error());
        }
        // A number's position determines its field only if the line is exactly one case.
        let (layout, start) = (self.layout, numbers.len());
        let names = if layout.is_free_form || has_count { &[] } else { layout.field_names() };
        let result = field::append_numbers(&fields.join(" "), names, numbers);

        let number_count = (numbers.len() - start).saturating_sub(has_count.into());
        let is_one_case =
            number_count == layout.case_len() || number_count == 2 && layout.has_holes;
        // A separator inside quotes is not a delimiter.
        let is_quoted = fields.len() == 1 && text.trim().starts_with(record::QUOTES);
        // If a case is one number, `2,5` is more likely a fraction than two cases.
        let delimiter = self.delimiter.filter(|&c| c != ',' || layout.case_len() > 1);
        field::check_separators(text, delimiter, is_one_case && !is_quoted)
            .inspect_err(|_| numbers.truncate(start))
            .and(result)
    }
}

/// Returns whether `row` confirms that the comment above it is a header. If the comment may be
/// prose, `row` needs a field for each column. The `x` of `2 x 3` does not count as a field.
pub fn confirms_header(row: &str, header: &Header, has_count: bool) -> bool {
    let &Header { layout, delimiter, column_count, ref line, .. } = header;
    let names = strip_comment_prefix(&line.text);
    let may_be_prose =
        delimiter == SPACES || names.contains(", ") || !names.trim().contains(delimiter);
    let is_one_case = parse_numbers(row, layout).is_ok_and(|all| all.len() == layout.case_len());
    let is_product = is_one_case && row.contains(TIMES_SIGNS);
    !may_be_prose || !has_count && Row::new(header, row).fields.len() >= column_count && !is_product
}

/// Parses the numbers of a standalone text, such as the command's arguments.
pub fn parse_numbers(text: &str, layout: Layout) -> Result<Vec<i128>, Error> {
    let mut numbers = Vec::new();
    Dialect::new(layout, None, text).append_numbers(text, false, &mut numbers)?;
    Ok(numbers)
}
