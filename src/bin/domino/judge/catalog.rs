//! The catalog of known judge problems.

use std::ops::RangeInclusive;

use super::prefix::NUMBERED;
use super::problem::{AnswerKind, Limits, Problem};
use crate::input_format::Framing::{self, Counted, Exactly, Sentinel, UntilEnd};
use crate::query::Query;

const ONE: Framing = Exactly(1);
const EXACT: AnswerKind = AnswerKind::Fixed(Query::Exact);
const PER_CASE: AnswerKind = AnswerKind::ModulusPerCase;
const MOD_1E9_7: AnswerKind = modulo(1_000_000_007);
const E6: u64 = 10u64.pow(6);
const E8: u64 = 10u64.pow(8);
const E9: u64 = 10u64.pow(9);
const E18: u64 = 10u64.pow(18);

#[rustfmt::skip]
pub static PROBLEMS: &[Problem] = &[
    entry(&["boj-1648"],           ranges(1..=14, 1..=14),   ONE,         modulo(9901)),
    entry(&["boj-13976"],          ranges(3..=3, 1..=E18),   ONE,         MOD_1E9_7),
    entry(&["boj-2133"],           ranges(3..=3, 1..=30),    ONE,         EXACT),
    entry(&["boj-11726"],          ranges(2..=2, 1..=1000),  ONE,         modulo(10_007)),
    entry(&["boj-2718"],           ranges(4..=4, 0..=21),    Counted,     EXACT),
    entry(&["boj-9898"],           ranges(4..=4, 1..=999),   ONE,         modulo(1000)),
    entry(&["cses-2181"],          ranges(1..=10, 1..=1000), ONE,         MOD_1E9_7),
    entry(&["timus-1594"],         ranges(1..=100, 1..=100), ONE,         MOD_1E9_7),
    entry(&["atcoder-math-057"],   ranges(2..=4, 1..=E18),   ONE,         MOD_1E9_7),
    // The input has 20,000 cases, but at most 1,000 of them are large.
    Problem { max_cases: Some(1000),
    ..entry(&["hdu-6700", "qoj-2447", "boj-18607"], ranges(1..=35, 1..=E18), Counted, PER_CASE) },
    entry(&["poj-2411", "acwing-291", "boj-6569"], ranges(1..=11, 1..=11), Sentinel(0), EXACT),
    entry(&["poj-2663", "uva-10918", "spoj-m3tile", "kattis-tritiling"],
                                   ranges(3..=3, 0..=30),    Sentinel(-1), EXACT),
    entry(&["poj-3420"],           ranges(4..=4, 1..=E9),    Sentinel(0), PER_CASE),
    entry(&["uva-11270"],          Limits { max_cells: 100, ..Limits::NONE }, UntilEnd, EXACT),
    // The statement says that answers fit in 32 bits, which holds up to 4×21.
    Problem { prefix: NUMBERED,
    ..entry(&["spoj-gny07h", "hdu-1992"], ranges(4..=4, 0..=21), Counted, EXACT) },
    Problem { warning: Some("the judge's 300-byte source limit is not met, and it rejects Rust"),
    ..entry(&["spoj-mntile"],      Limits { max_sum: 22, ..Limits::NONE }, Counted, EXACT) },
    entry(&["51nod-1031"],         ranges(2..=2, 0..=1000),  ONE,         MOD_1E9_7),
    entry(&["hiho-1143"],          ranges(2..=2, 1..=E8),    ONE,         modulo(19_999_997)),
    entry(&["hiho-1151"],          ranges(3..=3, 1..=E8),    ONE,         modulo(12_357)),
    entry(&["hiho-1162"],          ranges(1..=7, 1..=E8),    ONE,         modulo(12_357)),
    entry(&["hdu-2046"],           ranges(2..=2, 1..=50),    UntilEnd,    EXACT),
    entry(&["dmoj-dwite10c3p3"],   ranges(3..=3, 0..=30),    Exactly(5),  modulo(E6)),
    // The statement says that answers fit in 64 bits, which holds up to 2×92.
    Problem { max_cases: Some(100_000),
    ..entry(&["spoj-tilegame"],    ranges(2..=2, 0..=92),    Counted,     EXACT) },
    Problem { max_cases: Some(1000),
    ..entry(&["spoj-cover01"],     ranges(2..=2, 0..=E6),    Counted,     modulo(E8 + 7)) },
    entry(&["eolymp-4469"],        ranges(2..=2, 0..=65535), ONE,         EXACT),
    Problem { function: Some("solution"),
    ..entry(&["programmers-12900"], ranges(2..=2, 1..=60_000), ONE, MOD_1E9_7) },
    Problem { function: Some("solution"),
    ..entry(&["programmers-12902"], ranges(3..=3, 1..=5000), ONE, MOD_1E9_7) },
    Problem { holes_from: Some(0), prefix: "Case {}: ",
    ..entry(&["uva-11741"],        ranges(0..=4, 0..=E8),    Sentinel(0), modulo(10_000_007)) },
    Problem { holes_from: Some(1),
    ..entry(&["lutece-247"],       ranges(1..=11, 1..=11),   Counted,     EXACT) },
];

const fn entry(
    names: &'static [&'static str],
    limits: Limits,
    framing: Framing,
    answer_kind: AnswerKind,
) -> Problem {
    Problem { names, answer_kind, framing, limits, ..Problem::DEFAULT }
}

const fn ranges(rows: RangeInclusive<u64>, cols: RangeInclusive<u64>) -> Limits {
    Limits { rows, cols, ..Limits::NONE }
}

const fn modulo(modulus: u64) -> AnswerKind {
    AnswerKind::Fixed(Query::Modulo(modulus))
}

/// Returns the problem that has `name` as its name or as an alias, after [`normalize_name`].
pub fn find(name: &str) -> Option<Problem> {
    let name = normalize_name(name);
    PROBLEMS.iter().find_map(|problem| {
        let index = problem.names.iter().position(|candidate| normalize_name(candidate) == name)?;
        // An alias belongs to another judge, so the matched name selects the submission rules.
        let names = &problem.names[index..=index];
        Some(Problem { names, original: Some(problem), ..problem.clone() })
    })
}

/// Converts `name` to lower case and removes its separators, so `CSES 2181` equals `cses-2181`.
pub fn normalize_name(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', ' '], "")
}
