@if fixed_rows
static TABLE: &[$cell_type$] = &[
    $cells$
];
if $out_of_range$ {
    fail("$range_error$");
}
TABLE[cols as usize$minus_min_cols$].into()
@else
// Indexed by [width - 1][length - width], since a transposed board has the same count.
static TABLE: &[&[$cell_type$]] = &[
    $cells$
];
let (width, length) = (rows.min(cols), rows.max(cols));
  @if allows_zero_side
if width == 0 {
    return $empty_count$; // the empty tiling
}
  @end
if $out_of_range$ {
    fail("$range_error$");
}
TABLE[width as usize - 1][(length - width) as usize].into()
@end
