//! Converts bytes to lines, records and numbers.
//!
//! Each module imports only those before it in this table.
//!
//! | Step | Modules |
//! |---|---|
//! | Bytes to lines | [`source`], [`decoder`], [`lines`] |
//! | Lines to numbers | [`record`], [`number`], [`field`] |
//! | Text that is not a case | [`classify`], [`comment`] |

pub mod classify;
pub mod comment;
mod decoder;
pub mod field;
pub mod lines;
pub mod number;
pub mod record;
pub mod source;
