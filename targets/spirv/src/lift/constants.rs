//! Constants. A specialization constant gets its value here, and operations on numbers are carried out.

use num_bigint::BigUint;
use outrigger_interp::Interpreter;
use outrigger_ir::{
    Body, Constant, ConstantId, ConstantKind, Expression, Function, Global, GlobalKind,
    Instruction as Record, Module, Op, Result, Type, Value, bail, error, limits, verify,
};
use outrigger_registry::SpecializationConstant;
use spirv::Op as Core;

use super::Lift;
use super::ids::Meaning;
use super::site::Site;
use crate::module::{Id, Instruction, Operands};

impl<'a> Lift<'a> {
    /// `operands` are those of `instruction`, and of any that continue it.
    pub(super) fn declare_constant(
        &mut self,
        op: Core,
        instruction: Instruction<'a>,
        mut operands: Operands,
    ) -> Result<()> {
        let [type_id, id] = operands.words()?;
        let ty = self.shared.ids.value_type(&self.module, type_id)?;
        let held = held_ids(op, operands.0).iter().filter_map(|&held| self.shared.ids.get(held).ok());
        let depth = held.clone().map(|slot| slot.depth + 1).max().unwrap_or(0);
        if depth > limits::NESTING {
            bail!("constants nest more than {} deep", limits::NESTING);
        }
        let needs_code =
            held.into_iter().any(|slot| matches!(slot.meaning, Meaning::Deferred(_) | Meaning::Variable(_)));
        let is_undefined = |&&held: &&Id| self.shared.ids.meaning(held) == Ok(Meaning::Undefined);
        let constant = match op {
            // Its code is made later, when it could lead back to itself.
            _ if needs_code => match held_ids(op, operands.0).iter().find(is_undefined) {
                Some(&early) => return Err(self.shared.ids.is_not(early, "a constant")),
                None => None,
            },
            Core::ConstantSampler => None,
            Core::SpecConstantOp => self.operation(instruction)?,
            _ => Some(self.plain_constant(op, ty, id, operands)?),
        };
        let meaning =
            constant.map_or_else(|| Meaning::Deferred(self.shared.deferred.len() as u32), Meaning::Constant);
        self.shared.deferred.extend(constant.is_none().then_some(instruction));
        let nests =
            constant.is_none_or(|constant| !self.module.constants[constant].kind.operands().is_empty());
        self.shared.ids.define(id, type_id, meaning)?.depth = if nests { depth } else { 0 };
        Ok(())
    }

    fn plain_constant(&mut self, op: Core, ty: Type, id: Id, mut operands: Operands) -> Result<ConstantId> {
        let (module, ids) = (&self.module, &self.shared.ids);
        let words = match op {
            Core::Undef => return Ok(module.constants.intern(ty, ConstantKind::Undef)),
            Core::ConstantNull => return Ok(module.constants.zero(ty)),
            Core::ConstantComposite | Core::SpecConstantComposite => {
                let members = operands.0.iter().map(|&member| ids.constant(member)).collect::<Result<_>>()?;
                return composite(module, ty, members);
            }
            Core::ConstantFunctionPointerINTEL => {
                let function = ids.constant(operands.word()?)?;
                let cast = || {
                    expression(module, &Record::new(Op::AddrSpaceCast, ty, [Value::NONE]), [function].into())
                };
                return Ok(if module.constants[function].ty == ty { function } else { cast() });
            }
            Core::ConstantTrue | Core::SpecConstantTrue if ty == Type::I1 => &[1],
            Core::ConstantFalse | Core::SpecConstantFalse if ty == Type::I1 => &[0],
            Core::Constant | Core::SpecConstant if let Some(bits) = ty.scalar_bits() => {
                operands.take(bits.div_ceil(32) as usize)?
            }
            _ => bail!("the IR has no such constant of the type {}", module.types.display(&module.names, ty)),
        };
        let is_open = matches!(op, Core::SpecConstant | Core::SpecConstantTrue | Core::SpecConstantFalse);
        if let Some(number) = ids.decorations(id).specialization.filter(|_| is_open) {
            return Ok(self.specialized(number, ty, words));
        }
        Ok(scalar(module, ty, words))
    }

    /// The specialization constant `number`, whose own value is `words`.
    fn specialized(&mut self, number: u32, ty: Type, words: &[u32]) -> ConstantId {
        let bits = ty.scalar_bits().unwrap_or_default();
        let own = words.iter().flat_map(|word| word.to_le_bytes()).take(bits.div_ceil(8) as usize).collect();
        let type_name = format!("{}{bits}", if ty.is_float() { "f" } else { "i" });
        self.specializable.push(SpecializationConstant::new(number, type_name, own));
        match self.chosen.get(&number) {
            Some(bytes) if ty == Type::I1 => {
                scalar(&self.module, ty, &[bytes.iter().any(|&byte| byte != 0).into()])
            }
            Some(bytes) => scalar(&self.module, ty, &BigUint::from_bytes_le(bytes).to_u32_digits()),
            None => scalar(&self.module, ty, words),
        }
    }

    /// Lifts `OpSpecConstantOp` as if it stood in a function, and makes a constant of each instruction that this
    /// gives. `None` if one of them has no constant form.
    fn operation(&mut self, instruction: Instruction) -> Result<Option<ConstantId>> {
        let mut body = Body::default();
        let mut site = Site::new(&mut self.module, &mut body, &mut self.shared);
        let result = site.constant_code(instruction)?;
        let (placed, module) = (site.out.placed, &self.module);
        for value in placed {
            let record = body[value];
            let operands = body.operands(value).iter().map(|&operand| body.as_constant(module, operand));
            let computes =
                record.op.is_pure() || matches!(record.op, Op::UDiv | Op::SDiv | Op::URem | Op::SRem);
            let Some(operands) =
                operands.collect::<Option<Vec<_>>>().filter(|_| computes && record.op.is_instruction())
            else {
                return Ok(None);
            };
            let has_numbers = matches!(record.op, Op::ShuffleVector | Op::ExtractValue | Op::InsertValue);
            let numbers = if has_numbers { body.numbers(&record) } else { &[] };
            let Some(constant) = fold(module, record, operands, numbers)? else { return Ok(None) };
            let constant = body.constant(module, constant);
            body[value] = body[constant];
        }
        Ok(body.as_constant(module, result))
    }
}

/// The ids that a constant is made from.
fn held_ids(op: Core, operands: &[u32]) -> &[Id] {
    match (op, operands) {
        (Core::ConstantComposite | Core::SpecConstantComposite, _) => operands,
        (Core::SpecConstantOp, [held, operands @ ..]) => {
            let count = match Core::from_u32(*held) {
                Some(Core::CompositeExtract) => 1,
                Some(Core::CompositeInsert | Core::VectorShuffle) => 2,
                _ => operands.len(),
            };
            operands.get(..count).unwrap_or_default()
        }
        _ => &[],
    }
}

/// The integer or float whose bits are the low ones of `words`.
pub(super) fn scalar(module: &Module, ty: Type, words: &[u32]) -> ConstantId {
    let word = |index: usize| words.get(index).copied().map_or(0, u64::from);
    match ty.scalar_bits().unwrap_or(1) {
        bits @ ..=64 => module
            .constants
            .intern(ty, ConstantKind::Scalar((word(1) << 32 | word(0)) & u64::MAX >> (64 - bits))),
        bits => module.constants.bits(ty, BigUint::from_slice(words) & ((BigUint::from(1u8) << bits) - 1u8)),
    }
}

fn composite(module: &Module, ty: Type, members: Vec<ConstantId>) -> Result<ConstantId> {
    let constants = &module.constants;
    let fits =
        |(index, &member): (u64, &ConstantId)| module.types.member(ty, index) == Some(constants[member].ty);
    if module.types.member_count(ty) != Some(members.len() as u64) || !(0..).zip(&members).all(fits) {
        bail!("these are not the members of {}", module.types.display(&module.names, ty));
    }
    let is_struct = matches!(module.types.kind(ty), outrigger_ir::TypeKind::Struct(_));
    let mut bytes = Vec::new();
    let is_data = !is_struct
        && members.iter().all(|&member| match constants[member] {
            Constant { ty, kind: ConstantKind::Scalar(bits) }
                if let Some(width @ (8 | 16 | 32 | 64)) = ty.scalar_bits() =>
            {
                bytes.extend(&bits.to_le_bytes()[..width as usize / 8]);
                true
            }
            _ => false,
        });
    Ok(match members.is_empty() {
        true => constants.zero(ty),
        false if is_data => constants.intern(ty, ConstantKind::Data(bytes.into())),
        false => constants.intern(ty, ConstantKind::Aggregate(members.into())),
    })
}

fn expression(module: &Module, record: &Record, operands: Box<[ConstantId]>) -> ConstantId {
    let Record { op, detail, flags, ty, .. } = *record;
    let source = if op == Op::GetElementPtr { record.type_payload() } else { Type::VOID };
    let expression = Expression { op, detail, flags, source, in_range: None, operands };
    module.constants.intern(ty, ConstantKind::Expression(Box::new(expression)))
}

/// The constant that an instruction gives. `numbers` are its path or mask.
fn fold(
    module: &Module,
    record: Record,
    operands: Vec<ConstantId>,
    numbers: &[u32],
) -> Result<Option<ConstantId>> {
    let constants = &module.constants;
    let mut words = Vec::new();
    if is_numeric(record.ty)
        && operands.iter().all(|&operand| push_words(module, operand, &mut words).is_some())
    {
        let types: Vec<_> = operands.iter().map(|&operand| constants[operand].ty).collect();
        let Some(words) = evaluate(record, &types, numbers, &words)? else {
            return Ok(Some(constants.intern(record.ty, ConstantKind::Undef)));
        };
        let lanes: Vec<_> = words
            .iter()
            .map(|&word| scalar(module, record.ty.lane(), &[word as u32, (word >> 32) as u32]))
            .collect();
        return if record.ty.is_vector() {
            composite(module, record.ty, lanes).map(Some)
        } else {
            Ok(lanes.first().copied())
        };
    }
    Ok(match (record.op, &operands[..]) {
        (Op::ExtractValue, &[whole]) => {
            numbers.iter().try_fold(whole, |whole, &index| member(module, whole, index.into()))
        }
        (Op::InsertValue, &[whole, part]) => replaced(module, whole, numbers, part)?,
        (Op::ShuffleVector, _) => None,
        (Op::Select, &[condition, yes, no]) if let ConstantKind::Scalar(bits) = constants[condition].kind => {
            Some(if bits != 0 { yes } else { no }).filter(|&chosen| constants[chosen].ty == record.ty)
        }
        _ => Some(expression(module, &record, operands.into())),
    })
}

fn is_numeric(ty: Type) -> bool {
    ty.lane().scalar_bits().is_some_and(|bits| bits <= 64)
}

fn member(module: &Module, whole: ConstantId, index: u64) -> Option<ConstantId> {
    module.constants.member(whole, index, module.types.member(module.constants[whole].ty, index)?)
}

/// `whole` with `part` at the end of `path`, which leads through its type. `None` if that would be long.
fn replaced(
    module: &Module,
    whole: ConstantId,
    path: &[u32],
    part: ConstantId,
) -> Result<Option<ConstantId>> {
    const MEMBERS: u64 = 256;
    let ([index, rest @ ..], ty) = (path, module.constants[whole].ty) else { return Ok(Some(part)) };
    let count = module.types.member_count(ty).filter(|&count| count <= MEMBERS);
    let members = count
        .and_then(|count| (0..count).map(|index| member(module, whole, index)).collect::<Option<Vec<_>>>());
    let Some(mut members) = members else { return Ok(None) };
    let slot = members.get_mut(*index as usize).ok_or_else(|| error!("there is no member {index}"))?;
    let Some(changed) = replaced(module, *slot, rest, part)? else { return Ok(None) };
    *slot = changed;
    composite(module, ty, members).map(Some)
}

/// Adds a word for each lane of a number or a vector of numbers. `None` for any other constant.
fn push_words(module: &Module, constant: ConstantId, words: &mut Vec<u64>) -> Option<()> {
    let ty = Some(module.constants[constant].ty).filter(|&ty| is_numeric(ty))?;
    for lane in 0..ty.lanes().unwrap_or(1) {
        let lane = if ty.is_vector() { member(module, constant, lane.into())? } else { constant };
        words.push(match module.constants[lane].kind {
            ConstantKind::Scalar(bits) => bits,
            ConstantKind::Undef | ConstantKind::Poison => 0,
            _ => return None,
        });
    }
    Some(())
}

/// Has the interpreter carry out one instruction. `None` if its result is undefined, as that of a division by zero.
fn evaluate(mut record: Record, types: &[Type], mask: &[u32], arguments: &[u64]) -> Result<Option<Vec<u64>>> {
    let (mut module, mut body) = (Module::default(), Body::default());
    body.clear(types);
    record.slots = [0, 1, 2].map(Value);
    if record.op == Op::ShuffleVector {
        record = record.with_payload(body.add_numbers(mask));
    }
    let (block, result) = (body.add_block(), body.add(record));
    let exit = body.add(Record::new(Op::Ret, Type::VOID, [result]));
    body.set_instructions(block, [result, exit]);
    let (name, ty) = (module.names.intern("constant"), module.types.function(record.ty, types, false));
    let function = module.globals.push(Global::new(name, ty, GlobalKind::Function(Function::default())));
    module.set_body(function, body);
    verify::module(&module).map_err(|error| error!("{}", error.message()))?;
    Ok(Interpreter::new(&module)?.call(function, arguments).ok().map(<[u64]>::to_vec))
}
