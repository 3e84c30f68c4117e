//! Conversions that saturate, or round in a direction.

use outrigger_ir::FloatPredicate::{Oge, Ogt, Olt};
use outrigger_ir::{IntPredicate, Op, Result, Type, Value};
use spirv::{FPRoundingMode as Rounding, Op as Core};

use super::Lowering;
use super::integer::{SIGNED, UNSIGNED};
use crate::builtin::{Instruction, malformed};

impl Lowering<'_> {
    pub(super) fn conversion(&mut self, instruction: &Instruction, op: Core) -> Result<Option<Value>> {
        let Instruction { result, rounding, saturated, .. } = *instruction;
        let (from, to) = match op {
            Core::FConvert => {
                return self.between_floats(instruction.id(0)?, result.lane(), rounding).map(Some);
            }
            Core::ConvertSToF | Core::ConvertUToF => {
                return self
                    .integer_to_float(instruction.id(0)?, op == Core::ConvertSToF, result, rounding)
                    .map(Some);
            }
            Core::ConvertFToS | Core::ConvertFToU => {
                let whole = match rounding {
                    Some(Rounding::RTE) => self.ir.op(Op::RoundEven, [instruction.id(0)?]),
                    Some(Rounding::RTP) => self.ir.op(Op::Ceil, [instruction.id(0)?]),
                    Some(Rounding::RTN) => self.ir.op(Op::Floor, [instruction.id(0)?]),
                    _ => instruction.id(0)?,
                };
                let casts = if op == Core::ConvertFToS {
                    [Op::FpToSi, Op::FpToSiSat]
                } else {
                    [Op::FpToUi, Op::FpToUiSat]
                };
                return Ok(Some(self.ir.cast(casts[usize::from(saturated)], whole, result)));
            }
            Core::SConvert => (SIGNED, SIGNED),
            Core::UConvert => (UNSIGNED, UNSIGNED),
            Core::SatConvertSToU => (SIGNED, UNSIGNED),
            Core::SatConvertUToS => (UNSIGNED, SIGNED),
            _ => return Ok(None),
        };
        Ok(Some(match saturated || from.extend != to.extend {
            true => self.saturate(instruction.id(0)?, from, result.lane(), to),
            false => self.ir.resize(from.extend, instruction.id(0)?, result.lane()),
        }))
    }

    pub(super) fn between_floats(
        &mut self,
        exact: Value,
        lane: Type,
        rounding: Option<Rounding>,
    ) -> Result<Value> {
        let nearest = self.ir.resize(Op::FpExt, exact, lane);
        let Some(direction) = rounding.filter(|&it| it != Rounding::RTE) else { return Ok(nearest) };
        let back = self.ir.resize(Op::FpExt, nearest, self.ir.ty(exact).lane());
        let sides = [Ogt, Olt].map(|predicate| self.ir.compare_floats(predicate, back, exact));
        self.redirect(nearest, sides, direction)
    }

    fn integer_to_float(
        &mut self,
        exact: Value,
        signed: bool,
        ty: Type,
        rounding: Option<Rounding>,
    ) -> Result<Value> {
        let nearest = self.ir.cast(if signed { Op::SiToFp } else { Op::UiToFp }, exact, ty);
        let Some(direction) = rounding.filter(|&it| it != Rounding::RTE) else { return Ok(nearest) };
        let (back, greater) =
            if signed { (Op::FpToSiSat, IntPredicate::Sgt) } else { (Op::FpToUiSat, IntPredicate::Ugt) };
        let back = self.ir.cast(back, nearest, self.ir.ty(exact));
        let (above, below) = (self.ir.compare(greater, back, exact), self.ir.compare(greater, exact, back));
        // Where the way back saturates, it hides that the float is past every integer of that type.
        let bits = self.ir.ty(exact).lane().int_bits().ok_or_else(malformed)?;
        let end = 2f64.powi(bits as i32 - i32::from(signed));
        let wide =
            self.ir.resize(Op::FpExt, nearest, if ty.lane() == Type::F64 { Type::F64 } else { Type::F32 });
        let (over, under) = (self.is(wide, Oge, end), self.is(wide, Olt, -end));
        let sides = [self.ir.op(Op::Or, [above, over]), self.ir.op(Op::Or, [below, under])];
        self.redirect(nearest, sides, direction)
    }

    /// Moves a float that is above or below the exact number to its neighbour, if `direction` asks for that.
    fn redirect(&mut self, nearest: Value, [above, below]: [Value; 2], direction: Rounding) -> Result<Value> {
        let bits = self.as_integer(nearest)?;
        let is_negative = self.ir.compare_by(IntPredicate::Slt, bits, 0);
        let (inward, outward) = (self.ir.op_by(Op::Sub, bits, 1), self.ir.op_by(Op::Add, bits, 1));
        let (is_wrong, neighbour) = match direction {
            Rounding::RTP => (below, self.ir.select(is_negative, inward, outward)),
            Rounding::RTN => (above, self.ir.select(is_negative, outward, inward)),
            _ => (self.ir.select(is_negative, below, above), inward),
        };
        let bits = self.ir.select(is_wrong, neighbour, bits);
        Ok(self.ir.cast(Op::BitCast, bits, self.ir.ty(nearest)))
    }

    /// The bits of each lane.
    pub(super) fn as_integer(&mut self, value: Value) -> Result<Value> {
        let bits = self.ir.ty(value).lane().scalar_bits().filter(|&bits| bits <= 64).ok_or_else(malformed)?;
        Ok(self.ir.cast(Op::BitCast, value, self.ir.like(value, Type::int(bits))))
    }
}
