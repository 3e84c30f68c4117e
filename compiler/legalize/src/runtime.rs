//! The shared runtime: routines in target-neutral IR, for targets with neither an instruction nor a library.
//!
//! Routines carry libgcc's and libm's names (`__addtf3`, `sinf`, `sin`, `sinf128`) and take and return
//! values only. `runtime/generated/units.rs` lists them all. Where libm returns through a pointer, each
//! result has a routine: `__frexp_fraction`, `__frexp_exponent`, `__modf_fraction`, `__remquo_quotient`.
//! A routine calls no other by name, but legalizing its body may need more of them.

use outrigger_ir::{Module, Result};

/// A file of IR that is built into the program, and the symbols that it defines.
#[derive(Debug)]
pub struct Unit {
    name: &'static str,
    text: &'static str,
    symbols: &'static [&'static str],
}

impl Unit {
    /// A unit that errors call `name`.
    pub const fn new(name: &'static str, text: &'static str, symbols: &'static [&'static str]) -> Self {
        Self { name, text, symbols }
    }

    /// The symbols that it offers to other modules.
    pub fn symbols(&self) -> &'static [&'static str] {
        self.symbols
    }

    /// Parses it.
    pub fn read(&self) -> Result<Module> {
        outrigger_llvm::read(self.name, self.text.into(), outrigger_llvm::Mode::Compile)
    }
}

/// The units of the shared runtime.
pub static UNITS: &[Unit] = include!("../runtime/generated/units.rs");

/// Whether the shared runtime has a routine called `name`.
pub fn defines(name: &str) -> bool {
    UNITS.iter().any(|unit| unit.symbols.contains(&name))
}

/// The modules that define those of `names` that the shared runtime has.
pub fn modules<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<Vec<Module>> {
    let names: Vec<_> = names.into_iter().collect();
    UNITS.iter().filter(|unit| names.iter().any(|name| unit.symbols.contains(name))).map(Unit::read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn units_are_valid_and_define_what_they_list() {
        for unit in UNITS {
            let module = unit.read().unwrap();
            outrigger_ir::verify::module(&module).unwrap();
            let public = module.definitions().filter(|&it| !module.globals[it].linkage.is_local());
            assert_eq!(public.map(|it| module.name_of(it)).collect::<Vec<_>>(), unit.symbols());
        }
    }

    #[test]
    fn only_the_units_of_the_names_are_read() {
        let modules = modules(["sinf", "cosf", "printf", "__udivti3"]).unwrap();
        assert_eq!(modules.len(), 2);
        assert!(defines("sinf128") && !defines("printf"));
    }
}
