//! `domino emit`: generates a single-file submission for a problem, or a function to paste.

use crate::cli::Emit;
use crate::codegen::{frame, selection};
use crate::error::Error;
use crate::judge::prefix;
use crate::judge::rules::MAX_SOURCE_BYTES;
use crate::output::console::Console;

pub fn generate_source(
    Emit { request, method, command }: Emit,
    console: &mut Console,
) -> Result<String, Error> {
    let candidate = selection::select_candidate(&request, method).map_err(Error::usage)?;
    let source = frame::assemble_source(&request, &candidate, &command).map_err(Error::usage)?;
    let problem = &request.problem;
    console.print_warning(problem.warning);
    console.print_warning(selection::warn_if_unsupported(&request, method));
    console.print_warning(prefix::warn_if_constant(problem.prefix, problem.framing));
    console.print_warning(selection::warn_if_slow(&request, method, &candidate));
    console.print_warning(warn_if_too_long(&source));
    Ok(source)
}

fn warn_if_too_long(source: &str) -> Option<String> {
    let byte_count = source.len() + "\n".len();
    (byte_count >= MAX_SOURCE_BYTES).then(|| {
        format!("source size is {byte_count}, and some judges accept only {MAX_SOURCE_BYTES} bytes")
    })
}
