//! The `tilings!` macro, which guarantees const evaluation.
//!
//! `macro_rules!` is not hygienic for types, patterns and paths: they resolve at the call site,
//! where a name such as `u16` may be shadowed. So `tilings!` refers to every item through `$crate`.

use super::count::{MAX_CONST_WIDTH, count_on_stack};
use super::error::Error;

/// Expands to the number of tilings of a board, always evaluated at compile time.
///
/// `tilings!(rows, cols)` is [`count`](crate::count()), a `u16` modulo 9901.
/// `tilings!(rows, cols, modulus)` is [`count_mod`](crate::count_mod), a `u64`. The arguments are
/// constant `u64` expressions, and may use generic parameters. The binary contains only the result,
/// in every profile.
///
/// The shorter side w may be up to 128 on every target. The call compiles for w ≤ 64 at any longer
/// side n, and for n ≤ 10,000 at any w. For a larger board, put the call in a `static` that allows
/// `long_running_const_eval`. In a library, allowing the lint on a `const` or a function is not
/// enough: a dependent crate may evaluate the count again, and the lint is not allowed there.
///
/// Unless every argument is a literal, the call expands to a `const` block, which has two
/// restrictions. In a function, its errors are reported by `cargo build` but not by `cargo check`.
/// In a generic function, it can be an array length only through a separate `const` item.
///
/// # Examples
/// ```
/// use domino_tilings::tilings;
///
/// const LONG: u64 = tilings!(10, 1000, 1_000_000_007);
/// assert_eq!(LONG, 789_797_918);
///
/// fn corridor<const LENGTH: u64>() -> u16 {
///     tilings!(3, LENGTH) // modulo 9901
/// }
/// assert_eq!(corridor::<6>(), 41);
/// ```
///
/// # Errors
/// It is a compile error if `modulus` is 0, if an argument is not constant, or if the shorter side
/// exceeds 128 and the area is even. The message names the cause.
///
/// ```compile_fail,E0080
/// let too_wide = domino_tilings::tilings!(200, 300);
/// ```
#[macro_export]
macro_rules! tilings {
    ($rows:expr, $cols:expr $(,)?) => {
        $crate::tilings!($rows, $cols, 9901) as $crate::__private::u16
    };
    // Unlike a `const` block, an item is evaluated by `cargo check`, and can be an array length in
    // a generic function. But it cannot use the caller's generic parameters, and it shadows a
    // caller's constant of the same name, so this rule matches only literals.
    ($rows:literal, $cols:literal, $modulus:literal $(,)?) => {{
        const COUNT: $crate::__private::u64 =
            $crate::__private::count_or_panic($rows, $cols, $modulus);
        COUNT
    }};
    // The bundler `cargo equip` cannot parse a `const` block, but it skips the body of a macro.
    ($rows:expr, $cols:expr, $modulus:expr $(,)?) => {
        const { $crate::__private::count_or_panic($rows, $cols, $modulus) }
    };
}

/// Returns the count for `tilings!`. It is const-evaluated, so a panic is a compile error.
pub const fn count_or_panic(rows: u64, cols: u64, modulus: u64) -> u64 {
    match count_on_stack(rows, cols, modulus, MAX_CONST_WIDTH) {
        Ok(residue) => residue,
        Err(Error::ZeroModulus) => panic!("tilings!: the modulus must be at least 1, got 0"),
        Err(_) => panic!("tilings!: the shorter side must be at most 128"),
    }
}
