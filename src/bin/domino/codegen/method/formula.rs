//! Kasteleyn's formula, which supports any rectangle.

use domino_tilings::big::{MAX_CELLS, MAX_WIDTH};

use crate::codegen::candidate::{Candidate, ModulusUse, Rank};
use crate::codegen::language::include_template;
use crate::codegen::memory::{BLOCK_HEADER_BYTES, Memory};
use crate::codegen::request::Request;
use crate::codegen::{cost_model, range};
use crate::error::Error;
use crate::judge::problem::AnswerKind;

pub fn build_candidate(request: &Request) -> Result<Candidate, Error> {
    let Request { problem, language, .. } = request;
    range::check_no_holes(problem)?;
    if let Some(max) = language.integers.max_narrow_modulus().filter(|_| request.is_wide()) {
        let actual = problem.fixed_modulus().map_or("an exact count".into(), |m| m.to_string());
        return Err(format!("expected a modulus <= {max} in {language}, got {actual}").into());
    }
    range::check_library_limits(problem)?;

    let checks_width = problem.fixed_rows().is_none_or(|rows| rows > MAX_WIDTH);
    let mut context = request.build_context();
    context
        .set_switch("checks_width", checks_width)
        .set_value("max_width", MAX_WIDTH)
        .set_value("max_cells", MAX_CELLS);

    let case_steps = cost_model::find_max_cost(request, |board| estimate_steps(request, board));
    let total_steps = cost_model::estimate_case_count(request) * case_steps;
    Ok(Candidate {
        template: include_template!(language, "formula"),
        context,
        answer_bits: request.residue_bits(),
        modulus_use: ModulusUse::Editable(language.integers.max_narrow_modulus()),
        rust_cache_type: None,
        c_memory: compute_memory(request),
        // In C, the allocation can fail.
        can_fail: checks_width
            || problem.answer_kind == AnswerKind::ModulusPerCase
            || request.can_receive_negative_side()
            || request.is_c_or_cpp(),
        seconds: cost_model::steps_to_seconds(request, total_steps),
        rank: Rank::Preferred,
    })
}

/// The function allocates five polynomials of width + 1 coefficients each.
fn compute_memory(request: &Request) -> Memory {
    let coefficient_count = request.problem.max_width().min(MAX_WIDTH) + 1;
    Memory {
        stack_frames: 380,
        heap: 5 * 8 * coefficient_count + BLOCK_HEADER_BYTES,
        hint: "reduce the shorter side",
        ..Memory::default()
    }
}

/// Each bit of `length` takes two polynomial products, and each root of unity takes one.
fn estimate_steps(request: &Request, (width, length): (u64, u64)) -> f64 {
    let (n, root_count) = (width as f64 + 1.0, (width / 2) as f64);
    let product_steps = (root_count + 1.0) * cost_model::estimate_dot_product_steps(n) + 4.0 * n;
    let word_steps = (2.0 * cost_model::count_squarings(length) + root_count) * product_steps;
    // An exact count is a running product with one factor for each root. The coefficients are as
    // large as the largest factor, which has 1.5 times the mean bit width.
    let count_bits = cost_model::estimate_exact_bits(request, (width, length));
    let factor_bits = 1.5 * count_bits / root_count.max(1.0);
    // All the squarings together cost about as much as one more factor.
    let big_product_count = (root_count + 1.0) * n * (root_count * (root_count + 1.0) / 2.0 + 1.0);
    word_steps + big_product_count * cost_model::estimate_big_product_steps(request, factor_bits)
}
