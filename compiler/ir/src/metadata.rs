//! Metadata. The IR holds it without knowing the fields of debug information: the readers and writers do.

use bstr::BStr;
use num_bigint::BigInt;

use crate::{ConstantId, ConstantKind, GlobalId, MetadataId, Module, Name, Table};

/// An operand of a tuple; `None` is `null`.
pub type Operand = Option<MetadataId>;

/// A metadata node. Nodes may form cycles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Node {
    /// One that was not kept, as debug information is not when compiling.
    #[default]
    Skipped,
    String(Name),
    Constant(ConstantId),
    /// `!{…}`.
    Tuple {
        distinct: bool,
        operands: Box<[Operand]>,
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
    pub fn operands(&self, node: MetadataId) -> &[Operand] {
        match self.nodes.get(node) {
            Some(Node::Tuple { operands, .. }) => operands,
            _ => &[],
        }
    }
}

impl Module {
    pub fn metadata_constant(&self, node: Operand) -> Option<ConstantId> {
        let &Node::Constant(constant) = self.metadata.nodes.get(node?)? else { return None };
        Some(constant)
    }

    /// The number that `node` is, if a `T` can hold it.
    pub fn metadata_number<T: TryFrom<u64>>(&self, node: Operand) -> Option<T> {
        let ConstantKind::Scalar(number) = self.constants[self.metadata_constant(node)?].kind else {
            return None;
        };
        number.try_into().ok()
    }

    pub fn metadata_string(&self, node: Operand) -> Option<&BStr> {
        let &Node::String(name) = self.metadata.nodes.get(node?)? else { return None };
        Some(&self.names[name])
    }

    /// The operands of what is attached to `global` as `kind`.
    pub fn attached(&self, global: GlobalId, kind: &str) -> Option<&[Operand]> {
        let attachment = self.globals[global].attachments.iter().find(|it| self.names[it.0] == *kind)?;
        Some(self.metadata.operands(attachment.1))
    }

    /// The operands of each tuple in the named metadata `name`.
    pub fn named_tuples<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a [Operand]> {
        let named = self.metadata.named.iter().filter(move |entry| self.names[entry.0] == name);
        named.flat_map(|entry| &entry.1).map(|&tuple| self.metadata.operands(tuple))
    }

    /// The value of the entry `key` in `llvm.module.flags`.
    pub fn flag(&self, key: &str) -> Operand {
        self.named_tuples("llvm.module.flags").find_map(|flag| match *flag {
            [_, name, value] if self.metadata_string(name)? == key => value,
            _ => None,
        })
    }

    /// Whether a variable only speaks to the compiler or the linker, and so is no data.
    pub fn is_directive(&self, variable: GlobalId) -> bool {
        self.name_of(variable).starts_with(b"llvm.")
            || &self.names[self.globals[variable].section] == "llvm.metadata"
    }
}
