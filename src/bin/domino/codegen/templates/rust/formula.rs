// By Kasteleyn's formula, the count is the product of G(r^j) for j = 1..width/2, where G is
// a Chebyshev polynomial and r is a primitive n-th root of unity, n = width + 1. Polynomials
// modulo z^n - 1 represent r without any division, so the modulus need not be prime.
let (width, length) = (cols.min($rows$), cols.max($rows$));
let m: u64 = $modulus$;
@if modulus_per_case
if m == 0 || m > 1 << $modulus_bits$ {
    fail("modulus must be in 1..2^$modulus_bits$");
}
@end
if width % 2 == 1 && length % 2 == 1 {
    return 0;
}
@if checks_width
if width > $max_width$ {
    fail("min(rows, cols) must be <= $max_width$");
}
@end
let n = width as usize + 1;

// Cyclic convolution. The product of symmetric polynomials (a[i] == a[n - i]) is symmetric.
let multiply = |a: &[u64], b: &[u64]| {
    let dot = |a: &[u64], b: &[u64]| a.iter().zip(b).map(|(x, y)| (x * y) as u128).sum::<u128>();
    let mut product = vec![0; n];
    for k in 0..=n / 2 {
        product[k] = ((dot(a, &b[k..]) + dot(&a[n - k..], b)) % m as u128) as u64;
        product[if k == 0 { 0 } else { n - k }] = product[k];
    }
    product
};
// t * a - scale * b, where t = 4 + z + 1/z
let multiply_subtract = |a: &[u64], scale: u64, b: &[u64]| -> Vec<u64> {
    let neighbours =
        |i| a[if i == 0 { n - 1 } else { i - 1 }] + a[if i == n - 1 { 0 } else { i + 1 }];
    (0..n).map(|i| (4 * a[i] + neighbours(i) + scale * (m - b[i])) % m).collect()
};
let mut one = vec![0; n];
one[0] = 1 % m;

// Binary exponentiation of M = [[t, -1], [1, 0]]. By Cayley-Hamilton, each power is
// aM - bI. With the trace v = ta - 2b, its square is (av)M - (bv + 1)I.
let (mut a, mut b) = (one.clone(), vec![0; n]);
let exponent = length / 2 + 1;
for bit in (0..63 - exponent.leading_zeros()).rev() {
    let trace = multiply_subtract(&a, 2, &b);
    a = multiply(&a, &trace);
    b = multiply(&b, &trace);
    b[0] = (b[0] + 1) % m;
    if exponent >> bit & 1 == 1 {
        let next = multiply_subtract(&a, 1, &b);
        b = a;
        a = next;
    }
}
if length % 2 == 0 {
    a = a.iter().zip(&b).map(|(x, y)| (x + m - y) % m).collect();
}

// Now a is G. Its conjugate G(z^j) has coefficient i of G at index i * j % n.
let mut product = one;
for j in 1..=(n - 1) / 2 {
    let mut conjugate = vec![0; n];
    for i in 0..n {
        conjugate[i * j % n] = (conjugate[i * j % n] + a[i]) % m;
    }
    product = multiply(&product, &conjugate);
}

// Evaluates the product at r, by Moebius inversion over the divisors of n.
for j in (1..n).filter(|j| n % j == 0) {
    for i in (2 * j..=n).step_by(j) {
        product[i % n] = (product[i % n] + m - product[j]) % m;
    }
}
product[0]
