// The table has its own class, since a static initialiser is limited to 64 KiB of bytecode.
static class $prefix$Table {
@if fixed_rows
    static final $cell_type$[] COUNTS = {
@else
    // Indexed by [width - 1][length - width], since a transposed board has the same count.
    static final $cell_type$[][] COUNTS = {
@end
        $cells$
    };
}

static long $name$($parameters$) {
@if fixed_rows
    if ($out_of_range$) $prefix$fail("$range_error$");
    return $prefix$Table.COUNTS[(int) cols$minus_min_cols$];
@else
    long width = Math.min(rows, cols), length = Math.max(rows, cols);
  @if allows_zero_side
    if (width == 0) return $empty_count$; // the empty tiling
  @end
    if ($out_of_range$) $prefix$fail("$range_error$");
    return $prefix$Table.COUNTS[(int) width - 1][(int) (length - width)];
@end
}
