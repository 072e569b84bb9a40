//! A seeded pseudorandom number generator: SplitMix64.

use std::ops::RangeInclusive;

pub struct Rng(pub u64);

impl Rng {
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let xorshift = |word: u64, shift: u32| word ^ word >> shift;
        let word = xorshift(self.0, 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        xorshift(xorshift(word, 27).wrapping_mul(0x94d0_49bb_1331_11eb), 31)
    }

    pub fn gen_range(&mut self, range: RangeInclusive<u64>) -> u64 {
        let range_len = u128::from(range.end() - range.start()) + 1;
        range.start() + (u128::from(self.next_u64()) % range_len) as u64
    }

    /// Returns a value in `1..=max_value`, with an approximately uniform bit length.
    pub fn gen_log_uniform(&mut self, max_value: u64) -> u64 {
        let shift = self.gen_range(0..=max_value.ilog2().into());
        self.gen_range(1..=max_value >> shift)
    }

    pub fn choose<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.gen_range(0..=choices.len() as u64 - 1) as usize]
    }
}
