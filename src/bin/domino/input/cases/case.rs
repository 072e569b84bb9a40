//! One case, and its conversion from a list of numbers.

use super::header;
use crate::error::{Error, format_count};
use crate::input::text::field::EMPTY_FIELD_HINT;
use crate::input::text::number::build_negative_error;
use crate::input_format::Layout;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Case {
    pub rows: u64,
    pub cols: u64,
    pub modulus: Option<u64>,
    /// The number of holes that follow in the input.
    pub hole_count: u64,
}

impl Case {
    #[inline(always)]
    pub fn new(numbers: &[i128], layout: Layout) -> Result<Self, Error> {
        if numbers.len() != layout.case_len() {
            return Err(build_count_error(layout, numbers.len(), None));
        }
        let convert_field = |number: i128, name| {
            u64::try_from(number).map_err(|_| build_negative_error(number).with_context(name))
        };
        let (rows, rest) = match layout.fixed_rows {
            Some(rows) => (rows, numbers),
            None => (convert_field(numbers[0], "rows")?, &numbers[1..]),
        };
        let cols = convert_field(rest[0], "cols")?;
        let (modulus, hole_count) = match rest.get(1) {
            Some(&hole_count) if layout.has_holes => (None, convert_field(hole_count, "holes")?),
            Some(&modulus) => (Some(convert_field(modulus, "modulus")?), 0),
            None => (None, 0),
        };
        Ok(Self { rows, cols, modulus, hole_count })
    }
}

/// Returns the error for a line whose `number_count` numbers do not form complete cases.
#[cold]
pub fn build_count_error(layout: Layout, number_count: usize, delimiter: Option<char>) -> Error {
    let hint = if number_count > layout.case_len() {
        let example = header::format_example(Some("id"), layout, delimiter);
        format!("give one board at a time, or name every column in a header such as {example}")
    } else if delimiter.is_none() && layout.fixed_rows.is_none() {
        "add the missing number, or set the rows of every board with --rows N".into()
    } else {
        EMPTY_FIELD_HINT.into()
    };
    let expected = format_count(layout.case_len() as u64, "number");
    let names = layout.case_field_names().join(", ");
    Error::new(format!("expected {expected} ({names}), got {number_count}")).with_hint(hint)
}
