//! The product of two symmetric polynomials, a cyclic convolution. It dominates the running time.
//!
//! Coefficient k of a·b is Σ a\[i\]·b\[k − i\] over all i modulo L. Since a\[i\] equals a\[−i\],
//! the terms for i and −i form a *pair* with a common factor, which halves the multiplications:
//!
//! ```text
//! a[0]·b[k] + Σ a[i]·(b[i − k] + b[i + k]) over 0 < i < L/2, + a[L/2]·b[L/2 + k] if L is even
//! ```
//!
//! The implementation in this file supports every modulus. The submodules specialise it:
//!
//! | Module | Target | Modulus |
//! |---|---|---|
//! | `scalar32` | embedded | less than 2³² |
//! | `simd32` | host | at most 2³² |
//! | `scalar64` | host, except bare metal | greater than 2³², with a factor of high degree |

mod scalar32;
mod scalar64;
mod simd32;

use core::marker::PhantomData;

use super::ring::Ring;
use crate::modular::widening_mul;
use crate::target::{IS_EMBEDDED, IS_HOST_WITH_OS};

/// The multiplication algorithm.
///
/// With the feature `alloc`, a release build inlines every function that takes a `Method`. So a
/// count that passes `Schoolbook` does not link the NTT. An embedded target never does.
#[rustfmt::skip]
pub enum Method<'a> {
    /// The quadratic product of this module. Without `alloc`, nothing else uses the lifetime.
    Schoolbook(PhantomData<&'a ()>),
    /// The NTT, except for a single product with a factor of low degree.
    // This has the same two `cfg` attributes as `big`, which `lib.rs` explains. It has no trailing
    // comma, because `cargo equip` would leave that behind when it removes the variant.
    #[cfg(feature = "alloc")]
    #[cfg(not(all(feature = "std", target_os = "none")))]
    Ntt(&'a mut crate::big::NttMultiplier)
}

impl Method<'_> {
    pub const SCHOOLBOOK: Self = Self::Schoolbook(PhantomData);
}

/// A factor b in *expanded* form: the coefficients from b\[−L/2\] to b\[L\], so that the inner
/// loops need no index arithmetic modulo L.
pub struct Multiplier<'a> {
    ring: &'a Ring<'a>,
    expanded: &'a [u64],
}

impl<'a> Multiplier<'a> {
    /// Expands the polynomial whose coefficient i is b\[i·`step`\]. That is a conjugate of `b`, or
    /// `b` itself if `step` is 1.
    ///
    /// `buffer` must be as long as three polynomials.
    pub const fn new(ring: &'a Ring<'a>, b: &[u64], step: usize, buffer: &'a mut [u64]) -> Self {
        let (order, half) = (ring.order, ring.order / 2);
        let (mut i, mut source) = (0, 0);
        while i <= half {
            let coefficient = b[ring.index_of(source)];
            buffer[half - i] = coefficient;
            buffer[half + i] = coefficient;
            buffer[half + order - i] = coefficient;
            source = ring.add_exponents(source, step);
            i += 1;
        }
        Self { ring, expanded: buffer }
    }

    /// Writes `a`·`self` to `out`.
    #[cfg_attr(feature = "alloc", inline(always))]
    pub const fn mul(&self, out: &mut [u64], a: &[u64], method: &mut Method<'_>) {
        match method {
            #[cfg(feature = "alloc")]
            #[cfg(not(all(feature = "std", target_os = "none")))]
            Method::Ntt(ntt) if !IS_EMBEDDED && self.ring.degree(a) >= ntt.min_degree => {
                let stored_half = self.expanded.split_at(self.ring.order / 2).1;
                ntt.load_factors(self.ring, a, stored_half);
                ntt.write_product(self.ring, 0, out);
            }
            _ => self.mul_schoolbook(out, a),
        }
    }

    const fn mul_schoolbook(&self, out: &mut [u64], a: &[u64]) {
        if !IS_EMBEDDED && simd32::supports(self.ring) {
            return simd32::mul(self.ring, self.expanded, [out], [a]);
        }
        let Ring { order, reducer } = *self.ring;
        let (degree, modulus32) = (self.ring.degree(a), reducer.as_modulus32());
        // This tests one coefficient, since a test of `degree` makes the compiler generate slower
        // code for the loop below.
        if IS_HOST_WITH_OS && order >= 2 * scalar64::MIN_DEGREE && a[scalar64::MIN_DEGREE] != 0 {
            return scalar64::mul(self.ring, self.expanded, out, a, degree);
        }
        let mut k = 0;
        while k <= order / 2 {
            out[k] = match modulus32 {
                Some(modulus) => {
                    scalar32::compute_coefficient(k, order, a, degree, self.expanded, modulus)
                        as u64
                }
                None => self.compute_coefficient(k, a, degree),
            };
            k += 1;
        }
    }

    /// Writes `a`·`self` to `out`, and `self`² to `square`. `simd32` computes both in one pass.
    #[inline(always)]
    pub const fn mul_and_square(
        &self,
        out: &mut [u64],
        a: &[u64],
        square: &mut [u64],
        method: &mut Method<'_>,
    ) {
        let stored_half = self.expanded.split_at(self.ring.order / 2).1;
        match method {
            #[cfg(feature = "alloc")]
            #[cfg(not(all(feature = "std", target_os = "none")))]
            Method::Ntt(ntt) if !IS_EMBEDDED => {
                ntt.load_factors(self.ring, a, stored_half);
                ntt.write_product(self.ring, 0, out);
                ntt.write_product(self.ring, 1, square);
            }
            _ if !IS_EMBEDDED && simd32::supports(self.ring) => {
                simd32::mul(self.ring, self.expanded, [out, square], [a, stored_half]);
            }
            _ => {
                self.mul_schoolbook(out, a);
                self.mul_schoolbook(square, stored_half);
            }
        }
    }

    /// Returns coefficient `k` of `a`·`self`, where `degree` is the degree of `a`.
    #[cfg_attr(target_arch = "avr", inline(always))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    const fn compute_coefficient(&self, k: usize, a: &[u64], degree: usize) -> u64 {
        let Ring { order, reducer } = *self.ring;
        let (b, half) = (self.expanded, order / 2);
        // Lazy reduction: counting carries and reducing once is faster than reducing each product.
        let (mut carry_count, mut sum) = (0usize, 0u128);
        let mut i = 0;
        while i <= degree {
            let b_plus = b[half + i + k];
            // At 0 and at L/2, i and −i are the same index.
            let is_unpaired = i == 0 || 2 * i == order;
            let product = widening_mul(
                a[i],
                if is_unpaired { b_plus } else { reducer.add(b[half + i - k], b_plus) },
            );
            sum = sum.wrapping_add(product);
            carry_count += (sum < product) as usize;
            i += 1;
        }
        reducer.reduce_sum(carry_count, sum)
    }
}
