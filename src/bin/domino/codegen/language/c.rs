//! C89 and C++98, both with `unsigned long long`. They share one set of templates.

use super::{Integers, Language, Syntax, TemplateDirectory, c_library, format_string_literal};
use crate::judge::prefix::PLACEHOLDER;

// The keywords of every standard, and other names that compilers reserve.
const COMMON_KEYWORDS: &str = "alignas alignof asm auto bool break case char const constexpr \
    continue default do double else enum extern false float for goto if inline int linux long main \
    nullptr register return short signed sizeof static static_assert struct switch thread_local \
    true typedef typeof union unix unsigned void volatile while";
const C_KEYWORDS: &str = "_Alignas _Alignof _Atomic _BitInt _Bool _Complex _Decimal128 _Decimal32 \
    _Decimal64 _Generic _Imaginary _Noreturn _Static_assert _Thread_local restrict typeof_unqual";
const CPP_KEYWORDS: &str = "and and_eq bitand bitor catch char16_t char32_t char8_t class co_await \
    co_return co_yield compl concept const_cast consteval constinit contract_assert decltype \
    delete dynamic_cast explicit export friend mutable namespace new noexcept not not_eq operator \
    or or_eq private protected public reinterpret_cast requires static_cast std template this \
    throw try typeid typename using virtual wchar_t xor xor_eq";

pub static C: Language = Language {
    title: "C",
    names: &["c"],
    reserved_words: &[COMMON_KEYWORDS, C_KEYWORDS],
    is_library_name: c_library::is_c_name,
    integers: Integers {
        literal_bits: 64,
        are_signed: false,
        max_word: Some(u64::MAX),
        cell_types: &[
            (8, "unsigned char"),
            (16, "unsigned short"),
            (32, "unsigned"),
            (64, "unsigned long long"),
        ],
        big_type: None,
        max_table_cells: usize::MAX,
    },
    syntax: Syntax {
        word_type: "u64",
        parameter: "PREFIXu64 NAME",
        holes_parameter: "PREFIXu64 hole_count, const PREFIXu64 *coordinates",
        holes_argument: "hole_count, coordinates",
        hole_count_variable: "hole_count",
        read_call: "read_number()",
        and: " && ",
        or: " || ",
        brackets: ["{", "}"],
        jagged_brackets: ["{", "}"],
        format_literal,
        format_answer_prefix: format_printf_arguments,
    },
    template_directory: TemplateDirectory::C,
    nanos_per_step: 1.0,
    steps_per_wide_product: 150.0,
};

pub static CPP: Language = Language {
    title: "C++",
    names: &["cpp", "c++"],
    reserved_words: &[COMMON_KEYWORDS, CPP_KEYWORDS],
    is_library_name: c_library::is_cpp_name,
    ..C
};

/// Formats a number above 32 bits as an expression in base 10^9. In C++98 on a 32-bit target, g++
/// warns about such a literal with any suffix, and no pragma suppresses that before version 13.
fn format_literal(number: u128, prefix: &str) -> String {
    const E9: u128 = 1_000_000_000;
    if number <= i32::MAX as u128 {
        number.to_string()
    } else if number <= u32::MAX.into() {
        format!("{number}u")
    } else {
        format!("({} * {prefix}E9 + {})", format_literal(number / E9, prefix), number % E9)
    }
}

/// Returns the `printf` arguments that print `prefix`, with `case_number` for each placeholder.
fn format_printf_arguments(prefix: &str) -> String {
    let format = prefix.replace('%', "%%").replace(PLACEHOLDER, "%lu");
    format_string_literal(&format) + &", case_number".repeat(prefix.matches(PLACEHOLDER).count())
}
