//! `domino table`: tabulates the count of every board up to a size, or one row of that table.

use super::count_rectangle;
use crate::codegen::table::Table;
use crate::error::Error;
use crate::output::console::Console;
use crate::query::Answer;

pub fn generate_text(table: &Table, console: &mut Console) -> Result<String, Error> {
    let mut counts: Vec<Vec<Answer>> = Vec::new();
    for (index, rows) in table.row_counts().enumerate() {
        // A transposed board has the same count, so the earlier rows supply the start of this one.
        let mut row: Vec<_> =
            counts.iter().map_while(|earlier| earlier.get(index).cloned()).collect();
        for cols in row.len() as u64 + 1..=table.cols {
            let answer = count_rectangle(rows, cols, table.query, console)?;
            table
                .check_fit(&answer)
                .map_err(|error| Error::usage(error).with_context(format!("{rows}x{cols}")))?;
            row.push(answer);
        }
        counts.push(row);
    }
    table.write(&counts).map_err(Error::usage)
}
