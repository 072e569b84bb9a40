# $comment$

@if program
import sys


@end
$count_function$
@if called_by_judge


def $solution$(n: int) -> int:
    return $name$(n)
@end
@if program


def read_number() -> int:
    token = tokens.pop() if tokens else b""
    if not token[token.startswith(b"+"):].isdigit():
        sys.exit("expected an integer >= 0")
    return int(token)


  @if !answers_are_bounded
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)  # allows printing long answers
  @end
# Skips a byte order mark and Ctrl-Z.
text = sys.stdin.buffer.read().replace(b"\xef\xbb\xbf", b" ")
tokens = text.replace(b"\x1a", b" ").split()[::-1]
  @if prefixed
case_number = 0
  @end
  @if single_case
$case$
  @else
    @if unknown_case_count
      @if negative_sentinel
while tokens and tokens[-1] != b"-$sentinel$":
      @else
while tokens:
      @end
    @else
for _ in range($case_count$):
    @end
    $case$
  @end
@end
