//! `domino solve`: reads a problem's input, and prints the output that its judge expects.

use super::streams::Streams;
use super::{count_input_rectangle, count_with_progress, print_answer};
use crate::error::Error;
use crate::input::{Case, CaseReader};
use crate::judge::prefix;
use crate::judge::problem::{AnswerKind, Problem};
use crate::output::console::Console;
use crate::query::{Answer, Query};

pub fn run(problem: &Problem, console: &mut Console) -> Result<(), Error> {
    console.print_warning(prefix::warn_if_constant(problem.prefix, problem.framing));
    let prefix_segments = prefix::split_segments(problem.prefix);
    let streams = &mut Streams::open(None, console)?;
    let mut cases = CaseReader::open(problem.layout(), problem.framing, streams)?;
    for case_number in 1.. {
        let Some(case) = cases.next(streams)? else { break };
        let query = match problem.answer_kind {
            AnswerKind::Fixed(query) => query,
            AnswerKind::ModulusPerCase => case.modulus.map_or(Query::Default, Query::Modulo),
        };
        let answer = if let Some(index_base) = problem.holes_from {
            let Case { rows, cols, .. } = case;
            query
                .check_holes(rows, cols, case.hole_count)
                .map_err(|error| cases.locate_error(error))?;
            let holes = cases.read_holes(case, index_base, streams)?;
            let count = || {
                query
                    .count_with_holes(rows, cols, &holes)
                    .map_err(|error| cases.locate_error(error))
            };
            // Even a narrow board is slow if it has many holes.
            count_with_progress((rows, cols), true, query, streams.console, count)?
        } else {
            count_input_rectangle(case, query, &cases, streams.console)?
        };
        print_case(&prefix_segments, case_number, &answer, streams.console)?;
    }
    Ok(())
}

#[inline]
fn print_case(
    prefix_segments: &[&str],
    case_number: u64,
    answer: &Answer,
    console: &mut Console,
) -> Result<(), Error> {
    if let [""] = prefix_segments {
        return print_answer(answer, console);
    }
    console.print(format_args!("{}{answer}", prefix::format_numbered(prefix_segments, case_number)))
}
