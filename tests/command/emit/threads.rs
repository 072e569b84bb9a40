//! A pasted function is thread-safe, and independent of Java's static initialisation order.

use domino_tilings::count_mod;

use super::macro_compatibility::{MSVC_FLAGS, NO_ATOMICS_FLAGS};
use super::{emit, for_each_parallel};
use crate::support::process::{create_temp_directory, run};
use crate::support::toolchain::{compile, compile_as};

const MODULUS: u64 = 1_000_000_007;

/// The DP by iteration, the DP by matrix exponentiation, and the formula. Each accepts boards with
/// more rows than cols, which the DP transposes.
const REQUESTS: [&str; 3] = [
    "--method dp --max-cells 200 --max-sum 30 --max-cases 1",
    "--method dp --max-cells 48 --max-cases 1e9",
    "--method formula",
];

/// Eight threads cycle through the boards from different start indices, and count wrong answers.
const C_HARNESS: &str = r#"
#include <pthread.h>
static const unsigned BOARDS[][3] = {@BOARDS@};
static void *check_boards(void *total) {
    unsigned *wrong = (unsigned *)total, first = *wrong, call;
    *wrong = 0;
    for (call = first; call < first + 2000; call++) {
        const unsigned *board = BOARDS[call % (sizeof BOARDS / sizeof *BOARDS)];
        *wrong += f(board[0], board[1]) != board[2];
    }
    return NULL;
}
int main(void) {
    pthread_t threads[8];
    unsigned totals[8], wrong = 0, i;
    for (i = 0; i < 8; i++) {
        totals[i] = i / 2;
        if (pthread_create(&threads[i], NULL, check_boards, &totals[i])) return 2;
    }
    for (i = 0; i < 8; i++) {
        pthread_join(threads[i], NULL);
        wrong += totals[i];
    }
    printf("%u wrong", wrong);
    return 0;
}
"#;

const JAVA_HARNESS: &str = r#"
public class Main extends Thread {
    static final long[][] BOARDS = {@BOARDS@};
    int first, wrong = -1;
    public void run() {
        int count = 0;
        for (int call = first; call < first + 2000; call++) {
            long[] board = BOARDS[call % BOARDS.length];
            if (f(board[0], board[1]) != board[2]) count++;
        }
        wrong = count;
    }
    public static void main(String[] arguments) throws InterruptedException {
        Main[] threads = new Main[8];
        for (int i = 0; i < 8; i++) {
            threads[i] = new Main();
            threads[i].first = i / 2;
            threads[i].start();
        }
        int wrong = 0;
        for (Main thread : threads) {
            thread.join();
            wrong += Math.abs(thread.wrong);
        }
        System.out.print(wrong + " wrong");
    }
    @FUNCTION@
}
"#;

#[test]
#[ignore = "needs gcc, g++ and a JDK"]
fn function_is_correct_in_eight_concurrent_threads() {
    let format_entry =
        |(rows, cols)| format!("{{{rows}, {cols}, {}}}, ", count_mod(rows, cols, MODULUS).unwrap());
    let boards =
        [(6, 8), (8, 6), (4, 11), (12, 3), (2, 24), (5, 8), (8, 5)].map(format_entry).concat();
    for_each_parallel(
        &[("c", ""), ("c", NO_ATOMICS_FLAGS), ("cpp", ""), ("cpp", MSVC_FLAGS), ("java", "")],
        |(language, options)| {
            let directory = create_temp_directory(&format!("threads-{language}{options}"));
            for (flags, uses_matrix) in REQUESTS.into_iter().zip([false, true, false]) {
                let function = emit(&format!("{flags} --mod {MODULUS} --function f"), language);
                assert_eq!(function.contains("2^k columns"), uses_matrix, "{flags} in {language}");
                let program = if language == "java" {
                    let source =
                        JAVA_HARNESS.replace("@BOARDS@", &boards).replace("@FUNCTION@", &function);
                    compile(language, &source, &directory)
                } else {
                    let source = function + &C_HARNESS.replace("@BOARDS@", &boards);
                    compile_as(language, &format!("-pthread {options}"), &source, &directory)
                        .unwrap()
                };
                let output = run(&mut program.command(), "").expect_quiet_success();
                assert_eq!(output, "0 wrong", "{flags} in {language}");
            }
        },
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java_function_can_initialise_an_earlier_static_field() {
    let requests = [
        "--method dp --max-cols 9",
        "--method dp",
        "--method power",
        "--method power --mod 1e18",
        "--method formula",
        "--method loop --max-cols 9",
        "--method table --max-cols 9",
    ];
    let (mut calls, mut functions) = (String::new(), String::new());
    for (index, flags) in requests.iter().enumerate() {
        calls += &format!(" + f{index}(6) + ' '");
        functions += &emit(&format!("--rows 3 {flags} --function f{index}"), "java");
    }
    let main = "public static void main(String[] arguments) { System.out.print(ALL); }";
    let source =
        format!("public class Main {{ static String ALL = \"\"{calls};\n{functions}{main} }}");
    let program = compile("java", &source, &create_temp_directory("threads-field"));
    assert_eq!(
        run(&mut program.command(), "").expect_quiet_success(),
        "41 ".repeat(requests.len())
    );
}
