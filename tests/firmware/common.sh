# shellcheck shell=bash
# Builds, runs and measures the firmware. Sourced by `run` and `avr`, in this directory.

# shellcheck source=.ci/tools.sh
. ../../.ci/tools.sh

# shellcheck disable=SC2034 # The scripts that source this file use them.
M0=thumbv6m-none-eabi M4=thumbv7em-none-eabihf RISCV=riscv32imac-unknown-none-elf
# 64-bit targets have their own arithmetic.
RISCV64=riscv64imac-unknown-none-elf
OUTPUT_DIRECTORY=$PWD/../../target/firmware
# RUSTFLAGS would replace the linker settings in .cargo/config.toml.
unset RUSTFLAGS
# Cargo may turn incremental builds off in CI, which would change the dev profiles.
unset CI
# rustc logs a warning about `-no-pie` each time that it links with avr-gcc.
export RUSTC_LOG=error

# The version that builds for a target if the default toolchain cannot.
FALLBACK_RUST=1.96.0

require_program jq jq
require_program llvm-size llvm
require_avr_gcc
for system in arm riscv32 riscv64 avr; do require_qemu $system; done

# run_cargo SUBCOMMAND TARGET ARGUMENT...: runs cargo, and builds `core` from source if the target
# is not installed. TARGET is a Rust target or an AVR model. RUST_VERSION, if set, selects the
# compiler.
run_cargo() (
    local target=$2 settings=() version=${RUST_VERSION:-} bin_directory
    if [[ $2 == atmega* ]]; then
        target=avr-none settings=(--config "build.rustflags=['-Ctarget-cpu=$2']")
    fi
    has_target() { [ -d "$(rustc --print target-libdir --target "$target")" ]; }
    has_source() { [ -d "$(rustc --print sysroot)/lib/rustlib/src/rust/library" ]; }
    has_target || has_source || version=${version:-$FALLBACK_RUST}
    if [ -n "$version" ]; then
        bin_directory=$(install_rust "$version") || exit
        PATH=$bin_directory:$PATH
    fi
    if ! has_target; then
        export RUSTC_BOOTSTRAP=1
        settings+=("-Zbuild-std=${BUILD_STD_CRATES:-core}")
    fi
    cargo "$1" -q --ignore-rust-version "${settings[@]}" \
        --target-dir "$OUTPUT_DIRECTORY/${RUST_VERSION:-default}/$2" --target "$target" "${@:3}"
)

# link_program TARGET PROFILE EXAMPLE [FEATURES [RUSTC_FLAG...]]: prints the path of the program.
link_program() {
    run_cargo rustc "$1" --profile "$2" --example "$3" --features "${4:-}" \
        --message-format=json-render-diagnostics -- "${@:5}" | jq -r '.executable // empty'
}

# run_emulator TARGET FILE: prints the firmware's output line, and fails unless it starts with PASS.
run_emulator() {
    local qemu line=
    case $1 in
    "$M0") qemu=(qemu-system-arm -M microbit -semihosting -kernel) ;;
    "$M4") qemu=(qemu-system-arm -M mps2-an386 -icount shift=6 -semihosting -kernel) ;;
    "$RISCV") qemu=(qemu-system-riscv32 -M virt -bios none -kernel) ;;
    "$RISCV64") qemu=(qemu-system-riscv64 -M virt -bios none -kernel) ;;
    atmega328p) qemu=(qemu-system-avr -M uno -bios) ;;
    atmega2560) qemu=(qemu-system-avr -M mega2560 -bios) ;;
    esac
    # The MPS2 board first warns that its network interface has no peer.
    while read -r line && [[ $line == *warning* ]]; do :; done < <(exec timeout 120 \
        "${qemu[@]}" "$2" -nic none -display none -monitor none -serial stdio </dev/null 2>&1)
    kill $! 2>/dev/null || true
    echo "$line"
    [[ $line == PASS* ]]
}

# build_and_run TARGET PROFILE EXAMPLE [FEATURES]
build_and_run() {
    local file
    file=$(link_program "$@") && run_emulator "$1" "$file"
}

# assert_at_most LABEL VALUE LIMIT
assert_at_most() {
    printf '  %-44s %7d (limit %d)\n' "$@"
    [ "$2" -le "$3" ] || die "$1: expected at most $3, got $2"
}

# check_measurements TARGET PROFILE EXAMPLE LABEL:LIMIT...: compares each value that the program
# prints with its limit.
check_measurements() {
    local line values entry index=0
    line=$(build_and_run "$1" "$2" "$3") || die "$1 $2 $3: $line"
    read -ra values <<<"$line"
    echo "Measured $3 on $1, $2"
    for entry in "${@:4}"; do assert_at_most "${entry%:*}" "${values[++index]}" "${entry#*:}"; done
}

# measure_flash TARGET PROFILE FEATURE: prints the size of the program that makes FEATURE's call.
measure_flash() {
    local file
    file=$(link_program "$1" "$2" code_size "$3") &&
        llvm-size "$file" | awk 'NR == 2 { print $1 + $2 }'
}

# check_added_flash TARGET PROFILE FEATURE:LIMIT...
check_added_flash() {
    local empty total entry
    echo "Flash added on $1, $2"
    empty=$(measure_flash "$1" "$2" "")
    for entry in "${@:3}"; do
        total=$(measure_flash "$1" "$2" "${entry%:*}")
        assert_at_most "${entry%:*}" $((total - empty)) "${entry#*:}"
    done
}

# check_answers TARGET PROFILE: runs the programs of many calls, and one with a wrong answer.
check_answers() {
    local line
    line=$(build_and_run "$1" "$2" answers) || die "$*: $line"
    if line=$(build_and_run "$1" "$2" answers wrong-answer) || [[ $line != *"wrong answer"* ]]; then
        die "$*: expected a wrong answer to be detected, got: $line"
    fi
    line=$(build_and_run "$1" "$2" region) || die "$*, region: $line"
    echo "$*: the answers are right, and a wrong one is detected"
}
