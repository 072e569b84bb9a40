//! Command-line parsing, usage errors and `--help`.

use std::fs;

use crate::support::process::{create_temp_directory, run};
use crate::{build_command, run_domino};

#[test]
fn a_board_in_the_arguments_is_answered() {
    for (arguments, answer) in [
        ("3 6", "41"),
        ("3x6", "41"),
        ("14 14", "990"),
        ("0 5", "1"),
        ("--rows 3 6", "41"),
        ("-- 3 6", "41"),
        ("14 14 --exact", "112202208776036178000000"),
        ("--exact 16 16", "2444888770250892795802079170816"),
        ("3 1e18 --mod 1000000007", "558008386"),
        ("--mod=1000000007 3 10^18", "558008386"),
        ("200 --mod 1_000_000_007 200", "118226626"),
        ("8 8 --mod 18446744073709551615", "12988816"),
        ("3 1e18 --mod 1e9+7", "558008386"),
        ("3 1e18 --mod 10^9+7", "558008386"),
        ("8 8 --mod 2^64-1", "12988816"),
        ("8 8 --mod 1e3-1", "817"),
        ("8 8 --mod 1", "0"),
    ] {
        assert_eq!(
            run_domino(arguments, "").expect_quiet_success(),
            format!("{answer}\n"),
            "{arguments}"
        );
    }
}

#[test]
fn the_help_examples_give_the_output_shown() {
    let help = run_domino("--help", "").expect_quiet_success();
    let examples = help.split("Examples:\n").nth(1).unwrap();
    for line in examples.lines().take_while(|line| !line.is_empty()) {
        let (pipeline, rest) = line.split_once("domino ").unwrap();
        let input = ["echo", "printf", "|", "'"]
            .iter()
            .fold(pipeline.to_owned(), |text, token| text.replace(token, ""));
        let input = input.trim().replace("\\n", "\n");
        match rest.split_once("   ") {
            Some((arguments, answer)) => {
                assert_eq!(run_domino(arguments, input).expect_success().trim(), answer.trim());
            }
            None => {
                assert_ne!(run_domino(rest.split(" -o ").next().unwrap(), "").expect_success(), "")
            }
        }
    }
}

#[test]
fn subcommand_help_lists_exactly_the_applicable_flags() {
    let full_help = run_domino("--help", "").expect_quiet_success();
    assert_eq!(run_domino("3 6 -h", "").expect_quiet_success(), full_help);
    for (name, operand) in [
        ("region", ""),
        ("table", ""),
        ("recurrence", "4"),
        ("problems", ""),
        ("solve", ""),
        ("emit", ""),
    ] {
        let help = run_domino(&format!("{name} --help"), "").expect_quiet_success();
        assert_eq!(run_domino(&format!("help {name}"), "").expect_quiet_success(), help);
        assert!(help.lines().all(|line| full_help.contains(line)), "{help}");
        // The help has a usage line and an example, and mentions no other subcommand.
        let mention_count = help.matches(&format!(" domino {name}")).count();
        assert!(mention_count >= 2 && mention_count == help.matches(" domino ").count(), "{help}");

        // `--name` applies only to a source code format.
        let format = if name == "table" { "--format=c" } else { "" };
        let flags = full_help.lines().filter_map(|line| line.strip_prefix("  --")?.split_once(' '));
        for (flag, rest) in flags.filter(|&(flag, _)| flag != "max-rows" && flag != "max-cols") {
            let value = if flag == "output" { "=-" } else { "=3" };
            let value = if rest.starts_with(char::is_uppercase) { value } else { "" };
            let result = run_domino(&format!("{name} {operand} {format} --{flag}{value}"), "");
            let is_listed = help.contains(&format!("\n  --{flag} "));
            assert_eq!(is_listed, !result.stderr.contains("does not apply"), "{name} --{flag}");
        }
    }
}

#[test]
fn the_version_is_the_package_version() {
    let expected = format!("domino {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(run_domino("--version", "").expect_quiet_success(), expected);
}

#[test]
fn invalid_arguments_exit_2_with_a_message() {
    for (arguments, message) in [
        ("3", "got 1"),
        ("3 4 5", "got 3"),
        ("-3 4", "non-negative integer, got -3"),
        ("3 4.5", "got the fraction"),
        ("3 1,000", "thousands"),
        ("3 2^64", "expected a magnitude of at most"),
        ("2 1.2345678901234568e+16", "may be rounded"),
        ("3 6 --mod", "--mod requires a value"),
        ("3 6 --mod --exact", "--mod requires a value"),
        ("3 6 --mod 0", "at least 1"),
        ("3 6 --mod -7", "negative"),
        ("3 6 --mod 3+4", "expected an integer"),
        ("3 6 --mod 1e9+-7", "expected an integer"),
        ("3 6 --mod 2^64+0", "expected a magnitude of at most"),
        ("3 6 --mod 7 --mod 8", "--mod is given more than once"),
        ("3 6 --mod 7 --exact", "--mod and --exact are mutually exclusive"),
        ("3 6 --exact=yes", "--exact takes no value, got `yes`"),
        ("3 6 --fast", "unknown flag `--fast`"),
        ("3 6 --lang c", "--lang does not apply"),
        ("3 6 --rows 3", "expected 1 number"),
        ("tabel", "expected a number or a subcommand, got `tabel`"),
        ("solve boj-1648 in.txt", "< FILE"),
        ("table 3 6", "use --size"),
        ("problems all", "unexpected argument `all`"),
        ("solve", "expected a PROBLEM"),
        ("solve boj-1648 --rows 7", "--rows does not apply to a named problem"),
        ("emit boj-1648 --max-cases 2", "an input of one case"),
        ("solve --mod 7 --mod-per-case", "--mod and --mod-per-case are mutually exclusive"),
        ("solve --exact --mod-per-case", "--exact and --mod-per-case are mutually exclusive"),
        ("solve --cases one --until 0", "--cases and --until are mutually exclusive"),
        ("emit boj-1648 --lang cobol", "rust, c, cpp, python"),
        ("emit --rows 5 --max-rows 4", "5x1, exceeds the limits: rows 0..4"),
    ] {
        run_domino(arguments, "").assert_failure(2, "", message);
    }
}

#[test]
fn a_usage_error_has_only_the_relevant_hints() {
    let directory = create_temp_directory("arguments-hints");
    fs::write(directory.join("boards"), "3 6\n").unwrap();
    let input_hint = Some("to read a file, use `< FILE`");
    let output_hint = Some("to write a file, use `--output FILE`");
    for (arguments, hint) in [
        ("tabel", Some("did you mean `table`?")),
        ("Table --size 2x2", Some("did you mean `table`?")),
        ("slove cses-2181", Some("did you mean `solve`?")),
        ("reccurence 4", Some("did you mean `recurrence`?")),
        ("problem", Some("did you mean `problems`?")),
        ("CSES-2181", Some("use `domino solve cses-2181` or `domino emit cses-2181`")),
        ("count 3 6", None),
        ("boards", input_hint),
        ("table.txt", input_hint),
        ("data/input", input_hint),
        ("solve cses-2181 in.txt", input_hint),
        ("solve cses-2181 fast", None),
        ("emit cses-2181 main.c", output_hint),
        ("table counts.csv", output_hint),
        ("table 3x6", Some("to set the size, use --size ROWSxCOLS")),
        ("3 6 --exatc", Some("did you mean `--exact`?")),
        ("3 6 -exact", Some("did you mean `--exact`?")),
        ("3 6 --modulus=7", Some("did you mean `--mod`?")),
        ("emit cses-2181 --language c", Some("did you mean `--lang`?")),
        ("table --cols 3", Some("did you mean `--max-cols`?")),
        ("-v", Some("did you mean `-V`?")),
        ("-x", None),
        ("3 6 --fast", None),
    ] {
        let result = run(build_command(arguments).current_dir(&directory), "");
        result.assert_failure(2, "", "domino: ");
        let expected: Vec<_> = hint.into_iter().chain(["see `domino --help`"]).collect();
        assert_eq!(result.hints(), expected, "{arguments}");
    }
}

#[test]
fn a_prefix_that_looks_numbered_but_has_no_placeholder_gives_a_warning() {
    for command in ["solve --rows 3", "emit --rows 3"] {
        for prefix in ["#1:", "%d:", "{0}:"] {
            let result = run_domino(&format!("{command} --prefix {prefix}"), "2");
            assert_eq!(result.hints(), ["use {} for the case number"], "{result:?}");
            assert!(result.expect_success().contains(prefix));
        }
        for flags in ["--prefix ways=", "--prefix #{}:", "--prefix #1: --cases one"] {
            run_domino(&format!("{command} {flags}"), "2").expect_quiet_success();
        }
    }
}

#[test]
fn max_cases_applies_to_a_named_problem() {
    let arguments = "emit poj-2411 --method dp --lang cpp";
    assert!(run_domino(arguments, "").stderr.contains("--max-cases"));
    let source = run_domino(&format!("{arguments} --max-cases 100"), "").expect_quiet_success();
    assert!(source.contains("domino emit poj-2411 --max-cases 100 --lang cpp"), "{source}");
    let source = run_domino("emit spoj-cover01", "").expect_success();
    assert!(source.contains("domino emit spoj-cover01 --lang rust"), "{source}");
}

#[test]
fn a_board_that_exceeds_a_limit_is_rejected_with_the_limit() {
    run_domino("5000 6000", "").assert_failure(2, "", "shorter side of at most 4096, got 5000");
    let result = run_domino("3000 3000 --exact", "");
    result.assert_failure(2, "", "expected at most 4194304 cells, got 9000000");
    assert!(result.hints()[0].contains("`domino 3000 3000 --mod M`"), "{result:?}");
    run_domino("--exact", "2 2\n1e18 1e18\n").assert_failure(
        1,
        "2\n",
        "shorter side is at most 4096",
    );
}
