//! Attribute groups and the lists made of them, and the types that typed pointers left unsaid in both.

use outrigger_ir::{
    Attribute, AttributeKind, AttributeList, AttributeSet, Module, Name, Result, Signature, bail, limits,
};
use rustc_hash::FxHashMap;

use super::record::{self, Operands, unknown};
use super::stream::{Buffer, Stream};
use super::types::TypeTable;
use crate::bitcode::codes::{FUNCTION_ATTRIBUTES, MEMORY_VERSION_SHIFT, attribute, sundry};
use crate::{operand, upgrade};

/// By its number, each group's position and attributes.
pub(super) type Groups = FxHashMap<u64, (u64, AttributeSet)>;

pub(super) fn read_groups(stream: Stream<'_>, module: &Module, types: &TypeTable) -> Result<Groups> {
    let (mut groups, mut attributes) = (Groups::default(), Vec::new());
    stream.for_each(&mut Buffer::default(), |code, operands, _| {
        if code != sundry::ATTRIBUTE_GROUP {
            return Err(unknown("attribute group record", code));
        }
        let mut operands = Operands(operands);
        let (number, position) = (operands.next()?, operands.next()?);
        if position != FUNCTION_ATTRIBUTES && position > u64::from(limits::ATTRIBUTED_PARAMETERS) {
            bail!("only the first {} parameters can have attributes", limits::ATTRIBUTED_PARAMETERS);
        }
        attributes.clear();
        while !operands.is_empty() {
            let attribute = read_attribute(&mut operands, module, types)?;
            let is_parameter = !matches!(position, 0 | FUNCTION_ATTRIBUTES);
            if !(is_parameter && types.has_typed_pointers() && lacks_pointee(&attribute)) {
                operand::check(&attribute)?;
            }
            attributes.push(attribute);
        }
        match position {
            FUNCTION_ATTRIBUTES => upgrade::function_attributes(&mut attributes),
            _ => upgrade::parameter_attributes(&mut attributes),
        }
        groups.insert(number, (position, module.attributes.set(&attributes)));
        Ok(())
    })?;
    Ok(groups)
}

fn read_attribute(operands: &mut Operands<'_>, module: &Module, types: &TypeTable) -> Result<Attribute> {
    let form = operands.next()?;
    let form = u32::try_from(form).map_err(|_| unknown("attribute form", form))?;
    if matches!(form, attribute::KEY | attribute::KEY_VALUE) {
        let mut text = || operands.terminated().map(|text| record::name(&module.names, text));
        return Ok(Attribute::Text(text()?, if form == attribute::KEY { Name::EMPTY } else { text()? }));
    }
    let code = operands.next()?;
    let kind = AttributeKind::from_code(code).ok_or_else(|| unknown("attribute", code))?;
    Ok(match form {
        attribute::FLAG | attribute::UNTYPED => Attribute::Flag(kind),
        attribute::INT if kind == AttributeKind::Memory => Attribute::Int(kind, memory(operands.next()?)?),
        attribute::INT => Attribute::Int(kind, operands.next()?),
        attribute::TYPE => Attribute::Type(kind, types.get(operands.next()?)?),
        attribute::RANGE | attribute::RANGES => {
            let count = if form == attribute::RANGE { 1 } else { operands.next()? };
            let width = record::integer_width(operands.next()?)?;
            Attribute::Ranges(kind, width, (0..count).map(|_| operands.range(width)).collect::<Result<_>>()?)
        }
        _ => return Err(unknown("attribute form", form)),
    })
}

/// The two bits for each location of a `memory` attribute.
fn memory(word: u64) -> Result<u64> {
    let effects = word & ((1 << MEMORY_VERSION_SHIFT) - 1);
    match word >> MEMORY_VERSION_SHIFT {
        // The third location was all other memory, from which `errno` has since been split.
        0 => Ok(effects & 0x3f | (effects & 0x30) << 2),
        1 => Ok(effects),
        version => Err(unknown("version of the memory attribute", version)),
    }
}

/// The lists by number, of which 0 is the empty one.
pub(super) fn read_lists(stream: Stream<'_>, module: &Module, groups: &Groups) -> Result<Vec<AttributeList>> {
    let (mut lists, mut signature) = (vec![AttributeList::default()], Signature::default());
    stream.for_each(&mut Buffer::default(), |code, numbers, _| {
        if code != sundry::ATTRIBUTE_LIST {
            return Err(unknown("attribute list record", code));
        }
        (signature.function, signature.result) = Default::default();
        signature.parameters.clear();
        for number in numbers {
            let &(position, set) = groups.get(number).ok_or_else(|| unknown("attribute group", *number))?;
            match position {
                FUNCTION_ATTRIBUTES => signature.function = set,
                0 => signature.result = set,
                _ => *parameter_mut(&mut signature, position as usize - 1) = set,
            }
        }
        lists.push(module.attributes.list(&signature));
        Ok(())
    })?;
    Ok(lists)
}

fn parameter_mut(signature: &mut Signature, index: usize) -> &mut AttributeSet {
    if signature.parameters.len() <= index {
        signature.parameters.resize(index + 1, AttributeSet::default());
    }
    &mut signature.parameters[index]
}

/// Whether an attribute leaves its type to a typed pointer.
fn lacks_pointee(attribute: &Attribute) -> bool {
    matches!(
        attribute,
        Attribute::Flag(AttributeKind::ByVal | AttributeKind::StructRet | AttributeKind::InAlloca)
    )
}

/// Spells out the types that the typed pointers of the function type `function` implied: those of `byval`,
/// `sret` and `inalloca`, and the `elementtype` of each operand that assembly `constraints` mark as indirect.
pub(super) fn with_pointee_types(
    module: &Module,
    types: &TypeTable,
    list: AttributeList,
    function: u64,
    constraints: &[u8],
) -> Result<AttributeList> {
    use AttributeKind::ElementType;
    let old = &module.attributes[list];
    let mut untyped = Vec::new();
    for (index, &set) in old.parameters.iter().enumerate() {
        let kinds = module.attributes[set].iter().filter(|it| lacks_pointee(it)).filter_map(Attribute::kind);
        untyped.extend(kinds.map(|kind| (index, kind)));
    }
    let is_indirect = |constraint: &[u8]| matches!(constraint, [b'*', ..] | [b'=', b'*', ..]);
    let is_operand = |it: &&[u8]| is_indirect(it) || !matches!(it, [] | [b'=' | b'~' | b'!', ..]);
    for (index, constraint) in constraints.split(|&byte| byte == b',').filter(is_operand).enumerate() {
        if is_indirect(constraint) && !module.attributes.has(old.parameter(index), ElementType) {
            untyped.push((index, ElementType));
        }
    }
    if untyped.is_empty() {
        return Ok(list);
    }
    let mut signature = old.clone();
    for (index, kind) in untyped {
        let Some(pointee) = types.parameter_pointee(function, index) else {
            bail!("parameter {index} needs `{}`, but is no typed pointer", kind.keyword());
        };
        let set = parameter_mut(&mut signature, index);
        let mut attributes = module.attributes[*set].to_vec();
        attributes.retain(|attribute| attribute.kind() != Some(kind));
        attributes.push(Attribute::Type(kind, pointee));
        *set = module.attributes.set(&attributes);
    }
    Ok(module.attributes.list(&signature))
}
