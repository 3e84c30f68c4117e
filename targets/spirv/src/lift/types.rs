//! Types. Pointers lose what they point to, and handles become the target types that clang has for them.

use outrigger_ir::{Name, Result, StructName, StructType, TargetType, Type, TypeKind, bail, error, limits};
use spirv::{AccessQualifier, FPEncoding, Op, StorageClass};

use super::Lift;
use super::ids::Meaning;
use crate::builtin::space;
use crate::grammar;
use crate::module::{Id, Operands};

impl Lift<'_> {
    pub(super) fn declare_type(&mut self, op: Op, mut operands: Operands) -> Result<()> {
        let id = operands.word()?;
        if matches!(op, Op::TypePointer | Op::TypeForwardPointer | Op::TypeUntypedPointerKHR) {
            return self.declare_pointer(id, operands);
        }
        let ty = match op {
            Op::TypeStruct | Op::TypeOpaque => self.structure(id, op, operands)?,
            _ => self.unnamed_type(op, operands)?,
        };
        if self.module.types.depth(ty) > limits::NESTING {
            bail!("types nest more than {} deep", limits::NESTING);
        }
        self.shared.ids.define(id, 0, Meaning::Type(ty)).map(drop)
    }

    fn declare_pointer(&mut self, id: Id, mut operands: Operands) -> Result<()> {
        let class = operands.enumerant("storage class", StorageClass::from_u32)?;
        let (meaning, ids) = (Meaning::Type(Type::pointer(address_space(class)?)), &mut self.shared.ids);
        let pointee = operands.optional().map(|pointee| ids.ty(pointee).map(|_| pointee)).transpose()?;
        match ids.get_mut(id)? {
            // `OpTypeForwardPointer` has announced it.
            slot if slot.meaning == meaning && slot.ty == 0 => slot.ty = pointee.unwrap_or(0),
            _ => drop(ids.define(id, pointee.unwrap_or(0), meaning)?),
        }
        Ok(())
    }

    fn structure(&mut self, id: Id, op: Op, mut operands: Operands) -> Result<Type> {
        let (module, ids, opaque) = (&self.module, &self.shared.ids, op == Op::TypeOpaque);
        let (name, fields) = match opaque {
            true => (module.names.intern(operands.string()?), Box::default()),
            false => (ids.get(id)?.name, self.value_types(operands.0)?.into()),
        };
        let name = match name {
            Name::EMPTY if !opaque => StructName::Literal,
            Name::EMPTY => StructName::Named(self.struct_names.take(module, module.names.intern("opaque"))),
            name => StructName::Named(self.struct_names.take(module, name)),
        };
        Ok(module.types.structure(StructType {
            name,
            fields,
            packed: ids.decorations(id).packed && !opaque,
            opaque,
        }))
    }

    fn value_types(&self, ids: &[Id]) -> Result<Vec<Type>> {
        ids.iter().map(|&id| self.shared.ids.value_type(&self.module, id)).collect()
    }

    fn unnamed_type(&self, op: Op, mut operands: Operands) -> Result<Type> {
        let (module, ids) = (&self.module, &self.shared.ids);
        let handle = |types: &[Type], integers: &[u32]| {
            let name = module.names.intern(grammar::instruction(op).name.replacen("Type", "spirv.", 1));
            module.types.target(TargetType { name, types: types.into(), integers: integers.into() })
        };
        Ok(match op {
            Op::TypeVoid => Type::VOID,
            Op::TypeBool => Type::I1,
            Op::TypeInt => match operands.word()? {
                bits @ 1..=limits::INTEGER_BITS => Type::int(bits),
                bits => bail!("an integer can't have {bits} bits"),
            },
            Op::TypeFloat => match (operands.word()?, operands.optional().map(FPEncoding::from_u32)) {
                (16, None) => Type::HALF,
                (16, Some(Some(FPEncoding::BFloat16KHR))) => Type::BFLOAT,
                (32, None) => Type::F32,
                (64, None) => Type::F64,
                (bits, _) => bail!("the IR has no such float of {bits} bits"),
            },
            Op::TypeVector => {
                let [lane, lanes] = operands.words()?;
                Type::vector(ids.ty(lane)?, lanes)
                    .ok_or_else(|| error!("no vector has {lanes} lanes of %{lane}"))?
            }
            Op::TypeArray | Op::TypeRuntimeArray => {
                let element = ids.value_type(module, operands.word()?)?;
                module.types.array(
                    element,
                    if op == Op::TypeArray { ids.number(module, operands.word()?)? } else { 0 },
                )
            }
            Op::TypeFunction => {
                let result = operands.word()?;
                let result =
                    if ids.ty(result)? == Type::VOID { Type::VOID } else { ids.value_type(module, result)? };
                module.types.function(result, &self.value_types(operands.0)?, false)
            }
            Op::TypeImage => {
                let sampled = ids.ty(operands.word()?)?;
                let mut numbers = operands.take(6)?.to_vec();
                numbers.push(operands.optional().unwrap_or(AccessQualifier::ReadOnly as u32));
                handle(&[sampled], &numbers)
            }
            Op::TypeSampledImage | Op::TypeVmeImageINTEL => {
                let image = operands.word()?;
                let TypeKind::Target(image) = module.types.kind(ids.ty(image)?) else {
                    return Err(ids.is_not(image, "the type of an image"));
                };
                handle(&image.types, &image.integers)
            }
            Op::TypePipe => handle(&[], &[operands.word()?]),
            _ if grammar::instruction(op).operands.len() == 1 => handle(&[], &[]),
            _ => bail!("the IR has no such type"),
        })
    }
}

fn address_space(class: StorageClass) -> Result<u32> {
    use StorageClass::*;
    Ok(match class {
        // A built-in variable whose address is needed gets a private copy.
        Function | Private | Input | CodeSectionINTEL => space::PRIVATE,
        CrossWorkgroup | DeviceOnlyALTERA | HostOnlyALTERA => space::GLOBAL,
        UniformConstant => space::CONSTANT,
        Workgroup => space::LOCAL,
        Generic => space::GENERIC,
        _ => bail!("OpenCL has no storage class {class:?}"),
    })
}
