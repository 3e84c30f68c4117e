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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use outrigger_codegen::object::Definition;

    use super::*;

    /// The defined and the undefined symbols of what is provided for `names`.
    fn symbols<'a>(names: impl IntoIterator<Item = &'a str>) -> [BTreeSet<String>; 2] {
        let objects = provide(&names.into_iter().map(BStr::new).collect::<Vec<_>>()).unwrap();
        let mut sets = [BTreeSet::new(), BTreeSet::new()];
        for symbol in objects.iter().flat_map(|object| &object.symbols) {
            sets[usize::from(symbol.definition == Definition::Undefined)].insert(symbol.name.to_string());
        }
        sets
    }

    #[test]
    fn the_whole_runtime_needs_only_main_and_the_linker() {
        let units = UNITS.iter().chain(outrigger_legalize::runtime::UNITS);
        let [defined, undefined] = symbols(units.flat_map(Unit::symbols).copied());
        assert_eq!(
            undefined.difference(&defined).collect::<Vec<_>>(),
            ["__fini_array_end", "__fini_array_start", "__init_array_end", "__init_array_start", "main"]
        );
    }

    #[test]
    fn only_what_a_name_leads_to_is_compiled() {
        let [defined, _] = symbols(["strdup", "longjmp", "no_such_name"]);
        assert!(["strdup", "malloc", "_sbrk", "longjmp"].iter().all(|name| defined.contains(*name)));
        assert!(!defined.contains("strcmp") && !defined.contains("printf"));
    }
}
