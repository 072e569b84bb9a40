"""Counts a board under a prime modulus with FLINT, through python-flint.

Arguments: WIDTH LENGTH MODULUS MIN_SECONDS. Prints the count and the seconds per call.

The count is Res(P, G), where P(y) has the roots 2 + 2cos(2 pi j / (width + 1)). G comes from the
same stride doubling as in the library, modulo P. Building P is not timed.
"""

import sys
import time

from flint import fmpz, nmod_poly

# Below this degree, FLINT's own remainder is faster than Barrett reduction in Python.
MIN_BARRETT_DEGREE = 100


def build_root_polynomial(width: int, modulus: int) -> nmod_poly:
    terms = [(-1) ** i * fmpz.bin_uiui(width - i, i) for i in range(width // 2 + 1)]
    return nmod_poly([int(term) % modulus for term in reversed(terms)], modulus)


def count_tilings(p: nmod_poly, length: int) -> int:
    degree, modulus = p.degree(), p.modulus()
    # The power series inverse of the reversed P, for Barrett reduction.
    reciprocal = p.reverse().inverse_series_trunc(degree + 1)

    def multiply(a: nmod_poly, b: nmod_poly) -> nmod_poly:
        product = a * b
        quotient_length = product.degree() - degree + 1
        if degree < MIN_BARRETT_DEGREE or quotient_length < 5:
            return product % p
        quotient = product.reverse().mul_low(reciprocal, quotient_length)
        return product.truncate(degree) - p.mul_low(quotient.reverse(quotient_length - 1), degree)

    trace = nmod_poly([2, 1], modulus)
    current, previous = nmod_poly([1], modulus), nmod_poly([1 - length % 2], modulus)
    remaining_strides = length // 2
    while remaining_strides > 0:
        if remaining_strides % 2 == 1:
            current = multiply(trace, current) - previous
        else:
            previous = multiply(trace, previous) - current
        remaining_strides //= 2
        if remaining_strides > 0:
            trace = multiply(trace, trace) - 2
    return int(p.resultant(current))


def main() -> None:
    width, length, modulus = map(int, sys.argv[1:4])
    p = build_root_polynomial(width, modulus)
    start, call_count = time.perf_counter(), 0
    while True:
        count = count_tilings(p, length)
        call_count += 1
        elapsed = time.perf_counter() - start
        if elapsed >= float(sys.argv[4]):
            break
    print(count, elapsed / call_count)


main()
