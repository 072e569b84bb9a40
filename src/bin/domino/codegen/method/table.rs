//! A lookup table of the answers for every board within the problem's limits.

use domino_tilings::MAX_WIDTH;

use crate::codegen::candidate::{Candidate, ModulusUse, Rank};
use crate::codegen::language::include_template;
use crate::codegen::memory::Memory;
use crate::codegen::request::Request;
use crate::codegen::{array, range};
use crate::error::Error;
use crate::judge::problem::Problem;
use crate::judge::rules::MAX_SOURCE_BYTES;
use crate::query::{Answer, Query};

/// A table with more source than this makes a longer program than a method that computes.
const MAX_PREFERRED_BYTES: usize = 1500;
/// The limit on the estimated size. It has a margin, since the actual residues may be shorter.
const MAX_ESTIMATED_BYTES: usize = MAX_SOURCE_BYTES + MAX_SOURCE_BYTES / 4;
/// The maximum size of a program without its table.
const FRAME_BYTES: usize = 3000;
/// The maximum indentation of a table line in any template, plus the newline.
const LINE_OVERHEAD_BYTES: usize = 13;

pub fn build_candidate(request: &Request) -> Result<Candidate, Error> {
    let Request { problem, language, .. } = request;
    range::check_no_holes(problem)?;
    let query = range::get_fixed_query(problem)?;
    let widths = list_widths(problem)?;
    let (max_width, max_length) = (widths[widths.len() - 1], problem.max_length(widths[0]));
    // Computing a large table takes up to a second, so its size is checked on placeholders first.
    let mut rows = build_rows(request, &widths, |width, length| {
        make_placeholder(request, query, width, length)
    })?;
    check_size(request, &rows)?;
    if !request.is_dry_run {
        rows = build_rows(request, &widths, |width, length| {
            query.count_rectangle(width, length).ok()
        })?;
    }

    let has_fixed_rows = problem.fixed_rows().is_some();
    let brackets = if has_fixed_rows { ["", ""] } else { language.syntax.jagged_brackets };
    let format_row = |row: &Vec<u128>| {
        array::format_row(row.iter().map(|&count| request.format_literal(count)), brackets)
    };
    let lines: Vec<String> = rows.iter().flat_map(format_row).collect();
    // The actual table may be slightly longer than its placeholders, and a hint must stay valid.
    let margin = if request.is_dry_run { MAX_SOURCE_BYTES / 20 } else { 0 };
    let rank = match lines.iter().map(|line| line.len() + LINE_OVERHEAD_BYTES).sum::<usize>() {
        bytes if bytes <= MAX_PREFERRED_BYTES => Rank::Preferred,
        bytes if bytes + FRAME_BYTES + margin >= MAX_SOURCE_BYTES => Rank::Oversized,
        _ => Rank::LongTable,
    };

    let answer_bits = rows.iter().flatten().copied().max().unwrap_or(0).bit_width();
    let (cell_bits, cell_type) = language.integers.find_narrowest_type(answer_bits);
    let allows_zero_side = problem.limits.cols.contains(&0);
    // In C, every row is padded to the length of the first.
    let table_bytes = (rows.len() * rows[0].len()) as u64 * u64::from(cell_bits / 8);
    let row_length = if has_fixed_rows { String::new() } else { format!("[{max_length}]") };
    let mut context = request.build_context();
    context
        .set_list("cells", lines)
        .set_value("cell_type", cell_type)
        // `unsigned` has 32 bits on a judge, but may have 16 where a function is pasted.
        .set_switch("cell_needs_32_bits", cell_bits == 32 && !request.is_program())
        .set_value("row_length", row_length)
        .set_switch("allows_zero_side", allows_zero_side)
        .set_value("minus_min_cols", if allows_zero_side { "" } else { " - 1" })
        .set_value("empty_count", query.count_rectangle(0, 0)?);
    if has_fixed_rows {
        range::add_cols_check(&mut context, request, max_length);
    } else {
        let width = ("width", "min(rows, cols)", max_width);
        let length = ("length", "max(rows, cols)", max_length);
        range::add_board_check(&mut context, request, width, length);
    }
    Ok(Candidate {
        template: include_template!(language, "table"),
        context,
        answer_bits: Some(answer_bits),
        modulus_use: ModulusUse::Precomputed,
        rust_cache_type: None,
        c_memory: Memory {
            stack_frames: 120,
            static_data: table_bytes,
            hint: "use a header from `domino table`",
            ..Memory::default()
        },
        can_fail: true,
        seconds: 0.0,
        rank,
    })
}

/// Returns the side for each table row: the fixed rows, or each shorter side. It is never empty.
fn list_widths(problem: &Problem) -> Result<Vec<u64>, Error> {
    let widths: Vec<u64> = match problem.fixed_rows() {
        Some(rows) => vec![rows],
        None => (1..=problem.max_width().min(MAX_WIDTH + 1)).collect(),
    };
    let max_cell_count = (MAX_SOURCE_BYTES / "0, ".len()) as u64;
    if problem.max_length(widths[0]) > max_cell_count / widths.len() as u64 {
        return Err(source_size_error(problem, widths[0]));
    }
    // A wider table would take too long to compute.
    range::check_width(problem.max_width(), MAX_WIDTH)?;
    Ok(widths)
}

/// Returns a value with about as many digits as the board's answer. That is a pseudorandom residue
/// if the count exceeds every modulus, and otherwise the answer itself.
fn make_placeholder(request: &Request, query: Query, width: u64, length: u64) -> Option<Answer> {
    const FIBONACCI_HASH_MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
    let area = width.wrapping_mul(length);
    let is_large = width.min(length) > 1 && area > 200 && area.is_multiple_of(2);
    let Some(modulus) = query.modulus().filter(|_| is_large) else {
        return query.count_rectangle(width, length).ok();
    };
    let hash = u128::from(area.wrapping_mul(FIBONACCI_HASH_MULTIPLIER));
    let residue = ((hash * u128::from(modulus)) >> 64) as u64;
    // A residue may overflow Java's `long`. A dry run assumes that one does. Otherwise the
    // placeholders always fit, and the actual residues are checked later.
    let may_overflow = (modulus - 1).bit_width() > request.language.integers.literal_bits;
    Some(Answer::Residue(match may_overflow {
        true if request.is_dry_run => modulus - 1,
        true => residue / 2,
        false => residue,
    }))
}

/// Returns one row for each of `widths`, from the minimum length that it needs to the maximum.
fn build_rows(
    request: &Request,
    widths: &[u64],
    get_answer: impl Fn(u64, u64) -> Option<Answer>,
) -> Result<Vec<Vec<u128>>, Error> {
    let Request { problem, language, .. } = request;
    let build_cell = |width, length| {
        let answer = get_answer(width, length);
        answer.and_then(|answer| language.integers.to_literal_value(&answer)).ok_or_else(|| {
            let bits = language.integers.literal_bits;
            format!("the count for {width}x{length} is too large for {language} ({bits} bits)")
                .into()
        })
    };
    let build_row = |&width: &u64| {
        let min_length = problem.fixed_rows().map_or(width, |_| *problem.limits.cols.start());
        (min_length..=problem.max_length(width)).map(|length| build_cell(width, length)).collect()
    };
    widths.iter().map(build_row).collect()
}

fn check_size(request: &Request, rows: &[Vec<u128>]) -> Result<(), Error> {
    let Request { problem, language, .. } = request;
    let cells = rows.concat();
    let bytes: usize = cells.iter().map(|count| count.to_string().len() + ", ".len()).sum();
    let (cell_count, max) = (cells.len(), language.integers.max_table_cells);
    if bytes >= MAX_ESTIMATED_BYTES {
        Err(source_size_error(problem, problem.fixed_rows().unwrap_or(1)))
    } else if cell_count > max {
        Err(format!("a table must have <= {max} entries in {language}, got {cell_count}").into())
    } else {
        Ok(())
    }
}

fn source_size_error(problem: &Problem, min_width: u64) -> Error {
    let length = range::describe_max_length(problem, problem.max_length(min_width));
    Error::new(format!(
        "{length}, and the table is too large for {MAX_SOURCE_BYTES} bytes of source"
    ))
}
