//! End-to-end tests, which run the `domino` command as a child process.

#![cfg(feature = "std")]

mod arguments;
mod comments;
mod csv_input;
mod csv_writer;
mod emit;
mod error_hints;
mod grid_formats;
mod holes;
mod limits;
mod long_input;
mod manual;
mod output;
mod overrides;
mod recurrence;
mod region;
mod solve;
mod streams;
#[path = "../support/mod.rs"]
mod support;
mod table;
mod transcripts;

use std::process::Command;

use domino_tilings::big;
use support::judges::{Case, Judge};
use support::process::{ProcessOutput, run};

fn build_command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_domino"));
    command.args(arguments.split_whitespace());
    command
}

fn run_domino(arguments: &str, input: impl AsRef<[u8]>) -> ProcessOutput {
    run(&mut build_command(arguments), input)
}

/// Computes the output that `judge` expects for `cases`, using the library.
fn compute_expected_output(judge: &Judge, cases: &[Case]) -> String {
    let format_line = |(case_number, Case { rows, cols, modulus, holes }): (u32, &Case)| {
        let answer = match *modulus {
            Some(modulus) => {
                big::count_holes_mod(*rows, *cols, holes, modulus).unwrap().to_string()
            }
            None => big::count_holes_exact(*rows, *cols, holes).unwrap().to_string(),
        };
        format!("{}{answer}\n", judge.prefix.replace("{}", &case_number.to_string()))
    };
    (1..).zip(cases).map(format_line).collect()
}
