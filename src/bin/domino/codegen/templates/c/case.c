u64 $field$ = read_number();
@if prefixed
u64 answer;
@end
@if sentinel
if ($is_sentinel$) break;
@end
@if holes
if (hole_count > $max_holes$) fail("hole_count must be in 0..$max_holes$");
for (i = 0; i < 2 * hole_count; i++) coordinates[i] = read_number();
@end
@if prefixed
answer = count($argument,$);
  @if numbered
case_number++;
  @end
printf($answer_prefix$);
@end
@if answers_fit_32_bits
printf("%u\n", (unsigned)$answer$);
@else
write_number($answer$);
putchar('\n');
@end
