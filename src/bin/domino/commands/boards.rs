//! `domino` with no subcommand: counts the board in the arguments, or one board per input line.

use super::streams::Streams;
use super::{count_input_rectangle, count_rectangle, print_answer};
use crate::error::Error;
use crate::input::CaseReader;
use crate::input_format::{Framing, Layout};
use crate::output::console::Console;
use crate::query::Query;

pub fn count_board(rows: u64, cols: u64, query: Query, console: &mut Console) -> Result<(), Error> {
    let answer = count_rectangle(rows, cols, query, console)?;
    print_answer(&answer, console)
}

pub fn count_input_boards(
    fixed_rows: Option<u64>,
    query: Query,
    console: &mut Console,
) -> Result<(), Error> {
    let is_modulus_default = query == Query::Default;
    let layout = Layout { fixed_rows, is_modulus_default, ..Layout::default() };
    let streams = &mut Streams::open(None, console)?;
    let mut cases = CaseReader::open(layout, Framing::UntilEnd, streams)?;
    while let Some(case) = cases.next(streams)? {
        let answer = count_input_rectangle(case, query, &cases, streams.console)?;
        print_answer(&answer, streams.console)?;
    }
    Ok(())
}
