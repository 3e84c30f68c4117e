//! The built-in variables. A sub-group is a warp.

use outrigger_ir::kernel::{Builtin as Neutral, WARP_SIZE};
use outrigger_ir::{Op, Result, Type, Value};
use spirv::BuiltIn;

use super::Lowering;
use crate::builtin::{Instruction, malformed};

impl Lowering<'_> {
    pub(super) fn variable(&mut self, read: &Instruction, variable: BuiltIn) -> Result<Value> {
        let lane_type = read.result.lane();
        if !lane_type.is_int() {
            return Err(malformed());
        }
        let asked = read.literal(0).map(|lane| self.ir.uint(lane)).or_else(|_| read.id(0)).ok();
        let lanes = (0..read.result.lanes().unwrap_or(1)).map(|lane| {
            let lane = asked.unwrap_or_else(|| self.ir.uint(lane));
            let lane = self.ir.resize(Op::ZExt, lane, Type::I32);
            let value = self.lane_of(variable, lane)?;
            Ok(self.ir.resize(Op::ZExt, value, lane_type))
        });
        let lanes = lanes.collect::<Result<Vec<_>>>()?;
        self.ir.gather(read.result, |_, lane| Ok(lanes[lane as usize]))
    }

    fn lane_of(&mut self, variable: BuiltIn, lane: Value) -> Result<Value> {
        use BuiltIn::*;
        Ok(match variable {
            GlobalInvocationId => self.neutral(Neutral::GlobalId, &[lane]),
            GlobalSize => self.neutral(Neutral::GlobalSize, &[lane]),
            GlobalOffset => self.neutral(Neutral::GlobalOffset, &[lane]),
            LocalInvocationId => self.neutral(Neutral::LocalId, &[lane]),
            WorkgroupSize | EnqueuedWorkgroupSize => self.neutral(Neutral::LocalSize, &[lane]),
            WorkgroupId => self.neutral(Neutral::GroupId, &[lane]),
            NumWorkgroups => self.neutral(Neutral::GroupCount, &[lane]),
            WorkDim => self.neutral(Neutral::Dimensions, &[]),
            LocalInvocationIndex => self.thread(),
            GlobalLinearId => {
                let [ids, offsets] = [Neutral::GlobalId, Neutral::GlobalOffset].map(|it| self.along_axes(it));
                let place = [0, 1, 2].map(|axis| self.ir.op(Op::Sub, [ids[axis], offsets[axis]]));
                self.linear(place, Neutral::GlobalSize)
            }
            SubgroupId => self.neutral(Neutral::WarpId, &[]),
            SubgroupLocalInvocationId => self.neutral(Neutral::LaneId, &[]),
            SubgroupMaxSize => self.ir.uint(WARP_SIZE),
            SubgroupSize => self.warp_size(),
            NumSubgroups | NumEnqueuedSubgroups => {
                let threads = self.threads();
                let rounded = self.ir.op_by(Op::Add, threads, u64::from(WARP_SIZE) - 1);
                self.ir.op_by(Op::UDiv, rounded, WARP_SIZE.into())
            }
            _ => {
                let mask = self.lane_mask(variable)?;
                let (is_first, zero) =
                    (self.ir.compare_by(outrigger_ir::IntPredicate::Eq, lane, 0), self.ir.uint(0));
                self.ir.select(is_first, mask, zero)
            }
        })
    }

    /// The lanes of the warp that stand to the caller's as `variable` says.
    pub(super) fn lane_mask(&mut self, variable: BuiltIn) -> Result<Value> {
        let (one, lane) = (self.ir.uint(1), self.neutral(Neutral::LaneId, &[]));
        let own = self.ir.op(Op::Shl, [one, lane]);
        let below = self.ir.op(Op::Sub, [own, one]);
        let up_to = self.ir.op(Op::Or, [below, own]);
        let others = match variable {
            BuiltIn::SubgroupEqMask => return Ok(own),
            BuiltIn::SubgroupLtMask => return Ok(below),
            BuiltIn::SubgroupLeMask => return Ok(up_to),
            BuiltIn::SubgroupGeMask => below,
            BuiltIn::SubgroupGtMask => up_to,
            _ => return Err(malformed()),
        };
        let all = self.all_lanes();
        Ok(self.ir.op(Op::Xor, [all, others]))
    }

    fn along_axes(&mut self, query: Neutral) -> [Value; 3] {
        [0, 1, 2].map(|axis| {
            let axis = self.ir.uint(axis);
            self.neutral(query, &[axis])
        })
    }

    /// The number of a place in a box of these `sizes`, counting along x first.
    pub(super) fn linear(&mut self, [x, y, z]: [Value; 3], sizes: Neutral) -> Value {
        let [width, height, _] = self.along_axes(sizes);
        [(height, y), (width, x)].into_iter().fold(z, |outer, (size, inner)| {
            let start = self.ir.op(Op::Mul, [outer, size]);
            self.ir.op(Op::Add, [start, inner])
        })
    }

    /// The thread's number in its group, as `i32`.
    pub(super) fn thread(&mut self) -> Value {
        let place = self.along_axes(Neutral::LocalId);
        let number = self.linear(place, Neutral::LocalSize);
        self.ir.resize(Op::ZExt, number, Type::I32)
    }

    /// The number of threads in a group, as `i32`.
    pub(super) fn threads(&mut self) -> Value {
        let [width, height, depth] = self.along_axes(Neutral::LocalSize);
        let area = self.ir.op(Op::Mul, [width, height]);
        let threads = self.ir.op(Op::Mul, [area, depth]);
        self.ir.resize(Op::ZExt, threads, Type::I32)
    }

    /// The number of lanes in this warp. A group's last may have fewer than the others.
    pub(super) fn warp_size(&mut self) -> Value {
        let (threads, warp) = (self.threads(), self.neutral(Neutral::WarpId, &[]));
        let before = self.ir.op_by(Op::Mul, warp, WARP_SIZE.into());
        let left = self.ir.op(Op::Sub, [threads, before]);
        self.ir.op_by(Op::UMin, left, WARP_SIZE.into())
    }

    /// The mask of the lanes that this warp has.
    pub(super) fn all_lanes(&mut self) -> Value {
        let (ones, most, size) = (self.ir.uint(u32::MAX), self.ir.uint(WARP_SIZE), self.warp_size());
        let absent = self.ir.op(Op::Sub, [most, size]);
        self.ir.op(Op::LShr, [ones, absent])
    }
}
