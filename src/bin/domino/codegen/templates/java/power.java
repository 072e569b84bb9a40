@if caches_powers
// powers[k] caches the companion matrix to the power 2^k between cases.
static final $integer_type$[][][] powers = new $integer_type$[63][][];

@end
// product = row * matrix. The caller provides product, to avoid an allocation.
@if modulus_per_case
static void $prefix$multiply(long[] row, long[][] matrix, long[] product, long modulus) {
@else
static void $prefix$multiply($integer_type$[] row, $integer_type$[][] matrix, $integer_type$[] product) {
@end
    for (int j = 0; j < $order$; j++) {
@if wide
        $integer_type$ sum = $integer_type$.ZERO;
        for (int i = 0; i < $order$; i++) sum = sum.add(row[i].multiply(matrix[i][j]));
        product[j] = sum$reduce_big$;
@else
        long sum = 0;
        for (int i = 0; i < $order$; i++) {
            long term = row[i] * matrix[i][j];
            sum += $modulus$ > $max_lazy_modulus$ ? term$reduce$ : term; // lazy reduction
        }
        product[j] = sum$reduce$;
@end
    }
}

// $recurrence$
@if returns_big_integer
static $integer_type$ $name$($parameters$) {
@else
static long $name$($parameters$) {
@end
@if !program
    if (cols < 0) $prefix$fail("cols must be >= 0");
@end
@if modulus_per_case
    if (modulus < 1 || modulus > 1L << $modulus_bits$) $prefix$fail("modulus must be in 1..2^$modulus_bits$");
@end
@if odd_width
  @if returns_big_integer
    if (cols % 2 == 1) return $integer_type$.ZERO;
  @else
    if (cols % 2 == 1) return 0;
  @end
@end
@if checks_cell_count
    if (cols > $max_exact_cols$) $prefix$fail("cols must be in 0..$max_exact_cols$");
@end
@if odd_width
    cols /= 2;
@end
    // The companion matrix, which advances the terms by one step.
@if wide
    long[][] step = {
        $matrix$
    };
    long[] firstTerms = {
        $first_term_lines$
    };
    $integer_type$[][] matrix = new $integer_type$[$order$][$order$];
    $integer_type$[] terms = new $integer_type$[$order$];
    for (int i = 0; i < $order$; i++) {
        terms[i] = $integer_type$.valueOf(firstTerms[i])$reduce_big$;
        for (int j = 0; j < $order$; j++) matrix[i][j] = $integer_type$.valueOf(step[i][j]);
    }
@else
    long[][] matrix = {
        $matrix$
    };
    long[] terms = {
        $first_term_lines$
    };
@end
    $integer_type$[] oldTerms = new $integer_type$[$order$];
@if caches_powers
    powers[0] = matrix;
@else
    $integer_type$[][] scratch = new $integer_type$[$order$][$order$];
@end
    for (int bit = 0; cols > 0; bit++, cols /= 2) {
@if caches_powers
        if (powers[bit] == null) {
            powers[bit] = new $integer_type$[$order$][$order$];
            for (int i = 0; i < $order$; i++) multiply(matrix[i], matrix, powers[bit][i]);
        }
        matrix = powers[bit];
@else
        if (bit > 0) {
            $integer_type$[][] square = scratch;
            for (int i = 0; i < $order$; i++) $prefix$multiply(matrix[i], matrix, square[i]$modulus_argument$);
            scratch = matrix;
            matrix = square;
        }
@end
        if (cols % 2 == 1) {
            System.arraycopy(terms, 0, oldTerms, 0, $order$);
            $prefix$multiply(oldTerms, matrix, terms$modulus_argument$);
        }
    }
    return terms[0]$to_result$;
}
