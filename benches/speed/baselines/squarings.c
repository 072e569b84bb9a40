/* A typical contest solution of 4xN for many cases, with cached squarings of the matrix. */

#include <stdio.h>

typedef unsigned long long u64;
#define MODULUS 1000000007

static u64 powers[60][4][4] = {{{0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}, {MODULUS - 1, 1, 5, 1}}};

int main(void) {
    for (int bit = 1; bit < 60; bit++)
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++) {
                u64 sum = 0;
                for (int k = 0; k < 4; k++) sum += powers[bit - 1][i][k] * powers[bit - 1][k][j];
                powers[bit][i][j] = sum % MODULUS;
            }

    int cases;
    u64 n;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- > 0 && scanf("%llu", &n) == 1) {
        u64 terms[4] = {1, 1, 5, 11};
        for (int bit = 0; bit < 60; bit++) {
            if (!(n >> bit & 1)) continue;
            u64 sums[4] = {0};
            for (int i = 0; i < 4; i++)
                for (int k = 0; k < 4; k++) sums[i] += powers[bit][i][k] * terms[k];
            for (int i = 0; i < 4; i++) terms[i] = sums[i] % MODULUS;
        }
        printf("%llu\n", terms[0]);
    }
    return 0;
}
