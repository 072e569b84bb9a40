//! Infers `--lang` or `--format` from the file extension of `--output`.

use std::path::Path;

use super::flags::{Flag, Flags};
use crate::error::{Error, quote_text};

/// File extensions, and the values of `--lang` and `--format` that they imply. A subcommand uses
/// the first value that it supports, so `table` writes its C header for a C++ extension.
const EXTENSIONS: &[(&[&str], &[&str])] = &[
    (&["rs"], &["rust"]),
    (&["c", "h"], &["c"]),
    (&["cpp", "cc", "cxx", "c++", "hpp", "hh", "hxx", "ino"], &["cpp", "c"]),
    (&["py"], &["python"]),
    (&["java"], &["java"]),
    (&["csv"], &["csv"]),
    (&["json"], &["json"]),
];

/// Returns the entry of `choices` that `flag` selects, or else the one that the extension of
/// `output` implies, ignoring ASCII case. Returns `None`, for the default, if there is no extension
/// or it is `.txt`. Any other extension requires `flag`.
pub fn take_or_infer<T: Copy>(
    flags: &mut Flags,
    flag: Flag,
    choices: &[(&str, T)],
    output: Option<&Path>,
) -> Result<Option<T>, Error> {
    if let Some(choice) = flags.take_choice(flag, choices)? {
        return Ok(Some(choice));
    }
    let extension = output.and_then(Path::extension).unwrap_or_default().to_string_lossy();
    let lowercase = extension.to_ascii_lowercase();
    if matches!(lowercase.as_str(), "" | "txt") {
        return Ok(None);
    }
    let implied_choice = EXTENSIONS
        .iter()
        .filter(|(extensions, _)| extensions.contains(&lowercase.as_str()))
        .flat_map(|(_, values)| *values)
        .find_map(|value| choices.iter().find(|(name, _)| name == value));
    implied_choice.map(|&(_, choice)| Some(choice)).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        let extension = quote_text(&format!(".{extension}"));
        Error::new(format!("cannot infer {flag} from the extension {extension}"))
            .with_context(Flag::Output)
            .with_hint(format!("add {flag} with one of {}", names.join(", ")))
    })
}
