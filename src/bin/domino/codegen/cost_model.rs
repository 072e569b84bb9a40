//! The terms from which the methods estimate a program's run time.
//!
//! Cost is measured in *steps*. A step is one multiply-add of machine words. The estimates only
//! need to distinguish 0.1 s from 10 s.

use domino_tilings::big::MAX_CELLS;

use super::request::Request;
use crate::input_format::Framing;

/// The assumed input size if the number of cases is unbounded: boards and holes for a program, or
/// calls for a function.
const PROGRAM_INPUT_SIZE: f64 = 10_000.0;
const FUNCTION_INPUT_SIZE: f64 = 100.0;
/// The assumed number of holes in a case.
const HOLES_PER_CASE: f64 = 100.0;
/// The growth of a rectangle's count with its area.
const BITS_PER_CELL: f64 = 0.42;
const STEPS_PER_INPUT_LINE: f64 = 40.0;
/// The size of an integer whose conversion to decimal takes one second.
const ONE_SECOND_CONVERSION_BITS: f64 = 1e6;

/// Returns the number of cases in the worst-case input.
pub fn estimate_case_count(request: &Request) -> f64 {
    let problem = &request.problem;
    match (problem.framing, problem.max_cases) {
        (Framing::Exactly(case_count), _) | (_, Some(case_count)) => case_count as f64,
        _ => {
            // Problems with long answers have few cases, so each 64-bit word of an answer counts
            // towards the input size.
            let answer_words = (estimate_max_answer_bits(request) / 64.0).max(1.0);
            let size = if request.is_program() { PROGRAM_INPUT_SIZE } else { FUNCTION_INPUT_SIZE };
            (size / (answer_words + estimate_hole_count(request))).ceil()
        }
    }
}

/// Returns the number of holes in the worst case.
pub fn estimate_hole_count(request: &Request) -> f64 {
    request.problem.holes_from.map_or(0.0, |_| HOLES_PER_CASE)
}

/// Returns the bit width of a board's exact count, or 0 for a residue or a width up to 1.
pub fn estimate_exact_bits(request: &Request, (width, length): (u64, u64)) -> f64 {
    if request.problem.is_exact() && width > 1 {
        BITS_PER_CELL * width.saturating_mul(length).min(MAX_CELLS) as f64
    } else {
        0.0
    }
}

/// Returns the time to read the cases and print the answers, which is independent of the method.
/// Conversion to decimal takes quadratic time in the length of the answer.
pub fn estimate_io_seconds(request: &Request) -> f64 {
    let print_seconds = (estimate_max_answer_bits(request) / ONE_SECOND_CONVERSION_BITS).powi(2);
    let read_steps = STEPS_PER_INPUT_LINE * (1.0 + estimate_hole_count(request));
    let case_seconds = steps_to_seconds(request, read_steps) + print_seconds;
    if request.is_program() { estimate_case_count(request) * case_seconds } else { 0.0 }
}

/// Returns the maximum of `cost` over the problem's boards, each passed as (width, length).
pub fn find_max_cost(request: &Request, cost: impl Fn((u64, u64)) -> f64) -> f64 {
    request.problem.iter_max_boards().map(cost).fold(0.0, f64::max)
}

fn estimate_max_answer_bits(request: &Request) -> f64 {
    find_max_cost(request, |board| estimate_exact_bits(request, board))
}

/// Returns the number of squarings that binary exponentiation takes for `exponent`.
pub fn count_squarings(exponent: u64) -> f64 {
    exponent.bit_width().into()
}

/// Returns the steps of a dot product, including the fixed cost of its setup and final reduction.
pub fn estimate_dot_product_steps(term_count: f64) -> f64 {
    term_count + 8.0
}

/// Returns the extra steps to multiply two integers of `bits` bits by Karatsuba's algorithm. The
/// standard library does that work, so it takes about the same time in every language.
pub fn estimate_big_product_steps(request: &Request, bits: f64) -> f64 {
    let nanos = (bits / 13.0).powf(1.585);
    nanos / request.language.nanos_per_step
}

pub fn steps_to_seconds(request: &Request, steps: f64) -> f64 {
    steps * request.language.nanos_per_step / 1e9
}
