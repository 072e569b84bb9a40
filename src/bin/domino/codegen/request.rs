//! The description of the code that `emit` must generate, which is a method's only input.

use super::language::{Language, TemplateDirectory};
use super::template::Context;
use crate::input_format::Framing;
use crate::judge::problem::{AnswerKind, Problem};

#[derive(Clone, Debug)]
pub struct Request {
    pub problem: Problem,
    pub language: &'static Language,
    /// The name given to `--function`, as validated by `identifier`.
    pub function: Option<String>,
    /// Whether this only tests if a method supports the problem. The generated code is then
    /// discarded, and may be incorrect.
    pub is_dry_run: bool,
}

impl Request {
    pub fn is_program(&self) -> bool {
        self.function.is_none() && self.problem.function.is_none()
    }

    /// Whether the code is the function that the judge calls, with the judge's signature.
    pub fn is_called_by_judge(&self) -> bool {
        self.function.is_none() && self.problem.function.is_some()
    }

    pub fn is_c_or_cpp(&self) -> bool {
        matches!(self.language.template_directory, TemplateDirectory::C)
    }

    /// Whether a caller can pass a negative side. A program's input parser rejects the minus sign.
    pub fn can_receive_negative_side(&self) -> bool {
        self.language.integers.are_signed && !self.is_program()
    }

    /// Whether matrix powers, which depend only on the modulus, can be reused by later cases.
    pub fn can_cache_powers(&self) -> bool {
        self.is_program()
            && self.problem.framing != Framing::Exactly(1)
            && self.problem.answer_kind != AnswerKind::ModulusPerCase
    }

    /// Whether a product of two residues, or an exact count, overflows the language's word.
    pub fn is_wide(&self) -> bool {
        match (self.problem.answer_kind, self.language.integers.max_narrow_modulus()) {
            (AnswerKind::Fixed(query), Some(max)) => query.modulus().is_none_or(|m| m > max),
            // The generated code rejects a per-case modulus that is too large at run time.
            _ => false,
        }
    }

    /// The maximum bit width of an answer, or `None` for an exact count.
    pub fn residue_bits(&self) -> Option<u32> {
        let modulus = match self.problem.answer_kind {
            AnswerKind::Fixed(query) => query.modulus(),
            AnswerKind::ModulusPerCase => {
                self.language.integers.max_narrow_modulus().or(Some(u64::MAX))
            }
        };
        modulus.map(|modulus| (modulus - 1).bit_width())
    }

    pub fn format_literal(&self, number: impl Into<u128>) -> String {
        (self.language.syntax.format_literal)(number.into(), &self.helper_prefix())
    }

    /// Returns an expression in 0..=modulus that is congruent to `value`. Under a fixed modulus it
    /// is a constant expression. It equals the modulus only if that divides a negative `value`.
    pub fn format_residue(&self, value: i128) -> String {
        let (magnitude, modulus) = (self.format_literal(value.unsigned_abs()), self.modulus_name());
        let minuend = if value < 0 { format!("{modulus} - ") } else { String::new() };
        format!("{minuend}{magnitude} % {modulus}")
    }

    /// Formats the largest modulus for which an unreduced sum of `term_count` products fits a word.
    pub fn format_max_lazy_modulus(&self, term_count: u64) -> String {
        let max_word = self.language.integers.max_word.unwrap_or(u64::MAX);
        self.format_literal((max_word / term_count).isqrt() + 1)
    }

    /// The constant for a fixed modulus, or else the parameter. Rust's constant is local.
    pub fn modulus_name(&self) -> String {
        match (self.problem.fixed_modulus(), self.language.template_directory) {
            (None, _) => "modulus".into(),
            (_, TemplateDirectory::Rust) => "MODULUS".into(),
            _ => self.helper_prefix() + "MODULUS",
        }
    }

    /// Returns the values and switches that every template may use.
    pub fn build_context(&self) -> Context {
        let Self { problem, language, function, .. } = self;
        let default_name = if self.is_program() { "count" } else { "tilings" };
        let prefix = self.helper_prefix();
        let format_parameter = |field| language.syntax.parameter.replace("NAME", field);
        let mut parameters: Vec<_> =
            problem.layout().field_names().iter().copied().map(format_parameter).collect();
        parameters.extend(problem.holes_from.map(|_| language.syntax.holes_parameter.into()));
        let modulus_bits = language.integers.max_narrow_modulus().map_or(0, u64::ilog2);
        let rows = problem.fixed_rows().map_or("rows".into(), |rows| self.format_literal(rows));
        let modulus = self.modulus_name();

        let mut context = Context::default();
        context
            .set_value("name", function.as_deref().unwrap_or(default_name))
            .set_value("parameters", parameters.join(", ").replace("PREFIX", &prefix))
            .set_value("prefix", prefix)
            // In C, other translation units may call a pasted function.
            .set_value("linkage", if function.is_some() { "" } else { "static " })
            .set_switch("program", self.is_program())
            .set_switch("pasted", function.is_some())
            .set_switch("called_by_judge", self.is_called_by_judge())
            .set_switch("holes", problem.holes_from.is_some())
            .set_switch("fixed_rows", problem.fixed_rows().is_some())
            .set_value("rows", rows)
            .set_value("modulus", &modulus)
            .set_value(
                "reduce",
                if problem.is_exact() { "".into() } else { format!(" % {modulus}") },
            )
            .set_switch("exact", problem.is_exact())
            .set_switch("modulus_per_case", problem.answer_kind == AnswerKind::ModulusPerCase)
            .set_switch("big_modulus", false)
            .set_value("modulus_bits", modulus_bits);
        context
    }

    /// The prefix of every helper's name, which prevents name collisions in pasted code.
    fn helper_prefix(&self) -> String {
        self.function.as_ref().map_or(String::new(), |name| format!("{name}_"))
    }
}
