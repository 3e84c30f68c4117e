//! What is settled before a legal body is printed: where its objects are, and which instructions become one.

use outrigger_codegen::passes::{Access, Adjacent, Origins, Uses, address_operand};
use outrigger_ir::{
    AttributeKind, Block, Body, Flags, GlobalId, Instruction, Module, Name, Op, Table, ThreadLocal, Type,
    Value,
};

use crate::backend::Context;
use crate::space::Space;

/// The most constant offsets that one address takes in. Longer chains have been added up before.
const FOLDED_OFFSETS: u32 = 8;

/// The bytes of the widest load and store.
const WIDEST_ACCESS: u32 = 16;

/// Where the object of a `byval` parameter is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Object {
    /// In the parameter, which is only loaded from.
    InPlace,
    /// In a kernel's parameter, which nothing writes, though its generic address is taken.
    Constant,
    /// In local memory. A kernel copies it there, and ptxas does so for any other function.
    Local,
}

/// `base + offset`, in `space`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Address {
    pub(crate) base: Value,
    /// Whether `base` is a variable, slot or parameter that stands by its name.
    pub(crate) is_named: bool,
    pub(crate) offset: i64,
    pub(crate) space: u32,
}

/// A 64-bit product of two 32-bit numbers.
#[derive(Clone, Copy)]
pub(crate) struct WideProduct {
    pub(crate) signed: bool,
    pub(crate) left: Value,
    /// A value, or else a number.
    pub(crate) right: Result<Value, i64>,
}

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
    pub(crate) fn object(&self, value: Value) -> Option<Object> {
        *self.objects.get(value.0 as usize)?
    }

    /// Decides where the objects of `byval` parameters are.
    pub(crate) fn place_objects(
        &mut self,
        context: &Context,
        module: &Module,
        function: GlobalId,
        body: &Body,
    ) {
        let (signature, is_kernel) = (module.signature(function), context.is_kernel(module, function));
        let has = |number: usize, kind| module.attributes.has(signature.parameter(number), kind);
        let count = module.function_type(function).map_or(0, |ty| ty.parameters.len());
        self.blocks.reset(body.values.len(), Block::NONE);
        self.objects.clear();
        self.objects.extend((0..count).map(|it| has(it, AttributeKind::ByVal).then_some(Object::InPlace)));
        if self.objects.iter().all(Option::is_none) {
            return;
        }
        let objects = &self.objects;
        self.origins.compute(body, |value| objects.get(value.0 as usize)?.map(|_| value.0));
        for user in body.all_instructions() {
            for (position, &operand) in body.operands(user).iter().enumerate() {
                let Some(number) = self.origins.get(operand) else { continue };
                let stays = match body[user].op {
                    Op::PtrAdd => true,
                    Op::AtomicLoad | Op::AtomicRmw | Op::CmpXchg => false,
                    // Only a kernel can compute an address among its parameters.
                    _ => {
                        reads_through(module, body, user, position)
                            && (is_kernel || self.address(body, operand).base == Value(number))
                    }
                };
                if !stays {
                    let is_constant = is_kernel
                        && context.chip.number >= 70
                        && (has(number as usize, AttributeKind::ReadOnly)
                            || context.is_grid_constant(module, function, number));
                    self.objects[number as usize] =
                        Some(if is_constant { Object::Constant } else { Object::Local });
                }
            }
        }
    }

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
        (self.has_read_only, self.invariant) = (false, module.names.intern("invariant.load"));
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

    fn fold(&mut self, module: &Module, body: &Body, value: Value) {
        let Instruction { op, slots, .. } = body[value];
        match op {
            Op::Mul | Op::Shl if let Some(product) = wide_product(body, value) => {
                self.uses.fold(body, slots[0], [product.left]);
                self.uses.fold(body, slots[1], product.right);
            }
            Op::Add | Op::FAdd => {
                if let Some(&product) = slots[..2].iter().find(|&&it| self.may_fuse(body, value, it)) {
                    self.uses.fold(body, product, body.operands(product).iter().copied());
                }
            }

            Op::Call => {
                let by_value =
                    |&(position, _): &(usize, &Value)| reads_through(module, body, value, position);
                for (_, &pointer) in body.operands(value).iter().enumerate().filter(by_value) {
                    self.fold_address(body, pointer);
                }
            }
            _ if let Some(position) = address_operand(op) => {
                self.fold_address(body, body.operands(value)[position])
            }
            _ => {}
        }
    }

    fn fold_address(&mut self, body: &Body, pointer: Value) {
        let address = self.address(body, pointer);
        self.uses.fold(body, pointer, (!address.is_named).then_some(address.base));
    }

    /// Whether `sum` can do the multiplication `product` as well.
    fn may_fuse(&self, body: &Body, sum: Value, product: Value) -> bool {
        let fits = match body[product].op {
            Op::Mul => wide_product(body, product).is_none(),
            Op::FMul => (body[sum].flags & body[product].flags).contains(Flags::CONTRACT),
            _ => false,
        };
        fits && self.uses.count(product) == 1 && self.blocks[product] == self.blocks[sum]
    }
}

/// Whether all that `user` does with its operand at `position` is to load from it or to pass it `byval`.
fn reads_through(module: &Module, body: &Body, user: Value, position: usize) -> bool {
    match body[user].op {
        Op::Load | Op::LoadZExt | Op::LoadSExt => true,
        Op::Call => {
            position > 0 && module.call_has(body, user, |it| it.parameter(position - 1), AttributeKind::ByVal)
        }
        _ => false,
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

/// A `mul` or `shl` as a product of narrower numbers, if it is one.
pub(crate) fn wide_product(body: &Body, value: Value) -> Option<WideProduct> {
    let Instruction { op, ty, slots: [left, right, _], .. } = body[value];
    let extension = body[left].op;
    let narrow = |wide: Value| {
        let is_extended = body[wide].op == extension && matches!(extension, Op::SExt | Op::ZExt);
        Some(body[wide].slots[0])
            .filter(|&narrow| is_extended && ty == Type::I64 && body.ty(narrow) == Type::I32)
    };
    let (left, signed) = (narrow(left)?, extension == Op::SExt);
    let number = match (op, body[right].as_signed()) {
        (Op::Mul, None) => return Some(WideProduct { signed, left, right: Ok(narrow(right)?) }),
        (Op::Mul, Some(number)) => number,
        (_, Some(shift @ 0..32)) => 1 << shift,
        _ => return None,
    };
    let fits = if signed { i32::try_from(number).is_ok() } else { u32::try_from(number).is_ok() };
    fits.then_some(WideProduct { signed, left, right: Err(number) })
}
