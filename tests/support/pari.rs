//! Runs PARI/GP with the script `peer.gp`, as a reference implementation and a benchmark baseline.

use std::process::Command;

use super::process::run;

const SCRIPT: &str = include_str!("peer.gp");
/// Up to this width, the script's determinant is faster than its resultants.
const MAX_DETERMINANT_WIDTH: u64 = 10;

/// Returns the count in decimal, and the seconds per call, excluding the startup of `gp`.
///
/// Requires `width <= length` and an even area. The call repeats for at least `min_millis` ms.
pub fn time_count(width: u64, length: u64, modulus: Option<u64>, min_millis: u32) -> (String, f64) {
    let call = match modulus {
        Some(m) => format!(
            "if(is_word_prime, count_mod_prime, count_mod_composite)({width}, {length}, {m})"
        ),
        None if width <= MAX_DETERMINANT_WIDTH => {
            format!("count_by_determinant({width}, {length})")
        }
        None => format!("count_by_resultants({width}, {length})"),
    };
    let m = modulus.unwrap_or(0);
    let program = format!(
        "{SCRIPT}
        is_word_prime = {m} < 2^63 && isprime({m}); calls = 0; start = getwalltime();
        {{ until(getwalltime() - start >= {min_millis}, answer = Str({call}); calls++) }}
        print(getwalltime() - start, \" \", calls, \" \", answer);"
    );
    let output =
        run(Command::new("gp").args(["-q", "-f", "-s", "1G"]), program).expect_quiet_success();
    let tokens: Vec<&str> = output.split_whitespace().collect();
    let parse_token = |index: usize| tokens[index].parse::<f64>().unwrap();
    (tokens[2].into(), parse_token(0) / 1000.0 / parse_token(1))
}
