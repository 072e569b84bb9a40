//! The method that `emit` selects, the size of its source, and its warnings.

use super::emit;
use crate::run_domino;

/// Returns the method whose source equals the default source, apart from the "Made by" line.
fn find_selected_method(arguments: &str) -> &'static str {
    let emit_code = |flag: &str| {
        let source = run_domino(&format!("emit {arguments} {flag}"), "").stdout;
        source.lines().filter(|line| !line.contains("Made by")).collect::<String>()
    };
    let default_code = emit_code("");
    assert_ne!(default_code, "", "{arguments}");
    let methods = ["loop", "power", "formula", "dp", "table"];
    methods
        .into_iter()
        .find(|method| emit_code(&format!("--method {method}")) == default_code)
        .unwrap()
}

#[test]
fn best_ranked_fast_method_is_selected() {
    for (arguments, expected) in [
        ("boj-1648", "table"),
        ("boj-2133", "table"),
        ("--rows 2 --mod 7 --max-cols 100", "table"),
        ("--rows 2 --mod 7 --max-cols 1000", "loop"),
        ("boj-11726", "loop"),
        ("programmers-12900", "loop"),
        ("--rows 2 --cases one --max-cols 2000", "loop"),
        ("--rows 2 --cases one --max-cols 2001", "power"),
        ("--rows 2 --max-cols 2000 --max-cases 1e5", "power"), // too many cases for a loop
        ("boj-13976", "power"),
        ("poj-3420", "power"),
        ("--rows 9 --cases one", "power"),
        ("--rows 10 --cases one", "formula"),
        ("--rows 13 --mod 1e18", "power"), // no other method supports this modulus
        ("--rows 6 --mod-per-case", "formula"), // matrix powers cannot be cached
        ("--rows 2 --exact --lang python", "power"),
        ("--rows 7 --exact --lang python", "formula"),
        ("cses-2181", "formula"),
        ("uva-11270", "table"),
        ("spoj-tilegame --lang python", "table"), // it has 100,000 cases
        ("--max-cells 300 --mod 1e18", "table"),
        ("lutece-247", "dp"),
    ] {
        assert_eq!(find_selected_method(arguments), expected, "{arguments}");
    }
}

#[test]
fn table_near_50_000_bytes_is_ranked_last() {
    // With this many cases, only a table is fast enough.
    let format_flags = |cols: u32| format!("--rows 3 --mod 9 --max-cols {cols} --max-cases 1e9");
    let lengths: Vec<u32> = (12_000..17_000).step_by(100).collect();
    let is_table = |&cols: &u32| emit(&format_flags(cols), "c").contains("TABLE");
    let max_cols = lengths[lengths.partition_point(is_table) - 1];
    let bytes = emit(&format_flags(max_cols), "c").len();
    assert!((43_000..50_000).contains(&bytes), "expected 43000..50000 bytes, got {bytes}");

    // These residues are periodic, and have fewer digits than random ones.
    let bytes = emit("--rows 2 --mod 144 --max-cols 12000 --method table", "c").len();
    assert!(bytes < 50_000, "expected < 50000 bytes, got {bytes}");

    let result = run_domino("emit --rows 14 --mod 1e18 --max-cols 2200 --lang c", "");
    assert!(
        result.stderr.contains("only 50000 bytes"),
        "expected a warning, got {}",
        result.stderr
    );
    let bytes = result.expect_success().len();
    assert!(bytes > 50_000, "expected > 50000 bytes, got {bytes}");
}

#[test]
fn java_function_returns_long_if_the_modulus_fits() {
    for method in ["table", "loop", "power", "dp"] {
        let flags = format!("--rows 3 --max-cols 200 --mod 1e18 --method {method} --function f");
        let source = emit(&flags, "java");
        assert!(source.contains(" long f("), "{method}: expected a long result, got {source}");
    }
    assert_eq!(
        find_selected_method("--rows 8 --mod 1e18 --max-cols 2267 --function f --lang java"),
        "power"
    );
}

/// These thresholds are checked in the source text, since an off-by-one error in them would rarely
/// give a wrong answer, or only after minutes.
#[test]
fn source_changes_exactly_at_each_threshold() {
    for (common, with, without, text) in [
        ("--lang c --rows 2", "--mod 2^32", "--mod 2^32+1", "%u"),
        ("--lang c --rows 2 --exact", "--max-cols 46", "--max-cols 47", "%u"),
        ("--lang c --rows 2 --exact", "--max-cols 12", "--max-cols 13", "unsigned char"),
        ("--lang c --rows 2 --exact", "--max-cols 23", "--max-cols 24", "unsigned short"),
        ("--lang c --rows 2 --exact", "--max-cols 46", "--max-cols 47", "const unsigned TABLE"),
        ("--lang java --rows 2 --exact", "--max-cols 10", "--max-cols 11", "byte[]"),
        ("--lang java --rows 2 --exact", "--max-cols 22", "--max-cols 23", "short[]"),
        ("--lang java --rows 2 --exact", "--max-cols 45", "--max-cols 46", "int[]"),
        ("--rows 2 --exact", "--max-cols 12", "--max-cols 13", "[u8]"),
        ("--rows 2 --exact", "--max-cols 23", "--max-cols 24", "[u16]"),
        ("--rows 2 --exact", "--max-cols 46", "--max-cols 47", "[u32]"),
        ("--rows 2 --exact --function f", "--max-cols 93", "--max-cols 92", "-> u128"),
        ("--lang c --rows 4 --cases one", "--mod 2^32+1", "--mod 2^32", "add_product"),
        ("--rows 2", "--mod 2^32+1", "--mod 2^32", "u128"),
        ("--lang java --rows 2", "--mod 2^31+1", "--mod 2^31", "BigInteger"),
        ("--lang java --rows 2 --function f", "--mod 2^63", "--mod 2^63+1", "long f("),
        ("--method formula --max-cols 6", "--rows 4097", "--rows 4096", "width > 4096 {"),
        ("--lang python --exact --method power", "--rows 2", "--rows 1", "cols > 2097152:"),
        ("--lang python --method formula", "--exact", "--mod 7", "width * length > 4194304:"),
        ("--rows 4 --holes-from 0 --cases one", "--max-cols 1e7", "--max-cols 1e4", "powers"),
    ] {
        let contains_text = |flags| {
            run_domino(&format!("emit {common} {flags}"), "").expect_success().contains(text)
        };
        let actual = [with, without].map(contains_text);
        assert_eq!(actual, [true, false], "{text:?} for {common} with {with} and with {without}");
    }
}

/// These limits catch needless growth. Readable code matters more than short code.
#[test]
fn source_size_is_within_limits() {
    for (problem, max_compiled, max_python) in [
        ("boj-13976", 2800, 1500),
        ("boj-11726", 2000, 1200),
        ("boj-2133", 2000, 1200),
        ("boj-1648", 3000, 2000),
        ("cses-2181", 5000, 3500),
        ("uva-11741", 7500, 4300),
    ] {
        for (language, max) in
            [("rust", max_compiled), ("cpp", max_compiled), ("python", max_python)]
        {
            let bytes = emit(problem, language).len();
            assert!(bytes <= max, "{problem} in {language}: expected <= {max} bytes, got {bytes}");
        }
    }
}

#[test]
fn infallible_c_function_has_no_libc_dependency_or_state() {
    for problem in ["--rows 3 --mod 1000000007 --method power --function f", "programmers-12902"] {
        let source = emit(problem, "c");
        // Only the RAM check for AVR includes a header.
        let source = source.replace("#include <avr/io.h>", "");
        for text in ["#include", "static int"] {
            assert!(!source.contains(text), "expected no {text:?}, got {source}");
        }
    }
}

#[test]
fn language_that_the_judge_rejects_causes_a_warning() {
    for (arguments, warning) in [
        ("poj-2411", "POJ does not accept Rust"),
        ("hdu-1992 --lang python", "HDU does not accept Python"),
        ("hdu-2046 --method power --lang python", "Python\nhint: use --lang java\n"),
        ("poj-2411 --method formula --lang python", "hint: no language that the judge accepts"),
        ("uva-10918", "UVa does not accept Rust"),
        ("programmers-12900", "Programmers is assumed not to accept Rust"),
    ] {
        let result = run_domino(&format!("emit {arguments}"), "");
        assert!(result.stderr.contains(warning), "expected {warning:?}, got {}", result.stderr);
        assert_ne!(result.expect_success(), "");
    }
    // The first two are aliases of problems above, on judges that accept these languages.
    for arguments in ["boj-6569", "spoj-gny07h --lang python", "poj-2411 --lang java"] {
        assert_ne!(run_domino(&format!("emit {arguments}"), "").expect_quiet_success(), "");
    }
}

#[test]
fn problem_name_ignores_case_and_separators() {
    for name in ["boj1648", "BOJ 1648", "boj_1648"] {
        assert_eq!(emit(name, "c"), emit("boj-1648", "c"));
    }
}
