//! Benchmarks. Each measurement is printed with a baseline from the same run.
//!
//! `cargo bench -- NAME` runs one suite: `basics`, `peer`, `regions`, `scaling` or `judges`.

mod basics;
mod judges;
mod measure;
mod peer;
mod regions;
mod scaling;
#[path = "../../tests/support/mod.rs"]
mod support;

const DOMINO: &str = env!("CARGO_BIN_EXE_domino");
const MOD_1E9_7: u64 = 1_000_000_007;
const E18: u64 = 1_000_000_000_000_000_000;

fn main() {
    let (flags, selected): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with('-'));
    // `cargo test --all-targets` also runs this binary, unoptimised and without `--bench`.
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    let suites: [(&str, fn()); 5] = [
        ("basics", basics::run),
        ("peer", peer::run),
        ("regions", regions::run),
        ("scaling", scaling::run),
        ("judges", judges::run),
    ];
    for requested in &selected {
        assert!(
            suites.iter().any(|(name, _)| name == requested),
            "unknown suite `{requested}`: expected basics, peer, regions, scaling or judges"
        );
    }
    for (name, run) in suites {
        if selected.is_empty() || selected.iter().any(|requested| requested == name) {
            println!("\n{name}");
            run();
        }
    }
}
