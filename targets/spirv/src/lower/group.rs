//! What the threads of a work-group or a sub-group do together. A work-group's pass values through shared memory,
//! and a sub-group's through shuffles.

use outrigger_ir::IntPredicate::{Eq, Ne, Sge, Slt, Ult};
use outrigger_ir::kernel::{Builtin as Neutral, Space, WARP_SIZE};
use outrigger_ir::{
    Align, ConstantKind, FloatPredicate, Global, GlobalKind, Linkage, Op, Result, Type, Value, Variable, bail,
};
use spirv::{BuiltIn, GroupOperation, Op as Core, Scope};

use super::{Lowering, PREFIX, operands};
use crate::builtin::{Emitter, Instruction, Operand, malformed, space};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Level {
    Group,
    Warp,
}

/// The threads that take part.
#[derive(Clone, Copy)]
enum Team {
    Group,
    /// The lanes in this mask.
    Lanes(Value),
}

/// The operation that an instruction folds values with.
fn combination(op: Core) -> Option<Op> {
    use Core::*;
    Some(match op {
        GroupIAdd | GroupNonUniformIAdd => Op::Add,
        GroupFAdd | GroupNonUniformFAdd => Op::FAdd,
        GroupNonUniformIMul => Op::Mul,
        GroupNonUniformFMul => Op::FMul,
        GroupSMin | GroupNonUniformSMin => Op::SMin,
        GroupUMin | GroupNonUniformUMin => Op::UMin,
        GroupFMin | GroupNonUniformFMin => Op::MinNum,
        GroupSMax | GroupNonUniformSMax => Op::SMax,
        GroupUMax | GroupNonUniformUMax => Op::UMax,
        GroupFMax | GroupNonUniformFMax => Op::MaxNum,
        GroupNonUniformBitwiseAnd | GroupNonUniformLogicalAnd => Op::And,
        GroupNonUniformBitwiseOr | GroupNonUniformLogicalOr => Op::Or,
        GroupNonUniformBitwiseXor | GroupNonUniformLogicalXor => Op::Xor,
        _ => return None,
    })
}

impl Lowering<'_> {
    pub(super) fn collective(&mut self, instruction: &Instruction, op: Core) -> Result<Option<Value>> {
        use Core::*;
        let is_uniform = (GroupAll as u32..=GroupSMax as u32).contains(&(op as u32));
        let is_sparse =
            (GroupNonUniformElect as u32..=GroupNonUniformLogicalXor as u32).contains(&(op as u32));
        let team = match op {
            GroupAsyncCopy => return self.copy(instruction).map(Some),
            GroupWaitEvents => return self.level(instruction.id(0)?).map(|level| Some(self.barrier(level))),
            SubgroupShuffleINTEL
            | SubgroupShuffleXorINTEL
            | SubgroupShuffleUpINTEL
            | SubgroupShuffleDownINTEL => {
                return self.intel_shuffle(instruction, op).map(Some);
            }
            _ if is_uniform && self.level(instruction.id(0)?)? == Level::Group => Team::Group,
            _ if is_uniform => Team::Lanes(self.all_lanes()),
            _ if is_sparse || op == GroupNonUniformRotateKHR => {
                Team::Lanes(self.neutral(Neutral::ActiveMask, &[]))
            }
            _ => return Ok(None),
        };
        let value = match (op, team) {
            _ if let Some(combine) = combination(op) => self.fold(team, combine, instruction)?,
            (GroupAll, Team::Group) => self.neutral(Neutral::BarrierAll, &[instruction.id(1)?]),
            (GroupAny, Team::Group) => self.neutral(Neutral::BarrierAny, &[instruction.id(1)?]),
            (_, Team::Group) => {
                let place = self.ir.resize(Op::ZExt, instruction.id(2)?, Type::I64);
                let axes = self.ir.ty(place).lanes().unwrap_or(1);
                let place = [0, 1, 2].map(|axis| {
                    if axis < axes { self.ir.lane(place, axis) } else { self.ir.bits(Type::I64, 0) }
                });
                let thread = self.linear(place, Neutral::LocalSize);
                self.fetch(team, instruction.id(1)?, thread)?
            }
            (_, Team::Lanes(mask)) => self.in_warp(instruction, op, mask)?,
        };
        Ok(Some(value))
    }

    pub(super) fn level(&self, scope: Value) -> Result<Level> {
        match self.known(scope).and_then(|number| Scope::from_u32(number as u32)) {
            Some(Scope::Workgroup) => Ok(Level::Group),
            Some(Scope::Subgroup) => Ok(Level::Warp),
            _ => bail!("only a work-group or a sub-group can act together, and a constant must say which"),
        }
    }

    pub(super) fn barrier(&mut self, level: Level) -> Value {
        match level {
            Level::Group => self.neutral(Neutral::Barrier, &[]),
            Level::Warp => {
                let mask = self.all_lanes();
                self.neutral(Neutral::WarpBarrier, &[mask])
            }
        }
    }

    /// The `value` of the thread or lane numbered `source`.
    fn fetch(&mut self, team: Team, value: Value, source: Value) -> Result<Value> {
        let (ty, source) = (self.ir.ty(value), self.ir.resize(Op::ZExt, source, Type::I32));
        let lanes = (0..ty.lanes().unwrap_or(1)).map(|lane| {
            let scalar = self.ir.lane(value, lane);
            let bits = self.as_integer(scalar)?;
            let fetched = match team {
                Team::Group => self.fetch_in_group(bits, source),
                Team::Lanes(mask) => self.fetch_in_warp(mask, bits, source),
            };
            let fetched = self.ir.resize(Op::ZExt, fetched, self.ir.ty(bits));
            Ok(self.ir.cast(Op::BitCast, fetched, ty.lane()))
        });
        let lanes = lanes.collect::<Result<Vec<_>>>()?;
        self.ir.gather(ty, |_, lane| Ok(lanes[lane as usize]))
    }

    fn fetch_in_group(&mut self, bits: Value, source: Value) -> Value {
        let threads = self.imports.consumer.group_threads().into();
        let board = self.imports.global(self.ir.module, &format!("{PREFIX}board"), |module, name| {
            let (ty, mut variable) = (module.types.array(Type::I64, threads), Variable::default());
            variable.initializer = Some(module.constants.intern(ty, ConstantKind::Undef));
            let mut global = Global::new(name, ty, GlobalKind::Variable(variable));
            (global.address_space, global.linkage) = (Space::Shared as u32, Linkage::Internal);
            global.align = Align::new(8).unwrap_or_default();
            global
        });
        let board = self.ir.body.global(self.ir.module, board);
        let [own, other] = [self.thread(), source].map(|thread| {
            let thread = self.ir.op_by(Op::URem, thread, threads);
            let offset = self.ir.op_by(Op::Mul, thread, 8);
            self.ir.op(Op::PtrAdd, [board, offset])
        });
        let bits = self.ir.resize(Op::ZExt, bits, Type::I64);
        self.ir.store(bits, own);
        self.barrier(Level::Group);
        let fetched = self.ir.load(Type::I64, other);
        self.barrier(Level::Group);
        fetched
    }

    fn fetch_in_warp(&mut self, mask: Value, bits: Value, source: Value) -> Value {
        let source = self.ir.op_by(Op::URem, source, WARP_SIZE.into());
        let word = |this: &mut Self, bits| {
            let word = this.ir.resize(Op::ZExt, bits, Type::I32);
            let word = this.neutral(Neutral::Shuffle, &[mask, word, source]);
            this.ir.resize(Op::ZExt, word, this.ir.ty(bits))
        };
        let low = word(self, bits);
        if self.ir.ty(bits) != Type::I64 {
            return low;
        }
        let high = self.ir.op_by(Op::LShr, bits, 32);
        let high = word(self, high);
        let high = self.ir.op_by(Op::Shl, high, 32);
        self.ir.op(Op::Or, [high, low])
    }

    /// A reduction or a scan. Each thread links to the one before it, and each step doubles the reach of the links.
    fn fold(&mut self, team: Team, combine: Op, instruction: &Instruction) -> Result<Value> {
        let (kind, mut value) = (GroupOperation::from_u32(instruction.literal(1)?), instruction.id(2)?);
        let (first_link, last, most) = match team {
            Team::Group => {
                let [link, last] =
                    [self.thread(), self.threads()].map(|number| self.ir.op_by(Op::Sub, number, 1));
                (link, last, self.imports.consumer.group_threads())
            }
            Team::Lanes(mask) => {
                let peers = instruction.id(3).map_or(mask, |size| self.cluster(mask, size));
                let below = self.lane_mask(BuiltIn::SubgroupLtMask)?;
                let before = self.ir.op(Op::And, [peers, below]);
                (self.highest_bit(before), self.highest_bit(peers), WARP_SIZE)
            }
        };
        let mut link = first_link;
        for step in 0..most.ilog2() {
            let (is_linked, earlier) = (self.ir.compare_by(Sge, link, 0), self.fetch(team, value, link)?);
            let joined = self.ir.op(combine, [earlier, value]);
            value = self.ir.select(is_linked, joined, value);
            let further = match team {
                Team::Group => self.ir.op_by(Op::Sub, link, 1 << step),
                Team::Lanes(_) => self.fetch(team, link, link)?,
            };
            link = self.ir.select(is_linked, further, link);
        }
        match kind {
            Some(GroupOperation::InclusiveScan) => Ok(value),
            Some(GroupOperation::Reduce | GroupOperation::ClusteredReduce) => self.fetch(team, value, last),
            Some(GroupOperation::ExclusiveScan) => {
                let (earlier, identity) =
                    (self.fetch(team, value, first_link)?, self.identity(combine, value)?);
                let is_first = self.ir.compare_by(Slt, first_link, 0);
                Ok(self.ir.select(is_first, identity, earlier))
            }
            _ => Err(malformed()),
        }
    }

    /// What `combine` leaves every value of the type of `like` as it is with.
    fn identity(&mut self, combine: Op, like: Value) -> Result<Value> {
        let ty = self.ir.ty(like);
        let sign = 1 << (ty.lane().scalar_bits().ok_or_else(malformed)? - 1);
        let real = match combine {
            Op::FMul => 1.0,
            Op::MinNum => f32::INFINITY,
            Op::MaxNum => f32::NEG_INFINITY,
            Op::Mul => return self.constant(ty, 1),
            Op::And | Op::UMin => return self.constant(ty, u64::MAX),
            Op::SMin => return self.constant(ty, sign - 1),
            Op::SMax => return self.constant(ty, sign),
            _ => return self.constant(ty, 0),
        };
        let single = self.ir.bits(self.ir.like(like, Type::F32), real.to_bits().into());
        Ok(self.ir.resize(Op::FpExt, single, ty.lane()))
    }

    /// The lanes of `mask` in the caller's aligned run of `size` lanes.
    fn cluster(&mut self, mask: Value, size: Value) -> Value {
        let (size, lane) =
            (self.ir.op_by(Op::UMin, size, WARP_SIZE.into()), self.neutral(Neutral::LaneId, &[]));
        let (ones, most) = (self.ir.uint(u32::MAX), self.ir.uint(WARP_SIZE));
        let (others, place) = (self.ir.op(Op::Sub, [most, size]), self.ir.op(Op::URem, [lane, size]));
        let (run, start) = (self.ir.op(Op::LShr, [ones, others]), self.ir.op(Op::Sub, [lane, place]));
        let run = self.ir.op(Op::Shl, [run, start]);
        self.ir.op(Op::And, [mask, run])
    }

    /// -1 if there is none.
    fn highest_bit(&mut self, bits: Value) -> Value {
        let parts = [self.ir.uint(WARP_SIZE - 1), self.ir.op(Op::Ctlz, [bits])];
        self.ir.op(Op::Sub, parts)
    }

    fn in_warp(&mut self, instruction: &Instruction, op: Core, mask: Value) -> Result<Value> {
        use Core::*;
        let (team, lane, first) =
            (Team::Lanes(mask), self.neutral(Neutral::LaneId, &[]), self.ir.op(Op::Cttz, [mask]));
        let number =
            |this: &mut Self, index| instruction.id(index).map(|it| this.ir.resize(Op::ZExt, it, Type::I32));
        let source = match op {
            GroupNonUniformElect => return Ok(self.ir.compare(Eq, lane, first)),
            GroupAll | GroupNonUniformAll => {
                return Ok(self.neutral(Neutral::VoteAll, &[mask, instruction.id(1)?]));
            }
            GroupAny | GroupNonUniformAny => {
                return Ok(self.neutral(Neutral::VoteAny, &[mask, instruction.id(1)?]));
            }
            GroupNonUniformAllEqual => {
                let own = instruction.id(1)?;
                let other = self.fetch(team, own, first)?;
                let equal = match self.ir.ty(own).lane().is_float() {
                    true => self.ir.compare_floats(FloatPredicate::Oeq, own, other),
                    false => self.ir.compare(Eq, own, other),
                };
                let equal = self.ir.fold_lanes(Op::And, equal);
                return Ok(self.neutral(Neutral::VoteAll, &[mask, equal]));
            }
            GroupNonUniformBallot => {
                let votes = self.neutral(Neutral::Ballot, &[mask, instruction.id(1)?]);
                return self
                    .ir
                    .gather(instruction.result, |ir, word| Ok(if word == 0 { votes } else { ir.uint(0) }));
            }
            GroupNonUniformBroadcastFirst => first,
            GroupBroadcast | GroupNonUniformBroadcast | GroupNonUniformShuffle => number(self, 2)?,
            GroupNonUniformShuffleXor => number(self, 2).map(|bits| self.ir.op(Op::Xor, [lane, bits]))?,
            GroupNonUniformShuffleUp => number(self, 2).map(|delta| self.ir.op(Op::Sub, [lane, delta]))?,
            GroupNonUniformShuffleDown => number(self, 2).map(|delta| self.ir.op(Op::Add, [lane, delta]))?,
            GroupNonUniformRotateKHR => {
                let (delta, size) =
                    (number(self, 2)?, number(self, 3).unwrap_or_else(|_| self.ir.uint(WARP_SIZE)));
                let (moved, within) = (self.ir.op(Op::Add, [lane, delta]), self.ir.op_by(Op::Sub, size, 1));
                let changed = self.ir.op(Op::Xor, [lane, moved]);
                let changed = self.ir.op(Op::And, [changed, within]);
                self.ir.op(Op::Xor, [lane, changed])
            }
            _ => return self.on_ballot(instruction, op, lane),
        };
        self.fetch(team, instruction.id(1)?, source)
    }

    /// Only the first word of a ballot has lanes.
    fn on_ballot(&mut self, instruction: &Instruction, op: Core, lane: Value) -> Result<Value> {
        let ballot = instruction.id(1).or_else(|_| instruction.id(2))?;
        let counted = match instruction.literal(1).ok().and_then(GroupOperation::from_u32) {
            Some(GroupOperation::InclusiveScan) => self.lane_mask(BuiltIn::SubgroupLeMask)?,
            Some(GroupOperation::ExclusiveScan) => self.lane_mask(BuiltIn::SubgroupLtMask)?,
            _ => self.all_lanes(),
        };
        let word = self.ir.lane(ballot, 0);
        let votes = self.ir.op(Op::And, [word, counted]);
        Ok(match op {
            Core::GroupNonUniformBallotBitCount => self.ir.op(Op::Ctpop, [votes]),
            Core::GroupNonUniformBallotFindLSB => self.ir.op(Op::Cttz, [votes]),
            Core::GroupNonUniformBallotFindMSB => self.highest_bit(votes),
            _ => {
                let place = instruction.id(2).map_or(lane, |it| self.ir.resize(Op::ZExt, it, Type::I32));
                let shifted = self.ir.op(Op::LShr, [votes, place]);
                let bit = self.ir.op_by(Op::And, shifted, 1);
                self.ir.compare_by(Ne, bit, 0)
            }
        })
    }

    /// A shift reads the lanes of two values as one run.
    fn intel_shuffle(&mut self, instruction: &Instruction, op: Core) -> Result<Value> {
        let (team, lane) =
            (Team::Lanes(self.neutral(Neutral::ActiveMask, &[])), self.neutral(Neutral::LaneId, &[]));
        let [first, second] = operands(instruction)?;
        let (source, near, far) = match op {
            Core::SubgroupShuffleINTEL => return self.fetch(team, first, second),
            Core::SubgroupShuffleXorINTEL => {
                let source = self.ir.op(Op::Xor, [lane, second]);
                return self.fetch(team, first, source);
            }
            Core::SubgroupShuffleDownINTEL => {
                (self.ir.op(Op::Add, [lane, instruction.id(2)?]), first, second)
            }
            _ => (self.ir.op(Op::Sub, [lane, instruction.id(2)?]), second, first),
        };
        let (near, far) = (self.fetch(team, near, source)?, self.fetch(team, far, source)?);
        let is_near = self.ir.compare_by(Ult, source, WARP_SIZE.into());
        Ok(self.ir.select(is_near, near, far))
    }

    /// The threads share the copy and do it at once, so waiting for it is a barrier.
    fn copy(&mut self, instruction: &Instruction) -> Result<Value> {
        let [scope, to, from, count, stride, event] = operands(instruction)?;
        let Operand::Pointer(_, element) = instruction.operands[1] else { return Err(malformed()) };
        let size = self.ir.bits(Type::I64, self.ir.module.size_of(element));
        let (first, threads) = match self.level(scope)? {
            Level::Group => (self.thread(), self.threads()),
            Level::Warp => (self.neutral(Neutral::LaneId, &[]), self.warp_size()),
        };
        let [count, stride, first, threads] =
            [count, stride, first, threads].map(|it| self.ir.resize(Op::ZExt, it, Type::I64));
        // Only the side in global memory has a stride.
        let strided = self.ir.op(Op::Mul, [stride, size]);
        let steps =
            if self.ir.ty(to) == Type::pointer(space::LOCAL) { [size, strided] } else { [strided, size] };
        let [to, from] = [to, from].map(|pointer| self.ir.cast(Op::AddrSpaceCast, pointer, Type::PTR));
        self.routine("copy", Type::VOID, &[to, steps[0], from, steps[1], size, count, first, threads]);
        Ok(event)
    }
}
