//! The operations that only compute.

use outrigger_ir::{Flags, FloatPredicate, Instruction, IntPredicate, Op as Ir, Type, Value, error};
use smallvec::SmallVec;
use spirv::{Decoration, Op, OpenclStd100Op as OpenCl};

use super::{Item, Writer};
use crate::fast_math;
use crate::grammar::Kind;
use crate::machine::NO_WRAP;
use crate::module::{Id, Version};
use crate::write::storage::{GENERIC, Typed};
use crate::write::stream::Key;

/// The instruction that takes the same operands as `op`, on numbers.
#[inline]
fn core(op: Ir) -> Option<Op> {
    Some(match op {
        Ir::Add => Op::IAdd,
        Ir::Sub => Op::ISub,
        Ir::Mul => Op::IMul,
        Ir::UDiv => Op::UDiv,
        Ir::SDiv => Op::SDiv,
        Ir::URem => Op::UMod,
        Ir::SRem => Op::SRem,
        Ir::And => Op::BitwiseAnd,
        Ir::Or => Op::BitwiseOr,
        Ir::Xor => Op::BitwiseXor,
        Ir::Shl => Op::ShiftLeftLogical,
        Ir::LShr => Op::ShiftRightLogical,
        Ir::AShr => Op::ShiftRightArithmetic,
        Ir::FNeg => Op::FNegate,
        Ir::FAdd => Op::FAdd,
        Ir::FSub => Op::FSub,
        Ir::FMul => Op::FMul,
        Ir::FDiv => Op::FDiv,
        Ir::Trunc | Ir::ZExt => Op::UConvert,
        Ir::SExt => Op::SConvert,
        Ir::FpTrunc | Ir::FpExt => Op::FConvert,
        Ir::FpToUi => Op::ConvertFToU,
        Ir::FpToSi => Op::ConvertFToS,
        Ir::UiToFp => Op::ConvertUToF,
        Ir::SiToFp => Op::ConvertSToF,
        _ => return None,
    })
}

/// The same in `OpenCL.std`.
fn extended(op: Ir) -> Option<OpenCl> {
    use OpenCl::*;
    Some(match op {
        Ir::SMin => s_min,
        Ir::SMax => s_max,
        Ir::UMin => u_min,
        Ir::UMax => u_max,
        Ir::Abs => s_abs,
        Ir::Ctlz => clz,
        Ir::Cttz => ctz,
        Ir::Ctpop => popcount,
        Ir::SAddSat => s_add_sat,
        Ir::UAddSat => u_add_sat,
        Ir::SSubSat => s_sub_sat,
        Ir::USubSat => u_sub_sat,
        Ir::SMulHigh => s_mul_hi,
        Ir::UMulHigh => u_mul_hi,
        Ir::FRem => fmod,
        Ir::FAbs => fabs,
        Ir::CopySign => copysign,
        Ir::MinNum => fmin,
        Ir::MaxNum => fmax,
        Ir::Fma => fma,
        Ir::FMulAdd => mad,
        Ir::Sqrt => sqrt,
        Ir::Floor => floor,
        Ir::Ceil => ceil,
        Ir::FTrunc => trunc,
        Ir::Round => round,
        Ir::RoundEven => rint,
        Ir::Ldexp => ldexp,
        Ir::Powi => pown,
        Ir::Pow => pow,
        Ir::Exp => exp,
        Ir::Exp2 => exp2,
        Ir::Exp10 => exp10,
        Ir::Log => log,
        Ir::Log2 => log2,
        Ir::Log10 => log10,
        Ir::Sin => sin,
        Ir::Cos => cos,
        Ir::Tan => tan,
        Ir::Asin => asin,
        Ir::Acos => acos,
        Ir::Atan => atan,
        Ir::Atan2 => atan2,
        Ir::Sinh => sinh,
        Ir::Cosh => cosh,
        Ir::Tanh => tanh,
        _ => return None,
    })
}

fn int_comparison(predicate: IntPredicate) -> Op {
    use Op::*;
    [
        IEqual,
        INotEqual,
        UGreaterThan,
        UGreaterThanEqual,
        ULessThan,
        ULessThanEqual,
        SGreaterThan,
        SGreaterThanEqual,
        SLessThan,
        SLessThanEqual,
    ][predicate as usize]
}

/// `None` for the two that ignore their operands.
fn float_comparison(predicate: FloatPredicate) -> Option<Op> {
    use Op::*;
    let ops = [
        FOrdEqual,
        FOrdGreaterThan,
        FOrdGreaterThanEqual,
        FOrdLessThan,
        FOrdLessThanEqual,
        FOrdNotEqual,
        Ordered,
        Unordered,
        FUnordEqual,
        FUnordGreaterThan,
        FUnordGreaterThanEqual,
        FUnordLessThan,
        FUnordLessThanEqual,
        FUnordNotEqual,
    ];
    ops.get((predicate as usize).checked_sub(1)?).copied()
}

impl Writer<'_> {
    #[inline]
    pub(super) fn compute(&mut self, value: Value) -> Item {
        let record = &self.body[value];
        match core(record.op) {
            Some(op) if record.ty.lane() != Type::I1 && self.body.ty(record.slots[0]).lane() != Type::I1 => {
                let first = self.id(record.slots[0]);
                let item = match record.op.arity() {
                    Some(1) => self.emit(op, record.ty, &[first]),
                    _ => {
                        let second = self.id(record.slots[1]);
                        self.emit(op, record.ty, &[first, second])
                    }
                };
                self.hint(record, item.id);
                item
            }
            _ => self.compute_other(value),
        }
    }

    fn compute_other(&mut self, value: Value) -> Item {
        let record = &self.body[value];
        let (ty, [first, second, _]) = (record.ty, record.slots);
        match record.op {
            Ir::And => self.apply(Op::LogicalAnd, record),
            Ir::Or => self.apply(Op::LogicalOr, record),
            Ir::Xor => self.apply(Op::LogicalNotEqual, record),
            Ir::ZExt | Ir::SExt => {
                let truth = self.id(first);
                self.widen_truth(truth, ty, if record.op == Ir::ZExt { 1 } else { u64::MAX })
            }
            Ir::Trunc => {
                let wide = self.body.ty(first);
                let operands = [self.id(first), self.number(wide, 1)];
                let bit = self.emit(Op::BitwiseAnd, wide, &operands).id;
                self.emit(Op::IEqual, ty, &[bit, operands[1]])
            }
            Ir::ICmp if self.body.ty(first).is_pointer() => {
                let addresses = [self.address(first).id, self.address(second).id];
                self.emit(int_comparison(record.int_predicate()), ty, &addresses)
            }
            Ir::ICmp => self.apply(int_comparison(record.int_predicate()), record),
            Ir::FCmp => match float_comparison(record.float_predicate()) {
                Some(op) => self.apply(op, record),
                None => Item { id: self.number(ty, (record.detail != 0).into()), typed: ty.into() },
            },
            Ir::Select => self.select(value),
            Ir::Fshl | Ir::Fshr => self.funnel_shift(record),
            Ir::Freeze if self.is_undefined(first) => {
                let typed = self.preferred(value);
                Item { id: self.share(Key::Null(typed)), typed }
            }
            Ir::Freeze => self.item(first),
            Ir::BitCast if self.body.ty(first) == ty => self.item(first),
            Ir::BitCast => self.apply(Op::Bitcast, record),
            Ir::PtrToInt => self.address(first),
            Ir::IntToPtr => {
                let address = self.id(first);
                self.emit(Op::ConvertUToPtr, self.preferred(value), &[address])
            }
            // The uses that need a generic pointer make one, and the others keep the space.
            Ir::AddrSpaceCast if self.context.plain(ty).space() == GENERIC => self.item(first),
            Ir::AddrSpaceCast => {
                let pointee = self.item(first).typed.pointee;
                let typed = self.context.plain(ty).to(pointee);
                Item { id: self.typed(first, typed), typed }
            }
            Ir::ExtractElement | Ir::InsertElement => self.lane(record),
            Ir::ExtractValue => self.with_numbers(Op::CompositeExtract, record, &[first]),
            Ir::InsertValue => self.with_numbers(Op::CompositeInsert, record, &[second, first]),
            Ir::ShuffleVector => self.with_numbers(Op::VectorShuffle, record, &[first, second]),
            op => match extended(op) {
                Some(instruction) => {
                    let operands = self.ids(record);
                    self.opencl(instruction, ty, &operands)
                }
                None => self.fail(error!("SPIR-V has no `{}` here", op.name())),
            },
        }
    }

    fn ids(&mut self, record: &Instruction) -> SmallVec<[Id; 3]> {
        self.body.operands_of(record).iter().map(|&operand| self.id(operand)).collect()
    }

    /// `op` on the operands of `record`, none of which is a pointer.
    fn apply(&mut self, op: Op, record: &Instruction) -> Item {
        let operands = self.ids(record);
        self.emit(op, record.ty, &operands)
    }

    fn opencl(&mut self, instruction: OpenCl, ty: Type, operands: &[Id]) -> Item {
        let mut words = SmallVec::<[u32; 8]>::from_slice(&[self.share(Key::OpenCl), instruction as u32]);
        words.extend_from_slice(operands);
        self.emit(Op::ExtInst, ty, &words)
    }

    /// Passes on what the flags of an instruction promise, where the module can say it at no cost.
    #[inline]
    fn hint(&mut self, record: &Instruction, id: Id) {
        match record.op {
            Ir::FAdd | Ir::FSub | Ir::FMul | Ir::FDiv => self.hint_at_fast_math(record, id),
            Ir::Add | Ir::Sub | Ir::Mul | Ir::Shl if record.flags.intersects(Flags::NSW | Flags::NUW) => {
                let allowed = &self.context.allowed;
                if allowed.lowest >= Version(4) || allowed.has(NO_WRAP) {
                    self.hint_at_no_wrap(record.flags, id);
                }
            }
            _ => {}
        }
    }

    fn hint_at_no_wrap(&mut self, flags: Flags, id: Id) {
        for (flag, decoration) in
            [(Flags::NSW, Decoration::NoSignedWrap), (Flags::NUW, Decoration::NoUnsignedWrap)]
        {
            if flags.contains(flag)
                && let Some(entry) = Kind::Decoration.enumerant(decoration as u32)
                && self.out.requirements.entry(&self.context.allowed, entry).is_ok()
            {
                self.decorate(id, decoration, &[]);
            }
        }
    }

    fn hint_at_fast_math(&mut self, record: &Instruction, id: Id) {
        // LLVM fuses a product and a sum only if both allow it.
        self.out.forbids_contraction |=
            matches!(record.op, Ir::FMul | Ir::FAdd | Ir::FSub) && !record.flags.contains(Flags::CONTRACT);
        let mode = fast_math::mode(record.flags);
        if !mode.is_empty() {
            self.decorate(id, Decoration::FPFastMathMode, &[mode.bits()]);
        }
    }

    /// A Boolean as an integer that is `one` where it is true.
    pub(super) fn widen_truth(&mut self, truth: Id, ty: Type, one: u64) -> Item {
        let operands = [truth, self.number(ty, one), self.number(ty, 0)];
        self.emit(Op::Select, ty, &operands)
    }

    fn select(&mut self, value: Value) -> Item {
        let Instruction { ty, slots: [condition, then, otherwise], .. } = self.body[value];
        let mut choice = self.id(condition);
        // Before version 1.4, each lane needs a condition of its own.
        if let (Some(lanes), Some(truths), Type::I1) =
            (ty.lanes(), ty.with_lane(Type::I1), self.body.ty(condition))
        {
            choice = self.emit(Op::CompositeConstruct, truths, &[choice; 16][..lanes as usize]).id;
        }
        self.inherit(value, then);
        let typed = self.preferred(value);
        let operands = [choice, self.typed(then, typed), self.typed(otherwise, typed)];
        self.emit(Op::Select, typed, &operands)
    }

    fn funnel_shift(&mut self, record: &Instruction) -> Item {
        let (ty, [high, low, count], is_left) = (record.ty, record.slots, record.op == Ir::Fshl);
        let bits = u64::from(ty.lane().int_bits().unwrap_or(1));
        let [upper, lower] = [self.id(high), self.id(low)];
        let known = self.body[count].as_scalar().map(|count| count % bits);
        let (kept, shifted_in) = match known {
            Some(0) => return self.item(if is_left { high } else { low }),
            Some(count) => {
                let left = if is_left { count } else { bits - count };
                let by = self.number(ty, left);
                if high == low {
                    return self.opencl(OpenCl::rotate, ty, &[upper, by]);
                }
                let rest = self.number(ty, bits - left);
                (
                    self.emit(Op::ShiftLeftLogical, ty, &[upper, by]),
                    self.emit(Op::ShiftRightLogical, ty, &[lower, rest]),
                )
            }
            None if high == low => {
                let count = self.id(count);
                let left = if is_left { count } else { self.emit(Op::SNegate, ty, &[count]).id };
                return self.opencl(OpenCl::rotate, ty, &[upper, left]);
            }
            None => {
                let [count, mask, one] = [self.id(count), self.number(ty, bits - 1), self.number(ty, 1)];
                let mut sides = [(Op::ShiftLeftLogical, upper), (Op::ShiftRightLogical, lower)];
                sides.rotate_left(usize::from(!is_left));
                let [(forth, near), (back, far)] = sides;
                let by = self.emit(Op::BitwiseAnd, ty, &[count, mask]).id;
                // Two steps, since a shift by the whole width has no result.
                let rest = self.emit(Op::BitwiseXor, ty, &[by, mask]).id;
                let far = self.emit(back, ty, &[far, one]).id;
                (self.emit(forth, ty, &[near, by]), self.emit(back, ty, &[far, rest]))
            }
        };
        self.emit(Op::BitwiseOr, ty, &[kept.id, shifted_in.id])
    }

    /// `extractelement` or `insertelement`.
    fn lane(&mut self, record: &Instruction) -> Item {
        let (inserts, ty) = (record.op == Ir::InsertElement, record.ty);
        let lanes = self.body.ty(record.slots[0]).lanes().unwrap_or(0);
        match self.body[record.slots[1 + usize::from(inserts)]].as_scalar() {
            None => {
                self.apply(if inserts { Op::VectorInsertDynamic } else { Op::VectorExtractDynamic }, record)
            }
            Some(lane) if lane >= lanes.into() => {
                Item { id: self.share(Key::Null(ty.into())), typed: ty.into() }
            }
            Some(lane) if inserts => {
                let operands = [self.id(record.slots[1]), self.id(record.slots[0]), lane as u32];
                self.emit(Op::CompositeInsert, ty, &operands)
            }
            Some(lane) => {
                let vector = self.id(record.slots[0]);
                self.emit(Op::CompositeExtract, ty, &[vector, lane as u32])
            }
        }
    }

    /// An instruction that ends with the path or the mask of `record`.
    fn with_numbers(&mut self, op: Op, record: &Instruction, operands: &[Value]) -> Item {
        let operands: SmallVec<[Id; 2]> = operands.iter().map(|&operand| self.plain(operand)).collect();
        let typed: Typed = self.context.plain(record.ty);
        let (start, item) = self.begin(typed);
        self.out.code.words.extend(operands);
        self.body.numbers(record).iter().for_each(|&number| self.out.code.literal(number));
        self.end(op, start);
        item
    }
}
