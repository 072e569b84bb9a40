//! The command's error type, and the one function that formats it.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ErrorKind {
    /// The input is invalid, or reading or writing failed: exit status 1.
    Runtime,
    /// The arguments are invalid, or request something unsupported: exit status 2.
    Usage,
    /// The reader of standard output has closed it: exit status 0, with no message.
    BrokenPipe,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    pub kind: ErrorKind,
    /// The number of the input line that caused the error, counted from 1.
    pub line: Option<u64>,
    /// Names the parameter, the value received and what was expected.
    pub message: String,
    /// Suggested fixes, with the most likely first.
    pub hints: Vec<String>,
}

impl Error {
    pub fn new(message: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Runtime, line: None, message: message.into(), hints: Vec::new() }
    }

    /// Attributes `error` to the arguments.
    pub fn usage(error: impl Into<Self>) -> Self {
        Self { kind: ErrorKind::Usage, ..error.into() }
    }

    /// Attributes `error` to a line of the input.
    #[cold]
    pub fn at_line(line: u64, error: impl Into<Self>) -> Self {
        Self { line: Some(line), ..error.into() }
    }

    /// Names the flag, field or board that the message is about.
    #[cold]
    pub fn with_context(self, context: impl fmt::Display) -> Self {
        Self { message: format!("{context}: {}", self.message), ..self }
    }

    /// Appends `hint`, unless the error has it already.
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        let hint = hint.into();
        if !self.hints.contains(&hint) {
            self.hints.push(hint);
        }
        self
    }

    /// [`Self::with_hint`] for each of `hints`, which may be an `Option`.
    pub fn with_hints(self, hints: impl IntoIterator<Item = impl Into<String>>) -> Self {
        hints.into_iter().fold(self, Self::with_hint)
    }

    /// Inserts `hints` before the existing ones, because they are the more likely fixes.
    pub fn with_leading_hints(self, hints: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { hints: Vec::new(), ..self }.with_hints(hints).with_hints(self.hints)
    }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::new(message)
    }
}

impl From<&str> for Error {
    fn from(message: &str) -> Self {
        Self::new(message)
    }
}

/// Writes `line N: message`, and then each hint on a line of its own.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)?;
        self.hints.iter().try_for_each(|hint| write!(f, "\nhint: {hint}"))
    }
}

/// Formats a count with its noun, as in `1 row` or `2 rows`.
pub fn format_count(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Puts the user's `text` between backticks for a message, truncated and with control characters
/// escaped.
pub fn quote_text(text: &str) -> String {
    const MAX_CHARS: usize = 40;
    let mut escaped = String::new();
    for character in text.chars().take(MAX_CHARS) {
        match character {
            '"' | '\'' => escaped.push(character),
            _ => escaped.extend(character.escape_debug()),
        }
    }
    let ellipsis = if text.chars().count() > MAX_CHARS { "..." } else { "" };
    format!("`{escaped}{ellipsis}`")
}
