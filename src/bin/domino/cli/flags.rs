//! Separates the flags from the operands, and parses their values.

use std::path::PathBuf;
use std::{ffi::OsString, fmt};

use super::suggestion::suggest_similar;
use crate::error::{Error, quote_text};
use crate::input::{parse_numbers, parse_single_number, to_unsigned};
use crate::input_format::Layout;

#[derive(Clone, Copy, PartialEq)]
pub enum Flag {
    Help,
    Version,
    Exact,
    ModPerCase,
    Numbered,
    Mod,
    Rows,
    Cells,
    Size,
    Format,
    Name,
    Output,
    Lang,
    Method,
    Function,
    HolesFrom,
    Prefix,
    Cases,
    Until,
    MaxRows,
    MaxCols,
    MaxCells,
    MaxSum,
    MaxCases,
}

/// Whether a flag takes a value.
#[derive(Clone, Copy)]
pub enum Arity {
    Switch,
    Value,
}

/// Every name of every flag. Messages use a flag's first name.
pub const FLAG_NAMES: &[(&str, Flag, Arity)] = &[
    ("--help", Flag::Help, Arity::Switch),
    ("-h", Flag::Help, Arity::Switch),
    ("--version", Flag::Version, Arity::Switch),
    ("-V", Flag::Version, Arity::Switch),
    ("--exact", Flag::Exact, Arity::Switch),
    ("--mod-per-case", Flag::ModPerCase, Arity::Switch),
    ("--numbered", Flag::Numbered, Arity::Switch),
    ("--mod", Flag::Mod, Arity::Value),
    ("--rows", Flag::Rows, Arity::Value),
    ("--cells", Flag::Cells, Arity::Value),
    ("--size", Flag::Size, Arity::Value),
    ("--format", Flag::Format, Arity::Value),
    ("--name", Flag::Name, Arity::Value),
    ("--output", Flag::Output, Arity::Value),
    ("-o", Flag::Output, Arity::Value),
    ("--lang", Flag::Lang, Arity::Value),
    ("--method", Flag::Method, Arity::Value),
    ("--function", Flag::Function, Arity::Value),
    ("--holes-from", Flag::HolesFrom, Arity::Value),
    ("--prefix", Flag::Prefix, Arity::Value),
    ("--cases", Flag::Cases, Arity::Value),
    ("--until", Flag::Until, Arity::Value),
    ("--max-rows", Flag::MaxRows, Arity::Value),
    ("--max-cols", Flag::MaxCols, Arity::Value),
    ("--max-cells", Flag::MaxCells, Arity::Value),
    ("--max-sum", Flag::MaxSum, Arity::Value),
    ("--max-cases", Flag::MaxCases, Arity::Value),
];

impl Flag {
    /// Returns the error for a command line that has both this flag and `other`.
    pub fn conflict_error(self, other: Self) -> Error {
        Error::new(format!("{self} and {other} are mutually exclusive"))
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, ..) = FLAG_NAMES.iter().find(|(_, flag, _)| flag == self).ok_or(fmt::Error)?;
        f.write_str(name)
    }
}

/// The unused flags and their values. Each `take_*` method removes the flag that it parses.
pub struct Flags(Vec<(Flag, OsString)>);

impl Flags {
    /// Splits `arguments` into the flags and the operands, which stay in order.
    pub fn split(
        mut arguments: impl Iterator<Item = OsString>,
    ) -> Result<(Self, Vec<OsString>), Error> {
        let (mut flags, mut operands) = (Vec::new(), Vec::new());
        while let Some(raw_argument) = arguments.next() {
            let argument = decode_lossy(&raw_argument);
            if argument == "--" {
                operands.extend(&mut arguments);
                break;
            }
            // A lone `-` means standard input, and a `-` before a digit is a minus sign.
            if !matches!(argument.as_bytes(), [b'-', second, ..] if !second.is_ascii_digit()) {
                operands.push(raw_argument);
                continue;
            }

            let (name, inline_value) = match argument.split_once('=') {
                Some((name, value)) => (name, Some(value)),
                None => (argument.as_str(), None),
            };
            let (flag, arity) = find_flag(name)?;
            let value = match (arity, inline_value) {
                (Arity::Switch, None) => OsString::new(),
                (Arity::Switch, Some(value)) => {
                    return Err(format!("{flag} takes no value, got {}", quote_text(value)).into());
                }
                // Splitting at `=` requires UTF-8, and a lossy conversion would change a file name.
                (Arity::Value, Some(value)) if raw_argument.to_str().is_none() => {
                    let message = format!("{flag}: {} is not valid UTF-8", quote_text(value));
                    return Err(Error::new(message).with_hint("replace the `=` with a space"));
                }
                (Arity::Value, Some(value)) => value.into(),
                (Arity::Value, None) => arguments
                    .next()
                    .filter(|value| !decode_lossy(value).starts_with("--"))
                    .ok_or_else(|| format!("{flag} requires a value"))?,
            };
            if flags.iter().any(|(earlier_flag, _)| *earlier_flag == flag) {
                return Err(format!("{flag} is given more than once").into());
            }
            flags.push((flag, value));
        }
        Ok((Self(flags), operands))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Rejects the first unused flag as not applying to `subject`, so that no flag is ignored.
    pub fn reject_unused(&self, subject: &str) -> Result<(), Error> {
        match self.0.first() {
            Some((flag, _)) => Err(format!("{flag} does not apply to {subject}").into()),
            None => Ok(()),
        }
    }

    fn take(&mut self, flag: Flag) -> Option<OsString> {
        let index = self.0.iter().position(|(unused_flag, _)| *unused_flag == flag)?;
        Some(self.0.remove(index).1)
    }

    /// Returns whether `flag` was given.
    pub fn take_switch(&mut self, flag: Flag) -> bool {
        self.take(flag).is_some()
    }

    /// Returns `None`, which means standard output, if `--output` is absent or is `-`.
    pub fn take_output_path(&mut self) -> Option<PathBuf> {
        self.take(Flag::Output).filter(|path| path != "-").map(Into::into)
    }

    pub fn take_number(&mut self, flag: Flag) -> Result<Option<i128>, Error> {
        self.take_parsed(flag, parse_single_number)
    }

    pub fn take_unsigned(&mut self, flag: Flag) -> Result<Option<u64>, Error> {
        self.take_parsed(flag, parse_unsigned)
    }

    pub fn take_positive(&mut self, flag: Flag) -> Result<Option<u64>, Error> {
        match self.take_unsigned(flag)? {
            Some(0) => Err(format!("{flag} must be at least 1, got 0").into()),
            number => Ok(number),
        }
    }

    /// Looks up the value of `flag` among the names in `choices`, ignoring ASCII case.
    pub fn take_choice<T: Copy>(
        &mut self,
        flag: Flag,
        choices: &[(&str, T)],
    ) -> Result<Option<T>, Error> {
        self.take_parsed(flag, |text| {
            let entry = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
            entry.map(|&(_, choice)| choice).ok_or_else(|| {
                let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
                format!("{} is not one of {}", quote_text(text), names.join(", "))
            })
        })
    }

    /// Parses the value of `flag` with `parse`, and names `flag` in any error.
    pub fn take_parsed<T, E: Into<Error>>(
        &mut self,
        flag: Flag,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Error> {
        let result = self.take(flag).map(|value| parse(&decode_lossy(&value))).transpose();
        result.map_err(|error| error.into().with_context(flag))
    }
}

fn find_flag(name: &str) -> Result<(Flag, Arity), Error> {
    let entry = FLAG_NAMES.iter().find(|(known_name, ..)| *known_name == name);
    entry.map(|&(_, flag, arity)| (flag, arity)).ok_or_else(|| {
        let known_names = FLAG_NAMES.iter().map(|&(known_name, ..)| known_name);
        Error::new(format!("unknown flag {}", quote_text(name)))
            .with_hints(suggest_similar(name, known_names))
    })
}

/// Replaces invalid UTF-8 with U+FFFD, which no valid name or number contains.
pub fn decode_lossy(argument: &OsString) -> String {
    argument.to_string_lossy().into_owned()
}

pub fn parse_unsigned(text: &str) -> Result<u64, Error> {
    to_unsigned(parse_single_number(text)?).map_err(Error::usage)
}

/// Parses `ROWSxCOLS`.
pub fn parse_size(text: &str) -> Result<(u64, u64), Error> {
    match parse_numbers(text, Layout::default())?[..] {
        [rows, cols] => Ok((to_unsigned(rows)?, to_unsigned(cols)?)),
        _ => Err(format!("expected ROWSxCOLS, got {}", quote_text(text)).into()),
    }
}
