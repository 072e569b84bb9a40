//! Integration tests of the library's public API.

#[cfg(feature = "alloc")]
mod big;
mod const_eval;
#[cfg(feature = "alloc")]
mod heap;
#[cfg(feature = "alloc")]
mod holes;
mod lookup;
mod modular;
mod oeis;
#[cfg(feature = "alloc")]
mod recurrence;
#[cfg(feature = "alloc")]
mod region;
mod scratch;
#[path = "../support/mod.rs"]
mod support;
mod three_by;

const MOD_1E9_7: u64 = 1_000_000_007;
const E18: u64 = 1_000_000_000_000_000_000;

/// Small moduli, prime powers, smooth numbers, and the boundaries between reduction methods.
const EDGE_CASE_MODULI: [u64; 16] = [
    1,
    2,
    3,
    1000,
    12_357,
    30_030,
    3u64.pow(20),
    (1 << 32) - 1,
    1 << 32,
    (1 << 32) + 1,
    1 << 63,
    (1 << 63) + 1,
    3u64.pow(40),
    105u64.pow(9),
    u64::MAX - 58,
    u64::MAX,
];
