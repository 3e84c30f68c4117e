//! Built-in variables, and which part of one an address leads to.

use outrigger_ir::{Body, GlobalId, Module, Op, Result, Type, TypeKind, Value, bail, image};
use spirv::BuiltIn;

use super::{Operand, spirv_form};

/// The built-in variable that `variable` declares, and its type as a scalar or a vector.
pub(crate) fn input(module: &Module, variable: GlobalId) -> Option<(BuiltIn, Type)> {
    let global =
        Some(&module.globals[variable]).filter(|it| it.as_variable().is_some() && it.is_declaration())?;
    let ty = match module.types.kind(global.value_type) {
        TypeKind::Array { element, length } => Type::vector(element, length.try_into().ok()?)?,
        _ => global.value_type,
    };
    Some((spirv_form::variable(module.name_of(variable))?, ty))
}

/// A place in a built-in variable.
pub(crate) struct InputPlace {
    pub variable: GlobalId,
    /// In bytes.
    offset: u64,
    /// A number of lanes on top of that.
    pub index: Option<Value>,
}

impl InputPlace {
    /// Follows `address` back to a variable for which `lane` gives the type of a lane.
    pub fn of(
        module: &Module,
        body: &Body,
        mut address: Value,
        lane: impl Fn(GlobalId) -> Option<Type>,
    ) -> Option<Self> {
        /// A cast, a step to the vector and one to the lane are all that front ends write.
        const STEPS: usize = 6;
        let (mut offset, mut index, mut stride) = (0u64, None, 0);
        for _ in 0..STEPS {
            if let Some(constant) = body.as_constant(module, address) {
                let start = image::address(module, constant).ok()?;
                let (variable, offset) = (start.symbol?.global, offset.wrapping_add(start.addend as u64));
                let size = module.size_of(lane(variable)?);
                return (index.is_none() || stride == size).then_some(Self { variable, offset, index });
            }
            let (record, operands) = (&body[address], body.operands(address));
            let mut ty = match record.op {
                Op::AddrSpaceCast | Op::PtrAdd => Type::I8,
                Op::GetElementPtr => record.type_payload(),
                _ => return None,
            };
            for (level, &step) in operands[1..].iter().enumerate() {
                ty = if level == 0 { ty } else { module.types.member(ty, 0)? };
                match body[step].as_signed() {
                    Some(count) => {
                        offset = offset.wrapping_add(module.size_of(ty).wrapping_mul(count as u64))
                    }
                    None if index.is_none() => (index, stride) = (Some(step), module.size_of(ty)),
                    None => return None,
                }
            }
            address = operands[0];
        }
        None
    }

    /// The lane that a load of `ty` takes of the variable, which is a `whole`; `None` if it takes all.
    pub fn lane(&self, module: &Module, whole: Type, ty: Type) -> Result<Option<Operand>> {
        let size = module.size_of(whole.lane()).max(1);
        let is_lane = whole.is_vector() && ty == whole.lane() && self.offset.is_multiple_of(size);
        Ok(match (self.offset / size, self.index) {
            (0, None) if ty == whole && self.offset == 0 => None,
            (0, Some(index)) if is_lane => Some(Operand::Id(index)),
            (lane, None) if is_lane && Some(lane) < whole.lanes().map(u64::from) => {
                Some(Operand::Literal(lane as u32))
            }
            _ => bail!("a built-in variable can only be loaded from, whole or by lanes"),
        })
    }
}
