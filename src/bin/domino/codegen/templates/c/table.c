@if cell_needs_32_bits
#include <limits.h>

@end
@if !fixed_rows
/* Indexed by [width - 1][length - width], since a transposed board has the same count. */
@end
@if cell_needs_32_bits
#if UINT_MAX > 65535
static const unsigned $prefix$TABLE[]$row_length$ = {
#else
static const unsigned long $prefix$TABLE[]$row_length$ = {
#endif
@else
static const $cell_type$ $prefix$TABLE[]$row_length$ = {
@end
    $cells$
};

$linkage$$prefix$u64 $name$($parameters$) {
@if fixed_rows
    if ($out_of_range$) $prefix$fail("$range_error$");
    return $prefix$TABLE[cols$minus_min_cols$];
@else
    $prefix$u64 width = rows < cols ? rows : cols, length = rows < cols ? cols : rows;
  @if allows_zero_side
    if (width == 0) return $empty_count$; /* the empty tiling */
  @end
    if ($out_of_range$) $prefix$fail("$range_error$");
    return $prefix$TABLE[width - 1][length - width];
@end
}
