//! Registers, sets of them, and what the allocator is told about a machine's.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

outrigger_ir::indices! {
    /// A physical register, by its number, or from [`Register::FIRST_VARIABLE`] on a variable.
    pub Register;
}

impl Register {
    pub(crate) const FIRST_VARIABLE: u32 = 64;

    #[inline]
    pub const fn is_physical(self) -> bool {
        self.0 < Self::FIRST_VARIABLE
    }

    /// Whether this is a variable, and so neither physical nor `NONE`.
    #[inline]
    pub const fn is_variable(self) -> bool {
        self.0 as i32 >= Self::FIRST_VARIABLE as i32
    }
}

/// A set of physical registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RegisterSet(pub u64);

impl RegisterSet {
    pub const EMPTY: Self = Self(0);
    /// Every register, and by the bits past the machine's own, state such as its flags.
    pub const ALL_STATE: Self = Self(u64::MAX);

    /// The set of `register` alone; empty unless it is physical.
    #[inline]
    pub const fn only(register: Register) -> Self {
        Self(if register.is_physical() { 1 << register.0 } else { 0 })
    }

    /// The set of the registers with these numbers.
    pub const fn of(numbers: &[u32]) -> Self {
        match numbers {
            [] => Self::EMPTY,
            [first, rest @ ..] => Self(1 << *first | Self::of(rest).0),
        }
    }

    #[inline]
    pub const fn contains(self, register: Register) -> bool {
        self.0 & Self::only(register).0 != 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The register with the lowest number.
    #[inline]
    pub fn first(self) -> Option<Register> {
        (self.0 != 0).then(|| Register(self.0.trailing_zeros()))
    }

    /// The part of this set that is in `preferred`, unless that part is empty.
    #[inline]
    pub(crate) fn narrowed(self, preferred: Self) -> Self {
        if self.meets(preferred) { self & preferred } else { self }
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Register> {
        std::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
    }
}

impl FromIterator<Register> for RegisterSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Register>>(registers: I) -> Self {
        registers.into_iter().fold(Self::EMPTY, |set, register| set | Self::only(register))
    }
}

impl BitOr for RegisterSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for RegisterSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for RegisterSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for RegisterSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for RegisterSet {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// A machine's registers, as the allocator sees them.
#[derive(Clone, Copy, Debug)]
pub struct RegisterFile {
    /// Those that may hold variables; at least six.
    pub allocatable: RegisterSet,
    /// The allocatable ones that carry arguments and results, which other values had better leave free.
    pub conventional: RegisterSet,
    /// The allocatable ones that values living within one block take first.
    pub short_lived: RegisterSet,
    /// Those that a function must give back as it got them.
    pub preserved: RegisterSet,
    /// One that is not allocatable. It is live only between the allocator's own moves.
    pub scratch: Register,
}

impl RegisterFile {
    /// Whether a call that overwrites `clobbers` leaves too few registers to be worth planning for.
    #[inline]
    pub(crate) fn is_wiped_by(&self, clobbers: RegisterSet) -> bool {
        (self.allocatable - clobbers).len() < 2
    }
}
