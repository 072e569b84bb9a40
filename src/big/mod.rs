//! Heap-allocating functions, for wider boards, larger grids, boards with holes and exact counts.
//! Requires the feature `alloc`.
//!
//! ```
//! use domino_tilings::big;
//!
//! assert_eq!(big::count_exact(16, 16)?.to_string(), "2444888770250892795802079170816");
//! assert_eq!(big::count_mod(16, 16, 1_000_000)?, 170_816);
//! # Ok::<(), domino_tilings::Error>(())
//! ```

// `rectangles` and `blocked` implement the counting methods, and `integers` their arithmetic.

mod blocked;
mod count;
mod integers;
mod parallel;
mod rectangles;

pub use self::blocked::grids::{MAX_EXACT_REGION_CELLS, MAX_REGION_CELLS, MAX_REGION_WIDTH};
pub use self::blocked::grids::{count_region_exact, count_region_mod};
pub use self::blocked::holes::{count_holes_exact, count_holes_mod, max_holes};
pub use self::count::Count;
pub(crate) use self::rectangles::ntt_product::NttMultiplier;
pub use self::rectangles::recurrence::{MAX_RECURRENCE_WIDTH, recurrence};
pub use self::rectangles::{MAX_CELLS, MAX_WIDTH, count_exact, count_mod};
// The path is relative, since bundling into one file makes the crate a module.
use super::alloc::{vec, vec::Vec};
