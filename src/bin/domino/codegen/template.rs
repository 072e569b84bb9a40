//! Renders the files under `templates/`.
//!
//! - `$name$` is replaced by a value. If the value is a list, the line is repeated for each item,
//!   and two lists on one line are zipped. `$name,$` is the whole list, separated by commas.
//! - `@if CONDITION`, an optional `@else` and `@end` delimit conditional blocks. The condition is
//!   `name` or `!name` for a switch, or `name has text` for a value that contains the text.
//!
//! An unknown name is an error, even in a disabled block.

use std::collections::BTreeMap;

use crate::error::Error;

/// The values and switches with which a template is rendered.
#[derive(Clone, Default)]
pub struct Context {
    /// A single value is stored as a list of one item.
    lists: BTreeMap<&'static str, Vec<String>>,
    switches: BTreeMap<&'static str, bool>,
}

impl Context {
    pub fn set_value(&mut self, name: &'static str, value: impl ToString) -> &mut Self {
        self.set_list(name, [value])
    }

    pub fn set_list(
        &mut self,
        name: &'static str,
        items: impl IntoIterator<Item = impl ToString>,
    ) -> &mut Self {
        self.lists.insert(name, items.into_iter().map(|item| item.to_string()).collect());
        self
    }

    pub fn set_switch(&mut self, name: &'static str, value: bool) -> &mut Self {
        self.switches.insert(name, value);
        self
    }

    /// Returns the rendered text, without a trailing newline.
    pub fn render(&self, template: &str) -> Result<String, Error> {
        let mut open_blocks = Vec::new();
        let mut output = Vec::new();
        for line in template.lines() {
            let unexpected = || Error::new(format!("unexpected `{}` in a template", line.trim()));
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["@if", ref condition @ ..] => {
                    let value = self.evaluate_condition(condition)?;
                    #[cfg(test)]
                    super::coverage::record_branch(template, line, &open_blocks, value);
                    open_blocks.push(value);
                }
                ["@else"] => *open_blocks.last_mut().ok_or_else(unexpected)? ^= true,
                ["@end"] => _ = open_blocks.pop().ok_or_else(unexpected)?,
                [word, ..] if word.starts_with('@') => return Err(unexpected()),
                _ => {
                    let expanded = self.expand_line(line)?;
                    if open_blocks.iter().all(|&is_enabled| is_enabled) {
                        output.extend(expanded);
                    }
                }
            }
        }
        if !open_blocks.is_empty() {
            return Err("missing `@end` in a template".into());
        }
        Ok(output.join("\n"))
    }

    fn evaluate_condition(&self, condition: &[&str]) -> Result<bool, Error> {
        match *condition {
            [name, "has", text] => Ok(self.get_items(name)?.iter().any(|item| item.contains(text))),
            [switch] => {
                let name = switch.trim_prefix('!');
                let value = self.switches.get(name).ok_or_else(|| unknown_name_error(name))?;
                Ok(*value == (name == switch))
            }
            _ => Err(unknown_name_error(&condition.join(" "))),
        }
    }

    fn get_items(&self, name: &str) -> Result<Vec<String>, Error> {
        match name.strip_suffix(',') {
            Some(name) => Ok(vec![self.get_items(name)?.join(", ")]),
            None => self.lists.get(name).cloned().ok_or_else(|| unknown_name_error(name)),
        }
    }

    fn expand_line(&self, line: &str) -> Result<Vec<String>, Error> {
        let mut pieces = Vec::new();
        for (index, piece) in line.split('$').enumerate() {
            // The pieces at odd indices are the names between two dollar signs.
            pieces.push(if index % 2 == 1 { self.get_items(piece)? } else { vec![piece.into()] });
        }
        let line_count = pieces.iter().map(Vec::len).filter(|&len| len != 1).min().unwrap_or(1);
        let build_line = |index: usize| {
            let text: String = pieces.iter().map(|items| &*items[index % items.len()]).collect();
            text.trim_end().into()
        };
        Ok((0..line_count).map(build_line).collect())
    }
}

fn unknown_name_error(name: &str) -> Error {
    Error::new(format!("unknown name `{name}` in a template"))
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::*;

    fn render(template: &str) -> Result<String, Error> {
        let mut context = Context::default();
        context.set_value("x", 7).set_list("pair", [1, 2]).set_list("none", [0; 0]);
        context.set_switch("on", true).render(template)
    }

    #[test]
    fn conditional_blocks_nest() {
        let template = "@if on\n  @if !on\na\n  @else\n$x$ $x$\n  @end\n@else\nb\n@end\nc";
        assert_eq!(render(template).unwrap(), "7 7\nc");
        assert_eq!(render("@if pair has 2\na\n@end\n@if pair has 3\nb\n@end").unwrap(), "a");
    }

    #[test]
    fn list_repeats_its_line() {
        assert_eq!(render("$x$:$pair$$pair$\n-$none$\n$pair,$").unwrap(), "7:11\n7:22\n1, 2");
    }

    #[test]
    fn invalid_syntax_is_an_error_in_a_disabled_block() {
        for invalid in ["$y$", "@if no\n@end", "@if y has 1\n@end", "@fi on", "@if on", "@end"] {
            assert_matches!(render(&format!("@if !on\n{invalid}\n@end")), Err(_), "{invalid}");
        }
    }
}
