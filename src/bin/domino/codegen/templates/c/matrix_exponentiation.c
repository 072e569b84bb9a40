/* The type of a matrix entry. 32 bits take half the memory of a u64. */
@if program
typedef unsigned residue;
@else
#include <limits.h>
#if UINT_MAX > 65535
typedef unsigned $prefix$residue;
#else
typedef unsigned long $prefix$residue;
#endif
@end

/* ways = ways * matrix */
static void $prefix$multiply($prefix$u64 *ways, const $prefix$residue *matrix, int size) {
    $prefix$u64 sums[$mask_count$] = {0};
    int from, to;
    for (from = 0; from < size; from++) {
        if (ways[from] == 0) continue;
        for (to = 0; to < size; to++) {
            $prefix$u64 term = ways[from] * matrix[from * size + to];
            sums[to] += $modulus$ > $max_lazy_modulus$ ? term$reduce$ : term; /* lazy reduction */
        }
    }
    for (to = 0; to < size; to++) ways[to] = sums[to]$reduce$;
}

/* Returns the square of base, or the transfer matrix of one column if base is NULL.
 * Entry [from][to] counts the ways to tile the columns between those two masks. */
static $prefix$residue *$prefix$new_matrix(const $prefix$residue *base, int rows$transposed_parameter$) {
    int size = 1 << rows, from, to;
    $prefix$residue *matrix = ($prefix$residue *)malloc(sizeof *matrix * (size_t)(size * size));
    if (!matrix) $prefix$fail("out of memory");
    for (from = 0; from < size; from++) {
        $prefix$u64 ways[4 * $mask_count$] = {0};
        ways[from] = 1;
        if (base) {
            $prefix$multiply(ways, base, size);
            $prefix$multiply(ways, base, size);
        } else {
            $prefix$tile_column(ways, rows$transposed_argument$);
        }
        for (to = 0; to < size; to++) matrix[from * size + to] = ($prefix$residue)ways[to];
    }
    return matrix;
}

@if !program
/* Threads can share a cached matrix only with acquire and release ordering. That requires
 * atomics, or MSVC on x86, where volatile accesses have the same ordering. */
#if defined(__GCC_ATOMIC_POINTER_LOCK_FREE) && __GCC_ATOMIC_POINTER_LOCK_FREE == 2
#define $prefix$LOAD(slot) __atomic_load_n(&(slot), __ATOMIC_ACQUIRE)
#define $prefix$SET_IF_NULL(slot, matrix) __sync_bool_compare_and_swap(&(slot), ($prefix$residue *)0, matrix)
#elif (defined(_M_IX86) || defined(_M_X64)) && !defined(_M_ARM64EC) && !defined(_ISO_VOLATILE)
#define $prefix$LOAD(slot) (*($prefix$residue *volatile *)&(slot))
#define $prefix$SET_IF_NULL(slot, matrix) (!$prefix$LOAD(slot) && ($prefix$LOAD(slot) = (matrix), 1))
#endif

#ifndef $prefix$LOAD
/* Matrix exponentiation with no cache. Each power is freed once squared, to save RAM. */
static void $prefix$tile_columns($prefix$u64 *ways, int rows$transposed_parameter$, $prefix$u64 columns) {
    $prefix$residue *power = NULL;
    for (; columns > 0; columns /= 2) {
        $prefix$residue *base = power;
        power = $prefix$new_matrix(base, rows$transposed_argument$);
        free(base);
        if (columns % 2 == 1) $prefix$multiply(ways, power, 1 << rows);
    }
    free(power);
}
#else
@end
static void $prefix$tile_columns($prefix$u64 *ways, int rows$transposed_parameter$, $prefix$u64 columns) {
    /* Matrix exponentiation: powers[k] caches the transfer matrix of 2^k columns. */
    static $prefix$residue *cache[$cache_key_count$][$length_bits$];
@if transposes
    $prefix$residue **powers = cache[2 * rows + transposed];
@else
    $prefix$residue **powers = cache[rows];
@end
    int k;
    for (k = 0; columns > 0; k++, columns /= 2) {
@if program
        if (!powers[k]) powers[k] = new_matrix(k > 0 ? powers[k - 1] : NULL, rows$transposed_argument$);
        if (columns % 2 == 1) multiply(ways, powers[k], 1 << rows);
@else
        if (!$prefix$LOAD(powers[k])) {
            $prefix$residue *base = k > 0 ? $prefix$LOAD(powers[k - 1]) : NULL;
            $prefix$residue *matrix = $prefix$new_matrix(base, rows$transposed_argument$);
            if (!$prefix$SET_IF_NULL(powers[k], matrix)) free(matrix); /* Another thread set it. */
        }
        if (columns % 2 == 1) $prefix$multiply(ways, $prefix$LOAD(powers[k]), 1 << rows);
@end
    }
}
@if !program
#endif
@end
