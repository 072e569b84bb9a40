//! `domino table`: its data formats, and its Rust and C source, compiled and run.

use std::fs;

use crate::run_domino;
use crate::support::oracles::count_by_row_dp;
use crate::support::process::{create_temp_directory, run};
use crate::support::toolchain::{compile, compile_as, compile_with};

/// The flags for a table, and the bit width of the narrowest cell type for it.
const SOURCES: [(&str, u32); 7] = [
    ("--size 1x1", 8),
    ("--size 9x30 --mod 256", 8),
    ("--size 14x14", 16),
    ("--size 6x20 --mod 1000000007", 32),
    ("--size 2x47 --exact", 64),
    ("--size 2x92 --exact", 64),
    ("--size 14x14 --exact", 128),
];

fn run_table(flags: &str) -> String {
    run_domino(&format!("table {flags}"), "").expect_quiet_success()
}

#[test]
fn csv_has_only_the_counts() {
    for (flags, rows, cols, modulus) in [
        ("", 14, 14, 9901),
        ("--size 6x20 --mod 1000", 6, 20, 1000),
        ("--size=9X4 --exact", 9, 4, 1 << 127),
    ] {
        let format_line = |width| {
            let counts = count_by_row_dp(width, cols, modulus);
            counts[1..].iter().map(u128::to_string).collect::<Vec<_>>().join(",") + "\n"
        };
        assert_eq!(
            run_table(&format!("{flags} --format csv")),
            (1..=rows).map(format_line).collect::<String>()
        );
    }
}

#[test]
fn text_is_aligned_and_labelled() {
    let expected = "rows\\cols  1  2  3   4\n        1  0  1  0   1\n        \
                    2  1  2  3   5\n        3  0  3  0  11\n";
    assert_eq!(run_table("--size 3x4"), expected);
    let text = run_table("");
    assert!(text.ends_with(" 990\n"), "expected the last count to be 990, got {text}");
}

#[test]
fn json_uses_strings_if_counts_may_exceed_2_pow_53() {
    assert_eq!(run_table("--size 2x3 --format json"), "[\n  [0, 1, 0],\n  [1, 2, 3]\n]\n");
    assert_eq!(run_table("--size 1x2 --format json --exact"), "[\n  [\"0\", \"1\"]\n]\n");
    let run_row =
        |modulus: u64| run_table(&format!("--rows 1 --max-cols 2 --format json --mod {modulus}"));
    assert_eq!(run_row(1 << 53), "[0, 1]\n");
    assert_eq!(run_row((1 << 53) + 1), "[\"0\", \"1\"]\n");
}

#[test]
fn rust_source_round_trips() {
    let (mut source, mut main, mut expected) = (String::new(), String::new(), String::new());
    for (index, (flags, bits)) in SOURCES.into_iter().enumerate() {
        source += &format!("mod t{index} {{\n{}}}\n", run_table(&format!("{flags} --format rust")));
        main += &format!(
            r#"for row in t{index}::DOMINO_TABLE.iter() {{
                let cells: Vec<_> = row.iter().map(u{bits}::to_string).collect();
                println!("{{}}", cells.join(","));
            }}"#
        );
        expected += &run_table(&format!("{flags} --format csv"));
    }
    let program = compile(
        "rust",
        &format!("{source}fn main() {{{main}}}"),
        &create_temp_directory("table-rust"),
    );
    assert_eq!(run(&mut program.command(), "").expect_quiet_success(), expected);
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_header_round_trips() {
    let reader = r#"
        #define __STDC_FORMAT_MACROS
        #define DOMINO_TABLE_PROGMEM /* This has no effect on the host. */
        #include "table.h"
        #include "table.h"
        #include <inttypes.h>
        #include <stdio.h>
        int main(void) {
            printf("%d\n", (int)sizeof(domino_table_cell) * 8);
            for (unsigned row = 0; row < DOMINO_TABLE_ROWS; row++)
                for (unsigned col = 0; col < DOMINO_TABLE_COLS; col++) {
                    if (domino_table_at(row + 1, col + 1) != domino_table[row][col]) return 1;
                    printf("%" PRIu64 "%c", (uint64_t)domino_table[row][col],
                           col + 1 < DOMINO_TABLE_COLS ? ',' : '\n');
                }
            return 0;
        }
    "#;
    let directory = create_temp_directory("table-c");
    for (flags, bits) in SOURCES.into_iter().filter(|&(_, bits)| bits <= 64) {
        fs::write(directory.join("table.h"), run_table(&format!("{flags} --format c"))).unwrap();
        let expected = format!("{bits}\n{}", run_table(&format!("{flags} --format csv")));
        for (language, dialect) in [("c", "-std=c99"), ("cpp", "-std=c++11")] {
            let program = compile_as(language, dialect, reader, &directory).unwrap();
            assert_eq!(run(&mut program.command(), "").expect_quiet_success(), expected);
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn c_header_is_constexpr_from_cpp_11() {
    let header = run_table("--size 4x80 --mod 1e18 --format c");
    let fibonacci = count_by_row_dp(2, 80, 1 << 127)[80];
    let checks = format!(
        r#"static_assert(domino_table[3][3] == 36, "");
        static_assert(domino_table[1][79] == {fibonacci}u, "");"#
    );
    let main = "int main() { return domino_table[3][3] != 36; }\n";
    // These are MSVC's default macros. g++ warns about redefining `__cplusplus`, hence `-w`.
    let msvc_flags = "-std=c++14 -w -U__cplusplus -D__cplusplus=199711L -D_MSVC_LANG=201402L";
    for (dialect, checks) in [
        ("-std=c++98", ""),
        ("-std=c++11", &checks),
        ("-std=c++17", &checks),
        (msvc_flags, &checks),
    ] {
        let source = [&header, checks, main].concat();
        let program =
            compile_as("cpp", dialect, &source, &create_temp_directory("table-constexpr")).unwrap();
        run(&mut program.command(), "").expect_success();
    }
}

#[test]
fn invalid_and_oversized_tables_are_rejected() {
    for (flags, message) in [
        ("--exact --format c", "fits no C integer type"),
        ("--size 2x186 --exact --format rust", "2x186: the count fits no Rust integer type"),
        ("--size 257x256", "limit of 65536 cells"),
        ("--size 129x128 --exact", "16384 with --exact"),
        ("--size 2^32x2^32", "limit of 65536 cells"),
        ("--size 0x5", "at least one row"),
        ("--size 14", "ROWSxCOLS"),
        ("--size 3x-4", "non-negative integer, got -4"),
        ("--rows 3 --max-cols 21846", "limit of 65536 cells"),
        ("--rows 0", "at least 1"),
        ("--max-cols 5", "for one row"),
        ("--rows 3 --size 3x5", "for one row"),
        ("--format xml", "text, csv, json, rust, c"),
    ] {
        run_domino(&format!("table {flags}"), "").assert_failure(2, "", message);
    }
    let output = run_domino("table --exact --format c", "");
    assert_eq!(output.hints(), ["use --mod M, a smaller table or --format json"]);
}

#[test]
#[ignore = "needs gcc"]
fn different_c_tables_in_one_file_require_different_names() {
    let emit_header = |flags: &str| run_table(&format!("--format c {flags}"));
    let build = |second: &str, condition: &str| {
        let main = format!("int main(void) {{ return !({condition}); }}\n");
        let source = emit_header("--size 3x20 --mod 7") + &emit_header(second) + &main;
        compile_as("c", "", &source, &create_temp_directory("table-names"))
    };
    for other_flags in [
        "--size 3x20 --mod 1000000007",
        "--size 3x21 --mod 7",
        "--size 3x20 --exact",
        "--rows 3 --max-cols 20 --mod 7",
    ] {
        let output = build(other_flags, "domino_table[2][19]").err().unwrap();
        assert!(
            output.stderr.contains("already named domino_table"),
            "expected #error, got {output:?}"
        );
    }
    let condition = "domino_table[2][19] == 4 && big[2][19] == 413403 && BIG_COLS == 21";
    let program = build("--size 3x21 --mod 1000000007 --name big", condition).unwrap();
    run(&mut program.command(), "").expect_success();
}

#[test]
fn single_row_is_one_dimensional_in_every_format() {
    let run_row = |flags: &str| run_table(&format!("--rows 3 --max-cols 4 {flags}"));
    assert_eq!(run_row(""), "rows\\cols  1  2  3   4\n        3  0  3  0  11\n");
    assert_eq!(run_row("--format csv"), "0,3,0,11\n");
    assert_eq!(run_row("--format json"), "[0, 3, 0, 11]\n");
    assert_eq!(run_row("--format json --exact"), "[\"0\", \"3\", \"0\", \"11\"]\n");
    assert_eq!(
        run_table("--rows 14 --format csv").lines().last(),
        run_table("--format csv").lines().last()
    );

    let source = run_table("--rows 3 --max-cols 300 --format rust");
    let main = r#"fn main() { print!("{:?}", &DOMINO_TABLE[..]); }"#;
    let program = compile("rust", &(source + main), &create_temp_directory("table-rust-row"));
    let expected = format!("{:?}", &count_by_row_dp(3, 300, 9901)[1..]);
    assert_eq!(run(&mut program.command(), "").expect_success(), expected);
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_files_share_one_table_only_with_extern_and_define() {
    let directory = create_temp_directory("table-shared");
    fs::write(directory.join("table.h"), run_table("--rows 3 --max-cols 300 --format c")).unwrap();
    let other_source = r#"
        #include "table.h"
        const uint16_t *other_copy(void) { return domino_table; }
    "#;
    let main_source = r#"
        #include <stdio.h>
        #include "table.h"
        const uint16_t *other_copy(void);
        int main(void) {
            printf("%d %d", other_copy() == domino_table, domino_table_at(DOMINO_TABLE_COLS));
            return 0;
        }
    "#;
    let last_count = count_by_row_dp(3, 300, 9901)[300];
    let (declare, define) = ("#define DOMINO_TABLE_EXTERN\n", "#define DOMINO_TABLE_DEFINE\n");
    for language in ["c", "cpp"] {
        let link = |main_macros: &str, other_macros: &str| {
            let other = directory.join("other").with_extension(language);
            fs::write(&other, format!("{other_macros}{other_source}")).unwrap();
            let source = format!("{main_macros}{main_source}");
            compile_with(language, &[other.into()], &source, &directory)
                .map(|program| run(&mut program.command(), "").expect_success())
        };
        assert_eq!(link("", "").unwrap(), format!("0 {last_count}"));
        assert_eq!(link(declare, define).unwrap(), format!("1 {last_count}"));
        assert_eq!(link(declare, &[declare, define].concat()).unwrap(), format!("1 {last_count}"));
        for (macros, message) in [(declare, "undefined reference"), (define, "multiple definition")]
        {
            let stderr = link(macros, macros).unwrap_err().stderr;
            assert!(stderr.contains(message), "expected {message:?}, got {stderr}");
        }
    }
}

#[test]
fn rust_table_name_may_be_lower_or_upper_case() {
    let source =
        run_table("--format rust --name small") + &run_table("--format rust --name BIG --exact");
    let main = r#"fn main() { print!("{} {}", small[7][7], BIG[7][7]); }"#;
    let program = compile("rust", &(source + main), &create_temp_directory("table-rust-names"));
    assert_eq!(run(&mut program.command(), "").expect_success(), "8605 12988816");
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_accessor_does_not_conflict_with_user_identifiers() {
    let header =
        run_table("--rows 3 --format c --name cols") + &run_table("--format c --name rows");
    let main = "int main(void) { return cols_at(6) != 41 || rows_at(4, 4) != 36; }\n";
    for language in ["c", "cpp"] {
        let source = ["int count, address;\n", &header, main].concat();
        let program =
            compile_as(language, "", &source, &create_temp_directory("table-conflict")).unwrap();
        run(&mut program.command(), "").expect_success();
    }
}

/// ESP-IDF's `DRAM_ATTR` is such an attribute.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs gcc and g++"]
fn shared_c_table_accepts_an_attribute_that_expands_counter() {
    let macros = r#"
        #define QUOTED(number) #number
        #define SECTION(number) __attribute__((section(".table." QUOTED(number))))
        #define DOMINO_TABLE_ATTRIBUTE SECTION(__COUNTER__)
        #define DOMINO_TABLE_DEFINE
    "#;
    let main = "int main(void) { return domino_table_at(4, 4) != 36 || __COUNTER__ != 1; }\n";
    for language in ["c", "cpp"] {
        let source = [macros, &run_table("--format c"), main].concat();
        let program =
            compile_as(language, "", &source, &create_temp_directory("table-section")).unwrap();
        run(&mut program.command(), "").expect_success();
    }
}
