// A typical contest solution of UVa 11741: the bitmask DP for each column with a hole, and cached
// squarings of its transfer matrix for the free columns between them.

#include <stdint.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <utility>
#include <vector>

const uint64_t MODULUS = 10000007;
const int MAX_ROWS = 4, MAX_MASKS = 1 << MAX_ROWS, BITS = 27;

// powers[rows][bit][from][to] counts the ways across 2^bit free columns.
uint64_t powers[MAX_ROWS + 1][BITS][MAX_MASKS][MAX_MASKS];

// Advances `ways` by one column, whose holes are the set bits of `blocked`.
void advance_column(uint64_t *ways, int rows, int blocked) {
    for (int row = 0; row < rows; row++) {
        uint64_t next[MAX_MASKS] = {0};
        int here = 1 << row, below = here << 1;
        for (int mask = 0; mask < 1 << rows; mask++) {
            if (ways[mask] == 0) continue;
            if (blocked & here) {
                if (!(mask & here)) next[mask] += ways[mask];
                continue;
            }
            next[mask ^ here] += ways[mask];
            if (row + 1 < rows && !(mask & (here | below))) next[mask | below] += ways[mask];
        }
        std::memcpy(ways, next, sizeof next);
    }
    for (int mask = 0; mask < 1 << rows; mask++) ways[mask] %= MODULUS;
}

void multiply(uint64_t *ways, int rows, int bit) {
    uint64_t sums[MAX_MASKS] = {0};
    for (int from = 0; from < 1 << rows; from++) {
        if (ways[from] == 0) continue;
        for (int to = 0; to < 1 << rows; to++) sums[to] += ways[from] * powers[rows][bit][from][to];
    }
    for (int to = 0; to < 1 << rows; to++) ways[to] = sums[to] % MODULUS;
}

void skip_free_columns(uint64_t *ways, int rows, int columns) {
    for (int bit = 0; columns >> bit; bit++) {
        if (columns >> bit & 1) multiply(ways, rows, bit);
    }
}

int main() {
    for (int rows = 1; rows <= MAX_ROWS; rows++) {
        for (int bit = 0; bit < BITS; bit++) {
            for (int from = 0; from < 1 << rows; from++) {
                uint64_t *ways = powers[rows][bit][from];
                if (bit == 0) {
                    ways[from] = 1;
                    advance_column(ways, rows, 0);
                } else {
                    std::memcpy(ways, powers[rows][bit - 1][from], sizeof powers[0][0][0]);
                    multiply(ways, rows, bit - 1);
                }
            }
        }
    }

    int rows, cols, count;
    for (int number = 1; std::scanf("%d %d %d", &rows, &cols, &count) == 3 && rows > 0; number++) {
        std::vector<std::pair<int, int> > holes;
        for (int row, col; count-- > 0 && std::scanf("%d %d", &row, &col) == 2;) {
            holes.push_back(std::make_pair(col, row));
        }
        std::sort(holes.begin(), holes.end());

        uint64_t ways[MAX_MASKS] = {1};
        int next_col = 0;
        for (size_t i = 0; i < holes.size();) {
            int col = holes[i].first, blocked = 0;
            for (; i < holes.size() && holes[i].first == col; i++) blocked |= 1 << holes[i].second;
            skip_free_columns(ways, rows, col - next_col);
            advance_column(ways, rows, blocked);
            next_col = col + 1;
        }
        skip_free_columns(ways, rows, cols - next_col);
        std::printf("Case %d: %d\n", number, int(ways[0]));
    }
}
