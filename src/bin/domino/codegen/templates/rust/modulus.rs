// $modulus_comment$
const $modulus$: u64 = $modulus_digits$;
