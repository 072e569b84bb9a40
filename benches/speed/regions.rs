//! Benchmarks of boards with blocked cells: comparisons with the bitmask DP, scaling and worst
//! cases.

use std::fs;
use std::hint::black_box;

use domino_tilings::{big, count_region_mod};

use crate::measure::{
    Target, format_duration, is_installed, measure_min_times, print_comparison, time_call,
};
use crate::measure::{measure_peak_memory, time_process};
use crate::support::grids::{
    borrow_rows, build_grid, generate_scattered_holes, generate_tileable_grid,
};
use crate::support::process::{self, create_temp_directory};
use crate::support::random::Rng;
use crate::support::toolchain::{Program, compile};
use crate::{DOMINO, E18, MOD_1E9_7};

pub fn run() {
    if is_installed("g++") {
        compare_with_dp();
        compare_with_uva_baseline();
    }
    let generate_grid = |rows, cols| generate_tileable_grid(rows, cols, 2, &mut Rng(1));
    let time = |grid: &[String]| {
        let grid = borrow_rows(grid);
        time_call(|| big::count_region_mod(&grid, MOD_1E9_7).unwrap())
    };
    for [large, small] in [[(1000, 100), (100, 100)], [(256, 256), (81, 81)]] {
        let (a, b) = (generate_grid(large.0, large.1), generate_grid(small.0, small.1));
        let name = |(rows, cols)| format!("{rows}x{cols}, 2% blocked");
        print_comparison(
            &name(large),
            &name(small),
            measure_min_times(3, || (time(&a), time(&b))),
            Target::TimeRatioOnly,
        );
    }
    bench_small_grids();
    bench_worst_case_grids();
    bench_long_boards();
}

fn compare_with_dp() {
    let grid = build_grid(14, 14, |row, col| !(matches!(row, 6 | 7) && matches!(col, 6 | 7)));
    let program = compile(
        "cpp",
        include_str!("baselines/region.cpp"),
        &create_temp_directory("bench-regions"),
    );
    let rows = borrow_rows(&grid);
    let count_tilings = || count_region_mod(black_box(&rows), black_box(MOD_1E9_7)).unwrap();
    let times = measure_min_times(10, || {
        let output = process::run(&mut program.command(), grid.join("\n")).expect_success();
        let (baseline_seconds, answer) = output.trim().split_once(' ').unwrap();
        assert_eq!(answer, count_tilings().to_string(), "the count differs from the baseline's");
        (
            time_call(|| (0..100).map(|_| count_tilings()).sum::<u64>()) / 100.0,
            baseline_seconds.parse().unwrap(),
        )
    });
    print_comparison(
        "14x14 with a 2x2 hole",
        "cell by cell, C++",
        times,
        Target::MinSpeedup(100.0),
    );
}

/// Times the largest cases of UVa 11741. Both programs parse the same input and format the same
/// output.
fn compare_with_uva_baseline() {
    const CASES: usize = 2000;
    let (rows, cols, count, mut rng) = (4, 100_000_000, 100, Rng(2));
    let mut input = String::new();
    for _ in 0..CASES {
        input += &format!("{rows} {cols} {count}\n");
        for (row, col) in generate_scattered_holes(rows, cols, count, &mut rng) {
            input += &format!("{row} {col}\n");
        }
    }
    input += "0 0 0\n";
    let solve = || {
        let mut numbers = input.split_ascii_whitespace().map(|word| word.parse().unwrap());
        let mut next = || -> u64 { numbers.next().unwrap() };
        let mut output = String::new();
        for number in 1..=CASES {
            let (rows, cols) = (next(), next());
            let holes: Vec<_> = (0..next()).map(|_| (next(), next())).collect();
            let answer = big::count_holes_mod(rows, cols, &holes, 10_000_007).unwrap();
            output += &format!("Case {number}: {answer}\n");
        }
        output
    };

    let directory = create_temp_directory("bench-regions");
    let program = compile("cpp", include_str!("baselines/holes.cpp"), &directory);
    let output = process::run(&mut program.command(), input.clone()).expect_success();
    assert!(output == solve(), "the output differs from the library's count");
    assert!(!output.contains(": 0\n"), "expected nonzero counts, since 0 can exit early");
    let file = directory.join("holes");
    fs::write(&file, &input).unwrap();
    let per_case = |seconds| seconds / CASES as f64;
    let times = measure_min_times(10, || {
        (per_case(time_call(solve)), per_case(time_process(&program, &file)))
    });
    print_comparison("4x1e8, 100 holes", "cached powers, C++", times, Target::MinSpeedup(2.0));
}

/// Measures the command's parsing overhead on small grids, where its share is largest.
fn bench_small_grids() {
    let mut rng = Rng(8);
    let grids: Vec<_> = (0..2000).map(|_| generate_tileable_grid(14, 14, 2, &mut rng)).collect();
    let text: String = grids.iter().map(|grid| grid.join("\n") + "\n\n").collect();
    let count = || -> String {
        let count = |grid: &Vec<String>| big::count_region_mod(&borrow_rows(grid), 9901).unwrap();
        grids.iter().map(|grid| format!("{}\n", count(grid))).collect()
    };
    let command = Program([DOMINO, "region"].map(Into::into).into());
    let output = process::run(&mut command.command(), &text).expect_success();
    assert!(output == count(), "the output differs from the library's count");

    let input = create_temp_directory("bench-regions").join("grids");
    fs::write(&input, text).unwrap();
    let times = measure_min_times(20, || (time_process(&command, &input), time_call(count)));
    print_comparison("region, 2,000 of 14x14", "counting alone", times, Target::MaxTimeRatio(3.5));
}

fn bench_long_boards() {
    let time = |rows, cols, holes: &[(u64, u64)], modulus| {
        time_call(|| assert_ne!(big::count_holes_mod(rows, cols, holes, modulus).unwrap(), 0))
    };
    for (rows, hole_count, rounds) in [(4, 100_000, 5), (64, 1000, 2)] {
        let [a, b] = [hole_count, hole_count / 10]
            .map(|n| generate_scattered_holes(rows, E18, n, &mut Rng(3)));
        let times = measure_min_times(rounds, || {
            (time(rows, E18, &a, MOD_1E9_7), time(rows, E18, &b, MOD_1E9_7))
        });
        let (label, baseline) =
            (format!("{rows}x1e18, {hole_count} holes"), format!("{} holes", b.len()));
        print_comparison(&label, &baseline, times, Target::MaxTimeRatio(12.0));
    }

    // Each black hole inserts a matrix column, and each white hole removes one. So black holes at
    // the start and white holes at the end keep the column count near its maximum. On the shortest
    // board, the runs of free rows are just below the threshold for matrix exponentiation.
    for (rows, cols) in [(4, u64::MAX - 1), (64, u64::MAX - 1), (64, 900_000)] {
        let extra_pair_count = rows / 2 - 1;
        let count = big::max_holes(rows, cols) - 2 * extra_pair_count;
        let mut holes = generate_scattered_holes(rows, cols, count, &mut Rng(4));
        holes.extend((0..extra_pair_count).flat_map(|i| [(2 * i, 0), (2 * i, cols - 1)]));
        let time = format_duration(time(rows, cols, &holes, u64::MAX - 59));
        println!("  slowest {rows}x{cols}, {} holes {time}", holes.len());
    }
}

fn bench_worst_case_grids() {
    let input = create_temp_directory("bench-regions").join("grid");
    // This blocks every second domino of every second row. Of the patterns and random densities
    // tried, it blocks the most cells while the matrix stays dense.
    let grid = |rows, cols| {
        let is_inside = |row, col| row < rows - 2 && col < cols - 4;
        build_grid(rows, cols, |row, col| {
            !(row % 2 == 1 && matches!(col % 4, 1 | 2) && is_inside(row, col))
        })
    };
    let modulus_64_bit = u64::MAX - 59;

    let narrow = grid(4096, 24);
    let time = time_call(|| count_region_mod(&borrow_rows(&narrow), modulus_64_bit).unwrap());
    println!("  slowest 4096x24, no heap    {}", format_duration(time));
    for (rows, cols, flag) in
        [(4096, 256, format!("--mod={modulus_64_bit}")), (128, 128, "--exact".into())]
    {
        fs::write(&input, grid(rows, cols).join("\n")).unwrap();
        let command = Program([DOMINO, "region", &flag].map(Into::into).into());
        let mut memory = String::new();
        let time = time_call(|| memory = measure_peak_memory(&command, &input, Some(16.0)));
        println!("  slowest {rows}x{cols} {flag} {}, {memory}", format_duration(time));
    }
}
