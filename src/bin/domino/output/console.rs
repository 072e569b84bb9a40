//! Buffered standard output, and diagnostics on standard error.

use std::fmt::{Display, NumBuffer};
use std::io::{self, IsTerminal, Write};

use super::progress::Progress;
use crate::error::{Error, ErrorKind};

const BUFFER_BYTES: usize = 1 << 16;

pub struct Console {
    /// Complete lines that have not been written to standard output yet.
    buffer: Vec<u8>,
    pub progress: Progress,
    pub is_stderr_terminal: bool,
    /// Whether the next call of [`Self::print_note_once`] prints its note.
    is_note_pending: bool,
}

impl Console {
    pub fn new() -> Self {
        let is_stderr_terminal = io::stderr().is_terminal();
        let progress = Progress::new(is_stderr_terminal);
        Self {
            buffer: Vec::new(),
            progress,
            is_stderr_terminal,
            is_note_pending: is_stderr_terminal,
        }
    }

    /// Writes `text` and a newline to standard output.
    pub fn print(&mut self, text: impl Display) -> Result<(), Error> {
        write!(self.buffer, "{text}").map_err(convert_write_error)?;
        self.end_line()
    }

    /// Like [`Self::print`], but avoids a `Formatter`, which costs more than a table lookup.
    #[inline]
    pub fn print_number(&mut self, number: u64) -> Result<(), Error> {
        if number > 9999 {
            self.buffer.extend_from_slice(number.format_into(&mut NumBuffer::new()).as_bytes());
            return self.end_line();
        }
        // Unlike `format_into`, this does not branch on the digit count, which the CPU predicts
        // poorly. That saves a quarter of the run time of a batch of table lookups.
        let number = number as u16;
        let digits = [1000, 100, 10, 1].map(|divisor| b'0' + (number / divisor % 10) as u8);
        let leading_zeros = 3 - (number | 1).ilog10();
        let left_aligned = u32::from_be_bytes(digits) << (8 * leading_zeros);
        self.buffer.extend_from_slice(&left_aligned.to_be_bytes());
        self.buffer.truncate(self.buffer.len() - leading_zeros as usize);
        self.end_line()
    }

    #[inline]
    fn end_line(&mut self) -> Result<(), Error> {
        self.buffer.push(b'\n');
        if self.buffer.len() >= BUFFER_BYTES {
            self.flush()?;
        }
        Ok(())
    }

    /// Writes an error, a warning or a note to standard error.
    pub fn print_diagnostic(&mut self, diagnostic: impl Display) {
        // A failed write to standard error cannot be reported.
        let line = format!("domino: {diagnostic}\n");
        let _ = self.progress.pause(&io::stderr(), || io::stderr().write_all(line.as_bytes()));
    }

    /// Writes `warning` to standard error, if there is one.
    pub fn print_warning(&mut self, warning: Option<impl Display>) {
        if let Some(warning) = warning {
            self.print_diagnostic(warning);
        }
    }

    /// Writes a note if standard error is a terminal, but only on the first call.
    #[inline]
    pub fn print_note_once(&mut self, build_note: impl FnOnce() -> Error) {
        if self.is_note_pending {
            self.is_note_pending = false;
            self.print_diagnostic(build_note());
        }
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        if self.buffer.is_empty() {
            return Ok(());
        }
        let result = self.progress.pause(&io::stdout(), || {
            io::stdout().write_all(&self.buffer).and_then(|()| io::stdout().flush())
        });
        self.buffer.clear();
        result.map_err(convert_write_error)
    }

    pub fn finish(&mut self) -> Result<(), Error> {
        self.progress.finish();
        self.flush()
    }
}

fn convert_write_error(error: io::Error) -> Error {
    let is_broken_pipe = error.kind() == io::ErrorKind::BrokenPipe;
    let kind = if is_broken_pipe { ErrorKind::BrokenPipe } else { ErrorKind::Runtime };
    Error { kind, ..Error::new(format!("cannot write the output: {error}")) }
}
