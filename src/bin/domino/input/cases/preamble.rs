//! Reads the preamble: the titles, comments, header and case count above the first case.

use super::dialect::{self, Dialect};
use super::header::{self, Header};
use super::header_detection::FirstRow;
use super::logical_line::{LINE_TOO_LONG, read_logical_line};
use super::row::Row;
use crate::error::{Error, quote_text};
use crate::input::text::classify;
use crate::input::text::comment::is_comment;
use crate::input::text::field::{parse_single_number, starts_with_number};
use crate::input::text::lines::{Line, LineReader};
use crate::input::text::record::find_delimiter;
use crate::input::text::source::Source;
use crate::input_format::Layout;

pub const REGION_HINT: &str = "to read grids, run `domino region`";
/// The maximum distance in lines from a title to the column names, and from those to the first row.
const MAX_LINE_DISTANCE: usize = 100;

#[derive(Default)]
struct Preamble {
    /// The dialect so far, of which only the layout and the header are known.
    dialect: Dialect,
    /// A header in a comment, as NumPy writes it. It is pending until a later line confirms it.
    comment_header: Option<Header>,
    /// The first title that may be a malformed case, and its error. The error is reported unless
    /// a header or column names follow.
    candidate: Option<(Line, Error)>,
    /// Whether a title starts with a number. Only a recognized header then clears `candidate`.
    requires_header: bool,
    /// The most recent titles and comments, any of which may hold unrecognized column names.
    recent_lines: Vec<Line>,
}

/// Reads up to and including the first case. Returns the dialect and the data lines consumed: the
/// case count, if it has its own line, and the line of the first case.
pub fn read_preamble(
    layout: Layout,
    mut expects_count: bool,
    lines: &mut LineReader,
    source: &mut impl Source,
) -> Result<(Dialect, Vec<Line>), Error> {
    let mut preamble = Preamble { dialect: Dialect::new(layout, None, ""), ..Preamble::default() };
    let (mut data_lines, mut last_text_line) = (Vec::new(), None);
    while let Some(line) = read_logical_line(lines, &preamble.dialect, source)? {
        if preamble.dialect.is_comment(&line.text) {
            preamble.add_comment(line)?;
            continue;
        }
        preamble.resolve_comment_header(Some(&line.text), expects_count)?;
        if data_lines.is_empty() && preamble.try_add_text(&line) {
            last_text_line = Some(line);
            lines.skip_remaining_chunks(source)?;
        } else if expects_count && matches!(parse_single_number(&line.text), Ok(1..)) {
            // A case count on its own line does not determine the dialect.
            expects_count = false;
            data_lines.push(line);
        } else {
            let row = FirstRow::new(&line.text, layout, expects_count);
            preamble.accept_titles_above_names(&row);
            preamble.check_candidate(Some(&row))?;
            let dialect = preamble.into_dialect(&row, line.number, lines.is_partial())?;
            data_lines.push(line);
            return Ok((dialect, data_lines));
        }
    }
    preamble.resolve_comment_header(None, expects_count)?;
    preamble.check_candidate(None)?;
    if let Some(Line { number, text }) = last_text_line.filter(|_| data_lines.is_empty()) {
        let message = format!("expected at least one case, got only text: {}", quote_text(&text));
        return Err(Error::at_line(number, message).with_hint(REGION_HINT));
    }
    Ok((preamble.dialect, data_lines))
}

impl Preamble {
    fn add_comment(&mut self, comment: Line) -> Result<(), Error> {
        self.dialect.check_comment(&comment)?;
        let header = Header::from_comment(&comment, self.dialect.layout);
        self.comment_header = header.or(self.comment_header.take());
        self.push_recent_line(comment);
        Ok(())
    }

    /// Promotes the pending comment to the header, unless `row` contradicts it. The comments after
    /// it are then checked again, since they may be rows.
    fn resolve_comment_header(&mut self, row: Option<&str>, has_count: bool) -> Result<(), Error> {
        let confirmed = self.comment_header.take_if(|header| {
            row.is_none_or(|row| dialect::confirms_header(row, header, has_count))
        });
        let Some(header) = confirmed.filter(|_| self.dialect.header.is_none()) else {
            return Ok(());
        };
        // If `#` is a column name, this is an ordinary header, so the text above it is a title.
        let (header_line, is_ordinary) = (header.line.number, !header.line.text.starts_with("# "));
        self.candidate.take_if(|(title, _)| is_ordinary && title.number < header_line);
        self.dialect.header = Some(header);
        self.recent_lines
            .iter()
            .filter(|line| line.number > header_line && is_comment(&line.text))
            .try_for_each(|comment| self.dialect.check_comment(comment))
    }

    /// Consumes `line` as a header or a title. Returns false if it must be parsed as numbers.
    fn try_add_text(&mut self, line: &Line) -> bool {
        let (layout, text) = (self.dialect.layout, &line.text);
        let is_case = self.dialect.append_numbers(text, false, &mut Vec::new()).is_ok();
        let is_far_from_candidate = self
            .candidate
            .as_ref()
            .is_some_and(|(title, _)| line.number >= title.number + MAX_LINE_DISTANCE as u64);
        if is_case || is_far_from_candidate {
            return false;
        } else if let Some(header) = Header::parse(line, layout) {
            (self.dialect.header, self.candidate) = (Some(header), None);
            return true;
        } else if let Some(header) = &self.dialect.header {
            return Row::new(header, text).is_rule_or_units();
        }
        // A line of only `#` is more often a banner than a grid row.
        let is_grid_row = classify::is_grid_row(text) && text.contains('.');
        if is_grid_row || classify::starts_with_case(text, layout.case_len()) {
            return false;
        }
        let has_leading_number = starts_with_number(text);
        self.requires_header |= has_leading_number;
        if has_leading_number || classify::may_be_malformed_case(text, layout.case_len()) {
            let Err(error) = dialect::parse_numbers(text, layout) else { return false };
            let error = error.with_hint(self.suggest_header_for_label(text));
            self.candidate.get_or_insert((line.clone(), error));
        }
        self.push_recent_line(line.clone());
        true
    }

    /// Returns the hint for `case`, which may be a case with a label. The previous line may already
    /// name its columns.
    fn suggest_header_for_label(&self, case: &str) -> String {
        let layout = self.dialect.layout;
        let field_count = classify::split_fields_or_words(case).len();
        if let Some(Line { number, text }) = self.recent_lines.last()
            && field_count > layout.case_len()
            && !layout.has_holes
            && FirstRow::new(case, layout, false).is_named_by(text)
        {
            let (names, fix) = (quote_text(text), header::suggest_renaming(layout));
            return format!("if {names} on line {number} is a header, {fix}");
        }
        let example = header::format_example(Some("name"), layout, find_delimiter(case));
        format!("a board with a label needs a header such as {example}, and cannot have holes")
    }

    fn push_recent_line(&mut self, line: Line) {
        if self.recent_lines.len() == MAX_LINE_DISTANCE {
            self.recent_lines.remove(0);
        }
        self.recent_lines.push(line);
    }

    /// Clears the candidate if a line of column names for `row` follows it, since a case never
    /// precedes its column names.
    fn accept_titles_above_names(&mut self, row: &FirstRow) {
        // This skips a horizontal rule under the names.
        let is_title = |text: &&String| !is_comment(text) && text.contains(char::is_alphanumeric);
        let mut titles = self.recent_lines.iter().map(|line| &line.text).filter(is_title);
        let has_names = titles.next_back().is_some_and(|text| row.is_named_by(text));
        // One line such as `Kitchen 3 6` may be a title, but two are a list of labeled cases.
        let case_len = self.dialect.layout.case_len();
        let labeled_cases = titles.filter(|text| classify::ends_with_case(text, case_len));
        if has_names && !self.requires_header && labeled_cases.count() < 2 {
            self.candidate = None;
        }
    }

    /// Reports a remaining candidate, because skipping it could lose a case. The error suggests
    /// treating it as a title only if `row`, the first row, would then be valid.
    fn check_candidate(&mut self, row: Option<&FirstRow>) -> Result<(), Error> {
        let Some((Line { number, text }, error)) = self.candidate.take() else { return Ok(()) };
        let fix = row.and_then(|row| row.suggest_title_fix(&text));
        let hint = fix.map(|fix| format!("if {} is a title, {fix}", quote_text(&text)));
        let is_labeled_case = classify::ends_with_case(&text, self.dialect.layout.case_len());
        let error = Error::at_line(number, error);
        Err(if is_labeled_case { error.with_hints(hint) } else { error.with_leading_hints(hint) })
    }

    /// Detects the dialect from the first row, which is on line `line_number`. Fails if it is
    /// ambiguous which fields are the sides. With `is_partial`, `row` is a chunk of a long line.
    fn into_dialect(
        self,
        row: &FirstRow,
        line_number: u64,
        is_partial: bool,
    ) -> Result<Dialect, Error> {
        let Dialect { mut layout, header, .. } = self.dialect;
        let names = match &header {
            Some(_) if is_partial => return Err(Error::at_line(line_number, LINE_TOO_LONG)),
            Some(header) => Some(&header.line),
            None if layout.has_holes => None,
            None => {
                row.check_positional(line_number, &self.recent_lines)?;
                row.find_wider_header(&self.recent_lines).filter(|_| layout.is_free_form)
            }
        };
        let mut header_hints = Vec::new();
        if let Some(Line { number, text }) = names {
            // Under column names, each line holds exactly one case.
            layout.is_free_form = false;
            header_hints
                .push(format!("{} on line {number} was read as a header", quote_text(text)));
            let may_be_title = header.is_none() || !row.shares_delimiter(text);
            let fix = row.suggest_title_fix(text).filter(|_| may_be_title);
            header_hints.extend(fix.map(|fix| format!("if line {number} is a title, {fix}")));
        }
        match header.as_ref().and_then(|header| header.error.clone()) {
            Some(error) => Err(Error::at_line(line_number, error).with_hints(header_hints)),
            None => Ok(Dialect { header_hints, ..Dialect::new(layout, header, row.text) }),
        }
    }
}
