//! Tables of any size and modulus, for `const` items.

use super::board::Board;
use super::count::{MAX_CONST_WIDTH, count_on_stack};

/// Returns a table of tiling counts modulo `modulus`, indexed as `[rows - 1][cols - 1]`.
///
/// It is intended for `const` and `static` items, where it costs nothing at run time. A call at run
/// time needs stack for the whole table and for the count of its widest board, and no limit checks
/// that.
///
/// Each entry costs one [`count_mod`](crate::count_mod), and the shorter side may be up to 128 on
/// every target. Const evaluation handles 24×24, 10×60 and 2×500. For a larger table, use a
/// `static` that allows `long_running_const_eval`, or generate the source with
/// `domino table --format rust`.
///
/// # Examples
/// ```
/// const TILINGS: [[u32; 20]; 6] = domino_tilings::table(1_000_000_007);
/// assert_eq!(TILINGS[3 - 1][20 - 1], 413_403);
/// ```
///
/// # Panics
/// If `modulus` is 0, which in a `const` is a compile error. For a modulus that
/// is only known at run time, `count_mod` returns an [`Error`](crate::Error) instead.
///
/// ```compile_fail,E0080
/// const TILINGS: [[u32; 2]; 2] = domino_tilings::table(0);
/// ```
///
/// If both `ROWS` and `COLS` exceed 128, every call is a compile error.
///
/// ```compile_fail,E0080
/// let tilings: [[u32; 129]; 129] = domino_tilings::table(7);
/// ```
#[must_use]
pub const fn table<const ROWS: usize, const COLS: usize>(modulus: u32) -> [[u32; COLS]; ROWS] {
    let () = WidthCheck::<ROWS, COLS>::ASSERTION;
    assert!(modulus != 0, "table: the modulus must be at least 1, got 0");

    let mut cells = [[0; COLS]; ROWS];
    let mut cell = 0;
    while cell < ROWS * COLS {
        let (row, col) = (cell / COLS, cell % COLS);
        cells[row][col] = if col < row && row < COLS {
            cells[col][row]
        } else {
            match count_on_stack(row as u64 + 1, col as u64 + 1, modulus as u64, MAX_CONST_WIDTH) {
                Ok(residue) => residue as u32,
                Err(_) => unreachable!(),
            }
        };
        cell += 1;
    }
    cells
}

/// Returns [`table`] with `u16` entries, which halves its size. `modulus` must fit in a `u16`.
///
/// It has the same domain and cost. A call at run time also holds the `u32` table on the stack.
///
/// # Examples
/// ```
/// use domino_tilings::{table_u16, MODULUS};
///
/// static TILINGS: [[u16; 20]; 6] = table_u16(MODULUS);
/// assert_eq!(TILINGS[3 - 1][20 - 1], 7462);
/// ```
///
/// # Panics
/// If `modulus` is 0, which in a `const` is a compile error.
#[must_use]
pub const fn table_u16<const ROWS: usize, const COLS: usize>(modulus: u16) -> [[u16; COLS]; ROWS] {
    let table_u32 = table::<ROWS, COLS>(modulus as u32);
    let mut cells = [[0; COLS]; ROWS];
    let mut cell = 0;
    while cell < ROWS * COLS {
        let (row, col) = (cell / COLS, cell % COLS);
        cells[row][col] = table_u32[row][col] as u16;
        cell += 1;
    }
    cells
}

/// A compile-time assertion on the dimensions. An inline `const` block would be simpler, but the
/// bundler `cargo equip` cannot parse one.
struct WidthCheck<const ROWS: usize, const COLS: usize>;

impl<const ROWS: usize, const COLS: usize> WidthCheck<ROWS, COLS> {
    const ASSERTION: () = assert!(
        Board::new(ROWS as u64, COLS as u64).width <= MAX_CONST_WIDTH,
        "table: min(ROWS, COLS) must be at most 128"
    );
}
