//! What is settled before a legal body is printed: where its objects are, and which instructions become one.

mod address;
mod fuse;
mod objects;

use outrigger_codegen::passes::{Access, Adjacent, Origins, Uses};
use outrigger_ir::{
    AttributeKind, Block, Body, Flags, GlobalId, Instruction, Module, Name, Op, Table, Value,
};

use self::address::Address;
pub(crate) use self::fuse::wide_product;
pub(crate) use self::objects::Object;
use crate::backend::Context;
use crate::space::Space;

/// The bytes of the widest load and store.
const WIDEST_ACCESS: u32 = 16;

#[derive(Default)]
pub(crate) struct Plan {
    pub(crate) uses: Uses,
    pub(crate) adjacent: Adjacent,
    /// By the number of the parameter.
    objects: Vec<Option<Object>>,
    /// Labels the pointers into `byval` objects with their parameter, and later those into read-only memory.
    origins: Origins,
    has_read_only: bool,
    /// The kind of metadata that says so of one load.
    invariant: Name,
    /// The block of each instruction so far.
    blocks: Table<Value, Block>,
}

impl Plan {
    /// Whether a load reads global memory that nothing writes while the kernel runs.
    pub(crate) fn is_read_only(&self, body: &Body, load: Value) -> bool {
        let record = &body[load];
        let is_invariant =
            || body.notes.attachments_of(record.origin).iter().any(|it| it.kind == self.invariant);
        !record.flags.contains(Flags::VOLATILE)
            && (self.has_read_only && self.origins.get(record.slots[0]).is_some() || is_invariant())
    }

    /// Finds what is live and what is done as part of something else.
    pub(crate) fn make(
        &mut self,
        context: &Context,
        module: &Module,
        function: GlobalId,
        body: &mut Body,
        optimize: bool,
    ) {
        self.blocks.reset(body.values.len(), Block::NONE);
        self.uses.compute(body);
        (self.has_read_only, self.invariant) = (false, module.names.intern(crate::calls::INVARIANT));
        if optimize {
            self.find_read_only(context, module, function, body);
            self.extend_in_loads(body);
        }
        self.adjacent.begin(body.values.len(), WIDEST_ACCESS);
        let body = &*body;
        for &value in body.instructions(Block::ENTRY) {
            self.blocks[value] = Block::ENTRY;
        }
        for block in body.blocks() {
            for &value in body.instructions(block) {
                self.blocks[value] = block;
                if optimize {
                    self.note_access(module, body, value);
                }
            }
        }
        // In a block, users come first, so that what they leave unused is never folded itself.
        for &value in body.blocks().rev().flat_map(|block| body.instructions(block).iter().rev()) {
            if self.uses.is_live(body, value) {
                self.fold(module, body, value);
            }
        }
        // Only now is it known which casts of a name are left. They take the name itself.
        for cast in body.all_instructions().filter(|&value| body[value].op == Op::AddrSpaceCast) {
            if self.uses.count(cast) != 0 && self.named(body, cast).is_some() {
                self.uses.fold(body, body[cast].slots[0], []);
            }
        }
    }

    fn find_read_only(&mut self, context: &Context, module: &Module, function: GlobalId, body: &Body) {
        let (signature, is_kernel) = (module.signature(function), context.is_kernel(module, function));
        let is_read_only = |value: Value| match body[value].op {
            Op::Argument if is_kernel => [AttributeKind::NoAlias, AttributeKind::ReadOnly]
                .into_iter()
                .all(|kind| module.attributes.has(signature.parameter(value.0 as usize), kind)),
            Op::Global => {
                let variable = body[value].as_global().and_then(|it| module.globals[it].as_variable());
                variable.is_some_and(|variable| variable.constant)
            }
            _ => false,
        };
        self.has_read_only = body.values.keys().any(is_read_only);
        if self.has_read_only {
            self.origins.compute(body, |value| is_read_only(value).then_some(0));
        }
    }

    /// Has a load do the extensions that are its only use. They stay as casts that change nothing.
    fn extend_in_loads(&self, body: &mut Body) {
        for value in body.values.keys() {
            let Instruction { op, ty, slots: [mut load, ..], .. } = body[value];
            if !matches!(op, Op::ZExt | Op::SExt | Op::SExtInReg) || self.uses.count(value) == 0 {
                continue;
            }
            let operand = load;
            if body[load].op == Op::Freeze && self.uses.count(load) == 1 {
                load = body[load].slots[0];
            }
            let bits = match body[load].op {
                _ if self.uses.count(load) != 1 || body.ty(load) != body.ty(operand) => continue,
                Op::Load if op != Op::SExtInReg => body.ty(load).int_bits().unwrap_or(0),
                Op::LoadZExt | Op::LoadSExt => body[load].payload(),
                _ => continue,
            };
            let extending = match (op, body[load].op) {
                (Op::SExtInReg, _) if body[value].payload() == bits => Op::LoadSExt,
                (Op::SExt, Op::Load | Op::LoadSExt) => Op::LoadSExt,
                (Op::ZExt, Op::Load) | (Op::ZExt | Op::SExt, Op::LoadZExt) => Op::LoadZExt,
                _ => continue,
            };
            body[operand].ty = ty;
            body[load] = Instruction { op: extending, ty, ..body[load] }.with_payload(bits);
            body[value] = Instruction::new(Op::Freeze, ty, [operand]);
        }
    }

    fn note_access(&mut self, module: &Module, body: &Body, value: Value) {
        let record = &body[value];
        let is_store = match record.op {
            op if op.is_pure() => return,
            Op::Call if touches_no_memory(module, body, value) => return,
            _ if record.flags.contains(Flags::VOLATILE) => return self.adjacent.barrier(),
            Op::Load | Op::LoadZExt | Op::LoadSExt => false,
            Op::Store | Op::StoreTrunc => true,
            op if op.has_effect() => return self.adjacent.barrier(),
            _ => return,
        };
        let Address { base, offset, space, .. } = self.address(body, record.slots[usize::from(is_store)]);
        let Ok(space @ (Space::Generic | Space::Global | Space::Shared | Space::Constant | Space::Local)) =
            Space::numbered(space)
        else {
            return if is_store {
                self.adjacent.barrier()
            };
        };
        let size = access_size(module, body, value);
        let alignment = record.align().bytes().unwrap_or(size.into());
        let regions = if !is_store && self.is_read_only(body, value) { 0 } else { space.regions() };
        let access = Access { value, base, offset, size, alignment, regions };
        if is_store { self.adjacent.store(access) } else { self.adjacent.load(access) }
    }
}

/// Whether a call only computes, whatever other threads do.
fn touches_no_memory(module: &Module, body: &Body, call: Value) -> bool {
    let (attributes, sets) = (&module.attributes, module.call_signatures(body, call).map(|it| it.function));
    sets.iter().any(|&set| attributes.int(set, AttributeKind::Memory) == Some(0))
        && sets.iter().any(|&set| attributes.has(set, AttributeKind::WillReturn))
        && !sets.iter().any(|&set| attributes.has(set, AttributeKind::Convergent))
}

/// The bytes that a load or store moves.
pub(crate) fn access_size(module: &Module, body: &Body, access: Value) -> u32 {
    let record = &body[access];
    match record.op {
        Op::LoadZExt | Op::LoadSExt | Op::StoreTrunc => record.payload() / 8,
        Op::Store | Op::AtomicStore => module.store_size(body.ty(record.slots[0])) as u32,
        _ => module.store_size(record.ty) as u32,
    }
}
