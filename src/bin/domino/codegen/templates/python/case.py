@if binds_fields
$field$ = read_number()
  @if sentinel
if $is_sentinel$:
    break
  @end
  @if holes
holes = [(read_number(), read_number()) for _ in range(hole_count)]
  @end
  @if prefixed
case_number += 1
print($answer_prefix$.format(case_number, count($argument,$)))
  @else
print(count($argument,$))
  @end
@else
print(count($read,$))
@end
