//! Atomic operations and fences.

use outrigger_ir::kernel::Scope as IrScope;
use outrigger_ir::{Name, Op as Ir, Ordering, RmwOperation as Rmw, Type, Value};
use smallvec::{SmallVec, smallvec};
use spirv::{Capability, MemorySemantics, Op, Scope};

use super::{Item, Writer};
use crate::module::Id;
use crate::write::storage::{CONSTANT, GENERIC, GLOBAL, LOCAL, PRIVATE, Typed, address_type, storage_class};
use crate::write::stream::Key;
use crate::write::variables::MARKER;

/// An ordering that is as strong as both of a `cmpxchg`'s, since SPIR-V's failure can't be the stronger.
fn strongest(success: Ordering, failure: Ordering) -> Ordering {
    match (success, failure) {
        (_, Ordering::Sequential) => failure,
        (Ordering::Monotonic, Ordering::Acquire) => failure,
        (Ordering::Release, Ordering::Acquire) => Ordering::AcquireRelease,
        _ => success,
    }
}

fn modification(operation: Rmw) -> Op {
    match operation {
        Rmw::Add => Op::AtomicIAdd,
        Rmw::Sub => Op::AtomicISub,
        Rmw::And => Op::AtomicAnd,
        Rmw::Or => Op::AtomicOr,
        Rmw::Xor => Op::AtomicXor,
        Rmw::Min => Op::AtomicSMin,
        Rmw::Max => Op::AtomicSMax,
        Rmw::UMin => Op::AtomicUMin,
        Rmw::UMax => Op::AtomicUMax,
        Rmw::FAdd => Op::AtomicFAddEXT,
        _ => Op::AtomicExchange,
    }
}

/// The instruction that computes what an atomic one stores, if one does.
fn arithmetic(atomic: Op) -> Option<Op> {
    Some(match atomic {
        Op::AtomicIAdd => Op::IAdd,
        Op::AtomicISub => Op::ISub,
        Op::AtomicAnd => Op::BitwiseAnd,
        Op::AtomicOr => Op::BitwiseOr,
        Op::AtomicXor => Op::BitwiseXor,
        Op::AtomicFAddEXT => Op::FAdd,
        _ => return None,
    })
}

impl Writer<'_> {
    /// The result of `cmpxchg` is what it found; its parts make the rest.
    pub(super) fn atomic(&mut self, value: Value) -> Item {
        let (record, operands) = (&self.body[value], self.body.operands(value));
        let info = self.body.atomic(record);
        let failure = if record.op == Ir::CmpXchg { info.failure } else { Ordering::Monotonic };
        let (scope, semantics) = (self.scope(info.scope), self.semantics(strongest(info.ordering, failure)));
        let (op, address, ty, rest): (_, _, _, SmallVec<[Id; 3]>) = match (record.op, operands) {
            (Ir::AtomicLoad, &[address]) => (Op::AtomicLoad, address, record.ty, smallvec![]),
            (Ir::AtomicStore, &[stored, address]) => {
                (Op::AtomicStore, address, self.body.ty(stored), smallvec![self.id(stored)])
            }
            (Ir::AtomicRmw, &[address, operand]) => {
                (modification(info.operation), address, record.ty, smallvec![self.id(operand)])
            }
            (Ir::CmpXchg, &[address, expected, new]) => {
                let rest = smallvec![self.semantics(failure), self.id(new), self.id(expected)];
                (Op::AtomicCompareExchange, address, self.body.ty(new), rest)
            }
            _ => {
                self.out.code.push(Op::MemoryBarrier, &[scope, semantics]);
                return Item::NONE;
            }
        };
        let pointer = self.pointing(address, ty);
        let access = |writer: &mut Self, pointer: Item| match pointer.typed.space() {
            PRIVATE | CONSTANT => writer.unshared(op, pointer, &rest),
            _ => writer.shared_access(op, pointer, &[&[scope, semantics], &rest[..]].concat()),
        };
        self.in_own_space(pointer, &[GLOBAL, LOCAL, PRIVATE], access)
    }

    /// Does `access` with a pointer that is not generic: for one that is, by a branch to one of `spaces`. OpenCL has
    /// no atomics on private memory, and some runtimes have none through generic pointers unless told at the build.
    pub(super) fn in_own_space(
        &mut self,
        pointer: Item,
        spaces: &[u32],
        access: impl Fn(&mut Self, Item) -> Item,
    ) -> Item {
        if pointer.typed.space() != GENERIC || !pointer.typed.ty.is_pointer() {
            return access(self, pointer);
        }
        let (end, word, pointee) = (self.fresh(), address_type(self.module), pointer.typed.pointee);
        let (mut edges, mut result) = (SmallVec::<[Id; 6]>::new(), Item::NONE);
        for (position, &space) in spaces.iter().enumerate() {
            let (typed, is_last) = (Typed::pointer(space, pointee), position + 1 == spaces.len());
            let [then, otherwise] = [self.fresh(), self.fresh()];
            if is_last {
                self.out.code.push(Op::Branch, &[then]);
            } else {
                let class = storage_class(space).map_or(0, |class| class as u32);
                let tried = self.emit(Op::GenericCastToPtrExplicit, typed, &[pointer.id, class]).id;
                // A null pointer need not be the address zero.
                let null = self.share(Key::Null(typed));
                let addresses = [tried, null].map(|id| self.emit(Op::ConvertPtrToU, word, &[id]).id);
                let is_there = self.emit(Op::INotEqual, Type::I1, &addresses).id;
                self.out.code.push(Op::BranchConditional, &[is_there, then, otherwise]);
            }
            self.place_label(then);
            let own = self.convert(pointer, typed);
            result = access(self, own);
            edges.extend([result.id, then]);
            self.out.code.push(Op::Branch, &[end]);
            self.place_label(if is_last { end } else { otherwise });
        }
        if result.id == 0 { result } else { self.emit(Op::Phi, result.typed, &edges) }
    }

    /// The atomic instruction `op`, with the `rest` of its operands.
    fn shared_access(&mut self, op: Op, pointer: Item, rest: &[Id]) -> Item {
        let (ty, operands) = (pointer.typed.pointee, [&[pointer.id], rest].concat());
        match ty {
            Type::I64 => self.require(Capability::Int64Atomics),
            Type::F32 => self.require(Capability::AtomicFloat32AddEXT),
            Type::F64 => self.require(Capability::AtomicFloat64AddEXT),
            _ => {}
        }
        if op != Op::AtomicStore {
            return self.emit(op, ty, &operands);
        }
        self.out.code.push(op, &operands);
        Item::NONE
    }

    /// What `op` does, to memory that no other thread can change. `rest` follows its scope and semantics.
    fn unshared(&mut self, op: Op, pointer: Item, rest: &[Id]) -> Item {
        let ty = pointer.typed.pointee;
        let old = if op == Op::AtomicStore { Item::NONE } else { self.emit(Op::Load, ty, &[pointer.id]) };
        let mut choose = |comparison, against, chosen| {
            let holds = self.emit(comparison, Type::I1, &[against, old.id]).id;
            self.emit(Op::Select, ty, &[holds, chosen, old.id]).id
        };
        let new = match (op, rest) {
            (_, &[_, new, expected]) => choose(Op::IEqual, expected, new),
            (Op::AtomicSMin, &[operand]) => choose(Op::SLessThan, operand, operand),
            (Op::AtomicSMax, &[operand]) => choose(Op::SGreaterThan, operand, operand),
            (Op::AtomicUMin, &[operand]) => choose(Op::ULessThan, operand, operand),
            (Op::AtomicUMax, &[operand]) => choose(Op::UGreaterThan, operand, operand),
            (_, &[operand]) => arithmetic(op).map_or(operand, |op| self.emit(op, ty, &[old.id, operand]).id),
            _ => return old,
        };
        let address = self.written(pointer);
        self.out.code.push(Op::Store, &[address, new]);
        old
    }

    fn scope(&mut self, name: Name) -> Id {
        let scope = match IrScope::named(&self.module.names[name]) {
            Some(IrScope::Thread) => Scope::Invocation,
            Some(IrScope::Warp) => Scope::Subgroup,
            Some(IrScope::Group) => Scope::Workgroup,
            Some(IrScope::Device) => Scope::Device,
            _ => Scope::CrossDevice,
        };
        self.number(Type::I32, scope as u64)
    }

    fn semantics(&mut self, ordering: Ordering) -> Id {
        let memory = MemorySemantics::WORKGROUP_MEMORY | MemorySemantics::CROSS_WORKGROUP_MEMORY;
        let semantics = match ordering {
            Ordering::Acquire => memory | MemorySemantics::ACQUIRE,
            Ordering::Release => memory | MemorySemantics::RELEASE,
            Ordering::AcquireRelease => memory | MemorySemantics::ACQUIRE_RELEASE,
            Ordering::Sequential => memory | MemorySemantics::SEQUENTIALLY_CONSISTENT,
            _ => MemorySemantics::empty(),
        };
        self.number(Type::I32, semantics.bits().into())
    }

    /// Stores the addresses that no initializer could hold, unless an earlier thread has.
    pub(super) fn apply_patches(&mut self) {
        let context = self.context;
        for patch in &context.variables.patches {
            let ty = self.module.constants[patch.value].ty;
            let variable = self.global(patch.variable, context.plain(Type::PTR));
            let place = self.offset(variable, patch.offset as i64, ty, true);
            let place = self.convert(place, place.typed.to(ty));
            let operands = [
                self.number(Type::I32, Scope::Device as u64),
                self.semantics(Ordering::AcquireRelease),
                self.semantics(Ordering::Acquire),
                self.share(Key::Constant(patch.value)),
                self.number(ty, MARKER),
            ];
            self.shared_access(Op::AtomicCompareExchange, place, &operands);
        }
    }
}
