//! The text that is printed before each answer, such as `Case {}: `.

use std::fmt;

use crate::error::{Error, quote_text};
use crate::input_format::Framing;

/// Replaced by the 1-based case number. All other text in a prefix is literal.
pub const PLACEHOLDER: &str = "{}";
/// The prefix that `--numbered` selects.
pub const NUMBERED: &str = "{} ";
/// C89 guarantees string literals of only 509 characters.
const MAX_LEN: usize = 200;

/// Returns `text` if every target language can print it unchanged.
pub fn validate(text: &str) -> Result<&'static str, Error> {
    if let Some(character) = text.matches(|c| !matches!(c, ' '..='~')).next() {
        Err(format!("{} is not printable ASCII", quote_text(character)).into())
    } else if text.len() > MAX_LEN {
        Err(format!("length {} exceeds the limit of {MAX_LEN} characters", text.len()).into())
    } else {
        // The process has only one prefix, and uses it until it exits.
        Ok(text.to_owned().leak())
    }
}

/// Returns a warning if `prefix` looks like a case number format, such as `#1:` or `%d:`, but has
/// no [`PLACEHOLDER`].
pub fn warn_if_constant(prefix: &str, framing: Framing) -> Option<Error> {
    let looks_numbered = prefix.contains(|c| matches!(c, '0'..='9' | '#' | '%' | '{' | '$'));
    (looks_numbered && !prefix.contains(PLACEHOLDER) && framing != Framing::Exactly(1)).then(|| {
        Error::new(format!("the prefix {} is the same for every case", quote_text(prefix)))
            .with_hint(format!("use {PLACEHOLDER} for the case number"))
    })
}

/// Splits `prefix` at each [`PLACEHOLDER`]. The result has at least one segment.
pub fn split_segments(prefix: &str) -> Vec<&str> {
    prefix.split(PLACEHOLDER).collect()
}

/// Joins `segments` with `case_number`. The caller runs [`split_segments`] once, since searching
/// the prefix for every case would cost more than a table lookup.
pub fn format_numbered(segments: &[&str], case_number: u64) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        f.write_str(segments[0])?;
        segments[1..].iter().try_for_each(|segment| {
            fmt::Display::fmt(&case_number, f)?;
            f.write_str(segment)
        })
    })
}
