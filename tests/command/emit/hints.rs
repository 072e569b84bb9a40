//! The errors and warnings of `emit`. Following any of their hints must succeed.

use super::emit;
use crate::run_domino;
use crate::support::process::ProcessOutput;

const ALTERNATIVES_HINT: &str = "use ";
const SPEED_HINT: &str = "for faster code, use ";
const LIMITS_HINT: &str = "if the problem's limits allow it, use ";

/// Returns the flags, each with its value, of the hint that starts with `prefix`.
fn parse_hint<'a>(output: &'a ProcessOutput, prefix: &str) -> Vec<&'a str> {
    let lists = output.hints().into_iter().filter_map(|hint| hint.strip_prefix(prefix));
    lists.flat_map(|list| list.split(", ")).flat_map(|flags| flags.split(" or ")).collect()
}

/// Repeats the request with each flag that a hint suggests, replacing any earlier value of it.
fn follow_hints(arguments: &str) {
    let result = run_domino(&format!("emit {arguments}"), "");
    let hints = [ALTERNATIVES_HINT, SPEED_HINT, LIMITS_HINT].map(|hint| parse_hint(&result, hint));
    assert!(!hints[2].is_empty(), "{arguments}: expected a limit hint, got {}", result.stderr);
    for suggestion in hints.concat() {
        let (flag, value) = suggestion.split_once(' ').unwrap();
        let mut words: Vec<_> = arguments.split(' ').collect();
        match words.iter().position(|&word| word == flag) {
            Some(index) => words[index + 1] = value,
            None => words.extend([flag, value]),
        }
        let retry = run_domino(&format!("emit {}", words.join(" ")), "");
        assert_eq!(retry.code, Some(0), "{words:?}: {}", retry.stderr);
        let bytes = retry.stdout.len();
        assert!(bytes < 50_000, "{words:?}: expected < 50000 bytes, got {bytes}");
        // A limit that a warning suggests must remove the warning.
        if result.code == Some(0) && flag.starts_with("--max") {
            assert_eq!(retry.stderr, "", "{words:?}");
        }
    }
}

#[test]
fn following_a_hint_succeeds() {
    [
        "--holes-from 1 --exact --max-rows 14 --max-cols 14 --lang cpp",
        "poj-2411 --method dp --lang cpp",
        "--holes-from 0",
        "--rows 128 --mod 1e18 --lang c",
        "--mod 1e18 --lang java",
        "--rows 14 --mod 1e19 --lang java",
        "--rows 128 --max-cols 4 --mod 2^64-1 --lang java --method table",
        "--holes-from 0 --rows 12 --cases counted",
        "--holes-from 0 --max-cells 200 --max-sum 40 --exact --method dp",
        "--rows 1 --exact --method dp --lang c --max-cases 1",
        "--rows 2 --max-cols 1e9+1 --method loop",
        "--rows 2 --max-cols 1e9 --method loop",
        "--rows 2 --exact --lang c --function lambda",
        "--rows 4 --max-cols 1e18 --max-cases 1e5 --lang python",
        "--max-rows 12 --max-cols 900 --method dp --lang python",
    ]
    .into_iter()
    .for_each(follow_hints);
}

#[test]
fn error_gives_the_reason_and_every_alternative() {
    for (arguments, message, alternatives) in [
        (
            "--rows 2 --max-cols 100 --exact --lang cpp",
            "too large for C++",
            "--lang rust, --lang python, --lang java",
        ),
        ("--rows 9 --exact --lang java", "first terms to fit 63 bits, got 9", "--lang python"),
        ("eolymp-4469", "big integers, and Rust has none", "--lang python, --lang java"),
        (
            "--mod 2^31+1 --lang java",
            "modulus <= 2147483648 in Java, got 2147483649",
            "--lang rust, --lang c, --lang cpp, --lang python",
        ),
        (
            "--rows 2 --until 2^63 --lang java",
            "the sentinel must fit 63 bits in Java, got 9223372036854775808",
            "--lang rust, --lang c, --lang cpp, --lang python",
        ),
        (
            "--rows 2 --max-cols 2^63 --lang java",
            "cols must fit 63 bits in Java, got 9223372036854775808",
            "--lang rust, --lang c, --lang cpp, --lang python",
        ),
        (
            "--max-rows 5 --max-cols 1e5 --mod 1e18",
            "it requires --method dp",
            "--lang python, --method dp",
        ),
        ("boj-13976 --method table", "too large", "--method power, --method formula, --method dp"),
        (
            "cses-2181 --method power",
            "number of rows must be fixed",
            "--method formula, --method dp",
        ),
        ("hdu-6700 --method table", "the same modulus", "--method formula"),
        ("poj-3420 --method dp", "the same modulus", "--method power, --method formula"),
        (
            "--rows 2 --max-cols 1e9+1 --method loop",
            "cols must be <= 1000000000, but cols may be 1000000001",
            "--method power, --method formula, --method dp",
        ),
        ("uva-11741 --method formula", "holes are not supported", "--method dp"),
        ("--max-rows 5000 --max-cols 5000", "shorter side must be <= 4096, but it may be 5000", ""),
        ("--rows 3 --exact --max-cols 1e18 --lang python", "at most 4194304 cells", ""),
        ("--holes-from 0", "allow it, use --max-rows ", ""),
        (
            "--holes-from 1 --exact --max-rows 14 --max-cols 14 --lang cpp",
            "--max-cells ",
            "--lang python",
        ),
        // Python supports the problem, but the name is a keyword there.
        ("--rows 2 --exact --lang c --function lambda", "big integers", "--lang java"),
        (
            "boj-13976 --method loop",
            "cols may be 1000000000000000000\n",
            "--method power, --method formula, --method dp",
        ),
        ("--holes-from 0 --rows 12", "allow it, use --max-cols ", ""),
        (
            "--holes-from 0 --rows 9",
            "table, loop, power, formula: holes are not supported\n  dp: ",
            "",
        ),
        ("timus-1594 --method dp", "<= 16, but it may be 100\n", "--method formula"),
        // Python supports the problem, but POJ does not accept Python.
        ("poj-2411 --method formula --lang c", "got an exact count", "--method table, --method dp"),
    ] {
        let result = run_domino(&format!("emit {arguments}"), "");
        result.assert_failure(2, "", message);
        assert_eq!(parse_hint(&result, ALTERNATIVES_HINT).join(", "), alternatives, "{arguments}");
    }
    assert_ne!(emit("--rows 2 --max-cols 1e9 --method loop", "c"), "");
    assert_ne!(emit("--rows 2 --max-cols 2^63-1 --until 2^63-1", "java"), "");
    run_domino("emit boj-1648 --method fft", "").assert_failure(
        2,
        "",
        "table, loop, power, formula, dp",
    );
    run_domino("emit --cases one --max-cases 2", "").assert_failure(2, "", "does not apply");
}

#[test]
fn error_for_an_unbounded_side_names_its_flag() {
    for (arguments, side) in [
        ("--rows 1 --exact --method dp --lang c --max-cases 1", "cols"),
        ("--rows 2 --exact --method dp", "cols"),
        ("--rows 9 --holes-from 0", "cols"),
        ("--rows 2 --method loop", "cols"),
        ("--rows 2 --method table", "cols"),
        ("--max-cols 9 --method dp", "rows"),
        ("--max-cols 2 --method table", "rows"),
    ] {
        let result = run_domino(&format!("emit {arguments}"), "");
        result.assert_failure(2, "", &format!("{side} is unbounded without --max-{side}"));
        let flags = parse_hint(&result, LIMITS_HINT);
        let has_flag = flags.iter().any(|flag| flag.starts_with(&format!("--max-{side} ")));
        assert!(has_flag, "{arguments}: expected --max-{side}, got {flags:?}");
    }
}

#[test]
fn slow_program_causes_a_warning_with_hints() {
    let python = "--rows 4 --max-cols 1e18 --mod 1e9+7 --cases counted --lang python";
    for (arguments, expected_hint) in [
        ("--rows 12 --mod 1e18 --lang c --max-cases 2", Some("--lang rust")),
        ("--rows 12 --mod 1e18 --lang c --cases one", None),
        ("--rows 8 --exact --lang java", Some("--max-cols")),
        ("--rows 8 --exact --lang java --max-cols 1e5 --cases one", Some("--lang python")),
        ("--rows 8 --exact --lang java --max-cols 1e4 --cases one", None),
        (&format!("{python} --max-cases 1e5"), Some("--lang c")),
        (python, Some("--max-cases")),
        (&format!("{python} --max-cases 1000"), None),
        ("--rows 2 --max-cols 1e9 --method loop", Some("--method power")),
        ("hdu-6700 --lang py", Some("faster code, use --lang c, --lang cpp or --lang java\n")),
        ("hdu-6700 --lang c", None),
        ("poj-2411 --method dp --lang cpp", Some("allow it, use --max-cases ")),
        ("--exact --lang py", Some("--max-cells")),
        ("--rows 2 --exact --lang py", Some("--max-cols")), // printing dominates
        ("--max-rows 14 --max-cols 14 --max-cases 3e6 --lang py", Some("--lang c")), // I/O-bound
        ("--max-rows 40 --max-cols 4000 --exact --cases one --lang py", Some("--max-cols")),
        ("--rows 1 --exact --lang py --max-cases 100", None),
        ("--exact --max-rows 100 --max-cols 100 --cases one --lang py", None),
        ("--max-rows 1000 --max-cols 1000 --cases one --lang py", Some("--lang rust")),
        ("--max-rows 1000 --max-cols 1000 --cases one", None),
        ("eolymp-4469 --lang py", None),
        ("uva-11741 --lang cpp", None),
        ("--holes-from 0 --rows 8 --lang python", Some("--lang c")),
    ] {
        let result = run_domino(&format!("emit {arguments}"), "");
        let hints = result.hints().join("\n") + "\n";
        assert_eq!(result.stderr.contains("time limit"), expected_hint.is_some(), "{arguments}");
        match expected_hint {
            Some(hint) => assert!(hints.contains(hint), "expected {hint:?}, got {hints:?}"),
            None => assert_eq!(result.stderr, "", "{arguments}"),
        }
        assert_ne!(result.expect_success(), "");
    }
}
