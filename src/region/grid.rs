//! Validation of a grid: a board with blocked cells, given as rows of text.

use crate::error::Error;

/// A validated grid, viewed as transposed if necessary so that `width <= length`.
pub struct Grid<'a> {
    rows: &'a [&'a str],
    pub width: usize,
    pub length: usize,
    /// The numbers of free black cells and free white cells, in a checkerboard colouring.
    pub free_counts: [u64; 2],
}

impl<'a> Grid<'a> {
    /// Validates `rows`. A grid that exceeds a limit is rejected after only its first row is read.
    #[inline(always)]
    pub const fn new(rows: &'a [&'a str], max_width: u64, max_cells: u64) -> Result<Self, Error> {
        let cols = if rows.is_empty() { 0 } else { rows[0].len() };
        let (width, length) =
            if rows.len() < cols { (rows.len(), cols) } else { (cols, rows.len()) };
        let mut free_counts = [0; 2];
        let mut row = 0;
        while row < rows.len() {
            // Validate the characters before the length, or a multi-byte character would be
            // reported as a ragged row.
            let cells = rows[row].as_bytes();
            let mut col = 0;
            while col < cells.len() {
                match cells[col] {
                    b'.' => free_counts[(row ^ col) % 2] += 1,
                    b'#' | b'X' | b'x' => {}
                    _ => return Err(Error::UnknownCell { row: row + 1, col: col + 1 }),
                }
                col += 1;
            }
            row += 1;
            if col != cols {
                return Err(Error::RaggedRow { row, len: col, expected: cols });
            } else if width as u64 > max_width {
                return Err(Error::TooWide { limit: max_width });
            } else if (width as u64).saturating_mul(length as u64) > max_cells {
                return Err(Error::TooManyCells { limit: max_cells });
            }
        }
        Ok(Self { rows, width, length, free_counts })
    }

    /// Returns whether a cell is free. Requires `length_index < length` and `width_index < width`.
    #[inline]
    pub const fn is_free(&self, length_index: usize, width_index: usize) -> bool {
        let is_vertical = self.rows.len() == self.length;
        let (row, col) =
            if is_vertical { (length_index, width_index) } else { (width_index, length_index) };
        self.rows[row].as_bytes()[col] == b'.'
    }
}
