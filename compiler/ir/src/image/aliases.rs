//! Follows aliases to their ends.

use crate::{GlobalId, GlobalKind, Module, Result, Table, error};

/// For each global, the function or variable that its address lies in, and how far. An alias of a plain number has
/// none.
pub type Aliased = Table<GlobalId, (Option<GlobalId>, i64)>;

/// Resolves the aliases of a module whose globals are verified.
pub fn aliases(module: &Module) -> Result<Aliased> {
    let mut ends: Aliased = module.globals.keys().map(|global| (Some(global), 0)).collect();
    for (id, global) in module.globals.entries() {
        if let GlobalKind::Alias(target) = global.kind {
            let address = super::address(module, target).map_err(|error| module.locate_global(error, id))?;
            if address.minus.is_some() || address.symbol.is_some_and(|symbol| symbol.block.is_some()) {
                return Err(
                    module.locate_global(error!("an alias must name a place in a function or variable"), id)
                );
            }
            ends[id] = (address.symbol.map(|symbol| symbol.global), address.addend);
        }
    }
    // The verifier has ruled out cycles. A chain is resolved from its far end, so each link is walked once.
    let mut chain = Vec::new();
    for mut link in module.globals.keys() {
        while let Some(next) = ends[link].0.filter(|&next| ends[next].0 != Some(next)) {
            chain.push((link, next));
            link = next;
        }
        while let Some((alias, next)) = chain.pop() {
            ends[alias] = (ends[next].0, ends[alias].1.wrapping_add(ends[next].1));
        }
    }
    Ok(ends)
}
