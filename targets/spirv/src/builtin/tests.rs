//! Every row of the table, from a call to instructions and back.

use outrigger_ir::{Body, Function, Global, GlobalId, GlobalKind, Module, Result, Type, Value};
use spirv::{ImageOperands, Op};

use super::mangle::{self, Language, Parameter, Qualifiers};
use super::resolve::Form;
use super::row::{Class, Outcome, Pointee, Row, Slot, Usage};
use super::table::TABLE;
use super::*;

/// Spells again each instruction that a call stands for.
struct Respeller<'a> {
    out: Builder<'a>,
    speller: Speller,
    main: Option<Operation>,
}

impl Emitter for Respeller<'_> {
    type Id = Value;

    fn constant(&mut self, ty: Type, bits: u64) -> Result<Value> {
        self.out.constant(ty, bits)
    }

    fn known(&self, value: Value) -> Option<u64> {
        self.out.known(value)
    }

    fn store_unless(&mut self, skips: Value, pointer: Operand, value: Value) -> Result<()> {
        self.out.store_unless(skips, pointer, value)
    }

    fn emit(&mut self, instruction: Instruction) -> Result<Value> {
        match instruction.operation {
            Operation::Core(op) if !is_call(op) && Some(instruction.operation) != self.main => {
                self.out.emit(instruction)
            }
            _ => Ok(self.speller.spell(&mut self.out, &instruction)?.unwrap_or_else(|| self.out.uint(0))),
        }
    }
}

fn declare(module: &mut Module, symbol: &str, result: Type, parameters: &[Type]) -> GlobalId {
    let ty = module.types.function(result, parameters, symbol == "printf");
    module.globals.push(Global::new(
        module.names.intern(symbol),
        ty,
        GlobalKind::Function(Function::default()),
    ))
}

/// Calls `function` with 2 for each `int`, and gives the last function that the call comes back as.
fn respell(module: &mut Module, function: GlobalId, spelling: Spelling) -> GlobalId {
    let name = module.name_of(function).to_string();
    let builtin = Builtin::resolve(module, function).unwrap().unwrap_or_else(|| panic!("{name} is unknown"));
    let (types, mut body) = (builtin.signature.parameters.clone(), Body::default());
    body.clear(&types);
    let parameters: Vec<_> = body.values.keys().zip(&types).collect();
    let constant = |(value, &ty)| if ty == Type::I32 { body.scalar(ty, 2) } else { value };
    let arguments: Vec<_> = parameters.into_iter().map(constant).collect();
    let main = operation(&builtin);
    let mut respeller =
        Respeller { out: Builder::new(module, &mut body, 0), speller: Speller::new(spelling), main };
    let result = builtin.emit(&mut respeller, &arguments, &types);
    let result = result.unwrap_or_else(|error| panic!("{name}: {error}"));
    let placed = respeller.out.placed;
    assert_eq!(result.map_or(Type::VOID, |value| body.ty(value)), builtin.signature.result, "{name}");
    let call = placed.into_iter().rfind(|&value| body[value].op.is_call()).expect(&name);
    body[body.callee(call)].as_global().unwrap()
}

fn operation(builtin: &Builtin) -> Option<Operation> {
    match builtin.form {
        Form::Row(row) => Some(row.operation),
        Form::Direct(operation) => Some(operation),
        Form::Identity => None,
    }
}

/// One overload of a row, declared as clang would.
fn overload(module: &mut Module, row: &Row) -> GlobalId {
    let unsigned = row.class == Class::Unsigned;
    let lane = row.lane.unwrap_or(match row.class {
        Class::Float => Type::F32,
        _ if row.slots.contains(&Slot::Signs(0)) => Type::I8,
        _ => Type::I32,
    });
    let lanes = row.name.contains(['#'])
        || row.name.contains("_image")
        || matches!(&*row.name, "any" | "all" | "dot");
    let data = if lanes { Type::vector(lane, 4).unwrap() } else { lane };
    let plain = |ty, unsigned| (ty, Parameter::of(ty, unsigned).unwrap());
    let named =
        |name: &str| (handle::named(module, name).unwrap_or(Type::I32), Parameter::Named(name.into()));
    let mut parameters = vec![plain(data, unsigned); row.arity()];
    let mut is_multisampled = row.operation == Operation::Core(Op::ImageQuerySize);
    for &slot in &row.slots {
        let (at, parameter) = match slot {
            Slot::Unsigned(at) => (at, plain(data, true)),
            Slot::Uint(at) => (at, plain(Type::I32, true)),
            Slot::Axis(_) | Slot::Fence(_) => (0, plain(Type::I32, true)),
            Slot::Size(at) => (at, plain(Type::I64, true)),
            Slot::Scope(at) => (at, named("memory_scope")),
            Slot::Order(at) => (at, named("memory_order")),
            Slot::Sampled => (1, named("ocl_sampler")),
            Slot::Pipe(access) => (0, (handle::handle(module, "Pipe", &[access]), named("ocl_pipe").1)),
            Slot::Expected(at) | Slot::Pointer(at, _) => {
                let kind = if let Slot::Pointer(_, kind) = slot { kind } else { Pointee::Plain };
                let pointee = match kind {
                    Pointee::Atomic => Parameter::Atomic(Box::new(plain(lane, unsigned).1)),
                    Pointee::Bytes => plain(Type::VOID, false).1,
                    _ if row.name == "wait_group_events" => named("ocl_event").1,
                    _ => plain(lane, unsigned).1,
                };
                let space = match kind {
                    _ if row.name == "printf" => space::CONSTANT,
                    Pointee::Volatile => space::GLOBAL,
                    _ => space::GENERIC,
                };
                let volatile = matches!(kind, Pointee::Volatile | Pointee::Atomic);
                let qualifiers = Qualifiers { space, volatile, constant: kind == Pointee::Constant };
                (at, (Type::pointer(space), pointee.pointer_to(qualifiers)))
            }
            Slot::OrderedFence => {
                parameters[0] = plain(Type::I32, true);
                (1, named("memory_order"))
            }
            Slot::Coordinates(_) => {
                parameters[1..].fill(plain(Type::I64, true));
                continue;
            }
            Slot::ImageOperands(mask) => {
                is_multisampled = mask & ImageOperands::SAMPLE.bits() != 0;
                continue;
            }
            _ => continue,
        };
        parameters[usize::from(at)] = parameter;
    }
    if row.name.contains("_image") {
        parameters[0] =
            named(if is_multisampled { "ocl_image2d_array_msaa_ro" } else { "ocl_image2d_array_rw" });
    }
    let is_void = |op| crate::grammar::instruction(op).results() == (false, false);
    let result = match row.outcome {
        _ if row.name.starts_with("vstore")
            || matches!(row.operation, Operation::Core(op) if is_void(op)) =>
        {
            Type::VOID
        }
        Outcome::Bool | Outcome::Exchanged => Type::I1,
        Outcome::Truth | Outcome::Plus(_) | Outcome::Extent(_) | Outcome::Layers => Type::I32,
        _ if matches!(row.slots[..], [Slot::Axis(_)]) => Type::I64,
        _ => data,
    };
    let (types, parameters): (Vec<_>, Vec<_>) = parameters.into_iter().unzip();
    let name = row.name.replace('#', "4").replace('@', "_rtp");
    let symbol = if row.is_mangled() { mangle::mangle(&name, &parameters, Language::OpenCl) } else { name };
    declare(module, &symbol, result, &types)
}

#[test]
fn every_row_comes_back_by_its_name() {
    for row in TABLE.rows().filter(|row| row.usage != Usage::Never) {
        let mut module = Module::default();
        let function = overload(&mut module, row);
        let spelling = if row.usage == Usage::Legacy { Spelling::OpenCl12 } else { Spelling::OpenCl20 };
        let back = respell(&mut module, function, spelling);
        assert_eq!(module.name_of(back), module.name_of(function));
    }
}

#[test]
fn every_row_keeps_its_instruction_through_the_spirv_form() {
    for row in TABLE.rows().filter(|row| row.operation != Operation::Core(Op::Store)) {
        let mut module = Module::default();
        let function = overload(&mut module, row);
        let resolved =
            |module: &Module, function| operation(&Builtin::resolve(module, function).unwrap().unwrap());
        let direct = respell(&mut module, function, Spelling::Spirv);
        assert_eq!(resolved(&module, direct), resolved(&module, function), "{}", row.name);
        assert_eq!(respell(&mut module, direct, Spelling::Spirv), direct, "{}", row.name);
    }
}

#[test]
fn conversions_keep_their_signs_and_modes() {
    let (floats, bytes) = (Type::vector(Type::F32, 4).unwrap(), Type::vector(Type::I8, 4).unwrap());
    for (symbol, result, source, direct) in [
        ("_Z22convert_uchar4_sat_rteDv4_f", bytes, floats, "_Z35__spirv_ConvertFToU_Ruchar4_sat_rteDv4_f"),
        ("_Z17convert_uchar_sati", Type::I8, Type::I32, "_Z29__spirv_SatConvertSToU_Ruchari"),
        ("_Z16convert_char_satl", Type::I8, Type::I64, "_Z26__spirv_SConvert_Rchar_satl"),
        ("_Z17convert_float_rtnm", Type::F32, Type::I64, "_Z30__spirv_ConvertUToF_Rfloat_rtnm"),
    ] {
        let mut module = Module::default();
        let function = declare(&mut module, symbol, result, &[source]);
        let spelt = respell(&mut module, function, Spelling::Spirv);
        assert_eq!(module.name_of(spelt), direct);
        assert_eq!(respell(&mut module, spelt, Spelling::OpenCl12), function);
    }
}

#[test]
fn other_functions_are_ordinary_imports() {
    let mut module = Module::default();
    for symbol in ["sin", "_Z3sini", "_Z3sin", "_Z9convert_xi", "_Z6helperi", "__spirv_Nothing", "_Z5vloadi"]
    {
        let function = declare(&mut module, symbol, Type::I32, &[Type::I32]);
        assert!(Builtin::resolve(&module, function).unwrap().is_none(), "{symbol}");
    }
    let function = declare(&mut module, "_Z7barrierj", Type::VOID, &[Type::F32]);
    assert!(Builtin::resolve(&module, function).unwrap_err().message().contains("a type that it can't have"));
}

#[test]
fn every_row_is_found_by_its_name() {
    for row in TABLE.rows() {
        assert!(TABLE.named(&row.name).iter().any(|&found| std::ptr::eq(found, row)), "{}", row.name);
    }
}
