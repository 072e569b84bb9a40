//! Parses the numbers in a field, and rejects ambiguous separators between digits.

use super::number::{is_digit, parse_integer};
use super::record::{QUOTES, iter_words};
use crate::error::{Error, quote_text};

/// The characters that may separate two numbers, as in `3x6`.
pub const TIMES_SIGNS: [char; 3] = ['x', 'X', '×'];
pub const EMPTY_FIELD_HINT: &str = "fill in the missing field, or remove the line";

pub fn build_empty_field_error() -> Error {
    Error::new("expected an integer, got an empty field").with_hint(EMPTY_FIELD_HINT)
}

/// Returns whether the first word is a number, even an invalid one such as `-3` or `(3`.
pub fn starts_with_number(text: &str) -> bool {
    let first_word = iter_words(text).next();
    first_word
        .and_then(|word| word.chars().find(|c| c.is_alphanumeric()))
        .is_some_and(char::is_numeric)
}

/// Rejects U+FFFD, which replaces invalid bytes, and NUL, which indicates UTF-16 with no BOM.
pub fn check_encoding(text: &str) -> Result<(), Error> {
    if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err("expected UTF-8, or UTF-16 with a BOM, got invalid bytes".into());
    }
    Ok(())
}

/// Appends the numbers in `text` to `numbers`, up to the first invalid one. Whitespace or a times
/// sign separates them. An error starts with that number's entry in `names`, if it has one.
pub fn append_numbers(text: &str, names: &[&str], numbers: &mut Vec<i128>) -> Result<(), Error> {
    if text.matches(QUOTES).count() % 2 == 1 {
        return Err(format!("expected a closing quote in {}", quote_text(text)).into());
    }
    let (words, start): (Vec<&str>, _) = (iter_words(text).collect(), numbers.len());
    for (position, word) in (1..).zip(&words) {
        check_encoding(word)?;
        // A times sign with a missing operand yields an empty token, which fails to parse.
        let is_operand_missing = position == 1 && word.starts_with(TIMES_SIGNS)
            || position == words.len() && word.ends_with(TIMES_SIGNS);
        let tokens = word.split(TIMES_SIGNS);
        for token in tokens.filter(|token| is_operand_missing || !token.is_empty()) {
            let number = parse_integer(token.trim_matches(QUOTES)).map_err(|error| match names
                .get(numbers.len() - start)
            {
                Some(name) => error.to_error(word).with_context(name),
                None => error.to_error(word),
            })?;
            numbers.push(number);
        }
    }
    Ok(())
}

/// Parses a text that must hold exactly one number.
pub fn parse_single_number(text: &str) -> Result<i128, Error> {
    // A comma cannot be a delimiter here, which is also the rule for semicolon-delimited input.
    check_separators(text, Some(';'), false)?;
    let mut numbers = Vec::new();
    append_numbers(text, &[], &mut numbers)?;
    match numbers[..] {
        [number] => Ok(number),
        [] => Err(build_empty_field_error()),
        _ => Err(format!("expected one integer, got {}", quote_text(text)).into()),
    }
}

/// The reason that a separator between two runs of digits is ambiguous.
#[derive(Clone, Copy)]
enum Ambiguity {
    /// It is not the input's delimiter, as in `4;4` after `3 6`.
    OtherDelimiter,
    /// It is a comma in an input that is not comma-delimited, as in `4,4` after `3 6`.
    UnexpectedComma,
    /// It may be a decimal comma, as in `2,5;4`.
    DecimalComma,
    /// Three digits follow it, as in `1.000`.
    ThousandsSeparator,
    /// It is the delimiter, but three digits with a leading zero follow it, as in `3 010`.
    LeadingZero,
}

impl Ambiguity {
    /// Returns the error for `separator` between the digits `before` and `after`.
    fn to_error(self, before: &str, separator: char, after: &str) -> Error {
        const SAME_DELIMITER: &str = "use the same delimiter on every line";
        const INTEGER_SYNTAX: &str =
            "write integers with no decimal separator, and group digits only with `_`";
        let name = match separator {
            ',' => "comma",
            '.' => "period",
            ';' => "semicolon",
            _ => "space",
        };
        let (reason, hints): (String, &[&str]) = match self {
            Self::OtherDelimiter => {
                (format!("the {name} is not the delimiter of this input"), &[SAME_DELIMITER])
            }
            Self::UnexpectedComma => (
                "the comma may be a decimal separator, a thousands separator or a delimiter".into(),
                &[INTEGER_SYNTAX, SAME_DELIMITER],
            ),
            Self::DecimalComma => {
                ("the comma may be a decimal separator".into(), &[INTEGER_SYNTAX, SAME_DELIMITER])
            }
            Self::ThousandsSeparator => {
                (format!("the {name} may be a thousands separator"), &[INTEGER_SYNTAX])
            }
            Self::LeadingZero => (
                format!("`{after}` has a leading zero, so the {name} may be a thousands separator"),
                &["for two numbers, remove the leading zero", INTEGER_SYNTAX],
            ),
        };
        let value = quote_text(&format!("{before}{separator}{after}"));
        Error::new(format!("expected an unambiguous integer, got {value}: {reason}"))
            .with_hints(hints.iter().copied())
    }
}

/// Rejects a character between digits that may be a thousands separator, a decimal comma or a
/// delimiter other than `delimiter`.
///
/// `is_one_case` says that `text` is exactly one case if each such character separates numbers.
pub fn check_separators(
    text: &str,
    delimiter: Option<char>,
    is_one_case: bool,
) -> Result<(), Error> {
    use Ambiguity::*;
    let is_group = |digits: &str| digits.chars().count() == 3;
    let is_zero_padded = |digits: &str| is_group(digits) && digits.starts_with(['0', '０']);

    for (index, separator) in text.char_indices().filter(|&(_, c)| !is_digit(c)) {
        let (left, right) = (&text[..index], &text[index + separator.len_utf8()..]);
        let (head, tail) = (left.trim_end_matches(is_digit), right.trim_start_matches(is_digit));
        let (before, after) = (&left[head.len()..], &right[..right.len() - tail.len()]);
        if before.is_empty() || after.is_empty() {
            continue;
        }
        // `1,500` is two numbers if a case needs both of them. `1,000` is never two numbers.
        let must_be_delimiter =
            is_one_case && !is_zero_padded(after) && delimiter.unwrap_or(separator) == separator;
        let may_group_digits = is_group(after)
            && !is_zero_padded(before)
            && !head.ends_with('.')
            && !must_be_delimiter;
        let has_leading_zero = may_group_digits && is_zero_padded(after);
        let is_zero = after.chars().all(|c| c == '0');
        let ambiguity = match (separator, delimiter) {
            (';', _) => (delimiter != Some(';')).then_some(OtherDelimiter),
            (',', None) => Some(UnexpectedComma),
            _ if tail.starts_with(['e', 'E', '^', '_']) => None,
            (' ', None) => has_leading_zero.then_some(LeadingZero),
            (',', Some(',')) if has_leading_zero => Some(LeadingZero),
            (',', Some(',')) if may_group_digits => Some(ThousandsSeparator),
            // `6,0;` may be a semicolon-delimited record whose second field is missing.
            (',', Some(',')) => (is_zero && text.contains([';', '\t'])).then_some(DecimalComma),
            (',' | '.', _) if is_group(after) => Some(ThousandsSeparator),
            (',', _) => (!is_zero).then_some(DecimalComma),
            _ => (may_group_digits && is_grouping_space(separator)).then_some(ThousandsSeparator),
        };
        if let Some(ambiguity) = ambiguity {
            return Err(ambiguity.to_error(before, separator, after));
        }
    }
    Ok(())
}

/// Returns whether `c` is a plain, no-break, thin or zero-width space. All are used as thousands
/// separators.
fn is_grouping_space(c: char) -> bool {
    matches!(c, ' ' | '\u{a0}' | '\u{2006}'..='\u{200b}' | '\u{202f}' | '\u{205f}' | '\u{feff}')
}
