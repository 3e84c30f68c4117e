//! `split-offsets`, for targets whose accesses add a constant to their address for nothing.
//!
//! After it, the constant in an index such as `i + 1` is added last, and the addresses of one block that differ
//! only by constants have one base.

use outrigger_ir::{Body, Flags, Instruction, Op, RewriteScratch, Rewriter, ScratchMap, Type, Value};

/// The most instructions that are looked through in one offset.
const DEPTH: u32 = 8;

/// `extension(index) × scale + constant`.
#[derive(Clone, Copy)]
struct Offset {
    index: Value,
    extension: Option<Op>,
    scale: i64,
    constant: i64,
}

/// The pass, with the memory that it keeps from one body to the next.
#[derive(Default)]
pub struct OffsetSplitter {
    /// This block's sums of a pointer and an [`Offset`] with no constant.
    bases: ScratchMap<(Value, Value, Option<Op>, i64), Value>,
}

impl OffsetSplitter {
    /// Runs the pass on a legal body, for a target that has `mul` and `shl` on offsets.
    pub fn run(&mut self, body: &mut Body, scratch: &mut RewriteScratch) {
        let is_indexed =
            |body: &Body, it: &Instruction| it.op == Op::PtrAdd && body[it.slots[1]].op != Op::Scalar;
        if !body.values.iter().any(|record| is_indexed(body, record)) {
            return;
        }
        let mut rewriter = Rewriter::new(body, scratch);
        while rewriter.next_block().is_some() {
            self.bases.clear();
            while let Some(value) = rewriter.next_instruction() {
                match rewriter.body[value].op {
                    Op::PtrAdd => self.split(&mut rewriter, value),
                    _ => rewriter.keep(value),
                }
            }
        }
        rewriter.finish();
    }

    fn split(&mut self, rewriter: &mut Rewriter<'_>, sum: Value) {
        let Instruction { ty, slots: [mut pointer, step, _], .. } = rewriter.body[sum];
        let (body, index_type) = (&*rewriter.body, rewriter.body.ty(step));
        let mut constant = 0i64;
        if body[pointer].op == Op::PtrAdd
            && let Some(earlier) = body[body[pointer].slots[1]].as_signed()
        {
            (pointer, constant) = (body[pointer].slots[0], earlier);
        }
        let base = match body[step].as_signed() {
            Some(_) if constant == 0 => return rewriter.keep(sum),
            Some(step) => {
                constant = constant.wrapping_add(step);
                pointer
            }
            None => {
                let offset = take_apart(body, step);
                constant = constant.wrapping_add(offset.constant);
                let key = (pointer, offset.index, offset.extension, offset.scale);
                *self.bases.entry(key).or_insert_with(|| {
                    let step =
                        if offset.constant == 0 { step } else { put_together(rewriter, offset, index_type) };
                    rewriter.emit(Instruction::new(Op::PtrAdd, ty, [pointer, step]))
                })
            }
        };
        if constant == 0 {
            return rewriter.replace(sum, base);
        }
        let constant = rewriter.body.scalar(index_type, constant as u64);
        rewriter.body[sum] = Instruction::new(Op::PtrAdd, ty, [base, constant]).with_origin(rewriter.origin);
        rewriter.keep(sum);
    }
}

fn take_apart(body: &Body, step: Value) -> Offset {
    let mut offset = Offset { index: step, extension: None, scale: 1, constant: 0 };
    for _ in 0..DEPTH {
        let Instruction { op, flags, slots: [left, right, _], .. } = body[offset.index];
        // Under an extension, only a sum that doesn't wrap is the sum of its extended terms.
        let (is_exact, number) = match offset.extension {
            _ if !matches!(op, Op::Add | Op::Or | Op::Mul | Op::Shl) => (false, None),
            None => (true, body[right].as_signed()),
            Some(Op::SExt) => (flags.contains(Flags::NSW), body[right].as_signed()),
            Some(_) => (flags.contains(Flags::NUW), body[right].as_scalar().map(|number| number as i64)),
        };
        match (op, number, offset.extension) {
            (Op::Add | Op::Or, Some(number), _)
                if is_exact && op == Op::Add || flags.contains(Flags::DISJOINT) =>
            {
                offset.constant = offset.constant.wrapping_add(number.wrapping_mul(offset.scale));
            }
            (Op::Mul, Some(number), None) => offset.scale = offset.scale.wrapping_mul(number),
            (Op::Shl, Some(shift @ 0..64), None) => offset.scale <<= shift,
            (Op::SExt | Op::ZExt, _, None) if body.ty(left) != Type::I1 => offset.extension = Some(op),
            _ => break,
        }
        offset.index = left;
    }
    offset
}

/// Computes an offset without its constant.
fn put_together(rewriter: &mut Rewriter<'_>, offset: Offset, ty: Type) -> Value {
    let index =
        offset.extension.map_or(offset.index, |op| rewriter.emit(Instruction::new(op, ty, [offset.index])));
    let (op, number) = match rewriter.body.scalar(ty, offset.scale as u64) {
        _ if offset.scale == 1 => return index,
        scale if let Some(bits) = rewriter.body[scale].as_scalar().filter(|bits| bits.is_power_of_two()) => {
            (Op::Shl, rewriter.body.scalar(ty, bits.ilog2().into()))
        }
        scale => (Op::Mul, scale),
    };
    rewriter.emit(Instruction::new(op, ty, [index, number]))
}
