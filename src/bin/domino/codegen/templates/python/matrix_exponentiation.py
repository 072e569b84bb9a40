def multiply(ways: list, matrix: list) -> list:
    return [sum(map(mul, ways, entries))$reduce$ for entries in matrix]

# Returns the cached transfer matrix of 2^k columns. Its entry [end][start]
# counts the ways to tile those columns between the two masks.
def get_power(k: int) -> list:
@if transposes
    key = (transposed, rows, k)
@else
    key = (rows, k)
@end
    if key not in $prefix$matrix_cache:
        if k == 0:
            starts = [[int(i == j) for j in range(size)] for i in range(size)]
            ends = [tile_column(ways) for ways in starts]
        else:
            base = get_power(k - 1)
            ends = [multiply(ways, base) for ways in zip(*base)]
        $prefix$matrix_cache[key] = list(zip(*ends))
    return $prefix$matrix_cache[key]

def tile_columns(ways: list, columns: int) -> list:
    for k in range(columns.bit_length()):
        if columns >> k & 1:
            ways = multiply(ways, get_power(k))
    return ways
