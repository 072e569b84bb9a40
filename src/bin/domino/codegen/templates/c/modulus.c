/* $modulus_comment$ */
@if modulus_literal has E9
#define $modulus$ $modulus_literal$ /* Replace the whole expression. */
@else
#define $modulus$ (($prefix$u64)$modulus_digits$u)
@end
