//! Compiles and runs the programs that `emit` generates.

mod function;
mod hints;
mod macro_compatibility;
mod memory;
mod methods;
mod modulus;
mod names;
mod prefix;
mod selection;
mod threads;
mod tile_recipes;

use std::{fs, process::Command};

use crate::support::judges::{JUDGES, Judge, NO_SAMPLE, find_judge};
use crate::support::process::{create_temp_directory, run};
use crate::support::toolchain::{LANGUAGES, Program, compile, compile_as};
use crate::{compute_expected_output, run_domino};

const PARSE_ERROR: &str = "expected an integer";

/// A problem, an input that its program must reject, the output before the error, and the message.
const INVALID_INPUTS: [(&str, &str, &str, &str); 15] = [
    ("boj-1648", "15 2", "", "min(rows, cols) must be in 1..14, max(rows, cols) <= 14\n"),
    ("boj-2133", "0", "", "cols must be in 1..30\n"),
    ("boj-11726", "1001", "", "cols must be in 1..1000\n"),
    ("boj-13976", "-2", "", PARSE_ERROR),
    ("poj-2663", "2 32", "3\n", "cols must be in 0..30\n"),
    ("uva-11270", "2 2 10 11", "2\n", ", rows * cols <= 100\n"),
    ("spoj-mntile", "2 2 2 10 13", "2\n", ", rows + cols <= 22\n"),
    ("spoj-gny07h", "2 2", "1 5\n", PARSE_ERROR),
    ("eolymp-4469", "2097153", "", "cols must be in 0..2097152\n"),
    ("poj-3420", "5 10000 5 0", "95\n", "modulus must be "),
    ("hdu-6700", "2 3 6 100 3 6 0", "41\n", "modulus must be "),
    ("uva-11741", "2 2 0 5 6 0", "Case 1: 2\n", "rows must be in 0..4, cols <= 100000000\n"),
    ("uva-11741", "2 2 0 2 2 2 0 0 1", "Case 1: 2\n", PARSE_ERROR),
    ("uva-11741", "2 0 1 0 0", "", "hole row must be in 0..rows-1, col in 0..cols-1\n"),
    ("lutece-247", "2 2 2 0 2 2 1 0 1", "2\n", "hole row must be in 1..rows, col in 1..cols\n"),
];

fn emit(problem: &str, language: &str) -> String {
    run_domino(&format!("emit {problem} --lang {language}"), "").expect_success()
}

/// Calls `check` on every item, each in its own thread.
fn for_each_parallel<T: Copy + Sync>(items: &[T], check: impl Fn(T) + Sync) {
    std::thread::scope(|scope| {
        for item in items {
            scope.spawn(|| check(*item));
        }
    });
}

fn assert_matches_library(program: &Program, judge: &Judge, context: &str) {
    for batch in judge.split_batches(&judge.generate_cases()) {
        let input = judge.format_input(batch);
        let result = run(&mut program.command(), &input);
        assert_eq!((result.code, &*result.stderr), (Some(0), ""), "{context}: {input}");
        assert_eq!(result.stdout, compute_expected_output(judge, batch), "{context}: {input}");
    }
}

/// Compiles the emitted program, and checks it against the sample, the library and
/// `INVALID_INPUTS`.
fn check_program(judge: &Judge, language: &str, directory: &str) {
    let context = format!("{} in {language}", judge.name);
    let source = emit(judge.name, language);
    assert!(source.len() < 50_000, "{context}: expected < 50000 bytes, got {}", source.len());
    assert!(source.is_ascii(), "{context}: expected ASCII, got {source}");
    assert!(!source.contains("stdint"), "{context}: expected no <stdint.h>, got {source}");
    // A template directive that does not start its line would be copied to the output.
    assert!(!source.contains('@'), "{context}: expected no directive, got {source}");
    let program = compile(language, &source, &create_temp_directory(directory));
    let run_program = |input: &str| run(&mut program.command(), input);

    if judge.sample != NO_SAMPLE {
        let (input, output) = judge.sample;
        assert_eq!(run_program(input).expect_quiet_success(), output, "{context}");
        assert_eq!(
            run_program(input.replace('\n', "\r\n").trim()).expect_quiet_success(),
            output,
            "{context}"
        );
        for variant in [format!("\u{feff}+{}\x1a", input.trim()), format!("{input}\x1a")] {
            assert_eq!(
                run_program(&variant).expect_quiet_success(),
                output,
                "{context}: {variant:?}"
            );
        }
    }
    assert_matches_library(&program, judge, &context);
    for token in ["two", "+ 3", "++3", "3.0", "1\u{0}2"] {
        run_program(token).assert_failure(1, "", PARSE_ERROR);
    }
    if language != "python" {
        run_program("18446744073709551616").assert_failure(1, "", PARSE_ERROR);
    }
    for (_, input, output, message) in INVALID_INPUTS.iter().filter(|row| row.0 == judge.name) {
        run_program(input).assert_failure(1, output, message);
    }
    if judge.name == "uva-11741" {
        // C checks the hole count against its array. The others reach the end of the input.
        let is_c = ["c", "cpp"].contains(&language);
        let message = if is_c { "hole_count must be in 0..100000" } else { PARSE_ERROR };
        run_program("2 2 0 2 2 1000000000000000000 0 0").assert_failure(1, "Case 1: 2\n", message);
    }
}

#[test]
fn rust_programs_match_samples_and_reject_invalid_input() {
    for name in ["poj-2663", "spoj-gny07h", "uva-11741"] {
        check_program(find_judge(name), "rust", "emit-quick");
    }
}

#[test]
#[ignore = "needs gcc, g++, Python and a JDK"]
fn every_catalog_problem_is_solved_in_every_language() {
    for_each_parallel(&LANGUAGES, |language| {
        let programs = JUDGES.iter().filter(|judge| !judge.calls_function());
        for judge in programs.filter(|judge| judge.languages().contains(&language)) {
            check_program(judge, language, &format!("emit-{language}"));
        }
    });
}

#[test]
#[ignore = "needs gcc"]
fn dp_solves_cses_2181() {
    let judge = Judge { name: "cses-2181 --method dp", ..find_judge("cses-2181").clone() };
    check_program(&judge, "c", "emit-dp");
}

#[test]
#[ignore = "needs gcc"]
fn c_program_accepts_up_to_100_000_holes() {
    let program = compile("c", &emit("uva-11741", "c"), &create_temp_directory("emit-holes"));
    let run_program =
        |count| run(&mut program.command(), format!("3 3 {count} {}", "1 1 ".repeat(count)));
    assert_eq!(run_program(100_000).expect_quiet_success(), "Case 1: 2\n");
    run_program(100_001).assert_failure(1, "", "hole_count must be in 0..100000");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs gcc"]
fn c_matrix_exponentiation_for_8_rows_fits_32_mib() {
    let source = emit("--holes-from 0 --max-rows 8", "c");
    let program = compile("c", &source, &create_temp_directory("emit-memory"));
    let input: String =
        (1..=8).map(|rows| format!("{rows} {} 2 0 0 0 1\n", u64::MAX - 1)).collect();
    let mut limited = Command::new("sh");
    limited.args(["-c", "ulimit -v 32768 && exec \"$0\""]).args(&program.0);
    let expected = run_domino("solve --holes-from 0", &input).expect_success();
    assert_eq!(run(&mut limited, &input).expect_quiet_success(), expected);
}

#[test]
fn made_by_command_reproduces_the_source() {
    for arguments in [
        "boj-2133",
        "uva-10918",
        "programmers-12900 --method power",
        "--rows 3 --until -1 --method formula --max-cases 7",
        "--holes-from 1 --max-rows 4 --max-cols 99 --max-cells 200 --max-sum 60 --cases counted",
        "--mod-per-case --numbered --function f",
    ] {
        for language in LANGUAGES {
            let source = emit(arguments, language);
            let made_by = source.lines().find_map(|line| line.split_once("Made by: domino "));
            assert_eq!(run_domino(made_by.unwrap().1, "").expect_success(), source);
        }
    }
}

#[test]
fn raw_argument_text_is_not_copied_into_the_source() {
    let mut command = crate::build_command("emit --rows 3 --lang c --mod");
    let source = run(command.arg("\n\"7\"\r\n"), "").expect_quiet_success();
    assert_eq!(source, emit("--rows 3 --mod 7", "c"));
}

#[test]
fn spoj_mntile_source_limit_appears_in_warning_and_comment() {
    let result = run_domino("emit spoj-mntile --lang c", "");
    for text in [result.stderr, result.stdout] {
        assert!(text.contains("300-byte"), "expected the 300-byte limit, got {text}");
    }
}

#[test]
#[ignore = "needs gcc, g++ and Rust 1.85"]
fn programs_have_no_warning_in_any_dialect() {
    let directory = create_temp_directory("emit-dialects");
    for (language, dialect) in [
        ("rust", "--edition=2018"),
        ("rust", "--edition=2021"),
        ("rust", "--edition=2024"),
        ("c", "-std=c99"),
        ("c", ""),
        ("cpp", ""),
    ] {
        for name in [
            "hdu-6700",
            "hiho-1151",
            "poj-2663",
            "poj-2411",
            "spoj-gny07h",
            "poj-3420",
            "boj-9898",
            "spoj-cover01",
            "uva-11741",
            "lutece-247",
        ] {
            let program = compile_as(language, dialect, &emit(name, language), &directory).unwrap();
            let (input, output) = find_judge(name).sample;
            assert_eq!(run(&mut program.command(), input).stdout, output, "{name} {dialect}");
        }
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn wide_literals_have_no_warning_on_a_32_bit_target() {
    // These include only freestanding headers, so they compile without a 32-bit libc.
    let function = emit("--rows 2 --mod 1e19 --function f", "c");
    let table = run_domino("table --size 2x92 --exact --format c", "").expect_success();
    let file = create_temp_directory("emit-32-bit").join("wide.c");
    fs::write(
        &file,
        format!("{function}{table}int g(int n) {{ return domino_table[1][n] > 0; }}\n"),
    )
    .unwrap();
    for (compiler, dialect) in [("gcc", "-std=c99"), ("g++", "-std=c++98")] {
        let flags = "-m32 -ffreestanding -fsyntax-only -Wall -pedantic".split(' ');
        run(Command::new(compiler).arg(dialect).args(flags).arg(&file), "").expect_quiet_success();
    }
}

#[test]
fn java_class_is_public_except_for_uva() {
    for (name, is_public) in [("uva-10918", false), ("poj-2663", true), ("--rows 3", true)] {
        assert_eq!(emit(name, "java").contains("public class"), is_public, "{name}");
    }
}

#[test]
fn language_aliases_give_the_same_source() {
    for (alias, name) in [("rs", "rust"), ("c++", "cpp"), ("py", "python")] {
        assert_eq!(emit("boj-2133", alias), emit("boj-2133", name));
    }
}
