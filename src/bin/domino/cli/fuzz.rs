//! Seeded fuzzing of the argument parser.

use std::ffi::OsString;

use super::flags::FLAG_NAMES;
use crate::error::ErrorKind;
use crate::test_rng::TestRng;

const SAMPLE_ARGUMENTS: &str = "region help solve emit table problems boj-1648 POJ-2663 3 0 -1 \
    1e18 3x6 c eof json - -- --mod=7";

#[test]
fn parse_returns_a_command_or_a_printable_usage_error() {
    let informational_flags = ["--help", "-h", "--version", "-V"];
    let flags = FLAG_NAMES
        .iter()
        .map(|&(name, ..)| name)
        .filter(|name| !informational_flags.contains(name));
    let tokens: Vec<&str> = SAMPLE_ARGUMENTS.split(' ').chain(flags).collect();
    let (mut rng, mut accepted_count) = (TestRng(3), 0);
    for _ in 0..50_000 {
        let arguments: Vec<OsString> = (0..rng.gen_index(7))
            .map(|_| match rng.gen_index(8) {
                0 => rng.gen_text(5).into(),
                1 => (rng.choose(&tokens).to_owned() + &rng.gen_text(3)).into(),
                _ => rng.choose(&tokens).into(),
            })
            .collect();
        match super::parse(arguments.iter().cloned()) {
            Ok(_) => accepted_count += usize::from(arguments.len() > 1),
            Err(error) => {
                assert_eq!(error.kind, ErrorKind::Usage, "{arguments:?}");
                let mut texts = error.hints.iter().chain([&error.message]);
                assert!(
                    !texts.any(|text| text.contains(char::is_control)),
                    "expected no control characters, got {error:?}"
                );
            }
        }
    }
    assert!(accepted_count > 100, "expected accepted_count > 100, got {accepted_count}");
}
