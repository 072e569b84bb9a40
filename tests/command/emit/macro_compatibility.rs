//! A pasted C or C++ function compiles after a contestant's macros, and with strict compiler flags.

use domino_tilings::count_mod;

use super::{emit, for_each_parallel};
use crate::support::process::{create_temp_directory, run};
use crate::support::toolchain::compile_as;

/// Requests that cover every method and every template of the DP.
pub const FUNCTIONS: [&str; 9] = [
    "--rows 4 --mod 1e9+7 --method table --max-cols 40",
    "--rows 4 --mod 1e9+7 --method loop --max-cols 40",
    "--rows 4 --mod 1e18 --method power",
    "--rows 4 --mod-per-case --method power",
    "--max-rows 9 --mod 1e9+7 --method formula",
    "--max-cells 120 --exact --method dp",
    "--rows 4 --mod 1e9+7 --method dp",
    "--rows 4 --mod 1e9+7 --max-cols 40 --holes-from 1",
    "--max-cols 5 --mod 1e9+7 --holes-from 1",
];
/// Flags that emulate the predefined macros of a compiler without atomics, and of MSVC for x64.
pub const NO_ATOMICS_FLAGS: &str = "-U__GCC_ATOMIC_POINTER_LOCK_FREE";
pub const MSVC_FLAGS: &str = "-U__GCC_ATOMIC_POINTER_LOCK_FREE -D_M_X64";

/// Returns a call of `f` for 4×14, and its expected count. The holes split it into 4×6 and 4×7.
pub fn build_call(flags: &str) -> (String, u64) {
    let count = |cols| count_mod(4, cols, 1_000_000_007).unwrap();
    let rows = if flags.contains("--rows") { "" } else { "4, " };
    match flags {
        _ if flags.contains("holes") => {
            (format!("f({rows}14, 4, HOLE_COORDINATES)"), count(6) * count(7))
        }
        _ if flags.contains("per-case") => (format!("f({rows}14, 1000000007)"), count(14)),
        _ => (format!("f({rows}14)"), count(14)),
    }
}
pub const HOLE_COORDINATES: &str = "const f_u64 HOLE_COORDINATES[] = {3, 7, 1, 7, 4, 7, 2, 7};";

const CONTESTANT_MACROS: &str = r"
using namespace std;
#define int long long
#define double long double
#define endl '\n'
#define gap ' '
#define ll long long
#define pb push_back
#define fi first
#define se second
#define x first
#define y second
#define all(v) (v).begin(), (v).end()
#define rep(i, n) for (int i = 0; i < (n); i++)
#define max(a, b) ((a) > (b) ? (a) : (b))
#define MOD 998244353
#define MODULUS 998244353
#define mod 998244353
#define N 100005
typedef unsigned long long u64;
int n, m, a[N], dp[N];
";

#[test]
#[ignore = "needs g++"]
fn function_is_correct_after_contestant_macros() {
    for_each_parallel(&FUNCTIONS, |flags| {
        let directory = create_temp_directory(&format!("template{}", flags.replace(' ', "")));
        let (function, (call, count)) =
            (emit(&format!("{flags} --function f"), "cpp"), build_call(flags));
        // `sizeof(int)` is 8 only if the function restores the contestant's `int` macro.
        let main = format!(
            "signed main() {{ {HOLE_COORDINATES} cout << {call} << ' ' << sizeof(int); }}\n"
        );
        for (header, declaration, dialect) in [
            ("iostream", "int index;", "-std=c++98"),
            ("iostream", "int index;", ""),
            ("bits/stdc++.h", "", "-std=c++11"),
        ] {
            let source =
                format!("#include <{header}>{CONTESTANT_MACROS}{declaration}\n{function}{main}");
            let lenient =
                format!("{dialect} -Wno-shadow -Wno-long-long -Wno-unused -fno-builtin-index");
            let program = compile_as("cpp", &lenient, &source, &directory).unwrap();
            let output = run(&mut program.command(), "").expect_quiet_success();
            assert_eq!(output, format!("{count} 8"), "{flags} after {header}");
        }
        // No function compiles after this macro, so the manual says to paste it at the top.
        let source = format!(
            "{function}#include <iostream>\n#define long long long\n\
             {HOLE_COORDINATES} int main() {{ std::cout << {call}; }}"
        );
        let program = compile_as("cpp", "-Wno-unused", &source, &directory).unwrap();
        assert_eq!(
            run(&mut program.command(), "").expect_quiet_success(),
            count.to_string(),
            "{flags}"
        );
    });
}

#[test]
#[ignore = "needs gcc, and g++ 10"]
fn function_has_no_warning_in_strict_dialects() {
    let strict_c = "-Wmissing-prototypes -Wstrict-prototypes -Wundef";
    for_each_parallel(
        &[("c", strict_c), ("cpp", "-Wmissing-declarations -std=c++20")],
        |(language, strict)| {
            let directory = create_temp_directory(&format!("strict-{language}"));
            let pasted = FUNCTIONS.map(|flags| format!("{flags} --function f"));
            for arguments in pasted.iter().map(String::as_str).chain(["programmers-12902"]) {
                for atomics in ["", NO_ATOMICS_FLAGS, MSVC_FLAGS] {
                    let source = emit(arguments, language);
                    compile_as(language, &format!("{strict} {atomics} -c"), &source, &directory)
                        .unwrap();
                }
            }
        },
    );
}
