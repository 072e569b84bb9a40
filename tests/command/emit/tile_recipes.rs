//! Applies the recipes of `docs/tiles.md` to the emitted DP, as a contestant would for other tiles.

use super::{emit, for_each_parallel};
use crate::support::judges::{Answer, Case, Framing, Judge, NO_SAMPLE, build_judge};
use crate::support::oracles::{Tile, count_by_brute_force};
use crate::support::process::{create_temp_directory, run};
use crate::support::random::Rng;
use crate::support::toolchain::{LANGUAGES, Program, compile};

const MODULUS: u64 = 101;
const HORIZONTAL: Tile = &[(0, 0), (0, 1)];
const VERTICAL: Tile = &[(0, 0), (1, 0)];

/// The manual's tiles, each with the comment that identifies its line in the recipe.
const TILES: [(&str, Tile); 6] = [
    ("a 1x1 tile", &[(0, 0)]),
    ("a 2x2 tile", &[(0, 0), (0, 1), (1, 0), (1, 1)]),
    ("corner at top left", &[(0, 0), (0, 1), (1, 0)]),
    ("corner at top right", &[(0, 0), (0, 1), (1, 1)]),
    ("corner at bottom left", &[(0, 0), (1, 0), (1, 1)]),
    ("corner at bottom right", &[(0, 0), (1, -1), (1, 0)]),
];
const L_TROMINOES: &[usize] = &[2, 3, 4, 5];

/// Subsets of `TILES`, by index. No two tiles are in the same subsets, so swapping two is detected.
const TILE_SETS: [&[usize]; 4] = [&[0, 1, 2, 3, 4, 5], L_TROMINOES, &[1, 2, 3], &[2, 4]];

/// The flags, the maximum rows and cols to test, and whether the program uses matrix
/// exponentiation. The last two transpose a board with more rows than cols, which must not change
/// the orientation of the tiles.
const REQUESTS: [(&str, u64, u64, bool); 6] = [
    ("--max-rows 5 --max-cols 13", 5, 13, false),
    ("--max-rows 5 --max-cols 1e9", 5, 13, true),
    ("--max-rows 5 --max-cols 13 --holes-from 1", 5, 13, false),
    ("--max-rows 5 --max-cols 1e9 --holes-from 1", 5, 13, true),
    ("--max-cells 20", 13, 13, false),
    ("--max-rows 1e9 --max-cols 5 --holes-from 1", 13, 5, true),
];

fn find_unique_line<'a>(source: &'a str, text: &str) -> &'a str {
    let lines: Vec<_> = source.lines().filter(|line| line.contains(text)).collect();
    assert_eq!(lines.len(), 1, "expected one line with {text:?}, got {lines:?}");
    lines[0]
}

fn duplicate_horizontal_domino(source: &str) -> String {
    let line = find_unique_line(source, "horizontal domino");
    source.replace(line, &format!("{line}\n{line}"))
}

/// Returns the code blocks in `language` from the manual's section that starts with `heading`.
fn extract_code_blocks(heading: &str, language: &str) -> Vec<String> {
    let manual = include_str!("../../../docs/tiles.md").replace('\r', "");
    let section = manual.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
    let fence = format!("{language}\n");
    section.split("```").filter_map(|block| block.strip_prefix(&fence)).map(Into::into).collect()
}

/// Inserts the manual's recipe as it instructs. A tile whose index is not in `enabled` adds 0.
fn apply_recipe(source: &str, language: &str, enabled: &[usize]) -> String {
    let mut lines =
        extract_code_blocks("Any tile", if language == "cpp" { "c" } else { language }).remove(0);
    for index in (0..TILES.len()).filter(|index| !enabled.contains(index)) {
        let line = find_unique_line(&lines, TILES[index].0);
        lines = lines.replace(line, &line.replace("ways[mask]", "0"));
    }
    let anchor = find_unique_line(source, "vacant & right");
    let indent = &anchor[..anchor.len() - anchor.trim_start().len()];
    let pasted: String = lines.lines().map(|line| format!("{indent}{line}\n")).collect();
    source.replace(anchor, &(pasted + anchor))
}

/// Compiles the DP for exact counts within `limits`, extended with the `enabled` tiles.
fn compile_exact_program(limits: &str, language: &str, enabled: &[usize]) -> Program {
    let source = emit(&format!("--method dp {limits} --exact"), language);
    let directory =
        create_temp_directory(&format!("recipes-exact-{language}{}", limits.replace(' ', "-")));
    compile(language, &apply_recipe(&source, language, enabled), &directory)
}

/// Returns every board of the problem and, if it has holes, each again with 1 to 3 random holes.
fn generate_small_cases(judge: &Judge) -> Vec<Case> {
    let (mut cases, mut rng) = (Vec::new(), Rng(7));
    let max_holes = judge.holes_from.map_or(0, |_| 3);
    for rows in judge.rows.clone() {
        for cols in 1..=judge.max_length(rows) {
            for hole_count in 0..=max_holes {
                let hole = |_| (rng.gen_range(0..=rows - 1), rng.gen_range(0..=cols - 1));
                let holes = (0..hole_count).map(hole).collect();
                cases.push(Case { holes, ..judge.build_case(rows, cols, |_| 0) });
            }
        }
    }
    cases
}

fn check_recipes(language: &str, requests: &[(&str, u64, u64, bool)]) {
    let directory = create_temp_directory(&format!("recipes-{language}-{}", requests.len()));
    for &(flags, rows, cols, uses_matrix) in requests {
        let source = emit(&format!("{flags} --method dp --mod {MODULUS} --max-cases 50"), language);
        assert_eq!(source.contains("2^k columns"), uses_matrix, "{flags} in {language}");
        let answer = Answer::Modulo(MODULUS);
        let judge = Judge {
            max_cells: 20,
            holes_from: flags.contains("holes").then_some(1),
            ..build_judge("", 1..=rows, 1..=cols, Framing::Until(""), answer, NO_SAMPLE)
        };
        let cases = generate_small_cases(&judge);
        for enabled in TILE_SETS {
            let mut tiles = vec![HORIZONTAL, HORIZONTAL, VERTICAL];
            tiles.extend(enabled.iter().map(|&index| TILES[index].1));
            let count_tilings = |Case { rows, cols, holes, .. }: &Case| {
                format!("{}\n", count_by_brute_force(*rows, *cols, holes, &tiles) % MODULUS)
            };
            let edited = apply_recipe(&duplicate_horizontal_domino(&source), language, enabled);
            let program = compile(language, &edited, &directory);
            let output =
                run(&mut program.command(), judge.format_input(&cases)).expect_quiet_success();
            let expected: String = cases.iter().map(count_tilings).collect();
            assert_eq!(output, expected, "{flags} in {language}, with {tiles:?}");
        }
    }
}

#[test]
fn recipes_match_brute_force_in_rust() {
    check_recipes("rust", &REQUESTS[5..]);
}

#[test]
#[ignore = "needs gcc, g++, Python and a JDK"]
fn recipes_match_brute_force_in_every_language() {
    for_each_parallel(&LANGUAGES, |language| check_recipes(language, &REQUESTS));
}

#[test]
#[ignore = "needs gcc, g++, Python and a JDK"]
fn dominoes_and_l_trominoes_match_oeis() {
    for_each_parallel(&LANGUAGES, |language| {
        let program = compile_exact_program("--max-cells 30", language, L_TROMINOES);
        // OEIS A219987
        let result = run(&mut program.command(), "2 1  2 2  2 3  2 4  2 5  4 2  4 3  3 4");
        assert_eq!(result.expect_quiet_success(), "1\n2\n5\n11\n24\n11\n55\n55\n", "{language}");
    });
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn recipe_solves_leetcode_790() {
    // The problem's own recurrence is f(n) = 2 f(n - 1) + f(n - 3).
    let mut counts = vec![1, 1, 2];
    (3..=1000).for_each(|n| counts.push((2 * counts[n - 1] + counts[n - 3]) % 1_000_000_007u64));
    let expected: String = counts[1..].iter().map(|count| format!("{count} ")).collect();

    let command = &extract_code_blocks("LeetCode", "console")[0];
    let flags = command.strip_prefix("$ domino emit ").unwrap().split(" --output").next().unwrap();
    let [recipe, class] = &extract_code_blocks("LeetCode", "cpp")[..] else {
        panic!("expected 2 C++ blocks in the LeetCode section")
    };
    let anchor = "if (vacant & right) {";
    let cpp_source = emit(flags, "cpp").replace(anchor, &format!("{recipe}{anchor}"))
        + class
        + "int main() { for (int n = 1; n <= 1000; n++) \
           printf(\"%d \", Solution().numTilings(n)); }\n";
    let function =
        apply_recipe(&emit(flags, "java"), "java", L_TROMINOES).replace(" add(", " tilings_add(");
    let java_source = extract_code_blocks("LeetCode", "java")[0]
        .replace("// The edited function goes here.", &function)
        + "public class Main { public static void main(String[] arguments) { \
           for (int n = 1; n <= 1000; n++) \
           System.out.print(new Solution().numTilings(n) + \" \"); } }";
    for (language, source) in [("cpp", cpp_source), ("java", java_source)] {
        let program = compile(language, &source, &create_temp_directory("recipes-leetcode"));
        assert_eq!(run(&mut program.command(), "").expect_quiet_success(), expected, "{language}");
    }
}

/// Near the limit, states that do not contribute to the answer overflow before the answer does.
#[test]
#[ignore = "needs gcc, g++, Python and a JDK"]
fn exact_count_fails_only_if_the_answer_overflows() {
    let boards: String = (2..=11)
        .flat_map(|rows| (70 / rows..=125 / rows).map(move |cols| format!("{rows} {cols}\n")))
        .collect();
    let build_program = |language| compile_exact_program("--max-cells 125", language, L_TROMINOES);
    let counts = run(&mut build_program("python").command(), &boards).expect_quiet_success();
    assert!(counts.contains("\n3988620629294917699\n"), "expected the 9x10 count, got {counts}");

    for_each_parallel(&[("rust", 64), ("c", 64), ("cpp", 64), ("java", 63)], |(language, bits)| {
        let program = build_program(language);
        // The boards whose counts are just below or just above the limit.
        let boundary_cases = boards.lines().zip(counts.lines()).filter_map(|(board, count)| {
            let count: u128 = count.parse().unwrap();
            (58..68).contains(&count.ilog2()).then_some((board, count))
        });
        for (board, count) in boundary_cases {
            let result = run(&mut program.command(), board);
            if count >> bits == 0 {
                assert_eq!(
                    result.expect_quiet_success(),
                    format!("{count}\n"),
                    "{board} in {language}"
                );
            } else {
                result.assert_failure(1, "", "the count overflows");
            }
        }
    });
}

/// With dominoes only, the first count would fit 32 bits, and the last would fit 64 bits.
#[test]
#[ignore = "needs gcc, g++, Python and a JDK"]
fn exact_count_with_added_tiles_is_never_truncated() {
    for_each_parallel(&LANGUAGES, |language| {
        let program = compile_exact_program("--max-rows 9 --max-cols 9", language, &[0]);
        let result = run(&mut program.command(), "7 7  8 8  9 9");
        // OEIS A028420
        let counts_below_limit = "11945257052321\n179788343101980135\n";
        if language == "python" {
            assert_eq!(
                result.expect_quiet_success(),
                format!("{counts_below_limit}10185111919160666118608\n")
            );
        } else {
            result.assert_failure(1, counts_below_limit, "the count overflows");
        }
    });
}
