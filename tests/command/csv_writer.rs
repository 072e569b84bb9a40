//! A property test that passes the output of a CSV writer to the bare command and to `solve`.

use crate::run_domino;
use crate::support::random::Rng;

/// Formats a row as a CSV writer does, quoting the fields that need it.
fn format_csv_row(fields: &[String], delimiter: char, quotes_all: bool) -> String {
    let quote_field = |field: &String| {
        let is_lost_between_spaces =
            delimiter == ' ' && (field.is_empty() || field == "#" || field.contains('\t'));
        // Without quotes, a row that starts with such a field is a comment.
        let may_be_comment = field.starts_with("# ");
        if quotes_all
            || is_lost_between_spaces
            || may_be_comment
            || field.contains([delimiter, '"', '\r', '\n'])
        {
            format!("\"{}\"", field.replace('"', "\"\""))
        } else {
            field.clone()
        }
    };
    fields.iter().map(quote_field).collect::<Vec<_>>().join(&delimiter.to_string())
}

#[test]
fn csv_writer_output_matches_plain_input() {
    let notes: Vec<&str> =
        "||#|# 2 bed|'|\"|,|;|\t| |\n|\r\n|7|000|1,500|3,6|rows|cols|NaN|é".split('|').collect();
    let mut rng = Rng(18);
    for _ in 0..300 {
        let mut names = vec!["rows", "cols"];
        for name in ["qty", "id", "a note, in full"].into_iter().take(rng.gen_range(0..=3) as usize)
        {
            names.insert(rng.gen_range(0..=names.len() as u64) as usize, name);
        }
        // An index column has no name.
        names.splice(..0, rng.choose(&[None, Some("")]));
        let mut table = vec![names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>()];
        let mut reference_input = String::new();
        for _ in 0..rng.gen_range(1..=5) {
            let (rows, cols) = (rng.gen_range(1..=12), rng.gen_log_uniform(2000));
            reference_input += &format!("{rows} {cols}\n");
            let generate_field = |&name: &&str| match name {
                "rows" => rows.to_string(),
                "cols" => cols.to_string(),
                _ => (0..rng.gen_range(0..=3)).map(|_| rng.choose(&notes)).collect(),
            };
            table.push(names.iter().map(generate_field).collect());
        }
        let (delimiter, terminator) =
            (rng.choose(&[',', ';', '\t', ' ']), rng.choose(&["\n", "\r\n", "\r"]));
        let quotes_all = rng.gen_range(0..=3) == 0;
        let file: String = table
            .iter()
            .map(|row| format_csv_row(row, delimiter, quotes_all) + terminator)
            .collect();
        let result = run_domino(rng.choose(&["", "solve --mod 9901"]), &file);
        assert_eq!(
            (result.code, result.stdout),
            (Some(0), run_domino("", reference_input).expect_success()),
            "{file:?}"
        );
    }
}
