//! Counts the cases, and detects their end: a case count, a sentinel or the end of input.

use crate::error::Error;
use crate::input::text::number::to_unsigned;
use crate::input_format::Framing;

pub struct CaseCounter {
    /// [`Framing::Counted`] becomes [`Framing::Exactly`] once the case count is read.
    framing: Framing,
    /// The number of cases that have been read.
    pub completed_count: u64,
}

impl CaseCounter {
    pub fn new(framing: Framing) -> Self {
        Self { framing, completed_count: 0 }
    }

    pub fn expects_count(&self) -> bool {
        self.framing == Framing::Counted
    }

    pub fn is_complete(&self) -> bool {
        self.framing == Framing::Exactly(self.completed_count)
    }

    pub fn set_count(&mut self, count: i128) -> Result<(), Error> {
        let count = to_unsigned(count).map_err(|error| error.with_context("case count"))?;
        self.framing = Framing::Exactly(count);
        Ok(())
    }

    /// Returns whether `numbers` start with the sentinel: once if it is negative, and otherwise
    /// `case_len` times.
    #[inline]
    pub fn is_sentinel(&self, numbers: &[i128], case_len: usize) -> bool {
        self.framing.sentinel().is_some_and(|sentinel| {
            let case = numbers.get(..if sentinel < 0 { 1 } else { case_len });
            case.is_some_and(|case| case.iter().all(|&number| number == sentinel))
        })
    }

    /// Rejects input that continues after the last case or ends before it. A missing sentinel is
    /// accepted.
    #[inline]
    pub fn check_continuation(&self, has_more_input: bool) -> Result<(), Error> {
        let completed = self.completed_count;
        match self.framing {
            Framing::Exactly(total) if has_more_input && total == completed => {
                Err(Error::new(format!("expected end of input after case {total} of {total}"))
                    .with_hint(
                        "remove the rest of the input, or correct the case count or hole count",
                    )
                    .with_hint("for several cases with no case count, use --cases eof"))
            }
            Framing::Exactly(total) if !has_more_input && total > completed => {
                Err(format!("expected case {} of {total}, got end of input", completed + 1).into())
            }
            Framing::Counted if !has_more_input => {
                Err("expected the case count, got end of input".into())
            }
            _ => Ok(()),
        }
    }
}
