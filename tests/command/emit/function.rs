//! `emit --function`: pasted functions coexist with each other and with the user's identifiers.

use std::path::Path;

use super::emit;
use crate::compute_expected_output;
use crate::support::judges::Judge;
use crate::support::process::{create_temp_directory, run};
use crate::support::toolchain::{compile, compile_as};

/// The arguments of `emit`, the function's name, the arguments of a call, and the expected result.
const CALLS: [(&str, &str, &str, &str); 14] = [
    // Names that judges require.
    ("--rows 2 --mod 1000000007", "solution", "4", "5"),
    ("--rows 3 --mod 1000000007", "three_by", "4", "11"),
    ("--rows 3 --mod 1000000007", "solve", "2", "3"),
    ("--rows 2 --mod 1000000007", "numberOfWaysToTile", "1000000000000000000", "680057396"),
    // Names that the generated code also uses internally.
    ("hdu-6700", "product", "3, 4, 7", "4"),
    ("poj-3420", "sorted", "5, 10000", "95"),
    ("boj-1648", "fail", "14, 14", "990"),
    ("spoj-tilegame", "width", "92", "12200160415121876738"),
    ("spoj-gny07h", "count", "0", "1"),
    ("boj-11726", "a", "9", "55"),
    ("--rows 4 --mod 1e18", "power", "7", "781"),
    ("--rows 20 --mod 7", "n", "2", "5"),
    ("--rows 3 --method dp", "add", "6", "41"),
    ("boj-1648 --method dp", "tile_column", "3, 6", "41"),
];

fn check_shared_file(language: &str) {
    let functions = CALLS
        .map(|(problem, name, ..)| emit(&format!("{problem} --function {name}"), language))
        .concat();
    let expected = CALLS.map(|(.., answer)| format!("{answer}\n")).concat();

    let (before, print, after) = match language {
        "rust" => (
            "fn m() {} fn multiply() {} static TABLE: u8 = 0;\n\
             fn main() { m(); multiply(); let _ = TABLE;",
            r#"println!("{}", CALL);"#,
            "}",
        ),
        "python" => ("m = sum = map = range = zip = len = mul = TABLE = 0\n", "print(CALL)\n", ""),
        "java" => (
            "static int m, TABLE;\npublic static void main(String[] arguments) {",
            "System.out.println(CALL);",
            "}}",
        ),
        _ => (
            "#include <stdio.h>\nint m, b, next, multiply, TABLE;\nint main(void) {",
            r#"printf("%llu\n", CALL);"#,
            "return 0; }\n",
        ),
    };
    let (opening, suffix) =
        if language == "java" { ("public class Main {\n", "L") } else { ("", "") };
    let format_print = |call: &str| print.replace("CALL", call);
    let calls = CALLS
        .map(|(_, name, arguments, _)| format_print(&format!("{name}({arguments}{suffix})")))
        .concat();

    let source = [opening, &functions, before, &calls, after].concat();
    let dialect = match language {
        "c" => "-std=c99 -Wno-shadow",
        "cpp" => "-std=c++11 -Wno-shadow",
        _ => "",
    };
    let directory = create_temp_directory(&format!("function-{language}"));
    let program = compile_as(language, dialect, &source, &directory).unwrap();
    assert_eq!(run(&mut program.command(), "").expect_quiet_success(), expected);
}

#[test]
fn rust_functions_share_a_file() {
    check_shared_file("rust");
}

#[test]
#[ignore = "needs gcc, g++, Python and a JDK"]
fn functions_in_other_languages_share_a_file() {
    ["c", "cpp", "python", "java"].into_iter().for_each(check_shared_file);
}

/// Calls the function as the Programmers judge does. Rust, C and C++ call it through a function
/// pointer, which checks its signature.
pub fn check_judge_function(judge: &Judge, source: &str, language: &str, directory: &Path) {
    let (before, print, after) = match language {
        "rust" => {
            ("fn main() { let f: fn(i32) -> i32 = solution;", r#"println!("{}", f(N));"#, "}")
        }
        "python" => ("", "print(solution(n=N))\n", ""),
        "java" => (
            "public class Main { public static void main(String[] arguments) { int answer;",
            "answer = new Solution().solution(N); System.out.println(answer);",
            "}}",
        ),
        _ => (
            "#include <stdio.h>\nint main(void) { int (*f)(int) = solution;",
            r#"printf("%d\n", f(N));"#,
            "return 0; }\n",
        ),
    };
    let cases = judge.generate_cases();
    let calls: String =
        cases.iter().map(|case| print.replace('N', &case.cols.to_string())).collect();
    let program = compile(language, &[source, before, &calls, after].concat(), directory);
    let output = run(&mut program.command(), "").expect_quiet_success();
    assert_eq!(output, compute_expected_output(judge, &cases), "{} in {language}", judge.name);
}

#[test]
#[ignore = "needs gcc and g++"]
fn function_restores_the_long_long_warning() {
    let directory = create_temp_directory("function-warning");
    let user_code = "long long mine;\nint main(void) { return 0; }\n";
    for (language, dialect) in [("c", "-ansi"), ("cpp", "-std=c++98")] {
        for problem in ["poj-3420 --function f", "programmers-12900"] {
            let source = emit(problem, language) + user_code;
            let output = compile_as(language, dialect, &source, &directory).err().unwrap();
            assert!(output.stderr.contains("long long mine"), "expected a warning, got {output:?}");
            let lenient_flags = format!("{dialect} -Wno-long-long");
            compile_as(language, &lenient_flags, &source, &directory).unwrap();
        }
    }
}

#[test]
#[ignore = "needs a JDK"]
fn two_large_tables_share_a_java_class() {
    let emit_table = |name| {
        emit(
            &format!("--method table --max-rows 100 --max-cols 100 --mod 999983 --function {name}"),
            "java",
        )
    };
    let main = "public static void main(String[] a) { System.out.print(f(100, 99) + g(3, 6)); }";
    let source = format!("public class Main {{ {}{}{main} }}", emit_table("f"), emit_table("g"));
    let program = compile("java", &source, &create_temp_directory("function-tables"));
    let expected = domino_tilings::count_mod(100, 99, 999_983).unwrap() + 41;
    assert_eq!(run(&mut program.command(), "").expect_quiet_success(), expected.to_string());
}
