//! The names that globals have in PTX, and what aliases stand for.

use std::fmt::Write;

use bstr::ByteSlice;
use outrigger_ir::{GlobalId, Module, Result, Table, error, image};
use rustc_hash::FxHashSet;

use crate::abi::RESULT;

/// Words that ptxas doesn't take as names, though they look like them.
const RESERVED: &[&str] = &["", "_", "A7", "WARP_SZ", "function_name", "inlined_at", RESULT];

/// What the names of a function's parameters have between its own name and their number.
pub(crate) const PARAMETER: &str = "_param_";

#[derive(Default)]
pub(crate) struct Symbols {
    names: Table<GlobalId, String>,
    /// The function or variable that each global's address lies in, and how far.
    places: Table<GlobalId, (GlobalId, i64)>,
    taken: FxHashSet<String>,
    /// The functions whose parameters would hide a global if they had their usual names.
    hiding: FxHashSet<String>,
}

/// What the printer calls its labels, slots and parameters, between a `$` and any number.
const MADE_UP: &[&str] =
    &["", "L", "S", "slot", "result", "argument", "prototype", "thread", "thread_locals", PARAMETER];

/// Whether a name can stay. Those that start with `%` are left for registers.
fn is_plain(name: &[u8]) -> bool {
    let is_free = |rest: &[u8]| {
        let stem = rest.trim_end_with(|it| it.is_ascii_digit());
        !MADE_UP.iter().any(|word| word.as_bytes() == stem) && !rest.starts_with(b"L__")
    };
    let skipped = usize::from(name.strip_prefix(b"$").is_some_and(is_free));
    name.iter().enumerate().skip(skipped).all(|(position, &byte)| is_plain_at(position, byte))
        && !RESERVED.iter().any(|word| word.as_bytes() == name)
}

fn is_plain_at(position: usize, byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_' || position > 0 && (byte.is_ascii_digit() || byte == b'$')
}

/// The spelling in PTX of a name that is not plain. It depends on nothing else, so that modules agree on it.
pub(crate) fn escape(name: &[u8]) -> String {
    let mut escaped = String::from(if name.first().is_some_and(|&it| is_plain_at(0, it)) { "" } else { "_" });
    for &byte in name {
        if byte != b'$' && is_plain_at(1, byte) {
            escaped.push(byte.into());
        } else {
            let _ = write!(escaped, "${byte:02X}");
        }
    }
    if RESERVED.contains(&escaped.as_str()) { escaped + "$" } else { escaped }
}

impl Symbols {
    /// Names the globals that the module has gained since the last call.
    pub(crate) fn update(&mut self, module: &Module) {
        let new = || module.globals.keys_from(self.names.len());
        // A first byte of 1 asks for no mangling, and there is none.
        let name_of = |global| module.name_of(global).strip_prefix(b"\x01").unwrap_or(module.name_of(global));
        let plain: Vec<_> = new()
            .map(|global| {
                let name = Some(name_of(global)).filter(|name| is_plain(name))?.to_str_lossy().into_owned();
                self.taken.insert(name.clone()).then_some(name)
            })
            .collect();
        for (global, plain) in new().zip(plain) {
            let name = plain.unwrap_or_else(|| {
                let mut name = escape(name_of(global));
                while !self.taken.insert(name.clone()) {
                    let _ = write!(name, "${}", global.0);
                }
                name
            });
            self.hiding.extend(name.rsplit_once(PARAMETER).map(|(function, _)| function.to_owned()));
            self.names.push(name);
            self.places.push((global, 0));
        }
    }

    /// Makes each alias stand for its aliasee.
    pub(crate) fn resolve_aliases(&mut self, module: &Module) -> Result<()> {
        for (alias, &(end, addend)) in image::aliases(module)?.entries() {
            let nowhere = || module.locate_global(error!("this alias names no function or variable"), alias);
            let (object, offset) = self.places[end.ok_or_else(nowhere)?];
            self.places[alias] = (object, offset.wrapping_add(addend));
        }
        Ok(())
    }

    /// Makes all uses of `global` stand for the address `offset` bytes into `object`.
    pub(crate) fn redirect(&mut self, global: GlobalId, object: GlobalId, offset: i64) {
        self.places[global] = (object, offset);
    }

    /// Gives `heir` the name of `alias`, which no output mentions.
    pub(crate) fn inherit_name(&mut self, heir: GlobalId, alias: GlobalId) {
        self.names[heir] = std::mem::take(&mut self.names[alias]);
    }

    pub(crate) fn rename(&mut self, global: GlobalId, name: &str) {
        self.taken.insert(name.to_owned());
        self.names[global] = name.to_owned();
    }

    #[inline]
    pub(crate) fn name(&self, global: GlobalId) -> &str {
        &self.names[global]
    }

    #[inline]
    pub(crate) fn place(&self, global: GlobalId) -> (GlobalId, i64) {
        self.places[global]
    }

    /// What the names of a function's parameters start with.
    pub(crate) fn parameter_prefix(&self, function: GlobalId) -> &str {
        Some(self.name(function)).filter(|&name| !self.hiding.contains(name)).unwrap_or("$")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaped_names_are_plain_and_differ() {
        let names =
            ["", "_", "a.b", "a$2Eb.", "9lives", "$L7", "$", "%r1", "WARP_SZ", "é", "two words", ".str"];
        let escaped: FxHashSet<_> = names.iter().map(|name| escape(name.as_bytes())).collect();
        assert!(names.iter().all(|name| !is_plain(name.as_bytes())));
        assert!(escaped.iter().all(|name| is_plain(name.as_bytes())), "{escaped:?}");
        assert_eq!(escaped.len(), names.len() - 1, "only the empty name needs a number");
        assert!(is_plain(b"$k") && is_plain(b"$Lookup") && !is_plain(b"$k.1"));
    }
}
