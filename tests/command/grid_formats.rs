//! Property tests that write known grids with random characters and separators.

use domino_tilings::count_region_mod;

use crate::run_domino;
use crate::support::grids::{borrow_rows, build_grid, generate_tileable_grid};
use crate::support::random::Rng;

#[test]
fn grid_count_is_independent_of_format() {
    let (mut rng, mut rejected_count) = (Rng(19), 0);
    for _ in 0..400 {
        let (cell, outside) =
            rng.choose(&[('X', '.'), ('#', ' '), ('■', '□'), ('0', '1'), ('1', '0')]);
        let (separator, terminator) =
            (rng.choose(&["", " ", "\t", ",", ", "]), rng.choose(&["\n", "\r\n", "\r\r\n"]));
        let (framing, prefix, suffix) =
            rng.choose(&[("", "", ""), ("--cases counted", "3\n", ""), ("--until 0", "", "0 0")]);
        let is_sized = !framing.is_empty() || rng.choose(&[false, true]);

        let (mut reference_input, mut input) = (String::new(), prefix.to_owned());
        for _ in 0..3 {
            let (rows, cols) = (rng.gen_range(2..=6) as usize, rng.gen_range(2..=6) as usize);
            let mut grid = generate_tileable_grid(rows, cols, 20, &mut rng);
            // A row may be blank only under a size line. Space-separated cells must then reach the
            // last column, or else they may be a drawing of that width.
            let is_unambiguous = |rows: &[String]| match is_sized {
                true => rows.iter().any(|row| row.ends_with('.')),
                false => rows.iter().all(|row| row.contains('.')),
            };
            while !is_unambiguous(&grid) {
                grid = build_grid(rows, cols, |_, _| rng.gen_range(0..=9) > 0);
            }
            reference_input += &(grid.join("\n") + "\n\n");
            input.extend(is_sized.then(|| format!("{rows} {cols}{terminator}")));
            for row in grid {
                let entries =
                    row.chars().map(|c| if c == '.' { cell } else { outside }.to_string());
                input += &(entries.collect::<Vec<_>>().join(separator).trim_end().to_owned()
                    + terminator);
            }
            input += if is_sized { "" } else { terminator };
        }
        let result =
            run_domino(&format!("region --cells {cell} {framing}"), input.clone() + suffix);
        if (outside == ' ' || separator == " ")
            && result.stderr.contains("a space between cells may be")
        {
            rejected_count += 1;
        } else {
            assert_eq!(
                result.stdout,
                run_domino("region", reference_input).expect_success(),
                "{input:?} {result:?}"
            );
            assert_eq!(result.code, Some(0));
        }
    }
    assert!(rejected_count < 20, "expected rejected_count < 20, got {rejected_count}");
}

/// Returns a grid with a free cell in every row and in the last column, and with three adjacent
/// free cells in some row.
fn generate_dense_grid(rng: &mut Rng) -> Vec<String> {
    loop {
        let (rows, cols) = (rng.gen_range(2..=5) as usize, rng.gen_range(3..=6) as usize);
        let grid = generate_tileable_grid(rows, cols, 25, rng);
        let has_three_adjacent_cells = grid.iter().any(|row| row.contains("..."));
        let is_full_width = grid.iter().any(|row| row.ends_with('.'));
        if has_three_adjacent_cells && is_full_width && grid.iter().all(|row| row.contains('.')) {
            return grid;
        }
    }
}

/// Returns whether all blocked cells before the end of a row form pairs. With single spaces as
/// separators, two empty entries are identical to one entry that is a space.
fn has_only_paired_holes(grid: &[String]) -> bool {
    let indent = grid.iter().filter_map(|row| row.find('.')).min().unwrap();
    grid.iter().all(|row| !row[indent..].trim_end_matches('#').replace("##", "").contains('#'))
}

/// Returns whether one row has no blocked cell, and another has a hole between free cells and ends
/// with a free cell. The reader can then detect that the second row is short.
fn has_full_row_and_inner_hole(grid: &[String]) -> bool {
    grid.iter().any(|row| !row.contains('#'))
        && grid.iter().any(|row| row.ends_with('.') && row.trim_start_matches('#').contains('#'))
}

#[test]
fn grid_in_any_format_is_counted_correctly_or_rejected() {
    let (mut rng, mut accepted_count) = (Rng(29), 0);
    for _ in 0..1500 {
        let (cell, outside_char) = rng.choose(&[
            ("X", "."),
            ("X", "0"),
            ("x", "1"),
            ("■", "□"),
            ("1", "0"),
            ("0", "."),
            ("0", "x"),
            ("1.0", "0.0"),
        ]);
        let blank = " ".repeat(cell.chars().count());
        let outside = rng.choose(&[outside_char, outside_char, &blank, ""]);
        let separator = rng.choose(&["", " ", " ", "  ", "   ", "\t", ",", ", ", ";"]);
        let grid = generate_dense_grid(&mut rng);
        let is_undetectable = outside.is_empty()
            && separator == " "
            && has_only_paired_holes(&grid)
            && !has_full_row_and_inner_hole(&grid);
        if is_undetectable || separator.is_empty() && (outside.is_empty() || cell == "1.0") {
            continue;
        }

        let (is_sized, is_trimmed) = (rng.choose(&[false, true]), rng.choose(&[false, true]));
        // Some CSV writers quote a row that starts with a space.
        let is_quoted = separator.is_empty() && outside == " " && rng.choose(&[false, true]);
        let size_line = format!("{} {}\n", grid.len(), grid[0].len());
        let mut input = if is_sized { size_line } else { String::new() };
        for row in &grid {
            let entries: Vec<_> =
                row.chars().map(|c| if c == '.' { cell } else { outside }).collect();
            let row = entries.join(separator);
            let row = if is_trimmed { row.trim_end_matches(' ') } else { &row };
            let quote = if is_quoted && row.starts_with(' ') { "\"" } else { "" };
            input += &format!("{quote}{row}{quote}\n");
        }

        let expected = format!("{}\n", count_region_mod(&borrow_rows(&grid), 9901).unwrap());
        let result =
            run_domino(&format!("region --cells {}", cell.chars().next().unwrap()), &input);
        let is_accepted = result.code == Some(0) && result.stdout == expected;
        let is_rejected = result.code == Some(1) && result.stdout.is_empty();
        // A first row such as `11x1` or `1 11` may be a size line, and a space may be a separator
        // or a hole.
        let may_be_size =
            !is_sized && (outside_char == "1" || cell == "1" && outside != outside_char);
        let has_ambiguous_spaces =
            separator.starts_with(' ') && (separator != " " || outside != outside_char);
        let must_be_accepted = !is_quoted && !may_be_size && !has_ambiguous_spaces;
        assert!(
            is_accepted || is_rejected && !must_be_accepted,
            "cell {cell} in {input:?}: expected {expected:?}, got {result:?}"
        );
        accepted_count += u32::from(is_accepted);
    }
    assert!(
        (600..1200).contains(&accepted_count),
        "expected accepted_count in 600..1200, got {accepted_count}"
    );
}
