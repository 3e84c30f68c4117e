//! Adding the shared runtime's routines to a module that calls them.

use outrigger_ir::{Module, Name, Result, bail};

use crate::Rules;
use crate::actions::SHARED_PREFIX;

impl Rules {
    /// Adds an internal definition for each of `routines` that is the shared runtime's and not yet there.
    pub fn link_routines(&self, module: &mut Module, routines: &[Name]) -> Result<()> {
        match routines.iter().find(|&&name| module.names[name].starts_with(SHARED_PREFIX.as_bytes())) {
            Some(&name) => bail!("this build can't link the routine {}", &module.names[name]),
            None => Ok(()),
        }
    }
}
