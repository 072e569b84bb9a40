@if wide
/* Modular addition, which avoids computing a + b if that could overflow 64 bits. */
static $prefix$u64 $prefix$add($prefix$u64 a, $prefix$u64 b) {
    $prefix$u64 complement = $modulus$ - b;
    return a < complement ? a + b : a - complement;
}

/* *total += a * b, by double-and-add, since the product could overflow 64 bits. */
static void $prefix$add_product($prefix$u64 *total, $prefix$u64 a, $prefix$u64 b) {
    for (; a > 0; a /= 2, b = $prefix$add(b, b))
        if (a % 2 == 1) *total = $prefix$add(*total, b);
}

@end
/* Kitamasa's method: term n of the recurrence is the sum of power[i] * first_terms[i], where
 * power is x^n modulo the characteristic polynomial, x^$order$ - sum(coefficients[i] * x^i).
 *
 * Sets sum = sum * x + factor * other, modulo the characteristic polynomial. */
static void $prefix$shift_and_add($prefix$u64 *sum, $prefix$u64 factor, const $prefix$u64 *other, const $prefix$u64 *coefficients$modulus_parameter$) {
    $prefix$u64 leading = sum[$last_index$], carry = 0;
    int i;
    for (i = 0; i < $order$; i++) {
        $prefix$u64 total = carry;
        carry = sum[i];
@if wide
        $prefix$add_product(&total, leading, coefficients[i]);
        $prefix$add_product(&total, factor, other[i]);
        sum[i] = total;
@else
  @if modulus_per_case
        total += leading * coefficients[i]$reduce$;
  @else
        total += leading * coefficients[i];
        if ($modulus$ > $max_lazy_modulus$) total %= $modulus$; /* The next sum could overflow. */
  @end
        sum[i] = (total + factor * other[i])$reduce$;
@end
    }
}

/* $recurrence$ */
$linkage$$prefix$u64 $name$($parameters$) {
    /* The oldest term's coefficient comes first. */
@if modulus_per_case
    static const long signed_coefficients[$order$] = {
@else
    static const $prefix$u64 coefficients[$order$] = {
@end
        $coefficient_lines$
    };
    static const $prefix$u64 first_terms[$order$] = {
        $first_term_lines$
    };
    $prefix$u64 power[$order$] = {1}, answer = 0;
    int bit = 0, i;
@if modulus_per_case
    $prefix$u64 coefficients[$order$];
    long long m = (long long)modulus;
    if ((modulus - 1) >> $modulus_bits$) $prefix$fail("modulus must be in 1..2^$modulus_bits$");
    for (i = 0; i < $order$; i++) coefficients[i] = ($prefix$u64)((signed_coefficients[i] % m + m) % m);
@end
@if odd_width
    if (cols % 2 == 1) return 0;
    cols /= 2; /* One step is two columns. */
@end

    /* Computes x^cols by square-and-multiply. The squaring uses Horner's rule. */
    while (cols >> bit > 1) bit++;
    for (; bit >= 0; bit--) {
        $prefix$u64 next[$order$] = {0};
        for (i = $last_index$; i >= 0; i--) $prefix$shift_and_add(next, power[i], power, coefficients$modulus_argument$);
        if (cols >> bit & 1) $prefix$shift_and_add(next, 0, power, coefficients$modulus_argument$);
        for (i = 0; i < $order$; i++) power[i] = next[i];
    }

@if wide
    for (i = 0; i < $order$; i++) $prefix$add_product(&answer, power[i], first_terms[i]);
@else
  @if modulus_per_case
    for (i = 0; i < $order$; i++) answer = (answer + power[i] * (first_terms[i]$reduce$))$reduce$;
  @else
    for (i = 0; i < $order$; i++) answer = (answer + power[i] * first_terms[i])$reduce$;
  @end
@end
    return answer;
}
