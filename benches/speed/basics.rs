//! Benchmarks of the lookup table, `three_by`, the command and the build script.

use std::hint::black_box;
use std::path::Path;
use std::{fs, process::Command};

use domino_tilings::{TABLE, lookup, three_by};

use crate::measure::{
    Target, format_duration, is_installed, measure_min_times, measure_peak_memory,
    print_comparison, time_call, time_process,
};
use crate::support::oracles::{count_by_memoised_search, count_three_by_matrix_power};
use crate::support::process::{self, create_temp_directory};
use crate::support::random::Rng;
use crate::support::toolchain::{Program, compile, compile_as};
use crate::{DOMINO, E18, MOD_1E9_7};

pub fn run() {
    let directory = create_temp_directory("bench-basics");
    bench_lookup();
    bench_three_by(&directory);
    bench_table_queries(&directory);
    bench_comma_separator(&directory);
    bench_build_script(&directory);
}

fn generate_table_queries(count: usize) -> Vec<(usize, usize)> {
    let mut rng = Rng(1);
    (0..count).map(|_| (rng.gen_range(1..=14) as usize, rng.gen_range(1..=14) as usize)).collect()
}

/// Returns the sum of the answers as a checksum, and the seconds per query.
#[inline(never)]
fn time_queries<T: Copy>(queries: &[T], answer: impl Fn(T) -> u64) -> (u64, f64) {
    let mut sum = 0;
    let total = time_call(|| {
        sum = black_box(black_box(queries).iter().map(|&query| answer(query)).sum());
    });
    (sum, total / queries.len() as f64)
}

/// Asserts that two results of [`time_queries`] have equal checksums, and returns their times.
fn check_checksums(measured: (u64, f64), baseline: (u64, f64)) -> (f64, f64) {
    assert_eq!(measured.0, baseline.0, "the checksum differs from the baseline's");
    (measured.1, baseline.1)
}

fn bench_lookup() {
    static RAW_TABLE: [[u16; 14]; 14] = TABLE;
    let queries = generate_table_queries(20_000);
    let times = measure_min_times(2000, || {
        check_checksums(
            time_queries(&queries, |(rows, cols)| lookup(rows, cols).unwrap().into()),
            time_queries(&queries, |(rows, cols)| RAW_TABLE[rows - 1][cols - 1].into()),
        )
    });
    print_comparison("lookup", "array indexing", times, Target::MaxTimeRatio(1.1));
}

fn bench_three_by(directory: &Path) {
    let mut rng = Rng(2);
    let lengths: Vec<u64> = (0..20_000).map(|_| rng.gen_range(0..=E18) & !1).collect();
    // One modulus of each class: prime, odd composite, even, and greater than 2³⁰.
    compare_with_textbook::<MOD_1E9_7>(&lengths, 4.0);
    compare_with_textbook::<1_000_000_001>(&lengths, 2.0);
    compare_with_textbook::<1_000_000_000>(&lengths, 2.0);
    compare_with_textbook::<4_294_967_291>(&lengths, 2.0);

    if is_installed("g++") {
        let program = compile("cpp", include_str!("baselines/three_by.cpp"), directory);
        let input: String = lengths.iter().map(|length| format!("{length}\n")).collect();
        let times = measure_min_times(20, || {
            let output = process::run(&mut program.command(), &input).expect_success();
            let (total, sum) = output.trim().split_once(' ').unwrap();
            let seconds_per_query = total.parse::<f64>().unwrap() / lengths.len() as f64;
            check_checksums(
                time_three_by(&lengths, MOD_1E9_7),
                (sum.parse().unwrap(), seconds_per_query),
            )
        });
        print_comparison("three_by mod 1000000007", "textbook, C++", times, Target::None);
    }
}

/// Times `three_by` with `modulus` hidden from the optimiser.
fn time_three_by(lengths: &[u64], modulus: u64) -> (u64, f64) {
    time_queries(lengths, |cols| three_by(cols, black_box(modulus as u32)).unwrap().into())
}

fn compare_with_textbook<const MODULUS: u64>(lengths: &[u64], min_speedup: f64) {
    let textbook = |cols| count_three_by_matrix_power(cols, MODULUS, |x| x % MODULUS);
    let times = measure_min_times(20, || {
        check_checksums(time_three_by(lengths, MODULUS), time_queries(lengths, textbook))
    });
    print_comparison(
        &format!("three_by mod {MODULUS}"),
        "textbook, Rust",
        times,
        Target::MinSpeedup(min_speedup),
    );
}

fn bench_table_queries(directory: &Path) {
    if !is_installed("gcc") {
        return;
    }
    let header =
        process::run(Command::new(DOMINO).args(["table", "--format", "c"]), "").expect_success();
    fs::write(directory.join("domino_table.h"), header).unwrap();
    let programs = [
        Program(vec![DOMINO.into()]),
        compile_as("c", "", include_str!("baselines/queries.c"), directory).unwrap(),
    ];

    let queries: String = generate_table_queries(5_000_000)
        .iter()
        .map(|(rows, cols)| format!("{rows} {cols}\n"))
        .collect();
    let [measured, baseline] = programs
        .each_ref()
        .map(|program| process::run(&mut program.command(), &queries).expect_success());
    assert!(measured == baseline, "the output differs from the baseline's");

    let input = directory.join("queries");
    fs::write(&input, queries).unwrap();
    let time = |index: usize| time_process(&programs[index], &input);
    let times = measure_min_times(7, || (time(0), time(1)));
    print_comparison(
        "domino, 5 million queries",
        "scanf and printf",
        times,
        Target::MinSpeedup(3.0),
    );
    println!("  peak memory on those queries: {}", measure_peak_memory(&programs[0], &input, None));
}

fn bench_comma_separator(directory: &Path) {
    let [commas, spaces] = [("commas", "14,13\n"), ("spaces", "14 13\n")].map(|(name, line)| {
        fs::write(directory.join(name), line.repeat(2_000_000)).unwrap();
        directory.join(name)
    });
    let time = |input| time_process(&Program(vec![DOMINO.into()]), input);
    let times = measure_min_times(7, || (time(&commas), time(&spaces)));
    print_comparison(
        "domino, 2 million `14,13`",
        "as many `14 13`",
        times,
        Target::MaxTimeRatio(2.5),
    );
}

fn bench_build_script(directory: &Path) {
    let script = directory.join("build-script");
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("build.rs");
    let mut rustc = Command::new("rustc");
    rustc.arg("--edition=2024").arg(source).arg("-o").arg(&script);
    let mut memo: Vec<u128> = vec![0; (14 * 14) << 14];
    process::run(&mut rustc, "").expect_success();
    let times = measure_min_times(10, || {
        // This is not timed, so that page faults do not inflate the baseline.
        black_box(&mut memo).fill(0);
        (
            time_call(|| {
                process::run(Command::new(&script).env("OUT_DIR", directory), "").expect_success()
            }),
            time_call(|| count_by_memoised_search(black_box(14), black_box(14), &mut memo)),
        )
    });
    print_comparison(
        "build script, unoptimised",
        "memoised 14x14",
        times,
        Target::MaxTimeRatio(4.0),
    );
    println!(
        "  compiling it: {}",
        format_duration(time_call(|| process::run(&mut rustc, "").expect_success()))
    );
}
