//! Metadata. Only nodes that something names are written, and none that the reader skipped.

use outrigger_ir::metadata::{Field, Node};
use outrigger_ir::{Constant, ConstantKind, MetadataId, Name, Type};

use super::Writer;
use super::constants::Typed;
use super::pieces::{Commas, Piece, put};
use crate::schema::names::OPERATIONS;
use crate::schema::{self, FieldKind, FieldSchema, code};
use crate::text::read::is_name_byte;

/// As an operand.
impl Piece for MetadataId {
    fn put(self, writer: &mut Writer<'_>) {
        match writer.module.metadata.nodes.get(self) {
            Some(&Node::String(string)) => put!(writer, "!", string),
            Some(&Node::Constant(constant)) => {
                writer.held.push(constant);
                put!(writer, Typed(constant));
            }
            Some(node @ Node::Special { kind: code::EXPRESSION, distinct: false, .. }) => writer.node(node),
            _ => put!(writer, "!", writer.nodes.number(self)),
        }
    }
}

impl Piece for Option<MetadataId> {
    fn put(self, writer: &mut Writer<'_>) {
        match self {
            Some(node) => put!(writer, node),
            None => put!(writer, "null"),
        }
    }
}

fn as_node(field: &Field) -> Option<MetadataId> {
    if let Field::Node(node) = *field { Some(node) } else { None }
}

/// How many numbers follow an operation in a `!DIExpression`.
fn argument_count(operation: u64) -> usize {
    match OPERATIONS.name(operation).unwrap_or_default() {
        "LLVM_fragment" | "LLVM_convert" | "LLVM_extract_bits_sext" | "LLVM_extract_bits_zext" | "bregx" => 2,
        "constu" | "consts" | "plus_uconst" | "deref_size" | "regx" => 1,
        "LLVM_tag_offset" | "LLVM_entry_value" | "LLVM_arg" => 1,
        name => name.starts_with("breg").into(),
    }
}

impl Writer<'_> {
    pub(super) fn is_skipped(&self, node: MetadataId) -> bool {
        matches!(self.module.metadata.nodes.get(node), None | Some(Node::Skipped))
    }

    fn metadata_name(&mut self, name: Name) {
        put!(self, "!");
        self.escaped(&self.module.names[name], |index, byte| {
            is_name_byte(byte) && (index > 0 || !byte.is_ascii_digit())
        });
    }

    pub(super) fn attachment(&mut self, separator: &str, kind: Name, node: MetadataId) {
        if !self.is_skipped(node) {
            put!(self, separator);
            self.metadata_name(kind);
            put!(self, " ", node);
        }
    }

    /// Writes the named metadata, and all nodes that have been mentioned.
    pub(super) fn metadata(&mut self) {
        let metadata = &self.module.metadata;
        for (index, (name, nodes)) in metadata.named.iter().enumerate() {
            let kept: Vec<_> = nodes.iter().copied().filter(|&node| !self.is_skipped(node)).collect();
            put!(self, if index == 0 { "\n" } else { "" });
            self.metadata_name(*name);
            put!(self, " = !{", Commas(kept), "}\n");
        }
        let mut number = 0usize;
        while let Some(&node) = self.nodes.order.get(number) {
            put!(self, if number == 0 { "\n" } else { "" }, "!", number, " = ");
            self.node(metadata.nodes.get(node).unwrap_or(&Node::Skipped));
            put!(self, "\n");
            number += 1;
        }
    }

    fn node(&mut self, node: &Node) {
        if let Node::Tuple { distinct: true, .. } | Node::Special { distinct: true, .. } = node {
            put!(self, "distinct ");
        }
        match node {
            Node::Tuple { operands, .. } => {
                let is_kept = |operand: &Option<_>| operand.is_none_or(|node| !self.is_skipped(node));
                let kept: Vec<_> = operands.iter().copied().filter(is_kept).collect();
                put!(self, "!{", Commas(kept), "}");
            }
            Node::Special { kind, fields, .. } if let Some(schema) = schema::by_code(*kind) => {
                put!(self, "!", schema.name, "(");
                let is_written = |&(index, field): &(usize, &FieldSchema)| {
                    fields.get(index).is_some_and(|value| {
                        field.always
                            || matches!(field.kind, FieldKind::Operands)
                            || *value != field.left_out()
                    })
                };
                self.separated(
                    ", ",
                    schema.fields.iter().enumerate().filter(is_written),
                    |writer, (index, field)| {
                        writer.field(field, &fields[index..]);
                    },
                );
                put!(self, ")");
            }
            _ => put!(self, "!{}"),
        }
    }

    /// Writes the first of `values`, or all if the field takes all that remain.
    fn field(&mut self, field: &FieldSchema, values: &[Field]) {
        if !field.name.is_empty() {
            put!(self, field.name, ": ");
        }
        let node = as_node(&values[0]).and_then(|node| self.module.metadata.nodes.get(node));
        let number = match (&values[0], node) {
            (&Field::Int(number), _) => Some(number),
            (_, Some(&Node::Constant(constant))) => match self.module.constants[constant] {
                Constant { ty: Type::I64, kind: ConstantKind::Scalar(number) } => Some(number),
                _ => None,
            },
            _ => None,
        };
        match (field.kind, number, &values[0]) {
            (FieldKind::Operations, ..) => self.operations(values),
            (FieldKind::Operands, ..) => put!(self, "{", Commas(values.iter().map(as_node)), "}"),
            (FieldKind::String, ..) => {
                put!(self, if let Some(&Node::String(string)) = node { string } else { Name::EMPTY });
            }
            (FieldKind::Unsigned | FieldKind::Size, Some(number), _) => put!(self, number),
            (FieldKind::Signed | FieldKind::Bound, Some(number), _) => put!(self, number as i64),
            (FieldKind::Bool, Some(number), _) => put!(self, if number == 0 { "false" } else { "true" }),
            (FieldKind::Enumerator(names), Some(number), _) => self.enumerator(names, number),
            (FieldKind::Flags(names), Some(flags), _) => self.flag_names(names, flags, " | "),
            (.., Field::Wide(wide)) => put!(self, &wide.1),
            (.., value) => put!(self, as_node(value)),
        }
    }

    fn operations(&mut self, values: &[Field]) {
        let mut arguments = 0;
        self.separated(", ", values, |writer, value| match *value {
            Field::Int(number) if arguments > 0 => {
                put!(writer, number);
                arguments -= 1;
            }
            Field::Int(operation) => {
                writer.enumerator(&OPERATIONS, operation);
                arguments = argument_count(operation);
            }
            _ => put!(writer, "0"),
        });
    }
}
