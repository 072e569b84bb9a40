//! Heuristics that classify a line as a title, prose, a grid row or a malformed case.
//!
//! A *value* is a number, valid or not, or a placeholder for one such as `N/A`.

use super::field::{TIMES_SIGNS, starts_with_number};
use super::number::{NumberError, parse_integer};
use super::record::{self, DELIMITERS, find_inner_delimiter, iter_words};

/// The characters for a blocked cell in a grid whose free cells are `.`. They are interchangeable.
pub const BLOCKED_CHARS: &str = "#Xx*";
/// The placeholders that spreadsheets, scripts and people write for a missing value.
const PLACEHOLDERS: &str = "n/a n/d n/b nv na nan null none inf tbd tbc unknown missing";
/// The stop words that identify prose such as `pairs of rows and cols`.
const STOP_WORDS: &str = "and are by each for has is of or per the then to with";

/// Returns whether `text` has only values, or starts with `case_len` of them. Such a line is never
/// a title, even if a header follows.
pub fn starts_with_case(text: &str, case_len: usize) -> bool {
    // A times sign occurs only between numbers, so `X1` is a name.
    let is_name = trim_punctuation(text).starts_with(TIMES_SIGNS);
    let has_case = !is_name && iter_tokens(text).take(case_len).all(is_value) && has_values(text);
    // A NUL indicates an unsupported encoding.
    has_case || text.contains('\0')
}

/// Returns whether `text` has enough values for a case, or is a case with one malformed field.
pub fn may_be_malformed_case(text: &str, case_len: usize) -> bool {
    let value_count = count_values(text);
    let mut fields = split_fields_or_words(text);
    fields.retain(|field| iter_tokens(field).next().is_some());
    let malformed_count = fields.iter().filter(|field| !iter_tokens(field).all(is_value)).count();
    let is_malformed_case = fields.len() <= case_len
        && malformed_count <= 1
        && value_count + 1 >= case_len
        && (value_count > 0 || text.contains(char::is_numeric));
    // Numbers may be embedded in words, as in `3*6` or `w3 h6`. A timestamp is not a case.
    let embedded_count =
        if iter_tokens(text).any(is_date) { 0 } else { measure_digit_runs(text).len() };
    value_count.max(embedded_count) >= case_len && !is_prose_with_one_value(text)
        || is_malformed_case
}

/// Returns whether `text` ends with `case_len` valid numbers, as a labeled case does.
pub fn ends_with_case(text: &str, case_len: usize) -> bool {
    let tokens: Vec<&str> = iter_tokens(text).collect();
    tokens.iter().rev().take_while(|token| parse_integer(token).is_ok()).count() >= case_len
}

/// Returns true for `Boards of 2024`, and false for `Kitchen 4`, which may be a labeled case.
pub fn is_prose_with_one_value(text: &str) -> bool {
    count_values(text) == 1 && find_inner_delimiter(text).is_none() && is_prose(text)
}

/// Returns whether `text` has a stop word after its last colon, if any, and is neither aligned nor
/// quoted as column names are.
pub fn is_prose(text: &str) -> bool {
    let after_colon = trim_punctuation(text).rsplit(':').next().unwrap_or(text);
    let is_tabular = text.trim_end().contains("  ") || trim_punctuation(text).contains(['"', '\t']);
    !is_tabular && iter_words(after_colon).any(|word| is_one_of(word, STOP_WORDS))
}

/// Returns whether space-separated `words` are a sentence, and so not column names.
pub fn is_sentence(words: &[&str]) -> bool {
    words.iter().any(|word| {
        is_one_of(word, STOP_WORDS) || starts_with_number(word) || word.ends_with([',', ';', ':'])
    })
}

/// Returns whether `text` has only the default characters of a grid.
pub fn is_grid_row(text: &str) -> bool {
    text.trim_end().chars().all(|c| c == '.' || BLOCKED_CHARS.contains(c))
}

pub fn is_value(token: &str) -> bool {
    // Spreadsheet errors such as `#REF!` are localized, so they are matched by their form.
    let is_spreadsheet_error =
        token.starts_with('#') && token.ends_with(['!', '?']) || token.starts_with("Err:");
    let trimmed = trim_punctuation(token);
    let is_placeholder =
        is_one_of(token, PLACEHOLDERS) || trimmed.is_empty() && token.contains('?');
    is_spreadsheet_error || is_placeholder || parse_integer(trimmed) != Err(NumberError::NotANumber)
}

pub fn has_values(text: &str) -> bool {
    iter_tokens(text).any(is_value)
}

fn count_values(text: &str) -> usize {
    iter_tokens(text).filter(|token| is_value(token)).count()
}

/// Returns the length in bytes of each run of digits.
fn measure_digit_runs(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_numeric()).map(str::len).filter(|&len| len > 0).collect()
}

/// Returns whether `token` has the form of `2024-01-31` or `31.1.2024`.
fn is_date(token: &str) -> bool {
    let occurs_twice = |separator| trim_punctuation(token).matches(separator).count() >= 2;
    ['-', '.', '/'].into_iter().any(occurs_twice)
        && matches!(measure_digit_runs(token)[..], [4, 2, 2, ..] | [1 | 2, 1 | 2, 4])
}

/// Splits `text` at its delimiter and drops trailing blank fields, or else splits it into words.
pub fn split_fields_or_words(text: &str) -> Vec<&str> {
    let Some(delimiter) = find_inner_delimiter(text) else { return iter_words(text).collect() };
    let mut fields = record::split_fields(text, Some(delimiter));
    fields.truncate(record::count_used_fields(&fields));
    fields
}

/// Returns whether `field` is in the space-separated `word_list`, ignoring letter case and
/// surrounding punctuation.
pub fn is_one_of(field: &str, word_list: &str) -> bool {
    let field = trim_punctuation(field).to_lowercase();
    // This runs for every CSV row, and the substring test avoids the slower split for most.
    word_list.contains(&field) && word_list.split(' ').any(|word| word == field)
}

fn trim_punctuation(text: &str) -> &str {
    text.trim_matches(|c: char| !c.is_alphanumeric())
}

/// Splits `text` at every character that may separate two numbers.
fn iter_tokens(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c == '=' || TIMES_SIGNS.contains(&c) || DELIMITERS.contains(&c);
    text.split(is_separator).flat_map(iter_words)
}
