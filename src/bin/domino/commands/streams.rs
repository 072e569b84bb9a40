//! A subcommand's input and output streams. The output is flushed before every read.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::Path;

use crate::error::Error;
use crate::input::Source;
use crate::output::console::Console;

pub struct Streams<'a> {
    /// The input file. `None` means standard input.
    file: Option<File>,
    pub console: &'a mut Console,
}

impl<'a> Streams<'a> {
    pub fn open(path: Option<&Path>, console: &'a mut Console) -> Result<Self, Error> {
        let open_file = |path| {
            File::open(path).map_err(|error| Error::new(format!("cannot read {path:?}: {error}")))
        };
        Ok(Self { file: path.map(open_file).transpose()?, console })
    }
}

impl Source for Streams<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Error> {
        // An interactive peer may wait for the last answer before it sends more input.
        self.console.flush()?;
        loop {
            let result = match &mut self.file {
                Some(file) => file.read(buffer),
                None => self.console.progress.pause(&io::stdin(), || io::stdin().read(buffer)),
            };
            match result {
                Ok(len) => return Ok(len),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Error::new(format!("cannot read the input: {error}"))),
            }
        }
    }

    fn is_terminal(&self) -> bool {
        self.file.as_ref().map_or_else(|| io::stdin().is_terminal(), File::is_terminal)
    }
}
