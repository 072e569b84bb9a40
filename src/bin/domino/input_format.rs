//! The format of an input: the fields of a case, and how the sequence of cases ends.
//!
//! Each judge problem has a format, which the readers in `input` follow.

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// The row count of every board. If it is set, a case has no `rows` field.
    pub fixed_rows: Option<u64>,
    pub has_modulus: bool,
    /// Whether the sides are followed by a hole count, and then by the holes.
    pub has_holes: bool,
    /// Whether no flag chose a modulus, so that a modulus column may be the intended one.
    pub is_modulus_default: bool,
    /// Whether a line may hold several cases or part of one. Otherwise it holds exactly one.
    pub is_free_form: bool,
}

impl Layout {
    /// Returns the names of a case's fields in input order, excluding the hole count.
    pub fn field_names(&self) -> &'static [&'static str] {
        let fields = &["rows", "cols", "modulus"][..2 + usize::from(self.has_modulus)];
        &fields[usize::from(self.fixed_rows.is_some())..]
    }

    /// Returns [`Self::field_names`], followed by the hole count if there is one.
    pub fn case_field_names(&self) -> Vec<&'static str> {
        self.field_names().iter().copied().chain(self.has_holes.then_some("holes")).collect()
    }

    /// Returns the length of [`Self::case_field_names`] without allocating, for the hot path.
    #[inline]
    pub fn case_len(&self) -> usize {
        // A case never has both a modulus and holes.
        usize::from(self.fixed_rows.is_none()) + 1 + usize::from(self.has_modulus || self.has_holes)
    }
}

/// What determines the number of cases.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Framing {
    Exactly(u64),
    /// The input starts with the number of cases.
    Counted,
    UntilEnd,
    /// The input ends at a case whose fields all have this value. A negative sentinel is written
    /// once, and not once for each field.
    Sentinel(i128),
}

impl Framing {
    pub fn sentinel(self) -> Option<i128> {
        match self {
            Self::Sentinel(sentinel) => Some(sentinel),
            _ => None,
        }
    }
}
