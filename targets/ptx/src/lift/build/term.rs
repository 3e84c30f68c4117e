//! Values with operators. Arithmetic wraps, `>>` fills with zeros, and what is constant is worked out at once.

use outrigger_ir::{Align, FloatPredicate, Instruction, IntPredicate, Op, Type, Value};

use super::Builder;
use crate::lift::format::width;

#[derive(Clone, Copy)]
pub(crate) struct Term<'b> {
    pub(crate) builder: &'b Builder<'b>,
    pub(crate) value: Value,
    pub(crate) ty: Type,
}

/// A term, or a number that takes the type of the term beside it.
pub(crate) trait Beside<'b>: Copy {
    fn beside(self, other: Term<'b>) -> Term<'b>;
}

impl<'b> Beside<'b> for Term<'b> {
    fn beside(self, _: Self) -> Self {
        self
    }
}

impl<'b> Beside<'b> for u64 {
    fn beside(self, other: Term<'b>) -> Term<'b> {
        other.builder.constant(other.ty, self)
    }
}

impl<'b> Beside<'b> for f32 {
    fn beside(self, other: Term<'b>) -> Term<'b> {
        other.builder.constant(Type::F32, self.to_bits().into()).to_float(other.ty)
    }
}

fn fold(op: Op, a: u64, b: u64) -> Option<u64> {
    Some(match op {
        Op::Add => a.wrapping_add(b),
        Op::Sub => a.wrapping_sub(b),
        Op::Mul => a.wrapping_mul(b),
        Op::And => a & b,
        Op::Or => a | b,
        Op::Xor => a ^ b,
        Op::Shl => a.checked_shl(b.try_into().ok()?)?,
        Op::LShr => a.checked_shr(b.try_into().ok()?)?,
        Op::UMin => a.min(b),
        _ => return None,
    })
}

impl<'b> Term<'b> {
    fn record(self) -> Instruction {
        self.builder.body()[self.value]
    }

    /// Its bits, if it is a constant.
    pub(crate) fn known(self) -> Option<u64> {
        self.record().as_scalar()
    }

    pub(crate) fn width(self) -> u64 {
        width(self.ty).into()
    }

    /// A number of the same type.
    pub(crate) fn like(self, number: impl Beside<'b>) -> Self {
        number.beside(self)
    }

    pub(crate) fn unary(self, op: Op) -> Self {
        self.cast(op, self.ty)
    }

    pub(crate) fn binary(self, op: Op, other: impl Beside<'b>) -> Self {
        let other = self.like(other);
        match (self.known(), other.known()) {
            (Some(a), Some(b)) if let Some(bits) = fold(op, a, b) => self.like(bits),
            (_, Some(0)) if matches!(op, Op::Add | Op::Or | Op::Shl | Op::LShr | Op::AShr) => self,
            (Some(0), _) if op == Op::Or => other,
            _ => self.builder.op(op, self.ty, [self, other]),
        }
    }

    pub(crate) fn ternary(self, op: Op, second: Self, third: Self) -> Self {
        self.builder.op(op, self.ty, [self, second, third])
    }

    pub(crate) fn at_most(self, limit: impl Beside<'b>) -> Self {
        self.binary(Op::UMin, limit)
    }

    /// The signed integer, or the nearest that has `bits` bits.
    pub(crate) fn clamped(self, bits: u32, is_signed: bool) -> Self {
        let greatest = self.like(u64::MAX >> (64 - bits + u32::from(is_signed)));
        self.binary(Op::SMin, greatest).binary(Op::SMax, if is_signed { !greatest } else { self.like(0) })
    }

    pub(crate) fn is(self, predicate: IntPredicate, other: impl Beside<'b>) -> Self {
        let other = self.like(other);
        match self.known().zip(other.known()).filter(|_| !predicate.is_signed()) {
            Some((a, b)) => self.builder.constant(Type::I1, predicate.holds(a.cmp(&b)).into()),
            None => self.builder.emit(Instruction::icmp(predicate, Type::I1, self.value, other.value)),
        }
    }

    pub(crate) fn compares(self, predicate: FloatPredicate, other: impl Beside<'b>) -> Self {
        let record = Instruction::new(Op::FCmp, Type::I1, [self.value, self.like(other).value]);
        self.builder.emit(record.with_detail(predicate as u8))
    }

    pub(crate) fn is_nan(self) -> Self {
        self.compares(FloatPredicate::Uno, self)
    }

    /// Whether the top bit is set, of an integer or a float.
    pub(crate) fn is_negative(self) -> Self {
        self.bits().is(IntPredicate::Slt, 0)
    }

    /// `then` if this holds.
    pub(crate) fn choose(self, then: impl Beside<'b>, otherwise: Self) -> Self {
        match (self.known(), otherwise.like(then)) {
            (Some(0), _) => otherwise,
            (Some(_), then) => then,
            (None, then) => self.builder.op(Op::Select, then.ty, [self, then, otherwise]),
        }
    }

    pub(crate) fn cast(self, op: Op, ty: Type) -> Self {
        self.builder.op(op, ty, [self])
    }

    /// The integer that has its bits.
    pub(crate) fn bits(self) -> Self {
        self.reinterpret(Type::int(width(self.ty)))
    }

    /// Changes between an integer and another type of its width.
    fn reinterpret(self, ty: Type) -> Self {
        let record = self.record();
        let is_change = matches!(record.op, Op::BitCast | Op::PtrToInt | Op::IntToPtr);
        match (is_change.then(|| self.builder.term(record.slots[0])), self.known()) {
            _ if self.ty == ty => self,
            (Some(source), _) if source.ty == ty => source,
            (_, Some(bits)) if ty.scalar_bits().is_some() => self.builder.constant(ty, bits),
            _ if ty.is_pointer() => self.cast(Op::IntToPtr, ty),
            _ if self.ty.is_pointer() => self.cast(Op::PtrToInt, ty),
            _ => self.cast(Op::BitCast, ty),
        }
    }

    /// Its bits as any type, cut off or extended.
    pub(crate) fn extend(self, ty: Type, is_signed: bool) -> Self {
        if self.ty == ty {
            return self;
        }
        let (bits, int) = (self.bits(), Type::int(width(ty)));
        let resized = match bits.known() {
            _ if bits.ty == int => bits,
            Some(known) if !is_signed => self.builder.constant(int, known),
            _ if width(ty) < width(self.ty) => bits.cast(Op::Trunc, int),
            _ => bits.cast(if is_signed { Op::SExt } else { Op::ZExt }, int),
        };
        resized.reinterpret(ty)
    }

    /// Its bits as any type, cut off or extended with zeros.
    pub(crate) fn to(self, ty: Type) -> Self {
        self.extend(ty, false)
    }

    /// The nearest float of another type.
    pub(crate) fn to_float(self, ty: Type) -> Self {
        match width(ty).cmp(&width(self.ty)) {
            _ if self.ty == ty => self,
            std::cmp::Ordering::Less => self.cast(Op::FpTrunc, ty),
            std::cmp::Ordering::Equal => self.to_float(Type::F32).to_float(ty),
            std::cmp::Ordering::Greater => self.cast(Op::FpExt, ty),
        }
    }

    /// The same address in the space of the pointer type `ty`.
    pub(crate) fn to_space(self, ty: Type) -> Self {
        if self.ty == ty { self } else { self.cast(Op::AddrSpaceCast, ty) }
    }

    /// The `index`th run of bits that is as wide as `ty`, from the lowest.
    pub(crate) fn piece(self, ty: Type, index: u64) -> Self {
        if self.ty == ty { self } else { (self.bits() >> (index * u64::from(width(ty)))).to(ty) }
    }

    /// Pieces of one type side by side, the first lowest. There is at least one.
    pub(crate) fn join(pieces: &[Self]) -> Self {
        let (step, &[first, _, ..]) = (pieces[0].width(), pieces) else { return pieces[0] };
        let ty = Type::int(step as u32 * pieces.len() as u32);
        (1..)
            .zip(&pieces[1..])
            .fold(first.to(ty), |whole, (index, piece)| whole | piece.to(ty) << (index * step))
    }

    /// The pointer so many bytes on.
    pub(crate) fn offset(self, bytes: i64) -> Self {
        match bytes {
            0 => self,
            _ => self.binary(Op::PtrAdd, self.builder.constant(Type::I64, bytes as u64)),
        }
    }

    /// The record of a load from this pointer. As on a GPU, the address must be a multiple of the size.
    pub(crate) fn loading(self, ty: Type) -> Instruction {
        Instruction::new(Op::Load, ty, [self.value]).with_align(natural(ty))
    }

    /// The same for a store.
    pub(crate) fn storing(self, term: Self) -> Instruction {
        Instruction::new(Op::Store, Type::VOID, [term.value, self.value]).with_align(natural(term.ty))
    }

    pub(crate) fn load(self, ty: Type) -> Self {
        self.builder.emit(self.loading(ty))
    }

    pub(crate) fn store(self, term: Self) {
        self.builder.emit(self.storing(term));
    }

    /// A field of a struct.
    pub(crate) fn field(self, ty: Type, index: u32) -> Self {
        let path = self.builder.body().add_numbers(&[index]);
        self.builder.emit(Instruction::new(Op::ExtractValue, ty, [self.value]).with_payload(path))
    }

    pub(crate) fn with_field(self, index: u32, field: Self) -> Self {
        let path = self.builder.body().add_numbers(&[index]);
        self.builder
            .emit(Instruction::new(Op::InsertValue, self.ty, [self.value, field.value]).with_payload(path))
    }

    /// The alignment that is its size.
    pub(crate) fn natural_alignment(self) -> Align {
        natural(self.ty)
    }
}

fn natural(ty: Type) -> Align {
    Align::new(width(ty).div_ceil(8).into()).unwrap_or(Align::ONE)
}

macro_rules! operators {
    ($($name:ident $method:ident $int:ident $($float:ident)?;)*) => {$(
        impl<'b, T: Beside<'b>> std::ops::$name<T> for Term<'b> {
            type Output = Self;
            fn $method(self, other: T) -> Self {
                $(if self.ty.is_float() {
                    return self.binary(Op::$float, other);
                })?
                self.binary(Op::$int, other)
            }
        }
    )*};
}

operators! {
    Add add Add FAdd;
    Sub sub Sub FSub;
    Mul mul Mul FMul;
    Div div UDiv FDiv;
    BitAnd bitand And;
    BitOr bitor Or;
    BitXor bitxor Xor;
    Shl shl Shl;
    Shr shr LShr;
}

impl std::ops::Neg for Term<'_> {
    type Output = Self;
    fn neg(self) -> Self {
        if self.ty.is_float() { self.unary(Op::FNeg) } else { self.like(0) - self }
    }
}

impl std::ops::Not for Term<'_> {
    type Output = Self;
    fn not(self) -> Self {
        self ^ self.builder.constant(Type::I1, 1).spread(self.ty)
    }
}

impl Term<'_> {
    /// A truth value in all bits of the integer `ty`.
    pub(crate) fn spread(self, ty: Type) -> Self {
        match self.known() {
            Some(truth) if width(ty) <= 64 => self.builder.constant(ty, truth.wrapping_neg()),
            _ => self.extend(ty, true),
        }
    }
}
