//! A method's result: a counting function, with its requirements and its cost.

use super::memory::Memory;
use super::template::Context;

pub struct Candidate {
    /// The function's template in the requested language.
    pub template: &'static str,
    pub context: Context,
    /// The maximum bit width of an answer, or `None` if it is unbounded.
    pub answer_bits: Option<u32>,
    pub modulus_use: ModulusUse,
    /// Rust 1.31 has no safe mutable static, so `main` passes the function a `Vec` as its cache
    /// between cases. This is the element type, or `None` if the function has no cache.
    pub rust_cache_type: Option<String>,
    pub c_memory: Memory,
    /// Whether the function calls `fail`, which the frame must then define.
    pub can_fail: bool,
    /// The estimated run time on the worst-case input.
    pub seconds: f64,
    pub rank: Rank,
}

/// How the code depends on a fixed modulus, which a user may want to edit.
pub enum ModulusUse {
    /// Only through a named constant, which may have any value up to this maximum, if there is one.
    Editable(Option<u64>),
    /// Through a named constant, and through literals that are already reduced.
    PartlyPrecomputed,
    /// Only through literals that are already reduced.
    Precomputed,
}

/// The order of preference when no `--method` is given, from best to worst. Shorter source is
/// preferred, but `selection` skips a candidate that is too slow.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// A short table, a short loop, a power up to 9 rows or the formula, in the order of `METHODS`.
    /// For a problem with holes, the DP.
    Preferred,
    /// A long loop, or a power of a large matrix.
    Secondary,
    /// A table whose source is longer than that of a method that computes.
    LongTable,
    /// Source that exceeds some judges' size limit. It is selected only if there is no other
    /// candidate, even a slow one.
    Oversized,
    /// Selected only by `--method`. Without holes, the DP is just a base for adding other tiles.
    ExplicitOnly,
}
