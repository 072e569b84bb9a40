// $recurrence$
@if modulus_per_case
if modulus == 0 || modulus > 1 << $modulus_bits$ {
    fail("modulus must be in 1..2^$modulus_bits$");
}
@end
@if odd_width
if cols % 2 == 1 {
    return 0;
}
let cols = cols / 2; // One step is two columns.
@end
let multiply = |row: [u64; $order$], matrix: &[[u64; $order$]; $order$]| {
    let mut product = [0; $order$];
    for j in 0..$order$ {
@if wide
        let sum: u128 = (0..$order$).map(|i| row[i] as u128 * matrix[i][j] as u128 % MODULUS as u128).sum();
        product[j] = (sum % MODULUS as u128) as u64;
@else
        let terms = (0..$order$).map(|i| row[i] * matrix[i][j]);
        let may_overflow = $modulus$ > $max_lazy_modulus$; // Otherwise, only the sum is reduced.
        let sum: u64 = if may_overflow { terms.map(|t| t$reduce$).sum() } else { terms.sum() };
        product[j] = sum$reduce$;
@end
    }
    product
};

// The companion matrix, which advances the terms by one step.
let mut power = [
    $matrix$
];
let mut terms = [
    $first_term_lines$
];
let mut steps = cols;
@if caches_powers
// powers[k] caches the matrix to the power 2^k between cases.
while powers.len() < 64 {
    let base = power;
    powers.push(base);
    power.iter_mut().for_each(|row| *row = multiply(*row, &base));
}
for cached in powers.iter() {
    if steps % 2 == 1 {
        terms = multiply(terms, cached);
    }
@else
while steps > 0 {
    let base = power;
    if steps % 2 == 1 {
        terms = multiply(terms, &base);
    }
    power.iter_mut().for_each(|row| *row = multiply(*row, &base));
@end
    steps /= 2;
}
terms[0]
