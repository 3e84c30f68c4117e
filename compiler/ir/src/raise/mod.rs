//! Turns the operations that LLVM lacks back into its instructions and intrinsics, with the same meaning, so
//! that the IR can be written after any pass.

mod pieces;

use rustc_hash::FxHashMap;

use crate::expansion::{Expansion, MALFORMED, Made};
use crate::intrinsic::{REDUCTIONS, full_name};
use crate::{
    Attribute, AttributeKind, Body, CallInfo, CallingConvention, Flags, Function, FunctionType, Global,
    GlobalId, GlobalKind, Index, Instruction, IntPredicate, Module, Name, Op, Result, RewriteScratch,
    Rewriter, Signature, TailKind, Type, Value, error,
};

/// Raises every body that is in memory, and declares what they then call. Encoded ones need no raising.
pub fn module(module: &mut Module) -> Result<()> {
    let mut declarations = Declarations { known: settle_names(module), new: Vec::new() };
    let mut scratch = RewriteScratch::default();
    for function in module.globals.keys() {
        let Some(mut body) = module.globals[function].as_function_mut().and_then(|it| it.body.take()) else {
            continue;
        };
        declarations.declare_routines(module, &mut body);
        module.globals.append(&mut declarations.new);
        let raised = declarations.raise(module, function, &mut body, &mut scratch);
        module.set_body(function, *body);
        module.globals.append(&mut declarations.new);
        raised?;
    }
    Ok(())
}

/// The globals by their names. Passes name the local ones that they add without a search, so of several with one
/// name, the later local ones lose it.
fn settle_names(module: &mut Module) -> FxHashMap<Name, GlobalId> {
    let linked = module.globals.entries().filter(|(_, global)| !global.linkage.is_local());
    let mut known: FxHashMap<_, _> = linked.map(|(id, global)| (global.name, id)).collect();
    for id in module.globals.keys() {
        let global = &mut module.globals[id];
        if global.linkage.is_local() && *known.entry(global.name).or_insert(id) != id {
            global.name = Name::EMPTY;
        }
    }
    known
}

/// The functions that raised bodies call.
struct Declarations {
    known: FxHashMap<Name, GlobalId>,
    /// Those that join the module after the body at hand.
    new: Vec<Global>,
}

impl Declarations {
    /// The record of the address of the function `name`, which is declared as `call` has it if it is new.
    fn address(&mut self, module: &Module, name: Name, ty: Type, call: &CallInfo) -> Instruction {
        let id = *self.known.entry(name).or_insert_with(|| {
            let function = Function { convention: call.convention, ..Function::default() };
            let mut global = Global::new(name, call.function_type, GlobalKind::Function(function));
            global.address_space = ty.address_space().unwrap_or(0);
            self.new.push(global);
            GlobalId::new(module.globals.len() + self.new.len() - 1)
        });
        let ty = module.globals.get(id).map_or(ty, Global::pointer_type);
        Instruction::new(Op::Global, ty, []).with_payload(id.0)
    }

    /// Makes each routine a function of the module.
    fn declare_routines(&mut self, module: &Module, body: &mut Body) {
        let calls: Vec<_> = body.all_instructions().filter(|&value| body[value].op.is_call()).collect();
        let uncalled = CallInfo::new(module.types.function(Type::VOID, &[], false), CallingConvention::C);
        let callees: Vec<_> = calls.iter().map(|&call| (body.callee(call), *body.call(call))).collect();
        for (value, call) in callees.into_iter().chain(body.values.keys().map(|value| (value, uncalled))) {
            if let Some(name) = body[value].as_routine() {
                body[value] = self.address(module, name, body.ty(value), &call);
            }
        }
    }

    fn raise(
        &mut self,
        module: &Module,
        function: GlobalId,
        body: &mut Body,
        scratch: &mut RewriteScratch,
    ) -> Result<()> {
        if body.all_instructions().all(|value| body[value].op.is_instruction()) {
            return Ok(());
        }
        let mut rewriter = Rewriter::new(body, scratch);
        while rewriter.next_block().is_some() {
            // Nothing may stand between a `musttail` call and the `ret` of its result.
            let mut tail_call = None;
            while let Some(value) = rewriter.next_instruction() {
                match (rewriter.body[value].op, tail_call) {
                    (Op::Part | Op::Join, Some(call)) => rewriter.replace(value, call),
                    (op, _) if op.is_terminator() => rewriter.keep(value),
                    (op, _) if op.is_instruction() => {
                        tail_call = (op == Op::Call && rewriter.body.call(value).tail == TailKind::MustTail)
                            .then_some(value);
                        rewriter.keep(value);
                    }
                    (op, _) => {
                        let record = rewriter.body[value];
                        let e = &mut Expansion::new(module, &mut rewriter, value);
                        let raised = if op.is_intrinsic() {
                            self.intrinsic(e, record)
                        } else {
                            own(e, function, record)
                        };
                        let error = |_| error!("this `{}` is malformed, and can't be written", op.name());
                        let raised = raised
                            .map_err(|it| module.locate(error(it), function, rewriter.body, record.origin))?;
                        rewriter.replace(value, raised);
                    }
                }
            }
        }
        rewriter.finish();
        Ok(())
    }

    fn intrinsic(&mut self, e: &mut Expansion, record: Instruction) -> Made {
        let (module, op) = (e.module, record.op);
        let mut base = op.name().to_owned();
        let mut aligned = 0..0;
        let mut last = None;
        match op {
            Op::Abs | Op::Ctlz | Op::Cttz => last = Some((Type::I1, 0)),
            Op::IsFpClass | Op::FrameAddress | Op::ReturnAddress => {
                last = Some((Type::I32, record.payload()))
            }
            Op::MaskedLoad | Op::Gather | Op::ExpandLoad => aligned = 0..1,
            Op::MaskedStore | Op::Scatter | Op::CompressStore => aligned = 1..2,
            Op::MemCpy | Op::MemMove | Op::MemSet => {
                aligned = 0..if op == Op::MemSet { 1 } else { 2 };
                last = Some((Type::I1, record.flags.contains(Flags::VOLATILE).into()));
                base += if record.flags.contains(Flags::INLINE) { ".inline" } else { "" };
            }
            Op::Reduce | Op::ReduceFrom => {
                let (name, fold) =
                    REDUCTIONS.into_iter().find(|entry| entry.1 == record.reduction()).ok_or(MALFORMED)?;
                base = format!("vector.reduce.{name}");
                if op == Op::Reduce && matches!(fold, Op::FAdd | Op::FMul) {
                    let start = e.float(e.ty, if fold == Op::FAdd { -0.0 } else { 1.0 })?;
                    e.arguments.insert(0, start);
                }
            }
            _ => {}
        }
        if let Some((ty, number)) = last {
            let constant = e.int(ty, number.into())?;
            e.arguments.push(constant);
        }
        let parameters = e.arguments.iter().map(|&argument| e.type_of(argument)).collect();
        let signature = FunctionType { result: e.ty, parameters, variadic: false };
        let name = module.names.intern(full_name(module, &base, &signature).ok_or(MALFORMED)?);
        let mut call =
            CallInfo::new(module.types.function(e.ty, &signature.parameters, false), CallingConvention::C);
        if !aligned.is_empty()
            && let Some(bytes) = record.align().bytes()
        {
            let align = module.attributes.set(&[Attribute::Int(AttributeKind::Align, bytes)]);
            let set = |position| if aligned.contains(&position) { align } else { Default::default() };
            let parameters = (0..aligned.end).map(set).collect();
            call.attributes = module.attributes.list(&Signature { parameters, ..Signature::default() });
        }
        let flags = if e.ty.lane().is_float() { e.flags() } else { Flags::empty() };
        let body = &mut *e.rewriter.body;
        let callee =
            body.add(self.address(module, name, Type::pointer(module.layout().program_space), &call));
        let record = body.pooled(Op::Call, e.ty, [callee].into_iter().chain(e.arguments.iter().copied()));
        let record = record.with_payload(body.add_call(call)).with_flags(flags);
        Ok(e.rewriter.emit(record))
    }
}

/// Outrigger's own operations.
fn own(e: &mut Expansion, function: GlobalId, record: Instruction) -> Made {
    let ([a, b, c], ty) = (record.slots, record.ty);
    let lanes_of = |bits: u32| ty.with_lane(Type::int(bits)).ok_or(MALFORMED);
    let access = |op, ty, slots| Instruction { op, ty, slots, ..record };
    match record.op {
        Op::PtrAdd => {
            let address = e.element(Type::I8, a, b)?;
            e.rewriter.body[address].flags = record.flags;
            Ok(address)
        }
        Op::UMulHigh | Op::SMulHigh => {
            let width = ty.lane().int_bits().ok_or(MALFORMED)?;
            let (extend, wide) =
                (if record.op == Op::UMulHigh { Op::ZExt } else { Op::SExt }, lanes_of(2 * width)?);
            let factors = [e.cast(extend, a, wide)?, e.cast(extend, b, wide)?];
            let product = e.op(Op::Mul, factors)?;
            let high = e.op_by(Op::LShr, product, width.into())?;
            e.cast(Op::Trunc, high, ty)
        }
        Op::SExtInReg => {
            let narrow = e.resize(Op::SExt, a, lanes_of(record.payload())?)?;
            e.resize(Op::SExt, narrow, ty)
        }
        Op::Carry => {
            let sum = e.op(Op::Add, [a, b])?;
            e.compare(IntPredicate::Ult, sum, a)
        }
        Op::AddWithCarry | Op::SubWithBorrow => {
            let op = if record.op == Op::AddWithCarry { Op::Add } else { Op::Sub };
            let operands = [e.op(op, [a, b])?, e.resize(Op::ZExt, c, ty)?];
            e.op(op, operands)
        }
        Op::LessWithBorrow => {
            let (equal, less) =
                (e.compare(IntPredicate::Eq, a, b)?, e.compare(record.int_predicate(), a, b)?);
            e.select(equal, c, less)
        }
        Op::LoadZExt | Op::LoadSExt => {
            let narrow = e.emit(access(Op::Load, Type::int(record.payload()), [a, Value(0), Value(0)]))?;
            e.resize(if record.op == Op::LoadZExt { Op::ZExt } else { Op::SExt }, narrow, ty)
        }
        Op::StoreTrunc => {
            let narrow = e.resize(Op::ZExt, a, Type::int(record.payload()))?;
            e.emit(access(Op::Store, ty, [narrow, b, Value(0)]))
        }
        Op::Part => pieces::part(e, function, record),
        Op::Join => pieces::join(e),
        _ => Err(MALFORMED),
    }
}
