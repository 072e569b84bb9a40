//! Tests every method in every language, as a program and as a function, each compiled separately.
//!
//! The requests are the rows of `test_cases.txt`. The inputs are derived from each row's flags.

use std::path::Path;

use super::function::check_judge_function;
use super::{assert_matches_library, for_each_parallel};
use crate::run_domino;
use crate::support::judges::{Answer, Case, Framing, JUDGES, Judge, NO_SAMPLE, build_judge};
use crate::support::process::{create_temp_directory, run};
use crate::support::toolchain::{LANGUAGES, Program, compile};

const TEST_CASES: &str = include_str!("../../../src/bin/domino/codegen/test_cases.txt");

#[test]
fn rust_programs_match_the_library() {
    // Each of two threads checks every second row.
    for_each_parallel(&[0, 1], |offset| {
        let directory = create_temp_directory(&format!("methods-{offset}"));
        for (_, arguments, unsupported) in parse_test_cases().skip(offset).step_by(2) {
            check_test_case(arguments, "rust", false, unsupported, &directory);
        }
    });
}

#[test]
#[ignore = "needs gcc, g++, Python and a JDK"]
fn functions_and_other_languages_match_the_library() {
    for_each_parallel(&LANGUAGES, |language| {
        let directory = create_temp_directory(&format!("methods-{language}"));
        for (has_function, arguments, unsupported) in parse_test_cases() {
            if language != "rust" {
                check_test_case(arguments, language, false, unsupported, &directory);
            }
            if has_function {
                check_test_case(arguments, language, true, unsupported, &directory);
            }
        }
    });
}

/// Yields each row's fields: whether to test a function too, the arguments, and the languages for
/// which `emit` must reject the request.
fn parse_test_cases() -> impl Iterator<Item = (bool, &'static str, &'static str)> {
    TEST_CASES.lines().filter(|row| row.starts_with(char::is_alphabetic)).map(|row| {
        let fields: Vec<_> = row.split('|').map(str::trim).collect();
        (fields[0] == "both", fields[1], fields[2])
    })
}

fn check_test_case(
    arguments: &'static str,
    language: &str,
    is_function: bool,
    unsupported: &str,
    directory: &Path,
) {
    let form = if is_function { "--function tileIt" } else { "" };
    let context = format!("emit {arguments} {form} --lang {language}");
    let result = run_domino(&context, "");
    let is_unsupported = unsupported.split(' ').any(|name| name == language);
    assert_eq!(
        result.code,
        Some(if is_unsupported { 2 } else { 0 }),
        "{context}: {}",
        result.stderr
    );
    if is_unsupported {
        return;
    }
    let (mut source, mut problem) = (result.stdout, parse_problem(arguments, language));
    if problem.calls_function() {
        return check_judge_function(&problem, &source, language, directory);
    } else if is_function {
        (problem.framing, problem.prefix) = (Framing::Until(""), "");
        source = append_main(&source, &problem, language);
    }
    let program = compile(language, &source, directory);
    assert_matches_library(&program, &clamp_limits(&problem, language), &context);

    let accepts_any_length = arguments.contains("power") || arguments.contains("formula");
    let invalid_cases = if accepts_any_length {
        list_cases_above_method_limits(&problem)
    } else {
        list_cases_above_problem_limits(&problem)
    };
    for (case, message) in invalid_cases.into_iter().chain(list_out_of_range_holes(&problem)) {
        assert_rejects(&program, &problem.format_input(&[case]), message, &context);
    }
    if is_function && ["python", "java"].contains(&language) {
        let input =
            problem.format_input(&[problem.build_case(2, 12345, |_| 7)]).replace("12345", "-2");
        // A table or a loop reports its whole range, since it checks both ends at once.
        let checks_range = arguments.contains("table") || arguments.contains("loop");
        let message = if checks_range { " must be in " } else { "cols must be >= 0" };
        assert_rejects(&program, &input, message, &context);
    }
}

fn assert_rejects(program: &Program, input: &str, message: &str, context: &str) {
    let result = run(&mut program.command(), input);
    // Any exception other than `IllegalArgumentException` is a crash.
    let stderr = result
        .stderr
        .replace("Exception in thread \"main\" java.lang.IllegalArgumentException", "");
    let has_crashed = stderr.contains("Exception") || stderr.contains("Traceback");
    assert!(
        stderr.contains(message)
            && !has_crashed
            && result.code == Some(1)
            && result.stdout.is_empty(),
        "{context}: expected status 1 and {message:?} for {input:?}, got {result:?}"
    );
}

/// Returns the problem that `arguments` name or describe.
pub fn parse_problem(arguments: &'static str, language: &str) -> Judge {
    let words: Vec<_> = arguments.split([' ', '=']).collect();
    if let Some(listed) = JUDGES.iter().find(|judge| words.contains(&judge.name)) {
        return listed.clone();
    }
    let get_text = |flag| Some(words[words.iter().position(|&word| word == flag)? + 1]);
    let get_number = |flag| get_text(flag).map(|text| parse_number(text) as u64);
    let get_limit = |flag| get_number(flag).unwrap_or(u64::MAX);

    let rows = get_number("--rows").map_or(0..=get_limit("--max-rows"), |rows| rows..=rows);
    let answer = if words.contains(&"--exact") {
        Answer::Exact
    } else if words.contains(&"--mod-per-case") {
        Answer::PerCase(match language {
            "python" => u64::MAX,
            "java" => 1 << 31,
            _ => 1 << 32,
        })
    } else {
        Answer::Modulo(get_number("--mod").unwrap_or(9901))
    };
    let mut judge = Judge {
        max_cells: get_limit("--max-cells"),
        max_sum: get_limit("--max-sum"),
        holes_from: get_number("--holes-from"),
        prefix: get_text("--prefix").unwrap_or(if words.contains(&"--numbered") {
            "{} "
        } else {
            ""
        }),
        ..build_judge(
            arguments,
            rows,
            0..=get_limit("--max-cols"),
            Framing::Until(""),
            answer,
            NO_SAMPLE,
        )
    };
    // The program must ignore the input after a sentinel.
    let format_sentinel = |number: i128| {
        format!("{number} ").repeat(if number < 0 { 1 } else { count_fields(&judge) }) + "2 2 2"
    };
    judge.framing = match (get_text("--cases"), get_text("--until")) {
        (Some("one"), _) => Framing::One,
        (Some(_), _) => Framing::Counted,
        (_, until) => {
            Framing::Until(until.map(parse_number).map(format_sentinel).unwrap_or_default().leak())
        }
    };
    judge
}

/// Parses a number such as `12`, `-5e9`, `1e9+7` or `2^64-1`.
fn parse_number(text: &str) -> i128 {
    let Some((base, rest)) = text.split_once(['e', '^']) else { return text.parse().unwrap() };
    let (exponent, offset) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
    let (base, exponent): (i128, u32) = (base.parse().unwrap(), exponent.parse().unwrap());
    let power = if text.contains('^') { base.pow(exponent) } else { base * 10i128.pow(exponent) };
    power + offset.parse().unwrap_or(0)
}

fn count_fields(judge: &Judge) -> usize {
    let has_extra_field = judge.holes_from.is_some() || matches!(judge.answer, Answer::PerCase(_));
    1 + usize::from(!judge.has_fixed_rows()) + usize::from(has_extra_field)
}

/// Bounds the problem's sides so that its boards are fast to count and, in Java, fit a `long`.
pub fn clamp_limits(problem: &Judge, language: &str) -> Judge {
    let max_side = if language == "java" { i64::MAX as u64 } else { u64::MAX };
    let (mut rows, mut cols) = (problem.rows.clone(), *problem.cols.end());
    if *rows.end() == u64::MAX {
        rows = 0..=if cols < u64::MAX { max_side } else { 24 };
        if problem.answer == Answer::Exact {
            cols = 300;
        }
    }
    // A 0×0 board with no holes would be read as the sentinel of `--until 0`.
    let min_cols = u64::from(problem.name.contains("--until 0")).max(*problem.cols.start());
    Judge { rows, cols: min_cols..=cols.min(max_side), ..problem.clone() }
}

/// Returns boards that exceed a problem's limit by 1 in both orientations, with their messages.
fn list_cases_above_problem_limits(judge: &Judge) -> Vec<(Case, &'static str)> {
    let is_allowed =
        |rows: u64, cols: u64| rows <= *judge.rows.end() && cols <= judge.max_length(rows);
    let sides = if judge.has_fixed_rows() { judge.rows.clone() } else { 1..=15 };
    let boards = sides.filter_map(|rows| {
        let max_length = if judge.rows.contains(&rows) { judge.max_length(rows) } else { rows - 1 };
        Some((rows, max_length.checked_add(1)?))
    });
    let out_of_range = boards.filter(|&(rows, cols)| {
        !is_allowed(rows, cols) && (judge.has_fixed_rows() || !is_allowed(cols, rows))
    });
    let non_empty = out_of_range.filter(|&(_, cols)| cols > 0).take(7);
    non_empty.map(|(rows, cols)| (judge.build_case(rows, cols, |_| 7), " must be in ")).collect()
}

/// Returns cases that exceed the built-in limits of `power` and `formula`, with their messages.
fn list_cases_above_method_limits(judge: &Judge) -> Vec<(Case, &'static str)> {
    let rows = if judge.has_fixed_rows() { *judge.rows.end() } else { 4097 };
    let mut cases = Vec::new();
    if let Answer::PerCase(max_modulus) = judge.answer {
        let moduli = [0].into_iter().chain(max_modulus.checked_add(1));
        cases.extend(
            moduli.map(|modulus| (judge.build_case(rows, 2, |_| modulus), "modulus must be ")),
        );
    }
    if judge.answer == Answer::Exact && rows > 1 {
        let max_cols = 4_194_304 / rows;
        let message = match judge.has_fixed_rows() {
            true => format!("cols must be in 0..{max_cols}").leak(),
            false => "rows * cols must be <= 4194304",
        };
        cases.push((judge.build_case(rows, (max_cols + 2) & !(rows % 2), |_| 7), message));
    } else if rows > 4096 {
        cases.push((judge.build_case(rows, 4098, |_| 7), "min(rows, cols) must be <= 4096"));
    }
    cases
}

fn list_out_of_range_holes(judge: &Judge) -> Vec<(Case, &'static str)> {
    let rows = if judge.has_fixed_rows() { *judge.rows.end() } else { 3 };
    let build_case = |hole| {
        (
            Case { holes: vec![(0, 0), hole], ..judge.build_case(rows, 2, |_| 7) },
            "hole row must be in ",
        )
    };
    let Some(origin) = judge.holes_from else { return Vec::new() };
    let above_range = [(rows, 0), (0, 2)];
    // With 1-based coordinates, these wrap around to row 0 and column 0 in the input.
    let below_range = [(u64::MAX, 0), (0, u64::MAX)].into_iter().filter(|_| origin == 1);
    above_range.into_iter().chain(below_range).map(build_case).collect()
}

/// Appends a `main` that calls `function` for each case. Its includes and imports come after the
/// function, so they cannot hide one that the function is missing.
fn append_main(function: &str, judge: &Judge, language: &str) -> String {
    let (field_count, has_holes) = (count_fields(judge), judge.holes_from.is_some());
    let (template, holes) = match language {
        "rust" => (
            r#"FUNCTION fn main() {
                let stdin = ::std::io::stdin();
                for line in ::std::io::BufRead::lines(stdin.lock()) {
                    let line = line.unwrap();
                    let n: Vec<u64> = line.split(' ').map(|w| w.parse().unwrap()).collect();
                    println!("{}", tileIt(ARGUMENTS));
                }
            }"#,
            "&n[FIELDS..].chunks(2).map(|hole| (hole[0], hole[1])).collect::<Vec<_>>()",
        ),
        "python" => (
            "FUNCTION\nimport sys\nfor line in sys.stdin:\n    \
             n = [int(word) for word in line.split()]\n    print(tileIt(ARGUMENTS))\n",
            "[*zip(n[FIELDS::2], n[FIELDS + 1::2])]",
        ),
        "java" => (
            r#"public class Main { FUNCTION public static void main(String[] arguments) {
                for (java.util.Scanner in = new java.util.Scanner(System.in); in.hasNext(); ) {
                    long[] n = new long[FIELDS];
                    for (int i = 0; i < FIELDS; i++) n[i] = in.nextLong();
                    java.util.List<long[]> holes = new java.util.ArrayList<long[]>();
                    for (int i = 0; i < HOLES; i++)
                        holes.add(new long[] {in.nextLong(), in.nextLong()});
                    System.out.println(tileIt(ARGUMENTS));
                }
            }}"#,
            "holes",
        ),
        _ => (
            r#"FUNCTION #include <stdio.h>
            int main(void) {
                tileIt_u64 n[99] = {0};
                unsigned long number, i = 0;
                while (scanf("%lu", &number) == 1) {
                    n[i++] = number;
                    if (i < FIELDS || i < FIELDS + 2 * HOLES) continue;
                    printf("%lu\n", (unsigned long)tileIt(ARGUMENTS));
                    i = 0;
                }
                return 0;
            }
            "#,
            "HOLES, n + FIELDS",
        ),
    };
    let sides = (0..field_count - usize::from(has_holes)).map(|index| format!("n[{index}]"));
    let arguments: Vec<_> = sides.chain(has_holes.then(|| holes.into())).collect();
    let caller = template
        .replace("ARGUMENTS", &arguments.join(", "))
        .replace("HOLES", if has_holes { "n[FIELDS - 1]" } else { "0" })
        .replace("FIELDS", &field_count.to_string());
    caller.replace("FUNCTION", function)
}
