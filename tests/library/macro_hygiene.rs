/// Counts of 6×6, in a scope that shadows the names that `tilings!` uses.
#[allow(dead_code, non_camel_case_types, non_upper_case_globals, unused_macros)]
mod macro_hygiene {
    type u16 = u8;
    type u64 = u8;
    const count_or_panic: u8 = 0;
    const COUNT: u8 = 6;
    mod core {}
    mod macros {}
    macro_rules! tilings {
        () => {};
    }

    pub const COUNTS: [u128; 4] = [
        domino_tilings::tilings!(6, 6) as u128,
        domino_tilings::tilings!(6, 6, 9901) as u128,
        domino_tilings::tilings!(COUNT as _, 6) as u128,
        domino_tilings::tilings!(const { 6 }, const { 2 } * 3, const { 9901 }) as u128,
    ];
}
