//! The syntax of comments, on a line of their own or after numbers.

use super::classify::is_value;
use super::record::{DELIMITERS, iter_words};

/// Returns whether `text` is `#` or starts with `# `, after any indent.
pub fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    text == "#" || text.starts_with("# ")
}

/// Removes an unindented `# `, which NumPy writes before the column names.
pub fn strip_comment_prefix(text: &str) -> &str {
    text.trim_prefix("# ")
}

/// Iterates over the words after the `#`.
pub fn iter_comment_words(comment: &str) -> impl Iterator<Item = &str> {
    comment.split(DELIMITERS).flat_map(iter_words).skip(1)
}

/// Returns the text before a trailing comment, or `None` if there is no such comment.
pub fn strip_trailing_comment(text: &str) -> Option<&str> {
    let (before, comment) = text.split_at(text.find('#')?);
    // If the record continues with a delimiter and a value, the `#` is part of a field.
    let is_in_field = DELIMITERS.into_iter().any(|delimiter| {
        before.contains(delimiter) && comment.split(delimiter).skip(1).any(is_value)
    });
    (before.ends_with(char::is_whitespace) && is_comment(comment) && !is_in_field)
        .then(|| before.trim_end())
}
