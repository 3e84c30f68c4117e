//! `infer-spaces`, for targets on which an access through a generic pointer costs more than any other.
//!
//! After it, a generic pointer that can only point into one address space is computed in that space, and loads,
//! stores and atomic operations use it so. Any other use gets it cast back.

use outrigger_ir::{Block, Body, Instruction, Module, Op, RewriteScratch, Rewriter, Table, Type, Value};

use super::origins::{Origins, sources};

/// The pass, with the memory that it keeps from one body to the next.
#[derive(Default)]
pub struct SpaceInference {
    origins: Origins,
    /// For each generic pointer, what stands for it in its own space.
    twins: Table<Value, Value>,
    phis: Vec<Value>,
}

/// The position of the address among the operands of a memory access.
#[inline]
pub fn address_operand(op: Op) -> Option<usize> {
    match op {
        Op::Load | Op::LoadZExt | Op::LoadSExt | Op::AtomicLoad | Op::AtomicRmw | Op::CmpXchg => Some(0),
        Op::Store | Op::StoreTrunc | Op::AtomicStore => Some(1),
        _ => None,
    }
}

impl SpaceInference {
    /// Runs the pass on a legal body. `space_of` says where a generic pointer is known to point without
    /// a cast to show it, as an `alloca` or a kernel's parameter is.
    pub fn run(
        &mut self,
        module: &Module,
        body: &mut Body,
        scratch: &mut RewriteScratch,
        generic: u32,
        space_of: impl Fn(&Body, Value) -> Option<u32>,
    ) {
        let generic = Type::pointer(generic);
        if !body.values.iter().any(|record| record.ty == generic) {
            return;
        }
        self.origins.compute(body, |pointer| match body.ty(pointer) {
            ty if ty == generic => space_of(body, pointer),
            _ if matches!(body[pointer].op, Op::Undef | Op::Poison) => None,
            ty => ty.address_space(),
        });
        let inferred = |body: &Body, value: Value| {
            self.origins.get(value).filter(|_| body.ty(value) == generic).map(Type::pointer)
        };
        let old_values = body.values.keys();
        let detached: Vec<_> =
            old_values.filter(|&it| body[it].op.is_detached() && inferred(body, it).is_some()).collect();
        self.twins.reset(body.values.len(), Value::NONE);

        let mut twinner = Twinner { module, rewriter: Rewriter::new(body, scratch), twins: &mut self.twins };
        let mut waiting = Vec::new();
        while let Some(block) = twinner.rewriter.next_block() {
            if block == Block::ENTRY {
                waiting.extend(&detached);
            }
            while let Some(value) = twinner.rewriter.next_instruction() {
                let op = twinner.rewriter.body[value].op;
                // Nothing may stand between phis, or between a value and its parts.
                if !matches!(op, Op::Phi | Op::Part) {
                    for pointer in waiting.drain(..) {
                        let ty = inferred(twinner.rewriter.body, pointer).unwrap_or(generic);
                        twinner.cast(pointer, ty);
                    }
                }
                match inferred(twinner.rewriter.body, value) {
                    Some(ty)
                        if op == Op::AddrSpaceCast || !sources(twinner.rewriter.body, value).is_empty() =>
                    {
                        let twin = twinner.derive(value, ty);
                        self.phis.extend((op == Op::Phi).then_some(twin));
                        waiting.push(value);
                    }
                    space => {
                        twinner.keep(value);
                        waiting.extend(space.map(|_| value));
                    }
                }
            }
        }
        for phi in self.phis.drain(..) {
            for edge in 0..twinner.rewriter.body.operands(phi).len() {
                let (old, ty) = (twinner.rewriter.body.operands(phi)[edge], twinner.rewriter.body.ty(phi));
                twinner.rewriter.body.operands_mut(phi)[edge] = twinner.twin(old, ty);
            }
        }
        twinner.rewriter.finish();
    }
}

struct Twinner<'a> {
    module: &'a Module,
    rewriter: Rewriter<'a>,
    twins: &'a mut Table<Value, Value>,
}

impl Twinner<'_> {
    /// The twin of a pointer whose space is that of `ty`. Only one that is undefined has none.
    fn twin(&mut self, pointer: Value, ty: Type) -> Value {
        match self.twins[pointer] {
            Value::NONE => self.rewriter.body.add(Instruction::new(Op::Undef, ty, [])),
            twin => twin,
        }
    }

    /// Places the cast between a pointer and its twin: a root gets its twin so, and any other pointer its value.
    fn cast(&mut self, pointer: Value, ty: Type) {
        match self.twins[pointer] {
            Value::NONE => {
                self.twins[pointer] = self.rewriter.emit(Instruction::new(Op::AddrSpaceCast, ty, [pointer]));
            }
            twin => {
                let Instruction { ty: generic, origin, .. } = self.rewriter.body[pointer];
                self.rewriter.body[pointer] =
                    Instruction::new(Op::AddrSpaceCast, generic, [twin]).with_origin(origin);
                self.rewriter.keep(pointer);
            }
        }
    }

    /// Computes a derived pointer as a `ty`. The operands of a phi are left for later.
    fn derive(&mut self, pointer: Value, ty: Type) -> Value {
        let mut record = Instruction { ty, ..self.rewriter.body[pointer] };
        if record.op == Op::AddrSpaceCast {
            self.twins[pointer] = record.slots[0];
            return record.slots[0];
        }
        if record.op == Op::PtrAdd {
            let index = Type::int(self.module.layout().pointer(ty.address_space().unwrap_or(0)).index_bits);
            record.slots[1] = self.resize(record.slots[1], index);
        }
        let twin = self.rewriter.emit(record);
        if record.op != Op::Phi {
            let first = usize::from(record.op == Op::Select);
            for position in first..first + sources(self.rewriter.body, twin).len() {
                let source = self.twin(self.rewriter.body.operands(twin)[position], ty);
                self.rewriter.body.operands_mut(twin)[position] = source;
            }
        }
        self.twins[pointer] = twin;
        twin
    }

    fn resize(&mut self, offset: Value, to: Type) -> Value {
        let record = self.rewriter.body[offset];
        match record.as_signed() {
            _ if record.ty == to => offset,
            Some(number) => self.rewriter.body.scalar(to, number as u64),
            None => {
                let op = if record.ty.int_bits() > to.int_bits() { Op::Trunc } else { Op::SExt };
                self.rewriter.emit(Instruction::new(op, to, [offset]))
            }
        }
    }

    /// Keeps an instruction, with the twin of its address.
    fn keep(&mut self, value: Value) {
        let op = self.rewriter.body[value].op;
        if let Some(position) = address_operand(op) {
            let address = &mut self.rewriter.body.operands_mut(value)[position];
            if self.twins[*address] != Value::NONE {
                *address = self.twins[*address];
            }
        }
        self.rewriter.keep(value);
    }
}
