//! The constants of a module: initializers, and the operands that don't fit in an instruction record.

use num_bigint::{BigInt, BigUint};

use crate::interner::Interner;
use crate::{Block, ConstantId, Flags, GlobalId, Name, Op, Type};

/// A constant and its type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Constant {
    pub ty: Type,
    pub kind: ConstantKind,
}

/// The forms of a constant. A scalar has one form; an aggregate or vector may have several.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ConstantKind {
    /// The bits of an integer or float of at most 64 bits, zero-extended; or, as 0, a null pointer.
    Scalar(u64),
    /// The bits of a wider integer or float.
    Wide(BigUint),
    /// `zeroinitializer` of a type that is no scalar, or the token `none`.
    Zero,
    Undef,
    Poison,
    Global(GlobalId),
    /// An array or vector of 8-, 16-, 32- or 64-bit integers or floats, each least significant byte first.
    Data(Box<[u8]>),
    /// The members of a struct, array or vector.
    Aggregate(Box<[ConstantId]>),
    /// A vector with one value in all lanes.
    Splat(ConstantId),
    Expression(Box<Expression>),
    BlockAddress(GlobalId, Block),
    InlineAsm(Box<InlineAsm>),
    DsoLocalEquivalent(GlobalId),
    NoCfi(GlobalId),
    /// The operands of `ptrauth (…)`.
    PointerAuthentication(Box<[ConstantId]>),
}

/// An operation on constants. It means what the instruction means; `shufflevector` has its mask as a third
/// operand, and `extractvalue` and `insertvalue` their indices as further ones.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Expression {
    pub op: Op,
    /// As [`Instruction::detail`](crate::Instruction::detail).
    pub detail: u8,
    pub flags: Flags,
    /// The source type of `getelementptr`; otherwise `void`.
    pub source: Type,
    /// The `inrange` of `getelementptr`.
    pub in_range: Option<(BigInt, BigInt)>,
    pub operands: Box<[ConstantId]>,
}

/// Inline assembly, which stands as the callee of a call.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct InlineAsm {
    pub function_type: Type,
    pub text: Name,
    pub constraints: Name,
    pub side_effects: bool,
    pub align_stack: bool,
    pub intel_dialect: bool,
    pub unwinds: bool,
}

/// The interned constants of a module. Readers hold their nesting to [`NESTING`](crate::limits::NESTING).
#[derive(Clone, Default)]
pub struct Constants(Interner<Constant>);

impl Constants {
    /// The one number of this constant.
    pub fn intern(&self, ty: Type, kind: ConstantKind) -> ConstantId {
        let newest = kind.operands().iter().map(|part| part.0).max();
        ConstantId(self.0.intern_whole::<Constant, _>(Constant { ty, kind }, newest, |constant| constant))
    }

    /// The integer or float of type `ty` with these bits, which must fit it.
    pub fn bits(&self, ty: Type, bits: BigUint) -> ConstantId {
        self.intern(ty, ConstantKind::from_bits(ty, bits))
    }

    /// The zero of any type.
    pub fn zero(&self, ty: Type) -> ConstantId {
        if ty.scalar_bits().is_some() || ty.is_pointer() {
            self.bits(ty, BigUint::ZERO)
        } else {
            self.intern(ty, ConstantKind::Zero)
        }
    }

    /// A member of a constant struct, array or vector, given the member's type; `None` for an expression.
    pub fn member(&self, constant: ConstantId, index: u64, member: Type) -> Option<ConstantId> {
        let index = usize::try_from(index).ok()?;
        match &self[constant].kind {
            ConstantKind::Zero => Some(self.zero(member)),
            kind @ (ConstantKind::Undef | ConstantKind::Poison) => Some(self.intern(member, kind.clone())),
            ConstantKind::Splat(lane) => Some(*lane),
            ConstantKind::Aggregate(members) => members.get(index).copied(),
            ConstantKind::Data(bytes) => {
                let bytes = bytes.chunks(member.scalar_bits()?.div_ceil(8) as usize).nth(index)?;
                let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
                Some(self.intern(member, ConstantKind::Scalar(bits)))
            }
            _ => None,
        }
    }

    /// All constants so far. Each comes after those that it holds.
    pub fn keys(&self) -> impl ExactSizeIterator<Item = ConstantId> + use<> {
        (0..self.0.len() as u32).map(ConstantId)
    }
}

impl ConstantKind {
    /// The integer or float of type `ty` with these bits, which must fit it.
    pub fn from_bits(ty: Type, bits: BigUint) -> Self {
        match ty.scalar_bits() {
            Some(65..) => Self::Wide(bits),
            _ => Self::Scalar(bits.iter_u64_digits().next().unwrap_or(0)),
        }
    }

    /// The constants that this one holds.
    pub fn operands(&self) -> &[ConstantId] {
        match self {
            Self::Aggregate(operands) | Self::PointerAuthentication(operands) => operands,
            Self::Splat(lane) => std::slice::from_ref(lane),
            Self::Expression(expression) => &expression.operands,
            _ => &[],
        }
    }

    /// The global that this constant itself names.
    pub fn global(&self) -> Option<GlobalId> {
        match *self {
            Self::Global(global)
            | Self::BlockAddress(global, _)
            | Self::DsoLocalEquivalent(global)
            | Self::NoCfi(global) => Some(global),
            _ => None,
        }
    }
}

impl std::ops::Index<ConstantId> for Constants {
    type Output = Constant;
    #[inline]
    fn index(&self, constant: ConstantId) -> &Constant {
        self.0.get(constant.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wholes_of_the_same_newest_part_each_have_one_number() {
        let constants = Constants::default();
        let [old, new] = [1, 2].map(|bits| constants.intern(Type::I32, ConstantKind::Scalar(bits)));
        let pair = Type::vector(Type::I32, 2).unwrap();
        let wholes = || {
            [[old, new], [new, old], [new, new], [old, old]]
                .map(|parts| constants.intern(pair, ConstantKind::Aggregate(parts.into())).0)
        };
        assert_eq!([wholes(), wholes()], [[2, 3, 4, 5]; 2]);
    }
}
