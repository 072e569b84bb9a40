//! Generates the lookup table: counts the tilings of every board up to 14×14 with the
//! broken-profile (bitmask) DP, and writes them to `OUT_DIR` as Rust source.
//!
//! This is not a `const fn` because const evaluation of the same DP takes over 30 s and triggers
//! the `long_running_const_eval` lint.

use std::{env, error::Error, fs, path::Path};

const MAX_SIDE: usize = 14;
const MODULUS: u128 = 9901;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");

    let mut exact = [[0u128; MAX_SIDE]; MAX_SIDE];
    for (index, row) in exact.iter_mut().enumerate() {
        *row = count_for_width(index + 1).ok_or("a tiling count overflowed u128")?;
    }
    let residues = exact.map(|row| row.map(|count| count % MODULUS));

    // The array types make the library fail to compile if its MAX_SIDE differs.
    let source = format!(
        "const EXACT_COUNTS: [[u128; {MAX_SIDE}]; {MAX_SIDE}] = {exact:?};\n\
         const RESIDUES: [[u16; {MAX_SIDE}]; {MAX_SIDE}] = {residues:?};\n\
         const RESIDUES_MODULUS: u16 = {MODULUS};\n"
    );
    let out_dir = env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?;
    Ok(fs::write(Path::new(&out_dir).join("table.rs"), source)?)
}

/// Returns the counts for `width`×1 up to `width`×14, or `None` on overflow.
///
/// Cells are visited in row-major order. Bit `c` of a mask is set if the next cell of column `c` is
/// already covered, and `ways[mask]` counts the partial tilings with that mask.
///
/// Build scripts run unoptimised, where an iterator costs several calls per iteration. The inner
/// loop is therefore a `while` loop, and updates `ways` in place.
fn count_for_width(width: usize) -> Option<[u128; MAX_SIDE]> {
    let mask_count = 1 << width;
    let ways: &mut [u128] = &mut vec![0; mask_count];
    ways[0] = 1;

    let mut counts = [0; MAX_SIDE];
    for count in &mut counts {
        for column in 0..width {
            let cell_bit = 1 << column;
            let right_bit = cell_bit << 1;
            // Iterates in descending order over the masks in which this cell is free.
            let mut free_mask = mask_count;
            while free_mask > 0 {
                free_mask = (free_mask - 1) & !cell_bit;
                let (ways_if_free, ways_if_covered) = (ways[free_mask], ways[free_mask | cell_bit]);
                // A covered cell is skipped, and a free cell starts a vertical domino.
                ways[free_mask] = ways_if_covered;
                ways[free_mask | cell_bit] = ways_if_free;
                // A free cell can also start a horizontal domino. The target mask is greater than
                // `free_mask`, so it has already been updated.
                if right_bit < mask_count && free_mask & right_bit == 0 {
                    ways[free_mask | right_bit] =
                        ways[free_mask | right_bit].checked_add(ways_if_free)?;
                }
            }
        }
        *count = ways[0];
    }
    Some(counts)
}
