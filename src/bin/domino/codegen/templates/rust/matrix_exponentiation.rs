@if !caches_powers
type Matrix = Vec<Vec<u64>>;

@end
let multiply = |ways: &[u64], matrix: &Matrix| -> Vec<u64> {
    let mut sums = vec![0u64; size];
    for from in (0..size).filter(|&from| ways[from] != 0) {
        for (sum, entry) in sums.iter_mut().zip(&matrix[from]) {
            let term = ways[from] * entry;
            *sum += if $modulus$ > $max_lazy_modulus$ { term$reduce$ } else { term }; // lazy reduction
        }
    }
    sums.into_iter().map(|sum| sum$reduce$).collect()
};

// Matrix exponentiation: powers[k] is the transfer matrix of 2^k columns. Its entry
// [from][to] counts the ways to tile those columns between the two masks.
@if caches_powers
powers.resize($cache_key_count$, Vec::new()); // The powers are cached between cases.
  @if transposes
let powers = &mut powers[2 * rows as usize + transposed as usize];
  @else
let powers = &mut powers[rows as usize];
  @end
@else
let mut powers: Vec<Matrix> = Vec::new();
@end
while powers.len() < 64 - cols.leading_zeros() as usize {
    let unit_vector = |from| (0..size).map(|mask| (mask == from) as u64).collect();
    let matrix = match powers.last() {
        None => (0..size).map(|from| tile_column(unit_vector(from))).collect(),
        Some(base) => base.iter().map(|ways| multiply(ways, base)).collect(),
    };
    powers.push(matrix);
}

let tile_columns = |mut ways: Vec<u64>, columns: u64| -> Vec<u64> {
    for k in (0..powers.len()).filter(|&k| columns >> k & 1 == 1) {
        ways = multiply(&ways, &powers[k]);
    }
    ways
};
