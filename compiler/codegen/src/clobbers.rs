//! What calls of the module's own functions really overwrite, so that callers can keep values in the other registers.

use outrigger_ir::{AttributeKind, Body, GlobalId, Module, Table};

use crate::machine::{Code, Control, Function, Reference, RegisterFile, RegisterSet};
use crate::select::{Convention, Select};

#[derive(Clone, Copy, PartialEq)]
enum Known {
    /// It overwrites all that the convention lets it.
    Nothing,
    /// It is compiled early, and callers had better wait for it.
    Due,
    Overwrites(RegisterSet),
}

/// What is known of each function of a module.
#[derive(Default)]
pub(crate) struct Clobbers {
    known: Table<GlobalId, Known>,
}

impl Clobbers {
    /// Notes the functions that are worth compiling before their callers. The optimizer has marked those whose
    /// calls all stay in the module as `norecurse`; any other wipes the registers anyway.
    pub(crate) fn plan(&mut self, module: &Module) {
        for id in module.globals.keys_from(self.known.len()) {
            let global = &module.globals[id];
            let is_final = global.linkage.is_local() || global.dso_local && !global.linkage.is_weak();
            let is_closed = || module.has_attribute(id, AttributeKind::NoRecurse);
            let is_due =
                global.as_function().is_some() && global.is_emitted() && global.comdat.is_none() && is_final;
            self.known.push(if is_due && is_closed() { Known::Due } else { Known::Nothing });
        }
    }

    pub(crate) fn is_due(&self, function: GlobalId) -> bool {
        self.known.get(function) == Some(&Known::Due)
    }

    /// Whether `body` names a function that is yet to be compiled early.
    pub(crate) fn are_awaited_by(&self, body: &Body) -> bool {
        body.values.iter().any(|record| record.as_global().is_some_and(|callee| self.is_due(callee)))
    }

    pub(crate) fn learn(&mut self, function: GlobalId, overwritten: RegisterSet) {
        self.known[function] = Known::Overwrites(overwritten);
    }

    /// What a call of `callee` may overwrite.
    #[inline]
    pub(crate) fn of(&self, callee: Reference, file: &RegisterFile) -> RegisterSet {
        let unsaved = file.allocatable - file.preserved;
        match callee {
            Reference::Global(callee) if let Some(&Known::Overwrites(set)) = self.known.get(callee) => {
                set & unsaved
            }
            _ => unsaved,
        }
    }

    /// What a function with this allocated code overwrites, by itself and through its calls.
    pub(crate) fn of_code<T: Select>(&self, function: &Function, code: &Code) -> RegisterSet {
        code.instructions.iter().fold(RegisterSet::EMPTY, |set, instruction| {
            set | function.written_by(instruction)
                | match instruction.control() {
                    Some(Control::TailCall) => {
                        self.of(instruction.reference, &T::REGISTERS)
                            | RegisterSet::only(T::Convention::CALLEE)
                    }
                    // Assembly that is a whole function names no clobbers, since the convention lets it.
                    Some(Control::Fragment) => T::REGISTERS.allocatable,
                    _ => RegisterSet::EMPTY,
                }
        })
    }
}
