//! The ring of polynomials modulo z^L − 1, with coefficients in Montgomery form. L is called the
//! ring's *order*.
//!
//! Exponents are taken modulo L, so 1/z is z^(L − 1). Every polynomial in the formula is a
//! polynomial in z + 1/z, and is therefore *symmetric*: coefficient i equals coefficient L − i. So
//! only coefficients 0 to L/2 are stored.

use crate::modular::Reducer;

pub struct Ring<'a> {
    /// L, which is at least 3.
    pub order: usize,
    pub reducer: &'a Reducer,
}

impl Ring<'_> {
    /// Splits a zeroed polynomial off the start of `scratch`. Returns it and the remaining buffer.
    pub const fn take_polynomial<'a>(
        &self,
        scratch: &'a mut [u64],
    ) -> (&'a mut [u64], &'a mut [u64]) {
        let mut i = 0;
        while i <= self.order / 2 {
            scratch[i] = 0;
            i += 1;
        }
        scratch.split_at_mut(i)
    }

    /// Returns the index of the coefficient of z^`exponent`. Requires `exponent <= self.order`.
    #[inline]
    pub const fn index_of(&self, exponent: usize) -> usize {
        if exponent <= self.order / 2 { exponent } else { self.order - exponent }
    }

    /// Returns `i` + `j` modulo L. Requires both to be less than L.
    #[inline]
    pub const fn add_exponents(&self, i: usize, j: usize) -> usize {
        if i + j < self.order { i + j } else { i + j - self.order }
    }

    /// Returns the index of the last nonzero coefficient, or 0 for the zero polynomial.
    ///
    /// The first steps of an exponentiation have a low degree, so a product can skip many terms.
    #[inline]
    pub const fn degree(&self, a: &[u64]) -> usize {
        let mut i = self.order / 2;
        while i > 0 && a[i] == 0 {
            i -= 1;
        }
        i
    }

    /// Writes `a` − `b` to `out`.
    #[cfg_attr(target_arch = "avr", inline(always))]
    pub const fn subtract(&self, out: &mut [u64], a: &[u64], b: &[u64]) {
        let mut i = 0;
        while i <= self.order / 2 {
            out[i] = self.reducer.sub(a[i], b[i]);
            i += 1;
        }
    }

    /// Reduces `a` modulo z^`out_order` − 1, and adds it to `out`. Requires `out_order` to divide
    /// L.
    ///
    /// The reduction preserves the value at every root of unity of order `out_order`. If `out` is
    /// zeroed and the orders are equal, this is a copy.
    #[cfg_attr(target_arch = "avr", inline(always))]
    pub const fn fold_into(&self, out: &mut [u64], a: &[u64], out_order: usize) {
        let (mut i, mut target) = (0, 0);
        while i < self.order {
            if target <= out_order / 2 {
                out[target] = self.reducer.add(out[target], a[self.index_of(i)]);
            }
            target = if target + 1 == out_order { 0 } else { target + 1 };
            i += 1;
        }
    }
}
