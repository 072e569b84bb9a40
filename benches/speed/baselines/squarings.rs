// A typical contest solution of 4xN for many cases, with cached squarings of the matrix.

use std::io::{self, BufWriter, Read, Write};

const MODULUS: u64 = 1_000_000_007;

fn main() {
    let mut powers = [[[0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1], [MODULUS - 1, 1, 5, 1]]; 60];
    for bit in 1..60 {
        let last = powers[bit - 1];
        for i in 0..4 {
            for j in 0..4 {
                powers[bit][i][j] = (0..4).map(|k| last[i][k] * last[k][j]).sum::<u64>() % MODULUS;
            }
        }
    }

    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut output = BufWriter::new(io::stdout());
    for word in input.split_whitespace().skip(1) {
        let n: u64 = word.parse().unwrap();
        let mut terms = [1, 1, 5, 11];
        for bit in (0..60).filter(|bit| n >> bit & 1 == 1) {
            terms = powers[bit].map(|row| (0..4).map(|k| row[k] * terms[k]).sum::<u64>() % MODULUS);
        }
        writeln!(output, "{}", terms[0]).unwrap();
    }
}
