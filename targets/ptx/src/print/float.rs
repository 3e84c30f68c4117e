//! Float arithmetic, comparisons and conversions.

use std::f32::consts;

use outrigger_ir::{Flags, Instruction, Op, Type, Value};

use super::Printer;
use super::text::{Class, List, Operand, emit};
use crate::chip::Since;

/// The names of `fcmp`'s predicates between `false` and `true`.
const PREDICATES: [&str; 14] =
    ["eq", "gt", "ge", "lt", "le", "ne", "num", "nan", "equ", "gtu", "geu", "ltu", "leu", "neu"];

pub(super) fn type_name(ty: Type) -> &'static str {
    match (ty.lane(), ty.is_vector()) {
        (Type::HALF, false) => ".f16",
        (Type::HALF, true) => ".f16x2",
        (Type::BFLOAT, false) => ".bf16",
        (Type::BFLOAT, true) => ".bf16x2",
        (Type::F32, _) => ".f32",
        _ => ".f64",
    }
}

impl Printer<'_> {
    /// `.ftz`, if an instruction on these types has to flush.
    fn flush(&self, types: [Type; 2]) -> &'static str {
        if self.flushes && types.contains(&Type::F32) && !types.contains(&Type::BFLOAT) { ".ftz" } else { "" }
    }

    pub(super) fn float(&mut self, value: Value) {
        use Op::*;
        let Instruction { op, ty, flags, slots: [a, b, c], .. } = self.body[value];
        let (result, from) = (self.own(value), self.body.ty(a));
        let (flush, type_name) = (self.flush([ty, from]), type_name(ty));
        let is_approximate = ty == Type::F32 && flags.contains(Flags::APPROXIMATE);
        // With no rounding named, ptxas may fuse a product with a sum.
        let rounding = if flags.contains(Flags::CONTRACT) { "" } else { ".rn" };
        let (name, mode, operands): (_, _, &[Value]) = match op {
            FAdd if let Some((product, addend)) = self.fused(value) => {
                ("fma", ".rn", &[self.body[product].slots[0], self.body[product].slots[1], addend])
            }
            FAdd => ("add", rounding, &[a, b]),
            FSub => ("sub", rounding, &[a, b]),
            FMul => ("mul", rounding, &[a, b]),
            FDiv if self.is_one(a) => ("rcp", if is_approximate { ".approx" } else { ".rn" }, &[b]),
            FDiv => ("div", if is_approximate { ".approx" } else { ".rn" }, &[a, b]),
            Fma | FMulAdd => ("fma", ".rn", &[a, b, c]),
            Sqrt => ("sqrt", if is_approximate { ".approx" } else { ".rn" }, &[a]),
            FNeg => ("neg", "", &[a]),
            FAbs => {
                if ty.lane() == Type::HALF {
                    self.require("`abs.f16`", Since(53, 65));
                }
                ("abs", "", &[a])
            }
            MinNum | MinimumNum => ("min", "", &[a, b]),
            MaxNum | MaximumNum => ("max", "", &[a, b]),
            Minimum | Maximum => {
                let name = if op == Minimum { "min" } else { "max" };
                return emit!(self, [name, flush, ".NaN", type_name], result, self.typed(a), self.typed(b));
            }
            CopySign => return emit!(self, ["copysign", type_name], result, self.typed(b), self.typed(a)),
            Sin => ("sin", ".approx", &[a]),
            Cos => ("cos", ".approx", &[a]),
            Exp2 => ("ex2", ".approx", &[a]),
            Log2 => ("lg2", ".approx", &[a]),
            Exp | Exp10 | Log | Log10 => return self.change_base(value),
            Round => return self.round(value),
            FCmp => return self.compare_floats(value),
            _ => return self.convert(value),
        };
        let operands: smallvec::SmallVec<[_; 3]> =
            operands.iter().map(|&operand| self.typed(operand)).collect();
        emit!(self, [name, mode, flush, type_name], result, List(&operands));
    }

    fn is_one(&self, value: Value) -> bool {
        let one = if self.body.ty(value) == Type::F32 { 1f32.to_bits().into() } else { 1f64.to_bits() };
        self.body[value].as_scalar() == Some(one)
    }

    fn compare_floats(&mut self, value: Value) {
        let Instruction { detail, slots: [left, right, _], .. } = self.body[value];
        let (result, ty) = (self.own(value), self.body.ty(left));
        let Some(&predicate) = PREDICATES.get(usize::from(detail).wrapping_sub(1)) else {
            return emit!(self, ["mov.pred"], result, -i32::from(detail != 0));
        };
        let flush = self.flush([ty; 2]);
        emit!(self, ["setp.", predicate, flush, type_name(ty)], result, self.typed(left), self.typed(right));
    }

    /// An approximate power or logarithm, by that to the base 2.
    fn change_base(&mut self, value: Value) {
        let Instruction { op, slots: [operand, ..], .. } = self.body[value];
        let (result, source, between) = (self.own(value), self.typed(operand), self.temporary(Class::B32));
        let factor = match op {
            Op::Exp => consts::LOG2_E,
            Op::Exp10 => consts::LOG2_10,
            Op::Log => consts::LN_2,
            _ => consts::LOG10_2,
        };
        let (factor, flush) =
            (Operand::Float(Class::B32, factor.to_bits().into()), self.flush([Type::F32; 2]));
        if matches!(op, Op::Exp | Op::Exp10) {
            emit!(self, ["mul", flush, ".f32"], between, source, factor);
            emit!(self, ["ex2.approx", flush, ".f32"], result, between);
        } else {
            emit!(self, ["lg2.approx", flush, ".f32"], between, source);
            emit!(self, ["mul", flush, ".f32"], result, between, factor);
        }
    }

    /// Rounds halves away from zero: adds the greatest number below one half, and truncates.
    fn round(&mut self, value: Value) {
        let (result, source) = (self.own(value), self.typed(self.body[value].slots[0]));
        let (class, ty) = (result.class(), type_name(self.body.ty(value)));
        let half = if class == Class::B32 { 0.5f32.to_bits().into() } else { 0.5f64.to_bits() };
        let [nudge, sum] = [(); 2].map(|()| self.temporary(class));
        emit!(self, ["copysign", ty], nudge, source, Operand::Float(class, half - 1));
        emit!(self, ["add.rn", ty], sum, source, nudge);
        emit!(self, ["cvt.rzi", ty, ty], result, sum);
    }

    fn convert(&mut self, value: Value) {
        use Op::*;
        let Instruction { op, ty, slots: [operand, ..], .. } = self.body[value];
        let (result, source, from) = (self.own(value), self.register(operand), self.body.ty(operand));
        let rounding = match op {
            FpExt => "",
            FpTrunc | SiToFp | UiToFp => ".rn",
            FpToSi | FpToUi | FTrunc => ".rzi",
            Floor => ".rmi",
            Ceil => ".rpi",
            RoundEven => ".rni",
            _ => return self.unknown(value),
        };
        let name = |ty: Type, class: Class| {
            if ty.is_int() { class.int(matches!(op, SiToFp | FpToSi)) } else { type_name(ty) }
        };
        let flush = if from.is_int() { "" } else { self.flush([ty, from]) };
        emit!(
            self,
            ["cvt", rounding, flush, name(ty, result.class()), name(from, source.class())],
            result,
            source
        );
    }
}
