//! Types, and the definitions of the named structs among them.

use outrigger_ir::{FunctionType, StructName, StructType, Type, TypeKind};
use rustc_hash::FxHashMap;

use super::Writer;
use super::pieces::{Commas, Label, Labels, Piece, put};

/// The structs with an identity that the text has mentioned.
#[derive(Default)]
pub(super) struct Structs<'a> {
    order: Vec<(Label<'a>, &'a StructType)>,
    by_type: FxHashMap<Type, Label<'a>>,
    labels: Labels<'a>,
}

impl Piece for Type {
    fn put(self, writer: &mut Writer<'_>) {
        if self.is_compound() { writer.compound_type(self) } else { put!(writer, format_args!("{self:?}")) }
    }
}

impl<'a> Writer<'a> {
    fn compound_type(&mut self, ty: Type) {
        let ty = self.release.stand_in(self.module, ty);
        match self.module.types.kind(ty) {
            _ if self.is_stopped() => {}
            TypeKind::Array { element, length } => put!(self, "[", length, " x ", element, "]"),
            TypeKind::Struct(structure) if structure.name == StructName::Literal => self.fields(structure),
            TypeKind::Struct(structure) => {
                let Structs { order, by_type, labels } = &mut self.structs;
                let label = *by_type.entry(ty).or_insert_with(|| {
                    let name =
                        if let StructName::Named(name) = structure.name { name } else { Default::default() };
                    let label = labels.next(&self.module.names[name]);
                    order.push((label, structure));
                    label
                });
                put!(self, "%", label);
            }
            TypeKind::Function(function) => {
                put!(self, function.result, " (", Commas(function.parameters.iter().copied()));
                self.close_parameters(function);
            }
            TypeKind::Target(target) => {
                put!(self, "target(", target.name);
                target.types.iter().for_each(|&ty| put!(self, ", ", ty));
                target.integers.iter().for_each(|&integer| put!(self, ", ", integer));
                put!(self, ")");
            }
            _ => put!(self, format_args!("{ty:?}")),
        }
    }

    pub(super) fn close_parameters(&mut self, function: &FunctionType) {
        if function.variadic {
            put!(self, if function.parameters.is_empty() { "..." } else { ", ..." });
        }
        put!(self, ")");
    }

    fn fields(&mut self, structure: &StructType) {
        self.in_braces(structure, Commas(structure.fields.iter().copied()));
    }

    /// Writes the fields of a struct, or their values.
    pub(super) fn in_braces(&mut self, structure: &StructType, fields: impl Piece) {
        let (open, close) = if structure.packed { ("<{", "}>") } else { ("{", "}") };
        let space = if structure.fields.is_empty() { "" } else { " " };
        put!(self, open, space, fields, space, close);
    }

    pub(super) fn struct_definitions(&mut self) {
        let mut next = 0;
        while let Some(&(label, structure)) = self.structs.order.get(next) {
            put!(self, if next == 0 { "\n" } else { "" }, "%", label, " = type ");
            if structure.opaque {
                put!(self, "opaque")
            } else {
                self.fields(structure)
            }
            put!(self, "\n");
            next += 1;
        }
    }
}
