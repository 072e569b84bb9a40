//! Selects the help of the whole command, or of one subcommand, from `help.txt`.

/// A directive `@ NAME...` lists the subcommands whose help includes the lines that follow it.
/// A bare `@` selects every subcommand, and `@ domino` selects none.
const HELP_TEXT: &str = include_str!("help.txt");

/// Returns the help of `subcommand`, or the whole help if there is no such subcommand.
pub fn select_text(subcommand: &str) -> String {
    let parse_directive = |line: &'static str| line.strip_prefix('@').map(str::split_whitespace);
    let is_known = subcommand != "domino"
        && HELP_TEXT.lines().filter_map(parse_directive).flatten().any(|name| name == subcommand);
    let (mut selected_lines, mut is_selected) = (Vec::new(), true);
    for line in HELP_TEXT.lines() {
        match parse_directive(line) {
            Some(mut names) => {
                is_selected = !is_known || line == "@" || names.any(|name| name == subcommand)
            }
            None if is_selected => selected_lines.push(line),
            None => {}
        }
    }
    selected_lines.join("\n")
}
