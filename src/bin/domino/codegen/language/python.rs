//! Python 3.5.

use super::{
    Integers, Language, Syntax, TemplateDirectory, format_string_literal, split_format_pieces,
};

const RESERVED: &str = "False None True and as assert async await break class continue def del \
    elif else except finally for from global if import in is lambda nonlocal not or pass raise \
    return try while with yield";

pub static PYTHON: Language = Language {
    title: "Python",
    names: &["python", "py"],
    reserved_words: &[RESERVED],
    is_library_name: |_| false,
    integers: Integers {
        literal_bits: 128,
        are_signed: true,
        max_word: None,
        cell_types: &[(128, "int")],
        big_type: None,
        max_table_cells: usize::MAX,
    },
    syntax: Syntax {
        word_type: "int",
        parameter: "NAME: int",
        holes_parameter: "holes: list",
        holes_argument: "holes",
        hole_count_variable: "hole_count",
        read_call: "read_number()",
        and: " and ",
        or: " or ",
        brackets: ["[", "]"],
        jagged_brackets: ["[", "]"],
        format_literal: |number, _| number.to_string(),
        format_answer_prefix: format_template_string,
    },
    template_directory: TemplateDirectory::Python,
    nanos_per_step: 90.0,
    steps_per_wide_product: 1.0,
};

/// Returns a string literal whose `format` method takes the case number and the answer.
fn format_template_string(prefix: &str) -> String {
    format_string_literal(&(split_format_pieces(prefix).join("{0}") + "{1}"))
}
