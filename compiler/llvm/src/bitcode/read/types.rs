//! The type table. Typed pointers become opaque, and what they pointed to is kept aside for old records.

use outrigger_ir::{Module, Name, Result, StructName, StructType, TargetType, Type, bail, error, limits};
use rustc_hash::FxHashMap;

use super::record::{self, Operands, Shelf, Shelved, pick, unknown};
use super::stream::{Buffer, Stream};
use crate::bitcode::codes::{PLAIN_TYPES, types};
use crate::dialect::{NO_MEMBERS, NO_PARAMETERS, NO_RESULTS};

#[derive(Default)]
pub(super) struct TypeTable {
    types: Vec<Type>,
    /// By number, the numbers that a typed pointer points to.
    pointees: FxHashMap<u64, u64>,
    /// By number, the numbers of a function type's parameters, in a module with typed pointers.
    parameters: FxHashMap<u64, Box<[u64]>>,
}

impl TypeTable {
    pub(super) fn read(stream: Stream<'_>, module: &Module) -> Result<Self> {
        let (mut shelf, mut records) = (Shelf::default(), Vec::new());
        let (mut name, mut unnamed) = (Name::EMPTY, 0..);
        stream.for_each(&mut Buffer::default(), |code, operands, stream| {
            let name = match code {
                types::COUNT => return Ok(()),
                types::NAME => {
                    name = record::name(&module.names, operands);
                    return Ok(());
                }
                types::NAMED_STRUCT | types::OPAQUE_STRUCT | types::TARGET => match std::mem::take(&mut name)
                {
                    Name::EMPTY => StructName::Numbered(unnamed.next().unwrap_or_default()),
                    name => StructName::Named(name),
                },
                _ => StructName::Literal,
            };
            records.push((shelf.put(code, operands, stream.byte()), name));
            Ok(())
        })?;

        let mut builder =
            Builder { module, shelf: &shelf, records: &records, built: vec![None; records.len()] };
        let has_typed_pointers = records.iter().any(|(record, _)| record.code == types::TYPED_POINTER);
        let mut table = Self::default();
        for (number, &(record, _)) in (0..).zip(&records) {
            table.types.push(builder.get(number, 0).map_err(|error| error.at_byte(record.byte))?);
            match (record.code, shelf.operands(record).0) {
                (types::TYPED_POINTER, &[pointee, ..]) => _ = table.pointees.insert(number, pointee),
                (types::FUNCTION, [_, _, parameters @ ..]) if has_typed_pointers => {
                    table.parameters.insert(number, parameters.into());
                }
                _ => {}
            }
        }
        Ok(table)
    }

    #[inline(always)]
    pub(super) fn get(&self, number: u64) -> Result<Type> {
        pick(&self.types, number, "type")
    }

    #[inline]
    pub(super) fn has_typed_pointers(&self) -> bool {
        !self.pointees.is_empty()
    }

    /// The number of what a typed pointer points to.
    pub(super) fn pointee(&self, pointer: u64) -> Result<u64> {
        self.pointees.get(&pointer).copied().ok_or_else(|| error!("an old record needs a typed pointer"))
    }

    /// What a parameter of a function type points to, if it is a typed pointer.
    pub(super) fn parameter_pointee(&self, function: u64, parameter: usize) -> Option<Type> {
        self.get(*self.pointees.get(self.parameters.get(&function)?.get(parameter)?)?).ok()
    }
}

/// Builds types on demand: with typed pointers, a named struct may be used before its record.
struct Builder<'a> {
    module: &'a Module,
    shelf: &'a Shelf,
    records: &'a [(Shelved, StructName)],
    built: Vec<Option<Type>>,
}

impl Builder<'_> {
    fn get(&mut self, number: u64, depth: u32) -> Result<Type> {
        if let Some(ty) = pick(&self.built, number, "type")? {
            return Ok(ty);
        }
        if depth <= limits::NESTING {
            let (record, name) = self.records[number as usize];
            let ty = self.build(record.code, self.shelf.operands(record), name, depth + 1)?;
            if self.module.types.depth(ty) <= limits::NESTING {
                self.built[number as usize] = Some(ty);
                return Ok(ty);
            }
        }
        bail!("a type holds itself, or nests more than {} deep", limits::NESTING)
    }

    /// A type that another one holds: no function type, and none of `unfit`.
    fn member(&mut self, number: u64, depth: u32, unfit: &[Type]) -> Result<Type> {
        let ty = self.get(number, depth)?;
        if unfit.contains(&ty) || self.module.types.as_function(ty).is_some() {
            bail!("a type can't hold {}", self.module.types.display(&self.module.names, ty));
        }
        Ok(ty)
    }

    fn members(&mut self, numbers: &[u64], depth: u32, unfit: &[Type]) -> Result<Box<[Type]>> {
        numbers.iter().map(|&number| self.member(number, depth, unfit)).collect()
    }

    fn build(&mut self, code: u32, mut operands: Operands<'_>, name: StructName, depth: u32) -> Result<Type> {
        let table = &self.module.types;
        Ok(match code {
            types::INTEGER => Type::int(record::integer_width(operands.next()?)?),
            types::POINTER => Type::pointer(record::address_space(operands.next()?)?),
            types::TYPED_POINTER => {
                operands.next()?;
                Type::pointer(record::address_space(operands.or_zero())?)
            }
            types::ARRAY => {
                let length = operands.next()?;
                table.array(self.member(operands.next()?, depth, &NO_MEMBERS)?, length)
            }
            types::VECTOR => {
                let lanes = operands.next()?;
                vector(self.get(operands.next()?, depth)?, lanes, operands.or_zero() != 0)?
            }
            types::X86_MMX => vector(Type::I64, 1, false)?,
            types::LITERAL_STRUCT | types::NAMED_STRUCT => {
                let packed = operands.next()? != 0;
                table.structure(StructType {
                    name,
                    fields: self.members(operands.0, depth, &NO_MEMBERS)?,
                    packed,
                    opaque: false,
                })
            }
            types::OPAQUE_STRUCT => {
                table.structure(StructType { name, fields: Box::default(), packed: false, opaque: true })
            }
            types::FUNCTION => {
                let variadic = operands.next()? != 0;
                let result = self.member(operands.next()?, depth, &NO_RESULTS)?;
                table.function(result, &self.members(operands.0, depth, &NO_PARAMETERS)?, variadic)
            }
            types::TARGET => {
                let name = if let StructName::Named(name) = name { name } else { Name::EMPTY };
                let types =
                    operands.counted()?.iter().map(|&ty| self.get(ty, depth)).collect::<Result<_>>()?;
                let integers = operands.0.iter().map(|&integer| integer as u32).collect();
                table.target(TargetType { name, types, integers })
            }
            _ => {
                PLAIN_TYPES
                    .iter()
                    .find(|plain| plain.0 == code)
                    .ok_or_else(|| unknown("type record", code))?
                    .1
            }
        })
    }
}

fn vector(lane: Type, lanes: u64, scalable: bool) -> Result<Type> {
    let build = if scalable { Type::scalable_vector } else { Type::vector };
    let vector = u32::try_from(lanes).ok().and_then(|lanes| build(lane, lanes));
    vector.ok_or_else(|| error!("a vector can't have {lanes} lanes of {lane:?}"))
}
