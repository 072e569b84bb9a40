//! Inputs that are too long or too repetitive for `transcripts.txt`.

use crate::run_domino;

#[test]
fn number_stream_accepts_any_line_length() {
    assert_eq!(
        run_domino("solve uva-11270", "3 6 ".repeat(50_000)).expect_success(),
        "41\n".repeat(50_000)
    );
    assert_eq!(
        run_domino("solve --exact", "2, 2, ".repeat(3000)).expect_quiet_success(),
        "2\n".repeat(3000)
    );
    assert_eq!(
        run_domino("solve --exact", " ".repeat(5000) + "3 6").expect_quiet_success(),
        "41\n"
    );
}

#[test]
fn long_title_or_comment_is_skipped_entirely() {
    let title = format!("{}xx 7 7\n3 6\n", "title ".repeat(900));
    assert_eq!(run_domino("solve uva-11270", title).expect_success(), "41\n");
    let comment = format!("3 6\n# {}\n4 4", "7 ".repeat(5000));
    assert_eq!(run_domino("solve uva-11270", comment).expect_quiet_success(), "41\n36\n");
}

#[test]
fn extra_case_is_rejected_at_any_offset() {
    let input = format!("2\n2\n3\n{}7\n", "\n".repeat(200_000));
    run_domino("solve boj-2718", input).assert_failure(
        1,
        "5\n11\n",
        "line 200004: expected end of input after case 2 of 2",
    );
}

#[test]
fn quoted_field_length_is_limited() {
    let long_note = format!("rows,cols,note\n3,6,\"{}\"", "a\n".repeat(2048));
    run_domino("", long_note).assert_failure(
        1,
        "",
        "line 2: expected a closing quote within 4 KiB",
    );
}

#[test]
fn answers_are_formatted_correctly_for_every_digit_count() {
    // The count of a 2×n board is a Fibonacci number.
    let fibonacci = std::iter::successors(Some((1u64, 1)), |&(a, b)| Some((b, a + b)));
    let expected: String = fibonacci.take(40).map(|(count, _)| format!("{count}\n")).collect();
    let lengths: String = (0..40).map(|length| format!("{length}\n")).collect();
    assert_eq!(run_domino("--rows 2 --mod 1e9", lengths).expect_quiet_success(), expected);
    assert_eq!(run_domino("--mod 10007", "2 3101\n").expect_quiet_success(), "10000\n");
}
