//! Runs the `console` blocks of the manual, and compares their output with the command's.

#![cfg(unix)]

use std::{env, fs, path::Path, process::Command};

use crate::support::process::{create_temp_directory, run};

#[test]
fn console_examples_match_the_output_of_the_command() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let binary_directory = Path::new(env!("CARGO_BIN_EXE_domino")).parent().unwrap();
    let path = format!("{}:{}", binary_directory.display(), env::var("PATH").unwrap());
    let directory = create_temp_directory("manual");

    let mut example_count = 0;
    for page in pages.chain([root.join("README.md")]) {
        for block in fs::read_to_string(&page).unwrap().split("```console\n").skip(1) {
            for example in block.split("```").next().unwrap().split("$ ").skip(1) {
                let (command_line, expected) = example.split_once('\n').unwrap();
                let mut shell = Command::new("sh");
                shell.arg("-c").arg(format!("exec 2>&1; {command_line}"));
                let result = run(shell.env("PATH", &path).current_dir(&directory), "");
                assert_eq!(result.stdout, expected, "{}: {command_line}", page.display());
                example_count += 1;
            }
        }
    }
    assert!(example_count >= 10, "expected example_count >= 10, got {example_count}");
}
