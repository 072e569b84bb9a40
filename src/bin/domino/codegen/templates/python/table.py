@if !fixed_rows
# Indexed by [width - 1][length - width], since a transposed board has the same count.
@end
$prefix$TABLE = [
    $cells$
]


def $name$($parameters$) -> int:
@if fixed_rows
    if $out_of_range$:
        raise SystemExit("$range_error$")
    return $prefix$TABLE[cols$minus_min_cols$]
@else
    width, length = (rows, cols) if rows < cols else (cols, rows)
  @if allows_zero_side
    if width == 0:
        return $empty_count$  # the empty tiling
  @end
    if $out_of_range$:
        raise SystemExit("$range_error$")
    return $prefix$TABLE[width - 1][length - width]
@end
