//! The `domino` command. It parses input and formats output, and the library counts the tilings.
//!
//! `cli` parses the arguments, and `commands` runs the subcommand. These two are the top layer:
//! no other module imports them, except for a test that parses a command line.

#![forbid(unsafe_code)]

mod cli;
mod codegen;
mod commands;
mod error;
mod input;
mod input_format;
mod judge;
mod output;
mod query;
#[cfg(test)]
mod test_rng;

use std::{env, process::ExitCode};

use cli::Command;
use commands::{boards, emit, problems, recurrence, region, solve, table, write_output};
use error::{Error, ErrorKind};
use output::console::Console;

fn main() -> ExitCode {
    let mut console = Console::new();
    let result = cli::parse(env::args_os().skip(1)).and_then(|command| run(command, &mut console));
    // Flush the earlier answers even if a later input line caused an error.
    let flush_result = console.finish();
    let Err(error) = flush_result.and(result) else { return ExitCode::SUCCESS };
    let exit_status = match error.kind {
        ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        ErrorKind::Runtime => 1,
        ErrorKind::Usage => 2,
    };
    console.print_diagnostic(error);
    ExitCode::from(exit_status)
}

fn run(command: Command, console: &mut Console) -> Result<(), Error> {
    match command {
        Command::Help(text) => console.print(text),
        Command::Version => console.print(concat!("domino ", env!("CARGO_PKG_VERSION"))),
        Command::Board { rows, cols, query } => boards::count_board(rows, cols, query, console),
        Command::Boards { fixed_rows, query } => {
            boards::count_input_boards(fixed_rows, query, console)
        }
        Command::Region(request) => region::run(request, console),
        Command::Problems => problems::run(console),
        Command::Recurrence { width } => recurrence::run(width, console),
        Command::Solve(problem) => solve::run(&problem, console),
        Command::Emit { emit, output } => {
            write_output(emit::generate_source(emit, console)?, output, console)
        }
        Command::Table { table, output } => {
            write_output(table::generate_text(&table, console)?, output, console)
        }
    }
}
