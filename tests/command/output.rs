//! `--output`, which writes source code or a table to a file.

use std::{ffi::OsStr, fs};

use crate::support::process::{ProcessOutput, create_temp_directory, run};
use crate::{build_command, run_domino};

const CPP_FILE_NAMES: &str = "a.cpp a.cc a.cxx a.c++ a.hpp a.hh a.hxx a.ino a.CPP a.Ino";

fn run_with_path(arguments: &str, file: impl AsRef<OsStr>) -> ProcessOutput {
    run(build_command(arguments).arg(file), "")
}

#[test]
fn the_file_has_the_same_bytes_as_standard_output() {
    let file = create_temp_directory("output").join("größe 1.txt");
    // Each output is shorter than the previous one, so the file must be truncated.
    for arguments in ["emit uva-11741 --lang c", "table --format c", "table --size 2x2"] {
        let expected = run_domino(arguments, "").expect_quiet_success();
        for flag in ["--output", "-o"] {
            assert_eq!(
                run_with_path(&format!("{arguments} {flag}"), &file).expect_quiet_success(),
                ""
            );
            assert_eq!(fs::read_to_string(&file).unwrap(), expected);
        }
        assert_eq!(run_domino(&format!("{arguments} -o -"), "").expect_quiet_success(), expected);
    }
}

#[test]
fn the_extension_selects_the_format_unless_a_flag_does() {
    let directory = create_temp_directory("output-extension");
    let (emit, table) = ("emit boj-1648 --function f", "table --size 2x3");
    for (arguments, implied_flag, file_names) in [
        (emit, "--lang rust", "a.rs a.c.txt a.TXT c a. .c"),
        (emit, "--lang c", "a.c a.h A.C a.py.H"),
        (emit, "--lang cpp", CPP_FILE_NAMES),
        (emit, "--lang python", "a.py"),
        (emit, "--lang java", "Main.Java"),
        ("emit boj-1648 --lang python", "", "a.c a.csv a.xyz"),
        (table, "--format text", "a.txt a.TXT csv"),
        (table, "--format csv", "a.csv a.CSV"),
        (table, "--format json", "a.json"),
        ("table --name t", "--format rust", "a.rs"),
        ("table --name t", "--format c", "a.c a.h A.H"),
        ("table --name t", "--format c", CPP_FILE_NAMES),
        ("table --format text", "", "a.h a.py a.xyz"),
    ] {
        let expected =
            run_domino(&format!("{arguments} {implied_flag}"), "").expect_quiet_success();
        for file in file_names.split(' ').map(|name| directory.join(name)) {
            run_with_path(&format!("{arguments} -o"), &file).expect_quiet_success();
            assert_eq!(fs::read_to_string(&file).unwrap(), expected, "{arguments} -o {file:?}");
        }
    }
}

#[test]
fn an_unsupported_extension_is_rejected_and_nothing_is_written() {
    let directory = create_temp_directory("output-unsupported");
    for (arguments, flag, values, extensions) in [
        ("emit cses-2181", "--lang", "rust, c, cpp, python, java", "go csv JSON python c~ bak"),
        ("table", "--format", "text, csv, json, rust, c", "tsv py Java rust text bak"),
    ] {
        for extension in extensions.split(' ') {
            let path = directory.join(format!("a.c.{extension}"));
            let result = run_with_path(&format!("{arguments} -o"), path);
            let message =
                format!("--output: cannot infer {flag} from the extension `.{extension}`");
            result.assert_failure(2, "", &message);
            assert!(result.hints()[0].starts_with(&format!("add {flag} with one of {values}")));
        }
    }
    assert_eq!(fs::read_dir(directory).unwrap().count(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_device_path_selects_the_default_format() {
    for arguments in ["emit cses-2181", "table"] {
        let output = run_with_path(&format!("{arguments} -o"), "/dev/stdout");
        assert_eq!(output.expect_quiet_success(), run_domino(arguments, "").expect_quiet_success());
    }
}

#[test]
fn a_rejected_request_does_not_modify_the_file() {
    let directory = create_temp_directory("output-rejected");
    fs::write(directory.join("old"), "original").unwrap();
    for (arguments, message) in [
        ("emit boj-13976 --method table -o", "does not support"),
        ("emit boj-1648 --fast -o", "unknown flag"),
        ("emit -o", "expected a PROBLEM"),
        ("table --exact --format c -o", "fits no C integer type"),
        ("solve boj-1648 -o", "--output does not apply"),
    ] {
        for name in ["old", "new"] {
            run_with_path(arguments, directory.join(name)).assert_failure(2, "", message);
        }
        assert_eq!(fs::read_to_string(directory.join("old")).unwrap(), "original");
        assert!(!directory.join("new").exists());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_names_the_path_and_the_cause() {
    let missing_path = create_temp_directory("output-failed").join("missing/main.c");
    for arguments in ["emit boj-1648 -o", "table -o"] {
        run_with_path(arguments, &missing_path).assert_failure(
            1,
            "",
            "missing/main.c\": No such file",
        );
        run_with_path(arguments, "/dev/full").assert_failure(1, "", "\"/dev/full\": No space left");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_non_utf_8_file_name_is_preserved() {
    use std::os::unix::ffi::OsStrExt;
    let directory = create_temp_directory("output-bytes");
    let run_in_directory = |arguments, last_argument: &[u8]| {
        run(
            build_command(arguments).arg(OsStr::from_bytes(last_argument)).current_dir(&directory),
            "",
        )
    };
    run_in_directory("table", b"--output=gr\xf6\xdfe").assert_failure(
        2,
        "",
        "hint: replace the `=` with a space",
    );
    run_in_directory("table --output", b"gr\xf6\xdfe").expect_quiet_success();
    assert!(directory.join(OsStr::from_bytes(b"gr\xf6\xdfe")).exists());
}
