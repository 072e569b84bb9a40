//! The code around a method's function: the opening comment and, in a program, input and output.

use super::candidate::{Candidate, ModulusUse};
use super::language::include_template;
use super::request::Request;
use super::template::Context;
use crate::error::Error;
use crate::input_format::Framing;
use crate::judge::{prefix, rules};

/// The capacity of the static array into which a C program reads the holes of one case.
const MAX_HOLES_IN_C: u32 = 100_000;
const PRECOMPUTED_NOTE: &str =
    "The residues below are precomputed. To change the modulus, run `domino emit` again.";

/// Returns the complete source. `command` reproduces it, and must be safe inside a comment.
pub fn assemble_source(
    request: &Request,
    candidate: &Candidate,
    command: &str,
) -> Result<String, Error> {
    let Request { problem, language, function, .. } = request;
    let code =
        render_modulus(request, candidate)? + &candidate.context.render(candidate.template)?;
    let answers_fit = |max_bits: u32| candidate.answer_bits.is_some_and(|bits| bits <= max_bits);
    let is_snake_case = |name: &String| *name == name.to_lowercase() && !name.contains("__");

    let mut context = request.build_context();
    context
        .set_list("comment", format_opening_comment(request, candidate, command))
        .set_list("count_function", code.lines())
        .set_switch("can_fail", request.is_program() || candidate.can_fail)
        .set_switch("answers_fit_32_bits", answers_fit(32))
        .set_switch("answers_are_bounded", candidate.answer_bits.is_some())
        .set_value("result_bits", if answers_fit(64) { 64 } else { 128 })
        .set_switch("caches_powers", candidate.rust_cache_type.is_some())
        .set_list("cache_type", &candidate.rust_cache_type)
        .set_switch("snake_case", function.as_ref().is_none_or(is_snake_case))
        .set_value("solution", problem.function.unwrap_or_default())
        .set_value("public", if rules::forbids_public_class(problem) { "" } else { "public " });
    add_io_format(&mut context, request);
    candidate.c_memory.add_to_context(&mut context, &code);

    let case = context.render(include_template!(language, "case"))?;
    let sentinel = context.render("$sentinel$")?;
    context
        .set_list("case", case.lines())
        // All code that may contain a literal, since the C frame defines `E9` only if one uses it.
        .set_list("code", [&code, &sentinel])
        .render(include_template!(language, "frame"))
}

/// Returns the declaration of a fixed modulus, with a comment on how it may be edited.
fn render_modulus(request: &Request, candidate: &Candidate) -> Result<String, Error> {
    let Some(modulus) = request.problem.fixed_modulus() else { return Ok(String::new()) };
    // A judge's function returns an `int`, and a C program prints a 32-bit answer as `unsigned`.
    let max_for_output = match candidate.answer_bits {
        _ if request.is_called_by_judge() => 1 << 31,
        Some(..=32) if request.is_program() && request.is_c_or_cpp() => 1 << 32,
        _ => u64::MAX,
    };
    let comment = match candidate.modulus_use {
        ModulusUse::Editable(Some(max)) => &format!(
            "The modulus may be changed to any value from 1 to {}.",
            max.min(max_for_output)
        ),
        ModulusUse::Editable(None) => "The modulus may be changed to any positive value.",
        ModulusUse::PartlyPrecomputed => PRECOMPUTED_NOTE,
        ModulusUse::Precomputed => return Ok(String::new()),
    };
    let mut context = candidate.context.clone();
    context.set_value("modulus_comment", comment).set_value("modulus_digits", modulus);
    context.set_value("modulus_literal", request.format_literal(modulus));
    Ok(context.render(include_template!(request.language, "modulus"))? + "\n\n")
}

fn format_opening_comment(request: &Request, candidate: &Candidate, command: &str) -> Vec<String> {
    let problem = &request.problem;
    let is_precomputed = matches!(candidate.modulus_use, ModulusUse::Precomputed);
    let lines = [
        Some(format!("Domino tilings, {}. Limits: {}", problem.answer_kind, problem.limits)),
        request.is_program().then(|| format!("Input: {}", problem.describe_input())),
        problem.warning.map(|warning| format!("Note: {warning}")),
        (is_precomputed && !problem.is_exact()).then(|| PRECOMPUTED_NOTE.into()),
        Some(format!("Made by: {command}")),
    ];
    lines.into_iter().flatten().collect()
}

/// Sets how a program reads its cases, detects the end of the input and prints its answers.
fn add_io_format(context: &mut Context, request: &Request) {
    let (problem, syntax) = (&request.problem, &request.language.syntax);
    let case_count = match problem.framing {
        Framing::Exactly(case_count) => Some(case_count.to_string()),
        Framing::Counted => Some(syntax.read_call.into()),
        Framing::UntilEnd | Framing::Sentinel(_) => None,
    };
    let sentinel = problem.framing.sentinel();
    let has_sentinel_case = sentinel.is_some_and(|sentinel| sentinel >= 0);
    let sentinel_digits = sentinel.map_or(0, i128::unsigned_abs);
    let magnitude = request.format_literal(sentinel_digits);
    let mut fields = problem.layout().field_names().to_vec();
    fields.extend(problem.holes_from.map(|_| syntax.hole_count_variable));
    let equalities: Vec<_> = fields.iter().map(|field| format!("{field} == {magnitude}")).collect();
    let mut arguments = problem.layout().field_names().to_vec();
    arguments.extend(problem.holes_from.map(|_| syntax.holes_argument));
    let is_prefixed = !problem.prefix.is_empty();
    let call = format!("count({})", arguments.join(", "));
    context
        .set_switch("single_case", problem.framing == Framing::Exactly(1))
        .set_switch("unknown_case_count", case_count.is_none())
        .set_value("case_count", case_count.unwrap_or_default())
        .set_list("field", &fields)
        .set_list("read", fields.iter().map(|_| syntax.read_call))
        .set_switch(
            "binds_fields",
            has_sentinel_case || is_prefixed || problem.holes_from.is_some(),
        )
        .set_value("max_holes", MAX_HOLES_IN_C)
        .set_list("argument", arguments)
        .set_switch("sentinel", has_sentinel_case)
        .set_switch("negative_sentinel", sentinel.is_some_and(|sentinel| sentinel < 0))
        .set_value("sentinel", magnitude)
        .set_value("sentinel_digits", sentinel_digits)
        .set_value("is_sentinel", equalities.join(syntax.and))
        .set_switch("prefixed", is_prefixed)
        .set_switch("numbered", problem.prefix.contains(prefix::PLACEHOLDER))
        .set_value("answer_prefix", (syntax.format_answer_prefix)(problem.prefix))
        // The answer is computed before its prefix is printed, so a failed case prints nothing.
        .set_value("answer", if is_prefixed { "answer" } else { &call });
}
