// $comment$

@if program
  @if single_case
use std::io::{self, Read};

fn fail(message: &str) -> ! {
  @else
use std::cell::RefCell;
use std::fmt::Write;
use std::io::{self, Read};

// Output is buffered, since one system call per line would be slow.
thread_local!(static OUTPUT: RefCell<String> = RefCell::new(String::new()));

fn flush_output() {
    OUTPUT.with(|output| print!("{}", output.borrow()));
}

fn fail(message: &str) -> ! {
    flush_output();
  @end
    eprintln!("{}", message);
    std::process::exit(1)
}

@end
@if cache_type has Matrix
type Matrix = Vec<Vec<u64>>;

@end
@if !snake_case
#[allow(non_snake_case)]
@end
@if caches_powers
fn $name$($parameters$, powers: &mut Vec<$cache_type$>) -> u64 {
@else
fn $name$($parameters$) -> u$result_bits$ {
@end
@if !program
  @if can_fail
    fn fail(message: &str) -> ! {
        eprintln!("{}", message);
        ::std::process::exit(1)
    }

  @end
@end
    $count_function$
}
@if called_by_judge

fn $solution$(n: i32) -> i32 {
    $name$(n as u64) as i32
}
@end
@if program

fn parse_number(token: Option<&str>) -> u64 {
    let number = token.and_then(|token| token.parse().ok());
    number.unwrap_or_else(|| fail("expected an integer in 0..2^64-1"))
}

  @if holes
fn read_holes<'a>(count: u64, tokens: &mut impl Iterator<Item = &'a str>) -> Vec<(u64, u64)> {
    // count comes from the input and may be huge, so no capacity is reserved.
    let mut holes = Vec::new();
    for _ in 0..count {
        holes.push((parse_number(tokens.next()), parse_number(tokens.next())));
    }
    holes
}

  @end
fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap_or_else(|_| fail("expected UTF-8 input"));
    // Skips a byte order mark and Ctrl-Z.
    let input = input.replace(|c| c == '\u{feff}' || c == '\x1a', " ");
  @if unknown_case_count
    let mut tokens = input.split_whitespace().peekable();
  @else
    let mut tokens = input.split_whitespace();
  @end
  @if caches_powers
    let mut powers = Vec::new();
  @end
  @if numbered
    let mut case_number: u64 = 0;
  @end
  @if single_case
    $case$
  @else
    @if unknown_case_count
      @if negative_sentinel
    while tokens.peek().map_or(false, |&token| token != "-$sentinel$") {
      @else
    while tokens.peek().is_some() {
      @end
    @else
    for _ in 0..$case_count$ {
    @end
        $case$
    }
    flush_output();
  @end
}
@end
