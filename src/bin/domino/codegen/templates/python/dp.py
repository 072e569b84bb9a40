@if matrix_exponentiation
$prefix$matrix_cache = {}


@end
def $name$($parameters$) -> int:
@if !program
    from builtins import int, len, list, map, range, sorted, sum, zip  # other code may shadow these
@end
@if matrix_exponentiation
    from operator import mul

@end
@if fixed_rows
    rows = $rows$
@end
@if !program
    if rows < 0 or cols < 0:
        raise SystemExit("rows and cols must be >= 0")
@end
@if transposes
    transposed = rows > cols  # The mask must span the shorter side.
    if transposed:
        rows, cols = cols, rows
@end
@if allows_zero_side
    if rows == 0:
        cols = 0
@end
    if $out_of_range$:
        raise SystemExit("$range_error$")
    size = 1 << rows

    # Broken-profile DP over one column, from the top cell down. ways[mask] counts the
    # partial tilings in which mask is the set of upcoming cells that are already covered.
    # Bit 0 is the current cell and bit i is i cells later, so each step shifts mask by 1.
    def tile_column(ways: list) -> list:
        for row in range(rows):
            # The bits of this cell and its neighbours. below is 0 in the last row.
            here, below, right = 1, (2 if row + 1 < rows else 0), 1 << rows
@if transposes
            if transposed:  # Tiles keep their original orientation.
                below, right = right, below
@end
            next_ways = [0] * (2 * size)
            for mask in range(len(ways)):
                if ways[mask] == 0:
                    continue
                vacant = ~mask
                if mask & here:
                    next_ways[mask >> 1] += ways[mask]  # already covered
                else:
                    if vacant & right:
                        next_ways[(mask | right) >> 1] += ways[mask]  # horizontal domino
                    if vacant & below:
                        next_ways[(mask | below) >> 1] += ways[mask]  # vertical domino
            ways = next_ways
        # No tile may cross the bottom edge.
@if exact
        return ways[:size]
@else
        return [total$reduce$ for total in ways[:size]]
@end

@if matrix_exponentiation
    $matrix_exponentiation$
@else
    def tile_columns(ways: list, columns: int) -> list:
        for _ in range(columns):
            ways = tile_column(ways)
        return ways
@end

    ways = [1$reduce$] + [0] * (size - 1)
@if holes

    $holes$
@else
    ways = tile_columns(ways, cols)
@end
    return ways[0]  # No tile may cross the right edge.
