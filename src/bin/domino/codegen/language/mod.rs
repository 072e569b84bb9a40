//! The target languages. Each consists of a description here and a directory of templates.

mod c;
mod c_library;
mod java;
mod python;
mod rust;

use std::fmt;

pub use self::c::{C, CPP};
pub use self::rust::RUST;
use crate::query::Answer;

pub static LANGUAGES: [&Language; 5] = [&RUST, &C, &CPP, &python::PYTHON, &java::JAVA];

#[derive(Debug)]
pub struct Language {
    /// The display name, for messages.
    pub title: &'static str,
    /// The values of `--lang`: the canonical name, and then its aliases.
    pub names: &'static [&'static str],
    /// Space-separated lists of the words that cannot be identifiers.
    pub reserved_words: &'static [&'static str],
    /// Whether a function with this name would conflict with the standard library.
    pub is_library_name: fn(&str) -> bool,
    pub integers: Integers,
    pub syntax: Syntax,
    pub template_directory: TemplateDirectory,
    /// The approximate time of one multiply-add of words.
    pub nanos_per_step: f64,
    /// The cost in steps of a modular multiplication whose product overflows a word.
    pub steps_per_wide_product: f64,
}

/// The integer types of a language. Its *word* is the type of sides and residues.
#[derive(Clone, Copy, Debug)]
pub struct Integers {
    /// The maximum bit width of a literal.
    pub literal_bits: u32,
    /// Whether a function's caller can pass a negative number.
    pub are_signed: bool,
    /// The maximum value of a word, or `None` if integers have arbitrary precision.
    pub max_word: Option<u64>,
    /// The types for a table's cells with their value bits, in ascending order of width.
    pub cell_types: &'static [(u32, &'static str)],
    /// The standard library's arbitrary-precision type, if it has one besides the word.
    pub big_type: Option<&'static str>,
    /// The maximum number of table cells that the compiler accepts.
    pub max_table_cells: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Syntax {
    pub word_type: &'static str,
    /// The declaration of a parameter called `NAME`. `PREFIX` stands for the helpers' name prefix.
    pub parameter: &'static str,
    /// The declaration of the parameters for a list of holes, and a program's arguments for them.
    pub holes_parameter: &'static str,
    pub holes_argument: &'static str,
    pub hole_count_variable: &'static str,
    /// The expression with which a program reads the next integer.
    pub read_call: &'static str,
    pub and: &'static str,
    pub or: &'static str,
    /// The delimiters of one row of a rectangular array, and of a jagged array.
    pub brackets: [&'static str; 2],
    pub jagged_brackets: [&'static str; 2],
    /// Formats an integer literal. The second argument is the helpers' name prefix.
    pub format_literal: fn(u128, &str) -> String,
    /// Formats the text of `--prefix` as the `case` template requires it.
    pub format_answer_prefix: fn(&str) -> String,
}

/// A subdirectory of `templates/`.
#[derive(Clone, Copy, Debug)]
pub enum TemplateDirectory {
    Rust,
    C,
    Python,
    Java,
}

/// Expands to the text of a template, given its language and name, or its path in `templates/`.
macro_rules! include_template {
    (path $($part:literal),*) => {
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"), "/src/bin/domino/codegen/templates/", $($part),*
        ))
    };
    ($language:expr, $name:literal) => {{
        use $crate::codegen::language::{include_template, TemplateDirectory};
        match $language.template_directory {
            TemplateDirectory::Rust => include_template!(path "rust/", $name, ".rs"),
            TemplateDirectory::C => include_template!(path "c/", $name, ".c"),
            TemplateDirectory::Python => include_template!(path "python/", $name, ".py"),
            TemplateDirectory::Java => include_template!(path "java/", $name, ".java"),
        }
    }};
}
pub(super) use include_template;

impl Integers {
    /// Returns the value of `answer` if it fits a literal.
    pub fn to_literal_value(self, answer: &Answer) -> Option<u128> {
        answer.to_u128().filter(|&value| value.bit_width() <= self.literal_bits)
    }

    /// The largest power of two for which a product of two residues fits a word, or `None` if
    /// integers have arbitrary precision.
    pub fn max_narrow_modulus(&self) -> Option<u64> {
        self.max_word.map(|max_word| 1 << (max_word.bit_width() / 2))
    }

    /// Returns the narrowest cell type with at least `bits` bits. Requires `bits <= literal_bits`.
    pub fn find_narrowest_type(&self, bits: u32) -> (u32, &'static str) {
        let cell_type = self.cell_types.iter().find(|&&(type_bits, _)| bits <= type_bits);
        *cell_type.expect("every literal fits the widest cell type")
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.title)
    }
}

/// Formats printable ASCII as a string literal of C, Python or Java, with octal escapes. A `?` is
/// escaped because it could start a trigraph in C.
fn format_string_literal(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' | '?' => format!("\\{:03o}", c as u32),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// Splits `prefix` at its placeholders, and escapes each piece for a Rust or Python format string.
fn split_format_pieces(prefix: &str) -> Vec<String> {
    let escape_braces = |text: &str| text.replace('{', "{{").replace('}', "}}");
    prefix.split(crate::judge::prefix::PLACEHOLDER).map(escape_braces).collect()
}
