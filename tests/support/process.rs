//! Runs child processes, and creates their temporary directories.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

#[derive(Debug, PartialEq)]
pub struct ProcessOutput {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl ProcessOutput {
    /// Asserts exit status 0, and returns standard output.
    #[track_caller]
    pub fn expect_success(self) -> String {
        assert_eq!(self.code, Some(0), "expected exit status 0; stderr: {}", self.stderr);
        self.stdout
    }

    /// Asserts exit status 0 and empty standard error, and returns standard output.
    #[track_caller]
    pub fn expect_quiet_success(self) -> String {
        assert_eq!(self.stderr, "", "expected empty standard error");
        self.expect_success()
    }

    /// Returns the hints that follow the error message on standard error.
    pub fn hints(&self) -> Vec<&str> {
        self.stderr.lines().filter_map(|line| line.strip_prefix("hint: ")).collect()
    }

    /// Asserts the exit status, all of standard output, and that standard error contains `message`.
    #[track_caller]
    pub fn assert_failure(&self, code: i32, stdout: &str, message: &str) {
        assert_eq!((self.code, self.stdout.as_str()), (Some(code), stdout), "{self:?}");
        assert!(
            self.stderr.contains(message),
            "expected {message:?} in stderr, got {:?}",
            self.stderr
        );
    }
}

pub fn pipe_streams(command: &mut Command) -> &mut Command {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped())
}

/// Runs `command` to completion with `input` as its standard input.
pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> ProcessOutput {
    let spawn_result = pipe_streams(command).spawn();
    let mut child = spawn_result.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = thread::scope(|scope| {
        // The program may stop reading early, so the write may fail.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let decode = |bytes| String::from_utf8(bytes).unwrap();
    ProcessOutput {
        code: output.status.code(),
        stdout: decode(output.stdout),
        stderr: decode(output.stderr),
    }
}

/// Creates an empty directory under `target/`, replacing any earlier one named `name`.
pub fn create_temp_directory(name: &str) -> PathBuf {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&directory);
    fs::create_dir_all(&directory).unwrap();
    directory
}
