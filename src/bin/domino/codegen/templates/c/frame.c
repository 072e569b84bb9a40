/*
 * $comment$
@if !program
 * Memory: up to $stack$ bytes of stack, $heap$ bytes of heap and $static_data$ bytes of static data.
  @if caches_on_heap
 * If the compiler has no atomics, as on AVR, only $heap_without_atomics$ bytes of that heap are used.
  @end
  @if holes
 * Each hole takes 16 more bytes of heap. The memory that qsort uses is not included.
  @end
@end
 */

@if can_fail
  @if !program
/* A macro such as `#define int long long` would break the headers, so it is suspended here. */
#pragma push_macro("int")
#pragma push_macro("double")
#undef int
#undef double
  @end
#include <stdio.h>
#include <stdlib.h>

@end
#ifdef __GNUC__
@if !program
#pragma GCC diagnostic push
@end
#pragma GCC diagnostic ignored "-Wlong-long"
#endif
typedef unsigned long long $prefix$u64;
@if code has E9
/* Before C99 and C++11, a literal has at most 32 bits. */
#define $prefix$E9 (($prefix$u64)1000000000)
@end

@if pasted
$prefix$u64 $name$($parameters$);

@end
@if can_fail
static void $prefix$fail(const char *message) {
  @if pasted
    if (stderr) fprintf(stderr, "%s\n", message); /* It may be NULL on an embedded target. */
  @else
    fprintf(stderr, "%s\n", message);
  @end
    exit(1);
}

@end
$count_function$
@if pasted

/* On a microcontroller, a stack or heap overflow silently corrupts other data.
 * On AVR, constants also take RAM, unless the compiler reads them from memory-mapped flash. */
#ifdef __AVR__
#include <avr/io.h>
#if defined(__clang__) && (__clang_major__ < 19 || !defined(__OPTIMIZE__) || FLASHEND > 0x1FFFF)
#error "clang may miscompile $name$ on AVR before version 19, at -O0, or with over 128 KiB of flash; use avr-gcc"
#endif
#endif
#if (defined(__AVR__) && RAMEND - RAMSTART < ((defined(__AVR_RODATA_IN_RAM__) \
        ? !__AVR_RODATA_IN_RAM__ : defined(__AVR_PM_BASE_ADDRESS__)) ? $ram_without_constants$ : $ram$)) \
    || (defined(__SIZE_MAX__) && __SIZE_MAX__ < $ram$)
#error "$name$ needs up to $ram$ bytes of RAM, more than this target has; $memory_hint$"
  @if exceeds_esp8266
#elif defined(ESP8266)
#error "$name$ needs more RAM or stack than a sketch has on ESP8266; $memory_hint$"
  @end
#endif
@end
@if called_by_judge

int $solution$(int n);
int $solution$(int n) {
    return (int)$name$((u64)n);
}
@end
@if !program

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif
  @if can_fail
#pragma pop_macro("int")
#pragma pop_macro("double")
  @end
@else

  @if unknown_case_count
/* Skips white space, Ctrl-Z and a byte order mark, and returns the next character unread. */
static int peek(void) {
    int c = getchar();
    while ((c > 0 && c <= ' ') || c == 0xEF || c == 0xBB || c == 0xBF) c = getchar();
    return ungetc(c, stdin);
}

static u64 read_number(void) {
    u64 value = 0;
    int c;
    if (peek() == '+') getchar();
    c = getchar();
  @else
/* Skips white space, Ctrl-Z and a byte order mark. */
static u64 read_number(void) {
    u64 value = 0;
    int c = getchar();
    while ((c > 0 && c <= ' ') || c == 0xEF || c == 0xBB || c == 0xBF) c = getchar();
    if (c == '+') c = getchar();
  @end
    do {
        u64 digit = (u64)(c - '0');
        if (digit > 9 || value > ~digit / 10) fail("expected an integer in 0..2^64-1");
        value = value * 10 + digit;
    } while ((c = getchar()) > ' ' || c == 0);
    return value;
}

  @if !answers_fit_32_bits
/* Old compilers disagree on the 64-bit format of printf. */
static void write_number(u64 value) {
    if (value >= 10) write_number(value / 10);
    putchar('0' + (int)(value % 10));
}

  @end
int main(void) {
  @if holes
    static u64 coordinates[2 * $max_holes$], i;
  @end
  @if numbered
    unsigned long case_number = 0;
  @end
  @if single_case
    $case$
  @else
    @if unknown_case_count
      @if negative_sentinel
    while (peek() != EOF && peek() != '-') {
      @else
    while (peek() != EOF) {
      @end
    @else
    u64 cases_left = $case_count$;
    while (cases_left-- > 0) {
    @end
        $case$
    }
  @end
  @if negative_sentinel
    if (getchar() == '-' && read_number() != $sentinel$) fail("expected an integer >= 0, or -$sentinel_digits$");
  @end
    return 0;
}
@end
