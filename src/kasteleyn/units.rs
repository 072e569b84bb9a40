//! Subgroups of the unit group modulo L, which record the conjugates that `norm` has multiplied.
//!
//! A unit is a residue coprime to the ring's order L. The units u and −u are identified, and are
//! stored at the index of a polynomial's coefficient u.

use super::ring::Ring;

/// A set of units that is closed under multiplication modulo L.
pub struct Subgroup<'a> {
    ring: &'a Ring<'a>,
    /// The indicator array: 1 at the index of each member, and 0 elsewhere.
    members: &'a mut [u64],
    len: usize,
}

impl<'a> Subgroup<'a> {
    /// Returns the trivial subgroup {±1}. `members` must be zeroed, and as long as a polynomial.
    pub const fn plus_minus_one(ring: &'a Ring<'a>, members: &'a mut [u64]) -> Self {
        members[1] = 1;
        Self { ring, members, len: 1 }
    }

    /// Returns the index of `a`·`b` modulo L.
    ///
    /// It uses double-and-add, since `a`·`b` may overflow a 16-bit or 32-bit `usize`.
    pub const fn mul(&self, mut a: usize, mut b: usize) -> usize {
        let mut product = 0;
        while b > 0 {
            if b % 2 == 1 {
                product = self.ring.add_exponents(product, a);
            }
            (a, b) = (self.ring.add_exponents(a, a), b / 2);
        }
        self.ring.index_of(product)
    }

    /// Extends the subgroup by `generator`, if that is a unit.
    ///
    /// Returns the number of cosets of the old subgroup in the new one, which is 1 if it is
    /// unchanged.
    pub const fn adjoin(&mut self, generator: usize) -> usize {
        if self.members[generator] == 1 || !are_coprime(self.ring.order, generator) {
            return 1;
        }
        let old_len = self.len;
        let mut start = 1;
        while start <= self.ring.order / 2 {
            if self.members[start] == 1 {
                let mut next = self.mul(start, generator);
                while self.members[next] == 0 {
                    self.members[next] = 1;
                    self.len += 1;
                    next = self.mul(next, generator);
                }
            }
            start += 1;
        }
        self.len / old_len
    }
}

const fn are_coprime(mut a: usize, mut b: usize) -> bool {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a == 1
}
