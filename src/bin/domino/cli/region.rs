//! The arguments of `domino region`.

use std::path::PathBuf;

use super::flags::{Flag, Flags};
use super::{problem, query};
use crate::error::Error;
use crate::input::Alphabet;
use crate::input_format::Framing;
use crate::query::Query;

#[derive(Debug)]
pub struct Region {
    /// The file of grids. `None` means standard input.
    pub file: Option<PathBuf>,
    pub alphabet: Alphabet,
    pub framing: Framing,
    pub query: Query,
}

pub fn parse(file: Option<PathBuf>, flags: &mut Flags) -> Result<Region, Error> {
    let cell_characters = flags.take_parsed(Flag::Cells, |text| match text {
        "" => Err("expected at least one character, got an empty value"),
        _ => Ok(text.to_owned()),
    })?;
    Ok(Region {
        file: file.filter(|file| file.as_os_str() != "-"),
        alphabet: Alphabet::new(cell_characters),
        framing: problem::parse_framing(flags)?.unwrap_or(Framing::UntilEnd),
        query: query::parse(flags)?,
    })
}
