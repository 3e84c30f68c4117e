//! Applying the rules: how each type is held, and what is to happen to an instruction.

use std::cell::RefCell;
use std::fmt;

use outrigger_ir::{Body, Flags, Instruction, Module, Op, RmwOperation, Type, TypeKind};
use rustc_hash::FxHashMap;

use super::plain::Plain;
use super::{Rule, RuleKind, Rules, Variadics};
use crate::class::ClassSet;

/// How the values of a type are held. A piece may in turn be of an illegal type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Legal,
    /// In the low bits of a wider integer, whose other bits are unspecified.
    Widened(Type),
    /// In words of this type, least significant first.
    Narrowed(Type),
    /// In the integer with the same bits.
    Softened(Type),
    /// In lanes, or shorter vectors, of this type.
    Split(Type),
    /// In fields or elements. An aggregate of size 0 has no pieces.
    Members,
}

/// Where the types stand that an operation ranges over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    Result,
    Operand(usize),
    /// The operand and the result.
    Conversion,
    /// A register, and the part of it that is in memory.
    Partial,
}

impl Subject {
    #[inline]
    pub(crate) fn of(op: Op) -> Self {
        use Op::*;
        match op {
            LoadZExt | LoadSExt | StoreTrunc => Self::Partial,
            _ if op.is_cast() || matches!(op, FpToSiSat | FpToUiSat) => Self::Conversion,
            ICmp | FCmp | SCmp | UCmp | IsFpClass | Carry | LessWithBorrow | Frexp | Modf | SAddOverflow
            | UAddOverflow | SSubOverflow | USubOverflow | SMulOverflow | UMulOverflow | ExtractElement
            | ExtractValue | Reduce | Store | AtomicStore | MaskedStore | Scatter | CompressStore
            | MemCpy | MemMove | MemSet | Switch | Ret => Self::Operand(0),
            CmpXchg | ReduceFrom => Self::Operand(1),
            _ => Self::Result,
        }
    }
}

/// Whether the rules see the alignment of `op`.
#[inline]
pub(crate) fn has_alignment(op: Op) -> bool {
    use Op::*;
    matches!(
        op,
        Load | Store | LoadZExt | LoadSExt | StoreTrunc | AtomicLoad | AtomicStore | AtomicRmw | CmpXchg
    )
}

/// What the rules look at in an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Query {
    pub(crate) op: Op,
    /// The type that it works on; of a conversion, the operand's.
    pub(crate) ty: Type,
    /// The result of a conversion, or the memory type of a partial access; otherwise `ty` again.
    pub(crate) other: Type,
    /// Whether its values are of legal types, and in the form that every target may rely on.
    fit: bool,
    pub(crate) aligned: bool,
    /// Whether it has the flag `afn`.
    approximate: bool,
    /// The number of the operation of `atomicrmw`.
    pub(crate) operation: u8,
}

impl Query {
    /// The first of its types that passes `test`.
    #[inline]
    pub(crate) fn find(&self, test: impl Fn(Type) -> bool) -> Option<Type> {
        [self.ty, self.other].into_iter().find(|&ty| test(ty))
    }

    #[inline]
    fn is_in(&self, set: &ClassSet) -> bool {
        set.contains(self.ty) && (self.other == self.ty || set.contains(self.other))
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.op.name())?;
        if self.op == Op::AtomicRmw {
            write!(f, " {}", RmwOperation::ALL[usize::from(self.operation)].keyword())?;
        }
        match self.ty {
            Type::VOID => {}
            ty if ty.is_aggregate() => f.write_str(" {…}")?,
            ty => write!(f, " {ty:?}")?,
        }
        if self.other != self.ty {
            write!(f, " to {:?}", self.other)?;
        }
        if self.aligned || self.ty.is_aggregate() { Ok(()) } else { f.write_str(" misaligned") }
    }
}

/// What a rule decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Legal,
    Widen(Type),
    Narrow(Type),
    /// Into vectors of so many lanes, or for 1 into scalars.
    Split(u32),
    Promote(Type),
    Call(Library),
    Expand,
    Unshare,
    Refuse(&'static str),
}

/// Who defines a routine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Library {
    Target,
    Shared,
}

/// A target's rules, applied to one module.
pub(crate) struct Legality<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) module: &'a Module,
    pub(super) plain: &'a [Plain],
    legal_aggregates: RefCell<FxHashMap<Type, bool>>,
}

impl<'a> Legality<'a> {
    pub(crate) fn new(rules: &'a Rules, module: &'a Module) -> Self {
        let plain = rules.plain.get_or_init(|| rules.plain_table());
        Self { rules, module, plain, legal_aggregates: RefCell::default() }
    }

    #[inline]
    pub(crate) fn is_legal(&self, ty: Type) -> bool {
        self.rules.types.contains(ty) && (!ty.is_aggregate() || self.has_legal_members(ty))
    }

    fn has_legal_members(&self, aggregate: Type) -> bool {
        if let Some(&known) = self.legal_aggregates.borrow().get(&aggregate) {
            return known;
        }
        let limits = self.rules.members.as_ref();
        let may_hold = |member: Type| {
            limits.is_none_or(|it| member.is_aggregate() || it.0.contains(member)) && self.is_legal(member)
        };
        let count = self.module.types.member_count(aggregate).unwrap_or(0);
        let legal = match self.module.types.kind(aggregate) {
            _ if limits.is_some_and(|it| !(1..=it.1).contains(&count)) => false,
            TypeKind::Struct(structure) => structure.fields.iter().all(|&field| may_hold(field)),
            TypeKind::Array { element, length } => length > 0 && may_hold(element),
            _ => false,
        };
        self.legal_aggregates.borrow_mut().insert(aggregate, legal);
        legal
    }

    #[inline]
    pub(crate) fn form(&self, ty: Type) -> Form {
        match ty.int_bits() {
            Some(bits) => match self.rules.widths.iter().find(|&&width| width >= bits) {
                Some(&width) if width == bits => Form::Legal,
                Some(&width) => Form::Widened(Type::int(width)),
                None => in_pieces(bits, self.rules.word()),
            },
            None => self.form_of_non_integer(ty),
        }
    }

    fn form_of_non_integer(&self, ty: Type) -> Form {
        if self.is_legal(ty) {
            Form::Legal
        } else if let Some(bits) = ty.scalar_bits() {
            Form::Softened(Type::int(bits))
        } else if let Some(lanes) = ty.lanes() {
            let counts = self.rules.types.types().filter_map(Type::lanes);
            let shorter =
                counts.filter(|count| lanes % count == 0).filter_map(|it| Type::vector(ty.lane(), it));
            Form::Split(
                shorter.filter(|&it| self.is_legal(it)).max_by_key(|it| it.lanes()).unwrap_or(ty.lane()),
            )
        } else {
            Form::Members
        }
    }

    /// The types of the pieces of an illegal type.
    pub(crate) fn piece_types(&self, ty: Type) -> impl Iterator<Item = Type> {
        let (piece, count) = match self.form(ty) {
            Form::Legal => (Some(ty), 1),
            Form::Widened(piece) | Form::Softened(piece) => (Some(piece), 1),
            Form::Narrowed(piece) | Form::Split(piece) => {
                (Some(piece), self.module.layout().bits(ty) / self.module.layout().bits(piece))
            }
            Form::Members => (None, self.member_count(ty)),
        };
        (0..count).map(move |index| piece.unwrap_or_else(|| self.member_type(ty, index)))
    }

    /// How many fields, elements or lanes matter in a type: none if it is empty.
    pub(crate) fn member_count(&self, ty: Type) -> u64 {
        self.module.types.member_count(ty).filter(|_| self.module.store_size(ty) != 0).unwrap_or(0)
    }

    pub(crate) fn member_type(&self, ty: Type, index: u64) -> Type {
        self.module.types.member(ty, index).unwrap_or(Type::VOID)
    }

    pub(super) fn collect_part_types(&self, ty: Type, parts: &mut Vec<Type>) {
        if ty.is_aggregate() {
            (0..self.member_count(ty))
                .for_each(|it| self.collect_part_types(self.member_type(ty, it), parts));
        } else if self.is_legal(ty) {
            parts.push(ty);
        } else {
            self.piece_types(ty).for_each(|piece| self.collect_part_types(piece, parts));
        }
    }

    /// The narrowest legal integer type of more than `bits` bits.
    fn wider_legal(&self, bits: u32) -> Option<Type> {
        self.rules.widths.iter().find(|&&width| width > bits).map(|&width| Type::int(width))
    }

    /// The integer type with as many bits as a scalar or vector.
    pub(crate) fn int_like(&self, ty: Type) -> Type {
        Type::int(self.module.layout().bits(ty) as u32)
    }

    /// The type of offsets from a pointer.
    pub(crate) fn index_type(&self, pointer: Type) -> Type {
        Type::int(self.module.layout().pointer(pointer.lane().address_space().unwrap_or(0)).index_bits)
    }

    /// The alignment of an access to `ty`, in bytes.
    pub(crate) fn alignment(&self, access: &Instruction, ty: Type) -> u64 {
        access.align().bytes().unwrap_or_else(|| self.module.align_of(ty))
    }

    /// The question that an instruction puts to the rules.
    #[inline]
    pub(crate) fn query(&self, body: &Body, record: &Instruction) -> Query {
        use Op::*;
        let (op, result, operands) = (record.op, record.ty, body.operands_of(record));
        let operand = |index: usize| body.ty(operands[index]);
        let (ty, other) = match Subject::of(op) {
            Subject::Result => (result, result),
            Subject::Operand(index) => (operand(index), operand(index)),
            Subject::Conversion => (operand(0), result),
            Subject::Partial => {
                (if op == StoreTrunc { operand(0) } else { result }, Type::int(record.payload()))
            }
        };
        let aligned = !has_alignment(op) || self.alignment(record, other) >= self.module.store_size(other);
        // The two results of `cmpxchg` are taken apart like those of a call.
        let fit = (op == CmpXchg || self.is_legal(result))
            && operands.iter().all(|&operand| self.is_legal(body.ty(operand)))
            && self.is_canonical(body, record);
        let operation = if op == AtomicRmw { body.atomic(record).operation as u8 } else { 0 };
        let approximate = record.flags.contains(Flags::APPROXIMATE);
        Query { op, ty, other, fit, aligned, approximate, operation }
    }

    /// Whether [`Self::is_canonical`] can be false of `op` on scalars.
    pub(super) fn has_canonical_form(op: Op) -> bool {
        matches!(op, Op::PtrAdd | Op::PtrToInt | Op::IntToPtr | Op::Ldexp | Op::Powi | Op::Alloca)
    }

    /// Whether the operands that the rules don't look at have the one type that a target must know.
    #[inline]
    fn is_canonical(&self, body: &Body, record: &Instruction) -> bool {
        let operand = |index: usize| body.ty(record.slots[index]);
        match record.op {
            Op::PtrAdd => operand(1) == self.index_type(record.ty),
            Op::PtrToInt => record.ty == self.int_like(operand(0)),
            Op::IntToPtr => operand(0) == self.int_like(record.ty),
            Op::Ldexp | Op::Powi => operand(1).lane() == Type::I32,
            Op::GetElementPtr => self.is_legal(record.type_payload()),
            Op::ExtractElement | Op::InsertElement if self.rules.variable_lanes => {
                operand(1 + usize::from(record.op == Op::InsertElement)) != Type::I1
            }
            Op::ExtractElement => body[record.slots[1]].op == Op::Scalar,
            Op::InsertElement => body[record.slots[2]].op == Op::Scalar,
            Op::Alloca => {
                body[record.slots[0]].op == Op::Scalar
                    || record.type_payload() == Type::I8 && operand(0) == self.index_type(record.ty)
            }
            _ => true,
        }
    }

    /// Whether a call has variadic arguments that must go through a buffer.
    #[inline]
    pub(crate) fn needs_buffer(&self, function_type: Type) -> bool {
        self.rules.variadics == Variadics::Buffer
            && self.module.types.as_function(function_type).is_some_and(|function| function.variadic)
    }

    /// The first rule that fits, and what it decides.
    #[inline]
    pub(crate) fn decide(&self, query: &Query) -> Option<(&'a Rule, Action)> {
        for table in [&self.rules.own, self.rules.shared] {
            for rule in table.of(query.op) {
                if let Some(action) = self.apply(rule, query) {
                    return Some((rule, action));
                }
            }
        }
        None
    }

    /// What the rules say of an aligned `op` over these types, for expansions that have a choice.
    pub(crate) fn action(&self, op: Op, ty: Type, other: Type) -> Option<Action> {
        let query =
            Query { op, ty, other, fit: self.is_legal(ty), aligned: true, approximate: false, operation: 0 };
        self.decide(&query).map(|(_, action)| action)
    }

    /// Whether `op` is legal on `ty`.
    pub(crate) fn has(&self, op: Op, ty: Type) -> bool {
        self.action(op, ty, ty) == Some(Action::Legal)
    }

    /// Whether `ty` can be loaded and stored at any address.
    pub(crate) fn has_unaligned(&self, ty: Type) -> bool {
        [Op::Load, Op::Store].into_iter().all(|op| {
            let query = Query {
                op,
                ty,
                other: ty,
                fit: self.is_legal(ty),
                aligned: false,
                approximate: false,
                operation: 0,
            };
            self.decide(&query).is_some_and(|(_, action)| action == Action::Legal)
        })
    }

    #[inline]
    fn apply(&self, rule: &Rule, query: &Query) -> Option<Action> {
        if rule.operations >> query.operation & 1 == 0 {
            return None;
        }
        match &rule.kind {
            RuleKind::Legal(types) => (query.fit && query.is_in(types)).then_some(Action::Legal),
            RuleKind::LegalIfAligned(types) => {
                (query.fit && query.aligned && query.is_in(types)).then_some(Action::Legal)
            }
            RuleKind::LegalIfApproximate(types) => {
                (query.fit && query.approximate && query.is_in(types)).then_some(Action::Legal)
            }
            RuleKind::Keep => query.fit.then_some(Action::Legal),
            kind => self.change(kind, query),
        }
    }

    fn change(&self, kind: &RuleKind, query: &Query) -> Option<Action> {
        let int = query.find(Type::is_int);
        let by_form = |form| match form {
            Form::Widened(wide) => Some(Action::Widen(wide)),
            Form::Narrowed(word) => Some(Action::Narrow(word)),
            _ => None,
        };
        match *kind {
            RuleKind::Widen => by_form(self.form(int?)).filter(|it| matches!(it, Action::Widen(_))),
            RuleKind::Narrow => by_form(self.form(int?)),
            RuleKind::WidenTo(wide) => (int?.int_bits() < wide.int_bits()).then_some(Action::Widen(wide)),
            RuleKind::WidenToLegal => self.wider_legal(int?.int_bits()?).map(Action::Widen),
            RuleKind::NarrowTo(piece) => {
                by_form(in_pieces(int?.int_bits().filter(|&bits| Some(bits) > piece.int_bits())?, piece))
            }
            RuleKind::Split => Some(Action::Split(match self.form(query.find(Type::is_vector)?) {
                Form::Split(piece) => piece.lanes().unwrap_or(1),
                _ => 1,
            })),
            RuleKind::Scalarize => query.find(Type::is_vector).map(|_| Action::Split(1)),
            RuleKind::Promote(ref types, wide) => {
                query.find(|ty| ty.is_float() && types.contains(ty)).map(|_| Action::Promote(wide))
            }
            RuleKind::Call(ref types) => {
                (query.aligned && query.is_in(types)).then_some(Action::Call(Library::Target))
            }
            RuleKind::Runtime(ref types) => query.is_in(types).then_some(Action::Call(Library::Shared)),
            RuleKind::Expand => Some(Action::Expand),
            RuleKind::Unshared => Some(Action::Unshare),
            RuleKind::Refuse(help) => Some(Action::Refuse(help)),
            RuleKind::Legal(_)
            | RuleKind::LegalIfAligned(_)
            | RuleKind::LegalIfApproximate(_)
            | RuleKind::Keep => None,
        }
    }
}

/// The form of an integer of `bits` bits in whole pieces.
fn in_pieces(bits: u32, piece: Type) -> Form {
    let rounded = bits.next_multiple_of(piece.int_bits().unwrap_or(1));
    if rounded == bits { Form::Narrowed(piece) } else { Form::Widened(Type::int(rounded)) }
}
