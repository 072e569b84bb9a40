//! Converts lines to the grids of `domino region`.
//!
//! A grid has a *cell character* at each position that is on the board. The other positions have
//! the *outside character*, or with `--cells` may be blank. A grid is either a *drawing*, with one
//! character for each position, or a *matrix*, whose entries are separated.
//!
//! Each module imports only those before it: [`alphabet`], [`comment`], [`matrix`], [`reader`].

pub mod alphabet;
mod comment;
mod matrix;
pub mod reader;
