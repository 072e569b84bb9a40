//! Iterates the linear recurrence for a fixed number of rows, one term at a time.

use crate::codegen::candidate::{Candidate, ModulusUse, Rank};
use crate::codegen::language::include_template;
use crate::codegen::memory::Memory;
use crate::codegen::recurrence::Recurrence;
use crate::codegen::request::Request;
use crate::codegen::{cost_model, range};
use crate::error::Error;
use crate::query::Query;

/// A loop must reject `cols` above its limit, or it could run for years. A power accepts any
/// `cols`, so it is preferred for a limit above this.
const MAX_PREFERRED_COLS: u64 = 2000;
/// A single case of this length takes seconds.
const MAX_COLS: u64 = 1_000_000_000;
/// The variables for the terms, starting with the oldest term.
const TERM_NAMES: [&str; 8] = ["a", "b", "c", "d", "e", "f", "g", "h"];

pub fn build_candidate(request: &Request) -> Result<Candidate, Error> {
    let Request { problem, language, .. } = request;
    let recurrence = Recurrence::new(request)?;
    let (rows, coefficients) = (recurrence.rows, &recurrence.coefficients);
    let (order, max_cols) = (coefficients.len(), problem.max_length(rows));
    let names = TERM_NAMES.get(..order).filter(|_| order > 1);
    let names = names.ok_or(format!("rows must be in 2..7, got {rows}"))?;
    let modulus = problem.fixed_modulus().ok_or("a fixed modulus is required")?;
    // The unreduced sum is at most this many times the modulus.
    let coefficient_sum: u64 = coefficients.iter().map(|value| value.unsigned_abs() as u64).sum();
    let max_modulus = language.integers.max_word.map(|max_word| max_word / coefficient_sum);
    if let Some(max) = max_modulus.filter(|&max| modulus > max) {
        return Err(format!("the modulus must be <= {max} in {language}, got {modulus}").into());
    } else if max_cols > MAX_COLS {
        let actual = range::describe_max_length(problem, max_cols);
        return Err(format!("cols must be <= {MAX_COLS}, but {actual}").into());
    }

    let format_summand = |(&coefficient, name): (&i128, &&str)| {
        let magnitude = coefficient.abs();
        let factor = if magnitude == 1 { "".into() } else { format!("{magnitude} * ") };
        match coefficient.signum() {
            0 => None,
            1 => Some(format!("{factor}{name}")),
            _ if max_modulus.is_none() => Some(format!("-{factor}{name}")),
            // Subtraction of words could underflow, so the additive inverse is added instead.
            _ => Some(format!("{factor}({} - {name})", request.modulus_name())),
        }
    };
    let summands: Vec<_> =
        coefficients.iter().zip(names).rev().filter_map(format_summand).collect();
    let first_terms = recurrence.compute_first_terms(Query::Exact)?;
    let mut context = recurrence.context.clone();
    context
        .set_list("term", names)
        .set_list("first_term", first_terms.into_iter().map(|term| request.format_residue(term)))
        .set_value("sum", summands.join(" + ").replace("+ -", "- "))
        .set_list("older_term", &names[..order - 1])
        .set_list("newer_term", &names[1..])
        .set_value("newest_term", names[order - 1]);
    range::add_cols_check(&mut context, request, max_cols);

    let is_preferred = max_cols <= MAX_PREFERRED_COLS || request.is_called_by_judge();
    let term_count = (max_cols / recurrence.stride) as f64;
    let steps = cost_model::estimate_case_count(request) * term_count * (order + 1) as f64;
    Ok(Candidate {
        template: include_template!(language, "loop"),
        context,
        answer_bits: request.residue_bits(),
        modulus_use: ModulusUse::Editable(max_modulus),
        rust_cache_type: None,
        c_memory: Memory {
            stack_frames: 180 + 8 * order as u64,
            hint: "use fewer rows",
            ..Memory::default()
        },
        can_fail: !request.is_called_by_judge(),
        seconds: cost_model::steps_to_seconds(request, steps),
        rank: if is_preferred { Rank::Preferred } else { Rank::Secondary },
    })
}
