//! The text of a whole module. PTX wants every name declared before its first use.

use outrigger_ir::{GlobalId, GlobalKind, Module, Result, Table, error};

use super::lines::Files;
use super::text::put;
use super::{Printed, signature, variable};
use crate::backend::Context;
use crate::nvvm;
use crate::thread_local::{TABLE, TABLE_ENTRIES};

pub(crate) fn module(
    context: &Context,
    module: &Module,
    functions: &[(GlobalId, Printed)],
) -> Result<Vec<u8>> {
    let mut is_used = Table::<GlobalId, bool>::default();
    is_used.reset(module.globals.len(), false);
    functions.iter().flat_map(|function| &function.1.references).for_each(|&global| is_used[global] = true);
    let mut variables = Vec::new();
    let exchanges = functions.iter().any(|function| function.1.exchanges);
    let mut version =
        variable::all(context, module, &mut is_used, exchanges, &mut variables)?.max(context.version);

    if !context.thread_locals.is_empty() {
        put!(&mut variables, ".shared .align 8 .b8 ", TABLE, "[", 8 * TABLE_ENTRIES, "];\n");
    }

    let mut declarations = Vec::new();
    for (id, global) in module.globals.entries() {
        // A call of a routine names no global, so each device function that is defined is declared.
        let is_declared = match global.kind {
            GlobalKind::Function(_) => is_used[id] || global.is_emitted() && !context.is_kernel(module, id),
            GlobalKind::Indirect(_) => return Err(module.locate_global(error!("PTX has no `ifunc`"), id)),
            _ => false,
        };
        if is_declared {
            let head = signature::head(context, module, id, &mut declarations);
            version = version.max(head.map_err(|error| module.locate_global(error, id))?);
            put!(&mut declarations, ";\n");
        }
    }

    let version = functions.iter().map(|function| function.1.version).fold(version, u8::max);
    let size: usize = functions.iter().map(|function| function.1.text.len() + 1).sum();
    let mut out =
        Vec::with_capacity(size + declarations.len() + variables.len() + module.assembly.len() + 128);
    put!(&mut out, ".version ", version / 10, ".", version % 10, "\n.target ", context.chip.name);
    let is_independent = nvvm::has_separate_samplers(module).unwrap_or(context.is_opencl);
    put!(&mut out, is_independent.then_some(", texmode_independent"), "\n.address_size 64\n");
    let parts = [&module.assembly, &declarations, &variables].into_iter().filter(|part| !part.is_empty());
    for part in parts {
        out.push(b'\n');
        out.extend_from_slice(part);
    }
    let mut files = Files::default();
    for (_, function) in functions {
        out.push(b'\n');
        files.append(module, function, &mut out);
    }
    out.append(&mut files.directives);
    Ok(out)
}
