typedef struct { $prefix$u64 row, col; } $prefix$hole;

static int $prefix$compare_columns(const void *a, const void *b) {
    $prefix$u64 col_a = ((const $prefix$hole *)a)->col, col_b = ((const $prefix$hole *)b)->col;
    return col_a < col_b ? -1 : col_a > col_b;
}

static void $prefix$tile_around_holes($prefix$u64 *ways, int rows$transposed_parameter$, $prefix$u64 cols, $prefix$u64 hole_count, const $prefix$u64 *coordinates) {
    $prefix$hole *sorted = ($prefix$hole *)calloc((size_t)hole_count + 1, sizeof *sorted);
    $prefix$u64 tiled_cols = 0, i;
    if (!sorted) $prefix$fail("out of memory");
    for (i = 0; i < hole_count; i++) {
@if transposes
        sorted[i].row = coordinates[transposed ? 2 * i + 1 : 2 * i]$minus_origin$;
        sorted[i].col = coordinates[transposed ? 2 * i : 2 * i + 1]$minus_origin$;
@else
        sorted[i].row = coordinates[2 * i]$minus_origin$;
        sorted[i].col = coordinates[2 * i + 1]$minus_origin$;
@end
        if (sorted[i].row >= ($prefix$u64)rows || sorted[i].col >= cols)
            $prefix$fail("$hole_error$");
    }
    qsort(sorted, (size_t)hole_count, sizeof *sorted, $prefix$compare_columns);

    for (i = 0; i < hole_count;) {
        $prefix$u64 col = sorted[i].col;
        int blocked = 0, mask;
        for (; i < hole_count && sorted[i].col == col; i++) blocked |= 1 << sorted[i].row;
        $prefix$tile_columns(ways, rows$transposed_argument$, col - tiled_cols);
        tiled_cols = col;
        /* Marks the holes as covered, and discards the states in which a tile covers one.
         * Descending order reads each count before it is overwritten. */
        for (mask = (1 << rows) - 1; mask >= 0; mask--)
            ways[mask] = (mask & blocked) == blocked ? ways[mask - blocked] : 0;
    }
    $prefix$tile_columns(ways, rows$transposed_argument$, cols - tiled_cols);
    free(sorted);
}
