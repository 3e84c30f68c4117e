//! Words and addresses as sums of a loop's counters and of values that don't change in it.

use outrigger_ir::{Body, Flags, Module, Op, Type, TypeKind, Value};
use smallvec::SmallVec;

const MOST_TERMS: usize = 4;

/// `value × factor × coefficient`. The factor is invariant, or `NONE` for 1.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Term {
    pub(super) value: Value,
    pub(super) factor: Value,
    pub(super) coefficient: i32,
}

/// A sum, modulo the word. That of a pointer has one term that is a pointer.
#[derive(Clone, Default)]
pub(super) struct Affine {
    pub(super) terms: SmallVec<[Term; MOST_TERMS]>,
    pub(super) offset: i32,
}

impl Affine {
    /// A number, or a value that is not looked into.
    pub(super) fn leaf(body: &Body, value: Value) -> Self {
        match body[value].as_signed().filter(|_| body.ty(value).is_int()) {
            Some(number) => Self { offset: number as i32, ..Self::default() },
            None => {
                let term = Term { value, factor: Value::NONE, coefficient: 1 };
                Self { terms: SmallVec::from_slice(&[term]), offset: 0 }
            }
        }
    }

    /// Whether the two differ by a constant.
    pub(super) fn is_parallel(&self, other: &Self, body: &Body) -> bool {
        // Each use of a global has a record of its own.
        let same = |a: Value, b: Value| {
            a == b || body[a].op == Op::Global && body[a].slots == body[b].slots && body[b].op == Op::Global
        };
        let matches = |a: &Term, b: &Term| {
            same(a.value, b.value) && (a.factor, a.coefficient) == (b.factor, b.coefficient)
        };
        self.terms.len() == other.terms.len()
            && self.terms.iter().all(|a| other.terms.iter().any(|b| matches(a, b)))
            && other.terms.iter().all(|b| self.terms.iter().any(|a| matches(a, b)))
    }

    /// `self + other × scale`.
    fn plus(mut self, other: &Self, scale: i32) -> Option<Self> {
        self.offset = self.offset.wrapping_add(other.offset.wrapping_mul(scale));
        for term in &other.terms {
            let coefficient = term.coefficient.wrapping_mul(scale);
            match self.terms.iter_mut().find(|own| (own.value, own.factor) == (term.value, term.factor)) {
                Some(own) => own.coefficient = own.coefficient.wrapping_add(coefficient),
                None => self.terms.push(Term { coefficient, ..*term }),
            }
        }
        // A sum names all that it is computed from, so terms may not cancel.
        (self.terms.len() <= MOST_TERMS && self.terms.iter().all(|term| term.coefficient != 0))
            .then_some(self)
    }

    fn times(self, body: &Body, factor: Value) -> Option<Self> {
        let leaf = Self::leaf(body, factor);
        if leaf.terms.is_empty() {
            return Self::default().plus(&self, leaf.offset);
        }
        let scaled = |term: &Term| (term.factor == Value::NONE).then_some(Term { factor, ..*term });
        let terms = self.terms.iter().map(scaled).collect::<Option<_>>()?;
        let product = Self { terms, offset: 0 };
        if self.offset == 0 { Some(product) } else { product.plus(&leaf, self.offset) }
    }
}

/// Whether an instruction may be a sum at all.
#[inline]
pub(super) fn may_be_affine(body: &Body, value: Value) -> bool {
    use Op::*;
    let record = &body[value];
    matches!(record.op, Add | Sub | Or | Xor | Shl | Mul | PtrAdd | GetElementPtr)
        && (record.ty == Type::I32 || record.ty == Type::PTR)
}

/// The instruction `value` as a sum, and how many instructions it takes beyond adding a constant. `known` gives
/// the sum that an operand is, and whether it changes in the loop.
pub(super) fn of(
    module: &Module,
    body: &Body,
    value: Value,
    multiplication: f32,
    known: impl Fn(Value) -> Option<(Affine, bool)>,
) -> Option<(Affine, f32)> {
    let record = &body[value];
    let scaling = |scale: i32| {
        let digits = (scale.unsigned_abs().wrapping_mul(3) ^ scale.unsigned_abs()).count_ones();
        (2 * digits.saturating_sub(1) + u32::from(scale % 2 == 0)).min(multiplication as u32 + 1) as f32
    };
    if record.op == Op::GetElementPtr {
        let (&base, indices) = body.operands(value).split_first()?;
        let (mut sum, mut ty, mut cost) = (known(base)?.0, record.type_payload(), 0.0);
        for (level, &index) in indices.iter().enumerate() {
            let number = body[index].as_scalar();
            if level > 0 {
                let outer = std::mem::replace(&mut ty, Type::VOID);
                ty = module.types.member(outer, number.filter(|_| is_struct(module, outer)).unwrap_or(0))?;
                if is_struct(module, outer) {
                    sum.offset = sum.offset.wrapping_add(module.member_offset(outer, number?) as i32);
                    continue;
                }
            }
            if ty.is_scalable() || number.is_none() && body.ty(index) != Type::I32 {
                return None;
            }
            let ((part, changes), scale) = (known(index)?, module.size_of(ty) as i32);
            sum = sum.plus(&part, scale)?;
            cost += if changes { scaling(scale) } else { 0.0 } + f32::from(number.is_none());
        }
        return Some((sum, cost));
    }
    let [left, right, _] = record.slots;
    let ((first, first_changes), (second, second_changes)) = (known(left)?, known(right)?);
    let addition = f32::from(!second.terms.is_empty());
    let number = Some(second.offset).filter(|_| second.terms.is_empty());
    match record.op {
        _ if body.ty(right) != Type::I32 => None,
        Op::Add | Op::PtrAdd => Some((first.plus(&second, 1)?, addition)),
        Op::Or if record.flags.contains(Flags::DISJOINT) => Some((first.plus(&second, 1)?, addition)),
        Op::Sub => Some((first.plus(&second, -1)?, addition)),
        Op::Xor if number == Some(-1) => Some((second.plus(&first, -1)?, 1.0)),
        Op::Shl => Some((Affine::default().plus(&first, 1i32.checked_shl(number? as u32)?)?, 1.0)),
        Op::Mul if !second_changes => {
            Some((first.times(body, right)?, number.map_or(multiplication, scaling)))
        }
        Op::Mul if !first_changes => Some((second.times(body, left)?, multiplication)),
        _ => None,
    }
}

fn is_struct(module: &Module, ty: Type) -> bool {
    matches!(module.types.kind(ty), TypeKind::Struct(_))
}
