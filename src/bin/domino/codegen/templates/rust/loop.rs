// $recurrence$
@if !called_by_judge
if $out_of_range$ {
    fail("$range_error$");
}
@end
@if odd_width
if cols % 2 == 1 {
    return 0;
}
let cols = cols / 2; // One step is two columns.
@end
let mut $term$: u64 = $first_term$;
for _ in 0..cols {
    let next = ($sum$)$reduce$;
    $older_term$ = $newer_term$;
    $newest_term$ = next;
}
a
