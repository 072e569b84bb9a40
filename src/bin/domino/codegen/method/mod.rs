//! The counting methods of generated code. Each consists of a module here, a template for each
//! language, and an entry in [`METHODS`].

mod dp;
mod formula;
mod plain_loop;
mod power;
mod table;

use super::candidate::Candidate;
use super::request::Request;
use crate::error::Error;

#[derive(Debug)]
pub struct Method {
    /// The value of `--method`.
    pub name: &'static str,
    /// Fails with the reason if the method does not support the request.
    pub build_candidate: fn(&Request) -> Result<Candidate, Error>,
}

/// Among candidates of equal rank, the earlier method is preferred.
pub static METHODS: &[Method] = &[
    Method { name: "table", build_candidate: table::build_candidate },
    Method { name: "loop", build_candidate: plain_loop::build_candidate },
    Method { name: "power", build_candidate: power::build_candidate },
    Method { name: "formula", build_candidate: formula::build_candidate },
    Method { name: "dp", build_candidate: dp::build_candidate },
];
