//! Tests of const evaluation. `long_running_const_eval` must not be allowed in this file.

use std::path::{Path, PathBuf};
use std::{fs, process::Command};

use domino_tilings::{
    Error, MAX_WIDTH, TABLE, count, count_mod, count_region_mod, lookup, lookup_exact, table,
    table_u16, three_by, tilings,
};

use crate::support::oracles::count_by_row_dp;
use crate::support::process::{ProcessOutput, create_temp_directory, run};
use crate::{E18, MOD_1E9_7};

#[test]
fn lookups_work_in_const_items() {
    const SMALL: [u8; TABLE[2][5] as usize] = [0; lookup(3, 6).unwrap() as usize];
    const EXACT: Option<u128> = lookup_exact(14, 14);
    const LONG: Option<u32> = three_by(E18, 1_000_000_007);
    const COUNT: Result<u16, Error> = count(14, 14);
    assert_eq!(SMALL.len(), 41);
    assert_eq!(EXACT, Some(112_202_208_776_036_178_000_000));
    assert_eq!((LONG, COUNT), (Some(558_008_386), Ok(990)));
}

#[test]
fn kasteleyns_formula_works_in_const_items() {
    const SHORT: Result<u64, Error> = count_mod(10, 1000, MOD_1E9_7);
    const LONG: Result<u64, Error> = count_mod(14, E18, MOD_1E9_7);
    assert_eq!((SHORT, LONG), (Ok(789_797_918), count_mod(14, E18, MOD_1E9_7)));
}

#[test]
fn count_region_mod_works_in_const_items() {
    const FULL: Result<u64, Error> = count_region_mod(&[".............."; 14], 9901);
    assert_eq!(FULL, Ok(990));
}

#[test]
fn macro_works_in_items_array_lengths_and_expressions() {
    const SHORT: u16 = tilings!(15, 4);
    static LONG: u64 = tilings!(10, 1000, 1_000_000_007);
    assert_eq!((SHORT.into(), LONG), (count_by_row_dp(4, 15, 9901)[15], 789_797_918));

    fn repeat_per_tiling<T: Copy>(value: T) -> [T; tilings!(3, 6) as usize] {
        [value; tilings!(3, 6) as usize]
    }
    assert_eq!(repeat_per_tiling(0).len(), 41);
    assert_eq!([0; tilings!(2 + 1, 6) as usize].len(), 41);

    assert_eq!(tilings!(3, 10u64.pow(18), MOD_1E9_7,), 558_008_386);
    assert_eq!(tilings!(u64::MAX, u64::MAX), 0);
    assert_eq!(Ok(tilings!(MAX_WIDTH, 130)), count(MAX_WIDTH, 130));
}

#[test]
fn macro_accepts_caller_constants_and_generic_parameters() {
    const COUNT: u64 = 6;
    assert_eq!(tilings!(3, COUNT), 41);

    fn count_with_extra_row<const ROWS: usize>() -> u16 {
        tilings!(ROWS as u64 + 1, 6)
    }
    assert_eq!((count_with_extra_row::<1>(), count_with_extra_row::<2>()), (13, 41));
}

include!("macro_hygiene.rs");

#[test]
fn macro_is_unaffected_by_shadowed_names() {
    assert_eq!(macro_hygiene::COUNTS, [6728; 4]);
}

#[test]
fn macro_accepts_const_blocks() {
    assert_eq!((tilings!(const { 3 }, 6), tilings!(3, 6, const { 5 + 5 },)), (41, 1));
}

/// Creates a package that depends on this crate, and returns its directory. The caller must write
/// its `lib.rs`.
fn create_caller_package(name: &str) -> PathBuf {
    let directory = create_temp_directory(name);
    let manifest = format!(
        r#"package = {{ name = "caller", edition = "2024" }}
        lib.path = "lib.rs"
        dependencies.domino-tilings = {{ path = {:?}, default-features = false }}
        [workspace]"#,
        env!("CARGO_MANIFEST_DIR")
    );
    fs::write(directory.join("Cargo.toml"), manifest).unwrap();
    directory
}

fn run_cargo(arguments: &str, directory: &Path) -> ProcessOutput {
    let mut cargo = Command::new(env!("CARGO"));
    run(cargo.args(arguments.split(' ')).arg("--target-dir=target").current_dir(directory), "")
}

#[test]
fn macro_compile_errors_name_the_invalid_argument() {
    let directory = create_caller_package("macro-errors");
    let too_wide = format!("tilings!: the shorter side must be at most {MAX_WIDTH}");
    for (subcommand, arguments, expected_message) in [
        ("check", "129, 130", too_wide.as_str()),
        ("build", "128 + 1, 130, 7", &too_wide),
        ("check", "2, 2, 0", "tilings!: the modulus must be at least 1, got 0"),
        ("check", "2, cols", "non-constant value"),
    ] {
        let body = format!("domino_tilings::tilings!({arguments}).into()");
        let source = format!("#![no_std] pub fn call(cols: u64) -> u64 {{ {body} }}");
        fs::write(directory.join("lib.rs"), source).unwrap();
        run_cargo(subcommand, &directory).assert_failure(101, "", expected_message);
    }
}

/// The binary is a separate crate, and `--release` inlines the library's function into it.
#[test]
#[ignore = "takes about 30 s to compile"]
fn static_in_a_library_can_allow_long_running_const_eval() {
    let directory = create_caller_package("long-count");
    fs::create_dir(directory.join("src")).unwrap();
    fs::write(directory.join("src/main.rs"), r#"fn main() { print!("{}", caller::count()) }"#)
        .unwrap();
    let build = |attribute: &str| {
        let count = "domino_tilings::tilings!(128, u64::MAX, 4_000_000_007)";
        let body = format!("{attribute} static COUNT: u64 = {count}; COUNT");
        fs::write(directory.join("lib.rs"), format!("pub fn count() -> u64 {{ {body} }}")).unwrap();
        run_cargo("run --release", &directory)
    };
    build("").assert_failure(101, "", "long_running_const_eval");
    let expected = count_mod(128, u64::MAX, 4_000_000_007).unwrap().to_string();
    assert_eq!(build("#[allow(long_running_const_eval)]").expect_success(), expected);
}

#[track_caller]
fn assert_table_matches_count_mod<const ROWS: usize, const COLS: usize>(
    table: &[[u32; COLS]; ROWS],
    modulus: u32,
) {
    for (rows, row) in (1..).zip(table) {
        for (cols, &cell) in (1..).zip(row) {
            assert_eq!(Ok(cell.into()), count_mod(rows, cols, modulus.into()), "{rows}x{cols}");
        }
    }
}

#[test]
fn tables_work_in_const_items() {
    assert_table_matches_count_mod::<6, 20>(&const { table(1_000_000_007) }, 1_000_000_007);
    assert_table_matches_count_mod::<20, 6>(&const { table(1000) }, 1000);
    assert_table_matches_count_mod::<14, 14>(&const { table(1) }, 1);
    assert_eq!(table::<14, 14>(9901), TABLE.map(|row| row.map(u32::from)));
    assert_eq!((table::<0, 200>(7).len(), table::<2, 0>(7)), (0, [[], []]));
}

#[test]
fn table_u16_matches_table() {
    const RECTANGLE: [[u16; 20]; 6] = table_u16(u16::MAX);
    assert_table_matches_count_mod(&RECTANGLE.map(|row| row.map(u32::from)), u16::MAX.into());
    assert_eq!(table_u16(9901), TABLE);
    assert_eq!(table_u16::<2, 0>(7), [[], []]);
}

/// Runs only with `--release`, since it takes many seconds to compile.
#[test]
#[cfg(not(debug_assertions))]
fn documented_const_eval_limits_compile_and_are_correct() {
    mod limits {
        include!("const_eval_limits.rs");
    }
    assert_eq!(limits::LONG, count_mod(64, u64::MAX - 2, u64::MAX));
    assert_eq!(limits::WIDE, count_mod(128, 10_000, u64::MAX));
    assert_eq!(limits::BLOCKED_REGION, count_region_mod(&limits::BLOCKED_GRID, u64::MAX - 58));
    assert_eq!(limits::FREE_REGION, count_mod(24, 500, u64::MAX));
    assert_table_matches_count_mod(&limits::SQUARE, u32::MAX);
    assert_table_matches_count_mod(&limits::RECTANGLE, u32::MAX);
    assert_table_matches_count_mod(&limits::STRIP, u32::MAX);
    assert_table_matches_count_mod(
        &limits::SQUARE_U16.map(|row| row.map(u32::from)),
        u16::MAX.into(),
    );
}

/// A shorter side of 128 is the maximum, so this compiles. A `compile_fail` doctest covers 129.
#[test]
#[should_panic(expected = "the modulus must be at least 1, got 0")]
fn max_width_table_panics_on_zero_modulus() {
    let _ = table::<128, 129>(0);
}
