//! The parts of an instruction: registers, operations, conditions and kinds of access, with their names.

use std::ops::RangeInclusive;

/// One of the 32 registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Register(u8);

impl Register {
    /// Reads as 0; writes are discarded.
    pub const ZERO: Self = Self(0);
    /// Reads as -1; writes are discarded.
    pub const ONES: Self = Self(1);
    /// Reads as the instruction's own address; a write jumps.
    pub const PC: Self = Self(2);
    /// The stack pointer.
    pub const SP: Self = Self(4);
    /// The frame pointer.
    pub const FP: Self = Self(5);
    /// The return address during a call sequence.
    pub const RCA: Self = Self(15);

    /// The register with this number, modulo 32.
    pub const fn new(number: u8) -> Self {
        Self(number % 32)
    }

    /// From 0 to 31.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The name in assembly, without `%`.
    pub const fn name(self) -> &'static str {
        const NAMES: [&str; 32] = [
            "r0", "r1", "pc", "r3", "sp", "fp", "r6", "r7", "rv", "r9", "rr1", "rr2", "r12", "r13", "r14",
            "rca", "r16", "r17", "r18", "r19", "r20", "r21", "r22", "r23", "r24", "r25", "r26", "r27", "r28",
            "r29", "r30", "r31",
        ];
        NAMES[self.0 as usize]
    }

    /// The register with this name, or with `r` and its number as name.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        let number = match *name {
            [b'r', ones @ b'0'..=b'9'] => ones - b'0',
            [b'r', tens @ b'1'..=b'3', ones @ b'0'..=b'9'] => (tens - b'0') * 10 + (ones - b'0'),
            [_, _] | [_, _, _] => (0..16).find(|&number| Self(number).name().as_bytes() == name)?,
            _ => return None,
        };
        (number < 32).then_some(Self(number))
    }
}

/// Declares an enumeration whose values have names in assembly, in the order of their encodings.
macro_rules! named {
    ($(#[$doc:meta])* $type:ident { $($(#[$value_doc:meta])* $value:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $type {
            $($(#[$value_doc])* $value,)*
        }

        impl $type {
            /// Every value, in order.
            pub const ALL: &[Self] = &[$(Self::$value),*];

            /// The name in assembly.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)*
                }
            }

            /// The value with this name.
            pub fn from_name(name: &[u8]) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.name().as_bytes() == name)
            }
        }
    };
}

named! {
    /// An operation of the arithmetic and logic unit.
    AluOp {
        /// `a + b`.
        Add = "add",
        /// `a + b + C`.
        AddCarry = "addc",
        /// `a + !b + 1`: C is set if there was no borrow.
        Sub = "sub",
        /// `a + !b + C`.
        SubBorrow = "subb",
        /// `a & b`.
        And = "and",
        /// `a | b`.
        Or = "or",
        /// `a ^ b`.
        Xor = "xor",
        /// Shifts left by a positive amount, and right by a negative one, bringing in zeros.
        Shift = "sh",
        /// Likewise, but copies the sign when shifting right.
        ShiftArithmetic = "sha",
    }
}

impl AluOp {
    /// Whether this is either kind of shift.
    pub const fn is_shift(self) -> bool {
        matches!(self, Self::Shift | Self::ShiftArithmetic)
    }

    /// The half of a constant operand that the instruction doesn't hold.
    pub(super) const fn other_half(self) -> u16 {
        if matches!(self, Self::And) { u16::MAX } else { 0 }
    }

    /// The operand that the fields of an [`AluConstant`](super::Instruction::AluConstant) stand for.
    pub const fn constant_value(self, constant: u16, high: bool) -> u32 {
        match high {
            _ if self.is_shift() => constant as i16 as u32,
            true => (constant as u32) << 16 | self.other_half() as u32,
            false => (self.other_half() as u32) << 16 | constant as u32,
        }
    }
}

named! {
    /// A test of the flags. The comparisons speak of the operands of the `sub.f` that set them.
    Condition {
        /// Always.
        True = "t",
        /// Never.
        False = "f",
        /// C and not Z.
        UnsignedGreater = "ugt",
        /// Z or not C.
        UnsignedLessOrEqual = "ule",
        /// Not C.
        UnsignedLess = "ult",
        /// C.
        UnsignedGreaterOrEqual = "uge",
        /// Not Z.
        NotEqual = "ne",
        /// Z.
        Equal = "eq",
        /// Not V.
        NoOverflow = "vc",
        /// V.
        Overflow = "vs",
        /// Not N.
        Plus = "pl",
        /// N.
        Minus = "mi",
        /// N equals V.
        GreaterOrEqual = "ge",
        /// N differs from V.
        Less = "lt",
        /// N equals V, and not Z.
        Greater = "gt",
        /// N differs from V, or Z.
        LessOrEqual = "le",
    }
}

impl Condition {
    /// The condition that holds exactly when this one doesn't.
    pub const fn inverted(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

named! {
    /// A count of bits. Each gives 32 for the operand that has nothing but the bits it counts.
    CountOp {
        /// The bits that are set.
        Ones = "popc",
        /// The zeros above the highest set bit.
        LeadingZeros = "leadz",
        /// The zeros below the lowest set bit.
        TrailingZeros = "trailz",
    }
}

named! {
    /// The direction and size of a memory access.
    Access {
        /// Loads 32 bits.
        LoadWord = "ld",
        /// Loads 16 bits and extends their sign.
        LoadHalf = "ld.h",
        /// Loads 16 bits and extends them with zeros.
        LoadHalfUnsigned = "uld.h",
        /// Loads 8 bits and extends their sign.
        LoadByte = "ld.b",
        /// Loads 8 bits and extends them with zeros.
        LoadByteUnsigned = "uld.b",
        /// Stores 32 bits.
        StoreWord = "st",
        /// Stores 16 bits.
        StoreHalf = "st.h",
        /// Stores 8 bits.
        StoreByte = "st.b",
    }
}

impl Access {
    /// The store or the load of a word.
    pub const fn word(store: bool) -> Self {
        if store { Self::StoreWord } else { Self::LoadWord }
    }

    /// Whether it writes to memory.
    pub const fn is_store(self) -> bool {
        matches!(self, Self::StoreWord | Self::StoreHalf | Self::StoreByte)
    }

    /// Whether it extends a part of a word with zeros.
    pub const fn is_unsigned(self) -> bool {
        matches!(self, Self::LoadHalfUnsigned | Self::LoadByteUnsigned)
    }

    /// The number of bytes.
    pub const fn size(self) -> u32 {
        match self {
            Self::LoadWord | Self::StoreWord => 4,
            Self::LoadHalf | Self::LoadHalfUnsigned | Self::StoreHalf => 2,
            Self::LoadByte | Self::LoadByteUnsigned | Self::StoreByte => 1,
        }
    }

    /// The constant offsets that an instruction can hold.
    pub const fn offsets(self) -> RangeInclusive<i32> {
        if self.size() == 4 { -0x8000..=0x7fff } else { -0x200..=0x1ff }
    }
}

/// Which address an access uses, and whether its base register changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Indexing {
    /// Accesses base plus offset; the base stays.
    Offset,
    /// Accesses base plus offset, and writes that sum to the base.
    PreUpdate,
    /// Accesses the base, and writes base plus offset to it.
    PostUpdate,
}
