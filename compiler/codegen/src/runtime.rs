//! Compiles, at link time, the parts of a built-in runtime that a program uses.

use bstr::{BStr, BString, ByteSlice};
use outrigger_ir::link::{self, Take};
use outrigger_ir::pass::Options;
use outrigger_ir::{CallingConvention, DataLayout, Linkage, Module, Result};
use outrigger_legalize::Rules;
use outrigger_legalize::runtime::{self as shared, Unit};
use rustc_hash::FxHashSet;

use crate::assembly;
use crate::backend::{self, Backend};
use crate::emit::Sections;
use crate::object::{Binding, Definition, Object};

/// A target's own part of the runtime. Behind it stand [`UNITS`] and the shared runtime.
pub struct Runtime {
    /// Its start-up code, and the IR of those parts of the C library that depend on the machine.
    pub units: &'static [Unit],
    /// The text of each file of assembly, after the symbols that it defines.
    pub assembly: &'static [(&'static [&'static str], &'static str)],
    /// How the target's code calls the shared routines.
    pub helper_convention: CallingConvention,
}

/// The part of the helpers and the C library whose IR is the same for every machine.
pub static UNITS: &[Unit] = include!("../runtime/generated/units.rs");

/// Adds the rules of a machine with no floats and no atomic instructions, which calls the routines that llc does.
pub fn call_library(rules: &mut Rules) {
    use outrigger_ir::Op::*;
    use outrigger_ir::RmwOperation as Rmw;
    use outrigger_legalize::class::*;

    rules.ops([FAdd, FSub, FMul, FDiv, FRem, FCmp, FpExt, FpTrunc]).call([F32, F64]);
    rules.ops([FpToSi, FpToUi, SiToFp, UiToFp]).call([I32, I64, F32, F64]);
    rules.ops([Fma, Sqrt, Floor, Ceil, FTrunc, Round, RoundEven, Ldexp]).call([F32, F64]);
    rules.ops([Powi, Pow, Exp, Exp2, Exp10, Log, Log2, Log10]).call([F32, F64]);
    rules.ops([Sin, Cos, Tan, Asin, Acos, Atan, Atan2, Sinh, Cosh, Tanh]).call([F32, F64]);
    rules.ops([MemCpy, MemMove, MemSet]).call([PTR]);

    // The library makes these sizes atomic. Beyond them, such a machine has one core and no way to help.
    let sizes = [I8, I16, I32, I64, F32, F64, PTR];
    rules.ops([AtomicLoad, AtomicStore, CmpXchg]).call(sizes).unshared();
    rules.atomic_rmw([Rmw::Xchg, Rmw::Add, Rmw::Sub, Rmw::And, Rmw::Nand, Rmw::Or, Rmw::Xor]).call(sizes);
}

/// Objects that define those of `names` that the runtime of `B` has, and all that these need of it.
/// Every definition is weak.
pub fn provide<B: Backend>(names: &[&BStr]) -> Result<Vec<Object>> {
    let mut wanted: FxHashSet<BString> = names.iter().map(|&name| name.into()).collect();
    let mut settled = FxHashSet::default();
    let mut objects = Vec::new();
    while !wanted.is_empty() {
        let done = objects.len();
        let roots_among = |symbols: &[&'static str]| -> Vec<_> {
            symbols
                .iter()
                .map(|name| name.as_bytes())
                .filter(|name| wanted.contains(name.as_bstr()))
                .collect()
        };
        for (index, unit) in B::RUNTIME.units.iter().chain(UNITS).chain(shared::UNITS).enumerate() {
            let roots = roots_among(unit.symbols());
            if roots.is_empty() {
                continue;
            }
            let mut module = Module::default();
            link::link(&mut module, &unit.read()?, link::Options::new(Take::Named(&roots)))?;
            if index >= B::RUNTIME.units.len() + UNITS.len() {
                export_as_helpers(&mut module, B::RUNTIME.helper_convention);
            }
            objects.extend(compile::<B>(&mut module)?);
        }
        for (_, text) in B::RUNTIME.assembly.iter().filter(|(symbols, _)| !roots_among(symbols).is_empty()) {
            objects.push(assembly::assemble(B::SYNTAX, text.as_bytes())?);
        }

        settled.extend(wanted.drain());
        let symbols = objects[done..].iter().flat_map(|object| &object.symbols);
        for symbol in symbols.filter(|symbol| symbol.binding != Binding::Local) {
            let set = if symbol.definition == Definition::Undefined { &mut wanted } else { &mut settled };
            set.insert(symbol.name.clone());
        }
        wanted.retain(|name| !settled.contains(name));
    }
    Ok(objects)
}

/// Gives each function and variable a section of its own, for the linker to drop.
fn compile<B: Backend>(module: &mut Module) -> Result<Option<Object>> {
    module.set_layout(DataLayout::parse(B::DATA_LAYOUT)?);
    let mut options = Options::default();
    // Units are too small to repay threads.
    options.jobs = 1;
    backend::compile::<B>(module, &options, Sections { functions: true, variables: true })
}

/// Neutral IR names no convention. No call needs changing, since shared routines don't call each other.
fn export_as_helpers(module: &mut Module, convention: CallingConvention) {
    for global in module.globals.iter_mut().filter(|global| global.is_emitted() && !global.linkage.is_local())
    {
        global.linkage = Linkage::Weak;
        if let Some(function) = global.as_function_mut() {
            function.convention = convention;
        }
    }
}
