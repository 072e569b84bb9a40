//! Rust 1.31, in any edition.

use super::{Integers, Language, Syntax, TemplateDirectory, split_format_pieces};

const RESERVED: &str = "_ Self abstract as async await become box break const continue crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro main match mod move mut \
    override priv pub ref return self static struct super trait true try type typeof unsafe \
    unsized use virtual where while yield";

pub static RUST: Language = Language {
    title: "Rust",
    names: &["rust", "rs"],
    reserved_words: &[RESERVED],
    // A function with one of these names would shadow a variant that its own body uses.
    is_library_name: |name| ["None", "Some"].contains(&name),
    integers: Integers {
        literal_bits: 128,
        are_signed: false,
        max_word: Some(u64::MAX),
        cell_types: &[(8, "u8"), (16, "u16"), (32, "u32"), (64, "u64"), (128, "u128")],
        big_type: None,
        max_table_cells: usize::MAX,
    },
    syntax: Syntax {
        word_type: "u64",
        parameter: "NAME: u64",
        holes_parameter: "holes: &[(u64, u64)]",
        holes_argument: "&read_holes(hole_count, &mut tokens)",
        hole_count_variable: "hole_count",
        read_call: "parse_number(tokens.next())",
        and: " && ",
        or: " || ",
        brackets: ["[", "]"],
        jagged_brackets: ["&[", "]"],
        format_literal: |number, _| number.to_string(),
        format_answer_prefix: format_println_arguments,
    },
    template_directory: TemplateDirectory::Rust,
    nanos_per_step: 1.0,
    steps_per_wide_product: 10.0,
};

/// Returns the `println!` arguments that print `prefix` and `answer`, with `case_number` for each
/// placeholder.
fn format_println_arguments(prefix: &str) -> String {
    let pieces = split_format_pieces(prefix);
    let numbers = ", case_number".repeat(pieces.len() - 1);
    format!("{:?}{numbers}, answer", pieces.join("{}") + "{}")
}
