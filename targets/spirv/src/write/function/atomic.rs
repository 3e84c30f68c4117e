//! Atomic operations and fences.

use outrigger_ir::kernel::Scope as IrScope;
use outrigger_ir::{Name, Op as Ir, Ordering, RmwOperation as Rmw, Type, Value};
use spirv::{Capability, MemorySemantics, Op, Scope};

use super::{Item, Writer};
use crate::module::Id;
use crate::write::storage::{GENERIC, PRIVATE, Typed};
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

impl Writer<'_> {
    /// The result of `cmpxchg` is what it found; its parts make the rest.
    pub(super) fn atomic(&mut self, value: Value) -> Item {
        let (record, operands) = (&self.body[value], self.body.operands(value));
        let info = self.body.atomic(record);
        let failure = if record.op == Ir::CmpXchg { info.failure } else { Ordering::Monotonic };
        let (scope, semantics) = (self.scope(info.scope), self.semantics(strongest(info.ordering, failure)));
        match (record.op, operands) {
            (Ir::AtomicLoad, &[address]) => {
                let address = self.atomic_address(address, record.ty);
                self.emit(Op::AtomicLoad, record.ty, &[address, scope, semantics])
            }
            (Ir::AtomicStore, &[stored, address]) => {
                let operands =
                    [self.atomic_address(address, self.body.ty(stored)), scope, semantics, self.id(stored)];
                self.out.code.push(Op::AtomicStore, &operands);
                Item::NONE
            }
            (Ir::AtomicRmw, &[address, operand]) => {
                let operands = [self.atomic_address(address, record.ty), scope, semantics, self.id(operand)];
                self.emit(modification(info.operation), record.ty, &operands)
            }
            (Ir::CmpXchg, &[address, expected, new]) => {
                let (ty, failure) = (self.body.ty(new), self.semantics(failure));
                let operands = [
                    self.atomic_address(address, ty),
                    scope,
                    semantics,
                    failure,
                    self.id(new),
                    self.id(expected),
                ];
                self.emit(Op::AtomicCompareExchange, ty, &operands)
            }
            _ => {
                self.out.code.push(Op::MemoryBarrier, &[scope, semantics]);
                Item::NONE
            }
        }
    }

    fn atomic_address(&mut self, pointer: Value, ty: Type) -> Id {
        let item = self.item(pointer);
        self.atomic_pointer(item, ty)
    }

    fn atomic_pointer(&mut self, pointer: Item, ty: Type) -> Id {
        match ty {
            Type::I64 => self.require(Capability::Int64Atomics),
            Type::F32 => self.require(Capability::AtomicFloat32AddEXT),
            Type::F64 => self.require(Capability::AtomicFloat64AddEXT),
            _ => {}
        }
        // OpenCL C has no atomics on private memory, so runtimes have none either.
        let space = if pointer.typed.space() == PRIVATE { GENERIC } else { pointer.typed.space() };
        self.convert(pointer, Typed::pointer(space, ty)).id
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
            let operands = [
                self.atomic_pointer(place, ty),
                self.number(Type::I32, Scope::Device as u64),
                self.semantics(Ordering::AcquireRelease),
                self.semantics(Ordering::Acquire),
                self.share(Key::Constant(patch.value)),
                self.number(ty, MARKER),
            ];
            self.emit(Op::AtomicCompareExchange, ty, &operands);
        }
    }
}
