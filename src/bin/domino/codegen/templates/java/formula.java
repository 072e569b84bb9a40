// By Kasteleyn's formula, the count is the product of G(r^j) for j = 1..width/2, where G is
// a Chebyshev polynomial and r is a primitive n-th root of unity, n = width + 1. Polynomials
// modulo z^n - 1 represent r without any division, so the modulus need not be prime.

// a *= b, by cyclic convolution. Both are symmetric (a[i] == a[n - i]), and so is their
// product. Its first half goes into the caller's scratch array, to avoid an allocation.
static void $prefix$multiply(long[] a, long[] b, long[] half, long m) {
    int n = a.length;
    for (int k = 0; k <= n / 2; k++) {
        long sum = 0;
        for (int i = 0; i < n; i++) {
            // Keeps sum below m * m by a branchless conditional subtraction, with no division.
            sum += a[i] * b[i + k < n ? i + k : i + k - n] - m * m;
            sum += sum >> 63 & m * m;
        }
        half[k] = sum % m;
    }
    for (int k = 0; k < n; k++) a[k] = half[k <= n / 2 ? k : n - k];
}

// result = t * a - scale * b, where t = 4 + z + 1/z
static void $prefix$multiplySubtract(long[] a, int scale, long[] b, long[] result, long m) {
    int n = a.length;
    for (int i = 0; i < n; i++) {
        long neighbours = a[i == 0 ? n - 1 : i - 1] + a[i == n - 1 ? 0 : i + 1];
        result[i] = (4 * a[i] + neighbours + scale * (m - b[i])) % m;
    }
}

static long $name$($parameters$) {
    long width = Math.min($rows$, cols), length = Math.max($rows$, cols), m = $modulus$;
@if !program
    if (width < 0) $prefix$fail("rows and cols must be >= 0");
@end
@if modulus_per_case
    if (m < 1 || m > 1L << $modulus_bits$) $prefix$fail("modulus must be in 1..2^$modulus_bits$");
@end
    if (width % 2 == 1 && length % 2 == 1) return 0;
@if checks_width
    if (width > $max_width$) $prefix$fail("min(rows, cols) must be <= $max_width$");
@end
    int n = (int) width + 1;
    long[] a = new long[n], b = new long[n], product = new long[n];
    long[] scratch = new long[n], half = new long[n / 2 + 1];
    a[0] = product[0] = 1 % m;

    // Binary exponentiation of M = [[t, -1], [1, 0]]. By Cayley-Hamilton, each power is
    // aM - bI. With the trace v = ta - 2b, its square is (av)M - (bv + 1)I.
    long exponent = length / 2 + 1;
    for (long bit = Long.highestOneBit(exponent) / 2; bit > 0; bit /= 2) {
        $prefix$multiplySubtract(a, 2, b, scratch, m);
        $prefix$multiply(a, scratch, half, m);
        $prefix$multiply(b, scratch, half, m);
        b[0] = (b[0] + 1) % m;
        if ((exponent & bit) != 0) {
            $prefix$multiplySubtract(a, 1, b, scratch, m);
            System.arraycopy(a, 0, b, 0, n);
            System.arraycopy(scratch, 0, a, 0, n);
        }
    }
    if (length % 2 == 0) {
        for (int i = 0; i < n; i++) a[i] = (a[i] + m - b[i]) % m;
    }

    // Now a is G. Its conjugate G(z^j) has coefficient i of G at index i * j % n.
    for (int j = 1; 2 * j < n; j++) {
        java.util.Arrays.fill(scratch, 0);
        for (int i = 0; i < n; i++) scratch[i * j % n] = (scratch[i * j % n] + a[i]) % m;
        $prefix$multiply(product, scratch, half, m);
    }

    // Evaluates the product at r, by Moebius inversion over the divisors of n.
    for (int j = 1; j < n; j++) {
        if (n % j != 0) continue;
        for (int i = 2 * j; i <= n; i += j) product[i % n] = (product[i % n] + m - product[j]) % m;
    }
    return product[0];
}
