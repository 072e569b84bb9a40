//! Flags that override the answers or the framing of a named problem.

use crate::support::judges::{Answer, Framing, JUDGES, Judge, find_judge};
use crate::support::process::{create_temp_directory, run};
use crate::support::toolchain::{LANGUAGES, compile};
use crate::{compute_expected_output, run_domino};

const ANSWER_OVERRIDES: [(&str, Answer); 4] = [
    ("--mod 998244353", Answer::Modulo(998_244_353)),
    ("--mod 1", Answer::Modulo(1)),
    ("--exact", Answer::Exact),
    ("--mod-per-case", Answer::PerCase(1 << 31)),
];
const FRAMING_OVERRIDES: [(&str, Framing); 4] = [
    ("--cases one", Framing::One),
    ("--cases counted", Framing::Counted),
    ("--cases eof", Framing::Until("")),
    ("--until -7", Framing::Until("-7\n2 2 2\n")),
];

/// Returns the problem that a name and its overriding flags specify.
fn apply_overrides(arguments: &str) -> Judge {
    let mut judge = find_judge(arguments.split(' ').next().unwrap()).clone();
    let has_flag = |flag| format!("{arguments} ").contains(&format!("{flag} "));
    if let Some(&(_, answer)) = ANSWER_OVERRIDES.iter().find(|(flag, _)| has_flag(flag)) {
        judge.answer = answer;
    }
    if let Some(&(_, framing)) = FRAMING_OVERRIDES.iter().find(|(flag, _)| has_flag(flag)) {
        judge.framing = framing;
    }
    judge
}

/// Asserts that `solve`, which maps an input to an output, matches the library for `judge`.
fn assert_matches_library(judge: &Judge, context: &str, solve: impl Fn(&str) -> String) {
    for batch in judge.split_batches(&judge.generate_cases()) {
        let input = judge.format_input(batch);
        assert_eq!(solve(&input), compute_expected_output(judge, batch), "{context}: {input}");
    }
}

/// Each variant combines a feature of the catalog with an override that affects it.
const VARIANTS: [&str; 14] = [
    "cses-2181 --mod 998244353 --cases counted",
    "boj-1648 --cases eof",
    "boj-11726 --mod 1 --until -7",
    "boj-2133 --mod-per-case --cases eof",
    "dmoj-dwite10c3p3 --exact --cases counted",
    "eolymp-4469 --mod 998244353",
    "poj-2411 --mod 998244353",
    "poj-2663 --cases one",
    "hdu-6700 --cases one",
    "spoj-gny07h --cases eof",
    "spoj-mntile --mod 1",
    "programmers-12902 --mod 998244353 --cases eof",
    "uva-11741 --mod 998244353 --cases counted",
    "lutece-247 --mod 998244353 --until -7",
];

#[test]
fn solve_matches_the_library_for_variants() {
    for variant in VARIANTS {
        assert_matches_library(&apply_overrides(variant), variant, |input| {
            run_domino(&format!("solve {variant}"), input).expect_success()
        });
    }
}

fn check_emitted_variants(variants: &[&str], language: &str) {
    let directory = create_temp_directory(&format!("overrides-{language}-{}", variants.len()));
    for variant in variants {
        let arguments = format!("emit {variant} --lang {language}");
        let program = compile(language, &run_domino(&arguments, "").expect_success(), &directory);
        assert_matches_library(&apply_overrides(variant), &arguments, |input| {
            run(&mut program.command(), input).expect_quiet_success()
        });
    }
}

#[test]
fn rust_programs_match_the_library_for_variants() {
    check_emitted_variants(&VARIANTS[..2], "rust");
}

#[test]
#[ignore = "needs gcc, g++, Python and a JDK"]
fn programs_in_every_language_match_the_library_for_variants() {
    LANGUAGES.into_iter().for_each(|language| check_emitted_variants(&VARIANTS, language));
}

#[test]
fn the_made_by_line_reproduces_every_variant() {
    for (index, judge) in JUDGES.iter().enumerate() {
        // Rotating the framings over the catalog covers every pair of overrides.
        let answer_flags = ANSWER_OVERRIDES.map(|(flag, _)| flag);
        let framing_flags = FRAMING_OVERRIDES.map(|(flag, _)| flag);
        let pair = format!("{} {}", answer_flags[index % 4], framing_flags[index / 4 % 4]);
        let mut emitted_count = 0;
        let other_flags = ["", &pair, "--cases eof --max-cases 9"];
        for flags in answer_flags.into_iter().chain(framing_flags).chain(other_flags) {
            let result = run_domino(&format!("emit {} {flags} --lang python", judge.name), "");
            if result.code == Some(2) {
                continue;
            }
            let source = result.expect_success();
            let made_by = source.lines().find_map(|line| line.split_once("Made by: domino "));
            assert_eq!(run_domino(made_by.unwrap().1, "").expect_success(), source, "{flags}");
            emitted_count += 1;
        }
        // Only the answer overrides may be unsupported, and `--mod` only with a per-case modulus.
        let min_count = if matches!(judge.answer, Answer::PerCase(_)) { 7 } else { 8 };
        assert!(emitted_count >= min_count, "{}: got {emitted_count} sources", judge.name);
    }
}

#[test]
fn an_override_equal_to_the_catalog_value_changes_nothing() {
    for (name, flags) in [
        ("boj-1648", "--mod 9901 --cases one"),
        ("poj-2411", "--exact --until 0"),
        ("poj-3420", "--mod-per-case"),
        ("spoj-mntile", "--cases counted"),
        ("programmers-12900", "--mod 1e9+7"),
    ] {
        let expected = run_domino(&format!("emit {name}"), "");
        assert_eq!(run_domino(&format!("emit {name} {flags}"), ""), expected);
    }
}

#[test]
fn the_rules_of_the_judge_do_not_apply_to_a_variant() {
    for (name, flags) in [("poj-2411", "--cases eof"), ("spoj-mntile", "--mod 7")] {
        assert_ne!(run_domino(&format!("emit {name}"), "").stderr, "");
        let source = run_domino(&format!("emit {name} {flags}"), "").expect_quiet_success();
        assert!(!source.contains("300-byte"), "{source}");
    }
    // `--max-cases` changes neither the input format nor the answers.
    assert!(run_domino("emit spoj-mntile --max-cases 9", "").expect_success().contains("300-byte"));
}

#[test]
fn a_problem_with_a_per_case_modulus_rejects_a_fixed_one() {
    for arguments in ["solve poj-3420 --mod 7", "emit poj-3420 --exact", "solve hdu-6700 --mod 7"] {
        run_domino(arguments, "5 10000\n0 0\n").assert_failure(2, "", "has its own modulus");
    }
    let result = run_domino("solve poj-3420 --mod 7", "");
    let description = result.hints()[0].split_once(" use ").unwrap().1;
    let output = run_domino(&format!("solve {description}"), "5\n4\n0\n").expect_quiet_success();
    assert_eq!(output, "4\n1\n");
}

#[test]
fn a_judge_function_requires_answers_that_fit_in_an_int() {
    let arguments = "emit programmers-12900 --lang python";
    for flag in ["--mod 2^31+1", "--exact", "--mod-per-case"] {
        let result = run_domino(&format!("{arguments} {flag}"), "");
        result.assert_failure(2, "", "requires a fixed modulus up to 2147483648");
        for fix in ["--function solution", "--cases one"] {
            assert!(result.hints().iter().any(|hint| hint.ends_with(fix)), "{result:?}");
            run_domino(&format!("{arguments} {flag} {fix}"), "").expect_success();
        }
    }

    let source = run_domino("emit programmers-12900 --mod 2^31", "").expect_success()
        + r#"fn main() { println!("{}", solution(45)); println!("{}", solution(46)); }"#;
    let program = compile("rust", &source, &create_temp_directory("overrides-int"));
    // The Fibonacci numbers F(46) and F(47) lie on either side of 2^31.
    let expected = format!("1836311903\n{}\n", 2_971_215_073u32 % (1 << 31));
    assert_eq!(run(&mut program.command(), "").expect_quiet_success(), expected);
}

#[test]
fn an_incompatible_override_is_rejected() {
    for (arguments, message) in [
        ("solve uva-11741 --mod-per-case", "does not apply to a problem with holes"),
        ("emit poj-2411 --cases one --max-cases 2", "does not apply to an input of one case"),
        ("solve poj-3420 --mod 7 --mod-per-case", "mutually exclusive"),
        ("solve cses-2181 --numbered", "--numbered does not apply to a named problem"),
    ] {
        run_domino(arguments, "").assert_failure(2, "", message);
    }
}
