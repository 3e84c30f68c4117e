//! The rules of LLVM that text and bitcode share, and the forms that its written version has.

use std::borrow::Cow;

use outrigger_ir::verify::Verifier;
use outrigger_ir::{
    Block, Body, ConstantId, ConstantKind, DebugRecordKind, Expression, Flags, Global, Instruction, Linkage,
    Module, Op, Result, Table, Type, TypeKind, Value, Visibility, error,
};
use rustc_hash::FxHashMap;

use crate::{Release, downgrade};

/// The types that no struct or array can hold, that no function can take, and that none can return. Function
/// types are unfit for all three.
pub(crate) const NO_MEMBERS: [Type; 4] = [Type::VOID, Type::LABEL, Type::METADATA, Type::TOKEN];
pub(crate) const NO_PARAMETERS: [Type; 2] = [Type::VOID, Type::LABEL];
pub(crate) const NO_RESULTS: [Type; 2] = [Type::LABEL, Type::METADATA];

/// Whether a debug record of `kind` can have these operands.
pub(crate) fn fits_debug_record(body: &Body, kind: DebugRecordKind, operands: &[Value]) -> bool {
    // Which operands may hold values; the others are nodes.
    let values: &[bool] = match kind {
        DebugRecordKind::Label => &[false, false],
        DebugRecordKind::Assign => &[true, false, false, false, true, false, false],
        _ => &[true, false, false, false],
    };
    let fits = |(&operand, &value): (&Value, &bool)| match body[operand].op {
        Op::ValueMetadata | Op::ArgumentList => value,
        op => op == Op::Metadata,
    };
    operands.len() == values.len() && operands.iter().zip(values).all(fits)
}

/// Whether a global is `dso_local` without saying so.
pub(crate) fn is_implicitly_local(global: &Global) -> bool {
    global.linkage.is_local()
        || global.visibility != Visibility::Default && global.linkage != Linkage::ExternWeak
}

/// Whether a clause of `landingpad` that has this type is a `filter`, not a `catch`.
pub(crate) fn is_filter(module: &Module, clause: Type) -> bool {
    matches!(module.types.kind(clause), TypeKind::Array { .. })
}

/// The vector of type `ty` with `lane` in all its lanes, as an expression.
pub(crate) fn splat_as_shuffle(module: &Module, ty: Type, lane: ConstantId) -> ConstantId {
    let constants = &module.constants;
    let expression = |op, operands: [ConstantId; 3]| {
        let (flags, operands) = (Flags::empty(), operands.into());
        let expression = Expression { op, detail: 0, flags, source: Type::VOID, in_range: None, operands };
        constants.intern(ty, ConstantKind::Expression(Box::new(expression)))
    };
    let poison = constants.intern(ty, ConstantKind::Poison);
    let first = expression(Op::InsertElement, [poison, lane, constants.zero(Type::I64)]);
    expression(Op::ShuffleVector, [first, poison, constants.zero(ty.with_lane(Type::I32).unwrap_or(ty))])
}

/// The constant expressions that a writer may use.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Expressions {
    /// Those that LLVM 22 has.
    #[default]
    Current,
    /// All that bitcode has ever had a record for.
    Recorded,
}

impl Expressions {
    fn include(self, op: Op) -> bool {
        use Op::*;
        matches!(op, Add | Sub | Xor | GetElementPtr | ExtractElement | InsertElement | ShuffleVector)
            || matches!(op, Trunc | PtrToInt | PtrToAddr | IntToPtr | BitCast | AddrSpaceCast)
            || self == Self::Recorded && !matches!(op, ExtractValue | InsertValue)
    }

    /// Refuses an expression that is not one of these. [`conform`] leaves those only outside functions.
    pub(crate) fn check(self, op: Op) -> Result<()> {
        if self.include(op) {
            return Ok(());
        }
        let error = error!("LLVM 22 has no constant `{}`, and only a function can compute one", op.name());
        Err(error.with_help("set the variable in a function"))
    }
}

/// `module` with all bodies in memory, and with LLVM's instructions for our own operations and for the
/// expressions that are not among `expressions`, as `release` can read it.
pub(crate) fn conform(
    module: &Module,
    release: Release,
    expressions: Expressions,
) -> Result<Cow<'_, Module>> {
    let is_foreign = |record: &Instruction| {
        !record.op.is_instruction() && !record.op.is_detached() && record.op != Op::PtrAdd
    };
    let mut bodies = module.globals.iter().filter_map(|global| global.as_function()?.body.as_ref());
    let needs_raising = bodies.any(|body| body.all_instructions().any(|value| is_foreign(&body[value])));
    let mut module = Cow::Borrowed(module);
    if needs_raising {
        outrigger_ir::raise::module(module.to_mut())?;
    }
    if module.loader.is_some() {
        module.to_mut().load_all()?;
    }
    let mut dropped = Table::default();
    for constant in module.constants.keys() {
        let kind = &module.constants[constant].kind;
        let itself = matches!(kind, ConstantKind::Expression(it) if !expressions.include(it.op));
        dropped.push(itself || kind.operands().iter().any(|&operand| dropped[operand]));
    }
    if dropped.contains(&true) {
        let mut verifier = Verifier::default();
        for function in module.definitions().collect::<Vec<_>>() {
            let mut body = Body::default();
            module.load_body(function, &mut body)?;
            let (placed, values) = Default::default();
            // A few places, such as the clauses of a `landingpad`, take only constants.
            if (Expander { module: &module, dropped: &dropped, body: &mut body, placed, values }).run() {
                let help = "an instruction has to stand for a constant expression that LLVM 22 lacks";
                verifier.body(&module, function, &body).map_err(|error| error.with_help(help))?;
            }
            module.to_mut().set_body(function, body);
        }
    }
    if release != Release::NEWEST {
        downgrade::module(module.to_mut(), release)?;
    }
    Ok(module)
}

/// Computes constants at the start of a function, where they reach every use.
struct Expander<'a> {
    module: &'a Module,
    /// Whether a constant is or holds an expression that LLVM has dropped.
    dropped: &'a Table<ConstantId, bool>,
    body: &'a mut Body,
    placed: Vec<Value>,
    values: FxHashMap<ConstantId, Value>,
}

impl Expander<'_> {
    /// Gives whether it has added instructions.
    fn run(mut self) -> bool {
        let instructions: Vec<Value> = self.body.all_instructions().collect();
        for instruction in instructions {
            for position in 0..self.body.operands(instruction).len() {
                let operand = self.body[self.body.operands(instruction)[position]].as_constant();
                if let Some(constant) = operand.filter(|&constant| self.dropped[constant]) {
                    self.body.operands_mut(instruction)[position] = self.value(constant);
                }
            }
        }
        // Debug information doesn't get to add instructions: it loses the value instead.
        for record in self.body.values.iter_mut() {
            if record.as_constant().is_some_and(|constant| self.dropped.get(constant) == Some(&true)) {
                *record = Instruction::new(Op::Poison, record.ty, []);
            }
        }
        let has_added = !self.placed.is_empty();
        self.placed.extend(self.body.instructions(Block::ENTRY));
        self.body.set_instructions(Block::ENTRY, self.placed);
        has_added
    }

    fn place(&mut self, record: Instruction) -> Value {
        let value = self.body.add(record);
        self.placed.push(value);
        value
    }

    fn value(&mut self, id: ConstantId) -> Value {
        if !self.dropped[id] {
            return self.body.constant(self.module, id);
        }
        if let Some(&value) = self.values.get(&id) {
            return value;
        }
        let constant = &self.module.constants[id];
        let operands: Vec<Value> =
            constant.kind.operands().iter().map(|&operand| self.value(operand)).collect();
        let value = match &constant.kind {
            ConstantKind::Expression(expression) => {
                let record = self.operation(expression.op, constant.ty, expression.source, &operands);
                self.place(record.with_detail(expression.detail).with_flags(expression.flags))
            }
            ConstantKind::Splat(_) => {
                let first = self.aggregate(constant.ty, &operands);
                let mask = self.body.add_numbers(&vec![0; constant.ty.lanes().unwrap_or(0) as usize]);
                self.place(Instruction::new(Op::ShuffleVector, constant.ty, [first; 2]).with_payload(mask))
            }
            _ => self.aggregate(constant.ty, &operands),
        };
        self.values.insert(id, value);
        value
    }

    fn operation(&mut self, op: Op, ty: Type, source: Type, operands: &[Value]) -> Instruction {
        let Some(arity) = op.arity() else {
            return self.body.pooled(op, ty, operands.iter().copied()).with_type_payload(source);
        };
        let (operands, rest) = operands.split_at(arity.min(operands.len()));
        let mut record = Instruction { op, ..Instruction::new(Op::Poison, ty, []) };
        record.slots[..operands.len()].copy_from_slice(operands);
        let constants = &self.module.constants;
        let number = |constant: Option<ConstantId>| match constant.map(|constant| &constants[constant].kind) {
            Some(&ConstantKind::Scalar(number)) => number as u32,
            _ => u32::MAX,
        };
        let mut rest = rest.iter().map(|&value| self.body.as_constant(self.module, value));
        let numbers: Vec<u32> = match op {
            Op::ExtractValue | Op::InsertValue => rest.map(number).collect(),
            Op::ShuffleVector => {
                let (mask, lanes) = (rest.next().flatten(), u64::from(ty.lanes().unwrap_or(0)));
                (0..lanes)
                    .map(|lane| number(mask.and_then(|mask| constants.member(mask, lane, Type::I32))))
                    .collect()
            }
            _ => return record,
        };
        record.with_payload(self.body.add_numbers(&numbers))
    }

    fn aggregate(&mut self, ty: Type, members: &[Value]) -> Value {
        let mut whole = self.body.add(Instruction::new(Op::Poison, ty, []));
        for (index, &member) in (0u32..).zip(members) {
            let record = if ty.is_vector() {
                Instruction::new(
                    Op::InsertElement,
                    ty,
                    [whole, member, self.body.scalar(Type::I32, index.into())],
                )
            } else {
                Instruction::new(Op::InsertValue, ty, [whole, member])
                    .with_payload(self.body.add_numbers(&[index]))
            };
            whole = self.place(record);
        }
        whole
    }
}
