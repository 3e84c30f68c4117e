//! Writing one legal function.
//!
//! Each pointer has the pointee and the storage class that come most easily to it, and is converted wherever a
//! use wants others. So a wrong guess at a pointee costs a cast, and is never invalid.

mod address;
mod arithmetic;
mod atomic;
mod builtin;
mod call;
mod control;
mod inputs;
mod lines;
mod memory;
mod pointees;
mod printf;

use outrigger_codegen::passes::Uses;
use outrigger_codegen::pipeline::Unit;
use outrigger_ir::analysis::Graph;
use outrigger_ir::{
    Block, Body, ConstantKind, Error, GlobalId, Module, Op as Ir, Result, ScratchMap, SourceLine, Table,
    Type, Value, error,
};
use spirv::{Capability, Decoration, Op};

pub(super) use self::control::block_address;
use super::entries::is_entry_point;
use super::storage::{CONSTANT, GENERIC, PRIVATE, Typed, address_type};
use super::stream::{Key, Stream, own, shared};
use crate::backend::{Context, Mode};
use crate::machine::Requirements;
use crate::module::{INSTRUCTION_WORDS, Id};

/// A function as its thread leaves it.
#[derive(Default)]
pub(crate) struct Written {
    /// They are its first results.
    pub(super) parameters: Vec<Typed>,
    pub(super) results: u32,
    /// From its first label to its end.
    pub(super) code: Stream,
    pub(super) decorations: Stream,
    pub(super) keys: Vec<Key>,
    pub(super) casts: Vec<ArgumentCast>,
    pub(super) requirements: Requirements,
    /// The functions that it calls by name, each with the origin of the call.
    pub(crate) calls: Vec<(GlobalId, u32)>,
    pub(crate) has_musttail: bool,
    /// Whether it has a product that must be rounded before anything is added to it.
    pub(super) forbids_contraction: bool,
}

/// The cast of an argument to its parameter's type, which goes if the two turn out to be the same.
pub(super) struct ArgumentCast {
    /// Where the `OpBitcast` starts, and where the call uses it.
    pub(super) start: usize,
    pub(super) used_at: usize,
    pub(super) from: Typed,
    pub(super) callee: GlobalId,
    pub(super) parameter: u32,
}

/// A result or a constant, with its type.
#[derive(Clone, Copy)]
pub(super) struct Item {
    id: Id,
    typed: Typed,
}

impl Item {
    const NONE: Self = Self { id: 0, typed: Typed { ty: Type::VOID, pointee: Type::VOID } };
}

/// What each thread keeps from one function to the next.
#[derive(Default)]
pub(crate) struct Scratch {
    graph: Graph,
    uses: Uses,
    items: Table<Value, Item>,
    /// What the uses of each pointer would have it point to, or `void`.
    wanted: Table<Value, Type>,
    /// The pointers that stand for images, samplers and the like in the IR of old front ends.
    handles: ScratchMap<Value, Type>,
    keys: ScratchMap<Key, Id>,
    control: control::Scratch,
}

struct Writer<'a> {
    context: &'a Context,
    module: &'a Module,
    function: GlobalId,
    body: &'a Body,
    scratch: &'a mut Scratch,
    out: Written,
    is_kernel: bool,
    /// The address of this thread's thread-local variables.
    thread_block: Item,
    /// Whether the stack grows while the function runs.
    grows_stack: bool,
    /// The last value whose parts were met, and the position of the first in its block.
    first_part: (Value, usize),
    /// The source line that is in force.
    line: Option<SourceLine>,
    /// The first error in the present instruction. Writing goes on, so that each step need not pass it on.
    error: Option<Error>,
}

pub(crate) fn write(context: &Context, unit: &Unit<'_>, scratch: &mut Scratch) -> Result<Written> {
    let (module, function, body) = (unit.module, unit.function, &*unit.body);
    scratch.graph.compute_order(body);
    scratch.uses.compute(body);
    scratch.items.reset(body.values.len(), Item::NONE);
    scratch.keys.clear();
    scratch.handles.clear();
    let is_kernel = is_entry_point(module, function);
    let (out, thread_block) = (Written::default(), Item::NONE);
    let mut writer = Writer {
        context,
        module,
        function,
        body,
        scratch,
        out,
        is_kernel,
        thread_block,
        grows_stack: false,
        first_part: (Value::NONE, 0),
        line: None,
        error: None,
    };
    // Most instructions take five words.
    writer.out.code.words.reserve(4 * body.values.len());
    writer.find_inputs();
    writer.find_pointees();
    writer.parameters();
    writer.blocks()?;
    Ok(writer.out)
}

pub(super) fn mixed_handles() -> Error {
    let help =
        "inline its uses, or compile with clang 17 or later, which gives such objects types of their own";
    error!("a pointer stands for an image, sampler or event in one place and not in another").with_help(help)
}

impl Writer<'_> {
    fn blocks(&mut self) -> Result<()> {
        let body = self.body;
        self.begin_blocks();
        for rank in 0..self.scratch.graph.order().len() {
            let block = self.scratch.graph.order()[rank];
            self.begin_block(block);
            if block == Block::ENTRY {
                self.prologue()?;
            }
            for (position, &value) in body.instructions(block).iter().enumerate() {
                if self.scratch.uses.is_live(body, value) {
                    if !body.notes.source_lines.is_empty() {
                        self.note_line(value);
                    }
                    self.instruction(block, position, value);
                    self.check(value)?;
                }
            }
        }
        self.end_phis();
        self.out.code.push(Op::FunctionEnd, &[]);
        self.error.take().map_or(Ok(()), Err)
    }

    /// Places the error that writing `value` gave, if any.
    #[inline]
    fn check(&mut self, value: Value) -> Result<()> {
        match self.error.take() {
            Some(error) => Err(self.module.locate(error, self.function, self.body, self.body[value].origin)),
            None => Ok(()),
        }
    }

    #[inline]
    fn instruction(&mut self, block: Block, position: usize, value: Value) {
        let item = match self.body[value].op {
            Ir::Phi => self.phi(value),
            Ir::GetElementPtr | Ir::PtrAdd => self.element_pointer(value),
            Ir::Load => self.load(value),
            Ir::Store => return self.store(value),
            Ir::MemCpy => return self.copy_memory(value),
            Ir::Alloca => self.alloca(value),
            Ir::StackSave | Ir::StackRestore | Ir::FrameAddress | Ir::ReturnAddress => self.stack(value),
            Ir::AtomicLoad | Ir::AtomicStore | Ir::AtomicRmw | Ir::CmpXchg | Ir::Fence => self.atomic(value),
            Ir::Call => self.call(value),
            Ir::Part => self.part(block, position, value),
            Ir::Join => self.join(value),
            Ir::Trap => return self.trap(block, position),
            op if op.is_terminator() => return self.terminator(block, value),
            _ => self.compute(value),
        };
        self.scratch.items[value] = item;
    }

    #[cold]
    fn fail(&mut self, error: Error) -> Item {
        self.error.get_or_insert(error);
        Item::NONE
    }

    fn require(&mut self, capability: Capability) {
        if let Err(error) = self.out.requirements.capability(&self.context.allowed, capability) {
            self.fail(error);
        }
    }

    /// The id of a new result.
    #[inline]
    fn fresh(&mut self) -> Id {
        self.out.results += 1;
        own(self.out.results - 1)
    }

    /// The id of something that the module declares.
    #[inline]
    fn share(&mut self, key: Key) -> Id {
        *self.scratch.keys.entry(key).or_insert_with(|| {
            self.out.keys.push(key);
            shared(self.out.keys.len() as u32 - 1)
        })
    }

    /// A constant of any type but an aggregate; in a vector, each lane.
    #[inline]
    fn number(&mut self, ty: Type, bits: u64) -> Id {
        self.share(Key::Scalar(ty, bits))
    }

    /// Adds an instruction that has a result. No literal among its operands may have its top bit set.
    #[inline]
    fn emit(&mut self, op: Op, typed: impl Into<Typed>, operands: &[u32]) -> Item {
        let typed = typed.into();
        let (ty, id) = (self.share(Key::Type(typed)), self.fresh());
        let words = &mut self.out.code.words;
        words.extend([(operands.len() as u32 + 3) << 16 | op as u32, ty, id]);
        words.extend_from_slice(operands);
        Item { id, typed }
    }

    /// Starts an instruction that has a result and any number of operands, which [`Self::end`] ends.
    fn begin(&mut self, typed: impl Into<Typed>) -> (usize, Item) {
        let typed = typed.into();
        let (ty, id) = (self.share(Key::Type(typed)), self.fresh());
        (self.out.code.begin(&[ty, id]), Item { id, typed })
    }

    fn end(&mut self, op: Op, start: usize) {
        if !self.out.code.end(op, start) {
            self.fail(error!(
                "this would be an Op{op:?} of more than the {INSTRUCTION_WORDS} words that SPIR-V allows"
            ));
        }
    }

    fn decorate(&mut self, id: Id, decoration: Decoration, operands: &[u32]) {
        let decorations = &mut self.out.decorations;
        decorations.words.extend([
            (operands.len() as u32 + 3) << 16 | Op::Decorate as u32,
            id,
            decoration as u32,
        ]);
        operands.iter().for_each(|&operand| decorations.literal(operand));
    }

    /// A value, with whatever pointee and storage class it has.
    #[inline]
    fn item(&mut self, value: Value) -> Item {
        match self.scratch.items[value] {
            Item { id: 0, .. } => self.materialize(value),
            item => item,
        }
    }

    /// The id of a value that is no pointer.
    #[inline]
    fn id(&mut self, value: Value) -> Id {
        self.item(value).id
    }

    /// A value of the type that the IR gives it. A pointer points to bytes.
    #[inline]
    fn plain(&mut self, value: Value) -> Id {
        match self.body.ty(value) {
            ty if ty.is_pointer() => self.typed(value, self.context.plain(ty)),
            _ => self.id(value),
        }
    }

    /// A value as one of type `to`.
    #[inline]
    fn typed(&mut self, value: Value, to: Typed) -> Id {
        let record = &self.body[value];
        if record.ty.is_pointer()
            && (matches!(record.op, Ir::Undef | Ir::Poison) || record.as_scalar() == Some(0))
        {
            return self.share(Key::Null(to));
        }
        let item = self.item(value);
        self.convert(item, to).id
    }

    /// A pointer to `pointee`, in the storage class that it has.
    #[inline]
    fn pointing(&mut self, pointer: Value, pointee: Type) -> Item {
        let item = self.item(pointer);
        self.convert(item, item.typed.to(pointee))
    }

    #[inline]
    fn convert(&mut self, item: Item, to: Typed) -> Item {
        if item.typed == to { item } else { self.cast_pointer(item, to) }
    }

    fn cast_pointer(&mut self, mut item: Item, to: Typed) -> Item {
        let spaces = [item.typed.space(), to.space()];
        if !item.typed.ty.is_pointer() || !to.ty.is_pointer() {
            return self.fail(mixed_handles());
        }
        if spaces[0] != spaces[1] {
            if spaces.contains(&CONSTANT) {
                let error = error!("SPIR-V can't convert between constant memory and another address space");
                return self.fail(error.with_help("put the object in global memory"));
            }
            if spaces.contains(&PRIVATE) && !spaces.contains(&GENERIC) {
                self.context.ask_for(Mode::FLAT);
            }
            if spaces[0] != GENERIC {
                item =
                    self.emit(Op::PtrCastToGeneric, Typed::pointer(GENERIC, item.typed.pointee), &[item.id]);
            }
            if spaces[1] != GENERIC {
                item = self.emit(Op::GenericCastToPtr, to.to(item.typed.pointee), &[item.id]);
            }
        }
        if item.typed == to { item } else { self.emit(Op::Bitcast, to, &[item.id]) }
    }

    /// Whether no bit of `value` is defined. clang widens a vector with lanes that mix `undef` and `poison`.
    fn is_undefined(&self, value: Value) -> bool {
        let (record, constants) = (&self.body[value], &self.module.constants);
        match record.as_constant().map(|constant| &constants[constant].kind) {
            Some(ConstantKind::Aggregate(lanes)) if record.ty.is_vector() => lanes
                .iter()
                .all(|&lane| matches!(constants[lane].kind, ConstantKind::Undef | ConstantKind::Poison)),
            _ => matches!(record.op, Ir::Undef | Ir::Poison),
        }
    }

    fn materialize(&mut self, value: Value) -> Item {
        let record = self.body[value];
        let typed = self.context.plain(record.ty);
        let key = match (record.as_scalar(), record.as_constant()) {
            (Some(bits), _) => Key::Scalar(typed.ty, bits),
            // The legalizer counts on the bits that it masks out of a scalar being harmless.
            _ if self.is_undefined(value) && record.ty.scalar_bits().is_some() => Key::Null(typed),
            _ if self.is_undefined(value) => Key::Undefined(typed),
            (_, Some(constant)) => Key::Constant(constant),
            _ if let Some(global) = record.as_global() => return self.global(global, typed),
            _ => return self.fail(error!("SPIR-V has no value like this `{}`", record.op.name())),
        };
        self.scratch.items[value] = Item { id: self.share(key), typed };
        self.scratch.items[value]
    }

    /// The address of a global, as a `typed` unless it comes more easily as something else.
    fn global(&mut self, global: GlobalId, typed: Typed) -> Item {
        let (global, offset) = self.context.place(global);
        let base = match self.context.variables.get(global) {
            _ if self.context.input(global).is_some() => {
                return self.fail(error!("a built-in variable can only be loaded from, whole or by lanes"));
            }
            Some(Err(error)) => return self.fail(error),
            Some(Ok(variable)) => match variable.thread_offset {
                Some(offset) => self.offset(self.thread_block, offset as i64, Type::VOID, true),
                None => Item { id: self.share(Key::Variable(global)), typed: variable.pointer },
            },
            None => {
                let address = self.share(Key::FunctionAddress(global));
                self.emit(Op::ConvertUToPtr, typed, &[address])
            }
        };
        self.offset(base, offset, Type::VOID, false)
    }

    /// The address that a pointer of the IR holds.
    fn address(&mut self, pointer: Value) -> Item {
        let (ty, space) = (address_type(self.module), self.context.plain(self.body.ty(pointer)).space());
        if let Some(bits) = self.body[pointer].as_scalar() {
            return Item { id: self.number(ty, bits), typed: ty.into() };
        }
        let item = self.item(pointer);
        let pointer = self.convert(item, Typed::pointer(space, item.typed.pointee)).id;
        self.emit(Op::ConvertPtrToU, ty, &[pointer])
    }

    /// The type that a new pointer of the IR gets if nothing else decides it.
    #[inline]
    fn preferred(&self, value: Value) -> Typed {
        let plain = self.context.plain(self.body.ty(value));
        match self.scratch.wanted[value] {
            _ if !plain.ty.is_pointer() => plain,
            _ if let Some(&handle) = self.scratch.handles.get(&value) => handle.into(),
            Type::VOID => plain,
            pointee => plain.to(pointee),
        }
    }
}
