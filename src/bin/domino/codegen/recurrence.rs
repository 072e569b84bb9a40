//! The linear recurrence for a fixed number of rows, which the `loop` and `power` methods share.

use domino_tilings::big::{self, MAX_RECURRENCE_WIDTH};

use super::request::Request;
use super::template::Context;
use super::{array, range};
use crate::error::Error;
use crate::query::Query;

pub struct Recurrence {
    pub rows: u64,
    /// The number of columns between consecutive terms. It is 2 if `rows` is odd, since a board
    /// with an odd area has no tiling.
    pub stride: u64,
    /// The coefficient of each previous term, starting with the oldest term.
    pub coefficients: Vec<i128>,
    /// The request's context, extended with the recurrence.
    pub context: Context,
}

impl Recurrence {
    /// Fails unless the problem has no holes and has fixed rows up to [`MAX_RECURRENCE_WIDTH`].
    pub fn new(request: &Request) -> Result<Self, Error> {
        range::check_no_holes(&request.problem)?;
        let rows = request.problem.fixed_rows().ok_or("the number of rows must be fixed")?;
        let by_lag = big::recurrence(rows)
            .map_err(|_| format!("rows must be <= {MAX_RECURRENCE_WIDTH}, got {rows}"))?;
        let stride = 1 + rows % 2;
        let coefficients: Vec<_> = by_lag.iter().rev().step_by(stride as usize).copied().collect();
        let equation = format_recurrence(&by_lag);
        let mut context = request.build_context();
        context
            .set_list("recurrence", array::wrap_lines(equation.split_inclusive(')'), 4))
            .set_switch("odd_width", stride == 2)
            .set_value("stride", stride)
            .set_value("order", coefficients.len());
        Ok(Self { rows, stride, coefficients, context })
    }

    /// Returns the first terms. Exact terms must fit an `i64`, as they do up to 8 rows.
    pub fn compute_first_terms(&self, query: Query) -> Result<Vec<i128>, Error> {
        let compute_term = |index: u64| {
            let count = query.count_rectangle(self.rows, index * self.stride).ok()?.to_u128()?;
            (query != Query::Exact || count >> 63 == 0).then_some(count as i128)
        };
        let terms = (0..self.coefficients.len() as u64).map(compute_term).collect::<Option<_>>();
        terms.ok_or(Error::new(format!(
            "rows must be <= 8 for the unreduced first terms to fit 63 bits, got {}",
            self.rows
        )))
    }
}

/// Formats the coefficients of [`big::recurrence`] as in `T(n) = 4 T(n-2) - T(n-4)`.
pub fn format_recurrence(coefficients: &[i128]) -> String {
    let mut sum = String::new();
    for (lag, &coefficient) in (1..).zip(coefficients).filter(|&(_, &value)| value != 0) {
        sum += if coefficient < 0 { " - " } else { " + " };
        if coefficient.abs() > 1 {
            sum += &format!("{} ", coefficient.abs());
        }
        sum += &format!("T(n-{lag})");
    }
    format!("T(n) = {}", sum.trim_start_matches([' ', '+']))
}
