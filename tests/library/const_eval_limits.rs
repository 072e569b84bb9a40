// The largest inputs that the docs guarantee in a `const` item, without allowing any lint.

pub const LONG: Result<u64, domino_tilings::Error> =
    domino_tilings::count_mod(64, u64::MAX - 2, u64::MAX);
pub const WIDE: Result<u64, domino_tilings::Error> =
    domino_tilings::count_mod(128, 10_000, u64::MAX);
pub const SQUARE: [[u32; 24]; 24] = domino_tilings::table(u32::MAX);
pub const RECTANGLE: [[u32; 60]; 10] = domino_tilings::table(u32::MAX);
pub const STRIP: [[u32; 500]; 2] = domino_tilings::table(u32::MAX);
pub const SQUARE_U16: [[u16; 24]; 24] = domino_tilings::table_u16(u16::MAX);
pub const BLOCKED_REGION: Result<u64, domino_tilings::Error> =
    domino_tilings::count_region_mod(&BLOCKED_GRID, u64::MAX - 58);
pub const FREE_REGION: Result<u64, domino_tilings::Error> =
    domino_tilings::count_region_mod(&["........................"; 500], u64::MAX);

pub const BLOCKED_GRID: [&str; 16] = [
    "................",
    ".##..##..##..##.",
    "................",
    ".##..##..##..##.",
    "................",
    ".##..##..##..##.",
    "................",
    ".##..##..##..##.",
    "................",
    ".##..##..##..##.",
    "................",
    ".##..##..##..##.",
    "................",
    ".##..##..##..##.",
    "................",
    "................",
];
