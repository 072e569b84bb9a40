let $field$ = parse_number(tokens.next());
@if sentinel
if $is_sentinel$ {
    break;
}
@end
@if caches_powers
let answer = count($argument,$, &mut powers);
@else
let answer = count($argument,$);
@end
@if numbered
case_number += 1;
@end
@if single_case
println!($answer_prefix$);
@else
OUTPUT.with(|output| writeln!(output.borrow_mut(), $answer_prefix$).unwrap());
@end
