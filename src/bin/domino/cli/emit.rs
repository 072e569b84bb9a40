//! The arguments of `domino emit`.

use std::path::Path;

use super::flags::{Flag, Flags};
use super::{extension, problem};
use crate::codegen::identifier;
use crate::codegen::language::{LANGUAGES, Language, RUST};
use crate::codegen::method::{METHODS, Method};
use crate::codegen::request::Request;
use crate::error::Error;
use crate::judge::problem::Problem;

/// The largest modulus whose residues fit in a 32-bit `int`.
const MAX_INT_MODULUS: u64 = 1 << 31;

#[derive(Debug)]
pub struct Emit {
    pub request: Request,
    /// `None` selects the method automatically.
    pub method: Option<&'static Method>,
    /// The command line that reproduces the source, for its "Made by" comment.
    pub command: String,
}

pub fn parse(
    named_problem: Option<Problem>,
    output: Option<&Path>,
    flags: &mut Flags,
) -> Result<Emit, Error> {
    let language = extension::take_or_infer(flags, Flag::Lang, &list_language_names(), output)?
        .unwrap_or(&RUST);
    let methods: Vec<_> = METHODS.iter().map(|method| (method.name, method)).collect();
    let method = flags.take_choice(Flag::Method, &methods)?;
    let function = flags
        .take_parsed(Flag::Function, |name| identifier::validate_function_name(name, language))?;
    if function.is_some() && flags.take_switch(Flag::Prefix) {
        let message =
            format!("{} does not apply to a function, which prints nothing", Flag::Prefix);
        return Err(message.into());
    }
    let problem = problem::parse(named_problem, flags)?;
    if function.is_none() {
        check_judge_signature(&problem)?;
    }

    let mut command = format!(
        "domino emit {} {} {}",
        problem::format_arguments(&problem),
        Flag::Lang,
        language.names[0]
    );
    command.extend(method.map(|method| format!(" {} {}", Flag::Method, method.name)));
    command.extend(function.as_ref().map(|name| format!(" {} {name}", Flag::Function)));
    Ok(Emit {
        request: Request { problem, language, function, is_dry_run: false },
        method,
        command,
    })
}

/// Rejects answers that the `int` to `int` function of a judge cannot return.
fn check_judge_signature(problem: &Problem) -> Result<(), Error> {
    let Some(name) = problem.function else { return Ok(()) };
    if problem.fixed_modulus().is_some_and(|modulus| modulus <= MAX_INT_MODULUS) {
        return Ok(());
    }
    let message = format!(
        "the judge's `int {name}(int n)` requires a fixed modulus up to {MAX_INT_MODULUS}, \
         but the answers are {}",
        problem.answer_kind
    );
    Err(Error::new(message)
        .with_hint(format!("for a function with wider types, add {} {name}", Flag::Function))
        .with_hint(format!("for a program, add {} one", Flag::Cases)))
}

/// Lists the values of `--lang`: the canonical names first, and then the aliases.
fn list_language_names() -> Vec<(&'static str, &'static Language)> {
    let canonical_names = LANGUAGES.map(|language| (language.names[0], language));
    let list_aliases =
        |language: &'static Language| language.names[1..].iter().map(move |&name| (name, language));
    canonical_names.into_iter().chain(LANGUAGES.into_iter().flat_map(list_aliases)).collect()
}
