// The broken-profile DP for a grid. Reads its rows, then prints the minimum time of a count in
// seconds, and the count.

#include <stdint.h>

#include <algorithm>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>

const uint32_t MODULUS = 1000000007;

void add(uint32_t &sum, uint32_t term) {
    sum += term;
    if (sum >= MODULUS) sum -= MODULUS;
}

uint32_t count_tilings(const std::vector<std::string> &rows) {
    size_t cols = rows[0].size();
    std::vector<uint32_t> ways(size_t(1) << cols), next(ways);
    ways[0] = 1;
    for (size_t cell = 0; cell < rows.size() * cols; cell++) {
        size_t col = cell % cols, here = size_t(1) << col, right = here << 1;
        bool is_free = rows[cell / cols][col] == '.';
        std::fill(next.begin(), next.end(), 0);
        for (size_t mask = 0; mask < ways.size(); mask++) {
            if (ways[mask] == 0) continue;
            if (!is_free) {
                if (!(mask & here)) add(next[mask], ways[mask]);
                continue;
            }
            add(next[mask ^ here], ways[mask]);
            if (col + 1 < cols && !(mask & (here | right))) add(next[mask | right], ways[mask]);
        }
        ways.swap(next);
    }
    return ways[0];
}

int main() {
    std::vector<std::string> rows;
    for (std::string row; std::cin >> row;) rows.push_back(row);

    double min_seconds = 1e9;
    volatile uint32_t answer = 0;
    for (int round = 0; round < 10; round++) {
        std::clock_t start = std::clock();
        answer = count_tilings(rows);
        min_seconds = std::min(min_seconds, double(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::cout << min_seconds << " " << answer << "\n";
}
