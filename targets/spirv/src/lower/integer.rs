//! The functions of `OpenCL.std` on integers.

use outrigger_ir::{Op, Result, Type, Value};
use smallvec::SmallVec;
use spirv::OpenclStd100Op as Std;

use super::Lowering;
use crate::builtin::{Instruction, malformed};

/// The operations that differ with the sign.
#[derive(Clone, Copy)]
pub(super) struct Sign {
    pub extend: Op,
    shift: Op,
    pub min: Op,
    pub max: Op,
}

pub(super) const SIGNED: Sign = Sign { extend: Op::SExt, shift: Op::AShr, min: Op::SMin, max: Op::SMax };
pub(super) const UNSIGNED: Sign = Sign { extend: Op::ZExt, shift: Op::LShr, min: Op::UMin, max: Op::UMax };

impl Lowering<'_> {
    pub(super) fn integer(&mut self, instruction: &Instruction, function: Std) -> Result<Value> {
        use Std::*;
        let arguments: SmallVec<[_; 3]> = instruction.operands.iter().filter_map(|it| it.id()).collect();
        let lane = self.ir.ty(arguments[0]).lane();
        let bits = lane.int_bits().filter(|bits| (8..=64).contains(bits)).ok_or_else(malformed)?;
        let ops = if format!("{function:?}").starts_with("s_") { SIGNED } else { UNSIGNED };
        let ir = &mut self.ir;
        Ok(match (function, &arguments[..]) {
            (u_abs, &[x]) => x,
            (s_abs, &[x]) => ir.op(Op::Abs, [x]),
            (clz, &[x]) => ir.op(Op::Ctlz, [x]),
            (ctz, &[x]) => ir.op(Op::Cttz, [x]),
            (popcount, &[x]) => ir.op(Op::Ctpop, [x]),
            (rotate, &[x, count]) => ir.op(Op::Fshl, [x, x, count]),
            (s_add_sat, &[x, y]) => ir.op(Op::SAddSat, [x, y]),
            (u_add_sat, &[x, y]) => ir.op(Op::UAddSat, [x, y]),
            (s_sub_sat, &[x, y]) => ir.op(Op::SSubSat, [x, y]),
            (u_sub_sat, &[x, y]) => ir.op(Op::USubSat, [x, y]),
            (s_min | u_min, &[x, y]) => ir.op(ops.min, [x, y]),
            (s_max | u_max, &[x, y]) => ir.op(ops.max, [x, y]),
            (s_mul24 | u_mul24, &[x, y]) => ir.op(Op::Mul, [x, y]),
            (s_abs_diff | u_abs_diff, &[x, y]) => {
                let ends = [ir.op(ops.max, [x, y]), ir.op(ops.min, [x, y])];
                ir.op(Op::Sub, ends)
            }
            (s_clamp | u_clamp, &[x, least, most]) => {
                let raised = ir.op(ops.max, [x, least]);
                ir.op(ops.min, [raised, most])
            }
            // The sum is twice the common bits plus the others, or twice all bits less the others.
            (s_hadd | u_hadd | s_rhadd | u_rhadd, &[x, y]) => {
                let (base, join) =
                    if matches!(function, s_hadd | u_hadd) { (Op::And, Op::Add) } else { (Op::Or, Op::Sub) };
                let others = ir.op(Op::Xor, [x, y]);
                let parts = [ir.op(base, [x, y]), ir.op_by(ops.shift, others, 1)];
                ir.op(join, parts)
            }
            (s_upsample | u_upsample, &[high, low]) => {
                let [high, low] = [high, low].map(|half| ir.resize(Op::ZExt, half, Type::int(2 * bits)));
                let high = ir.op_by(Op::Shl, high, bits.into());
                ir.op(Op::Or, [high, low])
            }
            (s_mul_hi, &[x, y]) => ir.op(Op::SMulHigh, [x, y]),
            (u_mul_hi, &[x, y]) => ir.op(Op::UMulHigh, [x, y]),
            (s_mad24 | u_mad24 | s_mad_hi | u_mad_hi, &[x, y, z]) => {
                let multiply = match function {
                    s_mad_hi => Op::SMulHigh,
                    u_mad_hi => Op::UMulHigh,
                    _ => Op::Mul,
                };
                let product = ir.op(multiply, [x, y]);
                ir.op(Op::Add, [product, z])
            }
            (s_mad_sat | u_mad_sat, &[x, y, z]) => {
                let [x, y, z] = [x, y, z].map(|value| ir.resize(ops.extend, value, Type::int(2 * bits)));
                let product = ir.op(Op::Mul, [x, y]);
                let sum = ir.op(Op::Add, [product, z]);
                self.saturate(sum, ops, lane, ops)
            }
            (nan, &[code]) => {
                let quiet = match instruction.result.lane() {
                    Type::HALF => 0x7e00,
                    Type::F32 => f32::NAN.to_bits().into(),
                    _ => f64::NAN.to_bits(),
                };
                let code = ir.resize(
                    Op::ZExt,
                    code,
                    Type::int(instruction.result.lane().scalar_bits().ok_or_else(malformed)?),
                );
                let pattern = ir.op_by(Op::Or, code, quiet);
                ir.cast(Op::BitCast, pattern, instruction.result)
            }
            _ => return Err(malformed()),
        })
    }

    /// The nearest number to `value` among those of the type `lane`, of at most 64 bits, with the sign `to`.
    pub(super) fn saturate(&mut self, mut value: Value, from: Sign, lane: Type, to: Sign) -> Value {
        let wide = self.ir.ty(value).lane();
        let magnitude =
            |ty: Type, sign: Sign| ty.int_bits().unwrap_or(64) - u32::from(sign.extend == Op::SExt);
        let most = u64::MAX >> (64 - magnitude(lane, to).clamp(1, 64));
        let mut bound = |op, bits, extend| {
            let limit = self.ir.bits(self.ir.like(value, lane), bits);
            let limit = self.ir.resize(extend, limit, wide);
            value = self.ir.op(op, [value, limit]);
        };
        if magnitude(lane, to) < magnitude(wide, from) {
            bound(from.min, most, Op::ZExt);
        }
        match (from.extend, to.extend) {
            (Op::SExt, Op::ZExt) => bound(Op::SMax, 0, Op::ZExt),
            (Op::SExt, _) if lane.int_bits() < wide.int_bits() => bound(Op::SMax, !most, Op::SExt),
            _ => {}
        }
        self.ir.resize(from.extend, value, lane)
    }
}
