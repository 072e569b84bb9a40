//! `domino recurrence`: prints the linear recurrence of one width, and its initial terms.

use domino_tilings::big::{self, MAX_RECURRENCE_WIDTH};

use crate::codegen::recurrence::format_recurrence;
use crate::error::Error;
use crate::output::console::Console;
use crate::query::Query;

pub fn run(width: u64, console: &mut Console) -> Result<(), Error> {
    let coefficients = big::recurrence(width).map_err(|_| {
        Error::usage(format!(
            "width {width} exceeds the limit of {MAX_RECURRENCE_WIDTH} for a recurrence"
        ))
    })?;
    console.print(format_recurrence(&coefficients))?;
    for length in 0..coefficients.len() as u64 {
        let count = Query::Exact.count_rectangle(width, length).map_err(Error::usage)?;
        console.print(format_args!("T({length}) = {count}"))?;
    }
    Ok(())
}
