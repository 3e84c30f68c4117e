//! Carries metadata over: what the globals that were taken reach, and the named lists.

use rustc_hash::FxHashSet;

use super::Linker;
use crate::metadata::{Field, Node};
use crate::{MetadataId, Module, Name, Result};

impl Linker<'_> {
    /// What stands for `source`. Its contents follow in [`Self::finish_metadata`], since nodes form cycles.
    pub(super) fn node(&mut self, source: MetadataId) -> MetadataId {
        *self.nodes.entry(source).or_insert_with(|| {
            let target = self.into.metadata.nodes.push(Node::Skipped);
            self.pending_nodes.push((source, target));
            target
        })
    }

    pub(super) fn finish_metadata(&mut self) -> Result<()> {
        self.closed = true;
        let from = self.from;
        for (name, entries) in &from.metadata.named {
            self.extend_list(self.name(*name), entries);
        }
        while let Some((source, target)) = self.pending_nodes.pop() {
            let mut node = from.metadata.nodes.get(source).cloned().unwrap_or_default();
            match &mut node {
                Node::Skipped => {}
                Node::String(text) => *text = self.name(*text),
                Node::Constant(id) => *id = self.constant(*id)?,
                Node::Tuple { operands, .. } => {
                    operands.iter_mut().flatten().for_each(|id| *id = self.node(*id))
                }
                Node::Special { fields, .. } => {
                    for field in fields {
                        if let Field::Node(id) = field {
                            *id = self.node(*id);
                        }
                    }
                }
            }
            self.into.metadata.nodes[target] = node;
        }
        Ok(())
    }

    /// Adds to a named list the entries that speak of no global that was left behind.
    fn extend_list(&mut self, name: Name, entries: &[MetadataId]) {
        let from = self.from;
        let named = &mut self.into.metadata.named;
        let list = named.iter().position(|list| list.0 == name).unwrap_or_else(|| {
            named.push((name, Vec::new()));
            named.len() - 1
        });
        // A module has each flag once, and the destination's value stays.
        let mut flags = FxHashSet::default();
        if &self.into.names[name] == "llvm.module.flags" {
            flags.extend(
                self.into.metadata.named[list].1.iter().filter_map(|&flag| flag_key(self.into, flag)),
            );
        }
        for &entry in entries {
            let left_behind = |&operand: &MetadataId| match from.metadata.nodes.get(operand) {
                Some(&Node::Constant(id)) => {
                    from.constants[id].kind.global().is_some_and(|it| !self.globals.contains_key(&it))
                }
                _ => false,
            };
            if !from.metadata.operands(entry).iter().flatten().any(left_behind)
                && !flag_key(from, entry).is_some_and(|key| flags.contains(&self.name(key)))
            {
                let entry = self.node(entry);
                self.into.metadata.named[list].1.push(entry);
            }
        }
    }
}

fn flag_key(module: &Module, flag: MetadataId) -> Option<Name> {
    match module.metadata.nodes.get((*module.metadata.operands(flag).get(1)?)?)? {
        &Node::String(key) => Some(key),
        _ => None,
    }
}
