//! Searches for lower limits under which an unsupported or slow problem becomes feasible.

use crate::judge::problem::Problem;

/// Sets one limit of a problem, unless that limit is already lower.
type LimitSetter = fn(&mut Problem, u64);

const LIMIT_FLAGS: [(&str, LimitSetter); 5] = [
    ("--max-rows", |p, max| p.limits.rows = 0..=max.min(*p.limits.rows.end())),
    ("--max-cols", |p, max| p.limits.cols = 0..=max.min(*p.limits.cols.end())),
    ("--max-cells", |p, max| p.limits.max_cells = max.min(p.limits.max_cells)),
    ("--max-sum", |p, max| p.limits.max_sum = max.min(p.limits.max_sum)),
    ("--max-cases", |p, max| p.max_cases = Some(max.min(p.max_cases.unwrap_or(max)))),
];

/// Returns each flag that by itself makes `problem` feasible, with the largest value that a binary
/// search finds for it.
pub fn find_limits(problem: &Problem, is_feasible: impl Fn(Problem) -> bool) -> Vec<String> {
    // Above 999, the search tries only values with one significant digit.
    let small_values = (1..1000).map(|value| (value, value.to_string()));
    let round_values = (3..=18).flat_map(|exponent| {
        (1..=9).map(move |digit| (digit * 10u64.pow(exponent), format!("{digit}e{exponent}")))
    });
    let values: Vec<_> = small_values.chain(round_values).collect();

    let search_limit = |&(flag, set_limit): &(&str, LimitSetter)| {
        let is_feasible_with = |limit: u64| {
            let mut limited = problem.clone();
            set_limit(&mut limited, limit);
            limited.limits.contains(limited.fixed_rows().unwrap_or(1), 1) && is_feasible(limited)
        };
        let feasible_count = values.partition_point(|value| is_feasible_with(value.0));
        let (limit, text) = values[..feasible_count].last()?;
        // Feasibility is not always monotonic in the limit, so the result is checked again.
        is_feasible_with(*limit).then(|| format!("{flag} {text}"))
    };
    let applicable = LIMIT_FLAGS.iter().filter(|(flag, _)| accepts_flag(problem, flag));
    applicable.filter_map(search_limit).collect()
}

/// A named problem accepts no limit on its boards, and one with fixed rows only `--max-cols`.
fn accepts_flag(problem: &Problem, flag: &str) -> bool {
    match flag {
        "--max-cases" => true,
        "--max-cols" => problem.names.is_empty(),
        _ => problem.names.is_empty() && problem.fixed_rows().is_none(),
    }
}
