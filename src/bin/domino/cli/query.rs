//! Parses `--mod` and `--exact` into a [`Query`], and formats a query as those flags.

use super::flags::{Flag, Flags};
use crate::error::Error;
use crate::query::Query;

pub fn parse(flags: &mut Flags) -> Result<Query, Error> {
    match (flags.take_positive(Flag::Mod)?, flags.take_switch(Flag::Exact)) {
        (Some(_), true) => Err(Flag::Mod.conflict_error(Flag::Exact)),
        (Some(modulus), false) => Ok(Query::Modulo(modulus)),
        (None, true) => Ok(Query::Exact),
        (None, false) => Ok(Query::Default),
    }
}

pub fn format_arguments(query: Query) -> String {
    match query.modulus() {
        Some(modulus) => format!("{} {modulus}", Flag::Mod),
        None => Flag::Exact.to_string(),
    }
}
