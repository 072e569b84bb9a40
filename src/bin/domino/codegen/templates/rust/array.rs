/// Domino tilings of $boards$, $answer$, as `$name$$index$`.
///
/// Made by `$command$`.
@if lower_case
#[allow(non_upper_case_globals)]
@end
@if single_row
pub static $name$: [u$bits$; $cols$] = [
@else
pub static $name$: [[u$bits$; $cols$]; $rows$] = [
@end
    $cells$
];
