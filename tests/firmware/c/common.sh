# shellcheck shell=bash
# Builds generated C for AVR, and runs it. The scripts in this directory source this file from the
# package root. They use simavr, since QEMU misreads AVR flash above the first 64 KiB.

. .ci/tools.sh

require_avr_gcc
require_program simavr simavr

cargo build -q --target-dir target
ROOT=$PWD SCRIPT_DIR=$PWD/tests/firmware/c
PATH=$ROOT/target/debug:$PATH
mkdir -p target/firmware/c
cd target/firmware/c || exit

# Each entry has a row count, a column count and a modulus. The first table has rows of an odd
# number of bytes, and the last is larger than 128 KiB.
# shellcheck disable=SC2034 # The scripts use it.
LARGE_TABLES=("3 21845 251" "4 10000 65521" "4 5000 1000000007" "6 4000 18446744073709551557")

# extract_manual_code LANGUAGE: prints the example in that language from docs/firmware.md.
extract_manual_code() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/ { /^\`/!p }" "$ROOT/docs/firmware.md"; }

# generate_table FLAG...: writes that table to domino_table.h, and sets `expected` to the macros for
# its size and checksum.
generate_table() {
    local cell checksum=0
    domino table "$@" --format c >domino_table.h
    domino table "$@" --format csv >table.csv
    for cell in $(tr , ' ' <table.csv); do checksum=$((31 * checksum + cell)); done
    expected=("-DROWS=$(wc -l <table.csv)" "-DCOLS=$(head -1 table.csv | tr , '\n' | wc -l)"
        "$(printf -- -DEXPECTED=0x%xULL $checksum)")
}

# build_firmware MCU READ GCC_ARGUMENT...: builds a firmware that reads each cell with the
# expression READ. MAIN overrides its source file, and COMPILER its compiler.
build_firmware() {
    "${COMPILER:-avr-gcc}" -mmcu="$1" -Os -Wall -Wextra -Wshadow -Werror "${expected[@]}" \
        -DREAD="$2" "${@:3}" "$SCRIPT_DIR/${MAIN:-checksum.c}" -o firmware.elf
}

# run_firmware MCU: runs the last firmware built, and prints its UART output.
run_firmware() { timeout 120 simavr -m "$1" -f 16000000 firmware.elf 2>&1; }

# get_test_result MCU: runs the last firmware built, and prints PASS or FAIL.
get_test_result() { run_firmware "$1" | grep -ao 'PASS\|FAIL'; }

# build_and_test MCU READ GCC_ARGUMENT...: builds and runs a firmware, and prints PASS or FAIL.
build_and_test() { build_firmware "$@" && get_test_result "$1"; }

assert_passes() { [ "$(build_and_test "$@")" = PASS ] || die "expected PASS: ${expected[*]} $*"; }

# assert_build_fails MESSAGE MCU READ GCC_ARGUMENT...
assert_build_fails() {
    local errors
    errors=$(build_firmware "${@:2}" 2>&1) && die "expected a build error: ${*:2}"
    [[ $errors == *"$1"* ]] || die "expected \"$1\", got: $errors"
}

# Prints the size of .data and .bss in the last firmware built.
get_static_ram() { avr-size firmware.elf | awk 'NR == 2 { print $2 + $3 }'; }

# get_stated_bytes KIND FILE: prints that memory figure from an emitted function's opening comment.
get_stated_bytes() { sed -n "/Memory:/ s/.* \([0-9]*\) bytes of $1.*/\1/p" "$2"; }

# split_by_rows ROWS COLS MODULUS: writes one header for each row, as the manual describes. Sets
# `include_flags` to the flags that include them, and `read_by_row` to an expression for one cell.
split_by_rows() {
    local row
    include_flags=() read_by_row=
    for row in $(seq "$1"); do
        domino table --rows "$row" --max-cols "$2" --mod "$3" --format c --name "row$row" \
            >"row$row.h"
        include_flags+=("-DROW${row}_PROGMEM" -include "row$row.h")
        read_by_row+="rows == $row ? row${row}_at(cols) : "
    done
    read_by_row+=0
}
