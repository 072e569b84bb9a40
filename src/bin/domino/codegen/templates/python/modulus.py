# $modulus_comment$
$modulus$ = $modulus_digits$

