//! Generates tables and programs from the files under `templates/`.
//!
//! For `emit`, each `method` turns a `request` into a `candidate`, or fails with the reason.
//! `selection` picks one candidate, and `frame` adds the rest of the program around it.

mod array;
mod candidate;
mod cost_model;
#[cfg(test)]
mod coverage;
pub mod frame;
pub mod identifier;
pub mod language;
mod limit_search;
mod memory;
pub mod method;
mod range;
pub mod recurrence;
pub mod request;
pub mod selection;
pub mod table;
mod template;
