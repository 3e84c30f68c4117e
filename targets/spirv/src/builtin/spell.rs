//! From an instruction to a call of a built-in.

use outrigger_ir::{
    Attribute, AttributeKind, CallingConvention, Function, Global, GlobalId, GlobalKind, IntPredicate,
    Module, Name, Op, Result, Signature, Type, Value, error,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirv::{FPRoundingMode, ImageOperands, Op as Core, OpenclStd100Op as Std, Scope};

use super::convert::{self, Modes};
use super::handle::{self, Image};
use super::mangle::{self, Language, Parameter, Qualifiers};
use super::memory::{self, ACQUIRE, ACQUIRE_RELEASE, ANY_ORDER, RELEASE, SEQUENTIAL, Towards};
use super::row::{Class, Outcome, Pointee, Position, Row, Slot, Usage};
use super::table::TABLE;
use super::{Builder, Emitter, Instruction, Operand, Operation, malformed, size_type, space, spirv_form};
use crate::grammar::{self, Kind};

/// The names by which lifted code calls built-ins. What a spelling has no name for is spelt in the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Spelling {
    #[default]
    OpenCl12,
    OpenCl20,
    /// The `__spirv_` form.
    Spirv,
}

/// Whether the core instruction `op` is always lifted to a call.
pub(crate) fn is_call(op: Core) -> bool {
    use Core::*;
    match op {
        ExtInst
        | SampledImage
        | Image
        | AtomicCompareExchangeWeak
        | BitCount
        | SatConvertSToU
        | SatConvertUToS => true,
        Store | FOrdEqual | FUnordNotEqual | FOrdGreaterThan | FOrdGreaterThanEqual | FOrdLessThan
        | FOrdLessThanEqual | FOrdNotEqual => false,
        _ => !TABLE.doing(Operation::Core(op)).is_empty() || is_optional_operation(op),
    }
}

/// Whether `op` comes with a capability, and acts on values that a call can pass.
fn is_optional_operation(op: Core) -> bool {
    let entry = grammar::instruction(op);
    let takes_text = entry.operands.contains(&grammar::Operand::One(Kind::LiteralString));
    let declares = ["Type", "Constant", "Decorat", "Continued"].iter().any(|word| entry.name.contains(word));
    !(entry.needs().capabilities.is_empty() || takes_text || declares)
}

/// Spells the instructions of one module.
#[derive(Default)]
pub(crate) struct Speller {
    spelling: Spelling,
    /// The functions that it has declared, or found declared.
    declared: FxHashMap<Name, GlobalId>,
    /// How many of the module's globals it has looked at.
    seen: usize,
}

/// A call that is being put together.
#[derive(Default)]
struct Call {
    name: String,
    arguments: SmallVec<[Option<(Value, Parameter)>; 6]>,
    /// The arguments that the declaration doesn't name.
    rest: Option<Vec<Value>>,
}

impl Speller {
    pub fn new(spelling: Spelling) -> Self {
        Self { spelling, ..Self::default() }
    }

    /// Builds what stands for `instruction`, and gives its result if it has one.
    pub fn spell(&mut self, out: &mut Builder, instruction: &Instruction) -> Result<Option<Value>> {
        let value = self.value(out, instruction)?;
        Ok((instruction.result != Type::VOID).then_some(value))
    }

    fn value(&mut self, out: &mut Builder, instruction: &Instruction) -> Result<Value> {
        let Instruction { operation, result, .. } = *instruction;
        let pattern = spirv_form::pattern(operation);
        if pattern.is_some_and(|row| matches!(row.slots[..], [Slot::Axis(_)]))
            && instruction.operands.is_empty()
        {
            return out.gather(result, |out, lane| {
                self.value(out, &Instruction::new(operation, result.lane(), [Operand::Literal(lane)]))
            });
        }
        if operation == Operation::Core(Core::Image) {
            return image_of(out, instruction.id(0)?);
        }
        let has_no_form = operation == Operation::Core(Core::ConstantSampler);
        let spelt = match self.spelling != Spelling::Spirv || has_no_form {
            true => self.in_opencl(out, instruction)?,
            false => None,
        };
        spelt.map_or_else(|| self.in_spirv_form(out, instruction), Ok)
    }

    fn in_opencl(&mut self, out: &mut Builder, instruction: &Instruction) -> Result<Option<Value>> {
        let usable = |row: &&&Row| match row.usage {
            Usage::Legacy => self.spelling == Spelling::OpenCl12,
            usage => usage == Usage::Always,
        };
        let mut rows = TABLE.doing(instruction.operation).iter().filter(usable);
        if let Some(row) = rows.find(|row| self.fits(out, row, instruction)) {
            return self.by_row(out, row, instruction).map(Some);
        }
        let Operation::Core(op) = instruction.operation else { return Ok(None) };
        let mut other = instruction.clone();
        other.operation = match op {
            Core::AtomicCompareExchangeWeak => Operation::Core(Core::AtomicCompareExchange),
            Core::AtomicIIncrement | Core::AtomicIDecrement => {
                other.operands.push(Operand::Id(out.constant(instruction.result, 1)?));
                Operation::Core(if op == Core::AtomicIIncrement {
                    Core::AtomicIAdd
                } else {
                    Core::AtomicISub
                })
            }
            Core::BitCount => {
                let ty = out.ty(instruction.id(0)?);
                let count =
                    Instruction { operation: Operation::Extended(Std::popcount), result: ty, ..other };
                let count = self.value(out, &count)?;
                return Ok(Some(out.resize(Op::ZExt, count, instruction.result.lane())));
            }
            Core::SampledImage => {
                let token = out.poison(instruction.result);
                out.body[token].slots = [instruction.id(0)?, instruction.id(1)?, token];
                return Ok(Some(token));
            }
            Core::ImageQuerySize | Core::ImageQuerySizeLod => return self.image_sizes(out, instruction),
            _ => return self.conversion(out, op, instruction),
        };
        self.in_opencl(out, &other)
    }

    fn conversion(
        &mut self,
        out: &mut Builder,
        op: Core,
        instruction: &Instruction,
    ) -> Result<Option<Value>> {
        let Some((source, target)) = convert::classes(op) else { return Ok(None) };
        let saturated = instruction.saturated || matches!(op, Core::SatConvertSToU | Core::SatConvertUToS);
        let modes = Modes { saturated: saturated && target != Class::Float, rounding: instruction.rounding };
        let ty = convert::type_name(instruction.result, target == Class::Unsigned).ok_or_else(malformed)?;
        let mut call = Call { name: format!("convert_{ty}{}", modes.suffix()), ..Call::default() };
        call.pass(out, 0, instruction.id(0)?, source == Class::Unsigned)?;
        let traits = Traits { unsigned: target == Class::Unsigned, ..Traits::of(instruction) };
        self.call(out, call, Some(Language::OpenCl), instruction.result, traits).map(Some)
    }

    /// Asks for each size of an image's first level.
    fn image_sizes(&mut self, out: &mut Builder, query: &Instruction) -> Result<Option<Value>> {
        let image = query.id(0)?;
        let kind = Image::of(out.module, out.ty(image)).ok_or_else(malformed)?;
        if query.id(1).is_ok_and(|level| out.known(level) != Some(0)) {
            return Ok(None);
        }
        let sizes = out.gather(query.result, |out, axis| {
            let (outcome, ty) = match axis < kind.axes() {
                true => (Outcome::Extent(axis), Type::I32),
                false => (Outcome::Layers, size_type(out.module)),
            };
            let row = TABLE.doing(query.operation).iter().find(|row| row.outcome == outcome);
            let mut call = Call { name: row.ok_or_else(malformed)?.name.to_string(), ..Call::default() };
            call.pass(out, 0, image, false)?;
            let size = self.call(out, call, Some(Language::OpenCl), ty, Traits::of(query))?;
            Ok(out.resize(Op::ZExt, size, query.result.lane()))
        });
        sizes.map(Some)
    }

    /// Whether `row` can spell `instruction`.
    fn fits(&self, out: &Builder, row: &Row, instruction: &Instruction) -> bool {
        let operands = &instruction.operands;
        let ty = |index: usize| instruction.id(index).map_or(Type::VOID, |value| out.ty(value));
        let known = |index: usize| instruction.id(index).ok().and_then(|value| out.known(value));
        let fits = |(index, &slot): (usize, &Slot)| match slot {
            Slot::Fixed(number) => known(index) == Some(number.into()),
            Slot::UnitStride => known(index) == Some(1),
            Slot::BaseLevel => known(index) == Some(0),
            Slot::Literal(word) => instruction.literal(index).is_ok_and(|it| it == word),
            Slot::ImageOperands(mask) => {
                instruction.literal(index).unwrap_or(0) & !ImageOperands::SIGN_EXTEND.bits() == mask
            }
            Slot::Reach => {
                matches!(ty(0).address_space(), Some(space::GLOBAL | space::LOCAL))
                    && known(index).is_some_and(|scope| scope != Scope::CrossDevice as u64)
            }
            Slot::Relaxed => known(index).is_some_and(|bits| bits as u32 & ANY_ORDER == 0),
            Slot::Fence(order @ (ACQUIRE | RELEASE)) => {
                known(index).is_some_and(|bits| bits as u32 & ANY_ORDER == order)
            }
            Slot::Fence(ACQUIRE_RELEASE) => known(index).is_some_and(|bits| bits as u32 & SEQUENTIAL == 0),
            Slot::Size(_) | Slot::Uint(_) => ty(index).is_int(),
            Slot::Coordinates(lanes) => ty(index).lanes() == Some(lanes.into()),
            Slot::Pipe(access) => handle::parts(out.module, ty(index)) == Some(("Pipe", &[access])),
            Slot::Sampled => instruction.id(index).is_ok_and(|value| sampled(out, value).is_some()),
            Slot::Rest => true,
            _ => index < operands.len(),
        };
        let takes_more = row.slots.iter().any(|slot| matches!(slot, Slot::Rest | Slot::SamplerBits));
        let datum =
            if row.operation == Operation::Core(Core::ImageWrite) { ty(2) } else { instruction.result };
        (takes_more || operands.len() <= row.slots.len())
            && row.lane.is_none_or(|lane| lane == datum.lane())
            && row.slots.iter().enumerate().all(fits)
    }

    fn by_row(&mut self, out: &mut Builder, row: &Row, instruction: &Instruction) -> Result<Value> {
        let result = instruction.result;
        let data =
            if result == Type::VOID { instruction.id(0).map_or(result, |it| out.ty(it)) } else { result };
        let mut call =
            Call { name: row.name.replace('#', &data.lanes().unwrap_or(0).to_string()), ..Call::default() };
        for (index, &slot) in row.slots.iter().enumerate() {
            self.slot(out, &mut call, row, slot, instruction, index)?;
        }
        let argument = |call: &Call, at: usize| call.arguments.get(at).and_then(|it| Some(it.as_ref()?.0));
        let first = argument(&call, 0).map_or(Type::VOID, |value| out.ty(value));
        let gives_depth = Image::of(out.module, first).is_some_and(|image| image.depth);
        let declared = match (row.outcome, first.lane().scalar_bits()) {
            (Outcome::Truth, Some(bits)) if result.is_vector() => super::shaped(result, Type::int(bits))?,
            (Outcome::Truth, _) => Type::I32,
            (Outcome::Exchanged, _) => Type::I1,
            (Outcome::Texel, _) if gives_depth => result.lane(),
            _ => result,
        };
        let expected = argument(&call, 1);
        let unsigned = row.class == Class::Unsigned || matches!(&*row.name, "abs" | "abs_diff");
        let traits = Traits { unsigned, ..Traits::of(instruction) };
        let value = self.call(out, call, row.is_mangled().then_some(Language::OpenCl), declared, traits)?;
        Ok(match row.outcome {
            Outcome::Truth => out.compare_by(IntPredicate::Ne, value, 0),
            Outcome::Plus(offset) => out.op_by(Op::Sub, value, offset.into()),
            Outcome::FenceFlags => memory::flags(out, Towards::Spirv, value)?,
            Outcome::Exchanged => out.load(result, expected.ok_or_else(malformed)?),
            Outcome::Texel if gives_depth => out.gather(result, |_, _| Ok(value))?,
            _ => value,
        })
    }

    /// Passes what the operand `index` stands for.
    fn slot(
        &self,
        out: &mut Builder,
        call: &mut Call,
        row: &Row,
        slot: Slot,
        instruction: &Instruction,
        index: usize,
    ) -> Result<()> {
        let (operand, unsigned) = (|| instruction.id(index), row.class == Class::Unsigned);
        let size = size_type(out.module);
        let (at, value, unsigned) = match slot {
            Slot::Value(at) | Slot::Splat(at) => (at, operand()?, unsigned),
            Slot::Unsigned(at) => (at, operand()?, true),
            Slot::Gradient(at) => match (operand()?, out.ty(operand()?)) {
                (value, ty) if ty.lanes() == Some(3) => {
                    let zero = out.constant(ty.lane(), 0)?;
                    let lane =
                        |out: &mut Builder, lane| Ok(if lane < 3 { out.lane(value, lane) } else { zero });
                    (at, out.gather(super::vector(ty.lane(), 4)?, lane)?, false)
                }
                (value, _) => (at, value, false),
            },
            Slot::Pipe(_) => (0, operand()?, false),
            Slot::Uint(at) => (at, out.resize(Op::ZExt, operand()?, Type::I32), true),
            Slot::Size(at) => (at, out.resize(Op::ZExt, operand()?, size), true),
            Slot::Truth(at) => (at, out.resize(Op::ZExt, operand()?, Type::I32), false),
            Slot::Signs(at) => (at, out.resize(Op::SExt, operand()?, Type::I8), false),
            Slot::Axis(_) => (0, axis(out, instruction)?, true),
            Slot::Fence(_) => (0, memory::flags(out, Towards::OpenCl, operand()?)?, true),
            Slot::SamplerBits => {
                let [addressing, normalized, filter] = [0, 1, 2].map(|index| instruction.literal(index));
                (0, out.uint(handle::sampler_bits([addressing?, normalized?, filter?])), false)
            }
            Slot::OrderedFence => {
                self.slot(out, call, row, Slot::Order(1), instruction, index)?;
                return self.slot(out, call, row, Slot::Fence(0), instruction, index);
            }
            Slot::Scope(at) => {
                let scope = memory::scope(out, Towards::OpenCl, operand()?)?;
                call.put(at, scope, Parameter::Named("memory_scope".into()));
                return Ok(());
            }
            Slot::Order(at) => {
                let order = memory::order(out, Towards::OpenCl, operand()?)?;
                call.put(at, order, Parameter::Named("memory_order".into()));
                return Ok(());
            }
            Slot::Pointer(at, kind) => {
                let Some(&Operand::Pointer(pointer, pointee)) = instruction.operands.get(index) else {
                    return Err(malformed());
                };
                let pointee = if kind == Pointee::Bytes { Type::VOID } else { pointee };
                return call.pass_pointer(out, at, (pointer, pointee), kind, unsigned);
            }
            Slot::Expected(at) => {
                let place = out.slot(instruction.result);
                out.store(operand()?, place);
                let place = out.cast(Op::AddrSpaceCast, place, Type::pointer(space::GENERIC));
                return call.pass_pointer(out, at, (place, instruction.result), Pointee::Plain, unsigned);
            }
            Slot::Coordinates(lanes) => {
                let place = out.resize(Op::ZExt, operand()?, size);
                return (0..lanes).try_for_each(|lane| {
                    let coordinate = out.lane(place, lane.into());
                    call.pass(out, lane + 1, coordinate, true)
                });
            }
            Slot::Sampled => {
                let [image, sampler] = sampled(out, operand()?).ok_or_else(malformed)?;
                call.pass(out, 0, image, false)?;
                (1, sampler, false)
            }
            Slot::Rounding => {
                let rounding =
                    Some(FPRoundingMode::from_u32(instruction.literal(index)?).ok_or_else(malformed)?);
                call.name = call.name.replace('@', &Modes { saturated: false, rounding }.suffix());
                return Ok(());
            }
            Slot::Rest => {
                call.rest = Some(instruction.operands[1..].iter().filter_map(|it| it.id()).collect());
                return Ok(());
            }
            _ => return Ok(()),
        };
        call.pass(out, at, value, unsigned)
    }

    fn in_spirv_form(&mut self, out: &mut Builder, instruction: &Instruction) -> Result<Value> {
        let Instruction { operation, result, .. } = *instruction;
        let (pattern, unsigned) = (spirv_form::pattern(operation), spirv_form::takes_unsigned(operation));
        let mut call = Call { name: spirv_form::name(instruction), ..Call::default() };
        for (index, &operand) in instruction.operands.iter().enumerate() {
            let slot = pattern.and_then(|row| row.slots.get(index));
            // Scopes and semantics are `int`s even beside unsigned values.
            let unsigned = unsigned
                && slot.is_none_or(|it| matches!(it, Slot::Value(_) | Slot::Splat(_) | Slot::Pointer(..)));
            let (value, parameter) = match operand {
                _ if slot == Some(&Slot::Rest) => {
                    call.rest = Some(instruction.operands[index..].iter().filter_map(|it| it.id()).collect());
                    break;
                }
                _ if matches!(operation, Operation::Variable(_)) => {
                    (axis(out, instruction)?, Parameter::of(Type::I32, false))
                }
                Operand::Literal(word) => (out.uint(word), Parameter::of(Type::I32, false)),
                Operand::Id(token) if let Some(parts) = sampled(out, token) => {
                    let pairing = Instruction::new(
                        Operation::Core(Core::SampledImage),
                        out.ty(token),
                        parts.map(Operand::Id),
                    );
                    (self.in_spirv_form(out, &pairing)?, spirv_parameter(out.module, out.ty(token), unsigned))
                }
                Operand::Id(value) if out.ty(value).is_vector() && out.ty(value).lane() == Type::I1 => {
                    let bytes = out.resize(Op::ZExt, value, Type::I8);
                    (bytes, Parameter::of(out.ty(bytes), false))
                }
                Operand::Id(value) => (value, spirv_parameter(out.module, out.ty(value), unsigned)),
                Operand::Pointer(value, pointee) => {
                    let space = out.ty(value).address_space().unwrap_or_default();
                    let pointee =
                        spirv_parameter(out.module, pointee, unsigned).or(Parameter::of(Type::I8, false));
                    (value, pointee.map(|it| it.pointer_to(Qualifiers { space, ..Qualifiers::default() })))
                }
            };
            let unnamed = || {
                let ty = out.module.types.display(&out.module.names, out.ty(value));
                error!("the built-in {} can't be given a value of the type {ty}", call.name)
            };
            let parameter = parameter.ok_or_else(unnamed)?;
            call.arguments.push(Some((value, parameter)));
        }
        if operation == Operation::Extended(Std::printf) {
            call.rest.get_or_insert_default();
        }
        let truths = result.is_vector() && result.lane() == Type::I1;
        let declared = if truths { super::shaped(result, Type::I8)? } else { result };
        let traits = Traits { unsigned, ..Traits::of(instruction) };
        let value = self.call(out, call, Some(Language::Cxx), declared, traits)?;
        Ok(if truths { out.compare_by(IntPredicate::Ne, value, 0) } else { value })
    }

    /// Places `call`, and declares its function if need be. With no `language`, its name is not mangled.
    fn call(
        &mut self,
        out: &mut Builder,
        call: Call,
        language: Option<Language>,
        result: Type,
        traits: Traits,
    ) -> Result<Value> {
        let passed: Option<(Vec<_>, Vec<_>)> = call.arguments.into_iter().collect();
        let (mut arguments, parameters) = passed.ok_or_else(malformed)?;
        let variadic = call.rest.is_some();
        let name = match language {
            Some(language) => {
                mangle::mangle(&call.name, &parameters, language) + if variadic { "z" } else { "" }
            }
            None => call.name,
        };
        let types: SmallVec<[_; 6]> = arguments.iter().map(|&value| out.ty(value)).collect();
        let module = &mut *out.module;
        let (symbol, ty) = (module.names.intern(&name), module.types.function(result, &types, variadic));
        self.declared.extend(module.globals.entries().skip(self.seen).map(|(id, global)| (global.name, id)));
        self.seen = module.globals.len();
        let function = match self.declared.get(&symbol) {
            Some(&function) if module.globals[function].value_type == ty => function,
            Some(_) => {
                return Err(error!("@{name} is needed as a built-in, but the module gives it another type"));
            }
            None => {
                let declaration = declaration(module, symbol, ty, &parameters, traits);
                module.globals.push(declaration)
            }
        };
        arguments.extend(call.rest.unwrap_or_default());
        Ok(out.call(function, &arguments))
    }
}

/// The image and the sampler in a sampled image. OpenCL C has no such value, so a poison that no instruction uses
/// stands for it, and holds them and its own number.
fn sampled(out: &Builder, value: Value) -> Option<[Value; 2]> {
    let [image, sampler, own] = out.body[value].slots;
    (out.body[value].op == Op::Poison && own == value).then_some([image, sampler])
}

/// The image that a sampled image was made of, in either spelling.
fn image_of(out: &Builder, value: Value) -> Result<Value> {
    let callee =
        (out.body[value].op == Op::Call).then(|| out.body[out.body.callee(value)].as_global()).flatten();
    let is_pairing = callee.is_some_and(|it| out.module.name_of(it).starts_with(b"_Z20__spirv_SampledImage"));
    let parts =
        if is_pairing { out.body.arguments(value).first_chunk().copied() } else { sampled(out, value) };
    parts
        .map(|[image, _]| image)
        .ok_or_else(|| error!("this sampled image doesn't come from an OpSampledImage"))
}

/// The lane of a variable that `instruction` reads, as a `uint`.
fn axis(out: &mut Builder, instruction: &Instruction) -> Result<Value> {
    match instruction.literal(0) {
        Ok(lane) => Ok(out.uint(lane)),
        Err(_) => Ok(out.resize(Op::ZExt, instruction.id(0)?, Type::I32)),
    }
}

fn spirv_parameter(module: &Module, ty: Type, unsigned: bool) -> Option<Parameter> {
    Parameter::of(ty, unsigned).or_else(|| handle::in_spirv_form(module, ty))
}

impl Call {
    fn put(&mut self, at: Position, value: Value, parameter: Parameter) {
        let at = usize::from(at);
        self.arguments.resize(self.arguments.len().max(at + 1), None);
        self.arguments[at] = Some((value, parameter));
    }

    fn pass(&mut self, out: &Builder, at: Position, value: Value, unsigned: bool) -> Result<()> {
        self.put(at, value, opencl_parameter(out.module, out.ty(value), unsigned)?);
        Ok(())
    }

    fn pass_pointer(
        &mut self,
        out: &mut Builder,
        at: Position,
        (mut pointer, pointee): (Value, Type),
        kind: Pointee,
        unsigned: bool,
    ) -> Result<()> {
        let mut pointee = opencl_parameter(out.module, pointee, unsigned)?;
        if kind == Pointee::Atomic {
            // OpenCL 2.0 declares its atomics only for generic pointers.
            pointer = out.cast(Op::AddrSpaceCast, pointer, Type::pointer(space::GENERIC));
            pointee = Parameter::Atomic(Box::new(pointee));
        }
        let qualifiers = Qualifiers {
            space: out.ty(pointer).address_space().ok_or_else(malformed)?,
            volatile: matches!(kind, Pointee::Volatile | Pointee::Atomic),
            constant: kind == Pointee::Constant,
        };
        self.put(at, pointer, pointee.pointer_to(qualifiers));
        Ok(())
    }
}

fn opencl_parameter(module: &Module, ty: Type, unsigned: bool) -> Result<Parameter> {
    Parameter::of(ty, unsigned).or_else(|| handle::in_opencl(module, ty)).ok_or_else(malformed)
}

/// What a declaration says beyond its mangling.
#[derive(Clone, Copy)]
struct Traits {
    /// Whether the result is unsigned.
    unsigned: bool,
    /// Whether a call depends only on its arguments and its work-item.
    pure: bool,
}

impl Traits {
    fn of(instruction: &Instruction) -> Self {
        let takes_pointer =
            instruction.operands.iter().any(|operand| matches!(operand, Operand::Pointer(..)));
        let pure = match instruction.operation {
            Operation::Core(op) => {
                convert::classes(op).is_some()
                    || (Core::Dot as u32..=Core::Unordered as u32).contains(&(op as u32))
            }
            Operation::Extended(_) | Operation::Variable(_) => !takes_pointer,
        };
        Self { unsigned: false, pure }
    }
}

fn declaration(module: &Module, name: Name, ty: Type, parameters: &[Parameter], traits: Traits) -> Global {
    use AttributeKind::{Convergent, Memory, NoUnwind, SignExt, WillReturn, ZeroExt};
    let extension = |ty: Type, unsigned: bool| {
        let kind = if unsigned || ty == Type::I1 { ZeroExt } else { SignExt };
        let narrow = ty.int_bits().is_some_and(|bits| bits < 32);
        module.attributes.set(narrow.then_some(Attribute::Flag(kind)).as_slice())
    };
    let parameter = |parameter: &Parameter| match *parameter {
        Parameter::Scalar(scalar) => extension(scalar.ty(), scalar.is_unsigned()),
        _ => Default::default(),
    };
    let function = match traits.pure {
        true => vec![Attribute::Flag(NoUnwind), Attribute::Flag(WillReturn), Attribute::Int(Memory, 0)],
        false => vec![Attribute::Flag(NoUnwind), Attribute::Flag(Convergent)],
    };
    let signature = Signature {
        function: module.attributes.set(&function),
        result: extension(module.types.as_function(ty).map_or(ty, |it| it.result), traits.unsigned),
        parameters: parameters.iter().map(parameter).collect(),
    };
    let mut function = Function::default();
    (function.convention, function.attributes) =
        (CallingConvention::SPIR_FUNCTION, module.attributes.list(&signature));
    Global::new(name, ty, GlobalKind::Function(function))
}
