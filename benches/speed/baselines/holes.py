# A typical contest solution of UVa 11741: a transfer matrix for each mask of holes in a column, and
# cached squarings of the matrix for a free column.

import sys
from functools import lru_cache
from operator import mul

MODULUS = 10000007


@lru_cache(None)
def build_column_matrix(rows: int, blocked: int) -> list:
    matrix = [[0] * (1 << rows) for _ in range(1 << rows)]

    def add_transitions(before: int, row: int, after: int) -> None:
        if row == rows:
            matrix[after][before] += 1
        elif (before | blocked) >> row & 1:
            add_transitions(before, row + 1, after)
        else:
            add_transitions(before, row + 1, after | 1 << row)
            if row + 1 < rows and not (before | blocked) >> row & 2:
                add_transitions(before, row + 2, after)

    for before in range(1 << rows):
        if not before & blocked:
            add_transitions(before, 0, 0)
    return matrix


def multiply(matrix: list, ways: list) -> list:
    return [sum(map(mul, row, ways)) % MODULUS for row in matrix]


@lru_cache(None)
def compute_powers(rows: int) -> list:
    powers = [build_column_matrix(rows, 0)]
    while len(powers) < 27:
        powers.append([multiply(list(zip(*powers[-1])), row) for row in powers[-1]])
    return powers


def skip_free_columns(ways: list, rows: int, columns: int) -> list:
    for matrix in compute_powers(rows):
        if columns & 1:
            ways = multiply(matrix, ways)
        columns >>= 1
    return ways


numbers = map(int, sys.stdin.read().split())
case = 0
for rows in numbers:
    cols, count = next(numbers), next(numbers)
    if rows == 0:
        break
    blocked = {}
    for _ in range(count):
        row, col = next(numbers), next(numbers)
        blocked[col] = blocked.get(col, 0) | 1 << row
    ways, next_col = [1] + [0] * ((1 << rows) - 1), 0
    for col in sorted(blocked):
        ways = skip_free_columns(ways, rows, col - next_col)
        ways = multiply(build_column_matrix(rows, blocked[col]), ways)
        next_col = col + 1
    case += 1
    print("Case %d: %d" % (case, skip_free_columns(ways, rows, cols - next_col)[0]))
