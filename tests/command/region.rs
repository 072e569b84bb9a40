//! `domino region`: its arguments, and inputs that are too large for `transcripts.txt`.

use std::fs;

use crate::support::process::{create_temp_directory, run};
use crate::{build_command, run_domino};

const RING: &str = "...\n.#.\n...\n";

#[test]
fn grid_at_cell_limit_is_accepted() {
    assert_eq!(run_domino("region", ".".repeat(1 << 20)).expect_quiet_success(), "1\n");
    let floats = "1.000000000000000000e+00 ".repeat(16_384);
    assert_eq!(run_domino("region --cells 1 --exact", floats).expect_quiet_success(), "1\n");
}

#[test]
fn grid_over_limit_is_rejected_at_its_first_line() {
    let build_grid = |rows, cols| (".".repeat(cols) + "\n").repeat(rows);
    for (arguments, grid, message) in [
        ("", build_grid(1000, 1000), "line 5: 1000x1000: expected a shorter side of at most 256"),
        ("", build_grid(300, 257), "line 5: 300x257"),
        ("", build_grid(1, (1 << 20) + 1), "line 5: expected a grid of at most 1048576 cells"),
        ("", ",".repeat(2 << 20) + ".", "line 5: expected a grid of at most 1048576 cells"),
        ("--exact", build_grid(1, 30_000), "line 5: expected a grid of at most 16384 cells"),
        ("--exact", build_grid(1, 600_000), "line 5: expected a grid of at most 16384 cells"),
        ("--exact", build_grid(200_000, 1), "line 5: expected a grid of at most 16384 cells"),
    ] {
        let result = run_domino(&format!("region {arguments}"), format!("{RING}\n{grid}"));
        result.assert_failure(1, "2\n", message);
    }
}

#[test]
fn first_line_that_may_be_side_of_square_is_rejected() {
    for side in [22, 99] {
        let cell = (side % 10).to_string();
        let square = format!("{side}\n") + &(cell.repeat(side) + "\n").repeat(side);
        let result = run_domino(&format!("region --cells {cell}"), square);
        result.assert_failure(
            1,
            "",
            &format!("line 1: `{side}` may be a row, a side or a grid count"),
        );
    }
}

#[test]
fn invalid_flags_are_rejected() {
    run_domino("region --rows 3", "").assert_failure(2, "", "--rows does not apply");
    run_domino("region --cells=", "").assert_failure(2, "", "at least one character");
}

#[test]
fn space_may_be_cell_character() {
    for (cells, maze, expected) in [
        (" ", "#  \n#  \n###", "2\n"),
        (" ", "#  #\n#  #", "2\n"),
        (" ", "#   \n#   ", "3\n"),
        (" ", "# two rooms\n#  #  #\n#  #  #\n\n  # \n  # ", "4\n2\n"),
        (" S", "# S #\n#   #", "3\n"),
    ] {
        let result = run(build_command("region --cells").arg(cells), maze);
        assert_eq!(result.expect_quiet_success(), expected, "{maze:?}");
    }
}

#[test]
fn grids_are_read_from_file_argument() {
    let file = create_temp_directory("region").join("ring.txt");
    run(build_command("region").arg(&file), "").assert_failure(1, "", "ring.txt");
    fs::write(&file, RING).unwrap();
    assert_eq!(run(build_command("region").arg(&file), "..").expect_quiet_success(), "2\n");
    assert_eq!(run_domino("region -", RING).expect_quiet_success(), "2\n");
    run_domino("region a.txt b.txt", "").assert_failure(2, "", "unexpected argument `b.txt`");
}
