//! `domino region`: counts the tilings of text grids that have blocked cells.

use super::streams::Streams;
use super::{count_with_progress, print_answer};
use crate::cli::Region;
use crate::error::Error;
use crate::input::GridReader;
use crate::output::console::Console;

/// Counting a grid of up to this many cells takes at most about a millisecond.
const MAX_FAST_CELLS: u64 = 400;

pub fn run(
    Region { file, alphabet, framing, query }: Region,
    console: &mut Console,
) -> Result<(), Error> {
    let streams = &mut Streams::open(file.as_deref(), console)?;
    let mut grids = GridReader::new(alphabet, framing, query);
    while let Some((line, grid)) = grids.next(streams)? {
        let console = &mut *streams.console;
        let rows: Vec<&str> = grid.lines().collect();
        let size = (rows.len() as u64, rows[0].len() as u64);
        let may_be_slow = size.0 * size.1 > MAX_FAST_CELLS;
        let count =
            || query.count_grid(&rows).map_err(|error| Error::at_line(line, error.to_string()));
        print_answer(&count_with_progress(size, may_be_slow, query, console, count)?, console)?;

        if console.is_stderr_terminal
            && let Some(note) = describe_colour_imbalance(&rows)
        {
            // The answer must precede the note if both streams go to the same terminal.
            console.flush()?;
            console.print_diagnostic(Error::at_line(line, note));
        }
    }
    Ok(())
}

/// Explains why the grid has no tiling, if a chessboard colouring proves that.
fn describe_colour_imbalance(rows: &[&str]) -> Option<String> {
    match count_cells_by_colour(rows) {
        [black_count, white_count] if black_count == white_count => None,
        [black_count, white_count] if !(black_count + white_count).is_multiple_of(2) => Some(
            format!("no tiling, since the number of cells is odd: {}", black_count + white_count),
        ),
        [black_count, white_count] => Some(format!(
            "no tiling, since a domino covers one cell of each chessboard colour, \
             but {black_count} cells are black and {white_count} are white"
        )),
    }
}

/// Counts the free cells of each chessboard colour.
fn count_cells_by_colour(rows: &[&str]) -> [u64; 2] {
    let mut counts = [0; 2];
    for (row, cells) in rows.iter().enumerate() {
        cells.match_indices('.').for_each(|(col, _)| counts[(row + col) % 2] += 1);
    }
    counts
}
