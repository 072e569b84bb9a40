// $recurrence$
static long $name$($parameters$) {
@if !called_by_judge
    if ($out_of_range$) $prefix$fail("$range_error$");
@end
@if odd_width
    if (cols % 2 == 1) return 0;
@end
    long $term$ = $first_term$;
    for (; cols > 0; cols -= $stride$) {
        long next = ($sum$)$reduce$;
        $older_term$ = $newer_term$;
        $newest_term$ = next;
    }
    return a;
}
