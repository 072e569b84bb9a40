//! The kind of count that is requested, and the library calls that compute it.

use std::fmt;

use domino_tilings::{MODULUS, big};

use crate::error::Error;

/// A board whose cost depends on a side up to this long is counted in about a millisecond.
const MAX_FAST_SIDE: u64 = 128;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Query {
    /// Modulo 9901, because no flag chose a modulus.
    Default,
    Modulo(u64),
    Exact,
}

impl Query {
    pub fn modulus(self) -> Option<u64> {
        match self {
            Self::Default => Some(MODULUS.into()),
            Self::Modulo(modulus) => Some(modulus),
            Self::Exact => None,
        }
    }

    #[inline]
    pub fn count_rectangle(self, rows: u64, cols: u64) -> Result<Answer, Error> {
        let answer = match self.modulus() {
            Some(modulus) => big::count_mod(rows, cols, modulus).map(Answer::Residue),
            None => big::count_exact(rows, cols).map(Answer::Exact),
        };
        answer.map_err(|error| convert_rectangle_error(error, rows, cols))
    }

    /// Requires at least one row.
    pub fn count_grid(self, grid: &[&str]) -> Result<Answer, Error> {
        let answer = match self.modulus() {
            Some(modulus) => big::count_region_mod(grid, modulus).map(Answer::Residue),
            None => big::count_region_exact(grid).map(Answer::Exact),
        };
        answer.map_err(|error| convert_error(error, grid.len() as u64, grid[0].len() as u64))
    }

    pub fn count_with_holes(
        self,
        rows: u64,
        cols: u64,
        holes: &[(u64, u64)],
    ) -> Result<Answer, Error> {
        let answer = match self.modulus() {
            Some(modulus) => big::count_holes_mod(rows, cols, holes, modulus).map(Answer::Residue),
            None => big::count_holes_exact(rows, cols, holes).map(Answer::Exact),
        };
        answer.map_err(|error| convert_error(error, rows, cols))
    }

    /// Rejects a board with `hole_count` holes that exceeds a limit, before the holes are read.
    pub fn check_holes(self, rows: u64, cols: u64, hole_count: u64) -> Result<(), Error> {
        if hole_count == 0 {
            return Ok(());
        }
        let max_holes = big::max_holes(rows, cols);
        if self == Self::Exact || max_holes == 0 {
            self.check_grid_size(rows, cols).map_err(|error| {
                let max_width =
                    (1..).take_while(|&width| big::max_holes(width, u64::MAX) > 0).count();
                error.with_context("with holes").with_hint(format!(
                    "--mod M supports any length if the shorter side is at most {max_width}"
                ))
            })?;
        }
        if hole_count > max_holes {
            let message = format!("expected at most {max_holes} holes, got {hole_count}");
            return Err(Error::new(message).with_context(format_args!("{rows}x{cols}")));
        }
        Ok(())
    }

    pub fn max_grid_cells(self) -> u64 {
        if self == Self::Exact { big::MAX_EXACT_REGION_CELLS } else { big::MAX_REGION_CELLS }
    }

    /// Rejects a board with blocked cells whose area or shorter side exceeds the limit.
    pub fn check_grid_size(self, rows: u64, cols: u64) -> Result<(), Error> {
        let error = if rows.saturating_mul(cols) > self.max_grid_cells() {
            domino_tilings::Error::TooManyCells { limit: self.max_grid_cells() }
        } else if rows.min(cols) > big::MAX_REGION_WIDTH {
            domino_tilings::Error::TooWide { limit: big::MAX_REGION_WIDTH }
        } else {
            return Ok(());
        };
        Err(convert_error(error, rows, cols))
    }

    /// Returns the error for a grid that exceeds the cell limit before its size is known.
    pub fn build_grid_overflow_error(self) -> Error {
        Error::new(format!("expected a grid of at most {} cells, got more", self.max_grid_cells()))
    }

    pub fn may_be_slow(self, rows: u64, cols: u64) -> bool {
        let dominant_side = if self == Self::Exact { rows.max(cols) } else { rows.min(cols) };
        dominant_side > MAX_FAST_SIDE
    }
}

/// Converts a library error, which has the limit, to one that also has the value received.
#[cold]
fn convert_error(error: domino_tilings::Error, rows: u64, cols: u64) -> Error {
    let message = match error {
        domino_tilings::Error::ZeroModulus => "expected a modulus of at least 1, got 0".into(),
        domino_tilings::Error::TooWide { limit } => {
            format!("expected a shorter side of at most {limit}, got {}", rows.min(cols))
        }
        domino_tilings::Error::TooManyCells { limit } => {
            format!("expected at most {limit} cells, got {}", u128::from(rows) * u128::from(cols))
        }
        _ => error.to_string(),
    };
    Error::new(message).with_context(format_args!("{rows}x{cols}"))
}

/// [`convert_error`], with a hint for a rectangle that is too large for an exact count.
#[cold]
fn convert_rectangle_error(error: domino_tilings::Error, rows: u64, cols: u64) -> Error {
    let converted = convert_error(error, rows, cols);
    if !matches!(error, domino_tilings::Error::TooManyCells { .. }) {
        return converted;
    }
    let alternative = if rows.min(cols) <= big::MAX_WIDTH {
        format!("`domino {rows} {cols} --mod M` gives the count modulo M")
    } else {
        format!("--mod M supports any length if the shorter side is at most {}", big::MAX_WIDTH)
    };
    converted.with_hint(format!("that limit is for exact counts, and {alternative}"))
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.modulus() {
            Some(modulus) => write!(f, "modulo {modulus}"),
            None => f.write_str("exact"),
        }
    }
}

#[derive(Clone)]
pub enum Answer {
    Residue(u64),
    Exact(big::Count),
}

impl Answer {
    pub fn to_u128(&self) -> Option<u128> {
        match self {
            Self::Residue(residue) => Some((*residue).into()),
            Self::Exact(count) => count.to_u128(),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Residue(residue) => residue.fmt(f),
            Self::Exact(count) => count.fmt(f),
        }
    }
}
