//! Atomics, fences, barriers, and questions about generic pointers.

use outrigger_ir::kernel::{Builtin as Neutral, Scope, Space};
use outrigger_ir::{
    AtomicInfo, Instruction as Record, IntPredicate, Op, Ordering, Result, RmwOperation, Type, Value,
};
use spirv::{MemorySemantics as Semantics, Op as Core};

use super::group::Level;
use super::{Lowering, operands};
use crate::builtin::{Emitter, Instruction, space};

fn update(op: Core) -> Option<RmwOperation> {
    Some(match op {
        Core::AtomicExchange | Core::AtomicFlagTestAndSet => RmwOperation::Xchg,
        Core::AtomicIAdd | Core::AtomicIIncrement => RmwOperation::Add,
        Core::AtomicISub | Core::AtomicIDecrement => RmwOperation::Sub,
        Core::AtomicSMin => RmwOperation::Min,
        Core::AtomicUMin => RmwOperation::UMin,
        Core::AtomicSMax => RmwOperation::Max,
        Core::AtomicUMax => RmwOperation::UMax,
        Core::AtomicAnd => RmwOperation::And,
        Core::AtomicOr => RmwOperation::Or,
        Core::AtomicXor => RmwOperation::Xor,
        Core::AtomicFAddEXT => RmwOperation::FAdd,
        Core::AtomicFMinEXT => RmwOperation::FMin,
        Core::AtomicFMaxEXT => RmwOperation::FMax,
        _ => return None,
    })
}

/// The strongest ordering that a load (by `kept`, acquire) or a store (release) can take in place of `ordering`.
fn one_way(ordering: Ordering, kept: Ordering) -> Ordering {
    match ordering {
        Ordering::AcquireRelease => kept,
        Ordering::Acquire | Ordering::Release if ordering != kept => Ordering::Monotonic,
        _ => ordering,
    }
}

impl Lowering<'_> {
    pub(super) fn memory(&mut self, instruction: &Instruction, op: Core) -> Result<Option<Value>> {
        let result = instruction.result;
        Ok(Some(match op {
            Core::AtomicLoad => {
                let mut info = self.atomic_info(instruction)?;
                info.ordering = one_way(info.ordering, Ordering::Acquire);
                self.atomic(Record::new(Op::AtomicLoad, result, [instruction.id(0)?]), result, info)
            }
            Core::AtomicStore | Core::AtomicFlagClear => {
                let mut info = self.atomic_info(instruction)?;
                info.ordering = one_way(info.ordering, Ordering::Release);
                let value = instruction.id(3).unwrap_or_else(|_| self.ir.uint(0));
                self.atomic(
                    Record::new(Op::AtomicStore, Type::VOID, [value, instruction.id(0)?]),
                    self.ir.ty(value),
                    info,
                )
            }
            Core::AtomicCompareExchange | Core::AtomicCompareExchangeWeak => {
                let [address, _, _, unequal, new, expected] = operands(instruction)?;
                let failure = one_way(self.ordering(unequal), Ordering::Acquire);
                let info = AtomicInfo { failure, ..self.atomic_info(instruction)? };
                let pair = self.ir.module.types.tuple(&[result, Type::I1]);
                let exchange = self.ir.body.pooled(Op::CmpXchg, pair, [address, expected, new]);
                let (pair, path) = (self.atomic(exchange, result, info), self.ir.body.add_numbers(&[0]));
                self.ir.place(Record::new(Op::ExtractValue, result, [pair]).with_payload(path))
            }
            _ if let Some(operation) = update(op) => {
                let ty = if op == Core::AtomicFlagTestAndSet { Type::I32 } else { result };
                let value = instruction.id(3).or_else(|_| self.constant(ty, 1))?;
                let info = AtomicInfo { operation, ..self.atomic_info(instruction)? };
                let old = self.atomic(Record::new(Op::AtomicRmw, ty, [instruction.id(0)?, value]), ty, info);
                if ty == result { old } else { self.ir.compare_by(IntPredicate::Ne, old, 0) }
            }
            Core::MemoryBarrier => {
                let [scope, semantics] = operands(instruction)?;
                self.fence(self.scope(scope), semantics)
            }
            Core::ControlBarrier => {
                let [threads, scope, semantics] = operands(instruction)?;
                let (level, scope) = (self.level(threads)?, self.scope(scope));
                // A neutral barrier orders memory only among those who wait at it.
                if scope > if level == Level::Group { Scope::Group } else { Scope::Warp } {
                    self.fence(scope, semantics);
                }
                self.barrier(level)
            }
            Core::GenericCastToPtrExplicit => {
                let pointer = instruction.id(0)?;
                let fits = self.points_into(pointer, result.address_space().unwrap_or_default());
                let choices =
                    (self.ir.cast(Op::AddrSpaceCast, pointer, result), self.ir.body.scalar(result, 0));
                self.ir.select(fits, choices.0, choices.1)
            }
            Core::GenericPtrMemSemantics => {
                let is_local = self.points_into(instruction.id(0)?, space::LOCAL);
                let [local, global] = [Semantics::WORKGROUP_MEMORY, Semantics::CROSS_WORKGROUP_MEMORY]
                    .map(|it| self.ir.uint(it.bits()));
                self.ir.select(is_local, local, global)
            }
            _ => return Ok(None),
        }))
    }

    fn points_into(&mut self, pointer: Value, space: u32) -> Value {
        let space = if space == space::PRIVATE { Space::Private as u32 } else { space };
        let arguments = [self.ir.cast(Op::AddrSpaceCast, pointer, Type::PTR), self.ir.uint(space)];
        self.neutral(Neutral::PointsInto, &arguments)
    }

    fn atomic(&mut self, record: Record, accessed: Type, info: AtomicInfo) -> Value {
        let payload = self.ir.body.add_atomic(info);
        self.ir.place(record.with_align(self.ir.alignment(accessed)).with_payload(payload))
    }

    fn atomic_info(&self, instruction: &Instruction) -> Result<AtomicInfo> {
        let [address, scope, semantics] = operands(instruction)?;
        // Other compilers give OpenCL 1.2's atomics the scope of a group, though they hold for the whole device.
        let least =
            if self.ir.ty(address) == Type::pointer(space::LOCAL) { Scope::Group } else { Scope::Device };
        let scope = self.ir.module.names.intern(self.scope(scope).max(least).name());
        Ok(AtomicInfo { ordering: self.ordering(semantics), scope, ..AtomicInfo::default() })
    }

    /// Gives any value.
    fn fence(&mut self, scope: Scope, semantics: Value) -> Value {
        let (ordering, scope) = (self.ordering(semantics), self.ir.module.names.intern(scope.name()));
        let ordering = if ordering == Ordering::Monotonic { Ordering::AcquireRelease } else { ordering };
        let payload = self.ir.body.add_atomic(AtomicInfo { ordering, scope, ..AtomicInfo::default() });
        self.ir.place(Record::new(Op::Fence, Type::VOID, []).with_payload(payload))
    }

    /// The widest, unless it is a constant.
    fn scope(&self, scope: Value) -> Scope {
        match self.known(scope).and_then(|number| spirv::Scope::from_u32(number as u32)) {
            Some(spirv::Scope::Invocation) => Scope::Thread,
            Some(spirv::Scope::Subgroup) => Scope::Warp,
            Some(spirv::Scope::Workgroup) => Scope::Group,
            Some(spirv::Scope::Device) => Scope::Device,
            _ => Scope::System,
        }
    }

    /// The strongest, unless it is a constant.
    fn ordering(&self, semantics: Value) -> Ordering {
        let semantics =
            Semantics::from_bits_retain(self.known(semantics).map_or(u32::MAX, |bits| bits as u32));
        let orderings = [
            (Semantics::SEQUENTIALLY_CONSISTENT, Ordering::Sequential),
            (Semantics::ACQUIRE_RELEASE, Ordering::AcquireRelease),
            (Semantics::ACQUIRE, Ordering::Acquire),
            (Semantics::RELEASE, Ordering::Release),
        ];
        orderings.into_iter().find(|row| semantics.contains(row.0)).map_or(Ordering::Monotonic, |row| row.1)
    }
}
