def $name$($parameters$) -> int:
    # By Kasteleyn's formula, the count is the product of G(r^j) for j = 1..width/2, where G is
    # a Chebyshev polynomial and r is a primitive n-th root of unity, n = width + 1. Polynomials
    # modulo z^n - 1 represent r without any division, so the modulus need not be prime.
@if !program
    from builtins import bin, map, range, sorted, sum, zip  # other code may shadow these
@end
    from operator import mul

    width, length = sorted(($rows$, cols))
@if !program
    if width < 0:
        raise SystemExit("rows and cols must be >= 0")
@end
@if modulus_per_case
    if modulus < 1:
        raise SystemExit("modulus must be >= 1")
@end
    if width % 2 == 1 and length % 2 == 1:
        return 0
@if exact
    if width > 1 and width * length > $max_cells$:
        raise SystemExit("rows * cols must be <= $max_cells$")
    if width <= 1:
        return 1
@else
  @if checks_width
    if width > $max_width$:
        raise SystemExit("min(rows, cols) must be <= $max_width$")
  @end
@end
    n = width + 1

    def multiply(a: list, b: list) -> list:
        """Cyclic convolution of symmetric polynomials (a[i] == a[n - i])."""
        repeated = b + b
        half = [sum(map(mul, a, repeated[k:k + n]))$reduce$ for k in range(n // 2 + 1)]
        return half + half[(n - 1) // 2:0:-1]

    def multiply_subtract(a: list, scale: int, b: list) -> list:
        """t * a - scale * b, where t = 4 + z + 1/z"""
        return [4 * a[i] + a[i - 1] + a[i + 1 - n] - scale * b[i] for i in range(n)]

    # Binary exponentiation of M = [[t, -1], [1, 0]] to length/2 + 1. By Cayley-Hamilton, each
    # power is aM - bI. With the trace v = ta - 2b, its square is (av)M - (bv + 1)I.
    a = product = [1] + [0] * width
    b = [0] * n
    for bit in bin(length // 2 + 1)[3:]:
        trace = multiply_subtract(a, 2, b)
        a, b = multiply(a, trace), multiply(b, trace)
        b[0] += 1
        if bit == "1":
            a, b = multiply_subtract(a, 1, b), a
    if length % 2 == 0:
        a = [x - y for x, y in zip(a, b)]

    # Now a is G. Its conjugate G(z^j) has coefficient i of G at index i * j % n.
    for j in range(1, width // 2 + 1):
        conjugate = [0] * n
        for i in range(n):
            conjugate[i * j % n] += a[i]
        product = multiply(product, conjugate)

    # Evaluates the product at r, by Moebius inversion over the divisors of n.
    for j in range(1, n):
        if n % j == 0:
            for i in range(2 * j, n + 1, j):
                product[i % n] -= product[j]
    return product[0]$reduce$
