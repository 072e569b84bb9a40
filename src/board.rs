//! The dimensions of a rectangle, independent of its orientation.

/// A rectangle, transposed if necessary so that `width <= length`.
#[derive(Clone, Copy)]
pub struct Board {
    pub width: u64,
    pub length: u64,
}

impl Board {
    #[inline]
    pub const fn new(rows: u64, cols: u64) -> Self {
        let (width, length) = if rows <= cols { (rows, cols) } else { (cols, rows) };
        Self { width, length }
    }

    /// Returns `Some(0)` for an odd area, `Some(1)` for any other board with `width <= 1`, and
    /// `None` otherwise.
    #[inline]
    pub const fn trivial_count(&self) -> Option<u8> {
        if self.width % 2 == 1 && self.length % 2 == 1 {
            Some(0)
        } else if self.width <= 1 {
            Some(1)
        } else {
            None
        }
    }
}
