//! Validates the names that users give to generated functions and tables.

use super::language::{C, CPP, Language};
use crate::error::{Error, quote_text};

/// The types of `stdint.h`, which a C table includes.
const INTEGER_TYPES: &str = "int8_t int16_t int32_t int64_t intmax_t intptr_t uint8_t uint16_t \
    uint32_t uint64_t uintmax_t uintptr_t";

pub fn validate_function_name(name: &str, language: &Language) -> Result<String, Error> {
    validate_name(name, language, (language.is_library_name)(name))
}

/// Rejects the likely name collisions, but not all possible ones.
pub fn validate_table_name(name: &str, language: &Language) -> Result<String, Error> {
    if language.title == C.title {
        // The C header must also compile as C++.
        validate_name(name, &C, matches_any(INTEGER_TYPES, name))?;
        validate_name(name, &CPP, false)
    } else {
        validate_name(name, language, false)
    }
}

/// Returns `name` if it is an ASCII identifier that is neither reserved nor a library name.
fn validate_name(name: &str, language: &Language, is_library_name: bool) -> Result<String, Error> {
    let is_identifier = name.starts_with(|c: char| !c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let message = if !is_identifier {
        format!(
            "expected an identifier (ASCII letters, digits and _, with no leading digit), got {}",
            quote_text(name)
        )
    } else if language.reserved_words.iter().any(|patterns| matches_any(patterns, name)) {
        format!("`{name}` is a keyword or reserved name in {language}")
    } else if is_library_name {
        format!("`{name}` may conflict with a name in the standard library of {language}")
    } else {
        return Ok(name.into());
    };
    Err(message.into())
}

/// Whether `name` matches one of the space-separated `patterns`, in which `*` is a wildcard.
pub fn matches_any(patterns: &str, name: &str) -> bool {
    patterns.split(' ').any(|pattern| match pattern.split_once('*') {
        Some((prefix, suffix)) => name.starts_with(prefix) && name.ends_with(suffix),
        None => pattern == name,
    })
}
