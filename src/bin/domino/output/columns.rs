//! Formats text in aligned columns.

#[derive(Clone, Copy)]
pub enum Alignment {
    Left,
    Right,
}

/// Formats each row as a line, with no trailing newline after the last. Requires ASCII fields, and
/// the same field count in every row.
pub fn align_columns(rows: &[Vec<String>], alignment: Alignment) -> String {
    let measure_column =
        |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(measure_column).collect();
    let pad_field = |(field, &width): (&String, &usize)| match alignment {
        Alignment::Left => format!("{field:<width$}"),
        Alignment::Right => format!("{field:>width$}"),
    };
    let format_row = |row: &Vec<String>| {
        let fields: Vec<String> = row.iter().zip(&widths).map(pad_field).collect();
        fields.join("  ").trim_end().to_owned()
    };
    rows.iter().map(format_row).collect::<Vec<String>>().join("\n")
}
