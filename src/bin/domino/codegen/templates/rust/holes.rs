// Maps each column that has holes to their bitmask, sorted by column.
let mut masks = ::std::collections::BTreeMap::new();
for &(row, col) in holes {
@if one_based
    let (row, col) = (row.wrapping_sub(1), col.wrapping_sub(1));
@end
@if transposes
    let (row, col) = if transposed { (col, row) } else { (row, col) };
@end
    if row >= rows || col >= cols {
        fail("$hole_error$");
    }
    *masks.entry(col).or_insert(0) |= 1usize << row;
}

let mut tiled_cols = 0;
for (col, blocked) in masks {
    ways = tile_columns(ways, col - tiled_cols);
    tiled_cols = col;
    // Marks the holes as covered, and discards the states in which a tile covers one.
    // Descending order reads each count before it is overwritten.
    for mask in (0..size).rev() {
        ways[mask] = if mask & blocked == blocked { ways[mask - blocked] } else { 0 };
    }
}
ways = tile_columns(ways, cols - tiled_cols);
