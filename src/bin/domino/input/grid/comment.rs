//! Distinguishes comments from grid rows, which may also start with `# `.

use super::alphabet::Alphabet;
use crate::input::text::comment::{is_comment, iter_comment_words};

/// Returns whether `text` is a comment, and cannot be a grid row.
///
/// A comment needs a prose word: one that no row has, even with a typo. A row followed by a note
/// also has one, so row-like words must neither come first nor outnumber the prose words.
pub fn is_grid_comment(text: &str, alphabet: &Alphabet) -> bool {
    // Fast path: most rows that start with `# ` have a space at every second byte.
    if !is_comment(text) || text.as_bytes().windows(2).all(|pair| pair.contains(&b' ')) {
        return false;
    }
    let (is_valid, is_cell) = (alphabet.build_char_predicate(text), |c| alphabet.is_cell(c));
    let has_grid_chars =
        iter_comment_words(text).any(|word| word.contains(|c| c == '#' || is_cell(c)));
    let (mut prose_word_count, mut row_word_count) = (0, 0);
    for (index, word) in iter_comment_words(text).enumerate() {
        // An invalid character is neither a cell nor the outside character.
        let (len, invalid_count) = (word.chars().count(), word.matches(|c| !is_valid(c)).count());
        let iter_letters = || word.chars().filter(|&c| c.is_alphabetic() && !is_cell(c));

        // Only a numeric matrix has words such as `1.0`.
        let is_matrix_entry = alphabet.has_digit() && word.contains(".0");
        // The `a` of `# a ring` would otherwise be read as the outside character.
        let is_article = index == 0 && len == 1;
        // If `#` is a cell, the line starts with a cell, and any valid characters continue the row.
        let continues_row = is_cell('#') && invalid_count == 0 && !is_article;
        // A run of cells with a typo still has more valid characters than invalid ones.
        let is_mostly_valid = word.contains(is_cell) && len - invalid_count > invalid_count;

        // One invalid character may be a typo in a row, but two are unlikely to be.
        let exceeds_one_typo = invalid_count > 1;
        // One repeated letter, as in `OO`, may be cells in the wrong letter case.
        let has_distinct_letters = iter_letters().min() != iter_letters().max();
        // `----` and `8x8` count as prose only on a line with no cell and no other `#`.
        let is_symbolic = !has_grid_chars && iter_letters().all(&is_valid);

        if is_matrix_entry {
            return false;
        } else if continues_row || is_mostly_valid {
            row_word_count += 1;
        } else if exceeds_one_typo && (has_distinct_letters || is_symbolic) {
            prose_word_count += 1;
        }
        if row_word_count > 0 && prose_word_count == 0 {
            return false;
        }
    }
    prose_word_count >= row_word_count.max(1)
}

/// Returns the index and text of the first row with an outside character, if every such row starts
/// with `# `. The character may then be the text of a comment, and not part of the grid.
pub fn find_possible_comment<'a>(rows: &'a str, alphabet: &Alphabet) -> Option<(usize, &'a str)> {
    // Fast path: most grids have no such row.
    rows.find("# ")?;
    let may_be_comment = |row: &str| alphabet.trim_row(row).trim_start().starts_with("# ");
    let has_outside_char =
        |row: &str| alphabet.trim_row(row).contains(|c| c != ' ' && !alphabet.is_cell(c));
    let first =
        rows.lines().enumerate().find(|(_, row)| may_be_comment(row) && has_outside_char(row))?;
    rows.lines().all(|row| may_be_comment(row) || !has_outside_char(row)).then_some(first)
}
