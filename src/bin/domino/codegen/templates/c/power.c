typedef struct { u64 entries[$order$][$order$]; } matrix;

@if wide
/* Modular addition, which avoids computing a + b if that could overflow 64 bits. */
static u64 add(u64 a, u64 b) {
    u64 complement = $modulus$ - b;
    return a < complement ? a + b : a - complement;
}

@end
/* row = row * factor */
static void multiply(u64 *row, const matrix *factor) {
    u64 sums[$order$] = {0};
    int i, j;
    for (j = 0; j < $order$; j++)
        for (i = 0; i < $order$; i++) {
@if wide
            /* Multiplies by double-and-add, since the product could overflow 64 bits. */
            u64 a = row[i], b = factor->entries[i][j];
            for (; b > 0; b /= 2, a = add(a, a))
                if (b % 2 == 1) sums[j] = add(sums[j], a);
        }
    for (j = 0; j < $order$; j++) row[j] = sums[j];
@else
            u64 term = row[i] * factor->entries[i][j];
            sums[j] += $modulus$ > $max_lazy_modulus$ ? term$reduce$ : term; /* lazy reduction */
        }
    for (j = 0; j < $order$; j++) row[j] = sums[j]$reduce$;
@end
}

/* $recurrence$ */
static u64 count(u64 cols) {
    /* powers[k] caches the companion matrix to the power 2^k, which advances 2^k steps. */
    static matrix powers[64] = {{{
        $matrix$
    }}};
    static int power_count = 1;
    u64 terms[$order$] = {
        $first_term_lines$
    };
    int i, bit;
@if odd_width
    if (cols % 2 == 1) return 0;
    cols /= 2;
@end
    for (bit = 0; cols > 0; bit++, cols /= 2) {
        if (bit == power_count) {
            powers[power_count++] = powers[bit - 1];
            for (i = 0; i < $order$; i++) multiply(powers[bit].entries[i], &powers[bit - 1]);
        }
        if (cols % 2 == 1) multiply(terms, &powers[bit]);
    }
    return terms[0];
}
