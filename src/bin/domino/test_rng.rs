//! A seeded RNG for the command's fuzz tests. They cannot use the one in `tests/support/`, which
//! the published package excludes.

/// Fragments of valid input and of the text that often surrounds it, separated by `|`.
const FRAGMENTS: &str = "0|1|3|14|000|100|18446744073709551615|99999999999999999999|\
    e|E|^|_|+|-|−|.|x|×|,|;|\"|'|“| | | |\t|\u{a0}|\u{feff}|\n|\n|\r|\r\n|\
    rows|rows,cols|,cols|NaN|# |３|\x1a|é|𝟑|\0|\x1b";

/// A linear congruential generator. The field is its state, and initially the seed.
pub struct TestRng(pub u64);

impl TestRng {
    /// Returns an index in `0..bound`.
    pub fn gen_index(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    pub fn choose<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.gen_index(choices.len())]
    }

    /// Concatenates fewer than `fragment_bound` random fragments.
    pub fn gen_text(&mut self, fragment_bound: usize) -> String {
        let fragments: Vec<&str> = FRAGMENTS.split('|').collect();
        (0..self.gen_index(fragment_bound)).map(|_| self.choose(&fragments)).collect()
    }
}
