//! Benchmarks of `solve` and the emitted programs, as whole processes on worst-case inputs.

use std::path::Path;
use std::{fs, process::Command};

use crate::measure::{Target, print_comparison};
use crate::measure::{
    format_duration, format_missed, is_installed, measure_min_times, measure_peak_memory,
    time_process,
};
use crate::support::grids::generate_scattered_holes;
use crate::support::judges::{Case, JUDGES, Judge, find_judge};
use crate::support::process::{self, create_temp_directory};
use crate::support::random::Rng;
use crate::support::toolchain::{LANGUAGES, Program, compile, compile_as};
use crate::{DOMINO, E18};

/// The case count for a problem whose statement does not bound it.
const DEFAULT_CASE_COUNT: usize = 10_000;

pub fn run() {
    if !["gcc", "g++", "python3", "javac"].into_iter().all(is_installed) {
        return;
    }
    let directory = create_temp_directory("bench-judges");
    bench_startup(&directory);
    bench_many_cases(&directory);
    bench_holes(&directory);
    bench_hole_scaling(&directory);
    println!("  worst inputs (native code: under a tenth of the time limit, and under 16 MiB)");
    for judge in JUDGES.iter().filter(|judge| !judge.calls_function()) {
        bench_worst_input(judge, &directory);
    }
}

fn compile_emitted(problem: &str, language: &str, directory: &Path) -> Program {
    let arguments = format!("emit {problem} --lang {language}");
    let source = process::run(Command::new(DOMINO).args(arguments.split(' ')), "");
    compile(language, &source.expect_success(), directory)
}

fn bench_startup(directory: &Path) {
    let input = directory.join("input");
    fs::write(&input, "14 14\n").unwrap();
    for (language, empty) in [("rust", "fn main() {}"), ("c", "int main(void) { return 0; }\n")] {
        let emitted = compile_emitted("boj-1648", language, directory);
        let empty = compile(language, empty, &create_temp_directory("bench-empty"));
        let times = measure_min_times(1000, || {
            (time_process(&emitted, &input), time_process(&empty, &input))
        });
        let label = format!("boj-1648 in {language}");
        print_comparison(&label, "empty program", times, Target::MaxTimeRatio(1.2));
    }
}

/// Compares 4×N for 10,000 lengths with baselines that cache the repeated squarings of the matrix.
fn bench_many_cases(directory: &Path) {
    let mut rng = Rng(5);
    let lengths = (0..DEFAULT_CASE_COUNT).map(|_| rng.gen_range(1..=E18).to_string() + "\n");
    let text = format!("{DEFAULT_CASE_COUNT}\n{}", lengths.collect::<String>());

    for (language, source, rounds) in [
        ("rust", include_str!("baselines/squarings.rs"), 100),
        ("c", include_str!("baselines/squarings.c"), 100),
        ("cpp", include_str!("baselines/squarings.c"), 100),
        ("python", include_str!("baselines/squarings.py"), 5),
        ("java", include_str!("baselines/squarings.java"), 50),
    ] {
        let emitted =
            compile_emitted("--rows 4 --mod 1000000007 --cases counted", language, directory);
        let times = compare_with_baseline(&emitted, language, source, &text, rounds);
        let label = format!("4xN, many cases, in {language}");
        print_comparison(&label, "cached squarings", times, Target::MaxTimeRatio(1.1));
    }
}

fn generate_uva_cases(count: usize) -> Vec<Case> {
    let (judge, mut rng) = (find_judge("uva-11741"), Rng(6));
    let (rows, cols) = (*judge.rows.end(), *judge.cols.end());
    let generate_case = |_| Case {
        holes: generate_scattered_holes(rows, cols, 100, &mut rng),
        ..judge.build_case(rows, cols, |_| 0)
    };
    (0..count).map(generate_case).collect()
}

/// Compares the largest cases of UVa 11741 with baselines that cache the transfer matrix's powers.
fn bench_holes(directory: &Path) {
    for (language, source, cases, rounds) in [
        ("cpp", include_str!("baselines/holes.cpp"), 1000, 10),
        ("python", include_str!("baselines/holes.py"), 30, 5),
    ] {
        let emitted = compile_emitted("uva-11741", language, directory);
        let input = find_judge("uva-11741").format_input(&generate_uva_cases(cases));
        let times = compare_with_baseline(&emitted, language, source, &input, rounds);
        print_comparison(
            &format!("uva-11741 in {language}"),
            "cached powers",
            times,
            Target::MinSpeedup(0.8),
        );
    }
}

/// Compares a long board with 100,000 unsorted holes to one with 10,000.
fn bench_hole_scaling(directory: &Path) {
    let (judge, mut rng) = (find_judge("uva-11741"), Rng(7));
    let [many, few] = [100_000, 10_000].map(|count| {
        let mut holes = generate_scattered_holes(4, *judge.cols.end(), count, &mut rng);
        holes.sort_by_cached_key(|_| rng.next_u64());
        let case = Case { holes, ..judge.build_case(4, *judge.cols.end(), |_| 0) };
        let input = directory.join(format!("{count}-holes"));
        fs::write(&input, judge.format_input(&[case])).unwrap();
        input
    });
    for language in LANGUAGES {
        let emitted = compile_emitted(judge.name, language, directory);
        let times =
            measure_min_times(3, || (time_process(&emitted, &many), time_process(&emitted, &few)));
        let label = format!("100,000 holes in {language}");
        print_comparison(&label, "10,000 holes", times, Target::MaxTimeRatio(20.0));
    }
}

/// Returns the times of `emitted` and of the baseline program `source`, and asserts that their
/// outputs for `text` are equal.
fn compare_with_baseline(
    emitted: &Program,
    language: &str,
    source: &str,
    text: &str,
    rounds: u32,
) -> (f64, f64) {
    let directory = create_temp_directory("bench-baseline");
    let baseline = compile_as(language, "", source, &directory).unwrap();
    let answers = |program: &Program| process::run(&mut program.command(), text).expect_success();
    assert_eq!(answers(emitted), answers(&baseline));
    let input = directory.join("input");
    fs::write(&input, text).unwrap();
    measure_min_times(rounds, || (time_process(emitted, &input), time_process(&baseline, &input)))
}

fn bench_worst_input(judge: &Judge, directory: &Path) {
    let (cases, time_limit) = match judge.name {
        "hdu-6700" => {
            let small = vec![build_largest_case(judge, 5, 1_000_000_000); 19_000];
            ([vec![build_largest_case(judge, 35, u64::MAX); 1000], small].concat(), 6.0)
        }
        "spoj-tilegame" => (vec![build_largest_case(judge, 2, u64::MAX); 100_000], 1.0),
        // The usual assumption for this problem is 100 cases of 100 holes.
        "uva-11741" => (generate_uva_cases(100), 1.0),
        "lutece-247" => (vec![judge.build_case(11, 10, |_| 0); 100], 1.0),
        "spoj-cover01" => (vec![build_largest_case(judge, 2, u64::MAX); 1000], 1.0),
        _ => {
            let count = judge.fixed_case_count().unwrap_or(DEFAULT_CASE_COUNT);
            (vec![build_largest_case(judge, u64::MAX, u64::MAX); count], 1.0)
        }
    };
    let input = directory.join("input");
    fs::write(&input, judge.format_input(&cases)).unwrap();

    print!("  {:<17}", judge.name);
    for name in ["solve"].into_iter().chain(judge.languages().iter().copied()) {
        let program = match name {
            "solve" => Program([DOMINO, "solve", judge.name].map(Into::into).into()),
            language => compile_emitted(judge.name, language, directory),
        };
        let is_native = !["python", "java"].contains(&name);
        let runs = (0..if is_native { 5 } else { 1 }).map(|_| time_process(&program, &input));
        let time = runs.fold(f64::MAX, f64::min);
        let limit_mib = match (name, judge.name) {
            ("java", "poj-3420") => Some(64.0), // the judge's own limit
            _ => is_native.then_some(16.0),
        };
        let memory = measure_peak_memory(&program, &input, limit_mib);
        print!(
            "| {name} {}{} {memory} ",
            format_duration(time),
            format_missed(is_native && time >= time_limit / 10.0)
        );
    }
    println!();
}

/// Returns the case with the most cells within the judge's limits, `max_rows` and `max_cols`.
fn build_largest_case(judge: &Judge, max_rows: u64, max_cols: u64) -> Case {
    let board = |rows: u64| (rows, judge.max_length(rows).min(max_cols) & !(rows % 2));
    let boards = judge.rows.clone().filter(|&rows| rows <= max_rows).map(board);
    let cost = |&(rows, cols): &(u64, u64)| (u128::from(rows) * u128::from(cols), rows.min(cols));
    let (rows, cols) = boards.max_by_key(cost).unwrap();
    judge.build_case(rows, cols, |largest| largest)
}
