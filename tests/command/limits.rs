//! Boundary tests: every documented limit, and the first value beyond it.

use domino_tilings::big;

use crate::run_domino;
use crate::support::oracles::{count_by_row_dp, reduce_decimal};
use crate::support::process::{create_temp_directory, run};
use crate::support::toolchain::compile;

/// Asserts that the arguments `beyond_limit` are rejected with `message`, and returns the output
/// for the arguments `at_limit`.
fn run_boundary(at_limit: &str, beyond_limit: &str, message: &str) -> String {
    run_domino(beyond_limit, "").assert_failure(2, "", message);
    run_domino(at_limit, "").expect_success()
}

fn count_two_rows(cols: usize, modulus: u128) -> u128 {
    count_by_row_dp(2, cols, modulus)[cols]
}

fn compile_and_run(language: &str, source: &str, input: &str) -> String {
    let program = compile(language, source, &create_temp_directory(&format!("limits-{input}")));
    run(&mut program.command(), input).expect_quiet_success()
}

#[test]
fn sides_and_moduli_are_limited_to_64_bits() {
    // Modulo 9901, the counts of two rows have a period of 9900 columns.
    let max_length_count = count_two_rows((u64::MAX % 9900) as usize, 9901);
    assert_eq!(
        run_boundary("2 2^64-1", "2 2^64", "at most 18446744073709551615"),
        format!("{max_length_count}\n")
    );
    let residue = count_two_rows(100, u64::MAX.into());
    let (at_limit, beyond_limit) =
        ("2 100 --mod 18446744073709551615", "2 100 --mod 18446744073709551616");
    assert_eq!(
        run_boundary(at_limit, beyond_limit, "at most 18446744073709551615"),
        format!("{residue}\n")
    );
    assert_eq!(run_boundary("2 2 --mod 1", "2 2 --mod 0", "at least 1"), "0\n");
}

#[test]
fn tables_are_limited_in_cell_count_and_integer_width() {
    for (flags, max_cells) in [("", 65536), ("--exact", 16384)] {
        let format_arguments = |cols| format!("table --size 1x{cols} {flags}");
        let table = run_boundary(
            &format_arguments(max_cells),
            &format_arguments(max_cells + 1),
            &max_cells.to_string(),
        );
        let counts: Vec<_> = table.lines().last().unwrap().split_whitespace().skip(1).collect();
        assert_eq!(counts, ["0", "1"].repeat(max_cells / 2));
    }
    // These are the largest counts of two rows that fit in 64 and 128 bits.
    for (format, cols, bits, max_count) in [
        ("c", 92, "64 bits", "((12 * E9 + 200160415) * E9 + 121876738)}"),
        ("rust", 185, "128 bits", "332_825_110_087_067_562_321_196_029_789_634_457_848]"),
    ] {
        let format_arguments = |cols| format!("table --size 2x{cols} --exact --format {format}");
        let table = run_boundary(&format_arguments(cols), &format_arguments(cols + 1), bits);
        assert!(
            table.replace("DOMINO_TABLE_", "").contains(max_count),
            "expected {max_count} in {table}"
        );
    }
}

#[test]
#[ignore = "slow without --release, and needs Python"]
fn the_command_and_emitted_programs_have_the_same_maximum_board_size() {
    let max_width_count = big::count_mod(4096, 4098, 9901).unwrap();
    assert_eq!(
        run_boundary("4096 4098", "4097 4098", "at most 4096"),
        format!("{max_width_count}\n")
    );
    let emit_with_width = |side| format!("emit --max-rows {side} --max-cols 5000");
    let source = run_boundary(&emit_with_width(4096), &emit_with_width(4097), "4096");
    assert_eq!(compile_and_run("rust", &source, "4096 4098"), format!("{max_width_count}\n"));

    let digits = run_boundary("2 2097152 --exact", "2 2097153 --exact", "4194304 cells");
    let residue = reduce_decimal(digits.trim(), 1_000_000_007);
    assert_eq!(u128::from(residue), count_two_rows(2_097_152, 1_000_000_007));
    let emit_with_cols = |cols| format!("emit --rows 2 --exact --max-cols {cols} --lang python");
    let source =
        run_boundary(&emit_with_cols(2_097_152), &emit_with_cols(2_097_153), "4194304 cells");
    assert!(
        compile_and_run("python", &source, "2097152") == digits,
        "expected the digits that the command prints"
    );
}

#[test]
fn an_emitted_table_has_a_shorter_side_up_to_128() {
    let emit_with_rows = |rows| format!("emit --method table --rows {rows} --max-cols 129");
    let source = run_boundary(&emit_with_rows(128), &emit_with_rows(129), "must be <= 128");
    let max_width_count = big::count_mod(128, 129, 9901).unwrap();
    assert_eq!(compile_and_run("rust", &source, "129"), format!("{max_width_count}\n"));
}

#[test]
fn lines_and_tokens_are_limited_to_4_kib() {
    assert_eq!(run_domino("", format!("{:<4096}\r\n", "3 6")).expect_quiet_success(), "41\n");
    let too_long = format!("2 2\n{:<4097}\n", "3 6");
    run_domino("", too_long).assert_failure(1, "2\n", "line 2: expected a line of at most 4 KiB");

    assert_eq!(
        run_domino("solve --rows 3", format!("{:04096}\n", 6)).expect_quiet_success(),
        "41\n"
    );
    run_domino("solve --rows 3", format!("{:04097}\n", 6)).assert_failure(1, "", "4 KiB");
}
