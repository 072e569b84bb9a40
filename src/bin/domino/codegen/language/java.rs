//! Java 5.

use super::{Integers, Language, Syntax, TemplateDirectory, format_string_literal};
use crate::judge::prefix::PLACEHOLDER;

const RESERVED: &str = "_ abstract assert boolean break byte case catch char class const continue \
    default do double else enum extends false final finally float for goto if implements import \
    instanceof int interface long native new null package private protected public return short \
    static strictfp super switch synchronized this throw throws transient true try void volatile \
    while yield";

pub static JAVA: Language = Language {
    title: "Java",
    names: &["java"],
    reserved_words: &[RESERVED],
    // Every class inherits `wait(long)` from `Object`.
    is_library_name: |name| name == "wait",
    integers: Integers {
        literal_bits: 63,
        are_signed: true,
        max_word: Some(i64::MAX as u64),
        cell_types: &[(7, "byte"), (15, "short"), (31, "int"), (63, "long")],
        big_type: Some("java.math.BigInteger"),
        // An array initialiser takes up to 8 bytes of bytecode per cell, and a method is limited to
        // 64 KiB.
        max_table_cells: 7500,
    },
    syntax: Syntax {
        word_type: "long",
        parameter: "long NAME",
        holes_parameter: "java.util.List<long[]> holes",
        holes_argument: "readHoles(holeCount)",
        hole_count_variable: "holeCount",
        read_call: "readNumber()",
        and: " && ",
        or: " || ",
        brackets: ["{", "}"],
        jagged_brackets: ["{", "}"],
        format_literal: |number, _| {
            format!("{number}{}", if number > i32::MAX as u128 { "L" } else { "" })
        },
        format_answer_prefix: format_concatenation,
    },
    template_directory: TemplateDirectory::Java,
    nanos_per_step: 2.0,
    steps_per_wide_product: 25.0,
};

/// Returns a string expression for `prefix`, with `caseNumber` for each placeholder.
fn format_concatenation(prefix: &str) -> String {
    let pieces: Vec<_> = prefix.split(PLACEHOLDER).collect();
    let mut terms = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        terms.extend((index > 0).then(|| "caseNumber".into()));
        // One of the first two terms must be a string, or Java would add them as numbers.
        if !piece.is_empty() || index == 1 && pieces[0].is_empty() {
            terms.push(format_string_literal(piece));
        }
    }
    terms.join(" + ")
}
