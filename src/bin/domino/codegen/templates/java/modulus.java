// $modulus_comment$
@if big_modulus
static class $modulus$ { // A holder class, so that an earlier static initialiser can use it.
    static final java.math.BigInteger VALUE = new java.math.BigInteger("$modulus_digits$");
}
@else
static final long $modulus$ = $modulus_digits$L;
@end
