// A typical contest solution that answers table queries with scanf and printf.

#include <stdio.h>

#include "domino_table.h"

int main(void) {
    int rows, cols;
    while (scanf("%d %d", &rows, &cols) == 2) printf("%d\n", domino_table[rows - 1][cols - 1]);
    return 0;
}
