//! The start-up code, helpers and C library that the linker adds to a program.

use bstr::BStr;
use outrigger_codegen::assembly;
use outrigger_codegen::object::Object;
use outrigger_codegen::runtime::Runtime;
use outrigger_ir::{CallingConvention, DataLayout, Module, Result};
use outrigger_legalize::runtime::Unit;
use outrigger_registry::{CompileOptions, Emit, Target};

use crate::Lanai;
use crate::isa::Isa;

static UNITS: &[Unit] = include!("../runtime/generated/units.rs");

/// The objects that define what the runtime has of `names`.
pub(crate) fn provide(names: &[&BStr]) -> Result<Vec<Object>> {
    let runtime = Runtime { units: UNITS, helper_convention: CallingConvention::FAST, compile: &compile };
    let mut objects = runtime.provide(names)?;
    if names.iter().any(|name| name.ends_with(b"setjmp") || name.ends_with(b"longjmp")) {
        objects.push(assembly::assemble(&Isa, include_bytes!("../runtime/setjmp.s"))?);
    }
    Ok(objects)
}

fn compile(module: &mut Module) -> Result<Object> {
    let mut options = CompileOptions::new(Lanai.default_triple().parse()?);
    module.set_layout(DataLayout::parse(Lanai.data_layout(&options.machine.triple)?)?);
    options.emit = Emit::Object;
    (options.function_sections, options.data_sections) = (true, true);
    // Units are too small to repay threads.
    options.passes.jobs = 1;
    Object::from_elf(&Lanai.compile(module, &options)?)
}
