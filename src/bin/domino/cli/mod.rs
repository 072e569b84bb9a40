//! Parses the command line into a [`Command`].

mod emit;
mod extension;
mod flags;
#[cfg(test)]
mod fuzz;
mod help;
mod problem;
mod query;
mod region;
mod suggestion;
mod table;

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

pub use self::emit::Emit;
use self::flags::{Flag, Flags, decode_lossy, parse_unsigned};
pub use self::region::Region;
use self::suggestion::suggest_similar;
use crate::codegen::table::Table;
use crate::error::{Error, quote_text};
use crate::input::{Case, parse_numbers, starts_with_number};
use crate::input_format::Layout;
use crate::judge::{catalog, problem::Problem};
use crate::query::Query;

const SUBCOMMANDS: [&str; 7] =
    ["region", "table", "recurrence", "problems", "solve", "emit", "help"];
const INPUT_FILE_HINT: &str = "to read a file, use `< FILE`";
const OUTPUT_FILE_HINT: &str = "to write a file, use `--output FILE`";

#[derive(Debug)]
pub enum Command {
    Help(String),
    Version,
    Board { rows: u64, cols: u64, query: Query },
    Boards { fixed_rows: Option<u64>, query: Query },
    Region(Region),
    Problems,
    Recurrence { width: u64 },
    Solve(Problem),
    Emit { emit: Emit, output: Option<PathBuf> },
    Table { table: Table, output: Option<PathBuf> },
}

/// Parses the arguments that follow the program's name. Every error is a usage error.
pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Command, Error> {
    let result = Flags::split(arguments).and_then(|(mut flags, operands)| {
        if flags.take_switch(Flag::Help) || operands.first().is_some_and(|first| first == "help") {
            let subcommand = operands.iter().find(|operand| *operand != "help").map(decode_lossy);
            return Ok(Command::Help(help::select_text(&subcommand.unwrap_or_default())));
        }
        if flags.take_switch(Flag::Version) {
            return Ok(Command::Version);
        }
        let command = parse_command(&operands, &mut flags)?;
        flags.reject_unused("this command")?;
        Ok(command)
    });
    result.map_err(|error| Error::usage(error).with_hint(format!("see `domino {}`", Flag::Help)))
}

fn parse_command(raw_operands: &[OsString], flags: &mut Flags) -> Result<Command, Error> {
    let operands: Vec<String> = raw_operands.iter().map(decode_lossy).collect();
    let operands: Vec<&str> = operands.iter().map(String::as_str).collect();
    match operands[..] {
        ["problems"] => Ok(Command::Problems),
        ["recurrence"] => Err(Error::new("expected a WIDTH after `recurrence`")
            .with_hint("for example, run `domino recurrence 4`")),
        ["recurrence", width] => {
            let width = parse_unsigned(width).map_err(|error| error.with_context("WIDTH"))?;
            Ok(Command::Recurrence { width })
        }
        ["region"] | ["region", _] => {
            region::parse(raw_operands.get(1).map(Into::into), flags).map(Command::Region)
        }
        ["table"] => {
            let output = flags.take_output_path();
            Ok(Command::Table { table: table::parse(output.as_deref(), flags)?, output })
        }
        ["solve", ref name @ ..] => {
            problem::parse(find_problem(name, INPUT_FILE_HINT)?, flags).map(Command::Solve)
        }
        ["emit", ref name @ ..] => {
            let named_problem = find_problem(name, OUTPUT_FILE_HINT)?;
            let output = flags.take_output_path();
            let emit = emit::parse(named_problem, output.as_deref(), flags)?;
            Ok(Command::Emit { emit, output })
        }
        ["table", extra, ..] if is_file_name(extra) => {
            Err(unexpected_argument_error(extra).with_hint(OUTPUT_FILE_HINT))
        }
        ["table", extra, ..] => Err(unexpected_argument_error(extra)
            .with_hint(format!("to set the size, use {} ROWSxCOLS", Flag::Size))),
        ["problems", extra, ..] | ["recurrence" | "region", _, extra, ..] => {
            Err(unexpected_argument_error(extra))
        }
        [first, ..] if !starts_with_number(first) => Err(unknown_subcommand_error(first)),
        _ => parse_boards(&operands, flags),
    }
}

fn parse_boards(operands: &[&str], flags: &mut Flags) -> Result<Command, Error> {
    let (fixed_rows, query) = (flags.take_unsigned(Flag::Rows)?, query::parse(flags)?);
    if operands.is_empty() {
        return Ok(Command::Boards { fixed_rows, query });
    }
    let layout = Layout { fixed_rows, ..Layout::default() };
    let Case { rows, cols, .. } = Case::new(&parse_numbers(&operands.join(" "), layout)?, layout)?;
    Ok(Command::Board { rows, cols, query })
}

/// Looks up the problem that `operands` name, if there are any. A name is one operand, or a judge
/// and a number, as in `CSES 2181`. An error has `file_hint` if an operand looks like a file name.
fn find_problem(operands: &[&str], file_hint: &str) -> Result<Option<Problem>, Error> {
    let file_hint = operands.iter().any(|operand| is_file_name(operand)).then_some(file_hint);
    let name = match *operands {
        [] => return Ok(None),
        [name] => name.into(),
        [judge, number] if number.bytes().all(|byte| byte.is_ascii_digit()) => {
            format!("{judge} {number}")
        }
        [_, extra, ..] => return Err(unexpected_argument_error(extra).with_hints(file_hint)),
    };
    catalog::find(&name).map(Some).ok_or_else(|| {
        let known_names = catalog::PROBLEMS.iter().flat_map(|problem| problem.names).copied();
        Error::new(format!("unknown problem {}", quote_text(&name)))
            .with_hints(suggest_similar(&name, known_names))
            .with_hints(file_hint)
            .with_hint(problem::CATALOG_HINT)
    })
}

fn unknown_subcommand_error(operand: &str) -> Error {
    let message = format!("expected a number or a subcommand, got {}", quote_text(operand));
    let hint = if is_file_name(operand) {
        Some(INPUT_FILE_HINT.into())
    } else if let Some(Problem { names, .. }) = catalog::find(operand) {
        Some(format!("use `domino solve {0}` or `domino emit {0}`", names[0]))
    } else {
        suggest_similar(operand, SUBCOMMANDS)
    };
    Error::new(message).with_hints(hint)
}

fn unexpected_argument_error(operand: &str) -> Error {
    Error::new(format!("unexpected argument {}", quote_text(operand)))
}

/// Returns whether `operand` has an extension or a directory, or names an existing file.
fn is_file_name(operand: &str) -> bool {
    operand.contains(|c| c == '.' || path::is_separator(c)) || Path::new(operand).is_file()
}
