//! The memory usage that a C function states, and its compile-time check of an embedded target.

use std::process::Command;

use super::emit;
use super::macro_compatibility::{FUNCTIONS, HOLE_COORDINATES, NO_ATOMICS_FLAGS, build_call};
use crate::support::process::{create_temp_directory, run};
use crate::support::toolchain::compile_as;

/// Parses the number that immediately precedes the first occurrence of `text`.
fn parse_number_before(source: &str, text: &str) -> u64 {
    source.split_once(text).unwrap().0.rsplit(' ').next().unwrap().parse().unwrap()
}

/// Parses the stack, heap and static data sizes from the opening comment.
fn parse_stated_memory(source: &str) -> [u64; 3] {
    ["stack", "heap", "static data"]
        .map(|kind| parse_number_before(source, &format!(" bytes of {kind}")))
}

/// `tests/firmware/c/memory` verifies these figures on simulated microcontrollers.
#[test]
fn each_method_states_its_memory_usage() {
    // The stated figures, then the RAM required on an AVR with and without memory-mapped flash.
    for (flags, figures, mapped_ram, ram) in [
        ("table --rows 2 --max-cols 299 --mod 1e9", [240, 0, 1264], 120, 1384),
        ("table --max-rows 4 --max-cols 50", [240, 0, 496], 120, 616),
        ("loop --rows 7 --max-cols 99", [488, 0, 64], 244, 308),
        ("power --rows 3", [472, 0, 32], 252, 284),
        ("power --rows 3 --mod 1e18", [592, 0, 32], 312, 344),
        ("power --rows 5 --mod-per-case", [536, 0, 136], 316, 452),
        ("power --rows 12", [1464, 0, 1024], 1244, 2268),
        ("formula --rows 9", [760, 416, 56], 796, 852),
        ("dp --rows 5 --max-cols 9", [800, 1040, 88], 1440, 1528),
        ("dp --rows 3", [1184, 18224, 2144], 1600, 1696),
        ("dp --max-cols 1", [896, 6800, 2152], 640, 744),
        ("dp --rows 2 --holes-from 1", [992, 5456, 1696], 928, 1088),
    ] {
        let source = emit(&format!("--method {flags} --function f"), "c");
        assert_eq!(parse_stated_memory(&source), figures, "{flags}");
        let check = format!(" ? {mapped_ram} : {ram})");
        assert!(source.contains(&check), "{flags}: expected {check:?}, got {source}");
    }
}

#[test]
fn following_the_ram_check_hint_reduces_ram() {
    let emit_function = |flags: &str| emit(&format!("--method {flags} --function f"), "c");
    for (flags, hint) in [
        ("power --rows", "use fewer rows"),
        ("loop --max-cols 99 --rows", "use fewer rows"),
        ("formula --max-rows", "reduce the shorter side"),
        ("dp --rows 99 --max-cols", "reduce the shorter side"),
    ] {
        let sources = [7, 5].map(|side| emit_function(&format!("{flags} {side}")));
        assert!(sources[0].contains(hint), "{flags}: expected {hint:?}, got {}", sources[0]);
        let [ram, reduced_ram] =
            sources.map(|source| parse_number_before(&source, " bytes of RAM"));
        assert!(reduced_ram < ram, "{flags}: expected less than {ram} bytes, got {reduced_ram}");
    }
    let table = emit_function("table --rows 2 --max-cols 999");
    assert!(table.contains("a header from `domino table`"), "expected the hint, got {table}");
}

/// A mock allocator that tracks peak usage. It also keeps libc's stack out of the measurement.
const MOCK_ALLOCATOR: &str = r"
#include <stdlib.h>
static unsigned long long arena[1 << 20], *next_free = arena, allocated, peak;
__attribute__((noinline)) static void *allocate(size_t bytes) {
    unsigned long long *block = next_free + 1;
    *next_free = bytes;
    next_free = block + (bytes + 7) / 8;
    allocated += bytes;
    if (allocated > peak) peak = allocated;
    return block;
}
#define malloc(bytes) allocate(bytes)
#define calloc(count, bytes) allocate((count) * (bytes))
#define qsort(holes, count, bytes, compare) /* All the holes are in one column. */
#define free(block) (allocated -= (block) ? ((unsigned long long *)(block))[-1] : 0)
";

/// Makes the call on a separate stack, and measures its usage by stack painting.
const MEASURING_MAIN: &str = r#"
#include <stdio.h>
#include <string.h>
#include <ucontext.h>
static unsigned char stack[1 << 16];
static f_u64 answer;
static void call_function(void) { answer = CALL; }
int main(void) {
    static ucontext_t outer, inner;
    static size_t untouched;
    getcontext(&inner);
    inner.uc_stack.ss_sp = memset(stack, 0xA5, sizeof stack);
    inner.uc_stack.ss_size = sizeof stack;
    inner.uc_link = &outer;
    makecontext(&inner, call_function, 0);
    swapcontext(&outer, &inner);
    while (stack[untouched] == 0xA5) untouched++;
    printf("%llu %zu %llu %llu", answer, sizeof stack - untouched, peak, allocated);
    return 0;
}
"#;

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[ignore = "needs gcc"]
fn measured_memory_is_within_the_stated_figures() {
    let directory = create_temp_directory("memory");
    for flags in FUNCTIONS {
        let (function, (call, count)) =
            (emit(&format!("{flags} --function f"), "c"), build_call(flags));
        let object = compile_as("c", "-O0 -c", &function, &directory).unwrap();
        let sections = run(Command::new("size").arg("-A").args(&object.0), "").expect_success();
        let is_data =
            |line: &&str| [".rodata", ".data", ".bss"].iter().any(|name| line.starts_with(name));
        let parse_size =
            |line: &str| line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap();
        let static_data: u64 = sections.lines().filter(is_data).map(parse_size).sum();
        let [max_stack, max_heap, max_static] = parse_stated_memory(&function);
        assert!(static_data <= max_static, "{flags}: expected <= {max_static}, got {sections}");

        let main = MEASURING_MAIN.replace("CALL", &call);
        let source = [MOCK_ALLOCATOR, &function, HOLE_COORDINATES, &main].concat();
        for options in ["-O0", "-O2", NO_ATOMICS_FLAGS] {
            // Lazy symbol binding would use kilobytes of stack, hence `-z now`.
            let all_options = format!("-std=gnu99 {options} -Wno-unused -Wl,-z,now");
            let program = compile_as("c", &all_options, &source, &directory).unwrap();
            let output = run(&mut program.command(), "").expect_quiet_success();
            let figures: Vec<u64> = output.split(' ').map(|word| word.parse().unwrap()).collect();
            let [answer, stack, heap, retained] = figures[..] else {
                panic!("expected 4 numbers, got {output}")
            };

            let mut max_heap = max_heap;
            if options == NO_ATOMICS_FLAGS && function.contains("has no atomics") {
                max_heap = parse_number_before(&function, " bytes of that heap");
                assert_eq!(retained, 0, "{flags}");
            }
            max_heap += if flags.contains("holes") { 4 * 16 } else { 0 };
            let context = format!("{flags} {options}");
            assert_eq!(answer, count, "{context}");
            assert!(stack <= max_stack, "{context}: expected stack <= {max_stack}, got {stack}");
            assert!(heap <= max_heap, "{context}: expected heap <= {max_heap}, got {heap}");
        }
    }
}
