//! The I/O interface of the readers.

use crate::error::Error;

pub trait Source {
    /// Reads into `buffer` and returns the number of bytes read, which is 0 at the end of input.
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Error>;
    /// Returns whether the input is an interactive terminal.
    fn is_terminal(&self) -> bool;
}
