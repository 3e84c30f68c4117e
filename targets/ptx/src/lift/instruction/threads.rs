//! What threads do together: atomic operations, fences, barriers and the operations of a warp.

use outrigger_ir::IntPredicate::{Eq, Ne, Sge, Sle};
use outrigger_ir::kernel::{Builtin, Scope};
use outrigger_ir::{AtomicInfo, Instruction, Op, Ordering, Result, RmwOperation, Type};

use super::Site;
use crate::lift::build::Term;
use crate::lift::format::{Format, Kind};
use crate::lift::syntax::Operand;

const ORDERINGS: &[(&str, Ordering)] = &[
    ("relaxed", Ordering::Monotonic),
    ("acquire", Ordering::Acquire),
    ("release", Ordering::Release),
    ("acq_rel", Ordering::AcquireRelease),
    ("sc", Ordering::Sequential),
];

const SCOPES: &[(&str, Scope)] = &[
    ("cta", Scope::Group),
    ("cluster", Scope::Device),
    ("gpu", Scope::Device),
    ("gl", Scope::Device),
    ("sys", Scope::System),
];

fn operation(word: &str, kind: Kind) -> Option<RmwOperation> {
    use RmwOperation::*;
    Some(match (word, kind) {
        ("exch", _) => Xchg,
        ("add", Kind::Float) => FAdd,
        ("min", Kind::Float) => FMin,
        ("max", Kind::Float) => FMax,
        (_, Kind::Float) => return None,
        ("min", Kind::Unsigned) => UMin,
        ("max", Kind::Unsigned) => UMax,
        ("inc", _) => UIncWrap,
        ("dec", _) => UDecWrap,
        ("add" | "and" | "or" | "xor" | "min" | "max", _) => RmwOperation::from_keyword(word.as_bytes())?,
        _ => return None,
    })
}

fn reduction(word: &str, is_signed: bool) -> Option<Builtin> {
    Some(match (word, is_signed) {
        ("add", _) => Builtin::ReduceAdd,
        ("and", _) => Builtin::ReduceAnd,
        ("or", _) => Builtin::ReduceOr,
        ("xor", _) => Builtin::ReduceXor,
        ("min", true) => Builtin::ReduceSMin,
        ("max", true) => Builtin::ReduceSMax,
        ("min", false) => Builtin::ReduceUMin,
        ("max", false) => Builtin::ReduceUMax,
        _ => return None,
    })
}

impl<'s, 'b> Site<'s, 'b> {
    pub(super) fn ordering(&self) -> Option<Ordering> {
        self.choice(ORDERINGS)
    }

    /// With the instruction's scope.
    pub(super) fn ordered(&self, ordering: Ordering) -> AtomicInfo {
        let scope = self.builder.module.names.intern(self.choice(SCOPES).unwrap_or(Scope::Device).name());
        AtomicInfo { ordering, scope, ..AtomicInfo::default() }
    }

    pub(super) fn relaxed(&self) -> AtomicInfo {
        self.ordered(Ordering::Monotonic)
    }

    pub(super) fn modify(
        &self,
        address: Term<'b>,
        operation: RmwOperation,
        value: Term<'b>,
        info: AtomicInfo,
    ) -> Term<'b> {
        let info = self.builder.body().add_atomic(AtomicInfo { operation, ..info });
        let record = Instruction::new(Op::AtomicRmw, value.ty, [address.value, value.value]);
        self.builder.emit(record.with_align(value.natural_alignment()).with_payload(info))
    }

    fn exchange_if(&self, [address, expected, new]: [Term<'b>; 3], info: AtomicInfo) -> Term<'b> {
        let acquires = matches!(info.ordering, Ordering::Acquire | Ordering::AcquireRelease);
        let failure = if acquires { Ordering::Acquire } else { Ordering::Monotonic };
        let info = self.builder.body().add_atomic(AtomicInfo { failure, ..info });
        let ty = self.builder.module.types.tuple(&[new.ty, Type::I1]);
        let record = self.builder.body().pooled(Op::CmpXchg, ty, [address.value, expected.value, new.value]);
        self.builder.emit(record.with_align(new.natural_alignment()).with_payload(info)).field(new.ty, 0)
    }

    pub(super) fn atomic(&self) -> Result<()> {
        let operands = self.need(self.access_operands().split_at_checked((self.name() == "atom").into()))?;
        let (format, count, space) = (self.format()?, self.lane_count(), self.space());
        let info = self.ordered(self.ordering().unwrap_or(Ordering::Monotonic));
        self.has("noftz");
        let old = match operands.1 {
            [address, expected, new] if self.has("cas") => {
                let [expected, new] = [expected, new].map(|it| self.read(it, format).map(Term::bits));
                vec![self.exchange_if([self.address(address, space)?, expected?, new?], info)]
            }
            [address, values] => {
                let (address, operation) =
                    (self.address(address, space)?, self.modifier(|it| operation(it, format.kind)));
                let operation = self.need(operation)?;
                // Each number of a vector or a pair is atomic on its own.
                let mut offsets = (0..).step_by((format.bytes() / u64::from(format.packed)) as usize);
                let modify = |value: Term<'b>| {
                    let numbers =
                        (0..format.packed).map(|lane| value.piece(format.ty, lane.into())).zip(&mut offsets);
                    let old = numbers
                        .map(|(number, offset)| self.modify(address.offset(offset), operation, number, info));
                    Term::join(&old.collect::<Vec<_>>())
                };
                self.read_lanes(values, format, count)?.into_iter().map(modify).collect()
            }
            _ => return Err(self.unknown()),
        };
        operands.0.iter().try_for_each(|result| self.write_lanes(result, &old, false))
    }

    pub(super) fn fence(&self) -> Result<()> {
        // Proxies and the like narrow what is ordered.
        let default = if self.name() == "membar" { Ordering::Sequential } else { Ordering::AcquireRelease };
        let info = self.ordered(self.ordering().unwrap_or(default));
        self.ignore(|_| true);
        let info = self.builder.body().add_atomic(info);
        self.builder.emit(Instruction::new(Op::Fence, Type::VOID, []).with_payload(info));
        Ok(())
    }

    pub(super) fn barrier(&self) -> Result<()> {
        let (builder, operands) = (self.builder, &self.instruction.operands[..]);
        let is_aligned = self.has("aligned") || self.name() == "bar";
        self.has("cta");
        if self.has("red") {
            return self.barrier_with_vote(is_aligned);
        }
        let numbers = operands.iter().map(|it| self.read(it, Format::B32)).collect::<Result<Vec<_>>>()?;
        match (self.need(self.one_of(&["sync", "arrive"]))?, &numbers[..]) {
            ("sync", [_]) if self.has("warp") => builder.builtin(Builtin::WarpBarrier, &numbers),
            ("sync", [_]) if is_aligned => builder.builtin(Builtin::Barrier, &[]),
            ("sync", &[number]) => builder.builtin(Builtin::BarrierWait, &[number, builder.word(0)]),
            ("sync", [_, _]) => builder.builtin(Builtin::BarrierWait, &numbers),
            (_, [_, _]) => builder.builtin(Builtin::BarrierArrive, &numbers),
            _ => return Err(self.unknown()),
        };
        Ok(())
    }

    fn barrier_with_vote(&self, is_aligned: bool) -> Result<()> {
        use Builtin::{BarrierAll, BarrierAny, BarrierCount, BarrierWaitCount};
        let kinds = [("popc", BarrierCount), ("and", BarrierAll), ("or", BarrierAny)];
        let (builder, kind, _) = (self.builder, self.need(self.choice(&kinds))?, self.format()?);
        let (number, count, vote) = match &self.instruction.operands[..] {
            [_, _, vote] if is_aligned => {
                return self.give(builder.builtin(kind, &[self.read(vote, Format::PREDICATE)?]));
            }
            [_, number, vote] => (number, builder.word(0), vote),
            [_, number, count, vote] => (number, self.read(count, Format::B32)?, vote),
            _ => return Err(self.unknown()),
        };
        let (number, vote) = (self.read(number, Format::B32)?, self.read(vote, Format::PREDICATE)?);
        let tally = |vote| builder.builtin(BarrierWaitCount, &[number, count, vote]);
        self.give(match kind {
            BarrierAll => tally(!vote).is(Eq, 0),
            BarrierAny => tally(vote).is(Ne, 0),
            _ => tally(vote),
        })
    }

    /// The `N` operands after the first, and the mask that follows them. Without `.sync`, the active lanes take part.
    fn with_mask<const N: usize>(&self) -> Result<(&'s [Operand<'s>; N], Term<'b>)> {
        let has_mask = self.has("sync");
        let operands = self.counted(1 + N + usize::from(has_mask))?;
        let mask = if has_mask { self.read(&operands[N + 1], Format::B32)? } else { self.active_mask() };
        Ok((self.need(operands[1..].first_chunk())?, mask))
    }

    fn active_mask(&self) -> Term<'b> {
        self.builder.builtin(Builtin::ActiveMask, &[])
    }

    pub(super) fn shuffle(&self) -> Result<()> {
        let (_, (operands, mask)) = (self.int_format()?, self.with_mask::<3>()?);
        let [value, by, bounds] = operands.each_ref().map(|it| self.read(it, Format::B32));
        let (value, by, bounds, lane) = (value?, by? & 31, bounds?, self.lane());
        let segment = bounds >> 8 & 31;
        let limit = lane & segment | bounds & 31 & !segment;
        let (source, order) = match self.need(self.one_of(&["up", "down", "bfly", "idx"]))? {
            "up" => (lane - by, Sge),
            "down" => (lane + by, Sle),
            "bfly" => (lane ^ by, Sle),
            _ => (lane & segment | by & !segment, Sle),
        };
        let is_within = source.is(order, limit);
        self.give_pair(
            self.builder.builtin(Builtin::Shuffle, &[mask, value, is_within.choose(source, lane)]),
            is_within,
        )
    }

    pub(super) fn poll(&self) -> Result<()> {
        use Builtin::*;
        let builder = self.builder;
        if self.name() == "elect" {
            let (_, mask) = self.with_mask::<0>()?;
            let leader = builder.builtin(Ballot, &[mask, builder.word(1)]).unary(Op::Cttz);
            return self.give_pair(leader, leader.is(Eq, self.lane()));
        }
        let format = self.format()?;
        let (builtin, format) = match self.name() {
            "activemask" => return self.give(self.active_mask()),
            "vote" => {
                let kinds = [("all", VoteAll), ("any", VoteAny), ("uni", VoteUniform), ("ballot", Ballot)];
                (self.choice(&kinds), Format::PREDICATE)
            }
            "match" => (self.choice(&[("any", MatchAny), ("all", MatchAll)]), format),
            _ => (
                self.modifier(|word| reduction(word, format.is_signed())).filter(|_| !format.is_float()),
                format,
            ),
        };
        let ([offer], mask) = self.with_mask()?;
        let result = builder.builtin(self.need(builtin)?, &[mask, self.read(offer, format)?]);
        self.give_pair(result, result.is(Ne, 0))
    }
}
