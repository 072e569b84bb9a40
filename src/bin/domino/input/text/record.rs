//! The CSV tokenizer, which splits a record into unquoted fields as in RFC 4180.

/// The delimiters in order of precedence. The comma is last because it may be part of a number.
pub const DELIMITERS: [char; 3] = [';', '\t', ','];
/// As a delimiter, this matches any run of spaces and tabs.
pub const SPACES: char = ' ';
/// The quotes that are accepted around a number. Only the first quotes a CSV field.
pub const QUOTES: [char; 4] = ['"', '\'', '“', '”'];

/// The state of the tokenizer after a character.
#[derive(Clone, Copy, PartialEq)]
pub enum State {
    AfterDelimiter,
    FieldStart,
    Unquoted,
    Quoted,
    AfterQuote,
}

impl State {
    pub fn next(self, c: char, delimiter: Option<char>) -> Self {
        match (self, if is_padding(c, delimiter) { ' ' } else { c }) {
            (Self::Quoted, '"') => Self::AfterQuote,
            // A quote opens only at the start of a field. Inside one, `""` is an escaped quote.
            (Self::Quoted, _)
            | (Self::AfterDelimiter | Self::FieldStart | Self::AfterQuote, '"') => Self::Quoted,
            (Self::AfterDelimiter | Self::FieldStart, ' ') => Self::FieldStart,
            (_, c) if Some(c) == delimiter => Self::AfterDelimiter,
            _ => Self::Unquoted,
        }
    }
}

fn is_padding(c: char, delimiter: Option<char>) -> bool {
    c == ' ' || c == '\t' && delimiter == Some(SPACES)
}

/// Iterates over the trimmed, unquoted fields of a record. With no delimiter, there is one field.
pub fn iter_fields(text: &str, delimiter: Option<char>) -> impl Iterator<Item = &str> {
    let mut state = State::FieldStart;
    let fields = text.trim_end_matches(|c| is_padding(c, delimiter)).split(move |c| {
        state = state.next(c, delimiter);
        state == State::AfterDelimiter
    });
    fields.map(str::trim).map(|field| field.strip_circumfix('"', '"').unwrap_or(field))
}

pub fn split_fields(text: &str, delimiter: Option<char>) -> Vec<&str> {
    iter_fields(text, delimiter).collect()
}

/// Iterates over the whitespace-separated words, trimmed of quotes and delimiters.
pub fn iter_words(text: &str) -> impl Iterator<Item = &str> {
    let is_space = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
    let is_trimmed = |c: char| DELIMITERS.contains(&c) || QUOTES.contains(&c);
    let words = text.split(is_space).map(move |word| word.trim_matches(is_trimmed));
    words.filter(|word| !word.is_empty())
}

/// Returns whether `text` has only whitespace, quotes and delimiters.
pub fn is_blank(text: &str) -> bool {
    iter_words(text).next().is_none()
}

/// Returns the first delimiter that separates two non-blank fields, or else any two fields.
pub fn find_delimiter(text: &str) -> Option<char> {
    let candidates = || DELIMITERS.into_iter().filter(|&delimiter| text.contains(delimiter));
    candidates()
        .find(|&delimiter| separates_nonblank_fields(text, delimiter))
        .or_else(|| candidates().find(|&delimiter| split_fields(text, Some(delimiter)).len() > 1))
}

/// Returns the first delimiter that separates two non-blank fields.
pub fn find_inner_delimiter(text: &str) -> Option<char> {
    find_delimiter(text).filter(|&delimiter| separates_nonblank_fields(text, delimiter))
}

fn separates_nonblank_fields(text: &str, delimiter: char) -> bool {
    trim_blank_fields(&split_fields(text, Some(delimiter))).len() > 1
}

/// Removes the blank fields at both ends.
pub fn trim_blank_fields<'a>(fields: &'a [&'a str]) -> &'a [&'a str] {
    let start = fields.iter().position(|field| !is_blank(field)).unwrap_or(0);
    &fields[start..count_used_fields(fields)]
}

/// Returns the number of fields up to and including the last non-blank one.
pub fn count_used_fields(fields: &[&str]) -> usize {
    fields.iter().rposition(|field| !is_blank(field)).map_or(0, |index| index + 1)
}
