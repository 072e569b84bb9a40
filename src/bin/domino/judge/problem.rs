//! The description of a judge problem, which `solve` and `emit` share.

use std::{fmt, ops::RangeInclusive};

use domino_tilings::big;

use super::prefix;
use crate::input_format::{Framing, Layout};
use crate::query::Query;

#[derive(Clone, Debug)]
pub struct Problem {
    /// A catalog entry has its canonical name and then its aliases. The result of a lookup has only
    /// the name that matched, and a problem described by flags has none.
    pub names: &'static [&'static str],
    /// The catalog entry that a lookup matched, without any overriding flags.
    pub original: Option<&'static Problem>,
    pub answer_kind: AnswerKind,
    pub framing: Framing,
    /// The index base (0 or 1) of hole coordinates, if each case ends with a hole count and the
    /// coordinates of the holes.
    pub holes_from: Option<u64>,
    /// The text printed before each answer. It has passed [`prefix::validate`].
    pub prefix: &'static str,
    pub limits: Limits,
    /// The maximum number of largest-size cases in one input, if known.
    pub max_cases: Option<u64>,
    /// The name of the `int` to `int` function that the judge calls, if it does not run a program.
    pub function: Option<&'static str>,
    /// A restriction of the judge that emitted code does not satisfy.
    pub warning: Option<&'static str>,
}

/// Whether the answers are exact counts or residues, and where the modulus comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerKind {
    Fixed(Query),
    /// Each case ends with its own modulus.
    ModulusPerCase,
}

impl fmt::Display for AnswerKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fixed(query) => query.fmt(f),
            Self::ModulusPerCase => f.write_str("modulo the case's modulus"),
        }
    }
}

/// The constraints on board size. An upper bound of `u64::MAX` means unbounded.
#[derive(Clone, Debug)]
pub struct Limits {
    pub rows: RangeInclusive<u64>,
    pub cols: RangeInclusive<u64>,
    /// The maximum of `rows * cols`.
    pub max_cells: u64,
    /// The maximum of `rows + cols`.
    pub max_sum: u64,
}

impl Limits {
    pub const NONE: Self =
        Self { rows: 0..=u64::MAX, cols: 0..=u64::MAX, max_cells: u64::MAX, max_sum: u64::MAX };

    fn fixed_rows(&self) -> Option<u64> {
        let (min_rows, max_rows) = (*self.rows.start(), *self.rows.end());
        (min_rows == max_rows).then_some(max_rows)
    }

    /// Returns whether the board satisfies every upper bound. Lower bounds are not checked.
    pub fn contains(&self, rows: u64, cols: u64) -> bool {
        rows <= *self.rows.end()
            && cols <= *self.cols.end()
            && rows.saturating_mul(cols) <= self.max_cells
            && rows.saturating_add(cols) <= self.max_sum
    }

    pub fn contains_either_orientation(&self, side: u64, other_side: u64) -> bool {
        self.contains(side, other_side) || self.contains(other_side, side)
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let format_range = |name: &str, range: &RangeInclusive<u64>| {
            (*range.end() < u64::MAX)
                .then(|| format!("{name} {}..{}", range.start(), format_limit(*range.end())))
        };
        let format_bound =
            |name: &str, max: u64| (max < u64::MAX).then(|| format!("{name} <= {max}"));
        let parts = [
            self.fixed_rows()
                .map(|rows| format!("rows {rows}"))
                .or(format_range("rows", &self.rows)),
            format_range("cols", &self.cols),
            format_bound("rows*cols", self.max_cells),
            format_bound("rows+cols", self.max_sum),
        ];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        f.write_str(&if parts.is_empty() { "none".into() } else { parts.join(", ") })
    }
}

impl Problem {
    /// An unnamed problem with no limits, whose cases continue until the end of the input.
    pub const DEFAULT: Self = Self {
        names: &[],
        original: None,
        answer_kind: AnswerKind::Fixed(Query::Default),
        framing: Framing::UntilEnd,
        holes_from: None,
        prefix: "",
        limits: Limits::NONE,
        max_cases: None,
        function: None,
        warning: None,
    };

    /// Returns whether flags have changed the input or the answers of a named problem. Its judge
    /// would reject a solution of the variant, so that judge's rules do not apply.
    pub fn is_variant(&self) -> bool {
        self.original.is_some_and(|original| {
            (self.answer_kind, self.framing, self.function)
                != (original.answer_kind, original.framing, original.function)
        })
    }

    /// Returns the row count if the limits allow only one value. The input then omits it.
    pub fn fixed_rows(&self) -> Option<u64> {
        self.limits.fixed_rows()
    }

    /// Returns the maximum shorter side of a board.
    pub fn max_width(&self) -> u64 {
        find_max(|width| self.limits.contains(width, width))
    }

    /// Returns the maximum of the other side. `width` is the fixed row count if there is one, and
    /// otherwise the shorter side.
    pub fn max_length(&self, width: u64) -> u64 {
        match self.fixed_rows() {
            Some(_) => find_max(|length| self.limits.contains(width, length)),
            None => find_max(|length| self.limits.contains_either_orientation(width, length)),
        }
    }

    /// Yields the longest board, as (width, length), for each width that the library supports.
    /// With fixed rows, it yields only one board.
    pub fn iter_max_boards(&self) -> impl Iterator<Item = (u64, u64)> + '_ {
        let sides =
            self.fixed_rows().map_or(1..=self.max_width().min(big::MAX_WIDTH), |rows| rows..=rows);
        sides.map(|side| (side, self.max_length(side))).map(|(a, b)| (a.min(b), a.max(b)))
    }

    pub fn is_exact(&self) -> bool {
        self.answer_kind == AnswerKind::Fixed(Query::Exact)
    }

    pub fn fixed_modulus(&self) -> Option<u64> {
        match self.answer_kind {
            AnswerKind::Fixed(query) => query.modulus(),
            AnswerKind::ModulusPerCase => None,
        }
    }

    /// Returns the layout of a case. In a judge's input, line breaks need not separate the cases.
    pub fn layout(&self) -> Layout {
        Layout {
            fixed_rows: self.fixed_rows(),
            has_modulus: self.answer_kind == AnswerKind::ModulusPerCase,
            has_holes: self.holes_from.is_some(),
            is_modulus_default: self.answer_kind == AnswerKind::Fixed(Query::Default),
            is_free_form: true,
        }
    }

    /// Returns the names of the fields that precede the hole coordinates in a case, in order.
    pub fn field_names(&self) -> Vec<&'static str> {
        self.layout().case_field_names()
    }

    pub fn describe_input(&self) -> String {
        let mut case = self.field_names().join(" ");
        case.extend(self.holes_from.map(|base| format!(" (row col from {base})...")));
        match self.framing {
            Framing::Exactly(1) => case,
            Framing::Exactly(case_count) => format!("{case}, {case_count} times"),
            Framing::Counted => format!("count, then each {case}"),
            Framing::UntilEnd => format!("{case} until the input ends"),
            Framing::Sentinel(sentinel) => {
                let repeat_count = if sentinel < 0 { 1 } else { self.field_names().len() };
                format!("{case} until{}", format!(" {sentinel}").repeat(repeat_count))
            }
        }
    }

    pub fn describe_answer(&self) -> String {
        match self.prefix {
            "" => self.answer_kind.to_string(),
            prefix::NUMBERED => format!("{}, numbered", self.answer_kind),
            text => format!("{}, after `{text}`", self.answer_kind),
        }
    }
}

/// Finds the greatest number that satisfies `predicate` by binary search, or 0 if none does.
/// Requires that every smaller number satisfies it too.
fn find_max(predicate: impl Fn(u64) -> bool) -> u64 {
    (0..u64::BITS).rev().fold(0, |max, bit| {
        let candidate = max | 1 << bit;
        if predicate(candidate) { candidate } else { max }
    })
}

/// Formats a power of ten from 10⁵ upwards in scientific notation, and other numbers in decimal.
fn format_limit(limit: u64) -> String {
    match limit.checked_ilog10() {
        Some(exponent @ 5..) if limit == 10u64.pow(exponent) => format!("1e{exponent}"),
        _ => limit.to_string(),
    }
}
