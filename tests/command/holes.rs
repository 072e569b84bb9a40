//! `solve --holes-from`: its flags, and inputs that are too long for `transcripts.txt`.

use crate::run_domino;

#[test]
fn line_length_is_unlimited_but_number_length_is_limited() {
    let long_line = format!("3 3 9000 {}", "1 1 ".repeat(9000));
    assert_eq!(run_domino("solve --holes-from 0", long_line).expect_quiet_success(), "2\n");
    let long_number = format!("2 2 0\n{}", "0".repeat(5000));
    run_domino("solve --holes-from 0", long_number).assert_failure(
        1,
        "2\n",
        "line 2: expected a line of at most 4 KiB",
    );
}

/// A long line is read in chunks, and a chunk may end between the row and the column of a hole.
#[test]
fn hole_list_may_be_split_at_any_chunk_boundary() {
    for indent in 0..4 {
        let line = format!("{}3 3 3000 {}", " ".repeat(indent), "1 1 ".repeat(3000));
        assert_eq!(
            run_domino("solve --holes-from 0", line).expect_quiet_success(),
            "2\n",
            "{indent}"
        );
    }
}

#[test]
fn flags_incompatible_with_holes_are_rejected() {
    for (arguments, message) in [
        ("solve --holes-from 2", "not one of 0, 1"),
        ("solve --holes-from 0 --mod-per-case", "does not apply to a problem with holes"),
        ("solve boj-1648 --holes-from 0", "does not apply"),
        ("region --holes-from 0", "does not apply"),
        ("3 3 --holes-from 0", "does not apply"),
    ] {
        run_domino(arguments, "").assert_failure(2, "", message);
    }
}
