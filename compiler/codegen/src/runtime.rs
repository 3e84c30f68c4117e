//! Compiles, at link time, the parts of a built-in runtime that a program uses.

use bstr::{BStr, BString, ByteSlice};
use outrigger_ir::link::{self, Take};
use outrigger_ir::{CallingConvention, Linkage, Module, Result};
use outrigger_legalize::runtime::{self as shared, Unit};
use rustc_hash::FxHashSet;

use crate::object::{Binding, Definition, Object};

/// A target's runtime: its own units, and behind them the shared runtime's.
pub struct Runtime<'a> {
    /// The target's helpers and C library.
    pub units: &'a [Unit],
    /// How the target's code calls the shared routines.
    pub helper_convention: CallingConvention,
    /// Compiles a module, with a section for each function and variable.
    pub compile: &'a dyn Fn(&mut Module) -> Result<Object>,
}

impl Runtime<'_> {
    /// Objects that define those of `names` that the runtime has, and all that these need of it.
    /// Every definition is weak.
    pub fn provide(&self, names: &[&BStr]) -> Result<Vec<Object>> {
        let mut wanted: FxHashSet<BString> = names.iter().map(|&name| name.into()).collect();
        let mut settled = FxHashSet::default();
        let mut objects = Vec::new();
        while !wanted.is_empty() {
            let done = objects.len();
            for (index, unit) in self.units.iter().chain(shared::UNITS).enumerate() {
                let symbols = unit.symbols().iter().map(|name| name.as_bytes());
                let roots: Vec<_> = symbols.filter(|name| wanted.contains(name.as_bstr())).collect();
                if roots.is_empty() {
                    continue;
                }
                let mut module = Module::default();
                link::link(&mut module, &unit.read()?, link::Options::new(Take::Named(&roots)))?;
                if index >= self.units.len() {
                    export_as_helpers(&mut module, self.helper_convention);
                }
                objects.push((self.compile)(&mut module)?);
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
