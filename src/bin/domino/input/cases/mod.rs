//! Converts lines to cases: boards, with an optional modulus or list of holes.
//!
//! Each module imports only those before it in this table.
//!
//! | Step | Modules |
//! |---|---|
//! | Parse one line | [`header`], [`row`], [`dialect`], [`fast_path`], [`logical_line`] |
//! | Detect the dialect, once | [`header_detection`], [`preamble`] |
//! | Group numbers into cases | [`stream`], [`counter`], [`case`], [`reader`] |

pub mod case;
pub mod counter;
pub mod dialect;
pub mod fast_path;
mod header;
mod header_detection;
mod logical_line;
mod preamble;
pub mod reader;
mod row;
mod stream;
