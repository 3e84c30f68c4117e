//! Compiles, at link time, the parts of a built-in runtime that a program uses.

use bstr::{BStr, BString, ByteSlice};
use outrigger_ir::{CallingConvention, ConstantId, GlobalId, GlobalKind, Linkage, Module, Result, Table};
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
                let roots: Vec<_> =
                    unit.symbols().iter().filter(|name| wanted.contains(name.as_bytes().as_bstr())).collect();
                if roots.is_empty() {
                    continue;
                }
                let mut module = unit.read()?;
                module.load_all()?;
                let roots = roots.into_iter().filter_map(|name| module.find(name)).collect();
                keep_reachable(&mut module, roots);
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

/// Makes a declaration of every global that `roots` don't lead to.
fn keep_reachable(module: &mut Module, mut roots: Vec<GlobalId>) {
    let mut reached = Table::<GlobalId, bool>::default();
    reached.reset(module.globals.len(), false);
    let mut constants: Vec<ConstantId> = Vec::new();
    while let Some(global) = roots.pop() {
        if std::mem::replace(&mut reached[global], true) {
            continue;
        }
        let global = &module.globals[global];
        constants.extend(global.as_variable().and_then(|variable| variable.initializer));
        if let Some(body) = global.as_function().and_then(|function| function.body.as_ref()) {
            roots.extend(body.values.iter().filter_map(|value| value.as_global()));
            constants.extend(body.values.iter().filter_map(|value| value.as_constant()));
        }
        while let Some(constant) = constants.pop() {
            let kind = &module.constants[constant].kind;
            roots.extend(kind.global());
            constants.extend(kind.operands());
        }
    }

    for global in reached.keys().filter(|&global| !reached[global]) {
        let global = &mut module.globals[global];
        global.linkage = Linkage::External;
        match &mut global.kind {
            GlobalKind::Function(function) => (function.defined, function.body) = (false, None),
            GlobalKind::Variable(variable) => variable.initializer = None,
            _ => {}
        }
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
