//! [`Count`], the type of an exact result.
//!
//! It is a newtype of `Integer`, which exposes formatting and comparison but not arithmetic.

use core::{fmt, num::TryFromIntError};

use super::integers::Integer;
use crate::alloc::{format, string::String, string::ToString};

/// An exact count, as an arbitrary-precision unsigned integer.
///
/// It formats in decimal or with `{:e}`, in time linear in its digit count, and compares by value.
/// It converts from a `u128`, and to a `u128` if it fits.
///
/// # Examples
/// ```
/// use domino_tilings::big::{count_exact, Count};
///
/// assert_eq!(count_exact(8, 8)?, Count::from(12_988_816));
/// assert_eq!(u128::try_from(&count_exact(8, 8)?), Ok(12_988_816));
/// assert_eq!(format!("{:.2e}", count_exact(8, 8)?), "1.30e7");
/// assert_eq!(format!("{:>10}", count_exact(8, 8)?), "  12988816");
/// assert!(count_exact(8, 8)? < count_exact(20, 20)?);
/// # Ok::<(), domino_tilings::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(super) Integer);

impl Count {
    /// Returns the count as a `u128`, or `None` if it does not fit. It takes O(1) time.
    ///
    /// # Examples
    /// ```
    /// use domino_tilings::big::count_exact;
    ///
    /// assert_eq!(count_exact(8, 8)?.to_u128(), Some(12_988_816));
    /// assert_eq!(count_exact(20, 20)?.to_u128(), None);
    /// # Ok::<(), domino_tilings::Error>(())
    /// ```
    #[must_use]
    pub fn to_u128(&self) -> Option<u128> {
        self.0.to_u128()
    }

    /// Returns the number of decimal digits, which is 1 for zero. It takes O(1) time and cannot
    /// fail.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(domino_tilings::big::count_exact(100, 100)?.digits(), 1254);
    /// # Ok::<(), domino_tilings::Error>(())
    /// ```
    #[must_use]
    pub fn digits(&self) -> usize {
        self.0.digits()
    }
}

impl From<u128> for Count {
    fn from(count: u128) -> Self {
        Self(count.into())
    }
}

impl TryFrom<&Count> for u128 {
    type Error = TryFromIntError;

    fn try_from(count: &Count) -> Result<Self, Self::Error> {
        // `TryFromIntError` has no public constructor, so obtain one from a failing conversion.
        count.to_u128().map_or_else(|| Self::try_from(-1), Ok)
    }
}

/// As for the primitive integers, a precision rounds to nearest, with ties to even.
impl fmt::LowerExp for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.0.to_string();
        let significant = digits.trim_end_matches('0');
        let len = f.precision().map_or(significant.len().max(1), |precision| precision + 1);
        let mut mantissa =
            digits.chars().chain(core::iter::repeat('0')).take(len).collect::<String>();
        let mut exponent = digits.len() - 1;

        let discarded = significant.get(len..).unwrap_or("");
        if discarded > "5" || discarded == "5" && mantissa.ends_with(['1', '3', '5', '7', '9']) {
            mantissa.truncate(mantissa.trim_end_matches('9').len());
            let incremented = mantissa.pop().map_or('1', |digit| char::from(digit as u8 + 1));
            exponent += usize::from(digits[..len].bytes().all(|digit| digit == b'9'));
            mantissa.push(incremented);
            mantissa += &"0".repeat(len - mantissa.len());
        }
        let point = if len > 1 { "." } else { "" };
        f.pad_integral(true, "", &format!("{}{point}{}e{exponent}", &mantissa[..1], &mantissa[1..]))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad_integral(true, "", &self.0.to_string())
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
