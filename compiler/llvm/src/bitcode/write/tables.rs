//! The tables that number things as they are first used: types, attributes and the strings of instructions.

use std::hash::Hash;

use num_bigint::BigInt;
use outrigger_ir::{
    Attribute, AttributeKind, AttributeList, AttributeSet, Module, Name, Result, StructName, Type, TypeKind,
    bail, limits,
};
use rustc_hash::FxHashMap;

use super::constants::integer_words;
use super::stream::{Block, characters};
use crate::Release;
use crate::bitcode::codes::{
    FUNCTION_ATTRIBUTES, MEMORY_VERSION_SHIFT, PLAIN_TYPES, SYNC_SCOPES, attribute, block, encode_signed,
    metadata, sundry, types,
};

/// Numbers things from 0, in the order in which they come.
pub(super) struct Numbers<T> {
    numbers: FxHashMap<T, u64>,
    pub(super) order: Vec<T>,
}

impl<T> Default for Numbers<T> {
    fn default() -> Self {
        Self { numbers: FxHashMap::default(), order: Vec::new() }
    }
}

impl<T: Copy + Eq + Hash> Numbers<T> {
    pub(super) fn get(&self, thing: T) -> Option<u64> {
        self.numbers.get(&thing).copied()
    }

    pub(super) fn number(&mut self, thing: T) -> u64 {
        *self.numbers.entry(thing).or_insert_with(|| {
            self.order.push(thing);
            self.order.len() as u64 - 1
        })
    }
}

pub(super) struct Tables<'a> {
    module: &'a Module,
    pub(super) release: Release,
    types: Numbers<Type>,
    lists: Numbers<AttributeList>,
    pub(super) metadata_kinds: Numbers<Name>,
    pub(super) bundle_tags: Numbers<Name>,
    pub(super) sync_scopes: Numbers<Name>,
}

impl<'a> Tables<'a> {
    pub(super) fn new(module: &'a Module, release: Release) -> Self {
        let (types, lists, metadata_kinds, bundle_tags, sync_scopes) = Default::default();
        let mut tables = Self { module, release, types, lists, metadata_kinds, bundle_tags, sync_scopes };
        tables.lists.number(AttributeList::default());
        for scope in SYNC_SCOPES {
            tables.sync_scopes.number(module.names.intern(scope));
        }
        tables
    }

    /// The number of a type, which comes after those that it holds.
    pub(super) fn ty(&mut self, ty: Type) -> u64 {
        self.types.get(ty).unwrap_or_else(|| {
            self.type_record(ty);
            self.types.number(ty)
        })
    }

    pub(super) fn attribute_list(&mut self, list: AttributeList) -> u64 {
        self.lists.number(list)
    }

    /// A type's code, operands and name.
    fn type_record(&mut self, ty: Type) -> Option<(u32, Vec<u64>, Name)> {
        let kind = self.module.types.kind(self.release.stand_in(self.module, ty));
        let mut after = |first: &[u64], members: &[Type]| -> Vec<u64> {
            first.iter().copied().chain(members.iter().map(|&member| self.ty(member))).collect()
        };
        let mut name = Name::EMPTY;
        let (code, operands) = match kind {
            TypeKind::Int(bits) => (types::INTEGER, vec![bits.into()]),
            TypeKind::Pointer(space) => (types::POINTER, vec![space.into()]),
            TypeKind::Array { element, length } => (types::ARRAY, after(&[length], &[element])),
            TypeKind::Vector { lane, lanes, scalable } => (
                types::VECTOR,
                [after(&[lanes.into()], &[lane]), Vec::from_iter(scalable.then_some(1))].concat(),
            ),
            TypeKind::Function(function) => {
                let head = after(&[function.variadic.into()], &[function.result]);
                (types::FUNCTION, after(&head, &function.parameters))
            }
            TypeKind::Struct(structure) => {
                if let StructName::Named(own) = structure.name {
                    name = own;
                }
                let code = match structure.name {
                    StructName::Literal => types::LITERAL_STRUCT,
                    _ if structure.opaque => types::OPAQUE_STRUCT,
                    _ => types::NAMED_STRUCT,
                };
                (code, after(&[structure.packed.into()], &structure.fields))
            }
            TypeKind::Target(target) => {
                name = target.name;
                let mut operands = after(&[target.types.len() as u64], &target.types);
                operands.extend(target.integers.iter().map(|&integer| u64::from(integer)));
                (types::TARGET, operands)
            }
            _ => (PLAIN_TYPES.iter().find(|plain| plain.1 == ty)?.0, Vec::new()),
        };
        Some((code, operands, name))
    }

    /// Writes all tables, once nothing more will use them.
    pub(super) fn write(mut self, module: &mut Block) -> Result<()> {
        let (groups, lists) = self.attribute_blocks()?;
        module.nest(self.type_block()?);
        module.nest(groups);
        module.nest(lists);
        let names = &self.module.names;
        let mut kinds = Block::new(block::METADATA_KINDS);
        for (number, &kind) in (0..).zip(&self.metadata_kinds.order) {
            kinds.text(metadata::KIND, &[number], &names[kind]);
        }
        module.nest(kinds);
        for (kind, code, strings) in [
            (block::BUNDLE_TAGS, sundry::BUNDLE_TAG, self.bundle_tags),
            (block::SYNC_SCOPES, sundry::SYNC_SCOPE, self.sync_scopes),
        ] {
            let mut block = Block::new(kind);
            strings.order.iter().for_each(|&string| block.text(code, &[], &names[string]));
            module.nest(block);
        }
        Ok(())
    }

    fn type_block(&mut self) -> Result<Block> {
        let mut block = Block::new(block::TYPES);
        block.record(types::COUNT, &[self.types.order.len() as u64]);
        for ty in self.types.order.clone() {
            let Some((code, operands, name)) = self.type_record(ty) else {
                bail!("bitcode has no type {ty:?}")
            };
            if name != Name::EMPTY {
                block.text(types::NAME, &[], &self.module.names[name]);
            }
            block.record(code, &operands);
        }
        Ok(block)
    }

    fn attribute_blocks(&mut self) -> Result<(Block, Block)> {
        let (mut groups, mut lists) =
            (Block::new(block::ATTRIBUTE_GROUPS), Block::new(block::ATTRIBUTE_LISTS));
        let (attributes, mut numbers) = (&self.module.attributes, Numbers::default());
        for &list in &self.lists.order[1..] {
            let signature = &attributes[list];
            let own = [(FUNCTION_ATTRIBUTES, signature.function), (0, signature.result)];
            let members = own.into_iter().chain((1..).zip(signature.parameters.iter().copied()));
            let members = members.filter(|group| group.1 != AttributeSet::default());
            lists.record(
                sundry::ATTRIBUTE_LIST,
                &members.map(|group| numbers.number(group) + 1).collect::<Vec<_>>(),
            );
        }
        for (number, (position, set)) in (1..).zip(numbers.order) {
            if position != FUNCTION_ATTRIBUTES && position > u64::from(limits::ATTRIBUTED_PARAMETERS) {
                bail!("only the first {} parameters can have attributes", limits::ATTRIBUTED_PARAMETERS);
            }
            let mut operands = vec![number, position];
            attributes[set].iter().try_for_each(|attribute| self.attribute(attribute, &mut operands))?;
            groups.record(sundry::ATTRIBUTE_GROUP, &operands);
        }
        Ok((groups, lists))
    }

    fn attribute(&mut self, attribute: &Attribute, operands: &mut Vec<u64>) -> Result<()> {
        let head = |form: u32, kind: AttributeKind| [form.into(), kind as u64];
        let text = |name| characters(&self.module.names[name]).chain([0]);
        match *attribute {
            Attribute::Flag(kind) => operands.extend(head(attribute::FLAG, kind)),
            Attribute::Int(kind, number) => {
                operands.extend(head(attribute::INT, kind));
                operands.push(match kind {
                    // It had no place for `errno`, and then none for targets' own memory.
                    AttributeKind::Memory if self.release.is_before(21) => number & 0x3f,
                    AttributeKind::Memory if self.release.is_before(22) => {
                        number & 0xff | 1 << MEMORY_VERSION_SHIFT
                    }
                    AttributeKind::Memory => number | 1 << MEMORY_VERSION_SHIFT,
                    _ => number,
                });
            }
            Attribute::Type(kind, ty) => {
                operands.extend(head(attribute::TYPE, kind));
                operands.push(self.ty(ty));
            }
            Attribute::Ranges(kind, width, ref ranges) => {
                if kind == AttributeKind::Range {
                    operands.extend(head(attribute::RANGE, kind));
                } else {
                    operands.extend(head(attribute::RANGES, kind).into_iter().chain([ranges.len() as u64]));
                }
                operands.push(width.into());
                ranges.iter().for_each(|range| push_range(operands, range, width));
            }
            Attribute::Text(key, value)
                if self.module.names[key].contains(&0) || self.module.names[value].contains(&0) =>
            {
                bail!("bitcode can't hold the zero byte in the attribute {:?}", &self.module.names[key]);
            }
            Attribute::Text(key, Name::EMPTY) => {
                operands.extend([attribute::KEY.into()].into_iter().chain(text(key)))
            }
            Attribute::Text(key, value) => {
                operands
                    .extend([attribute::KEY_VALUE.into()].into_iter().chain(text(key)).chain(text(value)));
            }
            _ => bail!("bitcode has no form for the attribute {attribute:?}"),
        }
        Ok(())
    }
}

/// The bounds of a range of integers of `width` bits.
pub(super) fn push_range(operands: &mut Vec<u64>, (lower, upper): &(BigInt, BigInt), width: u32) {
    if width > 64 {
        let (lower, upper) = (integer_words(lower, width), integer_words(upper, width));
        operands.push(lower.len() as u64 | (upper.len() as u64) << 32);
        operands.extend(lower.into_iter().chain(upper));
    } else {
        operands.extend([lower, upper].map(|bound| encode_signed(bound.try_into().unwrap_or(i64::MIN))));
    }
}
