//! Measures how the time and memory of exact counts scale, up to the cell limit.

use std::fs;

use domino_tilings::big;

use crate::DOMINO;
use crate::measure::{Target, measure_min_times, measure_peak_memory, print_comparison, time_call};
use crate::support::{process::create_temp_directory, toolchain::Program};

pub fn run() {
    let time = |(rows, cols)| time_call(|| big::count_exact(rows, cols).unwrap().to_string());
    let name = |(rows, cols): (u64, u64)| format!("{rows}x{cols}");
    let input = create_temp_directory("bench-scaling").join("board");
    // Each board has ten times the cells of the previous one, and may take `max_time_ratio` times
    // as long. The boards with a ratio of 50 use the CRT method, which is quadratic.
    for (boards, max_time_ratio) in [
        (&[(205, 204), (648, 646), (2048, 2048)][..], 50.0),
        (&[(2, 20_971), (2, 209_715), (2, 2_097_152)], 15.0),
        (&[(4, 104_857), (4, 1_048_576)], 15.0),
        (&[(8, 52_428), (8, 524_288)], 15.0),
        (&[(10, 41_943), (10, 419_430)], 15.0),
        (&[(13, 32_262), (13, 322_638)], 15.0),
        (&[(20, 20_971), (20, 209_715)], 50.0),
    ] {
        for pair in boards.windows(2) {
            let times = measure_min_times(7, || (time(pair[1]), time(pair[0])));
            print_comparison(
                &name(pair[1]),
                &name(pair[0]),
                times,
                Target::MaxTimeRatio(max_time_ratio),
            );
        }
        let largest = name(boards[boards.len() - 1]);
        fs::write(&input, &largest).unwrap();
        let command = Program(vec![DOMINO.into(), "--exact".into()]);
        let peak = measure_peak_memory(&command, &input, Some(256.0));
        println!("  peak memory for {largest} (under 256): {peak}");
    }
}
