//! Loads and stores of any type, at any alignment, in either byte order.

use outrigger_ir::{Align, Flags, Instruction, Op, Type};

use crate::rules::legality::{Action, Form};
use crate::sweep::{Operation, Term, Terms};

/// An address, with what is known of accesses there.
#[derive(Clone, Copy)]
pub(crate) struct Place<'s> {
    pub(crate) address: Term<'s>,
    alignment: u64,
    flags: Flags,
}

impl<'s> Place<'s> {
    pub(crate) fn new(address: Term<'s>, alignment: u64) -> Self {
        Self { address, alignment, flags: Flags::empty() }
    }

    /// The place that operand `index` of an access to a `ty` names.
    pub(super) fn of(access: Operation<'s>, index: usize, ty: Type) -> Self {
        let flags = access.flags & Flags::VOLATILE;
        Self { address: access.operand(index), alignment: access.sweep.alignment(&access, ty), flags }
    }

    pub(super) fn at(self, offset: u64) -> Self {
        Self { address: self.address.offset(offset), ..self.aligned_for(offset) }
    }

    /// The place at a variable offset, which is a multiple of `step`.
    pub(super) fn at_multiple(self, offset: Term<'s>, step: u64) -> Self {
        Self { address: self.address.offset(offset), ..self.aligned_for(step) }
    }

    fn aligned_for(self, offset: u64) -> Self {
        Self { alignment: 1 << (self.alignment | offset).trailing_zeros(), ..self }
    }

    fn access(self, record: Instruction) -> Term<'s> {
        let align = Align::new(self.alignment).unwrap_or(Align::ONE);
        self.address.sweep.emit(record.with_align(align).with_flags(self.flags))
    }

    pub(crate) fn load(self, ty: Type) -> Term<'s> {
        self.access(Instruction::new(Op::Load, ty, [self.address.value]))
    }

    pub(crate) fn store(self, value: Term<'s>) {
        self.access(Instruction::new(Op::Store, Type::VOID, [value.value, self.address.value]));
    }

    /// The size of the largest access that can start here: a power of two, at most `limit` and a word.
    pub(super) fn largest_access(self, limit: u64) -> u64 {
        let sweep = self.address.sweep;
        let size = 1 << limit.min(sweep.module.store_size(sweep.rules.word())).ilog2();
        if size <= self.alignment || sweep.has_unaligned(int_of(size)) { size } else { self.alignment }
    }

    /// The offsets and types of the integer accesses, of at most `limit` bytes each, that cover `size` bytes.
    pub(super) fn cover(self, size: u64, limit: u64) -> impl Iterator<Item = (u64, Type)> {
        let mut next = 0;
        std::iter::from_fn(move || {
            let offset = Some(next).filter(|&offset| offset < size)?;
            next += self.aligned_for(offset).largest_access(limit.min(size - offset));
            Some((offset, int_of(next - offset)))
        })
    }
}

pub(super) fn int_of(bytes: u64) -> Type {
    Type::int(8 * bytes as u32)
}

/// How a type that can't be accessed at once is taken apart.
enum Plan {
    /// Members or shorter vectors, each at its offset.
    Members(Vec<(u64, Type)>),
    /// The integer with the same bits, filled up to whole bytes.
    Bits(Type),
    /// An extending load or truncating store of this register type.
    Within(Type),
    /// Narrower integers, least significant first, each at its offset.
    Parts(Vec<(u64, Type)>),
}

fn plan(place: Place<'_>, ty: Type, partial: Op) -> Option<Plan> {
    let (sweep, module) = (place.address.sweep, place.address.sweep.module);
    let size = module.store_size(ty);
    if ty.is_aggregate() {
        let member = |index| (module.member_offset(ty, index), sweep.member_type(ty, index));
        return Some(Plan::Members((0..sweep.member_count(ty)).map(member).collect()));
    }
    // A volatile vector must not tear where one access can move it.
    let stays_whole = place.flags.contains(Flags::VOLATILE) && place.largest_access(size) == size;
    if ty.is_vector()
        && module.layout().bits(ty.lane()).is_multiple_of(8)
        && (!stays_whole || ty.lane().is_pointer())
    {
        let piece = if let Form::Split(piece) = sweep.form(ty) { piece } else { ty.lane() };
        let offsets = (0..size).step_by(module.store_size(piece) as usize);
        return Some(Plan::Members(offsets.map(|offset| (offset, piece)).collect()));
    }
    if ty != int_of(size) {
        return (!ty.is_compound()).then_some(Plan::Bits(int_of(size)));
    }
    let mut limit = size;
    if place.largest_access(size) == size {
        let registers = sweep.rules.widths.iter().map(|&bits| Type::int(bits));
        let mut wider = registers.filter(|register| register.int_bits() > ty.int_bits());
        let is_aligned = place.alignment >= size;
        match wider.find(|&it| is_aligned && sweep.action(partial, it, ty) == Some(Action::Legal)) {
            Some(register) => return Some(Plan::Within(register)),
            None => limit = Some(size / 2).filter(|&half| half > 0)?,
        }
    }
    let mut parts: Vec<_> = place.cover(size, limit).collect();
    if module.layout().big_endian {
        parts.reverse();
    }
    Some(Plan::Parts(parts))
}

pub(super) fn access(operation: Operation<'_>) -> Option<Term<'_>> {
    let in_memory = match operation.op {
        Op::Load => operation.ty,
        Op::Store => operation.operand(0).ty,
        _ => Type::int(operation.payload()),
    };
    let place = |index| Place::of(operation, index, in_memory);
    match operation.op {
        Op::Load => return load(place(0), in_memory),
        Op::LoadZExt => return Some(place(0).load(in_memory).zext(operation.ty)),
        Op::LoadSExt => return Some(place(0).load(in_memory).sext(operation.ty)),
        Op::Store => store(place(1), operation.operand(0))?,
        _ => place(1).store(operation.operand(0).trunc(in_memory)),
    }
    Some(operation.sweep.nothing())
}

fn load<'s>(place: Place<'s>, ty: Type) -> Option<Term<'s>> {
    let sweep = place.address.sweep;
    let each = |parts: Vec<(u64, Type)>| -> Terms<'s> {
        parts.iter().map(|&(at, ty)| place.at(at).load(ty)).collect()
    };
    Some(match plan(place, ty, Op::LoadZExt)? {
        Plan::Members(members) if ty.is_vector() => sweep.concatenate(ty, &each(members)),
        Plan::Members(members) => sweep.compose(ty, &each(members)),
        Plan::Bits(int) => place.load(int).trunc(sweep.int_like(ty)).reinterpret(ty),
        Plan::Parts(parts) => sweep.repack(&each(parts), [ty])[0],
        Plan::Within(register) => {
            let record = Instruction::new(Op::LoadZExt, register, [place.address.value]);
            let loaded = place.access(record.with_payload(ty.int_bits()?));
            if sweep.action(Op::LoadSExt, register, ty) == Some(Action::Legal) {
                loaded.leave_undecided();
            }
            loaded.trunc(ty)
        }
    })
}

fn store<'s>(place: Place<'s>, value: Term<'s>) -> Option<()> {
    let each = |parts: &[(u64, Type)], values: Terms<'s>| {
        parts.iter().zip(values).for_each(|(&(offset, _), value)| place.at(offset).store(value));
    };
    match plan(place, value.ty, Op::StoreTrunc)? {
        Plan::Members(members) if value.ty.is_vector() => each(&members, value.chunks(members[0].1)),
        Plan::Members(members) => each(&members, value.members()),
        Plan::Bits(int) => place.store(value.to_int().zext(int)),
        Plan::Parts(parts) => each(&parts, value.sweep.repack(&[value], parts.iter().map(|part| part.1))),
        Plan::Within(register) => {
            let operands = [value.trunc(register).value, place.address.value];
            place.access(Instruction::new(Op::StoreTrunc, Type::VOID, operands).with_payload(value.bits()));
        }
    }
    Some(())
}

/// A masked access, with a branch for each lane. Each lane has bytes of its own, even if it is an `i1`.
pub(super) fn masked<'s>(operation: Operation<'s>) -> Term<'s> {
    let (sweep, op) = (operation.sweep, operation.op);
    let is_load = matches!(op, Op::MaskedLoad | Op::Gather | Op::ExpandLoad);
    let (address, mask, values) = if is_load { (0, 1, 2) } else { (1, 2, 0) };
    let (mask, values) = (operation.operand(mask), operation.operand(values));
    let lane = values.ty.lane();
    let mut place = Place::of(operation, address, Type::I8);
    let mut lanes = values.members();
    for (index, value) in (0..).zip(&mut lanes) {
        let is_on = mask.member(index);
        let here = match op {
            Op::Gather | Op::Scatter => Place { address: place.address.member(index), ..place },
            Op::MaskedLoad | Op::MaskedStore => place.at(u64::from(index) * sweep.module.store_size(lane)),
            _ => {
                let step = sweep.module.size_of(lane);
                let next = place.at_multiple(is_on.zext(sweep.index_type(place.address.ty)) * step, step);
                std::mem::replace(&mut place, next)
            }
        };
        if is_load {
            *value = sweep.choose(is_on, || here.load(lane), *value);
        } else {
            sweep.when(is_on, || here.store(*value));
        }
    }
    if is_load { sweep.compose(values.ty, &lanes) } else { sweep.nothing() }
}
