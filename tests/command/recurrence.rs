//! `domino recurrence`.

use crate::run_domino;

#[test]
fn prints_the_recurrence_and_its_initial_terms() {
    assert_eq!(
        run_domino("recurrence 4", "").expect_quiet_success(),
        "T(n) = T(n-1) + 5 T(n-2) + T(n-3) - T(n-4)\nT(0) = 1\nT(1) = 1\nT(2) = 5\nT(3) = 11\n"
    );
    for (width, formula) in [
        (0, "T(n) = T(n-1)"),
        (1, "T(n) = T(n-2)"),
        (5, "T(n) = 15 T(n-2) - 32 T(n-4) + 15 T(n-6) - T(n-8)"),
    ] {
        let output = run_domino(&format!("recurrence {width}"), "").expect_quiet_success();
        assert_eq!(output.lines().next(), Some(formula));
    }
}

#[test]
fn an_invalid_width_is_rejected() {
    for (arguments, message) in [
        ("recurrence 14", "limit of 13"),
        ("recurrence 1e18", "limit of 13"),
        ("recurrence", "expected a WIDTH"),
        ("recurrence -1", "negative"),
        ("recurrence 4 5", "unexpected argument `5`"),
        ("recurrence 4 --mod 7", "--mod does not apply"),
    ] {
        run_domino(arguments, "").assert_failure(2, "", message);
    }
}
