//! Parses one word as an integer.

use crate::error::{Error, quote_text};

/// An `f64` represents every integer below this exactly.
const F64_EXACT_BOUND: i128 = 1 << 53;

#[derive(Clone, Copy, PartialEq)]
pub enum NumberError {
    NotANumber,
    Fraction,
    NegativeExponent,
    MayBeRounded,
    TooLarge,
}

impl NumberError {
    /// Returns the error that reports `word` as the value received.
    pub fn to_error(self, word: &str) -> Error {
        let word = quote_text(word);
        let message = match self {
            Self::NotANumber => format!("expected an integer, got {word}"),
            Self::Fraction => format!("expected an integer, got the fraction {word}"),
            Self::NegativeExponent => format!("expected a non-negative exponent, got {word}"),
            Self::MayBeRounded => {
                format!("expected an exact integer, got {word}, which may be rounded")
            }
            Self::TooLarge => format!("expected a magnitude of at most {}, got {word}", u64::MAX),
        };
        let hint = "write every digit of the integer, with no decimal separator";
        Error::new(message).with_hints((self == Self::MayBeRounded).then_some(hint))
    }
}

/// Parses an optional sign, followed by `6`, `1_000`, `6.0` or `1.5e3`, or by a power with an
/// offset such as `1e9+7` or `2^61-1`. The magnitude is at most `u64::MAX`.
pub fn parse_integer(word: &str) -> Result<i128, NumberError> {
    if let Ok(number) = word.parse::<u64>() {
        return Ok(number.into());
    }
    let word: String = word.chars().map(to_ascii).collect();
    let (sign, word) = word.strip_prefix('-').map_or((1, &word[..]), |rest| (-1, rest));
    let (mantissa, suffix) = word.split_once(['e', 'E', '^']).unwrap_or((word, "0"));
    let (integer_part, decimals) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, "0"));
    let is_float = integer_part != mantissa;
    parse_digits(integer_part)?;
    let (exponent, offset) = parse_exponent_and_offset(suffix)?;
    // With a greater exponent, the value has already overflowed or is constant.
    let exponent = exponent.min(255) as usize;

    let magnitude = if word.contains('^') {
        parse_digits(mantissa)?.checked_pow(exponent as u32).ok_or(NumberError::TooLarge)?
    } else if decimals.is_empty() || !decimals.chars().all(is_digit) {
        return Err(NumberError::NotANumber);
    } else if is_float && exponent > decimals.len() && suffix.starts_with('+') {
        // An exponent with `+` comes from a program, which rounds off the digits that it omits.
        return Err(NumberError::MayBeRounded);
    } else {
        match format!("{decimals:0<exponent$}").split_at(exponent) {
            (_, fraction) if fraction.contains(|c| c != '0') => return Err(NumberError::Fraction),
            (shifted, _) => parse_digits(&format!("{integer_part}{shifted}"))?,
        }
    };
    let count_significant_digits = || magnitude.to_string().trim_end_matches('0').len();
    if is_float && magnitude >= F64_EXACT_BOUND && count_significant_digits() > f64::DIGITS as usize
    {
        return Err(NumberError::MayBeRounded);
    }
    let number = (sign * magnitude).checked_add(offset);
    number.filter(|number| number.unsigned_abs() <= u64::MAX.into()).ok_or(NumberError::TooLarge)
}

/// Rejects a negative side, modulus or count. Only a sentinel may be negative.
#[inline]
pub fn to_unsigned(number: i128) -> Result<u64, Error> {
    u64::try_from(number).map_err(|_| build_negative_error(number))
}

#[cold]
pub fn build_negative_error(number: i128) -> Error {
    Error::new(format!("expected a non-negative integer, got {number}"))
}

/// Returns whether `c` is an ASCII or full-width digit.
pub fn is_digit(c: char) -> bool {
    to_ascii(c).is_ascii_digit()
}

fn to_ascii(c: char) -> char {
    match c {
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        '−' | '–' => '-',
        _ => c,
    }
}

/// Parses the text after `e` or `^`. For `9+7`, the exponent is 9 and the offset is 7.
fn parse_exponent_and_offset(suffix: &str) -> Result<(i128, i128), NumberError> {
    let suffix = suffix.trim_prefix('+');
    match suffix.split_at(suffix.find(['+', '-']).unwrap_or(suffix.len())) {
        (exponent, "") => Ok((parse_digits(exponent)?, 0)),
        ("", _) if suffix.starts_with('-') => Err(NumberError::NegativeExponent),
        (exponent, offset) if offset.starts_with('+') => {
            Ok((parse_digits(exponent)?, parse_digits(offset)?))
        }
        (exponent, offset) => {
            Ok((parse_digits(exponent)?, -parse_digits(&offset.replacen('-', "+", 1))?))
        }
    }
}

/// Parses an optional `+`, followed by groups of digits with single underscores between them.
fn parse_digits(text: &str) -> Result<i128, NumberError> {
    let text = text.trim_prefix('+');
    if !text.split('_').all(|group| !group.is_empty() && group.chars().all(is_digit)) {
        return Err(NumberError::NotANumber);
    }
    text.replace('_', "").parse().map_err(|_| NumberError::TooLarge)
}
