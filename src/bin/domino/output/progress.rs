//! A progress line on standard error, for computations that take more than a second.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

const DISPLAY_DELAY: Duration = Duration::from_secs(1);
const REDRAW_INTERVAL: Duration = Duration::from_millis(200);

/// Holds `None`, and does nothing, if progress is disabled or its thread could not be spawned.
pub struct Progress(Option<Arc<Mutex<Status>>>);

struct Status {
    busy_since: Instant,
    board: Option<(u64, u64)>,
    board_number: u64,
    /// The width of the progress line on the terminal, in characters.
    drawn_width: usize,
}

impl Progress {
    pub fn new(is_enabled: bool) -> Self {
        if !is_enabled {
            return Self(None);
        }
        let status =
            Status { busy_since: Instant::now(), board: None, board_number: 0, drawn_width: 0 };
        let status = Arc::new(Mutex::new(status));
        let thread_status = Arc::clone(&status);
        let spawn_result = thread::Builder::new().spawn(move || {
            loop {
                thread::sleep(REDRAW_INTERVAL);
                if let Ok(mut status) = thread_status.lock() {
                    status.redraw();
                }
            }
        });
        Self(spawn_result.is_ok().then_some(status))
    }

    #[inline]
    pub fn begin_board(&self, rows: u64, cols: u64) {
        if let Some(mut status) = self.lock_status() {
            status.board = Some((rows, cols));
            status.board_number += 1;
        }
    }

    pub fn finish(&self) {
        if let Some(mut status) = self.lock_status() {
            status.board = None;
            status.clear_line();
        }
    }

    /// Runs `operation`, a read or write of `stream`, with redrawing suspended. Erases the progress
    /// line first if `stream` is a terminal.
    pub fn pause<T>(&self, stream: &impl IsTerminal, operation: impl FnOnce() -> T) -> T {
        let Some(mut status) = self.lock_status() else {
            return operation();
        };
        if stream.is_terminal() {
            status.clear_line();
        }
        let start = Instant::now();
        let result = operation();
        // Time spent blocked on I/O does not count as computation.
        if start.elapsed() > REDRAW_INTERVAL {
            status.busy_since = Instant::now();
        }
        result
    }

    #[inline]
    fn lock_status(&self) -> Option<MutexGuard<'_, Status>> {
        self.0.as_ref()?.lock().ok()
    }
}

impl Status {
    fn redraw(&mut self) {
        let elapsed = self.busy_since.elapsed();
        if let Some((rows, cols)) = self.board.filter(|_| elapsed >= DISPLAY_DELAY) {
            let (number, seconds) = (self.board_number, elapsed.as_secs_f32());
            let line = format!("domino: counting board {number}, {rows}x{cols} ({seconds:.1} s)");
            self.drawn_width = self.drawn_width.max(line.len());
            let _ = write!(io::stderr(), "\r{line:0$}", self.drawn_width);
        }
    }

    fn clear_line(&mut self) {
        if self.drawn_width > 0 {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.drawn_width));
            self.drawn_width = 0;
        }
    }
}
