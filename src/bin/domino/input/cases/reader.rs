//! Reads the cases of the bare command and of `solve`: boards, and the holes that follow them.
//!
//! A case must either be within one line or share none of its lines. Any other case has probably
//! consumed a number of an adjacent case, for example because a hole count is wrong.

use super::case::{Case, build_count_error};
use super::counter::CaseCounter;
use super::stream::NumberStream;
use crate::error::Error;
use crate::input::text::source::Source;
use crate::input_format::{Framing, Layout};

pub struct CaseReader {
    stream: NumberStream,
    counter: CaseCounter,
    /// The line on which the current case starts.
    start_line: u64,
    /// The line on which the previous case ends.
    previous_end_line: u64,
    /// Whether the first data line is a single number that was not read as the case count.
    has_unexpected_count: bool,
}

impl CaseReader {
    pub fn open(layout: Layout, framing: Framing, source: &mut impl Source) -> Result<Self, Error> {
        let mut counter = CaseCounter::new(framing);
        let mut stream = NumberStream::open(layout, counter.expects_count(), source)?;
        let has_unexpected_count =
            !counter.expects_count() && matches!(stream.remaining(), [(1..)]);
        if counter.expects_count()
            && let Some(count) = stream.next(source)?
        {
            counter.set_count(count).map_err(|error| Error::at_line(stream.line_number, error))?;
        }
        Ok(Self { stream, counter, start_line: 0, previous_end_line: 0, has_unexpected_count })
    }

    /// Attributes `error` to the line of the last number that was read.
    pub fn locate_error(&self, error: impl Into<Error>) -> Error {
        Error::at_line(self.stream.line_number, error)
    }

    /// Returns the next case. It does not read beyond the line on which that case ends.
    #[inline(always)]
    pub fn next(&mut self, source: &mut impl Source) -> Result<Option<Case>, Error> {
        if self.counter.is_complete() {
            self.stream.lines.close_if_terminal(source);
        }
        let has_next = self.stream.has_next(source)?;
        self.counter.check_continuation(has_next).map_err(|error| self.locate_error(error))?;
        if !has_next {
            return Ok(None);
        }
        self.start_line = self.stream.line_number;
        let (layout, numbers) = (self.stream.dialect.layout, self.stream.remaining());
        let is_one_board = numbers.len() == layout.case_len() && !layout.has_holes;
        let case = if is_one_board
            && self.stream.pending_error.is_none()
            && !self.counter.is_sentinel(numbers, numbers.len())
        {
            // Fast path: nearly every line is exactly one board.
            let case = Case::new(numbers, layout).map_err(|error| self.locate_error(error))?;
            self.stream.consume_line();
            self.finish_case()?;
            Some(case)
        } else {
            self.read_case_by_field(source)?
        };
        Ok(case)
    }

    fn read_case_by_field(&mut self, source: &mut impl Source) -> Result<Option<Case>, Error> {
        self.check_line()?;
        let (layout, mut numbers) = (self.stream.dialect.layout, [0; 3]);
        let case_len = layout.case_len();
        for index in 0..case_len {
            numbers[index] =
                self.read_number(source, || layout.case_field_names()[index].into())?;
            // Judges put arbitrary text after a sentinel, so it is never read.
            if self.counter.is_sentinel(&numbers[..=index], case_len) {
                return self.finish_case().map(|()| None);
            }
        }
        if !layout.has_holes {
            self.finish_case()?;
        }
        Case::new(&numbers[..case_len], layout).map(Some).map_err(|error| self.locate_error(error))
    }

    /// Reads the holes of a case, and returns each as a zero-based `(row, col)`. The coordinates in
    /// the input start at `index_base`.
    pub fn read_holes(
        &mut self,
        Case { rows, cols, hole_count, .. }: Case,
        index_base: u64,
        source: &mut impl Source,
    ) -> Result<Vec<(u64, u64)>, Error> {
        let to_index = |coordinate: i128, side: u64| {
            u64::try_from(coordinate - i128::from(index_base)).ok().filter(|&index| index < side)
        };
        let mut holes = Vec::new();
        for hole_number in 1..=hole_count {
            let format_name = || format!("hole {hole_number} of {hole_count}");
            let row = self.read_number(source, format_name)?;
            if !self.stream.may_complete_pair() {
                return Err(self
                    .locate_error(format!("expected a row and a column, got only `{row}`"))
                    .with_context(format_name())
                    .with_hint("add the column to this line, or correct the hole count"));
            }
            let col = self.read_number(source, format_name)?;
            holes.push(to_index(row, rows).zip(to_index(col, cols)).ok_or_else(|| {
                self.locate_error(format!(
                    "expected a cell of the {rows}x{cols} board, counted from {index_base}, \
                    got `{row} {col}`"
                ))
                .with_context(format_name())
            })?);
        }
        self.finish_case().map(|()| holes)
    }

    /// Reads a required number of the current case. `format_name` names it if the input ends.
    fn read_number(
        &mut self,
        source: &mut impl Source,
        format_name: impl Fn() -> String,
    ) -> Result<i128, Error> {
        self.stream.next(source)?.ok_or_else(|| {
            let (name, case_number) = (format_name(), self.counter.completed_count + 1);
            self.locate_error(format!("expected {name} in case {case_number}, got end of input"))
        })
    }

    /// Rejects a line that is malformed or does not hold complete cases, before any is answered.
    fn check_line(&self) -> Result<(), Error> {
        let (dialect, numbers) = (&self.stream.dialect, self.stream.remaining());
        let (layout, number_count) = (dialect.layout, numbers.len());
        let case_len = layout.case_len();
        let is_valid_count = number_count == case_len
            || layout.is_free_form && (number_count.is_multiple_of(case_len) || layout.has_holes)
            || dialect.is_stream() && number_count < case_len
            || self.stream.lines.is_partial();
        if is_valid_count && self.stream.pending_error.is_none()
            || numbers.chunks(case_len).any(|case| self.counter.is_sentinel(case, case_len))
        {
            return Ok(());
        }
        self.stream.check_pending_error()?;
        let error = self.locate_error(build_count_error(layout, number_count, dialect.delimiter));
        Err(if number_count > case_len {
            error.with_hints(&dialect.header_hints)
        } else {
            error.with_leading_hints(self.suggest_counted_framing())
        })
    }

    #[inline(always)]
    fn finish_case(&mut self) -> Result<(), Error> {
        let is_multiline = self.start_line < self.stream.line_number;
        if is_multiline && self.start_line == self.previous_end_line {
            return Err(self.build_shared_line_error(self.start_line));
        } else if is_multiline && !self.stream.remaining().is_empty() {
            return Err(self.build_shared_line_error(self.stream.line_number));
        }
        self.previous_end_line = self.stream.line_number;
        self.counter.completed_count += 1;
        Ok(())
    }

    #[cold]
    fn build_shared_line_error(&self, shared_line: u64) -> Error {
        let message = format!(
            "case {} spans lines {} to {}, but shares this line with other numbers",
            self.counter.completed_count + 1,
            self.start_line,
            self.stream.line_number
        );
        Error::at_line(shared_line, message)
            .with_hints(self.suggest_counted_framing())
            .with_hint("correct the case count or hole count, or put the case on its own lines")
    }

    /// Returns a hint for an error in the first case, if the input may start with a case count.
    fn suggest_counted_framing(&self) -> Option<&'static str> {
        let is_headerless = self.stream.dialect.header_hints.is_empty();
        // Only `solve` reads free-form input.
        let hint = if self.stream.dialect.layout.is_free_form {
            "if the first number is the case count, add --cases counted"
        } else {
            "if the first number is the case count, add `solve --cases counted` to the arguments"
        };
        (self.has_unexpected_count && is_headerless && self.counter.completed_count == 0)
            .then_some(hint)
    }
}
