//! The vocabulary of expansions: values with operators, which emit instructions.

use outrigger_ir::{Error, Instruction, IntPredicate, Op, Type, Value, error};
use smallvec::SmallVec;

use super::{Extension, Sweep};
use crate::rules::legality::Query;

/// A value of any type, legal or not. `>>` on it is the logical shift.
#[derive(Clone, Copy)]
pub(crate) struct Term<'s> {
    pub(crate) sweep: &'s Sweep<'s>,
    pub(crate) value: Value,
    pub(crate) ty: Type,
}

pub(crate) type Terms<'s> = SmallVec<[Term<'s>; 4]>;

/// A term, or a number that takes the type of the term beside it.
pub(crate) trait Operand<'s> {
    fn beside(self, other: Term<'s>) -> Term<'s>;
}

impl<'s> Operand<'s> for Term<'s> {
    fn beside(self, _: Term<'s>) -> Term<'s> {
        self
    }
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl<'s> Operand<'s> for $number {
            fn beside(self, other: Term<'s>) -> Term<'s> {
                other.constant(self.into())
            }
        }
    )*};
}
numbers!(i32 u32 u64 i128);

macro_rules! operators {
    ($($operator:ident $method:ident $op:ident),*) => {$(
        impl<'s, Right: Operand<'s>> std::ops::$operator<Right> for Term<'s> {
            type Output = Self;
            fn $method(self, right: Right) -> Self {
                self.binary(Op::$op, right)
            }
        }
    )*};
}
operators!(Add add Add, Sub sub Sub, Mul mul Mul, BitAnd bitand And, BitOr bitor Or, BitXor bitxor Xor);
operators!(Shl shl Shl, Shr shr LShr);

impl std::ops::Not for Term<'_> {
    type Output = Self;
    fn not(self) -> Self {
        self ^ -1
    }
}

impl std::ops::Neg for Term<'_> {
    type Output = Self;
    fn neg(self) -> Self {
        self.constant(0) - self
    }
}

impl<'s> Sweep<'s> {
    /// Emits an operation that carries nothing but its operands.
    pub(crate) fn apply<const N: usize>(&'s self, op: Op, ty: Type, operands: [Term<'s>; N]) -> Term<'s> {
        self.emit(Instruction::new(op, ty, operands.map(|operand| operand.value)))
    }

    /// The operands of a record.
    pub(super) fn terms(&'s self, record: &Instruction) -> Terms<'s> {
        let mut terms = Terms::new();
        self.read(|body| {
            body.operands_of(record)
                .iter()
                .for_each(|&value| terms.push(Term { sweep: self, value, ty: body.ty(value) }))
        });
        terms
    }

    pub(crate) fn poison(&'s self, ty: Type) -> Term<'s> {
        self.detached(Instruction::new(Op::Poison, ty, []))
    }

    /// The result of what has none.
    pub(crate) fn nothing(&'s self) -> Term<'s> {
        self.hold(Type::VOID, &[])
    }

    /// A type that can count up to `bits`, and is a word if that will do.
    pub(crate) fn count_type(&self, bits: u32) -> Type {
        Type::int(self.rules.word().int_bits().unwrap_or(1).max(bits.ilog2() + 1))
    }
}

impl<'s> Term<'s> {
    /// The width of an integer or float.
    pub(crate) fn bits(self) -> u32 {
        self.ty.scalar_bits().unwrap_or(0)
    }

    pub(crate) fn record(self) -> Instruction {
        self.sweep.record(self.value)
    }

    /// An integer of this type.
    pub(crate) fn constant(self, number: i128) -> Self {
        self.sweep.int(self.ty, number)
    }

    pub(crate) fn unary(self, op: Op) -> Self {
        self.sweep.apply(op, self.ty, [self])
    }

    pub(crate) fn binary(self, op: Op, right: impl Operand<'s>) -> Self {
        self.sweep.apply(op, self.ty, [self, right.beside(self)])
    }

    pub(crate) fn cast(self, op: Op, to: Type) -> Self {
        if self.ty == to { self } else { self.sweep.apply(op, to, [self]) }
    }

    pub(crate) fn ashr(self, amount: impl Operand<'s>) -> Self {
        self.binary(Op::AShr, amount)
    }

    /// All ones if it is negative, else zero.
    pub(crate) fn sign(self) -> Self {
        self.ashr(self.bits() - 1)
    }

    /// The least signed integer of this type.
    pub(crate) fn sign_bit(self) -> Self {
        self.constant(1) << (self.bits() - 1)
    }

    /// Its negation where `sign` is all ones, and itself where that is zero.
    pub(crate) fn negate_if(self, sign: Self) -> Self {
        (self ^ sign) - sign
    }

    /// Compares integers or pointers.
    pub(crate) fn is(self, predicate: IntPredicate, right: impl Operand<'s>) -> Self {
        self.sweep.emit(Instruction::icmp(predicate, Type::I1, self.value, right.beside(self).value))
    }

    /// With `self` as the condition.
    pub(crate) fn select(self, then: Self, otherwise: impl Operand<'s>) -> Self {
        self.sweep.apply(Op::Select, then.ty, [self, then, otherwise.beside(then)])
    }

    /// Zero-extends or truncates.
    pub(crate) fn zext(self, to: Type) -> Self {
        self.resize(to, Extension::Zero)
    }

    /// Sign-extends or truncates.
    pub(crate) fn sext(self, to: Type) -> Self {
        self.resize(to, Extension::Sign)
    }

    /// Truncates, or extends with unspecified bits.
    pub(crate) fn trunc(self, to: Type) -> Self {
        self.resize(to, Extension::Any)
    }

    /// The bits of any scalar or vector.
    pub(crate) fn to_int(self) -> Self {
        let ints = self.ty.with_lane(self.sweep.int_like(self.ty.lane())).unwrap_or(self.ty);
        let plain = if self.ty.lane().is_pointer() { self.cast(Op::PtrToInt, ints) } else { self };
        plain.cast(Op::BitCast, self.sweep.int_like(self.ty))
    }

    /// The scalar or vector with the bits of this integer.
    pub(crate) fn reinterpret(self, to: Type) -> Self {
        match to.with_lane(self.sweep.int_like(to.lane())) {
            Some(ints) if to.lane().is_pointer() => self.cast(Op::BitCast, ints).cast(Op::IntToPtr, to),
            _ => self.cast(Op::BitCast, to),
        }
    }

    /// This pointer moved by a number of bytes.
    pub(crate) fn offset(self, bytes: impl Operand<'s>) -> Self {
        let index = Self { ty: self.sweep.index_type(self.ty), ..self };
        self.sweep.apply(Op::PtrAdd, self.ty, [self, bytes.beside(index)])
    }
}

/// An instruction that is being legalized.
#[derive(Clone, Copy)]
pub(crate) struct Operation<'s> {
    pub(crate) sweep: &'s Sweep<'s>,
    pub(crate) record: Instruction,
}

impl std::ops::Deref for Operation<'_> {
    type Target = Instruction;
    fn deref(&self) -> &Instruction {
        &self.record
    }
}

impl<'s> Operation<'s> {
    #[inline]
    pub(crate) fn operand(&self, index: usize) -> Term<'s> {
        self.sweep.term(self.sweep.read(|body| body.operands_of(self)[index]))
    }

    /// Its first operands.
    pub(crate) fn operands<const N: usize>(&self) -> [Term<'s>; N] {
        std::array::from_fn(|index| self.operand(index))
    }

    pub(crate) fn all_operands(&self) -> Terms<'s> {
        self.sweep.terms(self)
    }

    /// Emits the same operation with another result type and other operands.
    pub(crate) fn again(&self, ty: Type, operands: &[Term<'s>]) -> Term<'s> {
        let (mut record, values) = (Instruction { ty, ..self.record }, operands.iter().map(|it| it.value));
        if record.op.arity().is_some() {
            record.slots.iter_mut().zip(values).for_each(|(slot, value)| *slot = value);
        } else {
            record.slots = self.sweep.write(|body| body.pooled(self.op, ty, values)).slots;
            record = record.with_payload(self.payload());
        }
        self.sweep.emit(record)
    }

    /// The result of an operation that has two.
    pub(crate) fn pair(&self, first: Term<'s>, second: Term<'s>) -> Term<'s> {
        self.sweep.compose(self.ty, &[first, second])
    }

    pub(crate) fn query(&self) -> Query {
        self.sweep.read(|body| self.sweep.query(body, self))
    }

    pub(crate) fn fail(&self, error: Error) -> Term<'s> {
        self.sweep.fail(error);
        self.sweep.poison(self.ty)
    }

    /// Reports that nothing leads from here to legal operations.
    pub(crate) fn gap(&self) -> Term<'s> {
        self.fail(error!("the target has no way to do `{}`", self.query()))
    }
}
