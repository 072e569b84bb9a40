//! Binary exponentiation of the companion matrix of the recurrence for a fixed number of rows.
//!
//! C code that does not cache the matrix powers between cases uses Kitamasa's method instead, which
//! takes far less stack and time. The template `kitamasa.c` explains it.

use domino_tilings::big::MAX_CELLS;

use crate::codegen::candidate::{Candidate, ModulusUse, Rank};
use crate::codegen::language::include_template;
use crate::codegen::memory::Memory;
use crate::codegen::recurrence::Recurrence;
use crate::codegen::request::Request;
use crate::codegen::{array, cost_model, range};
use crate::error::Error;
use crate::judge::problem::AnswerKind;
use crate::query::Query;

/// Above this order, the matrix takes more source than the formula does, and Kitamasa's method
/// takes more time.
const MAX_PREFERRED_ORDER: usize = 16;

pub fn build_candidate(request: &Request) -> Result<Candidate, Error> {
    let Request { problem, language, .. } = request;
    let recurrence = Recurrence::new(request)?;
    let (rows, coefficients) = (recurrence.rows, &recurrence.coefficients);
    let (order, is_wide) = (coefficients.len(), request.is_wide());
    let big_type = language.integers.big_type.filter(|_| is_wide);
    if problem.is_exact() && is_wide && big_type.is_none() {
        return Err(format!("an exact count needs big integers, and {language} has none").into());
    }
    range::check_library_limits(problem)?;

    // If the exact first terms do not fit a literal, a fixed modulus is applied here instead.
    let exact_terms = recurrence.compute_first_terms(Query::Exact);
    let precomputed_modulus =
        problem.fixed_modulus().filter(|_| exact_terms.is_err() && big_type.is_none());
    let first_terms = precomputed_modulus
        .map_or(exact_terms, |modulus| recurrence.compute_first_terms(Query::Modulo(modulus)))?;
    let is_per_case = problem.answer_kind == AnswerKind::ModulusPerCase;
    // Big integers cannot overflow, and an array initialiser in C89 cannot use a parameter.
    let has_big_integers = big_type.is_some() || language.integers.max_word.is_none();
    let is_unreduced = has_big_integers || is_per_case && request.is_c_or_cpp();
    let format_value = |value: i128| match precomputed_modulus {
        Some(modulus) => request.format_literal(value.rem_euclid(modulus.into()).unsigned_abs()),
        None if !is_unreduced => request.format_residue(value),
        None if value < 0 => format!("-{}", request.format_literal(value.unsigned_abs())),
        None => request.format_literal(value.unsigned_abs()),
    };
    let format_entry = |row: usize, col: usize| match col == order - 1 {
        true => format_value(coefficients[row]),
        false => u8::from(row == col + 1).to_string(),
    };
    let format_matrix = |format_entry: &dyn Fn(usize, usize) -> String| -> Vec<String> {
        let entries = |row| (0..order).map(move |col| format_entry(row, col));
        (0..order)
            .flat_map(|row| array::format_row(entries(row), language.syntax.brackets))
            .collect()
    };
    let format_array =
        |values: &[i128]| array::format_row(values.iter().copied().map(format_value), ["", ""]);

    // One step of Kitamasa's method adds two products and a residue.
    let (template, summand_count) = match uses_kitamasa(request) {
        true => (include_template!(path "c/kitamasa.c"), 3),
        false => (include_template!(language, "power"), order as u64),
    };
    // A residue that fits a word is returned as a word, as in the other methods.
    let answer_fits_word =
        request.residue_bits().is_some_and(|bits| bits <= language.integers.literal_bits);
    let modulus_use = match (precomputed_modulus, big_type) {
        (Some(_), _) => ModulusUse::PartlyPrecomputed,
        (_, Some(_)) => ModulusUse::Editable(answer_fits_word.then_some(1 << 63)),
        _ if is_wide => ModulusUse::Editable(language.integers.max_word),
        _ => ModulusUse::Editable(language.integers.max_narrow_modulus()),
    };
    let reduce_big =
        problem.fixed_modulus().map(|_| format!(".mod({}.VALUE)", request.modulus_name()));
    let mut context = recurrence.context.clone();
    context
        .set_list("matrix", format_matrix(&format_entry))
        .set_list("transposed_matrix", format_matrix(&|row, col| format_entry(col, row)))
        .set_list("coefficient_lines", format_array(coefficients))
        .set_value("last_index", order - 1)
        .set_list("first_term_lines", format_array(&first_terms))
        .set_switch("caches_powers", request.can_cache_powers())
        .set_switch("wide", is_wide)
        .set_value("integer_type", big_type.unwrap_or(language.syntax.word_type))
        .set_switch("returns_big_integer", is_wide && !answer_fits_word)
        .set_value("to_result", if is_wide && answer_fits_word { ".longValue()" } else { "" })
        .set_value("reduce_big", reduce_big.unwrap_or_default())
        .set_switch("big_modulus", big_type.is_some())
        .set_value("modulus_argument", if is_per_case { ", modulus" } else { "" })
        .set_value(
            "modulus_parameter",
            if is_per_case { ", unsigned long long modulus" } else { "" },
        )
        .set_value("max_lazy_modulus", request.format_max_lazy_modulus(summand_count))
        .set_switch("checks_cell_count", problem.is_exact() && rows > 1)
        .set_value("max_exact_cols", MAX_CELLS / rows.max(1));
    Ok(Candidate {
        template,
        context,
        answer_bits: request.residue_bits(),
        modulus_use,
        rust_cache_type: request.can_cache_powers().then(|| format!("[[u64; {order}]; {order}]")),
        c_memory: compute_memory(order as u64, is_wide, is_per_case),
        can_fail: is_per_case || request.can_receive_negative_side(),
        seconds: estimate_seconds(request, &recurrence),
        rank: if order <= MAX_PREFERRED_ORDER { Rank::Preferred } else { Rank::Secondary },
    })
}

fn uses_kitamasa(request: &Request) -> bool {
    request.is_c_or_cpp() && !request.can_cache_powers()
}

/// Kitamasa's method has two polynomials on the stack, and the reduced coefficients too if the
/// modulus is per case. The coefficients and the first terms are static data.
fn compute_memory(order: u64, is_wide: bool, is_per_case: bool) -> Memory {
    let array_bytes = 8 * order;
    Memory {
        // Double-and-add multiplication takes two more stack frames.
        stack_frames: if is_wide { 280 } else { 220 },
        stack_arrays: array_bytes * if is_per_case { 3 } else { 2 },
        static_data: 2 * array_bytes,
        hint: "use fewer rows",
        ..Memory::default()
    }
}

/// Each bit of `cols` takes one squaring, and at most one cheaper multiplication.
fn estimate_seconds(request: &Request, recurrence: &Recurrence) -> f64 {
    let (rows, order) = (recurrence.rows, recurrence.coefficients.len() as f64);
    let max_cols = request.problem.max_length(rows);
    let squaring_count = cost_model::count_squarings(max_cols);
    let product_steps =
        if request.is_wide() { request.language.steps_per_wide_product } else { 1.0 };
    let case_count = cost_model::estimate_case_count(request);
    if uses_kitamasa(request) {
        let bit_steps =
            (order + 1.0) * order * cost_model::estimate_dot_product_steps(2.0 * product_steps);
        return cost_model::steps_to_seconds(request, case_count * squaring_count * bit_steps);
    }
    // The cost of multiplying one vector by every power of the matrix. For an exact count, the
    // last few products dominate it.
    let word_steps =
        squaring_count * order * cost_model::estimate_dot_product_steps(order * product_steps);
    let count_bits = cost_model::estimate_exact_bits(request, (rows, max_cols));
    let vector_steps = word_steps
        + order * order * cost_model::estimate_big_product_steps(request, count_bits / 2.0);

    let uncached_case_count = if request.can_cache_powers() { 1.0 } else { case_count };
    cost_model::steps_to_seconds(request, (uncached_case_count * order + case_count) * vector_steps)
}
