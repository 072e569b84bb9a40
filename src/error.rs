//! The library's error type.

use core::fmt;

/// The reason why a function rejected its arguments. Validation precedes all counting, and does not
/// allocate.
///
/// # Examples
/// ```
/// use domino_tilings::{count_mod, Error};
///
/// assert_eq!(count_mod(2, 2, 0), Err(Error::ZeroModulus));
/// assert_eq!(
///     count_mod(200, 300, 7).unwrap_err().to_string(),
///     "the shorter side must be at most 128",
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Error {
    /// The modulus is 0.
    ZeroModulus,
    /// The shorter side exceeds the function's limit.
    TooWide {
        /// The maximum shorter side.
        limit: u64,
    },
    /// The cell count exceeds the function's limit.
    TooManyCells {
        /// The maximum of rows × columns.
        limit: u64,
    },
    /// A row of a grid differs in length from the first row.
    RaggedRow {
        /// The 1-based row number.
        row: usize,
        /// The length of that row, in cells.
        len: usize,
        /// The length of the first row, in cells.
        expected: usize,
    },
    /// A grid has a character other than `.`, `#`, `X` and `x`.
    UnknownCell {
        /// The 1-based row number.
        row: usize,
        /// The 1-based column number.
        col: usize,
    },
    /// The hole count exceeds the limit for a board of this size, which `big::max_holes` returns.
    TooManyHoles {
        /// The maximum hole count, duplicates included.
        limit: u64,
    },
    // Two `u64` fields enlarge every `Result` on an embedded target, so this variant exists only
    // with `big`. It is last and has no trailing comma, because the bundler `cargo equip` removes a
    // disabled variant but not its comma.
    /// A hole is outside the board. Requires the feature `alloc`.
    #[cfg(feature = "alloc")]
    HoleOutside {
        /// The hole's 0-based row index, as the caller passed it.
        row: u64,
        /// The hole's 0-based column index, as the caller passed it.
        col: u64,
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ZeroModulus => f.write_str("the modulus must be at least 1, got 0"),
            Self::TooWide { limit } => write!(f, "the shorter side must be at most {limit}"),
            Self::TooManyCells { limit } => {
                write!(f, "the cell count (rows * cols) must be at most {limit}")
            }
            Self::RaggedRow { row, len, expected } => {
                write!(f, "row {row} has length {len}, expected {expected} as in row 1")
            }
            Self::UnknownCell { row, col } => {
                write!(f, "the character at row {row}, column {col} must be `.`, `#`, `X` or `x`")
            }
            Self::TooManyHoles { limit } => {
                write!(f, "the hole count must be at most {limit} for a board of this size")
            }
            #[cfg(feature = "alloc")]
            Self::HoleOutside { row, col } => {
                write!(f, "the hole at (row, col) = ({row}, {col}) is outside the board")
            }
        }
    }
}

impl core::error::Error for Error {}
