@if exact
/* Addition saturates, since an overflowing state may not contribute to the answer. */
#define $prefix$SATURATED (~($prefix$u64)0)

@end
static void $prefix$add($prefix$u64 *total, $prefix$u64 addend) {
    *total += addend;
@if exact
    if (*total < addend) *total = $prefix$SATURATED;
@else
    *total %= $modulus$;
@end
}

/* Broken-profile DP over one column, from the top cell down. ways[mask] counts the
 * partial tilings in which mask is the set of upcoming cells that are already covered.
 * Bit 0 is the current cell and bit i is i cells later, so each step shifts mask by 1.
 * counts has 4 << rows entries, and is a double buffer for ways and next. */
static void $prefix$tile_column($prefix$u64 *counts, int rows$transposed_parameter$) {
    int mask_count = 2 << rows, row, mask;
    $prefix$u64 *ways = counts, *next = counts + mask_count, *previous;
    for (row = 0; row < rows; row++) {
        /* The bits of this cell and its neighbours. below is 0 in the last row. */
        int here = 1, below = row + 1 < rows ? 2 : 0, right = 1 << rows;
        /* In row 0, a larger mask means a tile that crossed the bottom edge. */
        int mask_limit = row == 0 ? 1 << rows : mask_count;
@if transposes
        if (transposed) { /* Tiles keep their original orientation. */
            right = below;
            below = 1 << rows;
        }
@end
        for (mask = 0; mask < mask_count; mask++) next[mask] = 0;
        for (mask = 0; mask < mask_limit; mask++) {
            int vacant = ~mask;
            if (ways[mask] == 0) continue;
            if (mask & here) {
                $prefix$add(&next[mask >> 1], ways[mask]); /* already covered */
            } else {
                if (vacant & right) {
                    $prefix$add(&next[(mask | right) >> 1], ways[mask]); /* horizontal domino */
                }
                if (vacant & below) {
                    $prefix$add(&next[(mask | below) >> 1], ways[mask]); /* vertical domino */
                }
            }
        }
        previous = ways;
        ways = next;
        next = previous;
    }
    if (ways != counts)
        for (mask = 0; mask < 1 << rows; mask++) counts[mask] = ways[mask];
}

@if matrix_exponentiation
$matrix_exponentiation$
@else
static void $prefix$tile_columns($prefix$u64 *ways, int rows$transposed_parameter$, $prefix$u64 columns) {
    for (; columns > 0; columns--) $prefix$tile_column(ways, rows$transposed_argument$);
}
@end

@if holes
$holes$

@end
$linkage$$prefix$u64 $name$($parameters$) {
@if fixed_rows
    $prefix$u64 rows = $rows$;
@end
    $prefix$u64 *ways, answer;
    int mask;
@if transposes
    int transposed = rows > cols; /* The mask must span the shorter side. */
    if (transposed) {
        $prefix$u64 length = rows;
        rows = cols;
        cols = length;
    }
@end
@if allows_zero_side
    if (rows == 0) cols = 0;
@end
    if ($out_of_range$) $prefix$fail("$range_error$");
    ways = ($prefix$u64 *)malloc(sizeof *ways * ((size_t)4 << rows));
    if (!ways) $prefix$fail("out of memory");
    ways[0] = 1$reduce$;
    for (mask = 1; mask < 1 << rows; mask++) ways[mask] = 0;
@if holes
    $prefix$tile_around_holes(ways, (int)rows$transposed_argument$, cols, hole_count, coordinates);
@else
    $prefix$tile_columns(ways, (int)rows$transposed_argument$, cols);
@end
    answer = ways[0]; /* No tile may cross the right edge. */
    free(ways);
@if exact
    if (answer == $prefix$SATURATED) $prefix$fail("the count overflows 64 bits");
@end
    return answer;
}
