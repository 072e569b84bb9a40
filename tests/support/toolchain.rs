//! Compiles a single-file program as a judge would, with warnings as errors.
//!
//! `DOMINO_RUSTC`, `DOMINO_GCC`, `DOMINO_GXX`, `DOMINO_PYTHON`, `DOMINO_JAVAC` and `DOMINO_JAVA`
//! override the programs on `PATH`. `DOMINO_JAVA_DIALECT` holds flags for `javac`.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use super::process::{ProcessOutput, run};

pub const LANGUAGES: [&str; 5] = ["rust", "c", "cpp", "python", "java"];

/// The argument vector that runs a compiled program.
pub struct Program(pub Vec<OsString>);

impl Program {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]);
        command
    }
}

/// Compiles `source` in the oldest supported dialect of `language`.
///
/// Panics if the compiler is missing, or reports an error or a warning.
pub fn compile(language: &str, source: &str, directory: &Path) -> Program {
    let java_dialect = env::var("DOMINO_JAVA_DIALECT").unwrap_or_default();
    let dialect = match language {
        "c" => "-ansi",
        "cpp" => "-std=c++98",
        "java" => &java_dialect,
        _ => "",
    };
    compile_as(language, dialect, source, directory).unwrap_or_else(|result| panic!("{result:?}"))
}

/// Compiles `source` with the space-separated flags in `dialect`, which may be empty.
pub fn compile_as(
    language: &str,
    dialect: &str,
    source: &str,
    directory: &Path,
) -> Result<Program, ProcessOutput> {
    let flags: Vec<OsString> = dialect.split_whitespace().map(OsString::from).collect();
    compile_with(language, &flags, source, directory)
}

/// Compiles `source` with extra compiler `arguments`, such as another file to link.
pub fn compile_with(
    language: &str,
    arguments: &[OsString],
    source: &str,
    directory: &Path,
) -> Result<Program, ProcessOutput> {
    let c_flags = "-O2 -Wall -Wextra -Wshadow -Wconversion -pedantic -Werror";
    let (variable, default_compiler, flags, extension) = match language {
        "rust" => {
            ("DOMINO_RUSTC", "rustc", "-O -Dwarnings -Coverflow-checks --crate-name main", "rs")
        }
        "c" => ("DOMINO_GCC", "gcc", c_flags, "c"),
        "cpp" => ("DOMINO_GXX", "g++", c_flags, "cpp"),
        "java" => ("DOMINO_JAVAC", "javac", "-Xlint:all,-options -Werror", "java"),
        _ => ("DOMINO_PYTHON", "python3", "-I -S -Werror", "py"),
    };
    let file = directory.join("Main").with_extension(extension);
    fs::write(&file, source).unwrap();

    let mut argv = vec![env::var_os(variable).unwrap_or(default_compiler.into())];
    argv.extend(flags.split(' ').map(OsString::from).chain(arguments.iter().cloned()));
    argv.push(file.into());
    if language == "python" {
        return Ok(Program(argv));
    }
    let program = if language == "java" {
        let java = env::var_os("DOMINO_JAVA").unwrap_or("java".into());
        vec![java, "-cp".into(), directory.into(), "Main".into()]
    } else {
        let executable = directory.join(language).with_extension(env::consts::EXE_EXTENSION);
        argv.extend(["-o".into(), executable.clone().into()]);
        vec![executable.into()]
    };
    let result = run(&mut Program(argv).command(), "");
    if result.code == Some(0) && result.stderr.is_empty() {
        Ok(Program(program))
    } else {
        Err(result)
    }
}
