//! Metadata. The IR holds it without knowing the fields of debug information: the readers and writers do.

use num_bigint::BigInt;

use crate::{ConstantId, MetadataId, Module, Name, Table};

/// A metadata node. Nodes may form cycles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Node {
    /// One that was not kept, as debug information is not when compiling.
    #[default]
    Skipped,
    String(Name),
    Constant(ConstantId),
    /// `!{…}`; `None` is `null`.
    Tuple {
        distinct: bool,
        operands: Box<[Option<MetadataId>]>,
    },
    /// A node such as `!DILocation(…)`. Its kind is its record code in bitcode, and its fields are in the order
    /// that the readers' schema gives for that kind.
    Special {
        distinct: bool,
        kind: u8,
        fields: Box<[Field]>,
    },
}

/// A field of a [`Node::Special`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Field {
    /// Left out, or `null`.
    #[default]
    Absent,
    /// Another node, or a string.
    Node(MetadataId),
    /// A number, a truth value, an enumerator or a set of flags. A signed number is in two's complement.
    Int(u64),
    /// An integer and its width.
    Wide(Box<(u32, BigInt)>),
}

/// The metadata of a module.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Metadata {
    pub nodes: Table<MetadataId, Node>,
    /// `!name = !{…}`.
    pub named: Vec<(Name, Vec<MetadataId>)>,
}

impl Metadata {
    /// The operands of a tuple; none for any other node.
    pub fn operands(&self, node: MetadataId) -> &[Option<MetadataId>] {
        match self.nodes.get(node) {
            Some(Node::Tuple { operands, .. }) => operands,
            _ => &[],
        }
    }
}

impl Module {
    /// The value of the entry `key` in `llvm.module.flags`.
    pub fn flag(&self, key: &str) -> Option<MetadataId> {
        let is_key =
            |node| matches!(self.metadata.nodes.get(node), Some(&Node::String(it)) if self.names[it] == key);
        let lists = self.metadata.named.iter().filter(|list| self.names[list.0] == "llvm.module.flags");
        lists.flat_map(|list| &list.1).find_map(|&flag| match *self.metadata.operands(flag) {
            [_, Some(name), value] if is_key(name) => value,
            _ => None,
        })
    }
}
