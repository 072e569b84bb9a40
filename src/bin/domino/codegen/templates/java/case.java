long $field$ = readNumber();
@if sentinel
if ($is_sentinel$) break;
@end
@if prefixed
  @if numbered
caseNumber++;
  @end
OUT.append($answer_prefix$ + count($argument,$)).append('\n');
@else
OUT.append(count($argument,$)).append('\n');
@end
