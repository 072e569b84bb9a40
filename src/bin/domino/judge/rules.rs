//! The judges' submission rules, which apply to all of their problems.

use super::problem::Problem;

/// The smallest default source size limit among the judges.
pub const MAX_SOURCE_BYTES: usize = 50_000;

/// For each judge: the prefix of its problem names, its unsupported languages, and the start of
/// the warning.
const UNSUPPORTED_LANGUAGES: [(&str, &[&str], &str); 4] = [
    ("poj-", &["Rust", "Python"], "POJ does not accept"),
    ("hdu-", &["Rust", "Python"], "HDU does not accept"),
    ("uva-", &["Rust"], "UVa does not accept"),
    ("programmers-", &["Rust"], "Programmers is assumed not to accept"),
];

/// Returns a warning message if the judge of `problem` does not support `language`.
pub fn describe_unsupported_language(problem: &Problem, language: &str) -> Option<String> {
    let (_, languages, message) =
        UNSUPPORTED_LANGUAGES.iter().find(|(prefix, ..)| is_for_judge(problem, prefix))?;
    languages.contains(&language).then(|| format!("{message} {language}"))
}

/// UVa's rules forbid public Java classes, including `Main`.
pub fn forbids_public_class(problem: &Problem) -> bool {
    is_for_judge(problem, "uva-")
}

/// Returns whether `problem` is an unmodified problem whose name starts with `prefix`.
fn is_for_judge(problem: &Problem, prefix: &str) -> bool {
    !problem.is_variant() && problem.names.first().is_some_and(|name| name.starts_with(prefix))
}
