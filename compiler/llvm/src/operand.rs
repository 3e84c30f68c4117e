//! What each kind of attribute can carry. Both readers hold their input to this, so that either form can be written.

use outrigger_ir::{Align, Attribute, AttributeKind, Result, bail};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Operand {
    None,
    Number,
    Type,
    Ranges,
}

impl Operand {
    pub(crate) fn of(kind: AttributeKind) -> Self {
        use AttributeKind::*;
        match kind {
            ByVal | ByRef | StructRet | InAlloca | Preallocated | ElementType => Self::Type,
            Range | Initializes => Self::Ranges,
            Align
            | AlignStack
            | Dereferenceable
            | DereferenceableOrNull
            | AllocSize
            | VScaleRange
            | UwTable
            | AllocKind
            | Memory
            | NoFpClass
            | Captures => Self::Number,
            _ => Self::None,
        }
    }
}

pub(crate) fn check(attribute: &Attribute) -> Result<()> {
    let (kind, fits) = match *attribute {
        // Before LLVM 15 there was one sort of unwind table.
        Attribute::Flag(kind) => (kind, Operand::of(kind) == Operand::None || kind == AttributeKind::UwTable),
        Attribute::Int(kind, number) => (kind, Operand::of(kind) == Operand::Number && takes(kind, number)),
        Attribute::Type(kind, _) => (kind, Operand::of(kind) == Operand::Type),
        Attribute::Ranges(kind @ AttributeKind::Range, _, ref ranges) => (kind, ranges.len() == 1),
        Attribute::Ranges(kind, width, _) => (kind, kind == AttributeKind::Initializes && width == 64),
        _ => return Ok(()),
    };
    if !fits {
        bail!("the attribute `{}` has a value that it can't have, or lacks one", kind.keyword());
    }
    Ok(())
}

fn takes(kind: AttributeKind, number: u64) -> bool {
    match kind {
        AttributeKind::Align | AttributeKind::AlignStack => Align::new(number).is_some(),
        AttributeKind::UwTable => (1..=2).contains(&number),
        AttributeKind::AllocKind => (1..=0x3f).contains(&number),
        AttributeKind::NoFpClass => (1..=0x3ff).contains(&number),
        // In each pair of bits, the upper one implies the lower.
        AttributeKind::Captures => number <= 0xff && number >> 1 & !number & 0x55 == 0,
        _ => true,
    }
}
