//! The number-theoretic transform (NTT): the fast Fourier transform modulo a prime p.
//!
//! It converts between the n coefficients of a polynomial and its values at n roots of unity, in
//! O(n log n). Values multiply pointwise, whereas a convolution of coefficients takes n²
//! multiplications.
//!
//! A block of 2h coefficients holds the polynomial's remainder modulo x^2h − r², for a root of
//! unity r, the block's *twiddle factor*. One pass of radix-2 butterflies splits block k into
//! blocks 2k and 2k + 1, the remainders modulo x^h − r and x^h + r. Each final block is a single
//! value. At any length n, block 0 is modulo xⁿ − 1. Block 2 is modulo xⁿ − i, where i = √−1 is the
//! twiddle factor of block 1.
//!
//! The transform is `const` because Kasteleyn's formula, which is `const`, can call it.

use core::hint::black_box;

use super::field::{Field, ShoupFactor};
use crate::big::{Vec, vec};

/// The directions of [`NttPlan::transform`].
pub const FORWARD: bool = true;
pub const INVERSE: bool = false;

/// The precomputed twiddle factors for one of the NTT primes.
pub struct NttPlan {
    pub field: Field,
    /// The twiddle factor of each block.
    pub twiddles: Vec<ShoupFactor>,
}

impl NttPlan {
    /// Supports the blocks up to `max_block`, at lengths up to `max_len`.
    pub fn new(field: Field, max_block: usize, max_len: usize) -> Self {
        /// A quadratic non-residue modulo every NTT prime, so its powers include a primitive root
        /// of unity of every power-of-two order.
        const NON_RESIDUE: u64 = 47;
        let len = (max_block + 1) * max_len / 2;
        let order = 2 * len.next_power_of_two() as u64;
        let root = field.pow(field.to_montgomery(NON_RESIDUE), (field.modulus - 1) / order);
        // The twiddle factors of blocks 2k and 2k + 1 are square roots of block k's r and −r. So
        // the table holds the powers of `root` in bit-reversed order.
        let mut twiddles = vec![field.to_shoup(field.one); len];
        for bit in 0..order.ilog2() - 1 {
            let factor = field.to_montgomery(field.pow(root, order >> (bit + 2)));
            for block in 1 << bit..len.min(2 << bit) {
                let product = field.mul(twiddles[block - (1 << bit)].value, factor);
                twiddles[block] = field.to_shoup(product);
            }
        }
        Self { field, twiddles }
    }

    /// Transforms `block` in place. Its length n must be a power of two.
    ///
    /// [`FORWARD`] replaces the coefficients of f(x) by its values. Both are less than 4p.
    ///
    /// [`INVERSE`] replaces those values by the coefficients of n·f(1/x), modulo xⁿ − 1 for block 0
    /// and xⁿ + i for block 2. Both are less than 2p. This is the inverse NTT at the reciprocals of
    /// the roots, so it needs no table of inverse twiddle factors.
    pub const fn transform<const IS_FORWARD: bool>(&self, data: &mut [u64], block: usize) {
        let pass_count = data.len().ilog2().div_ceil(2);
        let mut pass = 0;
        while pass < pass_count {
            match 1 << (2 * if IS_FORWARD { pass_count - 1 - pass } else { pass }) {
                half if 2 * half == data.len() => self.apply_radix_2::<IS_FORWARD>(data, block),
                // With a constant stride, the shortest blocks need no inner loop.
                1 => self.apply_radix_4::<IS_FORWARD>(data, block, 1),
                stride => self.apply_radix_4::<IS_FORWARD>(data, block, stride),
            }
            pass += 1;
        }
    }

    /// Returns R/`len` in Montgomery form. It turns the output of an inverse transform into
    /// ordinary residues, if the inputs were Montgomery products of ordinary residues.
    pub const fn compute_scale(&self, len: usize) -> u64 {
        let inverse_len = self.field.modulus - (self.field.modulus - 1) / len as u64;
        self.field.to_montgomery(self.field.to_montgomery(inverse_len))
    }

    /// Runs the one pass between `block` and its halves.
    const fn apply_radix_2<const IS_FORWARD: bool>(&self, data: &mut [u64], block: usize) {
        let (field, twiddle) = (self.field, self.twiddles.as_slice()[block]);
        let (a, b) = data.split_at_mut(data.len() / 2);
        let mut i = 0;
        while i < a.len() {
            [a[i], b[i]] = butterfly::<IS_FORWARD>(field, [a[i], b[i]], twiddle);
            // This prevents auto-vectorisation. SIMD has no 64-bit widening multiply, and moving
            // each lane to a scalar register makes the loop much slower.
            black_box(());
            i += 1;
        }
    }

    /// Runs two passes at once, between the blocks of 4·`stride` entries and their quarters.
    #[inline(always)]
    const fn apply_radix_4<const IS_FORWARD: bool>(
        &self,
        mut data: &mut [u64],
        block: usize,
        stride: usize,
    ) {
        let (field, twiddles) = (self.field, self.twiddles.as_slice());
        let mut k = block * data.len() / (4 * stride);
        while data.len() >= 4 * stride {
            let (a, rest) = data.split_at_mut(stride);
            let (b, rest) = rest.split_at_mut(stride);
            let (c, rest) = rest.split_at_mut(stride);
            let (d, rest) = rest.split_at_mut(stride);
            let (high, low, parent) = (twiddles[2 * k + 1], twiddles[2 * k], twiddles[k]);
            let mut i = 0;
            while i < stride {
                if IS_FORWARD {
                    let [w, y] = butterfly::<FORWARD>(field, [a[i], c[i]], parent);
                    let [x, z] = butterfly::<FORWARD>(field, [b[i], d[i]], parent);
                    [a[i], b[i]] = butterfly::<FORWARD>(field, [w, x], low);
                    [c[i], d[i]] = butterfly::<FORWARD>(field, [y, z], high);
                } else {
                    let [w, x] = butterfly::<INVERSE>(field, [a[i], b[i]], low);
                    let [y, z] = butterfly::<INVERSE>(field, [c[i], d[i]], high);
                    [a[i], c[i]] = butterfly::<INVERSE>(field, [w, y], parent);
                    [b[i], d[i]] = butterfly::<INVERSE>(field, [x, z], parent);
                }
                black_box(());
                i += 1;
            }
            (data, k) = (rest, k + 1);
        }
    }
}

/// A Cooley–Tukey butterfly with the twiddle factor `r` if `IS_FORWARD`, and else a Gentleman–Sande
/// one. Harvey's lazy reduction saves two of its three reductions.
#[inline(always)]
const fn butterfly<const IS_FORWARD: bool>(
    field: Field,
    [a, b]: [u64; 2],
    r: ShoupFactor,
) -> [u64; 2] {
    if IS_FORWARD {
        let (a, b) = (field.reduce_below_2p(a), field.mul_shoup(b, r));
        [a + b, a + 2 * field.modulus - b]
    } else {
        [field.reduce_below_2p(a + b), field.mul_shoup(a + 2 * field.modulus - b, r)]
    }
}
