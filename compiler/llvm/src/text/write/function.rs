//! A function's body.

use outrigger_ir::{
    Block, Body, Flags, GlobalId, Instruction, Module, Name, Op, Ordering, Table, TailKind, Type, Value,
    error,
};

use super::Writer;
use super::constants::{Scalar, Typed, typed};
use super::pieces::{Commas, Label, Labels, Piece, Word, put};
use crate::dialect::is_filter;

/// The labels of one function's values and blocks.
#[derive(Default)]
pub(super) struct Locals<'a> {
    body: Option<&'a Body>,
    values: Table<Value, Option<Label<'a>>>,
    blocks: Table<Block, Option<Label<'a>>>,
}

impl<'a> Locals<'a> {
    pub(super) fn of(module: &'a Module, function: GlobalId) -> Self {
        let Some(body) = module.globals[function].as_function().and_then(|it| it.body.as_deref()) else {
            return Self::default();
        };
        let (mut value_names, mut block_names) = (Table::default(), Table::default());
        value_names.reset(body.values.len(), Name::EMPTY);
        block_names.reset(body.block_count(), Name::EMPTY);
        body.notes.value_names.iter().for_each(|&(value, name)| value_names[value] = name);
        body.notes.block_names.iter().for_each(|&(block, name)| block_names[block] = name);

        let mut locals = Self { body: Some(body), ..Self::default() };
        locals.values.reset(body.values.len(), None);
        locals.blocks.reset(body.block_count(), None);
        let mut labels = Labels::default();
        let mut label = |name: Name| Some(labels.next(&module.names[name]));
        for argument in body.values.keys().take_while(|&value| body[value].op == Op::Argument) {
            locals.values[argument] = label(value_names[argument]);
        }
        for block in body.blocks() {
            locals.blocks[block] = label(block_names[block]);
            for &value in body.instructions(block).iter().filter(|&&value| body.ty(value) != Type::VOID) {
                locals.values[value] = label(value_names[value]);
            }
        }
        locals
    }

    /// The label of a block that has not been removed.
    pub(super) fn block(&self, block: Block) -> Option<Label<'a>> {
        *self.blocks.get(block)?
    }
}

impl Piece for Value {
    fn put(self, writer: &mut Writer<'_>) {
        let Some(body) = writer.locals.body else { return };
        let record = &body[self];
        if let Some(label) = writer.locals.values[self] {
            put!(writer, "%", label);
        } else if let Some(bits) = record.as_scalar() {
            put!(writer, Scalar(record.ty, bits));
        } else if let Some(global) = record.as_global() {
            put!(writer, global);
        } else if let Some(constant) = record.as_constant() {
            put!(writer, constant);
        } else if let Some(node) = record.as_metadata() {
            put!(writer, node);
        } else {
            match record.op {
                Op::Undef => put!(writer, "undef"),
                Op::ValueMetadata => put!(writer, typed(body.operands(self))),
                Op::ArgumentList => put!(writer, "!DIArgList(", typed(body.operands(self)), ")"),
                // Only debug information can still name an instruction that a pass has dropped.
                _ => put!(writer, "poison"),
            }
        }
    }
}

impl Piece for Typed<Value> {
    fn put(self, writer: &mut Writer<'_>) {
        if let Some(body) = writer.locals.body {
            put!(writer, body.ty(self.0), " ", self.0);
        }
    }
}

impl Piece for Block {
    fn put(self, writer: &mut Writer<'_>) {
        match writer.locals.block(self) {
            Some(label) => put!(writer, "%", label),
            None => writer.fail(error!("an edge leads to or from a block that was removed")),
        }
    }
}

impl Piece for Typed<Block> {
    fn put(self, writer: &mut Writer<'_>) {
        put!(writer, "label ", self.0);
    }
}

/// Where an exception goes.
struct Unwind(Option<Block>);

impl Piece for Unwind {
    fn put(self, writer: &mut Writer<'_>) {
        match self.0 {
            Some(block) => put!(writer, " unwind ", Typed(block)),
            None => put!(writer, " unwind to caller"),
        }
    }
}

impl Writer<'_> {
    pub(super) fn body(&mut self, body: &Body, variadic: bool) {
        put!(self, " {\n");
        let mut records = body.notes.debug_records.iter().peekable();
        for block in body.blocks() {
            match self.locals.block(block) {
                Some(Label::Number(_)) if block == Block::ENTRY => {}
                Some(label) => put!(self, if block == Block::ENTRY { "" } else { "\n" }, label, ":\n"),
                None => {}
            }
            for &value in body.instructions(block) {
                let origin = body[value].origin;
                while let Some(record) = records.next_if(|record| record.origin == origin) {
                    put!(
                        self,
                        "    #",
                        record.kind.keyword(),
                        "(",
                        Commas(record.operands.iter().copied()),
                        ")\n"
                    );
                }
                if self.describes_skipped_node(body, value) {
                    continue;
                }
                put!(self, "  ");
                if body.ty(value) != Type::VOID {
                    put!(self, value, " = ");
                }
                match body[value].op {
                    op if op.is_call() => self.call(body, value, body.successors(block), variadic),
                    op if op.is_terminator() => self.terminator(body, value, body.successors(block)),
                    _ => self.instruction(body, value),
                }
                for attachment in body.notes.attachments_of(origin) {
                    self.attachment(", ", attachment.kind, attachment.node);
                }
                put!(self, "\n");
            }
        }
        put!(self, "}");
    }

    /// Whether `value` is a call such as `llvm.dbg.value`, whose debug information was not kept.
    fn describes_skipped_node(&self, body: &Body, value: Value) -> bool {
        let is_skipped =
            |&operand: &Value| body[operand].as_metadata().is_some_and(|node| self.is_skipped(node));
        body[value].op == Op::Call
            && body.ty(value) == Type::VOID
            && body.operands(value).iter().any(is_skipped)
    }

    fn instruction(&mut self, body: &Body, value: Value) {
        let (record, operands) = (&body[value], body.operands(value));
        let Instruction { op, ty, .. } = *record;
        if !op.is_instruction() && op != Op::PtrAdd {
            return self.fail(error!("LLVM has no instruction `{}`", op.name()));
        }
        put!(self, if op == Op::PtrAdd { Op::GetElementPtr } else { op }.name());
        self.flags(op, record.flags);
        match (op, operands) {
            (Op::Load | Op::AtomicLoad, _) => put!(self, " ", ty, ", ", typed(operands)),
            (Op::PtrAdd, _) => put!(self, " i8, ", typed(operands)),
            (Op::GetElementPtr, _) => put!(self, " ", record.type_payload(), ", ", typed(operands)),
            (Op::AtomicRmw, _) => {
                put!(self, " ", body.atomic(record).operation.keyword(), " ", typed(operands))
            }
            (Op::Fence, _) => {}
            (Op::VaArg, _) => put!(self, " ", typed(operands), ", ", ty),
            (Op::Alloca, &[count]) => self.alloca(record, count, &body[count]),
            (Op::Phi, _) => {
                put!(self, " ", ty, " ");
                self.separated(", ", body.incoming(value), |writer, (value, block)| {
                    put!(writer, "[ ", value, ", ", block, " ]");
                });
            }
            (Op::LandingPad, _) => {
                put!(self, " ", ty, Word::only_if(record.flags.contains(Flags::CLEANUP), "cleanup"));
                for &clause in operands {
                    put!(
                        self,
                        if is_filter(self.module, body.ty(clause)) { " filter " } else { " catch " },
                        Typed(clause)
                    );
                }
            }
            (Op::CatchPad | Op::CleanupPad, &[parent, ref arguments @ ..]) => {
                put!(self, " within ", parent, " [", typed(arguments), "]");
            }
            (Op::ExtractValue | Op::InsertValue, _) => {
                put!(self, " ", typed(operands), ", ", Commas(body.numbers(record).iter().copied()));
            }
            (Op::ShuffleVector, _) => {
                put!(self, " ", typed(operands), ", ");
                self.mask(ty, body.numbers(record));
            }
            (Op::Store | Op::AtomicStore | Op::ExtractElement, _) => put!(self, " ", typed(operands)),
            (_, &[left, right]) => {
                let predicate = match op {
                    Op::ICmp => record.int_predicate().keyword(),
                    Op::FCmp => record.float_predicate().keyword(),
                    _ => "",
                };
                put!(self, Word(predicate), " ", Typed(left), ", ", right);
            }
            _ if op.is_cast() => put!(self, " ", typed(operands), " to ", ty),
            _ => put!(self, " ", typed(operands)),
        }
        if matches!(op, Op::AtomicLoad | Op::AtomicStore | Op::AtomicRmw | Op::CmpXchg | Op::Fence) {
            let atomic = body.atomic(record);
            if atomic.scope != Name::EMPTY {
                put!(self, " syncscope(", atomic.scope, ")");
            }
            let failure = if op == Op::CmpXchg { atomic.failure } else { Ordering::NotAtomic };
            put!(self, Word(atomic.ordering.keyword()), Word(failure.keyword()));
        }
        if matches!(op, Op::Load | Op::Store | Op::AtomicLoad | Op::AtomicStore | Op::AtomicRmw | Op::CmpXchg)
        {
            put!(self, record.align());
        }
    }

    fn alloca(&mut self, alloca: &Instruction, count: Value, count_record: &Instruction) {
        put!(self, " ", alloca.type_payload());
        if (count_record.ty, count_record.as_scalar()) != (Type::I32, Some(1)) {
            put!(self, ", ", Typed(count));
        }
        put!(self, alloca.align());
        if let Some(space @ 1..) = alloca.ty.address_space() {
            put!(self, ", addrspace(", space, ")");
        }
    }

    fn mask(&mut self, result: Type, lanes: &[u32]) {
        put!(self, result.with_lane(Type::I32).unwrap_or(result), " ");
        if lanes.iter().all(|&lane| lane == 0) {
            return put!(self, "zeroinitializer");
        }
        if lanes.iter().all(|&lane| lane == u32::MAX) {
            return put!(self, "poison");
        }
        put!(self, "<");
        self.separated(", ", lanes, |writer, &lane| match lane {
            u32::MAX => put!(writer, "i32 poison"),
            _ => put!(writer, "i32 ", lane),
        });
        put!(self, ">");
    }

    fn terminator(&mut self, body: &Body, value: Value, successors: &[Block]) {
        let record = &body[value];
        put!(self, if record.op == Op::CondBr { Op::Br } else { record.op }.name());
        match (record.op, body.operands(value), successors) {
            (Op::RetVoid | Op::Unreachable, ..) => {}
            (Op::Ret | Op::Resume, &[operand], _) => put!(self, " ", Typed(operand)),
            (Op::Br, ..) => put!(self, " ", typed(successors)),
            (Op::CondBr, &[condition], _) => put!(self, " ", Typed(condition), ", ", typed(successors)),
            (Op::IndirectBr, &[address], _) => put!(self, " ", Typed(address), ", [", typed(successors), "]"),
            (Op::Switch, &[condition, ref cases @ ..], &[default, ref targets @ ..]) => {
                put!(self, " ", Typed(condition), ", ", Typed(default), " [\n");
                for (&case, &target) in cases.iter().zip(targets) {
                    put!(self, "    ", Typed(case), ", ", Typed(target), "\n");
                }
                put!(self, "  ]");
            }
            (Op::CatchSwitch, &[parent], _) => {
                let (handlers, unwinding) =
                    successors.split_at(successors.len().saturating_sub(record.detail.into()));
                put!(
                    self,
                    " within ",
                    parent,
                    " [",
                    typed(handlers),
                    "]",
                    Unwind(unwinding.first().copied())
                );
            }
            (Op::CatchRet, &[pad], _) => put!(self, " from ", pad, " to ", typed(successors)),
            (Op::CleanupRet, &[pad], _) => put!(self, " from ", pad, Unwind(successors.first().copied())),
            (op, ..) => self.fail(error!("this `{}` is malformed", op.name())),
        }
    }

    fn call(&mut self, body: &Body, value: Value, successors: &[Block], in_variadic: bool) {
        let (record, info, arguments) = (&body[value], body.call(value), body.arguments(value));
        let signature = &self.module.attributes[info.attributes];
        if info.tail != TailKind::None {
            put!(self, info.tail.keyword(), " ");
        }
        put!(self, record.op.name());
        self.flags(record.op, record.flags);
        put!(self, info.convention, signature.result);
        self.program_space(body.ty(body.callee(value)));
        let variadic = self.module.types.as_function(info.function_type).is_some_and(|it| it.variadic);
        put!(self, " ", if variadic { info.function_type } else { record.ty }, " ", body.callee(value), "(");
        self.separated(", ", arguments.iter().enumerate(), |writer, (index, &argument)| {
            put!(writer, body.ty(argument), signature.parameter(index), " ", argument);
        });
        if info.tail == TailKind::MustTail && in_variadic {
            put!(self, if arguments.is_empty() { "..." } else { ", ..." });
        }
        put!(self, ")");
        self.group(signature.function);

        let mut bundled = &body.operands(value)[1 + arguments.len()..];
        for (index, bundle) in body.bundles[info.bundles.range()].iter().enumerate() {
            let operands = bundled.split_off(..bundle.operands as usize).unwrap_or_default();
            put!(self, if index == 0 { " [ " } else { ", " }, bundle.tag, "(", typed(operands), ")");
        }
        put!(self, if info.bundles.length == 0 { "" } else { " ]" });
        match (record.op, successors) {
            (Op::Invoke, &[normal, unwinding]) => put!(self, " to ", Typed(normal), Unwind(Some(unwinding))),
            (Op::CallBr, &[normal, ref indirect @ ..]) => {
                put!(self, " to ", Typed(normal), " [", typed(indirect), "]")
            }
            _ => {}
        }
    }
}
