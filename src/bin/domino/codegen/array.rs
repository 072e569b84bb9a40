//! Formats lists of numbers as the lines of an array literal.

/// With a template's indentation, a line of this width stays within 100 columns.
const LINE_WIDTH: usize = 88;

/// Returns the lines of one row between the given brackets, followed by a comma.
pub fn format_row(cells: impl Iterator<Item = String>, [open, close]: [&str; 2]) -> Vec<String> {
    let text = format!("{open}{}{close},", cells.collect::<Vec<_>>().join(", "));
    wrap_lines(text.split_inclusive(", "), open.len())
}

/// Fills lines greedily with `pieces`. Continuation lines start with `indent` spaces.
pub fn wrap_lines<'a>(pieces: impl Iterator<Item = &'a str>, indent: usize) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for piece in pieces {
        if line.len() + piece.len() > LINE_WIDTH {
            lines.push(line.trim_end().into());
            line = " ".repeat(indent);
        }
        line += piece;
    }
    lines.push(line);
    lines
}
