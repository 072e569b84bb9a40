//! The range of boards that generated code accepts: checks of a problem against the library's
//! limits, and the run-time checks that reject a board outside the problem's limits.

use domino_tilings::big::{MAX_CELLS, MAX_WIDTH};

use super::request::Request;
use super::template::Context;
use crate::error::Error;
use crate::judge::problem::{AnswerKind, Problem};
use crate::query::Query;

/// An expression in the generated code, its name in an error message, and its maximum.
pub type Bound<'a> = (&'a str, &'a str, u64);

pub fn check_no_holes(problem: &Problem) -> Result<(), Error> {
    problem.holes_from.map_or(Ok(()), |_| Err("holes are not supported".into()))
}

/// Returns the query that all cases share. Fails if each case has its own modulus.
pub fn get_fixed_query(problem: &Problem) -> Result<Query, Error> {
    match problem.answer_kind {
        AnswerKind::Fixed(query) => Ok(query),
        AnswerKind::ModulusPerCase => Err("all cases must have the same modulus".into()),
    }
}

/// Checks that the problem's limits are within the library's, which generated code shares.
pub fn check_library_limits(problem: &Problem) -> Result<(), Error> {
    if problem.limits.contains_either_orientation(1, u64::MAX) {
        // With an unbounded side, only the generated code's own run-time limits apply.
        return Ok(());
    }
    check_width(problem.max_width(), MAX_WIDTH)?;
    // The exact count of a single row is 0 or 1, so its length has no limit.
    let has_too_many_cells =
        |&(width, length): &(u64, u64)| width > 1 && width.saturating_mul(length) > MAX_CELLS;
    match problem.iter_max_boards().find(has_too_many_cells).filter(|_| problem.is_exact()) {
        Some((width, length)) => Err(Error::new(format!(
            "an exact count requires at most {MAX_CELLS} cells, but a board may be {width}x{length}"
        ))),
        None => Ok(()),
    }
}

pub fn check_width(width: u64, max_width: u64) -> Result<(), Error> {
    let actual = match width {
        _ if width <= max_width => return Ok(()),
        u64::MAX => "is unbounded".into(),
        _ => format!("may be {width}"),
    };
    Err(format!("the shorter side must be <= {max_width}, but it {actual}").into())
}

/// Describes the problem's longest side, which is `max_length`, for an error message.
pub fn describe_max_length(problem: &Problem, max_length: u64) -> String {
    let side = if max_length > *problem.limits.cols.end() { "rows" } else { "cols" };
    match max_length {
        u64::MAX => format!("{side} is unbounded without --max-{side}"),
        _ => format!("{side} may be {max_length}"),
    }
}

/// Sets the run-time range check for fixed rows.
pub fn add_cols_check(context: &mut Context, request: &Request, max_cols: u64) {
    add_range_check(context, request, ("cols", "cols", max_cols), &[]);
}

/// Sets the run-time range check for both sides of a board, their product and their sum.
pub fn add_board_check(context: &mut Context, request: &Request, width: Bound, length: Bound) {
    let limits = &request.problem.limits;
    let (product, sum) =
        (format!("{} * {}", width.0, length.0), format!("{} + {}", width.0, length.0));
    // The sides are checked first. The product and the sum are checked only if the bounds on the
    // sides rule out overflow, and do not already imply their limits.
    let needs_check =
        |limit: u64, max: Option<u64>| max.is_some_and(|max| limit < max && max < 1 << 63);
    let mut bounds = vec![length];
    if needs_check(limits.max_cells, width.2.checked_mul(length.2)) {
        bounds.push((&product, "rows * cols", limits.max_cells));
    }
    if needs_check(limits.max_sum, width.2.checked_add(length.2)) {
        bounds.push((&sum, "rows + cols", limits.max_sum));
    }
    add_range_check(context, request, width, &bounds);
}

/// Sets the condition `out_of_range` and its message `range_error`. Only `side` has a minimum.
fn add_range_check(context: &mut Context, request: &Request, side: Bound, others: &[Bound]) {
    let (variable, name, max) = side;
    let min = *request.problem.limits.cols.start();
    // A comparison that is always false would cause a compiler warning.
    let max_word = request.language.integers.max_word.unwrap_or(u64::MAX);
    let can_exceed = |bound: &&Bound| bound.2 < max_word;

    let mut conditions = Vec::new();
    if min > 0 || request.can_receive_negative_side() {
        conditions.push(format!("{variable} < {min}"));
    }
    for &(expression, _, max) in [side].iter().chain(others).filter(can_exceed) {
        conditions.push(format!("{expression} > {}", request.format_literal(max)));
    }
    let mut message = format!("{name} must be in {min}..{max}");
    message.extend(
        others.iter().filter(can_exceed).map(|(_, name, max)| format!(", {name} <= {max}")),
    );
    context
        .set_value("out_of_range", conditions.join(request.language.syntax.or))
        .set_value("range_error", message);
}
