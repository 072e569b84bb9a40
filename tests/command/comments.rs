//! Property tests that insert random comments between known boards and grids.

use domino_tilings::{count_mod, count_region_mod};

use crate::run_domino;
use crate::support::grids::{borrow_rows, generate_tileable_grid};
use crate::support::random::Rng;

/// The words of comments. None of the first 10 can occur in a grid row.
const WORDS: [&str; 20] = [
    "rows", "cols", "mod", "columns", "Rows:", "two", "odd", "trivial", "cases,", "test", "id",
    "of", "the", "a", "ring", "-", "12", "3x6", "Größe", "it's",
];

/// Returns a comment of space-separated words, and those words. With `is_for_grid`, the first word
/// is one that no grid row has.
fn generate_comment(rng: &mut Rng, is_for_grid: bool) -> (String, Vec<&'static str>) {
    let mut words: Vec<_> = (0..rng.gen_range(0..=4)).map(|_| rng.choose(&WORDS)).collect();
    if is_for_grid {
        words.insert(0, rng.choose(&WORDS[..10]));
    }
    let indent = rng.choose(&["", "", " ", "    ", "\t"]);
    let padding = " ".repeat(rng.choose(&[1, 1, 2, 5]));
    (format!("{indent}#{padding}{}", words.join(" ")), words)
}

/// Returns whether a comment may be significant: as a header with a name for each field, or because
/// it puts the modulus before a side. The manual's third exception needs the rows' delimiter, so it
/// does not apply to space-separated words.
fn may_be_significant(words: &[&str], case_len: usize, has_modulus: bool) -> bool {
    let is_side = |word: &&str| ["rows", "Rows:", "cols", "columns"].contains(word);
    let [earlier @ .., last] = words else { return false };
    let has_modulus_before_side =
        words.len() == case_len && (is_side(last) || earlier.contains(&"mod"));
    // An indented `#` may be a column name, and a comma may separate two multi-word names.
    let may_match_field_count = words.len() <= case_len || words.contains(&"cases,");
    let may_be_header = may_match_field_count && words.iter().any(is_side);
    has_modulus && (has_modulus_before_side || may_be_header)
}

#[test]
fn comments_do_not_change_board_answers() {
    let mut rng = Rng(41);
    for _ in 0..1500 {
        let (has_rows, has_modulus) = (rng.gen_range(0..=2) > 0, rng.gen_range(0..=3) == 0);
        let case_len = 1 + usize::from(has_rows) + usize::from(has_modulus);
        let is_counted = rng.gen_range(0..=3) == 0;
        let mut arguments = match (is_counted, has_modulus) {
            (true, _) => "solve --cases counted",
            (false, true) => "solve",
            (false, false) => rng.choose(&["", "solve --cases eof"]),
        }
        .to_owned();
        arguments += if has_modulus { " --mod-per-case" } else { "" };
        arguments += if has_rows { "" } else { " --rows 3" };

        let separator = rng.choose(&[" ", " ", "  ", ",", ", ", ";", "\t", " x "]);
        let mut lines = Vec::from_iter(is_counted.then(|| "3".into()));
        let mut expected = String::new();
        for _ in 0..3 {
            let rows = if has_rows { rng.choose(&[0, 0, 2, 3, 10]) } else { 3 };
            let (cols, modulus) = (rng.choose(&[0, 2, 4, 12]), if has_modulus { 97 } else { 9901 });
            let numbers = [has_rows.then_some(rows), Some(cols), has_modulus.then_some(modulus)];
            let numbers: Vec<_> = numbers.iter().flatten().map(u64::to_string).collect();
            lines.push(numbers.join(separator));
            expected += &format!("{}\n", count_mod(rows, cols, modulus).unwrap());
        }

        let mut input = String::new();
        for line in lines {
            for _ in 0..rng.gen_range(0..=2) {
                let (comment, words) = generate_comment(&mut rng, false);
                if !may_be_significant(&words, case_len, has_modulus) {
                    input += &(comment + "\n");
                }
            }
            let trailing_comment = rng.choose(&["", "", "", " # rows cols mod", "\t# 3 6", " #"]);
            input += &format!("{line}{trailing_comment}\n");
        }
        let result = run_domino(&arguments, &input);
        assert!(
            result.code == Some(0) && result.stdout == expected,
            "`{arguments}` on {input:?}: expected {expected:?}, got {result:?}"
        );
    }
}

#[derive(Clone, Copy, Debug)]
struct GridStyle {
    flags: &'static str,
    cell: &'static str,
    outside: &'static str,
    separator: &'static str,
}

const STYLES: [GridStyle; 7] = [
    GridStyle { flags: "", cell: ".", outside: "#", separator: "" },
    GridStyle { flags: "", cell: ".", outside: "#", separator: " " },
    GridStyle { flags: "", cell: ".", outside: "#", separator: ", " },
    GridStyle { flags: "--cells X", cell: "X", outside: "#", separator: " " },
    GridStyle { flags: "--cells #", cell: "#", outside: ".", separator: "" },
    GridStyle { flags: "--cells #", cell: "#", outside: "_", separator: " " },
    GridStyle { flags: "--cells 1", cell: "1", outside: "#", separator: " " },
];

/// Returns the rows of a 4×4 grid in `style`, and its count. Every row has a free cell.
fn generate_styled_grid(rng: &mut Rng, style: GridStyle) -> (Vec<String>, u64) {
    let grid = std::iter::repeat_with(|| generate_tileable_grid(4, 4, 25, rng))
        .find(|rows| rows.iter().all(|row| row.contains('.')))
        .unwrap();
    let format_row = |row: &String| {
        let entries = row.chars().map(|c| if c == '.' { style.cell } else { style.outside });
        entries.collect::<Vec<_>>().join(style.separator)
    };
    (grid.iter().map(format_row).collect(), count_region_mod(&borrow_rows(&grid), 9901).unwrap())
}

#[test]
fn comments_do_not_change_grid_answers() {
    let mut rng = Rng(43);
    for _ in 0..600 {
        let (style, is_sized) = (rng.choose(&STYLES), rng.choose(&[false, true]));
        let (mut input, mut expected) = (String::new(), String::new());
        for _ in 0..3 {
            let (rows, count) = generate_styled_grid(&mut rng, style);
            let size_line = if is_sized { "4 4\n" } else { "" };
            let blank_line = if is_sized { rng.choose(&["", "\n"]) } else { "\n" };
            for section in [size_line, &(rows.join("\n") + "\n"), blank_line] {
                for _ in 0..rng.gen_range(0..=2) {
                    input += &(generate_comment(&mut rng, true).0 + "\n");
                }
                input += section;
            }
            expected += &format!("{count}\n");
        }
        let result = run_domino(&format!("region {}", style.flags), &input);
        assert!(
            result.code == Some(0) && result.stdout == expected,
            "{style:?} on {input:?}: expected {expected:?}, got {result:?}"
        );
    }
}

#[test]
fn malformed_row_is_not_skipped_as_comment() {
    let (mut rng, mut tested_count) = (Rng(47), 0);
    while tested_count < 400 {
        let style = rng.choose(&STYLES);
        let (mut rows, _) = generate_styled_grid(&mut rng, style);
        // In a grid with no outside character, the typo would become the outside character.
        let has_outside_char = rows[1].contains(style.outside);
        let row = &mut rows[rng.choose(&[0, 3])];
        if !row.starts_with("# ") || !has_outside_char {
            continue;
        }
        let (index, typo) = (rng.gen_range(2..=6) as usize, rng.choose(&["o", "p", "7"]));
        match rng.gen_range(0..=2) {
            0 => row.replace_range(index..=index, typo),
            1 => row.insert_str(index, typo),
            _ => *row += " a note on it",
        }
        let result = run_domino(&format!("region {}", style.flags), rows.join("\n"));
        assert_eq!((result.code, &result.stdout[..]), (Some(1), ""), "{rows:?}: {result:?}");
        tested_count += 1;
    }
}
