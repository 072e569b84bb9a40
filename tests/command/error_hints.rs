//! An error caused by text quotes that text and gives its line, and the first hint fixes the input.

use crate::run_domino;

const COMMENT_OUT: &str = "start it with `# `";

/// The arguments, the input, the line number of the text, a substring of the first hint, the line
/// after applying that hint, and the answers for the fixed input.
const FIXES: [(&str, &str, usize, &str, &str, &str); 18] = [
    ("", "Even rows\n\n2 3", 1, COMMENT_OUT, "# Even rows", "3"),
    ("", "Boards, 2024\n2 3", 1, COMMENT_OUT, "# Boards, 2024", "3"),
    ("", "Sizes (rows x columns)\n2 3", 1, COMMENT_OUT, "# Sizes (rows x columns)", "3"),
    ("", "rows,cols,note\n2 3", 1, "remove it", "", "3"),
    ("", "# rows,cols,note\n2 3", 1, "remove it", "", "3"),
    ("", "name,width,height\nkitchen,2,3", 1, "`rows` and `cols`", "name,rows,cols", "3"),
    ("", "name w h\nhall 2 3\nden 2 4", 1, "`rows` and `cols`", "name rows cols", "3 5"),
    ("", "id,h,w\n1,2,3", 1, "header such as `id,rows,cols`", "id,rows,cols", "3"),
    ("", "2 3\n#note", 2, COMMENT_OUT, "# note", "3"),
    ("", "2 3\nMore boards\n2 4", 2, COMMENT_OUT, "# More boards", "3 5"),
    ("", "name,rows,cols\n# 2 bed,2,3", 2, "quote the first field", "\"# 2 bed\",2,3", "3"),
    ("solve --rows 3", "# test data\n2 4", 1, "remove it", "", "3 11"),
    ("solve --rows 3", "Test data\n2 4", 1, "remove it", "", "3 11"),
    ("solve --exact", "Grid rows cols\n2 3 2 4", 1, "remove it", "", "3 5"),
    (
        "solve --mod-per-case",
        "# mod w h\n7 2 5",
        1,
        "`rows` and `cols` and `modulus`",
        "modulus rows cols",
        "1",
    ),
    ("region", "The hall\n....\n....", 1, COMMENT_OUT, "# The hall", "5"),
    ("region --cells X", "2 2\nXX\nXX\nThe den\n1 2\nXX", 4, COMMENT_OUT, "# The den", "2 1"),
    ("region", "..\n..\n# next\n..", 3, "put a blank line above it", "\n# next", "2 1"),
];

#[test]
fn first_hint_fixes_input_without_losing_a_case() {
    for (arguments, input, line_number, expected_hint, fixed_line, answers) in FIXES {
        let mut lines: Vec<_> = input.lines().collect();
        let result = run_domino(arguments, input);
        for expected in [format!("line {line_number}"), format!("`{}`", lines[line_number - 1])] {
            assert!(result.stderr.contains(&expected), "expected {expected:?}, got {result:?}");
        }
        // The hint that names the header is an explanation, and not a fix.
        let first_fix = result.hints().into_iter().find(|hint| !hint.ends_with("read as a header"));
        assert!(
            first_fix.is_some_and(|hint| hint.contains(expected_hint)),
            "expected the first hint to contain {expected_hint:?}, got {result:?}"
        );

        lines[line_number - 1] = fixed_line;
        let output = run_domino(arguments, lines.join("\n")).expect_quiet_success();
        assert_eq!(output.trim().replace('\n', " "), answers, "{input:?}");
    }
}

#[test]
fn ambiguous_row_or_comment_is_fixed_by_removal_or_size_line() {
    // The value of `--cells`; the text above the ambiguous line, that line, and the text below it;
    // a size line, which replaces the `@`; and the answers after each of the two fixes.
    for (cells, above, line, below, size, answers_if_removed, answers_if_sized) in [
        (".", "..\n\n@", "#####", "# second\n\n...\n...", "1 5", "1 3", "1 1 3"),
        (".", "..\n\n# second\n@", "# # #", "\n...\n...", "1 3", "1 3", "1 1 3"),
        (".", "@", "#####", "# first\n1 2\n..", "1 5", "1", "1 1"),
        ("#", "@", "#", "# two rows\n\n###\n###", "1 1", "3", "0 3"),
        ("#", "# two rows\n@", "# --------", "###\n###", "3 10", "3", "0"),
        ("#", "@", "  # A", "###\n# #\n###", "4 5", "2", "0"),
        ("X", "# two rows\n@XXXX\nXXXX\n", "# XXXX", "", "3 6", "5", "7"),
    ] {
        let run_region = |line: &str, size_line: &str| {
            let input = format!("{above}{line}{below}").replace('@', size_line);
            run_domino(&format!("region --cells {cells}"), input)
        };
        let (line_number, terminated_line) = (above.matches('\n').count() + 1, format!("{line}\n"));
        let rejected = run_region(&terminated_line, "");
        let message = format!("line {line_number}: `{line}` may be a row or part of a comment");
        assert!(rejected.stderr.contains(&message), "expected {message:?}, got {rejected:?}");
        assert_eq!(
            rejected.hints(),
            [
                "if it is part of a comment, remove it",
                "if it is a row, add a size line above the grid"
            ]
        );
        for (fixed, answers) in [
            (run_region("", ""), answers_if_removed),
            (run_region(&terminated_line, &format!("{size}\n")), answers_if_sized),
        ] {
            assert_eq!(fixed.expect_quiet_success().trim().replace('\n', " "), answers, "{line}");
        }
    }
}

/// Each list of hints is complete. None suggests commenting out a case, treating a header as a
/// title, adding an index column that would consume a case, or a case count that is not there.
#[test]
fn no_hint_would_lose_a_case() {
    const OTHER_CELLS: &str = "to use other characters for the free cells, pass --cells CHARS";
    let test_cases: [(&str, &str, &[&str]); 9] = [
        (
            "",
            "name,width,height\nkitchen,2,3\nhall,2,4",
            &["if `name,width,height` on line 1 is a header, \
                rename the case's columns to `rows` and `cols`"],
        ),
        (
            "",
            "id,rows,cols\n1,3",
            &[
                "`id,rows,cols` on line 1 was read as a header",
                "give each column one name, and each row one field for each column",
            ],
        ),
        ("", "2 3\n2m 4m", &[]),
        ("", "name,rows,cols\nhall,2,3\nden,,", &["fill in the missing field, or remove the line"]),
        ("region", "■□□■\n□□□■", &[OTHER_CELLS]),
        ("region", "OOO\nO-O\nOOO", &[OTHER_CELLS]),
        ("", "2 3\n#N/A", &[]),
        (
            "solve --rows 3",
            "# test data\n2 4",
            &[
                "if it is a title, remove it",
                "if it is a header, rename the case's columns to `cols`, with no leading `# `",
            ],
        ),
        ("", "2 3\n4", &["add the missing number, or set the rows of every board with --rows N"]),
    ];
    for (arguments, input, expected_hints) in test_cases {
        let result = run_domino(arguments, input);
        assert_eq!((result.code, &result.hints()[..]), (Some(1), expected_hints), "{input:?}");
    }
}
