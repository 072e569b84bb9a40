//! Arbitrary-precision signed integers, in base 10¹⁶.
//!
//! Most counts are printed in decimal, for which a binary base would need a slow radix conversion.

use core::{cmp::Ordering, fmt};

use crate::big::Vec;

const LIMB_DIGITS: usize = 16;
pub const BASE: i64 = 10i64.pow(LIMB_DIGITS as u32);

/// The *limbs*, which are the digits in base `BASE`, in little-endian order.
///
/// Each limb is in `0..BASE`, except that the last limb of a negative integer is negative. The
/// representation is normalised to the minimum length, so 0 has no limbs, and equal integers have
/// equal limbs.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Integer(Vec<i64>);

impl Integer {
    /// Returns Σ `columns[i]`·`BASE`^i. Requires the carry out of the last column to fit in a limb.
    pub fn propagate_carries(columns: impl ExactSizeIterator<Item = i128>) -> Self {
        let mut carry = 0;
        let mut limbs = Vec::with_capacity(columns.len() + 1);
        limbs.extend(columns.map(|column| {
            let limb;
            (carry, limb) = div_rem_base(column + carry);
            limb
        }));
        limbs.push(carry as i64);
        Self(limbs).normalize()
    }

    /// Removes each most significant limb that is 0, and merges each that is −1 into its
    /// predecessor.
    fn normalize(mut self) -> Self {
        loop {
            match self.0[..] {
                [.., 0] => {}
                [.., ref mut below, -1] => *below -= BASE,
                _ => return self,
            }
            self.0.pop();
        }
    }

    /// Returns `self` + `factor`·`other`. Requires `factor.abs() < 900`.
    pub fn add_scaled(self, factor: i64, other: &Self) -> Self {
        self.add_scaled_limbs(factor, &other.0)
    }

    /// Returns `self` + `factor`·`other`. Requires `factor.abs() < 900`, so that each limb's total
    /// fits in an `i64`.
    pub fn add_scaled_limbs(mut self, factor: i64, other: &[i64]) -> Self {
        self.0.resize(self.0.len().max(other.len()), 0);
        let mut carry = 0;
        for (index, limb) in self.0.iter_mut().enumerate() {
            let total = *limb + factor * other.get(index).unwrap_or(&0) + carry;
            (carry, *limb) = (total.div_euclid(BASE), total.rem_euclid(BASE));
        }
        if carry != 0 {
            self.0.push(carry);
        }
        self.normalize()
    }

    pub fn limbs(&self) -> &[i64] {
        &self.0
    }
}

/// Returns the Euclidean quotient and remainder of `total` by `BASE`. Requires |`total`| < 2¹²³.
#[inline]
fn div_rem_base(total: i128) -> (i128, i64) {
    // `i128` division is a slow library call. This estimate from the top 63 bits has an error under
    // 250, so the remainder fits in an `i64`, whose division compiles to a multiplication.
    const RECIPROCAL: i128 = (1 << 116) / BASE as i128;
    let estimate = (i128::from((total >> 60) as i64) * RECIPROCAL) >> 56;
    let remainder = (total - estimate * i128::from(BASE)) as i64;
    (estimate + i128::from(remainder.div_euclid(BASE)), remainder.rem_euclid(BASE))
}

/// These methods require a non-negative integer, as do `Ord` and `Display`.
impl Integer {
    pub fn to_u128(&self) -> Option<u128> {
        let append =
            |value: u128, &limb| value.checked_mul(BASE as u128)?.checked_add(limb as u128);
        self.0.iter().rev().try_fold(0, append)
    }

    pub fn digits(&self) -> usize {
        self.0.last().map_or(1, |top| (self.0.len() - 1) * LIMB_DIGITS + top.ilog10() as usize + 1)
    }
}

impl From<u128> for Integer {
    fn from(value: u128) -> Self {
        let base = BASE as u128;
        Self::propagate_carries([(value % base) as i128, (value / base) as i128].into_iter())
    }
}

impl Ord for Integer {
    fn cmp(&self, other: &Self) -> Ordering {
        let compare_limbs = || self.0.iter().rev().cmp(other.0.iter().rev());
        self.0.len().cmp(&other.0.len()).then_with(compare_limbs)
    }
}

impl PartialOrd for Integer {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut limbs = self.0.iter().rev();
        write!(f, "{}", limbs.next().unwrap_or(&0))?;
        limbs.try_for_each(|limb| write!(f, "{limb:0LIMB_DIGITS$}"))
    }
}
