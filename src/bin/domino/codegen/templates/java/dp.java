@if pasted
// A holder class is initialised on first use, even from an earlier static initialiser.
static class $prefix$Shared {
    // Every step reuses this array, since allocating one per step would grow the heap.
    static final long[] SCRATCH = new long[2 * $mask_count$];
  @if matrix_exponentiation
    static final long[][][][] MATRIX_CACHE = new long[$cache_key_count$][$length_bits$][][];
  @end
}
@else
// Every step reuses this array, since allocating one per step would grow the heap.
static final long[] SCRATCH = new long[2 * $mask_count$];
  @if matrix_exponentiation
static final long[][][][] MATRIX_CACHE = new long[$cache_key_count$][$length_bits$][][];
  @end
@end

@if transposes
// 1 if the board is transposed so that the mask spans the shorter side, and otherwise 0.
static int $prefix$transposed;

@end
static void $prefix$add(long[] totals, int mask, long addend) {
    totals[mask] += addend;
@if exact
    // Addition saturates, since an overflowing state may not contribute to the answer.
    if (totals[mask] < 0) totals[mask] = Long.MAX_VALUE;
@else
    totals[mask] %= $modulus$;
@end
}

// Broken-profile DP over one column, from the top cell down. ways[mask] counts the
// partial tilings in which mask is the set of upcoming cells that are already covered.
// Bit 0 is the current cell and bit i is i cells later, so each step shifts mask by 1.
static void $prefix$tileColumn(long[] ways, int rows) {
    long[] next = $prefix$$shared_class$SCRATCH;
    int maskCount = 2 << rows;
    for (int row = 0; row < rows; row++) {
        // The bits of this cell and its neighbours. below is 0 in the last row.
        int here = 1, below = row + 1 < rows ? 2 : 0, right = 1 << rows;
@if transposes
        if ($prefix$transposed == 1) { // Tiles keep their original orientation.
            right = below;
            below = 1 << rows;
        }
@end
        java.util.Arrays.fill(next, 0, maskCount, 0);
        // In row 0, a larger mask means a tile that crossed the bottom edge.
        int maskLimit = row == 0 ? 1 << rows : maskCount;
        for (int mask = 0; mask < maskLimit; mask++) {
            if (ways[mask] == 0) continue;
            int vacant = ~mask;
            if ((mask & here) != 0) {
                $prefix$add(next, mask >> 1, ways[mask]); // already covered
            } else {
                if ((vacant & right) != 0) {
                    $prefix$add(next, (mask | right) >> 1, ways[mask]); // horizontal domino
                }
                if ((vacant & below) != 0) {
                    $prefix$add(next, (mask | below) >> 1, ways[mask]); // vertical domino
                }
            }
        }
        System.arraycopy(next, 0, ways, 0, maskCount);
    }
}

@if matrix_exponentiation
$matrix_exponentiation$
@else
static void $prefix$tileColumns(long[] ways, int rows, long columns) {
    for (; columns > 0; columns--) $prefix$tileColumn(ways, rows);
}
@end

@if holes
$holes$

@end
@if program
static long $name$($parameters$) {
@else
static synchronized long $name$($parameters$) { // All calls share the static fields.
@end
@if fixed_rows
    long rows = $rows$;
@end
@if !program
    if (rows < 0 || cols < 0) $prefix$fail("rows and cols must be >= 0");
@end
@if transposes
    $prefix$transposed = rows > cols ? 1 : 0;
    if ($prefix$transposed == 1) {
        long length = rows;
        rows = cols;
        cols = length;
    }
@end
@if allows_zero_side
    if (rows == 0) cols = 0;
@end
    if ($out_of_range$) $prefix$fail("$range_error$");
    long[] ways = new long[2 << rows];
    ways[0] = 1$reduce$;
@if holes
    $prefix$tileAroundHoles(ways, (int) rows, cols, holes);
@else
    $prefix$tileColumns(ways, (int) rows, cols);
@end
@if exact
    if (ways[0] == Long.MAX_VALUE) $prefix$fail("the count overflows 63 bits");
@end
    return ways[0]; // No tile may cross the right edge.
}
