//! The start-up code, helpers and C library that the linker adds to a program.

use outrigger_codegen::runtime::Runtime;
use outrigger_ir::CallingConvention;
use outrigger_legalize::runtime::Unit;

pub(crate) const RUNTIME: Runtime = Runtime {
    units: include!("../runtime/generated/units.rs"),
    assembly: &[(&["setjmp", "_setjmp", "longjmp", "_longjmp"], include_str!("../runtime/setjmp.s"))],
    helper_convention: CallingConvention::FAST,
};

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use bstr::BStr;
    use outrigger_codegen::object::Definition;
    use outrigger_codegen::runtime::{UNITS, provide};

    use super::*;

    /// The defined and the undefined symbols of what is provided for `names`.
    fn symbols<'a>(names: impl IntoIterator<Item = &'a str>) -> [BTreeSet<String>; 2] {
        let objects = provide::<crate::Lanai>(&names.into_iter().map(BStr::new).collect::<Vec<_>>()).unwrap();
        let mut sets = [BTreeSet::new(), BTreeSet::new()];
        for symbol in objects.iter().flat_map(|object| &object.symbols) {
            sets[usize::from(symbol.definition == Definition::Undefined)].insert(symbol.name.to_string());
        }
        sets
    }

    #[test]
    fn the_whole_runtime_needs_only_main_and_the_linker() {
        let units = RUNTIME.units.iter().chain(UNITS).chain(outrigger_legalize::runtime::UNITS);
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
