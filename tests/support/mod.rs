//! Support code for the tests and the benchmarks. It does not call the library.

// Each test and benchmark crate uses only a subset.
#![allow(dead_code)]

pub mod grids;
pub mod judges;
pub mod oracles;
pub mod pari;
pub mod process;
pub mod random;
pub mod toolchain;
