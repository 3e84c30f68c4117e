//! The module's metadata block, which holds every node that something uses.

use outrigger_ir::metadata::{Field, Node};
use outrigger_ir::{Attachment, Index, MetadataId, Module, Name, Result, Table, bail, error};

use super::constants::integer_words;
use super::stream::{Bits, Block};
use super::{Writer, bodies};
use crate::bitcode::codes::{LANGUAGE_NAME, NodeHeader, block, metadata as code};
use crate::schema::{self, FieldKind, Packing};

/// The numbers of the nodes that are written: the strings first, as the format demands.
pub(super) struct MetadataNumbers {
    /// Counted from 1; 0 for a node that nothing uses.
    numbers: Table<MetadataId, u32>,
    pub(super) order: Vec<MetadataId>,
}

impl MetadataNumbers {
    pub(super) fn new(module: &Module) -> Self {
        let nodes = &module.metadata.nodes;
        let mut numbers: Table<_, _> = nodes.iter().map(|_| 0).collect();
        let mut waiting = roots(module);
        while let Some(node) = waiting.pop() {
            if std::mem::replace(&mut numbers[node], 1) == 0 {
                waiting.extend(children(module, node));
            }
        }
        let mut order: Vec<_> = nodes.keys().filter(|&node| numbers[node] != 0).collect();
        order.sort_by_key(|&node| match nodes[node] {
            Node::String(_) => 0,
            Node::Constant(_) => 1,
            _ => 2,
        });
        order.iter().zip(1..).for_each(|(&node, number)| numbers[node] = number);
        Self { numbers, order }
    }

    pub(super) fn get(&self, node: MetadataId) -> u64 {
        u64::from(self.numbers[node]) - 1
    }

    /// A field as one word, in which a node's number counts from 1.
    pub(super) fn word(&self, field: &Field) -> u64 {
        match *field {
            Field::Node(node) => self.get(node) + 1,
            Field::Int(number) => number,
            _ => 0,
        }
    }
}

/// Whether a node is there to be written. A module read for compiling has no debug information.
pub(super) fn is_kept(module: &Module, node: MetadataId) -> bool {
    module.metadata.nodes[node] != Node::Skipped
}

/// The fields of an instruction's debug location, which bitcode holds in a record of the function.
pub(super) fn debug_location<'a>(module: &'a Module, attachment: &Attachment) -> Option<&'a [Field]> {
    match &module.metadata.nodes[attachment.node] {
        Node::Special { kind: schema::code::LOCATION, fields, .. }
            if &module.names[attachment.kind] == "dbg" =>
        {
            Some(fields)
        }
        _ => None,
    }
}

fn children(module: &Module, node: MetadataId) -> impl Iterator<Item = MetadataId> {
    let fields = match &module.metadata.nodes[node] {
        Node::Special { fields, .. } => &fields[..],
        _ => &[],
    };
    let in_fields =
        fields.iter().filter_map(|field| if let Field::Node(node) = field { Some(node) } else { None });
    module
        .metadata
        .operands(node)
        .iter()
        .flatten()
        .filter(|&&node| is_kept(module, node))
        .chain(in_fields)
        .copied()
}

/// The nodes that the module names from outside its metadata.
fn roots(module: &Module) -> Vec<MetadataId> {
    let named = module.metadata.named.iter().flat_map(|(_, nodes)| nodes.iter().copied());
    let attached =
        module.globals.iter().flat_map(|global| &global.attachments).map(|attachment| attachment.1);
    let mut roots: Vec<_> = named.chain(attached).filter(|&node| is_kept(module, node)).collect();
    for (_, body) in bodies(module) {
        roots.extend(body.values.iter().filter_map(|record| record.as_metadata()));
        for attachment in body.notes.attachments.iter().filter(|it| is_kept(module, it.node)) {
            match debug_location(module, attachment) {
                Some(_) => roots.extend(children(module, attachment.node)),
                None => roots.push(attachment.node),
            }
        }
    }
    roots
}

impl Writer<'_> {
    pub(super) fn metadata_block(&mut self) -> Result<Block> {
        let (module, mut block) = (self.module, Block::new(block::METADATA));
        let strings = self.strings(&mut block);
        for index in strings..self.metadata.order.len() {
            let (code, operands) = self.node_record(&module.metadata.nodes[self.metadata.order[index]])?;
            block.record(code, &operands);
        }
        for (name, nodes) in &module.metadata.named {
            let kept = nodes.iter().filter(|&&node| is_kept(module, node));
            block.text(code::NAME, &[], &module.names[*name]);
            block.record(code::NAMED, &kept.map(|&node| self.metadata.get(node)).collect::<Vec<_>>());
        }
        for (number, global) in module.globals.entries() {
            if !global.as_function().is_some_and(|function| function.defined) {
                let attachments = global.attachments.iter().copied();
                self.attach(&mut block, code::GLOBAL_ATTACHMENT, Some(number.index() as u64), attachments);
            }
        }
        Ok(block)
    }

    /// Writes a record of `owner` and its attachments, if it has any.
    pub(super) fn attach(
        &mut self,
        block: &mut Block,
        code: u32,
        owner: Option<u64>,
        attachments: impl Iterator<Item = (Name, MetadataId)>,
    ) {
        let mut pairs = attachments
            .filter(|&(_, node)| is_kept(self.module, node))
            .flat_map(|(kind, node)| [self.tables.metadata_kinds.number(kind), self.metadata.get(node)])
            .peekable();
        if pairs.peek().is_some() {
            block.record(code, &owner.into_iter().chain(pairs).collect::<Vec<_>>());
        }
    }

    /// Writes the strings, and gives their count.
    fn strings(&self, block: &mut Block) -> usize {
        let (mut lengths, mut bytes, mut count) = (Bits::default(), Vec::new(), 0);
        for &node in &self.metadata.order {
            let Node::String(name) = self.module.metadata.nodes[node] else { break };
            lengths.variable(self.module.names[name].len() as u64, 6);
            bytes.extend_from_slice(&self.module.names[name]);
            count += 1;
        }
        if count != 0 {
            let lengths = lengths.finish();
            block.blob(code::STRINGS, &[count as u64, lengths.len() as u64], &[lengths, bytes].concat());
        }
        count
    }

    fn node_record(&mut self, node: &Node) -> Result<(u32, Vec<u64>)> {
        Ok(match *node {
            Node::Constant(constant) => (code::VALUE, self.typed_constant(constant).into()),
            Node::Skipped => (code::TUPLE, Vec::new()),
            Node::Tuple { distinct, ref operands } => {
                let kept =
                    operands.iter().filter(|operand| operand.is_none_or(|node| is_kept(self.module, node)));
                let words = kept.map(|operand| operand.map_or(0, |node| self.metadata.get(node) + 1));
                (if distinct { code::DISTINCT_TUPLE } else { code::TUPLE }, words.collect())
            }
            Node::Special { distinct, kind, ref fields } => {
                (kind.into(), self.special(distinct, kind, fields)?)
            }
            _ => bail!("bitcode has no form for the metadata {node:?}"),
        })
    }

    /// The operands of a node of debug information.
    fn special(&self, distinct: bool, kind: u8, fields: &[Field]) -> Result<Vec<u64>> {
        let schema = schema::by_code(kind).ok_or_else(|| error!("bitcode has no metadata record {kind}"))?;
        let header = NodeHeader::of(kind);
        let mut record = vec![u64::from(distinct) | header.version | header.sizes_are_nodes];
        if let (schema::code::ENUMERATOR, [name, Field::Wide(value), is_unsigned]) = (kind, fields) {
            record[0] |= self.metadata.word(is_unsigned) << 1;
            record.extend([value.0.into(), self.metadata.word(name)]);
            record.extend(integer_words(&value.1, value.0));
            return Ok(record);
        }
        // The last field of the schema stands for any further ones.
        for (field, form) in
            fields.iter().zip(schema.fields.iter().chain(schema.fields.last().into_iter().cycle()))
        {
            let word = self.metadata.word(field);
            match (form.packing, field) {
                (Packing::Nowhere | Packing::Trailing, Field::Absent) => {}
                (Packing::Nowhere, _) => record[1] = word | LANGUAGE_NAME,
                (Packing::Header, _) => record[0] |= word << 1,
                (Packing::AfterVersion, _) => record.extend([0, word]),
                (Packing::Required, _) => record.push(word.saturating_sub(1)),
                (Packing::PlusOne, Field::Int(_)) => record.push(word.wrapping_add(1)),
                (Packing::NoneIs(none), Field::Absent) => record.push(none),
                (Packing::Bits { shift: shift @ 1.., .. }, _) => {
                    *record.last_mut().unwrap_or(&mut 0) |= word << shift
                }
                (_, Field::Wide(value)) => {
                    let words = integer_words(&value.1, value.0);
                    record.push((words.len() as u64) << 32 | u64::from(value.0));
                    record.extend(words);
                }
                // The record's word for the width and length of the number 0.
                (_, Field::Absent) if matches!(form.kind, FieldKind::Wide) => record.extend([1 << 32 | 1, 0]),
                (_, Field::Int(_)) if matches!(form.kind, FieldKind::Size) => {
                    record[0] &= !header.sizes_are_nodes;
                    record.push(word);
                }
                _ => record.push(word),
            }
        }
        Ok(record)
    }
}
