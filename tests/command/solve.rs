//! `domino solve` and `domino problems`.

use crate::support::judges::{JUDGES, NO_SAMPLE};
use crate::{compute_expected_output, run_domino};

const ALIASES: [(&str, &str); 8] = [
    ("qoj-2447", "hdu-6700"),
    ("boj-18607", "hdu-6700"),
    ("acwing-291", "poj-2411"),
    ("boj-6569", "poj-2411"),
    ("uva-10918", "poj-2663"),
    ("spoj-m3tile", "poj-2663"),
    ("kattis-tritiling", "poj-2663"),
    ("hdu-1992", "spoj-gny07h"),
];

#[test]
fn every_sample_gives_its_published_output_under_every_name() {
    for judge in JUDGES.iter().filter(|judge| judge.sample != NO_SAMPLE) {
        let aliases = ALIASES.iter().filter(|(_, name)| *name == judge.name);
        for name in aliases.map(|&(alias, _)| alias).chain([judge.name]) {
            for spelling in [name.to_owned(), name.to_uppercase()] {
                let output =
                    run_domino(&format!("solve {spelling}"), judge.sample.0).expect_quiet_success();
                assert_eq!(output, judge.sample.1, "{spelling}");
            }
        }
    }
}

#[test]
fn every_problem_matches_the_library_on_generated_cases() {
    for judge in JUDGES {
        for batch in judge.split_batches(&judge.generate_cases()) {
            let output = run_domino(&format!("solve {}", judge.name), judge.format_input(batch));
            assert_eq!(
                output.expect_quiet_success(),
                compute_expected_output(judge, batch),
                "{}",
                judge.name
            );
        }
    }
}

#[test]
fn the_listing_contains_every_name_and_alias() {
    let listing = run_domino("problems", "").expect_quiet_success();
    assert_eq!(listing.lines().count(), 1 + JUDGES.len());
    let find_line = |name| listing.lines().find(|line| line.starts_with(name)).unwrap();
    assert!(JUDGES.iter().all(|judge| find_line(judge.name).contains("cols")));
    assert!(ALIASES.iter().all(|&(alias, name)| find_line(name).contains(alias)));
    assert!(
        find_line("cses-2181").contains("cols 1..1000")
            && find_line("cses-2181").contains("1000000007")
    );
}

#[test]
fn an_unknown_name_suggests_only_similar_problems() {
    for (name, suggestions) in [
        ("boj-1649", Some("`boj-1648`")),
        ("BOJ 1684", Some("`boj-1648`")),
        ("poj-1648", Some("`boj-1648`")),
        ("tritiling", Some("`kattis-tritiling`")),
        ("cses", Some("`cses-2181`")),
        ("2181", Some("`cses-2181`")),
        ("programers-12900", Some("`programmers-12900` or `programmers-12902`")),
        ("hiho", Some("`hiho-1143` or `hiho-1151` or `hiho-1162`")),
        ("leetcode-790", None),
        ("cses-1636", None),
        ("hdu-1000", None),
        ("programmers-12345", None),
        ("1", None),
    ] {
        let mut expected =
            Vec::from_iter(suggestions.map(|names| format!("did you mean {names}?")));
        expected.push(
            "run `domino problems` to list the known problems, or describe one with flags".into(),
        );
        expected.push("see `domino --help`".into());
        for subcommand in ["solve", "emit"] {
            let result = run_domino(&format!("{subcommand} {name}"), "");
            result.assert_failure(2, "", &format!("unknown problem `{name}`"));
            assert_eq!(result.hints(), expected, "{subcommand} {name}");
        }
    }
}
