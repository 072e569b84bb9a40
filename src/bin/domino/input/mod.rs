//! Reads cases and grids. Every line that may hold a case is either answered or rejected.
//!
//! Ambiguous input is an error, because a warning would go unseen in a pipeline.
//! `tests/command/transcripts.txt` shows the rules by example.
//!
//! | Module | Converts | Imports |
//! |---|---|---|
//! | [`text`] | bytes to lines, records and numbers | |
//! | [`cases`] | lines to boards and holes | `text` |
//! | [`grid`] | lines to the grids of `domino region` | `text`, `cases` |

mod cases;
#[cfg(test)]
mod fuzz;
mod grid;
mod text;

pub use self::cases::case::Case;
pub use self::cases::dialect::parse_numbers;
pub use self::cases::reader::CaseReader;
pub use self::grid::alphabet::Alphabet;
pub use self::grid::reader::GridReader;
pub use self::text::field::{parse_single_number, starts_with_number};
pub use self::text::number::to_unsigned;
pub use self::text::source::Source;
