//! Validation of the names given to `--function` and `--name`.

use std::{collections::BTreeSet, fs};

use super::macro_compatibility::FUNCTIONS;
use super::{emit, for_each_parallel};
use crate::run_domino;
use crate::support::process::create_temp_directory;
use crate::support::toolchain::compile_as;

#[test]
fn invalid_and_reserved_identifiers_are_rejected() {
    for (arguments, message) in [
        ("emit boj-1648 --function 2x", "expected an identifier"),
        ("emit boj-1648 --function=", "expected an identifier"),
        ("emit boj-1648 --function a*/b --lang c", "expected an identifier"),
        ("emit boj-1648 --function größe", "expected an identifier"),
        ("emit boj-1648 --function match", "keyword"),
        ("emit boj-1648 --function _", "keyword"),
        ("emit boj-1648 --function Some", "standard library of Rust"),
        ("emit boj-1648 --function int --lang c", "keyword"),
        ("emit boj-1648 --function new --lang cpp", "keyword"),
        ("emit boj-1648 --function lambda --lang py", "keyword"),
        ("emit boj-1648 --function native --lang java", "keyword"),
        ("emit boj-1648 --function wait --lang java", "standard library of Java"),
        ("emit boj-1648 --function div --lang c", "standard library of C"),
        ("emit boj-1648 --function exit --lang c", "standard library of C"),
        ("emit boj-1648 --function index --lang c", "standard library of C"),
        ("emit boj-1648 --function strlen --lang c", "standard library of C"),
        ("emit boj-1648 --function EOF --lang cpp", "standard library of C++"),
        ("emit boj-1648 --function linux --lang c", "reserved name in C"),
        ("emit boj-1648 --function std --lang cpp", "reserved name in C++"),
        ("table --format c --name uint8_t", "standard library of C"),
        ("table --format rust --name static", "keyword"),
        ("table --format c --name class", "in C++"),
        ("table --format c --name a-b", "expected an identifier"),
        ("table --format csv --name t", "--name does not apply"),
        ("solve boj-1648 --function f", "--function does not apply"),
    ] {
        run_domino(arguments, "").assert_failure(2, "", message);
    }
}

/// The installed `<stdlib.h>` may be too old to declare these.
#[test]
fn names_that_c23_adds_to_stdlib_are_rejected() {
    let types_and_macros = "once_flag ONCE_FLAG_INIT";
    let functions = "memalignment call_once free_sized free_aligned_sized";
    for (language, names) in [("c", functions), ("c", types_and_macros), ("cpp", types_and_macros)]
    {
        for name in names.split(' ') {
            let output =
                run_domino(&format!("emit boj-1648 --lang {language} --function {name}"), "");
            output.assert_failure(2, "", "standard library of C");
        }
    }
}

#[test]
fn ordinary_names_are_accepted() {
    let common_names =
        "f F dp DP solve _solve count_r total strtotal strip memo is_tiled boj1648 TILINGS PRIME";
    for (language, extra_names) in [("c", "new"), ("cpp", "div index strlen call_once")] {
        for name in common_names.split(' ').chain(extra_names.split(' ')) {
            assert_ne!(emit(&format!("boj-1648 --function {name}"), language), "");
        }
    }
}

/// Emits the function for `flags` once for each word of `text` that `emit` accepts as a name.
fn emit_with_each_name(text: &str, flags: &str, language: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    // One name represents the thousands that start with two underscores.
    let names: BTreeSet<_> = words.filter(|word| !word.starts_with("__")).collect();
    let emit_function =
        |name| run_domino(&format!("emit {flags} --lang {language} --function={name}"), "");
    names.into_iter().chain(["__x"]).map(|name| emit_function(name).stdout).collect()
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs gcc and g++"]
fn every_accepted_name_compiles_in_c_and_cpp() {
    // The headers after `limits` declare gcc's built-in functions.
    let headers = "stdio stdlib limits string strings math complex fenv ctype wctype inttypes \
        time unistd libintl monetary";
    let includes: String = headers.split(' ').map(|h| format!("#include <{h}.h>\n")).collect();
    let preprocessed =
        compile_as("c", "-D_GNU_SOURCE -dD -E -P", &includes, &create_temp_directory("names"));
    let declared = fs::read_to_string(&preprocessed.unwrap().0[0]).unwrap();

    for_each_parallel(&["c", "cpp"], |language| {
        let directory = create_temp_directory(&format!("names-{language}"));
        let assert_compiles = |functions: String| {
            let name_count = functions.matches("Made by").count();
            assert!(name_count > 30, "expected name_count > 30, got {name_count}");
            compile_as(language, "-fsyntax-only", &functions, &directory).unwrap();
        };
        // This function includes every header that any generated function includes.
        let table = "--method table --rows 2 --max-cols 30 --exact";
        assert_compiles(emit_with_each_name(&declared, table, language));
        for flags in FUNCTIONS {
            let source = emit(&format!("{flags} --function f"), language).replace("f_", "");
            assert_compiles(emit_with_each_name(&source, flags, language));
        }
    });
}
