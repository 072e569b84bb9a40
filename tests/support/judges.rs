//! The judge problems, transcribed from their statements, and a test case generator for them.

use std::ops::RangeInclusive;

use super::random::Rng;
use super::toolchain::LANGUAGES;
use Answer::{Exact, Modulo, PerCase};
use Framing::{Counted, Five, One, Until};

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Exact,
    Modulo(u64),
    /// Each case has its own modulus, up to this maximum.
    PerCase(u64),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    One,
    Five,
    Counted,
    /// The text that follows the last case, which is empty if there is no sentinel.
    Until(&'static str),
}

#[derive(Clone)]
pub struct Judge {
    /// The arguments that name or describe the problem.
    pub name: &'static str,
    pub rows: RangeInclusive<u64>,
    pub cols: RangeInclusive<u64>,
    /// The maximum of `rows * cols`.
    pub max_cells: u64,
    /// The maximum of `rows + cols`.
    pub max_sum: u64,
    pub holes_from: Option<u64>,
    pub prefix: &'static str,
    pub framing: Framing,
    pub answer: Answer,
    /// The published input and output, or [`NO_SAMPLE`].
    pub sample: (&'static str, &'static str),
}

#[derive(Clone)]
pub struct Case {
    pub rows: u64,
    pub cols: u64,
    pub modulus: Option<u64>,
    /// The 0-based (row, col) coordinates.
    pub holes: Vec<(u64, u64)>,
}

const MOD_1E9_7: Answer = Modulo(1_000_000_007);
const E8: u64 = 10u64.pow(8);
const E9: u64 = 10u64.pow(9);
const E18: u64 = 10u64.pow(18);
pub const NO_SAMPLE: (&str, &str) = ("", "");

#[rustfmt::skip]
pub static JUDGES: &[Judge] = &[
    build_judge("boj-1648", 1..=14, 1..=14, One, Modulo(9901), ("3 6\n", "41\n")),
    build_judge("boj-13976", 3..=3, 1..=E18, One, MOD_1E9_7, NO_SAMPLE),
    build_judge("boj-2133", 3..=3, 1..=30, One, Exact, ("2\n", "3\n")),
    build_judge("boj-11726", 2..=2, 1..=1000, One, Modulo(10_007), NO_SAMPLE),
    build_judge("boj-2718", 4..=4, 1..=21, Counted, Exact, ("3\n2\n3\n7\n", "5\n11\n781\n")),
    build_judge("boj-9898", 4..=4, 1..=999, One, Modulo(1000), ("17\n", "305\n")),
    build_judge("cses-2181", 1..=10, 1..=1000, One, MOD_1E9_7, ("4 7\n", "781\n")),
    build_judge("timus-1594", 1..=100, 1..=100, One, MOD_1E9_7, ("3 4\n", "11\n")),
    build_judge("atcoder-math-057", 2..=4, 1..=E18, One, MOD_1E9_7, ("3 8\n", "153\n")),
    build_judge("hdu-6700", 1..=35, 1..=E18, Counted, PerCase(1_073_741_789), ("1\n3 4 23333\n", "11\n")),
    build_judge("poj-2411", 1..=11, 1..=11, Until("0 0\n"), Exact, ("4 11\n0 0\n", "51205\n")),
    build_judge("poj-2663", 3..=3, 0..=30, Until("-1\n"), Exact, ("2\n8\n12\n-1\n", "3\n153\n2131\n")),
    build_judge("poj-3420", 4..=4, 1..=E9, Until("0 0\n"), PerCase(100_000), ("5 10000\n0 0\n", "95\n")),
    Judge { max_cells: 100,
    ..build_judge("uva-11270", 1..=100, 1..=100, Until(""), Exact, ("4 10\n", "18061\n")) },
    Judge { prefix: "{} ",
    ..build_judge("spoj-gny07h", 4..=4, 0..=21, Counted, Exact, ("3\n2\n3\n7\n", "1 5\n2 11\n3 781\n")) },
    Judge { max_sum: 22,
    ..build_judge("spoj-mntile", 0..=22, 0..=22, Counted, Exact, ("1\n6 7\n", "31529\n")) },
    build_judge("51nod-1031", 2..=2, 1..=1000, One, MOD_1E9_7, ("3\n", "3\n")),
    build_judge("hiho-1143", 2..=2, 1..=E8, One, Modulo(19_999_997), ("62247088\n", "17748018\n")),
    build_judge("hiho-1151", 3..=3, 1..=E8, One, Modulo(12_357), ("62247088\n", "4037\n")),
    build_judge("hiho-1162", 1..=7, 1..=E8, One, Modulo(12_357), NO_SAMPLE),
    build_judge("hdu-2046", 2..=2, 1..=50, Until(""), Exact, ("1\n3\n2\n", "1\n3\n2\n")),
    build_judge("dmoj-dwite10c3p3", 3..=3, 0..=30, Five, Modulo(1_000_000),
        ("1\n4\n3\n25\n13\n", "0\n11\n0\n0\n0\n")),
    build_judge("spoj-tilegame", 2..=2, 0..=92, Counted, Exact, ("3\n1\n3\n13\n", "1\n3\n377\n")),
    build_judge("spoj-cover01", 2..=2, 0..=1_000_000, Counted, Modulo(E8 + 7),
        ("4\n1\n2\n3\n500\n", "1\n2\n3\n12577845\n")),
    build_judge("eolymp-4469", 2..=2, 0..=65_535, One, Exact, ("4\n", "5\n")),
    build_judge("programmers-12900", 2..=2, 1..=60_000, One, MOD_1E9_7, ("4\n", "5\n")),
    build_judge("programmers-12902", 3..=3, 1..=5000, One, MOD_1E9_7, ("4\n", "11\n")),
    Judge { holes_from: Some(0), prefix: "Case {}: ",
    ..build_judge("uva-11741", 1..=4, 1..=E8, Until("0 0 0\n"), Modulo(10_000_007),
        ("2 2 0\n2 4 0\n2 4 2\n0 0\n0 3\n0 0 0\n", "Case 1: 2\nCase 2: 5\nCase 3: 1\n")) },
    Judge { holes_from: Some(1),
    ..build_judge("lutece-247", 1..=11, 1..=11, Counted, Exact,
        ("3\n2 2 0\n2 3 2\n1 1\n2 3\n11 10 0\n", "2\n1\n3852472573499\n")) },
];

pub const fn build_judge(
    name: &'static str,
    rows: RangeInclusive<u64>,
    cols: RangeInclusive<u64>,
    framing: Framing,
    answer: Answer,
    sample: (&'static str, &'static str),
) -> Judge {
    let (max_cells, max_sum, holes_from, prefix) = (u64::MAX, u64::MAX, None, "");
    Judge { name, rows, cols, max_cells, max_sum, holes_from, prefix, framing, answer, sample }
}

pub fn find_judge(name: &str) -> &'static Judge {
    JUDGES.iter().find(|judge| judge.name == name).unwrap()
}

impl Judge {
    pub fn fixed_case_count(&self) -> Option<usize> {
        match self.framing {
            One => Some(1),
            Five => Some(5),
            _ => None,
        }
    }

    /// Returns whether the judge calls a function instead of running a program.
    pub fn calls_function(&self) -> bool {
        self.name.starts_with("programmers")
    }

    /// Returns the languages that can represent the answers. Only Python and Java have
    /// arbitrary-precision integers.
    pub fn languages(&self) -> &'static [&'static str] {
        match self.answer {
            Exact if *self.cols.end() > 1000 => &["python", "java"],
            _ => &LANGUAGES,
        }
    }

    pub fn has_fixed_rows(&self) -> bool {
        self.rows.start() == self.rows.end()
    }

    pub fn max_length(&self, rows: u64) -> u64 {
        let by_cells = self.max_cells.checked_div(rows).filter(|_| self.max_cells < u64::MAX);
        let by_sum = (self.max_sum < u64::MAX).then(|| self.max_sum.saturating_sub(rows));
        by_cells.into_iter().chain(by_sum).fold(*self.cols.end(), u64::min)
    }

    pub fn build_case(
        &self,
        rows: u64,
        cols: u64,
        choose_modulus: impl FnOnce(u64) -> u64,
    ) -> Case {
        let modulus = match self.answer {
            Exact => None,
            Modulo(modulus) => Some(modulus),
            PerCase(max_modulus) => Some(choose_modulus(max_modulus)),
        };
        Case { rows, cols, modulus, holes: Vec::new() }
    }

    /// Generates the boundary cases of the limits, and then seeded random cases.
    pub fn generate_cases(&self) -> Vec<Case> {
        let list_boundary_values = |min: u64, max: u64| {
            let mut values = vec![min, min + 1, max.saturating_sub(1), max];
            values.retain(|value| (min..=max).contains(value));
            values.dedup();
            values
        };
        let mut rng = Rng(4);
        let mut cases = Vec::new();
        for rows in list_boundary_values(*self.rows.start(), *self.rows.end()) {
            for cols in list_boundary_values(*self.cols.start(), self.max_length(rows)) {
                cases.push(self.build_case(rows, cols, |max_modulus| max_modulus));
                cases.push(self.build_case(rows, cols, |_| 1));
            }
        }
        cases.dedup_by_key(|case| (case.rows, case.cols, case.modulus));
        for _ in 0..if self.fixed_case_count().is_some() { 6 } else { 100 } {
            let rows = rng.gen_range(self.rows.clone());
            let (min_cols, max_cols) = (*self.cols.start(), self.max_length(rows));
            let log_uniform_cols = rng.gen_log_uniform(max_cols.max(1)).clamp(min_cols, max_cols);
            let uniform_cols = rng.gen_range(min_cols..=max_cols);
            let cols = rng.choose(&[log_uniform_cols, uniform_cols]);
            let mut case =
                self.build_case(rows, cols, |max_modulus| rng.gen_log_uniform(max_modulus));
            if self.holes_from.is_some() && rows > 0 && cols > 0 {
                case.holes = generate_balanced_holes(rows, cols, &mut rng);
            }
            cases.push(case);
        }
        cases
    }

    /// Splits `cases` into batches, each of which is one input.
    pub fn split_batches<'a>(&self, cases: &'a [Case]) -> impl Iterator<Item = &'a [Case]> {
        cases.chunks_exact(self.fixed_case_count().unwrap_or(cases.len()))
    }

    pub fn format_input(&self, cases: &[Case]) -> String {
        let format_case = |case: &Case| {
            let rows = (!self.has_fixed_rows()).then_some(case.rows);
            let modulus = case.modulus.filter(|_| matches!(self.answer, PerCase(_)));
            let mut numbers: Vec<_> =
                [rows, Some(case.cols), modulus].into_iter().flatten().collect();
            if let Some(index_base) = self.holes_from {
                numbers.push(case.holes.len() as u64);
                let coordinates = case.holes.iter().flat_map(|&(row, col)| [row, col]);
                numbers.extend(coordinates.map(|index| index.wrapping_add(index_base)));
            }
            numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(" ") + "\n"
        };
        let lines: String = cases.iter().map(format_case).collect();
        match self.framing {
            One | Five => lines,
            Counted => format!("{}\n{lines}", cases.len()),
            Until(sentinel) => lines + sentinel,
        }
    }
}

/// Generates a few unsorted holes, with one duplicate. Their chessboard colours alternate, so most
/// of the resulting boards have a tiling.
fn generate_balanced_holes(rows: u64, cols: u64, rng: &mut Rng) -> Vec<(u64, u64)> {
    let hole_count = 2 * rng.gen_range(0..=2) + (rows & cols & 1);
    let mut holes = Vec::new();
    for _ in 0..100 {
        let (row, col) = (rng.gen_range(0..=rows - 1), rng.gen_range(0..=cols - 1));
        if (holes.len() as u64) < hole_count && (row ^ col) % 2 == holes.len() as u64 % 2 {
            holes.push((row, col));
        }
    }
    holes.extend(holes.first().copied());
    holes
}
