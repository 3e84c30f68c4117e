//! Atomic operations in terms of `cmpxchg`, or of plain accesses where no other thread can see them.

use outrigger_ir::IntPredicate::*;
use outrigger_ir::{Align, AtomicInfo, Flags, Instruction, Op, Ordering, RmwOperation, Type, error};

use super::memory::Place;
use crate::rules::legality::Action;
use crate::sweep::{Operation, Term};

/// What `atomicrmw` stores.
fn modified<'s>(operation: RmwOperation, old: Term<'s>, operand: Term<'s>) -> Option<Term<'s>> {
    use RmwOperation::*;
    Some(match operation {
        Xchg => operand,
        Nand => !(old & operand),
        UIncWrap => old.is(Ult, operand).select(old + 1, 0),
        UDecWrap => (old.is(Eq, 0) | old.is(Ugt, operand)).select(operand, old - 1),
        USubCond => old.is(Uge, operand).select(old - operand, old),
        _ => old.binary(operation.op()?, operand),
    })
}

fn info(operation: Operation<'_>) -> AtomicInfo {
    operation.sweep.read(|body| body.atomic(&operation))
}

pub(crate) fn unshare(operation: Operation<'_>) -> Option<Term<'_>> {
    let ty = operation.query().ty;
    let place = || Place::of(operation, usize::from(operation.op == Op::AtomicStore), ty);
    match operation.op {
        Op::Fence => {}
        Op::AtomicStore => place().store(operation.operand(0)),
        Op::AtomicLoad => return Some(place().load(ty)),
        Op::AtomicRmw => {
            let old = place().load(ty);
            place().store(modified(info(operation).operation, old, operation.operand(1))?);
            return Some(old);
        }
        Op::CmpXchg => {
            let (old, [_, expected, new]) = (place().load(ty), operation.operands());
            let matches = old.is(Eq, expected);
            operation.sweep.when(matches, || place().store(new));
            return Some(operation.pair(old, matches));
        }
        _ => return None,
    }
    Some(operation.sweep.nothing())
}

pub(super) fn expand(operation: Operation<'_>) -> Option<Term<'_>> {
    let (sweep, query) = (operation.sweep, operation.query());
    let (ty, int) = (query.ty, sweep.int_like(query.ty));
    let address = operation.operand(usize::from(operation.op == Op::AtomicStore));
    let exchange = Exchange { operation, address, align: operation.align() };
    let word_for = |op| {
        let wider =
            sweep.rules.widths.iter().map(|&bits| Type::int(bits)).filter(|it| it.int_bits() > ty.int_bits());
        let mut capable =
            wider.filter(|&it| matches!(sweep.action(op, it, it), Some(Action::Legal | Action::Call(_))));
        capable.next().filter(|_| query.aligned)
    };
    Some(match operation.op {
        Op::AtomicLoad if ty != int => operation.again(int, &[address]).reinterpret(ty),
        // The memory may be constant, so it isn't written if that can be helped.
        Op::AtomicLoad if let Some(word) = word_for(Op::AtomicLoad) => {
            let (around, shift) = exchange.around(ty, word);
            let load = Instruction::new(Op::AtomicLoad, word, [around.address.value]);
            let (load, info) = (load.with_align(around.align).with_flags(operation.flags), info(operation));
            (sweep.emit(load.with_payload(sweep.write(|body| body.add_atomic(info)))) >> shift).trunc(ty)
        }
        Op::AtomicLoad => exchange.once(sweep.int(int, 0), sweep.int(int, 0)).0,
        Op::AtomicStore if ty != int => {
            operation.again(Type::VOID, &[operation.operand(0).to_int(), address])
        }
        Op::AtomicStore => {
            let info = AtomicInfo { operation: RmwOperation::Xchg, ..strengthened(info(operation)) };
            let swap = Instruction::new(Op::AtomicRmw, ty, [address.value, operation.slots[0]]);
            let swap = swap.with_align(operation.align()).with_flags(operation.flags);
            sweep.emit(swap.with_payload(sweep.write(|body| body.add_atomic(info))));
            sweep.nothing()
        }
        Op::AtomicRmw if ty != int && info(operation).operation == RmwOperation::Xchg => {
            operation.again(int, &[address, operation.operand(1).to_int()]).reinterpret(ty)
        }
        Op::AtomicRmw => {
            let guess = Place::of(operation, 0, ty).load(int).unary(Op::Freeze);
            let [old] = sweep.repeat([guess], |[guess]| {
                let new = modified(info(operation).operation, guess.reinterpret(ty), operation.operand(1));
                let (found, exchanged) =
                    exchange.once(guess, new.unwrap_or_else(|| operation.gap()).to_int());
                ([found], !exchanged)
            });
            old.reinterpret(ty)
        }
        _ if ty != int => {
            let (old, exchanged) =
                exchange.once(operation.operand(1).to_int(), operation.operand(2).to_int());
            operation.pair(old.reinterpret(ty), exchanged)
        }
        _ if let Some(word) = word_for(Op::CmpXchg) => exchange.within(word),
        _ => {
            let (cause, help) = match query.aligned {
                true => ("", "use a narrower type, or a lock"),
                false => ("misaligned ", "align the object to its size"),
            };
            operation.fail(error!("the target has no {cause}atomic operation on {ty:?}").with_help(help))
        }
    })
}

/// With an ordering that read-modify-write operations allow.
fn strengthened(info: AtomicInfo) -> AtomicInfo {
    AtomicInfo {
        ordering: if info.ordering == Ordering::Unordered { Ordering::Monotonic } else { info.ordering },
        ..info
    }
}

/// Makes `cmpxchg` instructions with the ordering and scope of an atomic operation.
#[derive(Clone, Copy)]
struct Exchange<'s> {
    operation: Operation<'s>,
    address: Term<'s>,
    align: Align,
}

impl<'s> Exchange<'s> {
    /// What was found, and whether it was replaced.
    fn once(self, expected: Term<'s>, new: Term<'s>) -> (Term<'s>, Term<'s>) {
        let (sweep, mut info) = (self.operation.sweep, strengthened(info(self.operation)));
        if self.operation.op != Op::CmpXchg {
            info.operation = RmwOperation::default();
            info.failure = match info.ordering {
                Ordering::Release => Ordering::Monotonic,
                Ordering::AcquireRelease => Ordering::Acquire,
                ordering => ordering,
            };
        }
        let ty = sweep.module.types.tuple(&[new.ty, Type::I1]);
        let operands = [self.address, expected, new].map(|operand| operand.value);
        let record =
            sweep.write(|body| body.pooled(Op::CmpXchg, ty, operands).with_payload(body.add_atomic(info)));
        let result =
            sweep.emit(record.with_align(self.align).with_flags(self.operation.flags & Flags::VOLATILE));
        (result.member(0), result.member(1))
    }

    /// The same for the `word` around the `narrow` object, and how many bits up the object lies in it.
    fn around(self, narrow: Type, word: Type) -> (Self, Term<'s>) {
        let (Self { operation, address, .. }, sweep) = (self, self.operation.sweep);
        let (size, word_size) = (sweep.module.store_size(narrow), sweep.module.store_size(word));
        let offset = match sweep.alignment(&operation, narrow) >= word_size {
            true => sweep.int(sweep.int_like(address.ty), 0),
            false => address.to_int() & (word_size - 1),
        };
        let from_low_end =
            if sweep.module.layout().big_endian { offset ^ (word_size - size) } else { offset };
        let align = Align::new(word_size).unwrap_or_default();
        (Self { address: address.offset(-offset), align, operation }, from_low_end.zext(word) << 3)
    }

    /// A narrow `cmpxchg` as one on the `word` around it, tried again for as long as only the rest differs.
    fn within(self, word: Type) -> Term<'s> {
        let (operation, sweep) = (self.operation, self.operation.sweep);
        let [_, expected, new] = operation.operands();
        let (around, shift) = self.around(new.ty, word);
        let [mask, expected_field, new_field] =
            [new.constant(-1), expected, new].map(|it| it.zext(word) << shift);
        let guess = Place::new(around.address, sweep.module.store_size(word)).load(word).unary(Op::Freeze);
        let [found] = sweep.repeat([guess], |[guess]| {
            let rest = guess & !mask;
            let (found, exchanged) = around.once(rest | expected_field, rest | new_field);
            ([found], !exchanged & (found & mask).is(Eq, expected_field))
        });
        operation.pair((found >> shift).trunc(new.ty), (found & mask).is(Eq, expected_field))
    }
}
