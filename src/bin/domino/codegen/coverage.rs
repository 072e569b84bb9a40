//! Checks branch coverage of the templates: the rows of `test_cases.txt`, which
//! `tests/command/emit/methods.rs` compiles and runs, must make every `@if` both true and false.

use std::collections::BTreeSet;
use std::{cell::RefCell, fs, path::Path};

use super::language::LANGUAGES;
use super::{frame, selection};
use crate::cli::{self, Command};

thread_local! {
    /// A template, the index of an `@if` line that was reached, and the value of its condition.
    static COVERED: RefCell<BTreeSet<(String, usize, bool)>> = RefCell::default();
}

/// Records the `value` of the `@if` on `line`, unless an enclosing block is disabled. Requires
/// `line` to be a slice of `template`.
pub fn record_branch(template: &str, line: &str, open_blocks: &[bool], value: bool) {
    if open_blocks.iter().all(|&is_enabled| is_enabled) {
        let index = template.lines().position(|other| std::ptr::eq(other, line)).unwrap();
        COVERED.with_borrow_mut(|covered| covered.insert((template.into(), index, value)));
    }
}

#[test]
fn test_cases_cover_every_template_branch() {
    let rows =
        include_str!("test_cases.txt").lines().filter(|row| row.starts_with(char::is_alphabetic));
    for row in rows {
        let [forms, arguments, unsupported] = row.split('|').collect::<Vec<_>>()[..] else {
            panic!("expected 3 fields, got {row:?}")
        };
        let forms = if forms.trim() == "both" { &["", "--function=tileIt"][..] } else { &[""] };
        let names = LANGUAGES.map(|language| language.names[0]);
        for name in names.iter().filter(|&name| !unsupported.split(' ').any(|word| word == *name)) {
            for form in forms {
                let line = format!("emit {arguments} {form} --lang {name}");
                let Ok(Command::Emit { emit, .. }) =
                    cli::parse(line.split_whitespace().map(Into::into))
                else {
                    panic!("expected a valid emit command, got {line:?}")
                };
                let candidate =
                    selection::select_candidate(&emit.request, emit.method).expect(&line);
                frame::assemble_source(&emit.request, &candidate, "").unwrap();
            }
        }
    }

    let list_directory =
        |directory: &Path| fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bin/domino/codegen/templates");
    let (covered, mut uncovered) = (COVERED.take(), Vec::new());
    let files = list_directory(&root).flat_map(|directory| list_directory(&directory));
    // The `array` templates belong to `domino table`, which has its own tests.
    for file in files.filter(|file| file.file_stem().unwrap() != "array") {
        let template = fs::read_to_string(&file).unwrap();
        for (index, _) in template.lines().enumerate().filter(|(_, line)| line.contains("@if")) {
            let is_uncovered = |&value: &bool| !covered.contains(&(template.clone(), index, value));
            let describe = |value| format!("{}:{} is never {value}", file.display(), index + 1);
            uncovered.extend([true, false].into_iter().filter(is_uncovered).map(describe));
        }
    }
    assert!(uncovered.is_empty(), "expected no uncovered branch, got {uncovered:#?}");
}
