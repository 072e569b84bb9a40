/* By Kasteleyn's formula, the count is the product of G(r^j) for j = 1..width/2, where G is
 * a Chebyshev polynomial and r is a primitive n-th root of unity, n = width + 1. Polynomials
 * modulo z^n - 1 represent r without any division, so the modulus need not be prime. */

/* a *= b, by cyclic convolution. Both are symmetric (a[i] == a[n - i]), and so is their
 * product, so only its first half is computed, in the scratch array half. */
static void $prefix$multiply($prefix$u64 *a, const $prefix$u64 *b, $prefix$u64 *half, unsigned long n, $prefix$u64 m) {
    $prefix$u64 carry_value = (0 - m) % m; /* 2^64 modulo m */
    unsigned long i, k;
    for (k = 0; k <= n / 2; k++) {
        $prefix$u64 sum = 0, carries = 0;
        for (i = 0; i < n; i++) {
            $prefix$u64 term = a[i] * b[i + k < n ? i + k : i + k - n];
            sum += term;
            carries += sum < term;
        }
        half[k] = (sum % m + carries * carry_value) % m;
    }
    for (k = 0; k < n; k++) a[k] = half[k <= n / 2 ? k : n - k];
}

/* Coefficient i of t * a, where t = 4 + z + 1/z. */
static $prefix$u64 $prefix$multiply_by_t(const $prefix$u64 *a, unsigned long i, unsigned long n) {
    return 4 * a[i] + a[i == 0 ? n - 1 : i - 1] + a[i == n - 1 ? 0 : i + 1];
}

$linkage$$prefix$u64 $name$($parameters$) {
    $prefix$u64 *a, *b, *product, *scratch, *half, answer;
    $prefix$u64 width = $rows$ < cols ? $rows$ : cols, length = $rows$ < cols ? cols : $rows$;
    $prefix$u64 exponent = length / 2 + 1, m = $modulus$;
    unsigned long n = (unsigned long)width + 1, i, j;
    int bit;
@if modulus_per_case
    if ((m - 1) >> $modulus_bits$) $prefix$fail("modulus must be in 1..2^$modulus_bits$");
@end
    if (width % 2 == 1 && length % 2 == 1) return 0;
@if checks_width
    if (width > $max_width$) $prefix$fail("min(rows, cols) must be <= $max_width$");
@end
    a = ($prefix$u64 *)calloc((size_t)n, 5 * sizeof *a); /* five polynomials */
    if (!a) $prefix$fail("out of memory");
    b = a + n;
    product = b + n;
    scratch = product + n;
    half = scratch + n;
    a[0] = product[0] = 1 % m;

    /* Binary exponentiation of M = [[t, -1], [1, 0]]. By Cayley-Hamilton, each power is
     * aM - bI. With the trace v = ta - 2b, its square is (av)M - (bv + 1)I. */
    for (bit = 62; bit >= 0; bit--) {
        if (exponent >> bit <= 1) continue;
        for (i = 0; i < n; i++) scratch[i] = ($prefix$multiply_by_t(a, i, n) + 2 * (m - b[i])) % m;
        $prefix$multiply(a, scratch, half, n, m);
        $prefix$multiply(b, scratch, half, n, m);
        b[0] = (b[0] + 1) % m;
        if (exponent >> bit & 1) {
            for (i = 0; i < n; i++) scratch[i] = ($prefix$multiply_by_t(a, i, n) + m - b[i]) % m;
            for (i = 0; i < n; i++) {
                b[i] = a[i];
                a[i] = scratch[i];
            }
        }
    }
    if (length % 2 == 0) {
        for (i = 0; i < n; i++) a[i] = (a[i] + m - b[i]) % m;
    }

    /* Now a is G. Its conjugate G(z^j) has coefficient i of G at index i * j % n. */
    for (j = 1; 2 * j < n; j++) {
        for (i = 0; i < n; i++) scratch[i] = 0;
        for (i = 0; i < n; i++) scratch[i * j % n] = (scratch[i * j % n] + a[i]) % m;
        $prefix$multiply(product, scratch, half, n, m);
    }

    /* Evaluates the product at r, by Moebius inversion over the divisors of n. */
    for (j = 1; j < n; j++) {
        if (n % j != 0) continue;
        for (i = 2 * j; i <= n; i += j) product[i % n] = (product[i % n] + m - product[j]) % m;
    }
    answer = product[0];
    free(a);
    return answer;
}
