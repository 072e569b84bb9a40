//! `domino problems`: prints the catalog as a table.

use crate::error::Error;
use crate::judge::catalog::PROBLEMS;
use crate::output::columns::{Alignment, align_columns};
use crate::output::console::Console;

pub fn run(console: &mut Console) -> Result<(), Error> {
    let mut rows = vec![["NAME", "INPUT", "LIMITS", "ANSWER", "ALIASES"].map(String::from).into()];
    rows.extend(PROBLEMS.iter().map(|problem| {
        vec![
            problem.names[0].into(),
            problem.describe_input(),
            problem.limits.to_string(),
            problem.describe_answer(),
            problem.names[1..].join(", "),
        ]
    }));
    console.print(align_columns(&rows, Alignment::Left))
}
