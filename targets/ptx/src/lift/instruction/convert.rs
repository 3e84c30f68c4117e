//! `cvt`.

use outrigger_ir::FloatPredicate::Ogt;
use outrigger_ir::IntPredicate::{Eq, Sgt, Slt, Ult};
use outrigger_ir::{Op, Result, Type};

use super::Site;
use super::float::infinity;
use super::rounding::{ROUNDINGS, Rounding};
use crate::lift::build::Term;
use crate::lift::format::Format;

const TO_WHOLE: &[(&str, Op)] =
    &[("rni", Op::RoundEven), ("rzi", Op::FTrunc), ("rmi", Op::Floor), ("rpi", Op::Ceil)];

/// A float of 8 bits. Times `scale`, its bits are the top ones of a `half`.
#[derive(Clone, Copy)]
struct Minifloat {
    fraction_bits: u64,
    scale: f32,
    greatest: f32,
    /// The lowest magnitude that is a NaN.
    first_nan: u64,
}

const MINIFLOATS: &[(&str, Minifloat)] = &[
    ("e4m3x2", Minifloat { fraction_bits: 3, scale: 1.0 / 256.0, greatest: 448.0, first_nan: 0x7f }),
    ("e5m2x2", Minifloat { fraction_bits: 2, scale: 1.0, greatest: 57344.0, first_nan: 0x7d }),
];

const HALF_FRACTION_BITS: u64 = 10;
const SINGLE_FRACTION_BITS: u64 = 23;
const LEAST_NORMAL_HALF: f32 = 1.0 / 16384.0;

impl Minifloat {
    fn widen(self, byte: Term<'_>) -> Term<'_> {
        let magnitude = (byte & 0x7f).to(Type::I16);
        let number =
            (magnitude << (HALF_FRACTION_BITS - self.fraction_bits)).to(Type::HALF) * (1.0 / self.scale);
        magnitude
            .is(Ult, self.first_nan)
            .choose(byte.is_negative().choose(-number, number), number.like(0x7fff))
    }

    /// Rounds to the nearest finite one.
    fn narrow(self, number: Term<'_>) -> Term<'_> {
        let scaled =
            number.to_float(Type::F32).unary(Op::FAbs).binary(Op::MinimumNum, self.greatest) * self.scale;
        // Adding a power of two whose last place is the one to keep does the rounding.
        let exponent = scaled.binary(Op::MaximumNum, LEAST_NORMAL_HALF).bits() & infinity(Type::F32);
        let large =
            (exponent + ((SINGLE_FRACTION_BITS - self.fraction_bits) << SINGLE_FRACTION_BITS)).to(Type::F32);
        let half = (scaled + large - large).to_float(Type::HALF).bits();
        let magnitude = (half >> (HALF_FRACTION_BITS - self.fraction_bits)).to(Type::I8);
        number.is_nan().choose(0x7f, magnitude | number.is_negative().to(Type::I8) << 7)
    }
}

/// An infinity becomes the number that is `step` below it in bits.
fn finite(number: Term<'_>, step: u64) -> Term<'_> {
    let is_infinite = number.unary(Op::FAbs).bits().is(Eq, infinity(number.ty));
    is_infinite.choose((number.bits() - step).to(number.ty), number)
}

impl<'b> Site<'_, 'b> {
    pub(super) fn convert(&self) -> Result<()> {
        if let Some(minifloat) = self.choice(MINIFLOATS) {
            return self.convert_minifloats(minifloat);
        }
        if self.has("tf32") {
            return self.convert_to_tensor_float();
        }
        let (to, from) = (self.format()?, self.format()?);
        if to.is_float() && from.is_float() {
            return self.convert_floats(to, from);
        }
        self.need((to.packed == 1 && from.packed == 1 && to.bits().max(from.bits()) <= 64).then_some(()))?;
        let ([source], tidying) = (self.sources([from])?, self.tidying());
        let exact = || source.extend(Type::I128, from.is_signed());
        let result = if from.is_float() {
            let whole = tidying.flush(source).unary(self.need(self.choice(TO_WHOLE))?);
            let number = whole.cast(if to.is_signed() { Op::FpToSiSat } else { Op::FpToUiSat }, to.ty);
            let marks_nan = from.ty == Type::F64 || to.bits() == 64;
            if marks_nan { source.is_nan().choose(1 << (to.bits() - 1), number) } else { number }
        } else if to.is_float() {
            let nearest = source.cast(if from.is_signed() { Op::SiToFp } else { Op::UiToFp }, to.ty);
            let side =
                |it: Term<'b>| [Sgt, Slt].map(|order| it.cast(Op::FpToSiSat, Type::I128).is(order, exact()));
            tidying.clamp(self.need(self.choice(ROUNDINGS))?.mend(nearest, side))
        } else if tidying.saturates {
            exact().clamped(to.bits(), to.is_signed()).to(to.ty)
        } else {
            source.extend(to.ty, from.is_signed())
        };
        self.write(&self.instruction.operands[0], result, to.is_signed())
    }

    /// The numbers that go into one result, the lowest first. Of two operands, the first goes to the upper half.
    fn numbers(&self, from: Format, count: u32) -> Result<Vec<Term<'b>>> {
        if from.packed == count {
            let [whole] = self.sources([from])?;
            return Ok((0..count).map(|lane| whole.piece(from.ty, lane.into())).collect());
        }
        let [upper, lower] = self.sources([self.need(Some(from).filter(|it| it.packed == 1))?; 2])?;
        Ok(vec![lower, upper])
    }

    fn convert_floats(&self, to: Format, from: Format) -> Result<()> {
        let (tidying, stays_finite, to_whole) =
            (self.tidying(), self.has("satfinite"), self.choice(TO_WHOLE));
        let rounding = self.choice(ROUNDINGS).unwrap_or(Rounding::Nearest);
        let flush = |number: Term<'b>| if number.ty == Type::F32 { tidying.flush(number) } else { number };
        let convert = |number: Term<'b>| {
            let whole = to_whole.map_or(flush(number), |op| flush(number).unary(op));
            let result = tidying.clamp(flush(rounding.narrow(whole, to.ty)));
            if stays_finite { finite(result, 1) } else { result }
        };
        self.give(Term::join(&self.numbers(from, to.packed)?.into_iter().map(convert).collect::<Vec<_>>()))
    }

    fn convert_minifloats(&self, minifloat: Minifloat) -> Result<()> {
        let (other, tidying) = (self.float_format()?, self.tidying());
        self.need(self.one_of(&["rn"]))?;
        // Only the way to 8 bits has this modifier, and it always does.
        let results: Vec<_> = if self.has("satfinite") {
            self.numbers(other, 2)?
                .into_iter()
                .map(|number| minifloat.narrow(tidying.clamp(number)))
                .collect()
        } else {
            let [pair] = self.sources([Format::of(Type::I16)])?;
            (0..2)
                .map(|lane| tidying.clamp(minifloat.widen(pair.piece(Type::I8, lane)).to_float(other.ty)))
                .collect()
        };
        self.give(Term::join(&results))
    }

    /// A `tf32` is a `float` with the fraction of a `half`.
    fn convert_to_tensor_float(&self) -> Result<()> {
        const DROPPED: u64 = SINGLE_FRACTION_BITS - HALF_FRACTION_BITS;
        const UNIT: u64 = 1 << DROPPED;
        let (_, mode) = (self.float_format()?, self.need(self.one_of(&["rna", "rn", "rz"]))?);
        let (tidying, stays_finite) = (self.tidying(), self.has("satfinite"));
        self.compute(Format::of(Type::F32), |[number]| {
            let bits = tidying.clamp(number).bits();
            let raised = match mode {
                "rna" => bits + UNIT / 2,
                "rn" => bits + (UNIT / 2 - 1) + (bits >> DROPPED & 1),
                _ => bits,
            };
            let is_number = number.unary(Op::FAbs).compares(Ogt, -1.0);
            let result = (is_number.choose(raised, bits.like(u64::MAX >> 33)) & !(UNIT - 1)).to(Type::F32);
            if stays_finite { finite(result, UNIT) } else { result }
        })
    }
}
