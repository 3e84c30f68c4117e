//! Types. A scalar or vector type is spelt out in its 32 bits, so passes make and test them with no table.

mod table;

use std::fmt;

pub use self::table::{FunctionType, StructName, StructType, TargetType, TypeKind, Types};
use crate::limits;

/// A type. Two types of one module are the same exactly when they are equal.
///
/// The top four bits are a tag. Vectors set the highest, then say whether they scale and what their lanes
/// are; below stand the lane count less one, and the lane's width, float kind or address space.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type(pub(crate) u32);

const TAG_SHIFT: u32 = 28;
const SIMPLE: u32 = 0;
const INT: u32 = 1;
const FLOAT: u32 = 2;
const POINTER: u32 = 3;
const STRUCT: u32 = 4;
const ARRAY: u32 = 5;
const FUNCTION: u32 = 6;
const TARGET: u32 = 7;
const VECTOR: u32 = 8;
const SCALABLE: u32 = 4;
/// The lane tag of a vector whose integer lanes are too wide for [`LANE_BITS`].
const WIDE_LANE: u32 = 0;
const LANE_BITS: u32 = 12;
const WIDE_LANE_BITS: u32 = 20;

/// The floating-point formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FloatKind {
    Half,
    BFloat,
    Float,
    Double,
    Fp128,
    X86Fp80,
    PpcFp128,
}

impl FloatKind {
    /// Every format.
    pub const ALL: [Self; 7] =
        [Self::Half, Self::BFloat, Self::Float, Self::Double, Self::Fp128, Self::X86Fp80, Self::PpcFp128];

    /// The width of a value.
    pub const fn bits(self) -> u32 {
        [16, 16, 32, 64, 128, 80, 128][self as usize]
    }

    /// The format's keyword in LLVM text.
    pub const fn name(self) -> &'static str {
        ["half", "bfloat", "float", "double", "fp128", "x86_fp80", "ppc_fp128"][self as usize]
    }
}

impl Type {
    pub const VOID: Self = Self::tagged(SIMPLE, 0);
    pub const LABEL: Self = Self::tagged(SIMPLE, 1);
    pub const METADATA: Self = Self::tagged(SIMPLE, 2);
    pub const TOKEN: Self = Self::tagged(SIMPLE, 3);
    pub const X86_AMX: Self = Self::tagged(SIMPLE, 4);
    pub const I1: Self = Self::int(1);
    pub const I8: Self = Self::int(8);
    pub const I16: Self = Self::int(16);
    pub const I32: Self = Self::int(32);
    pub const I64: Self = Self::int(64);
    pub const I128: Self = Self::int(128);
    pub const HALF: Self = Self::float(FloatKind::Half);
    pub const BFLOAT: Self = Self::float(FloatKind::BFloat);
    pub const F32: Self = Self::float(FloatKind::Float);
    pub const F64: Self = Self::float(FloatKind::Double);
    pub const F128: Self = Self::float(FloatKind::Fp128);
    /// A pointer into address space 0.
    pub const PTR: Self = Self::pointer(0);

    #[inline]
    const fn tagged(tag: u32, payload: u32) -> Self {
        debug_assert!(payload < 1 << TAG_SHIFT);
        Self(tag << TAG_SHIFT | payload)
    }

    #[inline]
    const fn tag(self) -> u32 {
        self.0 >> TAG_SHIFT
    }

    #[inline]
    const fn payload(self) -> u32 {
        self.0 & ((1 << TAG_SHIFT) - 1)
    }

    #[inline]
    const fn payload_if(self, tag: u32) -> Option<u32> {
        if self.tag() == tag { Some(self.payload()) } else { None }
    }

    /// The integer type of `bits` bits, from 1 to [`limits::INTEGER_BITS`].
    #[inline]
    pub const fn int(bits: u32) -> Self {
        Self::tagged(INT, bits)
    }

    /// A floating-point type.
    #[inline]
    pub const fn float(kind: FloatKind) -> Self {
        Self::tagged(FLOAT, kind as u32)
    }

    /// A pointer into an address space, whose number has at most 24 bits.
    #[inline]
    pub const fn pointer(space: u32) -> Self {
        Self::tagged(POINTER, space)
    }

    /// A vector of integers, floats or pointers; `None` for other lanes, no lanes, or past the limits.
    pub const fn vector(lane: Self, lanes: u32) -> Option<Self> {
        let (tag, shift) = match lane.tag() {
            INT if lane.payload() >> LANE_BITS != 0 => (WIDE_LANE, WIDE_LANE_BITS),
            INT | FLOAT | POINTER => (lane.tag(), LANE_BITS),
            _ => return None,
        };
        const _: () = assert!(limits::VECTOR_LANES == 1 << (TAG_SHIFT - LANE_BITS));
        if lanes == 0 || lanes > 1 << (TAG_SHIFT - shift) || lane.payload() >> shift != 0 {
            return None;
        }
        Some(Self::tagged(VECTOR | tag, (lanes - 1) << shift | lane.payload()))
    }

    /// `<vscale x lanes x lane>`.
    pub fn scalable_vector(lane: Self, lanes: u32) -> Option<Self> {
        Self::vector(lane, lanes).map(|vector| Self(vector.0 | SCALABLE << TAG_SHIFT))
    }

    /// This type's shape, scalar or vector, with another lane type.
    pub fn with_lane(self, lane: Self) -> Option<Self> {
        match self.lanes() {
            None => Some(lane),
            Some(lanes) if self.is_scalable() => Self::scalable_vector(lane, lanes),
            Some(lanes) => Self::vector(lane, lanes),
        }
    }

    /// The width of an integer type.
    #[inline]
    pub const fn int_bits(self) -> Option<u32> {
        self.payload_if(INT)
    }

    /// The format of a floating-point type.
    #[inline]
    pub fn float_kind(self) -> Option<FloatKind> {
        self.payload_if(FLOAT).map(|kind| FloatKind::ALL[kind as usize])
    }

    /// The address space of a pointer type.
    #[inline]
    pub const fn address_space(self) -> Option<u32> {
        self.payload_if(POINTER)
    }

    #[inline]
    const fn lane_shift(self) -> u32 {
        if self.tag() & 3 == WIDE_LANE { WIDE_LANE_BITS } else { LANE_BITS }
    }

    /// The lane count of a vector type; of a scalable one, the least.
    #[inline]
    pub const fn lanes(self) -> Option<u32> {
        if self.is_vector() { Some((self.payload() >> self.lane_shift()) + 1) } else { None }
    }

    /// A vector's lane type, and any other type itself.
    #[inline]
    pub const fn lane(self) -> Self {
        if !self.is_vector() {
            return self;
        }
        let tag = if self.tag() & 3 == WIDE_LANE { INT } else { self.tag() & 3 };
        Self::tagged(tag, self.payload() & ((1 << self.lane_shift()) - 1))
    }

    #[inline]
    pub const fn is_int(self) -> bool {
        self.tag() == INT
    }

    #[inline]
    pub const fn is_float(self) -> bool {
        self.tag() == FLOAT
    }

    #[inline]
    pub const fn is_pointer(self) -> bool {
        self.tag() == POINTER
    }

    /// Whether this is a vector, fixed or scalable.
    #[inline]
    pub const fn is_vector(self) -> bool {
        self.tag() & VECTOR != 0
    }

    #[inline]
    pub const fn is_scalable(self) -> bool {
        self.is_vector() && self.tag() & SCALABLE != 0
    }

    /// Whether this is a struct or an array.
    #[inline]
    pub const fn is_aggregate(self) -> bool {
        matches!(self.tag(), STRUCT | ARRAY)
    }

    /// Whether this type stands in its module's table; if not, it means the same in every module.
    #[inline]
    pub const fn is_compound(self) -> bool {
        matches!(self.tag(), STRUCT..=TARGET)
    }

    /// The width of an integer or floating-point type.
    #[inline]
    pub fn scalar_bits(self) -> Option<u32> {
        self.int_bits().or_else(|| self.float_kind().map(FloatKind::bits))
    }
}

/// Prints as LLVM text does, except for the types that need their module: see [`Types::display`].
impl fmt::Debug for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let payload = self.payload();
        match (self.tag(), self.lanes()) {
            (_, Some(lanes)) if self.is_scalable() => write!(f, "<vscale x {lanes} x {:?}>", self.lane()),
            (_, Some(lanes)) => write!(f, "<{lanes} x {:?}>", self.lane()),
            (SIMPLE, _) => f.write_str(["void", "label", "metadata", "token", "x86_amx"][payload as usize]),
            (INT, _) => write!(f, "i{payload}"),
            (FLOAT, _) => f.write_str(FloatKind::ALL[payload as usize].name()),
            (POINTER, _) if payload == 0 => f.write_str("ptr"),
            (POINTER, _) => write!(f, "ptr addrspace({payload})"),
            _ => write!(f, "type#{payload}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vectors_give_back_their_lanes() {
        for lane in [Type::I1, Type::int(4095), Type::int(4096), Type::BFLOAT, Type::pointer(3)] {
            for lanes in [1, 3, 256] {
                let vector = Type::vector(lane, lanes).unwrap();
                assert_eq!((vector.lane(), vector.lanes(), vector.is_scalable()), (lane, Some(lanes), false));
                assert!(!vector.is_compound() && !vector.is_int());
            }
        }
        assert_eq!(Type::vector(Type::I8, limits::VECTOR_LANES + 1), None);
        assert_eq!(format!("{:?}", Type::scalable_vector(Type::F32, 4).unwrap()), "<vscale x 4 x float>");
    }
}
