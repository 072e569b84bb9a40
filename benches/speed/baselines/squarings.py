# A typical contest solution of 4xN for many cases, with cached squarings of the matrix.

import sys
from operator import mul

MODULUS = 1000000007

powers = [[[0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1], [MODULUS - 1, 1, 5, 1]]]
while len(powers) < 60:
    last = powers[-1]
    powers.append([[sum(map(mul, row, col)) % MODULUS for col in zip(*last)] for row in last])


def count_tilings(n: int) -> int:
    terms = [1, 1, 5, 11]
    for power in powers:
        if n & 1:
            terms = [sum(map(mul, row, terms)) % MODULUS for row in power]
        n >>= 1
    return terms[0]


for word in sys.stdin.read().split()[1:]:
    print(count_tilings(int(word)))
