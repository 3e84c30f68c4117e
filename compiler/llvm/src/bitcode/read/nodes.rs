//! Nodes of debug information, read field by field as the schema lays them out.

use outrigger_ir::metadata::{Field, Metadata, Node};
use outrigger_ir::{Result, bail};

use super::metadata::{References, require_node};
use super::record::{self, Operands};
use crate::bitcode::codes::{LANGUAGE_NAME, NodeHeader};
use crate::schema::{FieldKind, FieldSchema, Packing, Schema, by_code, code};

pub(super) fn read(schema: &Schema, mut operands: Operands<'_>, references: &mut References) -> Result<Node> {
    let (header, word) = (NodeHeader::of(schema.code), operands.next()?);
    if word & header.version != header.version {
        bail!("this {} is of a form older than LLVM 13", schema.name);
    }
    let mut fields = Vec::with_capacity(schema.fields.len());
    let mut reader = FieldReader {
        operands,
        references,
        header: word,
        shared: 0,
        sizes_are_nodes: word & header.sizes_are_nodes != 0,
    };
    match schema.code {
        code::ENUMERATOR => {
            let width = record::integer_width(reader.operands.next()?)?;
            let (name, is_unsigned) = (reader.node(), word & 2 != 0);
            let value = match is_unsigned {
                true => record::unsigned_integer(reader.operands.0, width).into(),
                false => record::signed_integer(reader.operands.0, width),
            };
            fields.extend([name, Field::Wide(Box::new((width, value))), Field::Int(is_unsigned.into())]);
        }
        _ => schema.fields.iter().try_for_each(|field| reader.read(field, &mut fields))?,
    }
    match (schema.code, &mut fields[..]) {
        (code::COMPILE_UNIT, [language, .., name]) => {
            if let Field::Int(word @ LANGUAGE_NAME..) = *language {
                (*language, *name) = (Field::Absent, Field::Int(word - LANGUAGE_NAME));
            }
        }
        // Before LLVM 14 there was no expression for the location.
        (code::STRING_TYPE, _) if operands.0.len() == 7 => {
            let words = [&[word], &operands.0[..4], &[0], &operands.0[4..]].concat();
            return read(schema, Operands(&words), references);
        }
        _ => {}
    }
    Ok(Node::Special { distinct: word & 1 != 0, kind: schema.code, fields: fields.into() })
}

/// Fails if a field names the wrong sort of metadata, which is known only once its block has been read.
pub(super) fn check(metadata: &Metadata, node: &Node) -> Result<()> {
    let Node::Special { kind, fields, .. } = node else { return Ok(()) };
    let Some(schema) = by_code(*kind) else { return Ok(()) };
    for (field, form) in fields.iter().zip(schema.fields) {
        let Field::Node(id) = *field else { continue };
        if form.packing == Packing::Required {
            require_node(metadata, id)?;
        } else if matches!(form.kind, FieldKind::String)
            && !matches!(metadata.nodes.get(id), Some(Node::String(_)))
        {
            bail!("the `{}` of a !{} must be a string", form.name, schema.name);
        }
    }
    Ok(())
}

struct FieldReader<'a> {
    operands: Operands<'a>,
    references: &'a mut References,
    header: u64,
    /// The word that several fields share.
    shared: u64,
    sizes_are_nodes: bool,
}

impl FieldReader<'_> {
    fn node(&mut self) -> Field {
        self.references.optional(self.operands.or_zero()).map_or(Field::Absent, Field::Node)
    }

    fn read(&mut self, field: &FieldSchema, fields: &mut Vec<Field>) -> Result<()> {
        let value = match (field.packing, field.kind) {
            (Packing::Header, _) => Field::Int(self.header >> 1 & 1),
            (Packing::Nowhere, _) => field.left_out(),
            (Packing::Bits { shift, width }, _) => {
                if shift == 0 {
                    self.shared = self.operands.or_zero();
                }
                Field::Int(self.shared >> shift & ((1 << width) - 1))
            }
            (_, FieldKind::Operations) => {
                fields.extend(self.operands.0.iter().copied().map(Field::Int));
                return Ok(());
            }
            (_, FieldKind::Operands) => {
                fields.extend((0..self.operands.0.len()).map(|_| self.node()));
                return Ok(());
            }
            (Packing::Required, _) => Field::Node(self.references.get(self.operands.next()?)),
            _ if self.operands.is_empty() => field.left_out(),
            (Packing::AfterVersion, _) => {
                self.operands.next()?;
                self.node()
            }
            (Packing::PlusOne, _) => self.operands.next()?.checked_sub(1).map_or(Field::Absent, Field::Int),
            (Packing::NoneIs(none), _) => match self.operands.next()? {
                word if word == none => Field::Absent,
                word => Field::Int(word),
            },
            (_, FieldKind::Size) if !self.sizes_are_nodes => match self.operands.next()? {
                0 => Field::Absent,
                size => Field::Int(size),
            },
            (_, FieldKind::Node | FieldKind::String | FieldKind::Bound | FieldKind::Size) => self.node(),
            (_, FieldKind::Wide) => {
                let word = self.operands.next()?;
                let width = record::integer_width(word & u64::from(u32::MAX))?;
                Field::Wide(Box::new((width, record::signed_integer(self.operands.take(word >> 32)?, width))))
            }
            _ => Field::Int(self.operands.next()?),
        };
        fields.push(value);
        Ok(())
    }
}
