/* The script includes a table, and defines ROWS, COLS, READ as the expression for one cell, and
 * EXPECTED as the checksum. */

#include <stdint.h>

static int is_checksum_correct(void) {
    uint64_t checksum = 0;
    /* volatile prevents the compiler from constant-folding the reads. */
    for (volatile unsigned rows = 1; rows <= ROWS; rows++)
        for (volatile unsigned cols = 1; cols <= COLS; cols++) checksum = 31 * checksum + (READ);
    return checksum == EXPECTED;
}
