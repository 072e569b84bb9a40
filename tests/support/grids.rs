//! Generators of grids and hole lists.

use super::random::Rng;

/// Returns the rows of a `rows`×`cols` grid, with `.` where `is_free(row, col)` and `#` elsewhere.
pub fn build_grid(
    rows: usize,
    cols: usize,
    mut is_free: impl FnMut(usize, usize) -> bool,
) -> Vec<String> {
    let mut cell_character = |row, col| if is_free(row, col) { '.' } else { '#' };
    (0..rows).map(|row| (0..cols).map(|col| cell_character(row, col)).collect()).collect()
}

pub fn borrow_rows(grid: &[String]) -> Vec<&str> {
    grid.iter().map(String::as_str).collect()
}

/// Generates a random tiling and blocks about `blocked_percent` percent of its dominoes, so the
/// free cells have at least one tiling.
pub fn generate_tileable_grid(
    rows: usize,
    cols: usize,
    blocked_percent: u64,
    rng: &mut Rng,
) -> Vec<String> {
    let mut is_free = vec![vec![None; cols]; rows];
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        if is_free[row][col].is_some() {
            continue;
        }
        let right = (col + 1 < cols && is_free[row][col + 1].is_none()).then_some((row, col + 1));
        let below = (row + 1 < rows).then_some((row + 1, col));
        if let Some((other_row, other_col)) = rng.choose(&[right.or(below), below.or(right)]) {
            is_free[row][col] = Some(rng.gen_range(1..=100) > blocked_percent);
            is_free[other_row][other_col] = is_free[row][col];
        }
    }
    build_grid(rows, cols, |row, col| is_free[row][col] == Some(true))
}

pub fn build_aztec_diamond(order: usize) -> Vec<String> {
    let distance = |index: usize| (2 * index + 1).abs_diff(2 * order);
    build_grid(2 * order, 2 * order, |row, col| distance(row) + distance(col) <= 2 * order)
}

/// Generates `hole_count` random holes in distinct columns. Requires `cols` to be much greater than
/// `hole_count`. The colours alternate, so that an even `hole_count` leaves the board tileable.
pub fn generate_scattered_holes(
    rows: u64,
    cols: u64,
    hole_count: u64,
    rng: &mut Rng,
) -> Vec<(u64, u64)> {
    let segment_length = cols / hole_count;
    let generate_hole = |index| {
        let (row, col) = (rng.gen_range(0..=rows - 1), rng.gen_range(4..=segment_length - 4));
        let col = index * segment_length + col;
        (row, col + (row + col + index) % 2)
    };
    (0..hole_count).map(generate_hole).collect()
}
