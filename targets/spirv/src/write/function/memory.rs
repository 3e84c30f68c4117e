//! Loads, stores and the stack.

use outrigger_ir::{Block, Flags, Instruction, Op as Ir, Result, Type, Value, error};
use spirv::{Capability, Decoration, MemoryAccess, Op, StorageClass};

use super::{Item, Writer};
use crate::machine::VARIABLE_ARRAYS;
use crate::module::Id;
use crate::write::storage::{CONSTANT, PRIVATE, Typed, address_type};
use crate::write::stream::Key;

/// The largest alignment that is stated, which keeps its literal clear of the top bit.
const ALIGNMENT: u64 = 1 << 30;

fn memory_operands(flags: Flags, alignment: u64) -> [u32; 2] {
    let volatile = if flags.contains(Flags::VOLATILE) { MemoryAccess::VOLATILE } else { MemoryAccess::NONE };
    [(MemoryAccess::ALIGNED | volatile).bits(), alignment.min(ALIGNMENT) as u32]
}

impl Writer<'_> {
    #[inline]
    fn access(&self, record: &Instruction, ty: Type) -> [u32; 2] {
        memory_operands(record.flags, record.align().bytes().unwrap_or_else(|| self.module.align_of(ty)))
    }

    pub(super) fn load(&mut self, value: Value) -> Item {
        let record = &self.body[value];
        if let Some(place) = self.input_place(record.slots[0]) {
            return self.load_input(record.ty, &place);
        }
        let typed = Some(self.preferred(value))
            .filter(|it| !it.ty.is_pointer())
            .unwrap_or(self.context.plain(record.ty));
        let (address, [mask, alignment]) =
            (self.pointing(record.slots[0], typed.ty), self.access(record, record.ty));
        self.emit(Op::Load, typed, &[address.id, mask, alignment])
    }

    pub(super) fn store(&mut self, value: Value) {
        let record = &self.body[value];
        let (stored, ty) = match self.item(record.slots[0]) {
            Item { id, typed } if !typed.ty.is_pointer() => (id, typed.ty),
            _ => (self.plain(record.slots[0]), self.context.plain(self.body.ty(record.slots[0])).ty),
        };
        let address = self.pointing(record.slots[1], ty);
        let address = self.written(address);
        let [mask, alignment] = self.access(record, ty);
        self.out.code.push(Op::Store, &[address, stored, mask, alignment]);
    }

    /// The id of an address that is written to.
    #[inline]
    pub(super) fn written(&mut self, address: Item) -> Id {
        if address.typed.space() == CONSTANT {
            self.fail(
                error!("constant memory can't be written").with_help("put the object in global memory"),
            );
        }
        address.id
    }

    pub(super) fn copy_memory(&mut self, value: Value) {
        let record = &self.body[value];
        // The instruction doesn't take a length that is known to be zero.
        let length = &self.body[record.slots[2]];
        if length.as_scalar() != Some(0) && !matches!(length.op, Ir::Undef | Ir::Poison) {
            let [to, from, length] = record.slots.map(|operand| self.item(operand));
            let length =
                if length.typed.ty == Type::I1 { self.widen_truth(length.id, Type::I32, 1) } else { length };
            let (to, from, length) = (self.written(to), from.id, length.id);
            let [mask, alignment] = self.access(record, Type::I8);
            self.out.code.push(Op::CopyMemorySized, &[to, from, length, mask, alignment]);
        }
    }

    /// Declares the function's variables, which must open its first block, and sets up what all code counts on.
    pub(super) fn prologue(&mut self) -> Result<()> {
        let body = self.body;
        for rank in 0..self.scratch.graph.order().len() {
            let block = self.scratch.graph.order()[rank];
            for &alloca in body.instructions(block).iter().filter(|&&it| body[it].op == Ir::Alloca) {
                if self.scratch.uses.count(alloca) != 0 {
                    self.declare_slot(block, alloca);
                    self.check(alloca)?;
                }
            }
        }
        if let Some((size, alignment)) = self.context.variables.thread_block.filter(|_| self.is_kernel) {
            let block = self.variable(self.module.types.array(Type::I8, size), alignment);
            self.thread_block = self.convert(block, block.typed.to(Type::I8));
            self.start_thread_locals();
        }
        if self.is_kernel || !self.module.globals[self.function].linkage.is_local() {
            self.apply_patches();
        }
        Ok(())
    }

    fn variable(&mut self, ty: Type, alignment: u64) -> Item {
        let item = self.emit(Op::Variable, Typed::pointer(PRIVATE, ty), &[StorageClass::Function as u32]);
        self.decorate(item.id, Decoration::Alignment, &[alignment.min(ALIGNMENT) as u32]);
        item
    }

    fn slot_alignment(&self, alloca: &Instruction) -> u64 {
        let own =
            alloca.align().bytes().unwrap_or_else(|| self.module.preferred_align_of(alloca.type_payload()));
        self.context.padded(0, own).1
    }

    /// Gives an `alloca` a variable if its size is known and it runs at most once.
    fn declare_slot(&mut self, block: Block, alloca: Value) {
        let (module, record) = (self.module, &self.body[alloca]);
        let Some(count) = self.body[record.slots[0]].as_scalar().filter(|_| !self.may_repeat(block)) else {
            self.grows_stack = true;
            return;
        };
        let (element, size) =
            (record.type_payload(), module.size_of(record.type_payload()).saturating_mul(count));
        if size >= 1 << 32 {
            self.fail(error!("a variable of {size} bytes is too large for private memory"));
        }
        let ty = match self.context.padded(size, 1).0 {
            padded if padded != size => module.types.array(Type::I8, padded),
            _ if count == 1 => element,
            _ => module.types.array(element, count),
        };
        self.scratch.items[alloca] =
            self.variable(self.context.stored(module, ty), self.slot_alignment(record));
    }

    pub(super) fn alloca(&mut self, value: Value) -> Item {
        let (record, word) = (&self.body[value], address_type(self.module));
        if self.scratch.items[value].id != 0 {
            return self.scratch.items[value];
        }
        if !self.context.allowed.has(VARIABLE_ARRAYS) {
            let help = format!(
                "give it a constant size outside of any loop, or allow the extension {VARIABLE_ARRAYS}"
            );
            return self.fail(error!("SPIR-V kernels have no dynamic `alloca`").with_help(help));
        }
        self.require(Capability::VariableLengthArrayINTEL);
        let room = if self.context.mode.padded { 3 } else { 0 };
        let length = match self.body[record.slots[0]].as_scalar() {
            Some(count) => self.number(
                word,
                self.module.size_of(record.type_payload()).wrapping_mul(count).wrapping_add(room),
            ),
            None if room == 0 => self.id(record.slots[0]),
            None => {
                let operands = [self.id(record.slots[0]), self.number(word, room)];
                self.emit(Op::IAdd, word, &operands).id
            }
        };
        let item = self.emit(Op::VariableLengthArrayINTEL, Typed::pointer(PRIVATE, Type::I8), &[length]);
        self.decorate(item.id, Decoration::Alignment, &[self.slot_alignment(record).min(ALIGNMENT) as u32]);
        item
    }

    /// Saving and restoring the stack, and asking about the frame, to which null is an answer that LLVM allows.
    pub(super) fn stack(&mut self, value: Value) -> Item {
        let (record, bytes) = (&self.body[value], Typed::pointer(PRIVATE, Type::I8));
        if self.grows_stack && self.context.allowed.has(VARIABLE_ARRAYS) {
            self.require(Capability::VariableLengthArrayINTEL);
            match record.op {
                Ir::StackSave => return self.emit(Op::SaveMemoryINTEL, bytes, &[]),
                Ir::StackRestore => {
                    let mark = self.typed(record.slots[0], bytes);
                    self.out.code.push(Op::RestoreMemoryINTEL, &[mark]);
                }
                _ => {}
            }
        }
        let typed = if record.ty.is_pointer() { self.preferred(value) } else { bytes };
        Item { id: self.share(Key::Null(typed)), typed }
    }

    /// Copies each thread-local variable into the thread's block.
    fn start_thread_locals(&mut self) {
        let (context, word) = (self.context, address_type(self.module));
        for &global in &context.variables.thread_locals {
            let Some(Ok(variable)) = context.variables.get(global) else { continue };
            let to = self.global(global, variable.pointer).id;
            let size = self.number(word, self.module.size_of(variable.pointer.pointee));
            let (from, [mask, alignment]) =
                (self.share(Key::Variable(global)), memory_operands(Flags::empty(), variable.alignment));
            self.out.code.push(Op::CopyMemorySized, &[to, from, size, mask, alignment]);
        }
    }
}
