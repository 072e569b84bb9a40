//! In how many ways do 2×1 dominoes cover an N×M grid?
//!
//! ```
//! use domino_tilings::{count_mod, lookup, lookup_exact, tilings};
//!
//! const CHESSBOARD: Option<u128> = lookup_exact(8, 8);
//! assert_eq!(CHESSBOARD, Some(12_988_816));
//! assert_eq!(lookup(14, 14), Some(990)); // modulo 9901
//! assert_eq!(tilings!(10, 1000, 1_000_000_007), 789_797_918); // const-evaluated
//! assert_eq!(count_mod(100, 100, 1_000_000_007), Ok(136_442_580));
//! ```
//!
//! | Function | Boards | Modulus | Time |
//! |---|---|---|---|
//! | [`lookup`](lookup()), [`TABLE`] | 1×1 to 14×14 | 9901 | O(1) |
//! | [`lookup_exact`] | 1×1 to 14×14 | none: exact | O(1) |
//! | [`three_by`](three_by()) | 3×n | any `u32` | O(log n) |
//! | [`count`](count()) | w×n, w ≤ 128 | 9901 | O(w² log n) at most |
//! | [`count_mod`] | w×n, w ≤ 128 | any `u64` | O(w² log n) at most |
//! | [`count_mod_in`] | w×n, in a caller-provided buffer | any `u64` | O(w² log n) at most |
//! | [`count_region_mod`] | grids, w ≤ 24 | any `u64` | O(w) per cell, about O(w²) if blocked |
//! | [`count_region_mod_in`] | grids, in a caller-provided buffer | any `u64` | the same |
//! | [`tilings!`] | w×n, w ≤ 128, both constant | any `u64` | none at run time |
//! | [`table`](table()), [`table_u16`] | a whole table | any `u32` or `u16` | none, in a `const` |
//!
//! Here w is the shorter side, n is the longer side, and a *grid* is a board with blocked cells,
//! given as rows of text.
//!
//! Targets with 16-bit pointers have little stack, so there `count` and `count_mod` require w ≤ 14,
//! and `count_region_mod` requires w ≤ 8. The other limits are the same on every target.
//!
//! All of these are `const`, and depend only on `core`. A program links only what it calls. The
//! feature `alloc` adds the module `big`, for wider boards and exact counts. The default feature
//! `std` implies `alloc`, lets `big` use threads, and adds the `domino` command.
//!
//! A lookup is an array access, so like `slice::get` it takes `usize` and returns `Option`. The
//! counting functions take `u64`, since a side may be 10¹⁸ on a 16-bit target too. They return
//! `Result`, since they can reject their arguments for several reasons.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(all(feature = "std", target_os = "none"))]
compile_error!("this target has no `std`: set `default-features = false` for domino-tilings");

// The second `cfg` removes these items on such a target, so that the message above is the only
// error. It is a separate attribute for the bundler `cargo equip`, which resolves a feature only if
// it can evaluate the whole attribute.
#[cfg(feature = "alloc")]
#[cfg(not(all(feature = "std", target_os = "none")))]
extern crate alloc;
#[cfg(feature = "std")]
#[cfg(not(target_os = "none"))]
extern crate std;

#[cfg(feature = "alloc")]
#[cfg(not(all(feature = "std", target_os = "none")))]
pub mod big;
mod board;
mod const_table;
mod count;
mod dispatch;
mod error;
mod kasteleyn;
mod lookup;
mod macros;
mod modular;
mod region;
mod target;
mod three_by;

pub use self::const_table::{table, table_u16};
pub use self::count::{MAX_WIDTH, count, count_mod, count_mod_in, scratch_len};
pub use self::error::Error;
pub use self::lookup::{MAX_SIDE, MODULUS, TABLE, lookup, lookup_exact};
pub use self::region::{
    MAX_REGION_WIDTH, count_region_mod, count_region_mod_in, region_scratch_len,
};
pub use self::three_by::three_by;

/// The items that `tilings!` expands to. The module's name prevents collisions under a glob import.
#[doc(hidden)]
pub mod __private {
    pub use super::macros::count_or_panic;
    pub use core::primitive::{u16, u64};
}

// Runs the examples in the manual as doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/firmware.md")]
#[cfg_attr(feature = "alloc", doc = include_str!("../docs/regions.md"))]
struct Manual;
