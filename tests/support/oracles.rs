//! Test oracles: textbook counting algorithms that share no code with the crate.

/// Returns the exact count, by a memoised search over (cell index, mask of the next covered cells).
///
/// `memo` must hold `(rows * cols) << cols` zeros.
pub fn count_by_memoised_search(rows: usize, cols: usize, memo: &mut [u128]) -> u128 {
    // `memo` stores each count plus one, so that 0 means not yet computed.
    fn count_completions(
        cell: usize,
        mask: usize,
        (rows, cols): (usize, usize),
        memo: &mut [u128],
    ) -> u128 {
        if cell == rows * cols {
            return u128::from(mask == 0);
        }
        let key = cell << cols | mask;
        if memo[key] == 0 {
            let mut next = |mask| count_completions(cell + 1, mask, (rows, cols), memo);
            memo[key] = 1 + match mask & 3 {
                1 | 3 => next(mask >> 1),
                0 if !(cell + 1).is_multiple_of(cols) => {
                    next(mask >> 1 | 1) + next(mask >> 1 | 1 << (cols - 1))
                }
                _ => next(mask >> 1 | 1 << (cols - 1)),
            };
        }
        memo[key] - 1
    }
    count_completions(0, 0, (rows, cols), memo)
}

/// Returns the counts for lengths 0 to `max_length`, by a row-by-row DP whose state is the set of
/// vertical dominoes that cross a row boundary. A `modulus` of 2¹²⁷ gives exact counts up to 14×14.
pub fn count_by_row_dp(width: usize, max_length: usize, modulus: u128) -> Vec<u128> {
    let mut transitions = Vec::new();
    let mut stack = vec![(0, 0, 0)];
    while let Some((column, above, below)) = stack.pop() {
        if column == width {
            transitions.push((above, below));
        } else if column < width {
            stack.push((column + 1, above | 1 << column, below));
            stack.push((column + 1, above, below | 1 << column));
            stack.push((column + 2, above, below));
        }
    }

    let mut ways = vec![0; 1 << width];
    ways[0] = 1 % modulus;
    let mut counts = vec![ways[0]];
    for _ in 0..max_length {
        let mut next = vec![0; 1 << width];
        for &(above, below) in &transitions {
            next[below] = (next[below] + ways[above]) % modulus;
        }
        ways = next;
        counts.push(ways[0]);
    }
    counts
}

/// Returns the 3×n counts for n in `0..=max_length`, by f(n) = 3f(n−2) + 2(f(n−4) + … + f(0)).
pub fn count_three_by_summation(max_length: usize, modulus: u64) -> Vec<u64> {
    let mut counts = vec![0; max_length + 1];
    counts[0] = 1 % modulus;
    let mut prefix_sum = 0;
    for n in (2..=max_length).step_by(2) {
        counts[n] = (3 * counts[n - 2] + 2 * prefix_sum) % modulus;
        prefix_sum = (prefix_sum + counts[n - 2]) % modulus;
    }
    counts
}

/// Returns the 3×`cols` count, by recursive 2×2 matrix exponentiation. `reduce` must return its
/// argument modulo `modulus`.
pub fn count_three_by_matrix_power(
    cols: u64,
    modulus: u64,
    reduce: impl Fn(u64) -> u64 + Copy,
) -> u64 {
    type Matrix = [[u64; 2]; 2];

    fn multiply(a: Matrix, b: Matrix, reduce: impl Fn(u64) -> u64) -> Matrix {
        let mut product = [[0; 2]; 2];
        for i in 0..2 {
            for j in 0..2 {
                for k in 0..2 {
                    product[i][j] = reduce(product[i][j] + a[i][k] * b[k][j]);
                }
            }
        }
        product
    }

    fn power(base: Matrix, exponent: u64, reduce: impl Fn(u64) -> u64 + Copy) -> Matrix {
        if exponent == 0 {
            return [[1, 0], [0, 1]];
        }
        let half = power(base, exponent / 2, reduce);
        let square = multiply(half, half, reduce);
        if exponent % 2 == 1 { multiply(square, base, reduce) } else { square }
    }

    if cols % 2 == 1 {
        return 0;
    }
    let [top, _] = power([[reduce(4), modulus - 1], [1, 0]], cols / 2, reduce);
    reduce(top[0] + top[1])
}

/// Returns the decimal integer `digits` modulo `modulus`.
pub fn reduce_decimal(digits: &str, modulus: u64) -> u64 {
    let append =
        |residue: u128, digit| (residue * 10 + u128::from(digit - b'0')) % u128::from(modulus);
    digits.bytes().fold(0, append) as u64
}

/// Returns the count for `grid`, by the broken-profile DP over all 2^cols masks.
pub fn count_by_cell_dp(grid: &[&str], modulus: u128) -> u128 {
    let cols = grid.first().map_or(0, |row| row.len());
    let mut ways = vec![0; 1 << cols];
    ways[0] = 1 % modulus;
    for (col, cell) in grid.iter().flat_map(|row| row.chars().enumerate()) {
        let (here, right) = (1 << col, 2 << col);
        let mut next = vec![0; 1 << cols];
        for (covered, &count) in ways.iter().enumerate() {
            let mut add_to_state = |mask: usize| next[mask] = (next[mask] + count) % modulus;
            match (cell == '.', covered & here != 0) {
                (false, false) => add_to_state(covered),
                (false, true) => {}
                (true, true) => add_to_state(covered ^ here),
                (true, false) => {
                    add_to_state(covered | here);
                    if col + 1 < cols && covered & right == 0 {
                        add_to_state(covered | right);
                    }
                }
            }
        }
        ways = next;
    }
    ways[0]
}

/// The cells of a tile, as (row, column) offsets from the first cell of its top row.
pub type Tile = &'static [(u64, i64)];

/// Counts the tilings by backtracking. Tiles are not rotated. Requires `rows * cols <= 63`.
pub fn count_by_brute_force(rows: u64, cols: u64, holes: &[(u64, u64)], tiles: &[Tile]) -> u64 {
    fn count_completions(covered: u64, rows: u64, cols: u64, tiles: &[Tile]) -> u64 {
        let first = u64::from(covered.trailing_ones());
        if first == rows * cols {
            return 1;
        }
        let cover = |covered: u64, &(row_offset, col_offset): &(u64, i64)| {
            let (row, col) =
                (first / cols + row_offset, (first % cols).checked_add_signed(col_offset)?);
            let cell = (row < rows && col < cols).then(|| 1 << (row * cols + col))?;
            (covered & cell == 0).then_some(covered | cell)
        };
        let successors = tiles.iter().filter_map(|tile| tile.iter().try_fold(covered, cover));
        successors.map(|covered| count_completions(covered, rows, cols, tiles)).sum()
    }
    let blocked = holes.iter().fold(0, |cells, (row, col)| cells | 1 << (row * cols + col));
    count_completions(blocked, rows, cols, tiles)
}
