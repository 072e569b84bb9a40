//! Parses the flags that describe a [`Problem`], and formats a problem as arguments.

use super::flags::{Flag, Flags};
use super::query;
use crate::error::Error;
use crate::input_format::Framing;
use crate::judge::prefix;
use crate::judge::problem::{AnswerKind, Limits, Problem};
use crate::query::Query;

pub const CATALOG_HINT: &str =
    "run `domino problems` to list the known problems, or describe one with flags";

const FRAMINGS: [(&str, Framing); 3] =
    [("one", Framing::Exactly(1)), ("counted", Framing::Counted), ("eof", Framing::UntilEnd)];

/// Applies the overriding flags to `named_problem`, or parses a whole description if it is `None`.
pub fn parse(named_problem: Option<Problem>, flags: &mut Flags) -> Result<Problem, Error> {
    let mut problem = named_problem.map_or_else(|| parse_description(flags), Ok)?;
    let has_case_modulus = problem.answer_kind == AnswerKind::ModulusPerCase;
    problem.answer_kind = parse_answer_kind(flags)?.unwrap_or(problem.answer_kind);
    if let Some(framing) = parse_framing(flags)? {
        // Only a program reads cases, so a framing replaces the function that a judge calls.
        (problem.framing, problem.function) = (framing, None);
    }
    let max_cases = flags.take_positive(Flag::MaxCases)?;
    problem.max_cases = max_cases.or(problem.max_cases);
    if problem.original.is_some() {
        flags.reject_unused("a named problem")?;
    }
    if problem.is_variant() {
        problem.warning = None;
    }

    if max_cases > Some(1) && problem.framing == Framing::Exactly(1) {
        let message = format!("{} does not apply to an input of one case", Flag::MaxCases);
        Err(Error::new(message).with_hint(format!("for several cases, use {} eof", Flag::Cases)))
    } else if problem.holes_from.is_some() && problem.answer_kind == AnswerKind::ModulusPerCase {
        Err(format!("{} does not apply to a problem with holes", Flag::ModPerCase).into())
    } else if has_case_modulus && problem.answer_kind != AnswerKind::ModulusPerCase {
        // Otherwise the moduli in the judge's input would be read as sides.
        let message = format!(
            "each case of {} has its own modulus, so the answers cannot be {}",
            problem.names[0], problem.answer_kind
        );
        let description = format_arguments(&Problem { original: None, ..problem });
        Err(Error::new(message).with_hint(format!("for cases with no modulus, use {description}")))
    } else {
        Ok(problem)
    }
}

/// Parses the flags that a named problem does not accept, and uses defaults for the others.
fn parse_description(flags: &mut Flags) -> Result<Problem, Error> {
    if flags.is_empty() {
        return Err(Error::new("expected a PROBLEM name or description").with_hint(CATALOG_HINT));
    }
    Ok(Problem {
        holes_from: flags.take_choice(Flag::HolesFrom, &[("0", 0), ("1", 1)])?,
        prefix: parse_prefix(flags)?,
        limits: parse_limits(flags)?,
        ..Problem::DEFAULT
    })
}

fn parse_prefix(flags: &mut Flags) -> Result<&'static str, Error> {
    match (flags.take_parsed(Flag::Prefix, prefix::validate)?, flags.take_switch(Flag::Numbered)) {
        (Some(_), true) => Err(Flag::Prefix.conflict_error(Flag::Numbered)),
        (None, true) => Ok(prefix::NUMBERED),
        (text, false) => Ok(text.unwrap_or_default()),
    }
}

fn parse_answer_kind(flags: &mut Flags) -> Result<Option<AnswerKind>, Error> {
    match (query::parse(flags)?, flags.take_switch(Flag::ModPerCase)) {
        (Query::Default, false) => Ok(None),
        (query, false) => Ok(Some(AnswerKind::Fixed(query))),
        (Query::Default, true) => Ok(Some(AnswerKind::ModulusPerCase)),
        (Query::Modulo(_), true) => Err(Flag::Mod.conflict_error(Flag::ModPerCase)),
        (Query::Exact, true) => Err(Flag::Exact.conflict_error(Flag::ModPerCase)),
    }
}

pub fn parse_framing(flags: &mut Flags) -> Result<Option<Framing>, Error> {
    match (flags.take_choice(Flag::Cases, &FRAMINGS)?, flags.take_number(Flag::Until)?) {
        (Some(_), Some(_)) => Err(Flag::Cases.conflict_error(Flag::Until)),
        (None, Some(sentinel)) => Ok(Some(Framing::Sentinel(sentinel))),
        (framing, None) => Ok(framing),
    }
}

fn parse_limits(flags: &mut Flags) -> Result<Limits, Error> {
    let fixed_rows = flags.take_unsigned(Flag::Rows)?;
    let mut take_limit = |flag| flags.take_positive(flag).map(|max| max.unwrap_or(u64::MAX));
    let mut limits = Limits {
        rows: 0..=take_limit(Flag::MaxRows)?,
        cols: 0..=take_limit(Flag::MaxCols)?,
        max_cells: take_limit(Flag::MaxCells)?,
        max_sum: take_limit(Flag::MaxSum)?,
    };
    let min_rows = fixed_rows.unwrap_or(1);
    if !limits.contains(min_rows, 1) {
        return Err(
            format!("the smallest board, {min_rows}x1, exceeds the limits: {limits}").into()
        );
    }
    if let Some(rows) = fixed_rows {
        limits.rows = rows..=rows;
    }
    Ok(limits)
}

/// Formats the arguments that parse to `problem`. They are built from the parsed values, and not
/// from the user's text, so they are safe inside a comment of generated code.
pub fn format_arguments(problem: &Problem) -> String {
    let max_cases = problem.max_cases.map(|count| format!("{} {count}", Flag::MaxCases));
    let answer_kind = match problem.answer_kind {
        AnswerKind::Fixed(query) => query::format_arguments(query),
        AnswerKind::ModulusPerCase => Flag::ModPerCase.to_string(),
    };
    let framing = match problem.framing {
        Framing::Sentinel(sentinel) => Some(format!("{} {sentinel}", Flag::Until)),
        framing => {
            let entry = FRAMINGS.iter().find(|(_, candidate)| *candidate == framing);
            entry.map(|(name, _)| format!("{} {name}", Flag::Cases))
        }
    };
    if let Some(original) = problem.original {
        let arguments = [
            Some(problem.names[0].into()),
            (problem.answer_kind != original.answer_kind).then_some(answer_kind),
            framing.filter(|_| {
                problem.framing != original.framing || problem.function != original.function
            }),
            max_cases.filter(|_| problem.max_cases != original.max_cases),
        ];
        return arguments.into_iter().flatten().collect::<Vec<_>>().join(" ");
    }
    let prefix = match problem.prefix {
        "" => None,
        prefix::NUMBERED => Some(Flag::Numbered.to_string()),
        text => Some(format!("{}={}", Flag::Prefix, quote_for_shell(text))),
    };
    let format_limit = |flag: Flag, max: u64| (max < u64::MAX).then(|| format!("{flag} {max}"));
    let (fixed_rows, limits) = (problem.fixed_rows(), &problem.limits);
    let flags = [
        fixed_rows.map(|rows| format!("{} {rows}", Flag::Rows)),
        Some(answer_kind),
        framing,
        problem.holes_from.map(|base| format!("{} {base}", Flag::HolesFrom)),
        prefix,
        format_limit(Flag::MaxRows, *limits.rows.end()).filter(|_| fixed_rows.is_none()),
        format_limit(Flag::MaxCols, *limits.cols.end()),
        format_limit(Flag::MaxCells, limits.max_cells),
        format_limit(Flag::MaxSum, limits.max_sum),
        max_cases,
    ];
    flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Quotes printable ASCII as one POSIX shell word that is also safe inside a source comment.
///
/// Compilers interpret `*/`, `/*`, the trigraph `??/` and Java's `\u` even inside a comment. An
/// empty pair of quotes after the first character breaks each sequence, and the shell ignores it.
fn quote_for_shell(text: &str) -> String {
    let escape = |c: char| match c {
        '\'' => r"'\''".into(),
        '*' | '/' | '?' | '\\' => format!("{c}''"),
        _ => c.to_string(),
    };
    format!("'{}'", text.chars().map(escape).collect::<String>())
}
