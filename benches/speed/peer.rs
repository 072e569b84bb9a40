//! Compares large boards with PARI/GP and FLINT.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use domino_tilings::big;

use crate::measure::{Target, format_duration, is_installed, measure_min_times, print_comparison};
use crate::support::pari;
use crate::support::process::run as run_process;
use crate::{E18, MOD_1E9_7};

/// The minimum duration of a measurement, since PARI/GP's timer has a resolution of 1 ms.
const MIN_MILLIS: u32 = 100;
/// The same for FLINT. Many short measurements are more likely to include an undisturbed one.
const FLINT_MILLIS: u32 = 20;

const MOD_61_BIT: u64 = (1 << 61) - 1;
const FLINT_SCRIPT: &str = include_str!("baselines/flint_peer.py");

pub fn run() {
    compare_with_pari();
    compare_with_flint();
}

fn compare_with_pari() {
    let has_peer = is_installed("gp");
    let (prime, prime_61_bit) = (Some(MOD_1E9_7), Some(MOD_61_BIT));
    for (name, width, length, modulus, min_speedup) in [
        ("10x1000 mod 1e9+7", 10, 1000, prime, 10.0),
        ("100x100 mod 1e9+7", 100, 100, prime, 2.0),
        ("100x1e18 mod 1e9+7", 100, E18, prime, 4.0),
        ("100x1e18 mod 1e9", 100, E18, Some(1_000_000_000), 1.0),
        ("1000x1e18 mod 1e9+7", 1000, E18, prime, 2.5),
        ("4096x1e18 mod 1e9+7", 4096, E18, prime, 4.0),
        ("100x1e18 mod 2^61-1", 100, E18, prime_61_bit, 1.0),
        ("4096x1e18 mod 2^61-1", 4096, E18, prime_61_bit, 4.0),
        ("4096x4096 mod 2^61-1", 4096, 4096, prime_61_bit, 4.0),
        ("2x1e6 exact", 2, 1_000_000, None, 1.0),
        ("3x1e6 exact", 3, 1_000_000, None, 1.0),
        ("4x1000 exact", 4, 1000, None, 1.0),
        ("4x500000 exact", 4, 500_000, None, 1.0),
        ("6x300000 exact", 6, 300_000, None, 1.0),
        ("8x200000 exact", 8, 200_000, None, 1.0),
        ("10x1e5 exact", 10, 100_000, None, 1.0),
        ("1000x1000 exact", 1000, 1000, None, 25.0),
    ] {
        if !has_peer {
            println!(
                "  {name:<28}{}",
                format_duration(time_count(width, length, modulus, MIN_MILLIS).1)
            );
            continue;
        }
        let rounds = if width == 1000 && modulus.is_none() { 4 } else { 12 };
        let times = measure_min_times(rounds, || {
            let measured = time_count(width, length, modulus, MIN_MILLIS);
            let baseline = pari::time_count(width, length, modulus, MIN_MILLIS);
            assert!(measured.0 == baseline.0, "{name}: the count differs from PARI/GP's");
            (measured.1, baseline.1)
        });
        print_comparison(name, "PARI/GP", times, Target::MinSpeedup(min_speedup));
    }
}

fn compare_with_flint() {
    let import = Command::new("python3").args(["-c", "import flint"]).output();
    if !import.is_ok_and(|output| output.status.success()) {
        println!("  python-flint is not installed: skipping the comparison with FLINT");
        return;
    }
    // The NTT is least efficient from just above a power of two until its length doubles.
    let widths = [100, 230, 258, 300, 400, 514, 700, 1026, 1300, 2050, 2500, 3000, 4096];
    for (modulus_name, modulus) in [("1e9+7", MOD_1E9_7), ("2^61-1", MOD_61_BIT)] {
        let long_boards = widths.map(|width| (width, E18, if width == 4096 { 4.0 } else { 2.0 }));
        let squares = widths[2..].iter().map(|&width| (width, width, 1.0));
        for (width, length, min_speedup) in long_boards.into_iter().chain(squares) {
            let length_name = if length == E18 { "1e18".into() } else { length.to_string() };
            let name = format!("{width}x{length_name} mod {modulus_name}");
            let times = measure_min_times(12, || {
                let measured = time_count(width, length, Some(modulus), FLINT_MILLIS);
                let baseline = time_flint_count(width, length, modulus);
                assert_eq!(measured.0, baseline.0, "{name}: the count differs from FLINT's");
                (measured.1, baseline.1)
            });
            print_comparison(&name, "FLINT", times, Target::MinSpeedup(min_speedup));
        }
    }
}

/// Returns FLINT's count in decimal and its seconds per call, excluding the startup of Python.
fn time_flint_count(width: u64, length: u64, modulus: u64) -> (String, f64) {
    let mut python = Command::new("python3");
    python.args(["-c", FLINT_SCRIPT]).args([width, length, modulus].map(|value| value.to_string()));
    python.arg((f64::from(FLINT_MILLIS) / 1000.0).to_string());
    let output = run_process(&mut python, "").expect_quiet_success();
    let (count, seconds) = output.trim_end().split_once(' ').unwrap();
    (count.into(), seconds.parse().unwrap())
}

/// Returns the count in decimal and the seconds per call, timed as in [`pari::time_count`].
fn time_count(width: u64, length: u64, modulus: Option<u64>, min_millis: u32) -> (String, f64) {
    let start = Instant::now();
    let mut call_count = 0.0;
    loop {
        let answer = match black_box((width, length, modulus)) {
            (rows, cols, Some(modulus)) => big::count_mod(rows, cols, modulus).unwrap().to_string(),
            (rows, cols, None) => big::count_exact(rows, cols).unwrap().to_string(),
        };
        call_count += 1.0;
        if start.elapsed().as_millis() >= min_millis.into() {
            return (answer, start.elapsed().as_secs_f64() / call_count);
        }
        black_box(answer);
    }
}
