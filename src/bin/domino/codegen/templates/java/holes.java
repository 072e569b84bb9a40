static void $prefix$tileAroundHoles(long[] ways, int rows, long cols, java.util.List<long[]> holes) {
    // Maps each column that has holes to their bitmask, sorted by column.
    java.util.Map<Long, Integer> masks = new java.util.TreeMap<Long, Integer>();
    for (long[] hole : holes) {
@if transposes
        long row = hole[$prefix$transposed]$minus_origin$, col = hole[1 - $prefix$transposed]$minus_origin$;
@else
        long row = hole[0]$minus_origin$, col = hole[1]$minus_origin$;
@end
        if (row < 0 || row >= rows || col < 0 || col >= cols) $prefix$fail("$hole_error$");
        masks.put(col, (masks.containsKey(col) ? masks.get(col) : 0) | 1 << row);
    }

    long tiledCols = 0;
    for (long col : masks.keySet()) {
        int blocked = masks.get(col);
        $prefix$tileColumns(ways, rows, col - tiledCols);
        tiledCols = col;
        // Marks the holes as covered, and discards the states in which a tile covers one.
        // Descending order reads each count before it is overwritten.
        for (int mask = (1 << rows) - 1; mask >= 0; mask--) {
            ways[mask] = (mask & blocked) == blocked ? ways[mask - blocked] : 0;
        }
    }
    $prefix$tileColumns(ways, rows, cols - tiledCols);
}
