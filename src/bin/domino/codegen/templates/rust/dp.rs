@if fixed_rows
let rows: u64 = $rows$;
@end
@if transposes
let transposed = rows > cols; // The mask must span the shorter side.
let (rows, cols) = if transposed { (cols, rows) } else { (rows, cols) };
@end
@if allows_zero_side
let cols = if rows == 0 { 0 } else { cols };
@end
if $out_of_range$ {
    fail("$range_error$");
}
let size: usize = 1 << rows;

fn add(total: &mut u64, addend: u64) {
@if exact
    // Addition saturates, since an overflowing state may not contribute to the answer.
    *total = total.saturating_add(addend);
@else
    *total = (*total + addend) % $modulus$;
@end
}

// Broken-profile DP over one column, from the top cell down. ways[mask] counts the
// partial tilings in which mask is the set of upcoming cells that are already covered.
// Bit 0 is the current cell and bit i is i cells later, so each step shifts mask by 1.
let tile_column = |mut ways: Vec<u64>| -> Vec<u64> {
    for row in 0..rows {
        // The bits of this cell and its neighbours. below is 0 in the last row.
        let (here, below, right) = (1, if row + 1 < rows { 2 } else { 0 }, 1 << rows);
@if transposes
        // Tiles keep their original orientation.
        let (below, right) = if transposed { (right, below) } else { (below, right) };
@end
        let mut next = vec![0; 2 * size];
        for mask in (0..ways.len()).filter(|&mask| ways[mask] != 0) {
            let vacant = !mask;
            if mask & here != 0 {
                add(&mut next[mask >> 1], ways[mask]); // already covered
            } else {
                if vacant & right != 0 {
                    add(&mut next[(mask | right) >> 1], ways[mask]); // horizontal domino
                }
                if vacant & below != 0 {
                    add(&mut next[(mask | below) >> 1], ways[mask]); // vertical domino
                }
            }
        }
        ways = next;
    }
    ways.truncate(size); // No tile may cross the bottom edge.
    ways
};

@if matrix_exponentiation
$matrix_exponentiation$
@else
let tile_columns = |ways: Vec<u64>, columns: u64| (0..columns).fold(ways, |ways, _| tile_column(ways));
@end

let mut ways = vec![0; size];
ways[0] = 1$reduce$;
@if holes

$holes$
@else
ways = tile_columns(ways, cols);
@end
@if exact
if ways[0] == 0xffff_ffff_ffff_ffff {
    fail("the count overflows 64 bits");
}
@end
ways[0] // No tile may cross the right edge.
