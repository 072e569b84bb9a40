//! A property test that writes known boards as CSV with random columns, names and titles. Each
//! input must be answered correctly, or be rejected before any wrong answer.

use domino_tilings::count_mod;

use crate::run_domino;
use crate::support::random::Rng;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Rows,
    Cols,
    Modulus,
    Index,
    Label,
    Number,
}

const TITLES: [&str; 6] =
    ["Boards of 2024", "Pläne", "Floor 2, wing 3", "Saved 2024-01-31", "Kitchen,3,6", "w3 h6"];

/// The number of titles at the start of [`TITLES`] that cannot be a case.
const UNAMBIGUOUS_TITLE_COUNT: usize = 2;

struct TestCase {
    arguments: String,
    input: String,
    expected: String,
    must_be_accepted: bool,
}

/// Returns a word that is in none of the reader's word lists.
fn generate_word(rng: &mut Rng) -> String {
    let syllables = ["ka", "Zo", "rü", "пл", "間", "te_", "vi"];
    (0..rng.gen_range(1..=3)).map(|_| rng.choose(&syllables)).collect()
}

fn gen_bool(rng: &mut Rng) -> bool {
    rng.choose(&[false, true])
}

fn generate_test_case(rng: &mut Rng) -> TestCase {
    use Column::*;
    let (has_rows, has_modulus, are_names_known) = (gen_bool(rng), gen_bool(rng), gen_bool(rng));
    let mut columns: Vec<_> = has_rows.then_some(Rows).into_iter().chain([Cols]).collect();
    // A modulus in the first column is undetectable unless some column has a recognized name.
    let is_modulus_known = gen_bool(rng);
    let is_modulus_first = has_modulus && (are_names_known || is_modulus_known) && gen_bool(rng);
    if has_modulus {
        columns.insert(if is_modulus_first { 0 } else { columns.len() }, Modulus);
    }
    let case_len = columns.len();
    for _ in 0..rng.choose(&[0, 0, 1, 1, 2, 3]) {
        // A modulus with an unrecognized name must be the only column after the sides.
        let may_follow = !is_modulus_first || is_modulus_known;
        let position = if may_follow && gen_bool(rng) { columns.len() } else { 0 };
        columns.insert(position, rng.choose(&[Index, Label, Number]));
    }

    let mut names: Vec<String> = Vec::new();
    for column in &columns {
        names.push(match column {
            Rows if are_names_known => "rows".into(),
            Cols if are_names_known => rng.choose(&["cols", "Columns"]).into(),
            Modulus if is_modulus_known => rng.choose(&["mod", "modulus", "Modulo"]).into(),
            // In a recognized header, a two-word name would hide the missing name of an index.
            Number if !are_names_known && gen_bool(rng) => {
                format!("{} {}", generate_word(rng), generate_word(rng))
            }
            _ => generate_word(rng),
        });
    }
    // pandas writes an empty name for its index, and R omits the field.
    let (has_empty_index_name, omits_index_name) = match columns[0] {
        Index => rng.choose(&[(false, false), (true, false), (false, true)]),
        _ => (false, false),
    };
    if has_empty_index_name {
        names[0].clear();
    } else if omits_index_name {
        names.remove(0);
    }

    let delimiter = rng.choose(&[",", ", ", ";", "\t", " ", "  "]);
    let (title_index, is_comment) = (rng.gen_range(0..=11) as usize, rng.gen_range(0..=3) == 0);
    let mut input: String =
        TITLES.get(title_index).map(|title| format!("{title}\n")).unwrap_or_default();
    input += &format!("{}{}\n", if is_comment { "# " } else { "" }, names.join(delimiter));
    let mut expected = String::new();
    for index in (rng.gen_range(0..=1)..).take(3) {
        let rows = if has_rows { rng.gen_range(2..=9) } else { 3 };
        let cols = 2 * rng.gen_range(2..=20);
        let modulus = if has_modulus { rng.gen_range(50..=99) } else { 9901 };
        expected += &format!("{}\n", count_mod(rows, cols, modulus).unwrap());
        let generate_field = |column: &Column| match column {
            Rows => rows.to_string(),
            Cols => cols.to_string(),
            Modulus => modulus.to_string(),
            Index => index.to_string(),
            Label => generate_word(rng),
            Number => rng.gen_range(1..=99).to_string(),
        };
        input += &(columns.iter().map(generate_field).collect::<Vec<_>>().join(delimiter) + "\n");
    }

    // Without `--rows`, only the names distinguish an index and a length from a board. A comment
    // that has spaces or only one word is skipped, so its names do not count.
    let is_plain_comment = is_comment && (delimiter.contains(' ') || omits_index_name);
    let is_index_detectable = (are_names_known || has_empty_index_name)
        && !(is_plain_comment && columns.len() == case_len + 1);
    let omits_rows_flag = !has_rows && is_index_detectable && rng.gen_range(0..=3) == 0;
    let mut arguments =
        if has_modulus || gen_bool(rng) { "solve --cases eof" } else { "" }.to_owned();
    arguments += if has_modulus { " --mod-per-case" } else { "" };
    arguments += if has_rows || omits_rows_flag { "" } else { " --rows 3" };

    let is_positional = columns.len() == case_len && !is_modulus_first;
    let is_empty_name_lost = has_empty_index_name && delimiter.trim_matches(' ').is_empty();
    let is_every_column_named = !omits_index_name && !is_empty_name_lost;
    let is_header = are_names_known && is_every_column_named && (is_modulus_known || !has_modulus);
    let may_be_case = (UNAMBIGUOUS_TITLE_COUNT..TITLES.len()).contains(&title_index);
    let is_unambiguous =
        if is_comment { is_positional && !may_be_case } else { is_positional || is_header };
    TestCase { arguments, input, expected, must_be_accepted: is_unambiguous && !omits_rows_flag }
}

#[test]
fn csv_input_is_answered_correctly_or_rejected() {
    let (mut rng, mut accepted_count) = (Rng(23), 0);
    for _ in 0..1500 {
        let TestCase { arguments, input, expected, must_be_accepted } =
            generate_test_case(&mut rng);
        let result = run_domino(&arguments, &input);
        let is_accepted = result.code == Some(0) && result.stdout == expected;
        let is_rejected = result.code == Some(1) && expected.starts_with(&result.stdout);
        assert!(
            is_accepted || is_rejected && !must_be_accepted,
            "`{arguments}` on {input:?}: expected {expected:?}, got {result:?}"
        );
        accepted_count += u32::from(is_accepted);
    }
    assert!(
        (400..1100).contains(&accepted_count),
        "expected accepted_count in 400..1100, got {accepted_count}"
    );
}
