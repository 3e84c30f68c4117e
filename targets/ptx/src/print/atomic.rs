//! Atomic operations and fences. Chips before sm_70 have no orderings, and get barriers around each access.

use bstr::ByteSlice;
use outrigger_ir::{AtomicInfo, Op, Ordering, RmwOperation, Type, Value, error, kernel};

use super::Printer;
use super::text::{At, Class, Operand, Register, emit, text};
use crate::chip::Since;
use crate::space::Space;

/// The threads that an atomic operation is atomic for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Scope {
    Thread,
    Block,
    Cluster,
    Device,
    System,
}

impl Scope {
    fn suffix(self) -> &'static str {
        [".cta", ".cta", ".cluster", ".gpu", ".sys"][self as usize]
    }
}

/// Whether an ordering acquires, and whether it releases.
fn directions(ordering: Ordering) -> (bool, bool) {
    let both = matches!(ordering, Ordering::AcquireRelease | Ordering::Sequential);
    (both || ordering == Ordering::Acquire, both || ordering == Ordering::Release)
}

/// The instruction for `operation` without its type, and that type.
fn operation_name(operation: RmwOperation, ty: Type, class: Class) -> (&'static str, &'static str) {
    use RmwOperation::*;
    match operation {
        Xchg => ("exch", class.untyped()),
        And => ("and", class.untyped()),
        Or => ("or", class.untyped()),
        Xor => ("xor", class.untyped()),
        Min | UMin => ("min", class.int(operation == Min)),
        Max | UMax => ("max", class.int(operation == Max)),
        UIncWrap => ("inc", class.int(false)),
        UDecWrap => ("dec", class.int(false)),
        FAdd => ("add", super::float::type_name(ty)),
        _ => ("add", class.int(false)),
    }
}

impl<'a> Printer<'a> {
    fn has_orderings(&self) -> bool {
        self.context.chip.number >= 70
    }

    fn scope(&mut self, info: AtomicInfo) -> Scope {
        let name = self.module.names[info.scope].as_bytes();
        match (kernel::Scope::named(name), name) {
            (Some(kernel::Scope::Thread), _) => Scope::Thread,
            (Some(kernel::Scope::Warp | kernel::Scope::Group), _) | (_, b"block") => Scope::Block,
            (_, b"cluster") if self.context.chip.number >= 90 => Scope::Cluster,
            (Some(kernel::Scope::Device), _) | (_, b"cluster") => Scope::Device,
            (Some(_), _) => Scope::System,
            _ => {
                let help = "it has \"singlethread\", \"block\", \"cluster\", \"device\" and the whole system";
                self.fail(error!("PTX has no scope {:?}", &self.module.names[info.scope]).with_help(help));
                Scope::System
            }
        }
    }

    fn fence(&mut self, scope: Scope, is_sequential: bool) {
        match scope {
            Scope::Thread => {}
            _ if self.has_orderings() => {
                emit!(self, [if is_sequential { "fence.sc" } else { "fence.acq_rel" }, scope.suffix()]);
            }
            Scope::Device => emit!(self, ["membar.gl"]),
            _ => emit!(self, ["membar", scope.suffix()]),
        }
    }

    pub(super) fn atomic(&mut self, value: Value, following: &'a [Value]) {
        let (record, operands) = (&self.body[value], self.body.operands(value));
        let mut info = self.body.atomic(record);
        let mut scope = self.scope(info);
        if self.context.relaxes_atomics && record.op == Op::AtomicRmw {
            (info.ordering, scope) = (Ordering::Monotonic, scope.min(Scope::Device));
        }
        let is_sequential = [info.ordering, info.failure].contains(&Ordering::Sequential);
        let (at, space) = match record.op {
            Op::Fence => return self.fence(scope, is_sequential),
            Op::AtomicLoad => self.address(operands[0]),
            op => self.writable_address(operands[usize::from(op == Op::AtomicStore)]),
        };
        let is_public = space.is_public();
        let (acquires, releases) = directions(info.ordering);
        let is_ordered = is_public && scope != Scope::Thread;
        let acquires = is_ordered && record.op != Op::AtomicStore && (acquires || directions(info.failure).0);
        let releases = is_ordered && record.op != Op::AtomicLoad && releases;
        if is_ordered && is_sequential || releases && !self.has_orderings() {
            self.fence(scope, is_sequential);
        }

        let is_access = matches!(record.op, Op::AtomicLoad | Op::AtomicStore);
        let (ordering, reach) = match self.context.chip.number {
            _ if !is_public => ("", ""),
            70.. => {
                let ordering = [[".relaxed", ".release"], [".acquire", ".acq_rel"]];
                // No thread beyond the cluster sees its shared memory.
                let widest = if self.context.chip.number >= 90 { Scope::Cluster } else { Scope::Block };
                let reach = if space == Space::Shared && !acquires && !releases && scope > widest {
                    widest
                } else {
                    scope
                };
                (ordering[usize::from(acquires)][usize::from(releases)], reach.suffix())
            }
            _ if is_access => (".volatile", ""),
            60.. => ("", scope.suffix()),
            _ => ("", ""),
        };
        let qualifiers = text!(ordering, reach, space.suffix());
        match record.op {
            Op::AtomicLoad => {
                let result = self.own(value);
                emit!(self, ["ld", qualifiers, result.class().untyped()], result, at);
            }
            Op::AtomicStore => emit!(
                self,
                ["st", qualifiers, self.class_of(operands[0]).untyped()],
                at,
                self.bits(operands[0])
            ),
            Op::AtomicRmw => self.modify(value, at, is_public.then_some(qualifiers)),
            _ => self.exchange(value, following, at, is_public.then_some(qualifiers)),
        }
        if acquires && !self.has_orderings() {
            self.fence(scope, false);
        }
    }

    /// `atomicrmw`. With no `qualifiers` it is on local memory, where PTX has only plain accesses.
    fn modify(&mut self, value: Value, at: At<'a>, qualifiers: Option<impl super::text::Text>) {
        let (record, old) = (&self.body[value], self.own(value));
        let (operation, class) = (self.body.atomic(record).operation, old.class());
        let (name, ty) = operation_name(operation, record.ty, class);
        let mut operand = self.typed(record.slots[1]);
        if operation == RmwOperation::Sub {
            let negated = self.temporary(class);
            emit!(self, ["neg", class.int(true)], negated, operand);
            operand = negated.into();
        }
        if let Some(qualifiers) = qualifiers {
            let is_small = class == Class::B16;
            if is_small {
                self.require("atomic sums of halves", Since(70, 63));
            }
            return emit!(
                self,
                ["atom", qualifiers, ".", name, is_small.then_some(".noftz"), ty],
                old,
                at,
                operand
            );
        }
        emit!(self, ["ld.local", class.untyped()], old, at);
        let new = self.temporary(class);
        match operation {
            RmwOperation::Xchg => emit!(self, ["mov", ty], new, operand),
            RmwOperation::FAdd => emit!(self, ["add.rn", ty], new, old, operand),
            RmwOperation::UIncWrap => self.step_below(new, old, 1, [old.into(), operand], Operand::Int(0)),
            RmwOperation::UDecWrap => self.step_below(new, old, -1, [new.into(), operand], operand),
            _ => emit!(self, [name, ty], new, old, operand),
        }
        emit!(self, ["st.local", class.untyped()], at, new);
    }

    /// Sets `new` to `old + step`, and then to `otherwise` unless the first of `compared` is below the second.
    fn step_below(
        &mut self,
        new: Register,
        old: Register,
        step: i32,
        compared: [Operand<'a>; 2],
        otherwise: Operand<'a>,
    ) {
        let is_below = self.temporary(Class::Predicate);
        emit!(self, ["add.s32"], new, old, step);
        emit!(self, ["setp.lt.u32"], is_below, compared[0], compared[1]);
        emit!(self, ["selp.b32"], new, new, otherwise, is_below);
    }

    /// `cmpxchg`, with `qualifiers` as for [`Self::modify`].
    fn exchange(
        &mut self,
        value: Value,
        following: &'a [Value],
        at: At<'a>,
        qualifiers: Option<impl super::text::Text>,
    ) {
        self.printed.exchanges = true;
        let operands = self.body.operands(value);
        let (expected, new, class) =
            (self.bits(operands[1]), self.bits(operands[2]), self.class_of(operands[1]));
        let (old, matches, ty) = (self.temporary(class), self.temporary(Class::Predicate), class.untyped());

        match qualifiers {
            Some(qualifiers) => emit!(self, ["atom", qualifiers, ".cas", ty], old, at, expected, new),
            None => emit!(self, ["ld.local", ty], old, at),
        }
        emit!(self, ["setp.eq", ty], matches, old, expected);
        if qualifiers.is_none() {
            emit!(self, ["@", matches, " st.local", ty], at, new);
        }
        for &part in self.parts(value, following) {
            self.define(part, if self.body[part].leaf() == 0 { old } else { matches }.into());
        }
    }
}
