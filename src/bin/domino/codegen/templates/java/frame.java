// $comment$

@if program
import java.io.*;

$public$class Main {
    static final InputStream IN = new BufferedInputStream(System.in);
    static final StringBuilder OUT = new StringBuilder();
    static int next = ' '; // the lookahead character

    static void fail(String message) {
        System.out.print(OUT);
        System.err.println(message);
        System.exit(1);
    }

    $count_function$

    // Skips white space, Ctrl-Z and a byte order mark.
    static int peek() throws IOException {
        while (next > 0 && next <= ' ' || next == 0xEF || next == 0xBB || next == 0xBF) {
            next = IN.read();
        }
        return next;
    }

    static long readNumber() throws IOException {
        long value = 0;
        if (peek() == '+') next = IN.read();
        do {
            int digit = next - '0';
            if (digit < 0 || digit > 9 || value > (Long.MAX_VALUE - digit) / 10) {
                fail("expected an integer in 0..2^63-1");
            }
            value = value * 10 + digit;
        } while ((next = IN.read()) > ' ' || next == 0);
        return value;
    }

  @if holes
    static java.util.List<long[]> readHoles(long count) throws IOException {
        java.util.List<long[]> holes = new java.util.ArrayList<long[]>();
        for (; count > 0; count--) holes.add(new long[] {readNumber(), readNumber()});
        return holes;
    }

  @end
    public static void main(String[] arguments) throws IOException {
  @if numbered
        long caseNumber = 0;
  @end
  @if single_case
        $case$
  @else
    @if unknown_case_count
      @if negative_sentinel
        while (peek() != -1 && next != '-') {
      @else
        while (peek() != -1) {
      @end
    @else
        for (long casesLeft = $case_count$; casesLeft > 0; casesLeft--) {
    @end
            $case$
        }
  @end
  @if negative_sentinel
        if (next == '-') {
            next = IN.read();
            if (readNumber() != $sentinel$) fail("expected an integer >= 0, or -$sentinel_digits$");
        }
  @end
        System.out.print(OUT);
    }
}
@else
  @if called_by_judge
class Solution {
    @if can_fail
    static void fail(String message) {
        throw new IllegalArgumentException(message);
    }

    @end
    $count_function$

    public int $solution$(int n) {
        return (int) $name$(n);
    }
}
  @else
static void $prefix$fail(String message) {
    throw new IllegalArgumentException(message);
}

$count_function$
  @end
@end
