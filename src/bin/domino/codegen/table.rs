//! Formats the table of counts for `domino table`, as data or as source code.

use std::ops::RangeInclusive;

use super::array;
use super::language::{Language, RUST};
use super::template::Context;
use crate::error::Error;
use crate::output::columns::{Alignment, align_columns};
use crate::query::{Answer, Query};

/// Many JSON parsers store numbers as doubles, which represent all integers up to this. A table
/// that may contain a larger number is written as strings.
const MAX_JSON_INTEGER: u64 = 1 << 53;

#[derive(Clone, Copy, Debug)]
pub enum Format {
    Text,
    Csv,
    Json,
    Source(&'static Language),
}

#[derive(Debug)]
pub struct Table {
    pub rows: u64,
    pub cols: u64,
    /// Whether the table is one-dimensional, with only the boards that have exactly `rows` rows.
    pub is_one_row: bool,
    pub query: Query,
    pub format: Format,
    /// The name of the array in source code, or `None` for the default.
    pub name: Option<String>,
    /// The command that reproduces the table, for its opening comment.
    pub command: String,
}

impl Table {
    /// The range of the number of rows over the table's boards.
    pub fn row_counts(&self) -> RangeInclusive<u64> {
        (if self.is_one_row { self.rows } else { 1 })..=self.rows
    }

    /// Checks that the output format can represent `answer`.
    pub fn check_fit(&self, answer: &Answer) -> Result<(), Error> {
        match self.format {
            Format::Source(language) if language.integers.to_literal_value(answer).is_none() => {
                let bits = language.integers.literal_bits;
                let message =
                    format!("the count fits no {language} integer type ({bits} bits at most)");
                Err(Error::new(message).with_hint("use --mod M, a smaller table or --format json"))
            }
            _ => Ok(()),
        }
    }

    /// Returns the table in its output format. Requires every cell to pass [`Self::check_fit`].
    pub fn write(&self, cells: &[Vec<Answer>]) -> Result<String, Error> {
        Ok(match self.format {
            Format::Text => self.format_text(cells),
            Format::Csv => join_rows(cells, "", ",").join("\n"),
            Format::Json => {
                let may_be_rounded = self.query.modulus().is_none_or(|m| m > MAX_JSON_INTEGER);
                let quote = if may_be_rounded { "\"" } else { "" };
                let rows = format!("[{}]", join_rows(cells, quote, ", ").join("],\n  ["));
                if self.is_one_row { rows } else { format!("[\n  {rows}\n]") }
            }
            Format::Source(language) => self.format_source(cells, language)?,
        })
    }

    fn format_text(&self, cells: &[Vec<Answer>]) -> String {
        let col_labels = (1..=self.cols).map(|col| col.to_string());
        let mut lines = vec![["rows\\cols".to_owned()].into_iter().chain(col_labels).collect()];
        for (label, row) in self.row_counts().zip(cells) {
            let counts = row.iter().map(Answer::to_string);
            lines.push([label.to_string()].into_iter().chain(counts).collect());
        }
        align_columns(&lines, Alignment::Right)
    }

    fn format_source(&self, cells: &[Vec<Answer>], language: &Language) -> Result<String, Error> {
        let is_rust = language.title == RUST.title;
        let (template, default_name) = if is_rust {
            (include_str!("templates/rust/array.rs"), "DOMINO_TABLE")
        } else {
            (include_str!("templates/c/array.h"), "domino_table")
        };
        let name = self.name.as_deref().unwrap_or(default_name);
        let Self { rows, cols, query, is_one_row, .. } = *self;
        let (boards, sides, dimensions) = if is_one_row {
            (format!("boards with {rows} rows"), &["cols"][..], format!("[{cols}]"))
        } else {
            ("each board".into(), &["rows", "cols"][..], format!("[{rows}][{cols}]"))
        };
        let index: String = sides.iter().map(|side| format!("[{side} - 1]")).collect();
        // The include guard encodes the table's parameters, so it skips only an identical table.
        let row_suffix = if is_one_row { "_row" } else { "" };
        let guard = format!("{name}_{rows}x{cols}{row_suffix}_{query}_H").replace(' ', "_");

        let to_integer = |answer: &Answer| answer.to_u128().expect("every cell passed check_fit");
        let max_count = cells.iter().flatten().map(to_integer).max().unwrap_or(0);
        let prefix = format!("{}_", name.to_uppercase());
        let format_cell = |answer| {
            let text = (language.syntax.format_literal)(to_integer(answer), &prefix);
            if is_rust { group_digits(text) } else { text }
        };
        let brackets = if is_one_row { ["", ""] } else { language.syntax.brackets };

        let mut context = Context::default();
        context
            .set_value("name", name)
            .set_value("upper_name", name.to_uppercase())
            .set_switch("lower_case", name != name.to_uppercase())
            .set_value("guard", guard)
            .set_switch("single_row", is_one_row)
            .set_value("boards", boards)
            .set_value("rows", rows)
            .set_value("cols", cols)
            .set_value("bits", max_count.bit_width().next_power_of_two().max(8))
            .set_list(
                "cells",
                cells
                    .iter()
                    .flat_map(|row| array::format_row(row.iter().map(format_cell), brackets)),
            )
            .set_list("sides", sides)
            .set_list("parameters", sides.iter().map(|side| format!("unsigned {name}_{side}")))
            .set_value("index", index)
            .set_value("dimensions", dimensions)
            .set_value("answer", query)
            .set_value("command", &self.command);
        context.render(template)
    }
}

/// Inserts digit separators, as in `1_234_567`, which `clippy::pedantic` requires in long literals.
fn group_digits(mut digits: String) -> String {
    for index in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(index, '_');
    }
    digits
}

fn join_rows(cells: &[Vec<Answer>], quote: &str, separator: &str) -> Vec<String> {
    let join_row = |row: &Vec<Answer>| {
        let texts: Vec<_> = row.iter().map(|answer| format!("{quote}{answer}{quote}")).collect();
        texts.join(separator)
    };
    cells.iter().map(join_row).collect()
}
