//! The broken-profile bitmask DP, which is the only method that supports holes.
//!
//! It iterates over the columns of a board. If that would be too slow, it processes each run of
//! columns without holes by matrix exponentiation, using the transfer matrix of one column.
//!
//! The template `dp` has the transitions and the iteration. It includes the templates
//! `matrix_exponentiation` and `holes` if they are needed. Users edit the transitions, so no other
//! code may assume that the tiles are dominoes.

use crate::codegen::candidate::{Candidate, ModulusUse, Rank};
use crate::codegen::language::include_template;
use crate::codegen::memory::{BLOCK_HEADER_BYTES, Memory};
use crate::codegen::request::Request;
use crate::codegen::{cost_model, range};
use crate::error::Error;
use crate::query::Query;

/// At this width, one column takes a million transitions.
const MAX_WIDTH: u64 = 16;
/// At this width, the cached matrix powers take up to 16 MiB in C, and 32 MiB in Rust and Java.
const MAX_MATRIX_WIDTH: u64 = 8;
/// The maximum run time for one board. Matrix exponentiation never reaches it.
const MAX_SECONDS: f64 = 120.0;
/// Iteration gives shorter source, so it is preferred if all cases together take at most this long.
const MAX_PREFERRED_ITERATION_SECONDS: f64 = 0.1;
/// The fixed cost of initialising the array of counts for each cell.
const STEPS_PER_CELL: f64 = 8.0;
const HOLE_BYTES: u64 = 16;
/// At this length, the count of every board with at least two rows overflows 64 bits.
const OVERFLOWING_LENGTH: u64 = 100;

pub fn build_candidate(request: &Request) -> Result<Candidate, Error> {
    let Request { problem, language, .. } = request;
    let max_width = match problem.fixed_rows() {
        Some(rows) => rows.min(problem.max_length(rows)),
        None => problem.max_width(),
    };
    range::check_width(max_width, MAX_WIDTH)?;
    let max_length = problem.iter_max_boards().map(|(_, length)| length).max().unwrap_or(0);
    // Iteration only adds residues, but matrix exponentiation multiplies them.
    let max_modulus = language.integers.max_word.map(|max_word| max_word / 2 + 1);
    let max_narrow_modulus = language.integers.max_narrow_modulus();
    let answer_bits = get_answer_bits(request, max_modulus)?;

    let case_count = cost_model::estimate_case_count(request);
    let can_use_matrix = max_width <= MAX_MATRIX_WIDTH && !problem.is_exact() && !request.is_wide();
    let uses_matrix = can_use_matrix
        && estimate_seconds(request, false, case_count)
            > estimate_seconds(request, true, case_count).max(MAX_PREFERRED_ITERATION_SECONDS);
    if estimate_seconds(request, uses_matrix, 1.0) > MAX_SECONDS {
        return Err(Error::new(format!(
            "{}, so iteration would exceed {MAX_SECONDS} s, and matrix exponentiation requires a \
             shorter side <= {MAX_MATRIX_WIDTH} and a modulus{}",
            range::describe_max_length(problem, max_length),
            max_narrow_modulus.map_or(String::new(), |max| format!(" <= 2^{}", max.ilog2()))
        )));
    }

    // Under a limit on cells, a board with a side of 0 may be longer than `max_length`.
    let has_longer_empty_board =
        max_length < u64::MAX && problem.limits.contains_either_orientation(0, max_length + 1);
    // A mask spans the rows, so the board is transposed if `rows` can exceed `max_width`.
    let transposes = *problem.limits.rows.end() > max_width;
    let mask_count: u64 = 1 << max_width;
    let caches_powers = uses_matrix && request.can_cache_powers();
    // Each width has its own transfer matrix, and a second one for transposed boards.
    let cache_key_count = (max_width + 1) * if transposes { 2 } else { 1 };
    let length_bits = u64::from(max_length.bit_width());
    let is_one_based = problem.holes_from == Some(1);
    let hole_error = match is_one_based {
        true => "hole row must be in 1..rows, col in 1..cols",
        false => "hole row must be in 0..rows-1, col in 0..cols-1",
    };
    let mut context = request.build_context();
    context
        .set_switch("transposes", transposes)
        .set_value("transposed_parameter", if transposes { ", int transposed" } else { "" })
        .set_value("transposed_argument", if transposes { ", transposed" } else { "" })
        .set_switch("allows_zero_side", has_longer_empty_board)
        .set_switch("one_based", is_one_based)
        .set_value("minus_origin", if is_one_based { " - 1" } else { "" })
        .set_value("hole_error", hole_error)
        .set_value("cache_key_count", cache_key_count)
        .set_value("mask_count", mask_count)
        .set_switch("matrix_exponentiation", uses_matrix)
        // In Java, a pasted function declares its arrays in a nested class.
        .set_value("shared_class", if request.function.is_some() { "Shared." } else { "" })
        .set_switch("caches_powers", caches_powers)
        .set_value("length_bits", length_bits)
        .set_value("max_lazy_modulus", request.format_max_lazy_modulus(mask_count));
    let [width_name, length_name] =
        if transposes { ["min(rows, cols)", "max(rows, cols)"] } else { ["rows", "cols"] };
    let (width, length) = (("rows", width_name, max_width), ("cols", length_name, max_length));
    range::add_board_check(&mut context, request, width, length);

    let has_holes = problem.holes_from.is_some();
    let render_if =
        |is_used, template| if is_used { context.render(template) } else { Ok(String::new()) };
    let matrix_code = render_if(uses_matrix, include_template!(language, "matrix_exponentiation"))?;
    let holes_code = render_if(has_holes, include_template!(language, "holes"))?;
    context.set_list("matrix_exponentiation", matrix_code.lines());
    context.set_list("holes", holes_code.lines());
    Ok(Candidate {
        template: include_template!(language, "dp"),
        context,
        answer_bits,
        modulus_use: ModulusUse::Editable(if uses_matrix {
            max_narrow_modulus
        } else {
            max_modulus
        }),
        rust_cache_type: caches_powers.then(|| "Vec<Matrix>".into()),
        c_memory: compute_memory(
            request,
            max_width,
            uses_matrix.then_some(length_bits),
            transposes,
        ),
        can_fail: true,
        seconds: estimate_seconds(request, uses_matrix, case_count),
        rank: if has_holes { Rank::Preferred } else { Rank::ExplicitOnly },
    })
}

/// `power_count` is the number of powers of each transfer matrix, or `None` for iteration.
fn compute_memory(
    request: &Request,
    max_width: u64,
    power_count: Option<u64>,
    transposes: bool,
) -> Memory {
    // A state vector has one count for each mask. `tile_column` needs a buffer of four vectors.
    let vector_bytes = 8 << max_width;
    let mut memory = Memory {
        stack_frames: 400,
        heap: 4 * vector_bytes + BLOCK_HEADER_BYTES,
        hint: "reduce the shorter side",
        ..Memory::default()
    };
    if let Some(power_count) = power_count {
        let matrix_bytes = |width: u64| (4 << (2 * width)) + BLOCK_HEADER_BYTES;
        let has_one_width = request.problem.fixed_rows().is_some() && !transposes;
        let widths = if has_one_width { max_width } else { 0 }..=max_width;
        let matrices_per_width = power_count * if transposes { 2 } else { 1 };
        // `new_matrix` has four more vectors, and its two calls of `multiply` may have one each.
        memory.stack_arrays = 6 * vector_bytes;
        memory.heap += 2 * matrix_bytes(max_width);
        memory.cache_heap = matrices_per_width * widths.map(matrix_bytes).sum::<u64>();
        memory.cache_static_data = matrices_per_width * (max_width + 1) * 8;
    }
    if request.problem.holes_from.is_some() {
        // The sorted copy of the holes has one extra element, so that its size is never 0.
        memory.heap += HOLE_BYTES + BLOCK_HEADER_BYTES;
    }
    memory
}

/// Returns the maximum bit width of an answer. Fails if the DP's additions could overflow a word.
fn get_answer_bits(request: &Request, max_modulus: Option<u64>) -> Result<Option<u32>, Error> {
    let Request { problem, language, .. } = request;
    let query = range::get_fixed_query(problem)?;
    let Some((max_word, max_modulus)) = language.integers.max_word.zip(max_modulus) else {
        return Ok(request.residue_bits());
    };
    let word_bits = max_word.bit_width();
    let message = match query.modulus() {
        Some(modulus) if modulus <= max_modulus => return Ok(request.residue_bits()),
        Some(modulus) => {
            format!("the modulus must be <= {max_modulus} in {language}, got {modulus}")
        }
        None => {
            match problem.iter_max_boards().find(|&board| overflows_word(request, board, max_word))
            {
                // The whole word is printed, since edited transitions may give a larger count.
                None => return Ok(Some(word_bits)),
                Some((width, length)) => format!(
                    "an exact count must fit {word_bits} bits in {language}, but {} for a shorter \
                 side of {width}",
                    range::describe_max_length(problem, length)
                ),
            }
        }
    };
    Err(message.into())
}

/// Whether the count saturates at `max_word` for a board of this width and at most this length.
fn overflows_word(request: &Request, (width, length): (u64, u64), max_word: u64) -> bool {
    let mut length = length.min(OVERFLOWING_LENGTH);
    if width % 2 == 1 && length % 2 == 1 {
        // A board with an odd area has tilings only if it has holes. The next longer board is the
        // estimate for those. Without holes, the next shorter board has the largest count.
        length = if request.problem.holes_from.is_some() { length + 1 } else { length - 1 };
    }
    let count = Query::Exact.count_rectangle(width, length).ok().and_then(|count| count.to_u128());
    count.is_none_or(|count| count >= max_word.into())
}

fn estimate_seconds(request: &Request, uses_matrix: bool, case_count: f64) -> f64 {
    let estimate_steps = |(width, length): (u64, u64)| {
        let mask_count = (1u64 << width) as f64;
        // An addition of big integers takes one extra step for every 1,000 bits.
        let add_steps = 2.0 + cost_model::estimate_exact_bits(request, (width, length)) / 1000.0;
        // A column with no cells still takes one loop iteration.
        let column_steps =
            (width as f64 * (mask_count * add_steps + STEPS_PER_CELL)).max(add_steps);
        if !uses_matrix {
            return case_count * length as f64 * column_steps;
        }
        // The cost of multiplying one vector by every power of the matrix.
        let vector_steps = cost_model::count_squarings(length)
            * mask_count
            * cost_model::estimate_dot_product_steps(mask_count);
        // A run of columns uses about half of the powers, and half of the counts are 0 and skipped.
        let run_count = cost_model::estimate_hole_count(request) + 1.0;
        mask_count * vector_steps + case_count * run_count * (vector_steps / 4.0 + column_steps)
    };
    cost_model::steps_to_seconds(request, cost_model::find_max_cost(request, estimate_steps))
}
