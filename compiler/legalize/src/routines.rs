//! Adding the shared runtime's routines to a module that calls them.

use outrigger_ir::link::{Options, Take, link};
use outrigger_ir::{Module, Name, Result};

use crate::{Rules, runtime};

/// What the names of the shared runtime's routines start with in a module, so that they meet no user's names.
pub(crate) const PREFIX: &str = "__outrigger_";

impl Rules {
    /// Appends an internal definition of each of `routines` that is the shared runtime's and not there yet.
    /// The new functions are still to be legalized, and may call further routines.
    pub fn link_routines(&self, module: &mut Module, routines: &[Name]) -> Result<()> {
        let is_missing =
            |&name: &Name| module.globals.iter().all(|it| it.name != name || it.is_declaration());
        let shared = |&name: &Name| {
            Some((name, str::from_utf8(&module.names[name]).ok()?.strip_prefix(PREFIX)?.to_owned()))
        };
        let wanted: Vec<_> =
            routines.iter().filter_map(shared).filter(|(name, _)| is_missing(name)).collect();

        let names: Vec<_> = wanted.iter().map(|(_, name)| name.as_bytes()).collect();
        let mut options = Options::new(Take::Named(&names));
        (options.internal, options.prefix) = (true, PREFIX);
        for unit in runtime::modules(wanted.iter().map(|(_, name)| name.as_str()))? {
            link(module, &unit, options)?;
        }
        // No call needs changing, since routines don't call each other by name.
        let linked =
            module.globals.iter_mut().filter(|global| wanted.iter().any(|(name, _)| *name == global.name));
        linked
            .filter_map(|global| global.as_function_mut())
            .for_each(|function| function.convention = self.convention);
        Ok(())
    }
}
