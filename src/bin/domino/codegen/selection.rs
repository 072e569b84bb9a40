//! Selects a method, and builds the hints for a request that is unsupported or too slow.

use super::candidate::{Candidate, Rank};
use super::language::LANGUAGES;
use super::method::{METHODS, Method};
use super::request::Request;
use super::{cost_model, identifier, limit_search};
use crate::error::Error;
use crate::judge::rules;

/// Candidates whose worst-case run time is at most this count as equally fast.
const FAST_SECONDS: f64 = 0.5;
/// A longer run time causes a warning. Judges usually allow one second.
const SLOW_SECONDS: f64 = 2.0;
/// A hint suggests another language or method only if it is this many times as fast.
const MIN_HINT_SPEEDUP: f64 = 3.0;

/// Returns the candidate of `method`, or the best of all candidates if `method` is `None`. The
/// hints of an error list the flags with which the request would succeed.
pub fn select_candidate(request: &Request, method: Option<&Method>) -> Result<Candidate, Error> {
    find_best_candidate(request, method).map_err(|error| {
        let alternatives = list_alternatives(request, method, f64::INFINITY);
        error.with_hints(format_hint("use", &alternatives)).with_hints(suggest_limits(
            request,
            method,
            f64::INFINITY,
        ))
    })
}

/// Returns a warning if the problem's judge does not accept the requested language.
pub fn warn_if_unsupported(request: &Request, method: Option<&Method>) -> Option<Error> {
    let message = rules::describe_unsupported_language(&request.problem, request.language.title)?;
    let hint = format_hint("use", &list_languages(request, method, f64::INFINITY))
        .unwrap_or("no language that the judge accepts supports this request".into());
    Some(Error::new(message).with_hint(hint))
}

/// Returns a warning if the estimated run time of `candidate` exceeds [`SLOW_SECONDS`].
pub fn warn_if_slow(
    request: &Request,
    method: Option<&Method>,
    candidate: &Candidate,
) -> Option<Error> {
    let seconds = estimate_total_seconds(request, candidate);
    let duration = match seconds {
        ..=SLOW_SECONDS => return None,
        ..7200.0 => format!("about {seconds:.0} s"),
        _ => "hours".into(),
    };
    let cases = match cost_model::estimate_case_count(request) {
        1.0 => "the largest case".into(),
        case_count => format!("{case_count} of the largest cases"),
    };
    let warning = Error::new(format!(
        "{cases} would take {duration} in {}, which exceeds a typical time limit",
        request.language
    ));
    let alternatives = list_alternatives(request, method, seconds / MIN_HINT_SPEEDUP);
    Some(
        warning
            .with_hints(format_hint("for faster code, use", &alternatives))
            .with_hints(suggest_limits(request, method, SLOW_SECONDS)),
    )
}

/// Returns the best-ranked candidate within [`FAST_SECONDS`], or else the fastest one.
fn find_best_candidate(request: &Request, method: Option<&Method>) -> Result<Candidate, Error> {
    check_literal_widths(request)?;
    if let Some(Method { name, build_candidate }) = method {
        let context = format!("--method {name} does not support this problem");
        return build_candidate(request).map_err(|error| error.with_context(context));
    }
    let (mut candidates, mut rejections) = (Vec::new(), Vec::new());
    for Method { name, build_candidate } in METHODS {
        match build_candidate(request) {
            Ok(candidate) if candidate.rank == Rank::ExplicitOnly => {
                rejections.push((*name, "without holes, it requires --method dp".into()))
            }
            Ok(candidate) => candidates.push(candidate),
            Err(error) => rejections.push((*name, error.message)),
        }
    }
    let mut message = format!("no method supports this problem in {}", request.language);
    for group in rejections.chunk_by(|a, b| a.1 == b.1) {
        let names: Vec<_> = group.iter().map(|(name, _)| *name).collect();
        message += &format!("\n  {}: {}", names.join(", "), group[0].1);
    }
    let sort_key = |candidate: &Candidate| {
        // Positive floats have the same order as their bit patterns.
        let time_key = candidate.seconds.max(FAST_SECONDS).to_bits();
        (candidate.rank == Rank::Oversized, time_key, candidate.rank)
    };
    candidates.into_iter().min_by_key(sort_key).ok_or(message.into())
}

/// Returns a hint such as `use --lang c or --lang cpp`, or `None` if `flags` is empty.
fn format_hint(instruction: &str, flags: &[String]) -> Option<String> {
    Some(match flags.split_last()? {
        (flag, []) => format!("{instruction} {flag}"),
        (last, others) => format!("{instruction} {} or {last}", others.join(", ")),
    })
}

/// Lists each `--lang` and `--method` flag with which the code runs within `max_seconds`.
fn list_alternatives(request: &Request, method: Option<&Method>, max_seconds: f64) -> Vec<String> {
    let methods = METHODS.iter().filter(|other| is_feasible(request, Some(other), max_seconds));
    let mut flags = list_languages(request, method, max_seconds);
    flags.extend(methods.map(|other| format!("--method {}", other.name)));
    flags
}

/// Lists each `--lang` flag that the judge accepts and with which the code runs within
/// `max_seconds`.
fn list_languages(request: &Request, method: Option<&Method>, max_seconds: f64) -> Vec<String> {
    LANGUAGES
        .into_iter()
        .filter(|language| {
            rules::describe_unsupported_language(&request.problem, language.title).is_none()
        })
        .filter(|&language| {
            is_feasible(&Request { language, ..request.clone() }, method, max_seconds)
        })
        .map(|language| format!("--lang {}", language.names[0]))
        .collect()
}

/// Returns a hint that lists each `--max-*` flag with which the code runs within `max_seconds`.
fn suggest_limits(request: &Request, method: Option<&Method>, max_seconds: f64) -> Option<String> {
    let flags = limit_search::find_limits(&request.problem, |problem| {
        is_feasible(&Request { problem, ..request.clone() }, method, max_seconds)
    });
    format_hint("if the problem's limits allow it, use", &flags)
}

/// Whether `request` yields code that fits the judges' size limit and runs within `max_seconds`.
fn is_feasible(request: &Request, method: Option<&Method>, max_seconds: f64) -> bool {
    let is_valid_name =
        |name: &String| identifier::validate_function_name(name, request.language).is_ok();
    let is_within_limits = |candidate: Candidate| {
        candidate.rank != Rank::Oversized
            && estimate_total_seconds(request, &candidate) <= max_seconds
    };
    let dry_run = Request { is_dry_run: true, ..request.clone() };
    request.function.iter().all(is_valid_name)
        && find_best_candidate(&dry_run, method).is_ok_and(is_within_limits)
}

fn estimate_total_seconds(request: &Request, candidate: &Candidate) -> f64 {
    candidate.seconds + cost_model::estimate_io_seconds(request)
}

/// Checks that the problem's side limits and its sentinel fit a literal of the language.
fn check_literal_widths(Request { problem, language, .. }: &Request) -> Result<(), Error> {
    let limits = [("rows", *problem.limits.rows.end()), ("cols", *problem.limits.cols.end())];
    let sides = limits.into_iter().filter(|&(_, limit)| limit < u64::MAX);
    let sides = sides.chain(problem.fixed_rows().map(|rows| ("rows", rows)));
    let sentinel = problem.framing.sentinel().map(|value| ("the sentinel", value.unsigned_abs()));
    let mut values = sides.map(|(name, side)| (name, side.into())).chain(sentinel);
    let max_bits = language.integers.literal_bits;
    match values.find(|(_, value)| value.bit_width() > max_bits) {
        Some((name, value)) => {
            Err(format!("{name} must fit {max_bits} bits in {language}, got {value}").into())
        }
        None => Ok(()),
    }
}
