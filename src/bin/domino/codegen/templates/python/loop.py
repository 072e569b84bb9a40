@if pasted
from builtins import range as $prefix$range  # other code may shadow it


@end
# $recurrence$
def $name$($parameters$) -> int:
@if !called_by_judge
    if $out_of_range$:
        raise SystemExit("$range_error$")
@end
@if odd_width
    if cols % 2 == 1:
        return 0
    cols //= 2  # One step is two columns.
@end
    $term,$ = $first_term,$
    for _ in $prefix$range(cols):
        $term,$ = $newer_term,$, ($sum$)$reduce$
    return a
