//! Runs the subcommands. Each has its own module, and this one has their shared functions.

pub mod boards;
pub mod emit;
pub mod problems;
pub mod recurrence;
pub mod region;
pub mod solve;
mod streams;
pub mod table;

use std::{fs, path::PathBuf};

use crate::error::Error;
use crate::input::{Case, CaseReader};
use crate::output::console::Console;
use crate::query::{Answer, Query};

/// Writes `text` and a newline to `path`, or to standard output if `path` is `None`. The text is
/// complete before the file is opened, so a rejected request never modifies the file.
pub fn write_output(
    text: String,
    path: Option<PathBuf>,
    console: &mut Console,
) -> Result<(), Error> {
    let Some(path) = path else { return console.print(text) };
    fs::write(&path, text + "\n")
        .map_err(|error| Error::new(format!("cannot write {path:?}: {error}")))
}

/// Calls `count`, which answers `query` for a board of `rows` × `cols`, and reports its progress.
#[inline]
fn count_with_progress(
    (rows, cols): (u64, u64),
    may_be_slow: bool,
    query: Query,
    console: &mut Console,
    count: impl FnOnce() -> Result<Answer, Error>,
) -> Result<Answer, Error> {
    if may_be_slow {
        // A slow count must not delay the buffered answers.
        console.flush()?;
    }
    console.progress.begin_board(rows, cols);
    let answer = count()?;
    if query == Query::Default {
        console.print_note_once(|| {
            Error::new(format!("answers are {query}")).with_hint("use --exact for exact counts")
        });
    }
    Ok(answer)
}

/// Counts a rectangle whose size comes from the arguments, so that any error is a usage error.
fn count_rectangle(
    rows: u64,
    cols: u64,
    query: Query,
    console: &mut Console,
) -> Result<Answer, Error> {
    let count = || query.count_rectangle(rows, cols).map_err(Error::usage);
    count_with_progress((rows, cols), query.may_be_slow(rows, cols), query, console, count)
}

/// Counts the rectangle that `cases` read last, so that any error names its input line.
#[inline]
fn count_input_rectangle(
    Case { rows, cols, .. }: Case,
    query: Query,
    cases: &CaseReader,
    console: &mut Console,
) -> Result<Answer, Error> {
    let count = || query.count_rectangle(rows, cols).map_err(|error| cases.locate_error(error));
    count_with_progress((rows, cols), query.may_be_slow(rows, cols), query, console, count)
}

#[inline]
fn print_answer(answer: &Answer, console: &mut Console) -> Result<(), Error> {
    match answer {
        Answer::Residue(residue) => console.print_number(*residue),
        Answer::Exact(count) => console.print(count),
    }
}
