//! The arguments of `domino table`.

use std::path::Path;

use domino_tilings::MAX_SIDE;

use super::flags::{Flag, Flags, parse_size};
use super::{extension, query};
use crate::codegen::identifier;
use crate::codegen::language::{C, RUST};
use crate::codegen::table::{Format, Table};
use crate::error::Error;
use crate::query::Query;

// These limits bound the run time to seconds, and the output to tens of megabytes.
const MAX_CELLS: u64 = 65_536;
const MAX_EXACT_CELLS: u64 = 16_384;

const EXTENT_HINT: &str = "use --size for a whole table, or --rows and --max-cols for one row";

static FORMATS: [(&str, Format); 5] = [
    ("text", Format::Text),
    ("csv", Format::Csv),
    ("json", Format::Json),
    ("rust", Format::Source(&RUST)),
    ("c", Format::Source(&C)),
];

pub fn parse(output: Option<&Path>, flags: &mut Flags) -> Result<Table, Error> {
    let query = query::parse(flags)?;
    let ((rows, cols), is_one_row) = parse_extent(flags)?;
    check_size(rows, cols, query)?;
    let format =
        extension::take_or_infer(flags, Flag::Format, &FORMATS, output)?.unwrap_or(Format::Text);

    let size_flags = if is_one_row {
        format!("{} {rows} {} {cols}", Flag::Rows, Flag::MaxCols)
    } else {
        format!("{} {rows}x{cols}", Flag::Size)
    };
    let mut command = format!("domino table {size_flags} {}", query::format_arguments(query));
    let mut name = None;
    if let Format::Source(language) = format {
        name = flags
            .take_parsed(Flag::Name, |name| identifier::validate_table_name(name, language))?;
        command += &format!(" {} {}", Flag::Format, language.names[0]);
        command.extend(name.as_ref().map(|name| format!(" {} {name}", Flag::Name)));
    }
    flags.reject_unused("a table in this format")?;
    Ok(Table { rows, cols, is_one_row, query, format, name, command })
}

/// Returns the (rows, cols) of the largest board, and whether the table is limited to boards with
/// exactly that many rows.
fn parse_extent(flags: &mut Flags) -> Result<((u64, u64), bool), Error> {
    let default_side = MAX_SIDE as u64;
    let size = flags.take_parsed(Flag::Size, parse_size)?;
    match (size, flags.take_positive(Flag::Rows)?, flags.take_positive(Flag::MaxCols)?) {
        (size, None, None) => Ok((size.unwrap_or((default_side, default_side)), false)),
        (None, Some(rows), cols) => Ok(((rows, cols.unwrap_or(default_side)), true)),
        (Some(_), Some(_), _) => Err(Flag::Size.conflict_error(Flag::Rows).with_hint(EXTENT_HINT)),
        (_, None, Some(_)) => {
            let message = format!("{} requires {} in a table", Flag::MaxCols, Flag::Rows);
            Err(Error::new(message).with_hint(EXTENT_HINT))
        }
    }
}

fn check_size(rows: u64, cols: u64, query: Query) -> Result<(), Error> {
    let max_cells = if query == Query::Exact { MAX_EXACT_CELLS } else { MAX_CELLS };
    let message = match rows.saturating_mul(cols) {
        0 => format!("a table requires at least one row and one column, got {rows}x{cols}"),
        cell_count if cell_count > max_cells => format!(
            "table size {rows}x{cols} exceeds the limit of {MAX_CELLS} cells, \
             or {MAX_EXACT_CELLS} with {}",
            Flag::Exact
        ),
        _ => return Ok(()),
    };
    Err(message.into())
}
