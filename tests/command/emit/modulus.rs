//! Edits the line that declares the modulus, as a contestant would, and checks the answers.

use domino_tilings::big;

use super::function::check_judge_function;
use super::methods::{clamp_limits, parse_problem};
use super::{assert_matches_library, emit, for_each_parallel};
use crate::support::judges::{Answer, Judge};
use crate::support::process::{create_temp_directory, run};
use crate::support::toolchain::{LANGUAGES, compile};

const E18: u64 = 10u64.pow(18);

/// The rows, the original modulus, the other flags, and the largest `cols` to test.
const FUNCTIONS: [(u64, u64, &str, u64); 14] = [
    (2, 1, "--method loop --max-cols 200", 200),
    (7, 9901, "--method loop --max-cols 200", 200),
    (4, 10u64.pow(15), "--method loop --max-cols 200", 200),
    (1, 9901, "--method power", E18),
    (3, 1, "--method power", E18),
    (8, 9901, "--method power", E18),
    (4, (1 << 31) - 1, "--method power", E18),
    (4, E18, "--method power", E18),
    (3, u64::MAX, "--method power", E18),
    (9, 9901, "--method formula", E18),
    (5, 1, "--method dp --max-cols 200 --max-cases 1", 200),
    (4, E18, "--method dp --max-cols 200", 200),
    (0, 9901, "--method dp", E18),
    (5, 9901, "--method dp", E18),
];

/// Unlike a pasted function, these cache matrix powers or return an answer in 32 bits.
const PROGRAMS: [(&str, u64); 6] = [
    ("--rows 8 --method power --mod 10007", 10_007),
    ("--rows 3 --method power --mod 1e18", E18),
    ("--rows 3 --method loop --max-cols 200 --mod 10007", 10_007),
    ("uva-11741", 10_000_007),
    ("boj-13976", 1_000_000_007),
    ("programmers-12902", 1_000_000_007),
];

/// Returns the moduli to test. The last is the stated maximum, or `u64::MAX` if there is none.
fn list_new_moduli(source: &str) -> [u64; 4] {
    let (_, range) = source.split_once("The modulus may be changed to any ").unwrap();
    let max = match range.split_once('.').unwrap().0 {
        "positive value" => u64::MAX,
        range => range.strip_prefix("value from 1 to ").unwrap().parse().unwrap(),
    };
    assert!(max >= 1 << 31, "expected a maximum >= 2^31, got {max}");
    [1, 1000, 998_244_353, max]
}

/// Replaces the value on the one line that declares the modulus.
fn edit_modulus(source: &str, old: u64, new: u64) -> String {
    let lines = source.lines().skip_while(|line| !line.contains("The modulus may be changed"));
    let line = lines.skip(1).find(|line| !line.contains("static class")).unwrap();
    let edited = match line.split_once("MODULUS ") {
        // C has an expression in place of a literal of over 32 bits.
        Some((start, value)) if value.contains("E9") => format!("{start}MODULUS {new}u"),
        _ => {
            let (start, end) = line.rsplit_once(&old.to_string()).unwrap();
            format!("{start}{new}{end}")
        }
    };
    source.replacen(line, &edited, 1)
}

/// Compiles every edit of every function in one file.
fn check_functions(language: &str) {
    let (template, print) = match language {
        "rust" => ("FUNCTIONS fn main() { CALLS }", r#"println!("{}", NAME(COLS));"#),
        "python" => ("FUNCTIONS\nCALLS", "print(NAME(COLS))\n"),
        "java" => (
            "public class Main { FUNCTIONS public static void main(String[] a) { CALLS } }",
            "System.out.println(NAME(COLSL));",
        ),
        _ => (
            "FUNCTIONS#include <stdio.h>\nint main(void) { CALLS return 0; }\n",
            r#"printf("%lu\n", (unsigned long)NAME(COLS));"#,
        ),
    };
    let (mut functions, mut calls, mut expected) = (String::new(), String::new(), Vec::new());
    for (index, (rows, old, flags, max_cols)) in FUNCTIONS.into_iter().enumerate() {
        let arguments = format!("--rows {rows} --mod {old} {flags} --function");
        let source = emit(&format!("{arguments} original"), language);
        for new in list_new_moduli(&source) {
            let name = format!("f{index}_{new}");
            functions += &edit_modulus(&source, old, new).replace("original", &name);
            for cols in [0, 1, 2, 4, 30, max_cols - 2, max_cols - 1, max_cols] {
                calls += &print.replace("NAME", &name).replace("COLS", &cols.to_string());
                expected
                    .push((big::count_mod(rows, cols, new).unwrap(), format!("{name}({cols})")));
            }
        }
    }
    let source = template.replace("CALLS", &calls).replace("FUNCTIONS", &functions);
    let directory = create_temp_directory(&format!("modulus-functions-{language}"));
    let output =
        run(&mut compile(language, &source, &directory).command(), "").expect_quiet_success();
    assert_eq!(output.lines().count(), expected.len(), "{language}");
    for (actual, (count, call)) in output.lines().zip(expected) {
        assert_eq!(actual, count.to_string(), "{call} in {language}");
    }
}

fn check_programs(language: &str) {
    let directory = create_temp_directory(&format!("modulus-programs-{language}"));
    for (arguments, old) in PROGRAMS {
        let source = emit(arguments, language);
        let problem = clamp_limits(&parse_problem(arguments, language), language);
        for new in list_new_moduli(&source) {
            let edited = edit_modulus(&source, old, new);
            let problem = Judge { answer: Answer::Modulo(new), ..problem.clone() };
            if problem.calls_function() {
                check_judge_function(&problem, &edited, language, &directory);
            } else {
                let context = format!("{arguments} in {language}, edited to {new}");
                assert_matches_library(&compile(language, &edited, &directory), &problem, &context);
            }
        }
    }
}

#[test]
fn rust_functions_are_correct_after_editing_the_modulus() {
    check_functions("rust");
}

#[test]
#[ignore = "needs gcc, g++, Python and a JDK"]
fn other_functions_are_correct_after_editing_the_modulus() {
    for_each_parallel(&LANGUAGES[1..], check_functions);
}

#[test]
#[ignore = "needs gcc, g++, Python and a JDK"]
fn programs_are_correct_after_editing_the_modulus() {
    for_each_parallel(&LANGUAGES, check_programs);
}

#[test]
fn precomputed_residues_are_marked_as_not_editable() {
    const NOTE: &str = "To change the modulus, run `domino emit` again.";
    for language in LANGUAGES {
        for (arguments, is_precomputed) in [
            ("boj-1648", true),
            ("boj-1648 --function f", true),
            ("boj-2133", false), // The table has exact counts.
            ("--rows 8 --method power", false),
            ("--rows 9 --method power", true),
            ("--rows 13 --method power --function f", true),
        ] {
            let source = emit(arguments, language);
            assert_eq!(source.contains(NOTE), is_precomputed, "{arguments} in {language}");
        }
    }
}

/// An off-by-one error in these thresholds would overflow only for a few rare residues.
#[test]
fn lazy_reduction_applies_up_to_the_largest_modulus_whose_sum_fits() {
    for (arguments, language, condition) in [
        ("--rows 4", "c", "MODULUS > 2147483648u ?"),
        ("--rows 4", "rust", "MODULUS > 2147483648;"),
        ("--rows 4", "java", "MODULUS > 1518500250 ?"),
        ("--rows 4 --cases one", "c", "(MODULUS > 2479700525u)"),
        ("--rows 4 --holes-from 0", "c", "MODULUS > 1073741824 ?"),
    ] {
        let source = emit(arguments, language);
        assert!(source.contains(condition), "expected {condition:?}, got {source}");
    }
}
