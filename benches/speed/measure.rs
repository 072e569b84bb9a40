//! Timing, peak memory measurement and report formatting.

use std::fs::File;
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::support::toolchain::Program;

/// The performance target for a comparison with a baseline.
pub enum Target {
    /// The minimum of baseline time / measured time.
    MinSpeedup(f64),
    /// The maximum of measured time / baseline time.
    MaxTimeRatio(f64),
    /// No target. Prints the time ratio, for an input that is larger than the baseline's.
    TimeRatioOnly,
    /// No target. Prints the speedup.
    None,
}

/// Returns the wall time of `operation`, in seconds.
pub fn time_call<T>(operation: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(operation());
    start.elapsed().as_secs_f64()
}

/// Returns the minimum measured time and the minimum baseline time over `round_count` rounds.
/// Interleaving the two exposes both to the same system noise.
pub fn measure_min_times(
    round_count: u32,
    mut run_round: impl FnMut() -> (f64, f64),
) -> (f64, f64) {
    (0..round_count)
        .map(|_| run_round())
        .fold((f64::MAX, f64::MAX), |a, b| (a.0.min(b.0), a.1.min(b.1)))
}

/// Returns the wall time in seconds of a process that reads `input`. Its output is discarded.
pub fn time_process(program: &Program, input: &Path) -> f64 {
    let mut command = program.command();
    command.stdin(File::open(input).unwrap()).stdout(Stdio::null());
    time_call(|| assert!(command.status().unwrap().success()))
}

/// Measures the peak resident set size with GNU time, and formats it with a flag if it reaches
/// `limit_mib`.
pub fn measure_peak_memory(program: &Program, input: &Path, limit_mib: Option<f64>) -> String {
    let mut time = Command::new("time");
    time.args(["-f", "%M"])
        .args(&program.0)
        .stdin(File::open(input).unwrap())
        .stdout(Stdio::null());
    let Ok(output) = time.output() else {
        return "not measured: GNU time is not installed".into();
    };
    assert!(output.status.success(), "{output:?}");
    let kib: f64 = String::from_utf8_lossy(&output.stderr).trim().parse().unwrap();
    let mib = kib / 1024.0;
    format!("{mib:4.1} MiB{}", format_missed(limit_mib.is_some_and(|limit| mib >= limit)))
}

pub fn is_installed(program: &str) -> bool {
    let is_found = Command::new(program).arg("--version").output().is_ok();
    if !is_found {
        println!("  `{program}` is not installed: skipping the benchmarks that require it");
    }
    is_found
}

pub fn print_comparison(
    label: &str,
    baseline: &str,
    (measured_seconds, baseline_seconds): (f64, f64),
    target: Target,
) {
    let (speedup, time_ratio) =
        (baseline_seconds / measured_seconds, measured_seconds / baseline_seconds);
    let ratio = match target {
        Target::MinSpeedup(min_speedup) => {
            format!(
                "{speedup:.2}x as fast (at least {min_speedup}){}",
                format_missed(speedup < min_speedup)
            )
        }
        Target::MaxTimeRatio(max_ratio) => {
            format!(
                "{time_ratio:.2}x the time (at most {max_ratio}){}",
                format_missed(time_ratio > max_ratio)
            )
        }
        Target::TimeRatioOnly => format!("{time_ratio:.2}x the time"),
        Target::None => format!("{speedup:.2}x as fast"),
    };
    println!(
        "  {label:<28}{} | {baseline:<22}{} | {ratio}",
        format_duration(measured_seconds),
        format_duration(baseline_seconds)
    );
}

pub fn format_missed(is_missed: bool) -> &'static str {
    if is_missed { " MISSED" } else { "" }
}

pub fn format_duration(seconds: f64) -> String {
    let units = [(1.0, "s "), (1e-3, "ms"), (1e-6, "us")];
    let (scale, unit) = units.into_iter().find(|unit| seconds >= unit.0).unwrap_or((1e-9, "ns"));
    format!("{:6.2} {unit}", seconds / scale)
}
