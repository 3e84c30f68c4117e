//! What a pointer points into, and how it stands as the operand of an access.

use outrigger_ir::{Block, Body, Instruction, Module, Op, ThreadLocal, Type, Value};

use super::{Object, Plan};
use crate::backend::Context;
use crate::space::Space;

/// The most constant offsets that one address takes in. Longer chains have been added up before.
const FOLDED_OFFSETS: u32 = 8;

/// `base + offset`, in `space`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Address {
    pub(crate) base: Value,
    /// Whether `base` is a variable, slot or parameter that stands by its name.
    pub(crate) is_named: bool,
    pub(crate) offset: i64,
    pub(crate) space: u32,
}

impl Plan {
    /// Where a generic pointer that is derived from no other is known to point.
    /// `from_host` says whether all pointers among the parameters are to global memory.
    pub(crate) fn space_of(
        &self,
        context: &Context,
        module: &Module,
        body: &Body,
        from_host: bool,
        root: Value,
    ) -> Option<Space> {
        let record = &body[root];
        match (record.op, self.object(root)) {
            (_, Some(Object::Local)) | (Op::Alloca, _) => Some(Space::Local),
            (_, Some(_)) => Some(Space::Parameter),
            (Op::Argument, _) => from_host.then_some(Space::Global),
            (Op::Part, _) => (from_host && body[record.slots[0]].op == Op::Argument).then_some(Space::Global),
            (Op::Load, _) if from_host => {
                let object = self.object(self.address(body, record.slots[0]).base)?;
                (object != Object::Local).then_some(Space::Global)
            }
            (Op::Global, _) => {
                let variable = &module.globals[context.symbols.place(record.as_global()?).0];
                let is_global = variable.address_space == 0 && variable.thread_local == ThreadLocal::No;
                variable.as_variable().filter(|_| is_global).map(|_| Space::Global)
            }
            _ => None,
        }
    }

    /// Whether an `alloca` is in the frame from the start.
    pub(crate) fn is_slot(&self, body: &Body, value: Value) -> bool {
        let record = &body[value];
        record.op == Op::Alloca
            && self.blocks[value] == Block::ENTRY
            && body[record.slots[0]].op == Op::Scalar
    }

    /// The variable, slot or parameter whose address in its own space `pointer` is.
    pub(crate) fn named(&self, body: &Body, pointer: Value) -> Option<Value> {
        let (record, space) = (&body[pointer], body.ty(pointer).address_space()?);
        let root = match record.op {
            Op::Global if space != 0 => return Some(pointer),
            Op::Alloca if space == Space::Local as u32 => {
                return self.is_slot(body, pointer).then_some(pointer);
            }
            Op::AddrSpaceCast if body.ty(record.slots[0]) == Type::PTR => record.slots[0],
            _ => return None,
        };
        let own = match self.object(root) {
            Some(Object::Local) => Space::Local,
            Some(_) => Space::Parameter,
            None if body[root].op == Op::Global => Space::Global,
            None if self.is_slot(body, root) => Space::Local,
            None => return None,
        };
        (own as u32 == space).then_some(root)
    }

    /// A pointer as the operand of a memory access.
    pub(crate) fn address(&self, body: &Body, mut base: Value) -> Address {
        let (mut offset, mut folded) = (0i32, 0);
        loop {
            let Instruction { op, ty, slots: [source, step, _], .. } = body[base];
            if op == Op::PtrAdd && folded < FOLDED_OFFSETS {
                let step = body[step].as_signed().and_then(|step| i32::try_from(step).ok());
                let Some(sum) = step.and_then(|step| offset.checked_add(step)) else { break };
                (offset, folded) = (sum, folded + 1);
            } else if op != Op::AddrSpaceCast || ty != Type::PTR {
                break;
            }
            base = source;
        }
        let (named, space) = (self.named(body, base), body.ty(base).address_space().unwrap_or(0));
        Address { base: named.unwrap_or(base), is_named: named.is_some(), offset: offset.into(), space }
    }
}
