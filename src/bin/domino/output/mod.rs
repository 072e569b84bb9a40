//! Output streams, the progress line and column alignment. This module counts no tilings.

pub mod columns;
pub mod console;
mod progress;
