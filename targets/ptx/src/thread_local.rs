//! Where thread-local variables are. PTX has no local memory outside a function, so each kernel keeps them all in
//! one block on its stack, and leaves the block's address in a table in shared memory. The variable itself is
//! printed as an ordinary one, from which the block is filled.

use outrigger_ir::{GlobalId, Module, Result, ThreadLocal, error};

/// The name of the table, which has an address for each thread of a group.
pub(crate) const TABLE: &str = "$thread_locals";
pub(crate) const TABLE_ENTRIES: u32 = 1024;

#[derive(Clone, Copy)]
pub(crate) struct Member {
    pub(crate) variable: GlobalId,
    pub(crate) offset: u64,
    pub(crate) size: u64,
    pub(crate) alignment: u64,
}

/// The members of the block, in the module's order.
pub(crate) fn lay_out(module: &Module) -> Result<Vec<Member>> {
    let (mut members, mut end) = (Vec::new(), 0u64);
    for (variable, global) in module.globals.entries() {
        if global.thread_local == ThreadLocal::No || global.as_variable().is_none() {
            continue;
        }
        if !global.is_emitted() || global.address_space != 0 {
            let error =
                error!("a thread-local variable has to be generic, and defined in the module of the kernels");
            return Err(module.locate_global(error, variable));
        }
        let size = module.size_of(global.value_type);
        let alignment = module.variable_align(global);
        let offset = end.checked_next_multiple_of(alignment).unwrap_or(end);
        members.push(Member { variable, offset, size, alignment });
        end = offset.saturating_add(size);
    }
    Ok(members)
}
