//! The decorations that mean something in the IR, gathered for each id. All others are hints, and are dropped.

use outrigger_ir::{Align, Flags, Module, Name, Result, error};
use spirv::{BuiltIn, Decoration, FPFastMathMode, FPRoundingMode, FunctionParameterAttribute, LinkageType};

use super::ids::Ids;
use crate::fast_math;
use crate::module::{Id, Operands};

#[derive(Clone, Copy, Default)]
pub(super) struct Decorations {
    /// Wrapping, fast math and `volatile`.
    pub flags: Flags,
    pub linkage: Option<(Name, LinkageType)>,
    pub built_in: Option<BuiltIn>,
    pub specialization: Option<u32>,
    pub rounding: Option<FPRoundingMode>,
    pub saturated: bool,
    pub constant: bool,
    pub packed: bool,
    align: Align,
    align_id: Option<Id>,
    /// A bit for each `FunctionParameterAttribute` of the core.
    parameter: u8,
}

impl Decorations {
    /// Takes in a decoration, which `operands` open with.
    pub fn add(&mut self, module: &Module, mut operands: Operands) -> Result<()> {
        let Some(decoration) = Decoration::from_u32(operands.word()?) else { return Ok(()) };
        match decoration {
            Decoration::NoSignedWrap => self.flags |= Flags::NSW,
            Decoration::NoUnsignedWrap => self.flags |= Flags::NUW,
            Decoration::Volatile => self.flags |= Flags::VOLATILE,
            Decoration::FPFastMathMode => {
                let mode = FPFastMathMode::from_bits_retain(operands.word()?);
                self.flags |= fast_math::flags(mode);
            }
            Decoration::LinkageAttributes => {
                let name = module.names.intern(operands.string()?);
                self.linkage = Some((name, operands.enumerant("linkage", LinkageType::from_u32)?));
            }
            Decoration::BuiltIn => self.built_in = Some(operands.enumerant("built-in", BuiltIn::from_u32)?),
            Decoration::SpecId => self.specialization = Some(operands.word()?),
            Decoration::FPRoundingMode => {
                self.rounding = Some(operands.enumerant("rounding mode", FPRoundingMode::from_u32)?);
            }
            Decoration::SaturatedConversion => self.saturated = true,
            Decoration::Constant => self.constant = true,
            Decoration::CPacked => self.packed = true,
            Decoration::Alignment => self.align = alignment(operands.word()?.into())?,
            Decoration::AlignmentId => self.align_id = Some(operands.word()?),
            Decoration::FuncParamAttr => self.parameter |= 1u8.checked_shl(operands.word()?).unwrap_or(0),
            Decoration::Restrict => self.parameter |= 1 << FunctionParameterAttribute::NoAlias as u32,
            _ => {}
        }
        Ok(())
    }

    /// Takes in those of a decoration group.
    pub fn join(&mut self, group: Self) {
        *self = Self {
            flags: self.flags | group.flags,
            linkage: self.linkage.or(group.linkage),
            built_in: self.built_in.or(group.built_in),
            specialization: self.specialization.or(group.specialization),
            rounding: self.rounding.or(group.rounding),
            saturated: self.saturated || group.saturated,
            constant: self.constant || group.constant,
            packed: self.packed || group.packed,
            align: self.align.max(group.align),
            align_id: self.align_id.or(group.align_id),
            parameter: self.parameter | group.parameter,
        };
    }

    pub fn has(&self, attribute: FunctionParameterAttribute) -> bool {
        self.parameter.checked_shr(attribute as u32).is_some_and(|bits| bits & 1 != 0)
    }

    pub fn alignment(&self, module: &Module, ids: &Ids) -> Result<Align> {
        self.align_id.map_or(Ok(self.align), |id| alignment(ids.number(module, id)?))
    }
}

/// Writers give zero where they know no alignment, and llc extends 128 as if it had a sign. The lowest bit counts.
pub(super) fn alignment(bytes: u64) -> Result<Align> {
    let align = if bytes == 0 { Some(Align::NONE) } else { Align::new(1 << bytes.trailing_zeros()) };
    align.ok_or_else(|| error!("{bytes} is not an alignment"))
}
