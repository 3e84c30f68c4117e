//! Relations, and the functions that load, store, pick and shuffle lanes.

use outrigger_ir::{FloatPredicate, Instruction as Record, IntPredicate, Op, Result, Type, Value};
use spirv::{FPRoundingMode, Op as Core, OpenclStd100Op as Std};

use super::{Lowering, operands};
use crate::builtin::{Instruction, malformed};

/// Masks of `llvm.is.fpclass`.
const NANS: u32 = 0x003;
const INFINITIES: u32 = 0x204;
const NORMALS: u32 = 0x108;
const FINITES: u32 = 0x1f8;

impl Lowering<'_> {
    pub(super) fn relation(&mut self, instruction: &Instruction, op: Core) -> Result<Option<Value>> {
        let predicate = match op {
            Core::FOrdEqual => FloatPredicate::Oeq,
            Core::FUnordNotEqual => FloatPredicate::Une,
            Core::FOrdGreaterThan => FloatPredicate::Ogt,
            Core::FOrdGreaterThanEqual => FloatPredicate::Oge,
            Core::FOrdLessThan => FloatPredicate::Olt,
            Core::FOrdLessThanEqual => FloatPredicate::Ole,
            Core::FOrdNotEqual | Core::LessOrGreater => FloatPredicate::One,
            Core::Ordered => FloatPredicate::Ord,
            Core::Unordered => FloatPredicate::Uno,
            _ => return instruction.id(0).map_or(Ok(None), |first| self.on_lanes(instruction, op, first)),
        };
        let [a, b] = operands(instruction)?;
        Ok(Some(self.ir.compare_floats(predicate, a, b)))
    }

    fn on_lanes(&mut self, instruction: &Instruction, op: Core, first: Value) -> Result<Option<Value>> {
        let class = |mask| Record::new(Op::IsFpClass, instruction.result, [first]).with_payload(mask);
        Ok(Some(match op {
            Core::IsNan => self.ir.place(class(NANS)),
            Core::IsInf => self.ir.place(class(INFINITIES)),
            Core::IsNormal => self.ir.place(class(NORMALS)),
            Core::IsFinite => self.ir.place(class(FINITES)),
            Core::SignBitSet => {
                let bits = self.as_integer(first)?;
                self.ir.compare_by(IntPredicate::Slt, bits, 0)
            }
            Core::Any => self.ir.fold_lanes(Op::Or, first),
            Core::All => self.ir.fold_lanes(Op::And, first),
            Core::Dot => self.dot(first, instruction.id(1)?),
            Core::BitReverse => self.ir.op(Op::BitReverse, [first]),
            Core::BitFieldInsert | Core::BitFieldSExtract | Core::BitFieldUExtract => {
                let values: Vec<_> = instruction.operands.iter().filter_map(|it| it.id()).collect();
                self.ir.bit_field(op, &values)?
            }
            Core::BitCount => {
                let count = self.ir.op(Op::Ctpop, [first]);
                self.ir.resize(Op::ZExt, count, instruction.result.lane())
            }
            Core::VectorTimesScalar => {
                let factors = self.ir.gather(instruction.result, |_, _| instruction.id(1))?;
                self.ir.op(Op::FMul, [first, factors])
            }
            _ => return Ok(None),
        }))
    }

    pub(super) fn vector_function(
        &mut self,
        instruction: &Instruction,
        function: Std,
    ) -> Result<Option<Value>> {
        use Std::*;
        let result = instruction.result;
        Ok(Some(match function {
            vloadn | vload_half | vload_halfn | vloada_halfn => {
                let lane = if function == vloadn { result.lane() } else { Type::HALF };
                let ty = result.with_lane(lane).ok_or_else(malformed)?;
                let address = self.vector_address(operands(instruction)?, ty, function == vloada_halfn)?;
                let value =
                    self.ir.place(Record::new(Op::Load, ty, [address]).with_align(self.ir.alignment(lane)));
                self.ir.cast(Op::FpExt, value, result)
            }
            vstoren | vstore_half | vstore_half_r | vstore_halfn | vstore_halfn_r | vstorea_halfn
            | vstorea_halfn_r => {
                let [mut value, index, base] = operands(instruction)?;
                if function != vstoren {
                    let rounding = instruction.literal(3).ok().and_then(FPRoundingMode::from_u32);
                    value = self.between_floats(value, Type::HALF, rounding)?;
                }
                let ty = self.ir.ty(value);
                let address = self.vector_address(
                    [index, base],
                    ty,
                    matches!(function, vstorea_halfn | vstorea_halfn_r),
                )?;
                let store = Record::new(Op::Store, Type::VOID, [value, address]);
                self.ir.place(store.with_align(self.ir.alignment(ty.lane())))
            }
            shuffle => {
                let [source, mask] = operands(instruction)?;
                self.shuffle(result, [source, source], mask)?
            }
            shuffle2 => self.shuffle(result, operands(instruction)?, instruction.id(2)?)?,
            select => {
                let [otherwise, then, choice] = operands(instruction)?;
                let predicate = if result.is_vector() { IntPredicate::Slt } else { IntPredicate::Ne };
                let choice = self.ir.compare_by(predicate, choice, 0);
                self.ir.select(choice, then, otherwise)
            }
            bitselect => {
                let [otherwise, then, choice] = operands(instruction)?.map(|value| self.as_integer(value));
                let otherwise = otherwise?;
                let differences = self.ir.op(Op::Xor, [otherwise, then?]);
                let changes = self.ir.op(Op::And, [differences, choice?]);
                let bits = self.ir.op(Op::Xor, [otherwise, changes]);
                self.ir.cast(Op::BitCast, bits, result)
            }
            prefetch => instruction.id(0)?,
            _ => return Ok(None),
        }))
    }

    /// Where the vector `index` stands among those of type `ty` at `base`. Three lanes take four if `padded`.
    fn vector_address(&mut self, [index, base]: [Value; 2], ty: Type, padded: bool) -> Result<Value> {
        let lanes = ty.lanes().unwrap_or(1);
        let lanes = if padded { lanes.next_power_of_two() } else { lanes };
        let bytes = ty.lane().scalar_bits().ok_or_else(malformed)? / 8 * lanes;
        let offset = self.ir.op_by(Op::Mul, index, bytes.into());
        Ok(self.ir.op(Op::PtrAdd, [base, offset]))
    }

    fn shuffle(&mut self, result: Type, sources: [Value; 2], mask: Value) -> Result<Value> {
        let lanes = u64::from(self.ir.ty(sources[0]).lanes().ok_or_else(malformed)?);
        self.ir.gather(result, |ir, lane| {
            let choice = ir.lane(mask, lane);
            let (place, side) = (ir.op_by(Op::And, choice, lanes - 1), ir.op_by(Op::And, choice, lanes));
            let is_second = ir.compare_by(IntPredicate::Ne, side, 0);
            let source = if sources[0] == sources[1] {
                sources[0]
            } else {
                ir.select(is_second, sources[1], sources[0])
            };
            Ok(ir.lane_at(source, place))
        })
    }
}
