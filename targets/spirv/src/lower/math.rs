//! The functions of `OpenCL.std` on floats: operations of the IR, routines of the shared runtime, or formulas in them.

use std::f64::consts::PI;

use outrigger_ir::FloatPredicate::{self, Oeq, Oge, Ogt, Ole, Olt, Une, Uno};
use outrigger_ir::{Flags, Instruction as Record, IntPredicate, Op, Result, Type, Value};
use smallvec::SmallVec;
use spirv::OpenclStd100Op as Std;

use super::{Lowering, operands};
use crate::builtin::{Instruction, malformed};

/// The operation of the IR that a function is.
fn operation(function: Std) -> Option<Op> {
    use Std::*;
    Some(match function {
        acos => Op::Acos,
        asin => Op::Asin,
        atan => Op::Atan,
        atan2 => Op::Atan2,
        ceil => Op::Ceil,
        copysign => Op::CopySign,
        cos | half_cos | native_cos => Op::Cos,
        cosh => Op::Cosh,
        exp | half_exp | native_exp => Op::Exp,
        exp2 | half_exp2 | native_exp2 => Op::Exp2,
        exp10 | half_exp10 | native_exp10 => Op::Exp10,
        fabs => Op::FAbs,
        floor => Op::Floor,
        fma => Op::Fma,
        fmax | fmax_common => Op::MaxNum,
        fmin | fmin_common => Op::MinNum,
        fmod => Op::FRem,
        half_divide | native_divide => Op::FDiv,
        ldexp => Op::Ldexp,
        log | half_log | native_log => Op::Log,
        log2 | half_log2 | native_log2 => Op::Log2,
        log10 | half_log10 | native_log10 => Op::Log10,
        mad => Op::FMulAdd,
        pow | native_powr => Op::Pow,
        rint => Op::RoundEven,
        round => Op::Round,
        sin | half_sin | native_sin => Op::Sin,
        sinh => Op::Sinh,
        sqrt | half_sqrt | native_sqrt => Op::Sqrt,
        tan | half_tan | native_tan => Op::Tan,
        tanh => Op::Tanh,
        trunc => Op::FTrunc,
        _ => return None,
    })
}

impl Lowering<'_> {
    pub(super) fn math(&mut self, instruction: &Instruction, function: Std) -> Result<Value> {
        let mut arguments: Vec<_> = instruction.operands.iter().filter_map(|it| it.id()).collect();
        if let Some(op) = operation(function) {
            let value = match (&arguments[..], op.arity()) {
                (&[x], Some(1)) => self.ir.op(op, [x]),
                (&[x, y], Some(2)) => self.ir.op(op, [x, y]),
                (&[x, y, z], Some(3)) => self.ir.op(op, [x, y, z]),
                _ => return Err(malformed()),
            };
            if (Std::native_cos as u32..=Std::native_tan as u32).contains(&(function as u32)) {
                self.ir.body[value].flags |= Flags::APPROXIMATE;
            }
            return Ok(value);
        }
        let lane = self.ir.ty(arguments[0]).lane();
        if !matches!(lane, Type::HALF | Type::F32 | Type::F64) {
            return Err(malformed());
        }
        if function == Std::nextafter {
            return self.next_after(operands(instruction)?);
        }
        for argument in &mut arguments {
            if self.ir.ty(*argument).lane() == Type::HALF {
                *argument = self.ir.resize(Op::FpExt, *argument, Type::F32);
            }
        }
        let address = arguments.pop_if(|&mut last| self.ir.ty(last).is_pointer());
        let value = match address {
            None => self.formula(function, &arguments)?,
            Some(address) => {
                let (value, stored) = self.two_results(function, &arguments, lane)?;
                let stored = self.narrowed(stored, lane);
                self.ir.store(stored, address);
                value
            }
        };
        Ok(self.narrowed(value, lane))
    }

    /// A float with lanes of the type `lane`; an integer as it is.
    fn narrowed(&mut self, value: Value, lane: Type) -> Value {
        if self.ir.ty(value).lane().is_float() { self.ir.resize(Op::FpExt, value, lane) } else { value }
    }

    /// `number`, with the type of the float or double `like`.
    pub(super) fn real(&mut self, like: Value, number: f64) -> Value {
        let ty = self.ir.ty(like);
        self.ir.bits(
            ty,
            if ty.lane() == Type::F64 { number.to_bits() } else { (number as f32).to_bits().into() },
        )
    }

    fn by(&mut self, op: Op, x: Value, number: f64) -> Value {
        let number = self.real(x, number);
        self.ir.op(op, [x, number])
    }

    /// `number op x`.
    fn from(&mut self, op: Op, number: f64, x: Value) -> Value {
        let number = self.real(x, number);
        self.ir.op(op, [number, x])
    }

    pub(super) fn is(&mut self, x: Value, predicate: FloatPredicate, number: f64) -> Value {
        let number = self.real(x, number);
        self.ir.compare_floats(predicate, x, number)
    }

    /// `number` where `condition` holds, and `otherwise` elsewhere.
    fn except(&mut self, condition: Value, number: f64, otherwise: Value) -> Value {
        let number = self.real(otherwise, number);
        self.ir.select(condition, number, otherwise)
    }

    fn is_infinite(&mut self, x: Value) -> Value {
        let size = self.ir.op(Op::FAbs, [x]);
        self.is(size, Oeq, f64::INFINITY)
    }

    /// Calls a routine of libm on each lane.
    fn each_lane(&mut self, stem: &str, arguments: &[Value], result: Option<Type>) -> Result<Value> {
        let lane = self.ir.ty(arguments[0]).lane();
        if arguments.iter().any(|&argument| self.ir.ty(argument) != self.ir.ty(arguments[0])) {
            return Err(malformed());
        }
        let name = format!("{stem}{}", if lane == Type::F32 { "f" } else { "" });
        let ty = self.ir.like(arguments[0], result.unwrap_or(lane));
        let lanes = (0..ty.lanes().unwrap_or(1)).map(|index| {
            let lanes: SmallVec<[_; 2]> = arguments.iter().map(|&it| self.ir.lane(it, index)).collect();
            self.routine(&name, ty.lane(), &lanes)
        });
        let lanes: Vec<_> = lanes.collect();
        self.ir.gather(ty, |_, index| Ok(lanes[index as usize]))
    }

    fn formula(&mut self, function: Std, arguments: &[Value]) -> Result<Value> {
        use Std::*;
        Ok(match (function, arguments) {
            (acosh | asinh | atanh | cbrt | erf | erfc | expm1 | lgamma | log1p | logb | tgamma, [_])
            | (fdim | hypot | remainder, [_, _]) => {
                self.each_lane(&format!("{function:?}"), arguments, None)?
            }
            (ilogb, [_]) => self.each_lane("ilogb", arguments, Some(Type::I32))?,
            (acospi, &[x]) => self.over_pi(Op::Acos, [x]),
            (asinpi, &[x]) => self.over_pi(Op::Asin, [x]),
            (atanpi, &[x]) => self.over_pi(Op::Atan, [x]),
            (atan2pi, &[y, x]) => self.over_pi(Op::Atan2, [y, x]),
            (sinpi, &[x]) => self.sine_of_turns(x),
            (cospi, &[x]) => self.cosine_of_turns(x),
            (tanpi, &[x]) => {
                let ratio = [self.sine_of_turns(x), self.cosine_of_turns(x)];
                self.ir.op(Op::FDiv, ratio)
            }
            (half_recip | native_recip, &[x]) => self.from(Op::FDiv, 1.0, x),
            (rsqrt | half_rsqrt | native_rsqrt, &[x]) => {
                let root = self.ir.op(Op::Sqrt, [x]);
                self.from(Op::FDiv, 1.0, root)
            }
            (maxmag, &[x, y]) => self.by_magnitude(x, y, Ogt, Op::MaxNum),
            (minmag, &[x, y]) => self.by_magnitude(x, y, Olt, Op::MinNum),
            (pown, &[x, n]) => {
                let (x, n) = (
                    self.ir.resize(Op::FpExt, x, Type::F64),
                    self.ir.cast(Op::SiToFp, n, self.ir.like(n, Type::F64)),
                );
                self.ir.op(Op::Pow, [x, n])
            }
            (powr | half_powr, &[x, y]) => self.power_of_positive(x, y),
            (rootn, &[x, n]) => self.root(x, n),
            (degrees, &[x]) => self.by(Op::FMul, x, 180.0 / PI),
            (radians, &[x]) => self.by(Op::FMul, x, PI / 180.0),
            (fclamp, &[x, least, most]) => {
                let raised = self.ir.op(Op::MaxNum, [x, least]);
                self.ir.op(Op::MinNum, [raised, most])
            }
            (mix, &[x, y, share]) => {
                let span = self.ir.op(Op::FSub, [y, x]);
                self.ir.op(Op::FMulAdd, [span, share, x])
            }
            (step, &[edge, x]) => {
                let (is_below, one) = (self.ir.compare_floats(Olt, x, edge), self.real(x, 1.0));
                self.except(is_below, 0.0, one)
            }
            (smoothstep, &[start, end, x]) => self.smooth_step(start, end, x),
            (sign, &[x]) => {
                let (unit, is_zero) = (self.from(Op::CopySign, 1.0, x), self.is(x, Oeq, 0.0));
                let (value, is_nan) = (self.ir.select(is_zero, x, unit), self.is(x, Uno, 0.0));
                self.except(is_nan, 0.0, value)
            }
            _ => self.geometry(function, arguments)?,
        })
    }

    fn over_pi<const N: usize>(&mut self, op: Op, operands: [Value; N]) -> Value {
        let angle = self.ir.op(op, operands);
        self.by(Op::FDiv, angle, PI)
    }

    /// `x` less the nearest even number, exactly: from -1 to 1.
    fn reduced_turns(&mut self, x: Value) -> Value {
        let half = self.by(Op::FMul, x, 0.5);
        let whole = self.ir.op(Op::RoundEven, [half]);
        let even = self.by(Op::FMul, whole, 2.0);
        self.ir.op(Op::FSub, [x, even])
    }

    fn sine_of_turns(&mut self, x: Value) -> Value {
        let turns = self.reduced_turns(x);
        let size = self.ir.op(Op::FAbs, [turns]);
        let rest = self.from(Op::FSub, 1.0, size);
        let folded = self.ir.op(Op::MinNum, [size, rest]);
        let angle = self.by(Op::FMul, folded, PI);
        let (sine, is_whole) = (self.ir.op(Op::Sin, [angle]), self.is(folded, Oeq, 0.0));
        let sign = self.ir.select(is_whole, x, turns);
        self.ir.op(Op::CopySign, [sine, sign])
    }

    fn cosine_of_turns(&mut self, x: Value) -> Value {
        let turns = self.reduced_turns(x);
        let size = self.ir.op(Op::FAbs, [turns]);
        let rest = self.from(Op::FSub, 0.5, size);
        let angle = self.by(Op::FMul, rest, PI);
        self.ir.op(Op::Sin, [angle])
    }

    fn by_magnitude(&mut self, x: Value, y: Value, wins: FloatPredicate, tie: Op) -> Value {
        let [a, b] = [x, y].map(|value| self.ir.op(Op::FAbs, [value]));
        let [first, second] = [(a, b), (b, a)].map(|(a, b)| self.ir.compare_floats(wins, a, b));
        let tie = self.ir.op(tie, [x, y]);
        let otherwise = self.ir.select(second, y, tie);
        self.ir.select(first, x, otherwise)
    }

    /// As `exp(y * log(x))`, and a NaN wherever that is one.
    fn power_of_positive(&mut self, x: Value, y: Value) -> Value {
        let size = self.ir.op(Op::FAbs, [x]);
        let (power, logarithm) = (self.ir.op(Op::Pow, [size, y]), self.ir.op(Op::Log2, [x]));
        let exponent = self.ir.op(Op::FMul, [y, logarithm]);
        let is_invalid = self.is(exponent, Uno, 0.0);
        self.except(is_invalid, f64::NAN, power)
    }

    /// The `n`th root, in doubles.
    fn root(&mut self, x: Value, n: Value) -> Value {
        let x = self.ir.resize(Op::FpExt, x, Type::F64);
        let (degree, size) = (self.ir.cast(Op::SiToFp, n, self.ir.ty(x)), self.ir.op(Op::FAbs, [x]));
        let exponent = self.from(Op::FDiv, 1.0, degree);
        let rough = self.ir.op(Op::Pow, [size, exponent]);
        // The exponent was rounded, and the logarithm magnifies that error.
        let (one, negated) = (self.real(x, 1.0), self.ir.op(Op::FNeg, [degree]));
        let residue = self.ir.op(Op::Fma, [negated, exponent, one]);
        let (error, logarithm) = (self.ir.op(Op::FMul, [residue, exponent]), self.ir.op(Op::Log, [size]));
        let share = self.ir.op(Op::FMul, [error, logarithm]);
        let refined = self.ir.op(Op::Fma, [rough, share, rough]);
        let is_special = self.is(refined, Uno, 0.0);
        let root = self.ir.select(is_special, rough, refined);

        let parity = self.ir.op_by(Op::And, n, 1);
        let (is_odd, is_negative) = (self.ir.compare_by(IntPredicate::Ne, parity, 0), self.is(x, Olt, 0.0));
        let (odd, even) = (self.ir.op(Op::CopySign, [root, x]), self.except(is_negative, f64::NAN, root));
        let (root, is_zeroth) =
            (self.ir.select(is_odd, odd, even), self.ir.compare_by(IntPredicate::Eq, n, 0));
        self.except(is_zeroth, f64::NAN, root)
    }

    fn smooth_step(&mut self, start: Value, end: Value, x: Value) -> Value {
        let ratio = [x, end].map(|value| self.ir.op(Op::FSub, [value, start]));
        let share = self.ir.op(Op::FDiv, ratio);
        let share = self.by(Op::MaxNum, share, 0.0);
        let share = self.by(Op::MinNum, share, 1.0);
        let twice = self.by(Op::FMul, share, 2.0);
        let factors = [self.ir.op(Op::FMul, [share, share]), self.from(Op::FSub, 3.0, twice)];
        self.ir.op(Op::FMul, factors)
    }

    /// A step on the bits, which serves halves too.
    fn next_after(&mut self, [x, y]: [Value; 2]) -> Result<Value> {
        let (ty, bits) = (self.ir.ty(x), self.as_integer(x)?);
        let (zero, least) = (self.ir.bits(ty, 0), self.ir.bits(ty, 1));
        let [rises, is_negative] = [y, zero].map(|other| self.ir.compare_floats(Olt, x, other));
        let grows = self.ir.op(Op::Xor, [rises, is_negative]);
        let [larger, smaller] = [Op::Add, Op::Sub].map(|op| self.ir.op_by(op, bits, 1));
        let stepped = self.ir.select(grows, larger, smaller);
        let cases = [
            (self.ir.compare_floats(Oeq, x, zero), self.ir.op(Op::CopySign, [least, y])),
            (self.ir.compare_floats(Oeq, x, y), y),
            (self.ir.compare_floats(Uno, x, y), self.ir.op(Op::FAdd, [x, y])),
        ];
        let stepped = self.ir.cast(Op::BitCast, stepped, ty);
        Ok(cases
            .into_iter()
            .fold(stepped, |otherwise, (holds, value)| self.ir.select(holds, value, otherwise)))
    }

    /// What a function returns, and what it stores. `lane` is the type that its floats had.
    fn two_results(&mut self, function: Std, arguments: &[Value], lane: Type) -> Result<(Value, Value)> {
        Ok(match (function, arguments) {
            (Std::sincos, &[x]) => (self.ir.op(Op::Sin, [x]), self.ir.op(Op::Cos, [x])),
            (Std::frexp, [_]) => (
                self.each_lane("__frexp_fraction", arguments, None)?,
                self.each_lane("__frexp_exponent", arguments, Some(Type::I32))?,
            ),
            (Std::modf, &[x]) => {
                (self.each_lane("__modf_fraction", arguments, None)?, self.ir.op(Op::FTrunc, [x]))
            }
            (Std::fract, &[x]) => {
                let precision = if lane == Type::HALF {
                    11
                } else if lane == Type::F32 {
                    24
                } else {
                    53
                };
                let whole = self.ir.op(Op::Floor, [x]);
                let fraction = self.ir.op(Op::FSub, [x, whole]);
                let is_full = self.is(fraction, Oge, 1.0 - 0.5f64.powi(precision));
                let fraction = self.except(is_full, 1.0 - 0.5f64.powi(precision), fraction);
                let ends = [self.is_infinite(x), self.is(x, Oeq, 0.0)];
                let (is_end, zero) = (self.ir.op(Op::Or, ends), self.from(Op::CopySign, 0.0, x));
                (self.ir.select(is_end, zero, fraction), whole)
            }
            (Std::lgamma_r, &[x]) => (self.each_lane("lgamma", arguments, None)?, self.sign_of_gamma(x)),
            (Std::remquo, &[x, y]) => (self.each_lane("remainder", arguments, None)?, self.quotient(x, y)?),
            _ => return Err(malformed()),
        })
    }

    /// Zero at the poles.
    fn sign_of_gamma(&mut self, x: Value) -> Value {
        let whole = self.ir.op(Op::Floor, [x]);
        let parity = self.reduced_turns(whole);
        let (is_odd, one) = (self.is(parity, Une, 0.0), self.real(x, 1.0));
        let (sign, is_whole) = (self.except(is_odd, -1.0, one), self.ir.compare_floats(Oeq, x, whole));
        let (sign, on_the_left) = (self.except(is_whole, 0.0, sign), self.is(x, Ole, 0.0));
        let sign = self.ir.select(on_the_left, sign, one);
        self.ir.cast(Op::FpToSi, sign, self.ir.like(x, Type::I32))
    }

    /// The sign and the last seven bits of the rounded quotient. The runtime's own gives only three.
    fn quotient(&mut self, x: Value, y: Value) -> Result<Value> {
        let period = self.by(Op::FMul, y, 128.0);
        let within = self.ir.op(Op::FRem, [x, period]);
        let rest = self.each_lane("remainder", &[within, y], None)?;
        let parts = [within, rest].map(|value| self.ir.op(Op::FDiv, [value, y]));
        let near = self.ir.op(Op::FSub, parts);
        let whole = self.ir.op(Op::RoundEven, [near]);
        let quotient = self.ir.place(Record::new(Op::FpToSiSat, self.ir.like(x, Type::I32), [whole]));
        Ok(self.ir.op_by(Op::SRem, quotient, 128))
    }

    fn geometry(&mut self, function: Std, arguments: &[Value]) -> Result<Value> {
        use Std::*;
        Ok(match (function, arguments) {
            (distance | fast_distance, &[a, b]) => {
                let span = self.ir.op(Op::FSub, [a, b]);
                self.geometry(if function == distance { length } else { fast_length }, &[span])?
            }
            (fast_length, &[a]) => {
                let square = self.dot(a, a);
                self.ir.op(Op::Sqrt, [square])
            }
            (length, &[a]) => {
                let (scaled, scale) = self.scaled(a)?;
                let scaled = self.geometry(fast_length, &[scaled])?;
                self.ir.op(Op::FMul, [scaled, scale])
            }
            (normalize | fast_normalize, &[a]) => {
                let scaled = if function == normalize { self.scaled(a)?.0 } else { a };
                let size = self.geometry(fast_length, &[scaled])?;
                let (sizes, is_zero) =
                    (self.ir.gather(self.ir.ty(a), |_, _| Ok(size))?, self.is(size, Oeq, 0.0));
                let unit = self.ir.op(Op::FDiv, [scaled, sizes]);
                self.ir.select(is_zero, a, unit)
            }
            (cross, &[a, b]) => self.ir.gather(self.ir.ty(a), |ir, lane| {
                let products = [(1, 2), (2, 1)].map(|(first, second)| {
                    let factors = [ir.lane(a, (lane + first) % 3), ir.lane(b, (lane + second) % 3)];
                    ir.op(Op::FMul, factors)
                });
                Ok(if lane < 3 { ir.op(Op::FSub, products) } else { ir.bits(ir.ty(a).lane(), 0) })
            })?,
            _ => return Err(malformed()),
        })
    }

    pub(super) fn dot(&mut self, a: Value, b: Value) -> Value {
        let products = self.ir.op(Op::FMul, [a, b]);
        self.ir.fold_lanes(Op::FAdd, products)
    }

    /// A vector over its largest magnitude, whose squares can't overflow, and that magnitude.
    fn scaled(&mut self, vector: Value) -> Result<(Value, Value)> {
        let sizes = self.ir.op(Op::FAbs, [vector]);
        let largest = self.ir.fold_lanes(Op::MaxNum, sizes);
        let is_zero = self.is(largest, Oeq, 0.0);
        let scale = self.except(is_zero, 1.0, largest);
        let scales = self.ir.gather(self.ir.ty(vector), |_, _| Ok(scale))?;
        let (scaled, is_infinite) = (self.ir.op(Op::FDiv, [vector, scales]), self.is_infinite(vector));
        let unit = self.from(Op::CopySign, 1.0, vector);
        Ok((self.ir.select(is_infinite, unit, scaled), scale))
    }
}
