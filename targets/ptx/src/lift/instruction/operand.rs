//! Reading and writing operands.

use outrigger_ir::kernel::Space;
use outrigger_ir::{Op, Result, Type, bail, error};

use super::Site;
use super::special::has_axes;
use crate::lift::build::{Register, Term};
use crate::lift::format::{Format, width};
use crate::lift::scope::Symbol;
use crate::lift::syntax::Operand;

/// The two ways to name the lanes of a vector.
const LANES: [[&str; 4]; 2] = [["x", "y", "z", "w"], ["r", "g", "b", "a"]];

/// The 1 of `.y`.
pub(super) fn lane_named(name: &str) -> Option<u64> {
    LANES.iter().find_map(|names| names.iter().position(|&it| it == name)).map(|lane| lane as u64)
}

/// A register, or one lane of a vector.
fn register(symbol: &Symbol<'_>, name: &str, member: &str) -> Result<Register> {
    let lane = match *symbol {
        Symbol::Register(register, 1) if member.is_empty() => Some((register, 0)),
        Symbol::Register(register, lanes) => {
            lane_named(member).filter(|&it| it < lanes).map(|it| (register, it))
        }
        _ => None,
    };
    let (mut register, lane) = lane.ok_or_else(|| error!("`{name}` is no register that holds one value"))?;
    register.index += lane;
    Ok(register)
}

/// A register may be wider than what an instruction takes from it or leaves in it.
fn check_fit(name: &str, register: Register, ty: Type) -> Result<()> {
    match (register.ty, ty) {
        (Type::I1, Type::I1) => Ok(()),
        (Type::I1, _) => bail!("`{name}` is a predicate, but a number is needed here"),
        (_, Type::I1) => bail!("`{name}` is no predicate"),
        (held, _) if width(held) < width(ty) => {
            bail!("`{name}` has {} bits, but {} are needed here", width(held), width(ty))
        }
        _ => Ok(()),
    }
}

impl<'s, 'b> Site<'s, 'b> {
    pub(crate) fn read(&self, operand: &Operand<'_>, format: Format) -> Result<Term<'b>> {
        let ty = format.whole();
        Ok(match *operand {
            Operand::Constant(constant) => self.builder.constant(ty, format.encode(constant)?),
            Operand::Not(name) if ty == Type::I1 => !self.read(&Operand::Name(name, ""), format)?,
            Operand::Offset(name, offset) if ty.is_int() => {
                self.read(&Operand::Name(name, ""), format)? + offset as u64
            }
            Operand::Vector(ref only) if only.len() == 1 => self.read(&only[0], format)?,
            Operand::Name(name, member) => match self.function.find(name) {
                None => self.special_register(name, member)?.to(ty),
                Some(Symbol::Slot { address, is_local: true }) => {
                    address.to_space(Space::Private.pointer()).to(ty)
                }
                Some(Symbol::Slot { address, .. } | Symbol::Global(address)) => address.to(ty),
                Some(symbol) => {
                    let register = register(&symbol, name, member)?;
                    check_fit(name, register, ty)?;
                    self.builder.read(register).to(ty)
                }
            },
            _ => bail!("`{}` needs a register or a constant here", self.spelling()),
        })
    }

    pub(super) fn write(&self, operand: &Operand<'_>, term: Term<'b>, is_signed: bool) -> Result<()> {
        match *operand {
            Operand::Sink => {}
            Operand::Vector(ref only) if only.len() == 1 => self.write(&only[0], term, is_signed)?,
            Operand::Name(name, member) => {
                let register = register(&self.function.symbol(name)?, name, member)?;
                check_fit(name, register, term.ty)?;
                self.builder.write(register, term.extend(register.ty, is_signed));
            }
            _ => bail!("`{}` needs a register for its result", self.spelling()),
        }
        Ok(())
    }

    /// Sets the first operand, and the second of `a|b` if it is one.
    pub(super) fn give_pair(&self, first: Term<'b>, second: Term<'b>) -> Result<()> {
        match self.need(self.instruction.operands.first())? {
            Operand::Pair(pair) => {
                self.write(&pair[0], first, false).and(self.write(&pair[1], second, false))
            }
            only => self.write(only, first, false),
        }
    }

    /// The lanes of a vector, in braces or in one register. Anything else is its own only lane.
    pub(super) fn lanes(&self, operand: &Operand<'s>) -> Vec<Operand<'s>> {
        match *operand {
            Operand::Vector(ref lanes) => lanes.clone(),
            Operand::Name(name, "")
                if let Some(Symbol::Register(_, count @ 2..)) = self.function.find(name) =>
            {
                LANES[0].iter().take(count as usize).map(|member| Operand::Name(name, member)).collect()
            }
            _ => vec![operand.clone()],
        }
    }

    pub(super) fn counted_lanes(&self, operand: &Operand<'s>, count: usize) -> Result<Vec<Operand<'s>>> {
        if let (&Operand::Name(name, ""), 4) = (operand, count)
            && has_axes(name)
        {
            return Ok(LANES[0].map(|member| Operand::Name(name, member)).into());
        }
        let lanes = Some(self.lanes(operand)).filter(|lanes| lanes.len() == count);
        lanes.ok_or_else(|| error!("`{}` needs an operand of {count} values here", self.spelling()))
    }

    pub(super) fn read_lanes(
        &self,
        operand: &Operand<'s>,
        format: Format,
        count: usize,
    ) -> Result<Vec<Term<'b>>> {
        let read = |lane: &Operand<'_>| match lane {
            Operand::Sink => Ok(self.builder.op(Op::Undef, format.whole(), [])),
            _ => self.read(lane, format),
        };
        self.counted_lanes(operand, count)?.iter().map(read).collect()
    }

    pub(super) fn write_lanes(
        &self,
        operand: &Operand<'s>,
        terms: &[Term<'b>],
        is_signed: bool,
    ) -> Result<()> {
        let lanes = self.counted_lanes(operand, terms.len())?;
        lanes.iter().zip(terms).try_for_each(|(lane, &term)| self.write(lane, term, is_signed))
    }

    /// An operand without its brackets, as a pointer into `space`. Its register may have only 32 bits.
    pub(super) fn pointer(&self, operand: &Operand<'_>, space: Space) -> Result<Term<'b>> {
        let ty = space.pointer();
        let Some((name, offset)) = operand.as_named() else {
            return Ok(self.read(operand, Format::B64)?.to(ty));
        };
        Ok(match self.function.symbol(name)? {
            Symbol::Slot { address, .. } | Symbol::Global(address) => address.to_space(ty).offset(offset),
            Symbol::Register(register, 1) if width(register.ty) == 64 => {
                self.builder.read(register).to(ty).offset(offset)
            }
            Symbol::Register(..) => self.read(operand, Format::B32)?.to(ty),
            _ => bail!("`{name}` has no address"),
        })
    }

    /// What stands in brackets, as a pointer into `space`.
    pub(super) fn address(&self, operand: &Operand<'_>, space: Space) -> Result<Term<'b>> {
        match operand {
            Operand::Address(parts) if parts.len() == 1 => self.pointer(&parts[0], space),
            _ => bail!("`{}` needs an address in brackets here", self.spelling()),
        }
    }

    /// An operand that has to be a constant integer.
    pub(super) fn immediate(&self, operand: &Operand<'_>) -> Result<u64> {
        let known = self.read(operand, Format::B32)?.known();
        known.ok_or_else(|| error!("`{}` needs a constant here", self.spelling()))
    }
}
