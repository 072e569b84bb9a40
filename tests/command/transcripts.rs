//! Runs the entries of `transcripts.txt`, whose first lines describe its format.

use crate::run_domino;
use crate::support::process::ProcessOutput;

const KEYS: [&str; 6] = ["$", "in", "out", "exit", "error", "hint"];

#[test]
fn command_matches_transcripts() {
    let entries = include_str!("transcripts.txt").split("\n\n");
    let mut mismatches = String::new();
    for entry in entries.filter(|entry| !entry.lines().all(|line| line.starts_with('#'))) {
        let fields: Vec<_> = entry.lines().map(|line| line.split_once(' ').expect(entry)).collect();
        let is_valid = fields[0].0 == "$" && fields.iter().all(|(key, _)| KEYS.contains(key));
        assert!(is_valid, "expected `$` and then only the keys {KEYS:?}, got\n{entry}");
        let get_values = |requested_key| -> Vec<&str> {
            let matching = fields.iter().filter(|(key, _)| *key == requested_key);
            matching.map(|(_, value)| value.trim()).collect()
        };
        let get_value = |key| *get_values(key).first().expect(entry);

        for command in get_values("$") {
            let arguments = command.strip_prefix("domino").expect(entry);
            let actual = run_domino(arguments, unquote(get_value("in")));
            let is_match = actual.stdout.as_bytes() == unquote(get_value("out"))
                && actual.code == Some(get_value("exit").parse().expect(entry))
                && matches_stderr(&actual, &get_values("error"), &get_values("hint"));
            if !is_match {
                mismatches += &format!("\nexpected\n{entry}\ngot from `{command}`: {actual:?}\n");
            }
        }
    }
    assert!(mismatches.is_empty(), "{mismatches}");
}

/// Returns whether the messages match `patterns` one for one, and `expected_hints` match a
/// subsequence of the hints.
fn matches_stderr(actual: &ProcessOutput, patterns: &[&str], expected_hints: &[&str]) -> bool {
    let messages: Vec<_> =
        actual.stderr.lines().filter(|line| !line.starts_with("hint: ")).collect();
    let mut hints = actual.hints().into_iter();
    messages.len() == patterns.len()
        && messages.iter().zip(patterns).all(|(message, pattern)| matches_pattern(message, pattern))
        && expected_hints.iter().all(|expected| hints.any(|hint| hint.contains(expected)))
}

/// Returns whether `text` contains `pattern`, in which `…` matches any text.
fn matches_pattern(text: &str, pattern: &str) -> bool {
    pattern.split('…').try_fold(text, |rest, literal| Some(rest.split_once(literal)?.1)).is_some()
}

/// Removes the quotes from `quoted`, and decodes its escapes.
fn unquote(quoted: &str) -> Vec<u8> {
    let mut rest = quoted.strip_circumfix('"', '"').expect(quoted);
    let mut bytes = Vec::new();
    while let Some((literal, escape)) = rest.split_once('\\') {
        let (byte, len) = match &escape[..1] {
            "n" => (b'\n', 1),
            "r" => (b'\r', 1),
            "t" => (b'\t', 1),
            "\\" => (b'\\', 1),
            "x" => (u8::from_str_radix(&escape[1..3], 16).expect(quoted), 3),
            _ => panic!("expected one of the escapes n, r, t, \\ and x, got {quoted}"),
        };
        bytes.extend(literal.bytes().chain([byte]));
        rest = &escape[len..];
    }
    bytes.extend(rest.bytes());
    bytes
}
