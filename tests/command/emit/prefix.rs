//! `--prefix`: the user's text is escaped correctly, in the output and in the opening comment.

use std::process::Command;

use super::for_each_parallel;
use crate::support::process::{ProcessOutput, create_temp_directory, run};
use crate::support::toolchain::{LANGUAGES, compile};
use crate::{build_command, run_domino};

/// Sequences with a special meaning in a string, a format string, a comment, a template or a shell.
const METACHARACTERS: &str =
    r#"--'"%s%n%% \ \n \u000a {0} {{}} { } $name$ $(id) `id` ??/ ??= */ /* // @if E9 #{} \"#;

fn run_with_prefix(arguments: &str, prefix: &str, input: &str) -> ProcessOutput {
    run(build_command(arguments).arg(format!("--prefix={prefix}")), input)
}

fn check_escaping(language: &str) {
    let printable: String = (' '..='~').collect();
    for prefix in [METACHARACTERS, &printable, "coding: nonsense ??/", "{}{}"] {
        let expected = format!("{}3\n{}11\n", prefix.replace("{}", "1"), prefix.replace("{}", "2"));
        assert_eq!(run_with_prefix("solve --rows 3", prefix, "2 4").expect_success(), expected);

        let source = run_with_prefix(&format!("emit --rows 3 --lang {language}"), prefix, "")
            .expect_success();
        let program =
            compile(language, &source, &create_temp_directory(&format!("prefix-{language}")));
        assert_eq!(
            run(&mut program.command(), "2 4").expect_quiet_success(),
            expected,
            "{language}"
        );

        if cfg!(unix) {
            let made_by = source.lines().find_map(|line| line.split_once("Made by: domino "));
            let mut shell = Command::new("sh");
            shell.args([
                "-c",
                &format!("\"$0\" {}", made_by.unwrap().1),
                env!("CARGO_BIN_EXE_domino"),
            ]);
            assert_eq!(run(&mut shell, "").expect_success(), source);
        }
    }
}

#[test]
fn printable_prefix_is_escaped_in_rust() {
    check_escaping("rust");
}

#[test]
#[ignore = "needs gcc, g++, Python and a JDK"]
fn printable_prefix_is_escaped_in_other_languages() {
    for_each_parallel(&LANGUAGES[1..], check_escaping);
}

#[test]
fn numbered_is_equivalent_to_a_prefix() {
    let numbered = run_domino("emit --rows 3 --numbered", "").expect_success();
    assert_eq!(run_with_prefix("emit --rows 3", "{} ", "").expect_success(), numbered);
}

#[test]
fn invalid_prefix_is_rejected() {
    let max_length_prefix = "x".repeat(200);
    assert_eq!(
        run_with_prefix("solve --rows 3", &max_length_prefix, "2").expect_success(),
        format!("{max_length_prefix}3\n")
    );
    for (arguments, prefix, message) in [
        ("solve", "a\nb", "`\\n` is not printable ASCII"),
        ("emit", "\t", "not printable ASCII"),
        ("emit", "\x7f", "not printable ASCII"),
        ("emit", "№{}", "`№` is not printable ASCII"),
        ("emit", &format!("{max_length_prefix}x"), "limit of 200"),
        ("solve --numbered", "x", "mutually exclusive"),
        ("emit --function f", "x", "does not apply to a function"),
        ("solve boj-1648", "x", "does not apply to a named problem"),
    ] {
        run_with_prefix(arguments, prefix, "").assert_failure(2, "", message);
    }
}
