/* $recurrence$ */
$linkage$$prefix$u64 $name$($parameters$) {
    $prefix$u64 $term$ = $first_term$;
@if !called_by_judge
    if ($out_of_range$) $prefix$fail("$range_error$");
@end
@if odd_width
    if (cols % 2 == 1) return 0;
@end
    for (; cols > 0; cols -= $stride$) {
        $prefix$u64 next = ($sum$)$reduce$;
        $older_term$ = $newer_term$;
        $newest_term$ = next;
    }
    return a;
}
