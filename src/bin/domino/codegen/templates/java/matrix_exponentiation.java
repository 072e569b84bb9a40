// ways = ways * matrix
static void $prefix$multiply(long[] ways, long[][] matrix) {
    long[] sums = $prefix$$shared_class$SCRATCH;
    int size = matrix.length;
    java.util.Arrays.fill(sums, 0, size, 0);
    for (int from = 0; from < size; from++) {
        if (ways[from] == 0) continue;
        for (int to = 0; to < size; to++) {
            long term = ways[from] * matrix[from][to];
            sums[to] += $modulus$ > $max_lazy_modulus$ ? term$reduce$ : term; // lazy reduction
        }
    }
    for (int to = 0; to < size; to++) ways[to] = sums[to]$reduce$;
}

// Returns the cached transfer matrix of 2^k columns. Its entry [from][to] counts
// the ways to tile those columns between the two masks.
static long[][] $prefix$getPower(int rows, int k) {
@if transposes
    long[][][] powers = $prefix$$shared_class$MATRIX_CACHE[2 * rows + $prefix$transposed];
@else
    long[][][] powers = $prefix$$shared_class$MATRIX_CACHE[rows];
@end
    if (powers[k] != null) return powers[k];
    int size = 1 << rows;
    powers[k] = new long[size][size];
    long[] ways = new long[2 * size];
    for (int from = 0; from < size; from++) {
        java.util.Arrays.fill(ways, 0);
        ways[from] = 1;
        if (k == 0) {
            $prefix$tileColumn(ways, rows);
        } else {
            $prefix$multiply(ways, $prefix$getPower(rows, k - 1));
            $prefix$multiply(ways, $prefix$getPower(rows, k - 1));
        }
        System.arraycopy(ways, 0, powers[k][from], 0, size);
    }
    return powers[k];
}

static void $prefix$tileColumns(long[] ways, int rows, long columns) {
    for (int k = 0; columns > 0; k++, columns /= 2) {
        if (columns % 2 == 1) $prefix$multiply(ways, $prefix$getPower(rows, k));
    }
}
