@if caches_powers
# powers[k] caches the companion matrix to the power 2^k, which advances 2^k steps.
powers = [[
    $transposed_matrix$
]]


@end
# $recurrence$
def $name$($parameters$) -> int:
@if !program
    from builtins import map, sum, zip  # other code may shadow these
@end
    from operator import mul

    def multiply(rows: list, vector: list) -> list:
        return [sum(map(mul, row, vector))$reduce$ for row in rows]

@if !program
    if cols < 0:
        raise SystemExit("cols must be >= 0")
@end
@if modulus_per_case
    if modulus < 1:
        raise SystemExit("modulus must be >= 1")
@end
@if odd_width
    if cols % 2 == 1:
        return 0
@end
@if checks_cell_count
    if cols > $max_exact_cols$:
        raise SystemExit("cols must be in 0..$max_exact_cols$")
@end
@if odd_width
    cols //= 2
@end
    terms = [
        $first_term_lines$
    ]
@if caches_powers
    while len(powers) < cols.bit_length():
        columns = [*zip(*powers[-1])]
        powers.append([multiply(columns, row) for row in powers[-1]])
    for power, bit in zip(powers, reversed(format(cols, "b"))):
        if bit == "1":
            # multiply is inlined here, which saves 10% of the time.
            terms = [sum(map(mul, row, terms))$reduce$ for row in power]
@else
    # The companion matrix, which advances the terms by one step.
    power = [
        $transposed_matrix$
    ]
    while cols > 0:
        if cols % 2 == 1:
            terms = multiply(power, terms)
        cols //= 2
  @if exact
        if cols == 0:
            break  # The next squaring would cost more than all previous ones.
  @end
        columns = [*zip(*power)]
        power = [multiply(columns, row) for row in power]
@end
    return terms[0]$reduce$
