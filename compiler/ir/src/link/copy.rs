//! Carries names, types, attributes, constants and bodies over into the destination's tables.

use super::Linker;
use crate::{
    Attribute, AttributeList, AttributeSet, Body, ConstantId, ConstantKind, Function, Global, GlobalId,
    GlobalKind, MetadataId, Name, Op, Result, Signature, StructName, StructType, TargetType, Type, TypeKind,
    Variable,
};

impl Linker<'_> {
    pub(super) fn name(&self, name: Name) -> Name {
        if name == Name::EMPTY { name } else { self.into.names.intern(&self.from.names[name]) }
    }

    fn types(&mut self, types: &[Type]) -> Box<[Type]> {
        types.iter().map(|&ty| self.ty(ty)).collect()
    }

    #[inline]
    fn ty(&mut self, ty: Type) -> Type {
        if ty.is_compound() { self.compound(ty) } else { ty }
    }

    fn compound(&mut self, ty: Type) -> Type {
        if let Some(&known) = self.types.get(&ty) {
            return known;
        }
        let copy = match self.from.types.kind(ty) {
            TypeKind::Array { element, length } => {
                let element = self.ty(element);
                self.into.types.array(element, length)
            }
            TypeKind::Function(function) => {
                let (result, parameters) = (self.ty(function.result), self.types(&function.parameters));
                self.into.types.function(result, &parameters, function.variadic)
            }
            TypeKind::Target(target) => {
                let (name, types) = (self.name(target.name), self.types(&target.types));
                self.into.types.target(TargetType { name, types, integers: target.integers.clone() })
            }
            TypeKind::Struct(structure) => self.structure(structure),
            _ => ty,
        };
        self.types.insert(ty, copy);
        copy
    }

    /// A struct keeps its name unless the destination has that for other fields.
    fn structure(&mut self, structure: &StructType) -> Type {
        let own_name = match structure.name {
            StructName::Named(name) => StructName::Named(self.name(name)),
            other => other,
        };
        let mut copy = StructType { name: own_name, fields: self.types(&structure.fields), ..*structure };
        if own_name == StructName::Literal {
            return self.into.types.structure(copy);
        }
        let mut taken = self.struct_names.take().unwrap_or_else(|| self.into.types.struct_names().collect());
        while taken.get(&copy.name).is_some_and(|&ty| self.into.types.kind(ty) != TypeKind::Struct(&copy)) {
            let stem = match own_name {
                StructName::Named(name) => name,
                _ => self.into.names.intern("anon"),
            };
            copy.name = StructName::Named(self.numbered(stem));
        }
        let ty = *taken.entry(copy.name).or_insert_with(|| self.into.types.structure(copy));
        self.struct_names = Some(taken);
        ty
    }

    fn attribute_set(&mut self, set: AttributeSet) -> AttributeSet {
        let from = self.from;
        let copy = |attribute: &Attribute| match *attribute {
            Attribute::Type(kind, ty) => Attribute::Type(kind, self.ty(ty)),
            Attribute::Text(key, value) => Attribute::Text(self.name(key), self.name(value)),
            ref plain => plain.clone(),
        };
        let attributes: Vec<_> = from.attributes[set].iter().map(copy).collect();
        self.into.attributes.set(&attributes)
    }

    fn attribute_list(&mut self, list: AttributeList) -> AttributeList {
        if let Some(&known) = self.attributes.get(&list) {
            return known;
        }
        let from = self.from;
        let signature = &from.attributes[list];
        let copy = Signature {
            function: self.attribute_set(signature.function),
            result: self.attribute_set(signature.result),
            parameters: signature.parameters.iter().map(|&set| self.attribute_set(set)).collect(),
        };
        *self.attributes.entry(list).or_insert(self.into.attributes.list(&copy))
    }

    pub(super) fn constant(&mut self, id: ConstantId) -> Result<ConstantId> {
        if let Some(&known) = self.constants.get(&id) {
            return Ok(known);
        }
        let from = self.from;
        let mut kind = from.constants[id].kind.clone();
        if self.closed && kind.global().is_some_and(|global| !self.globals.contains_key(&global)) {
            kind = ConstantKind::Poison;
        }
        match &mut kind {
            ConstantKind::Global(global)
            | ConstantKind::BlockAddress(global, _)
            | ConstantKind::DsoLocalEquivalent(global)
            | ConstantKind::NoCfi(global) => *global = self.global(*global)?,
            ConstantKind::Aggregate(held) | ConstantKind::PointerAuthentication(held) => {
                self.constants(held)?
            }
            ConstantKind::Splat(lane) => *lane = self.constant(*lane)?,
            ConstantKind::Expression(expression) => {
                expression.source = self.ty(expression.source);
                self.constants(&mut expression.operands)?;
            }
            ConstantKind::InlineAsm(assembly) => {
                assembly.function_type = self.ty(assembly.function_type);
                (assembly.text, assembly.constraints) =
                    (self.name(assembly.text), self.name(assembly.constraints));
            }
            ConstantKind::Scalar(_) | ConstantKind::Wide(_) | ConstantKind::Data(_) => {}
            ConstantKind::Zero | ConstantKind::Undef | ConstantKind::Poison => {}
        }
        let ty = self.ty(from.constants[id].ty);
        Ok(*self.constants.entry(id).or_insert(self.into.constants.intern(ty, kind)))
    }

    fn constants(&mut self, held: &mut [ConstantId]) -> Result<()> {
        for id in held {
            *id = self.constant(*id)?;
        }
        Ok(())
    }

    fn optional(&mut self, id: Option<ConstantId>) -> Result<Option<ConstantId>> {
        id.map(|id| self.constant(id)).transpose()
    }

    /// All of a global but its name, its comdat and its body.
    pub(super) fn copy_global(&mut self, source: GlobalId) -> Result<Global> {
        let from = self.from;
        let global = &from.globals[source];
        let kind = match &global.kind {
            GlobalKind::Function(function) => GlobalKind::Function(Function {
                attributes: self.attribute_list(function.attributes),
                body: None,
                garbage_collector: self.name(function.garbage_collector),
                personality: self.optional(function.personality)?,
                prefix: self.optional(function.prefix)?,
                prologue: self.optional(function.prologue)?,
                ..*function
            }),
            GlobalKind::Variable(variable) => GlobalKind::Variable(Variable {
                initializer: self.optional(variable.initializer)?,
                attributes: self.attribute_set(variable.attributes),
                ..*variable
            }),
            &GlobalKind::Alias(target) => GlobalKind::Alias(self.constant(target)?),
            &GlobalKind::Indirect(resolver) => GlobalKind::Indirect(self.constant(resolver)?),
        };
        Ok(Global {
            name: Name::EMPTY,
            kind,
            value_type: self.ty(global.value_type),
            section: self.name(global.section),
            partition: self.name(global.partition),
            comdat: None,
            attachments: global
                .attachments
                .iter()
                .map(|&(kind, node)| (self.name(kind), self.node(node)))
                .collect(),
            line: 0,
            ..*global
        })
    }

    /// Makes a body of the source one of the destination.
    pub(super) fn adopt_body(&mut self, body: &mut Body) -> Result<()> {
        for record in body.values.iter_mut() {
            let payload = record.payload();
            record.ty = self.ty(record.ty);
            *record = record.with_payload(match record.op {
                Op::Global => self.global(GlobalId(payload))?.0,
                Op::Constant => self.constant(ConstantId(payload))?.0,
                Op::Routine => self.name(Name(payload)).0,
                Op::Metadata => self.node(MetadataId(payload)).0,
                Op::Alloca | Op::GetElementPtr => self.ty(record.type_payload()).0,
                _ => payload,
            });
        }
        for call in &mut body.calls {
            (call.function_type, call.attributes) =
                (self.ty(call.function_type), self.attribute_list(call.attributes));
        }
        let notes = &mut body.notes;
        // An error would give these lines with the destination's file name.
        notes.positions.clear();
        notes.attachments.iter_mut().for_each(|attachment| attachment.node = self.node(attachment.node));
        let places = notes.source_lines.iter_mut().chain([&mut notes.start]);
        let names = (body.atomics.iter_mut().map(|atomic| &mut atomic.scope))
            .chain(body.bundles.iter_mut().map(|bundle| &mut bundle.tag))
            .chain(places.flat_map(|place| [&mut place.directory, &mut place.file]))
            .chain(notes.attachments.iter_mut().map(|attachment| &mut attachment.kind))
            .chain(notes.value_names.iter_mut().map(|entry| &mut entry.1))
            .chain(notes.block_names.iter_mut().map(|entry| &mut entry.1));
        names.for_each(|name| *name = self.name(*name));
        Ok(())
    }
}
