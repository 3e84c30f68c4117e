//! A large aggregate that is loaded only to be stored is copied in memory, and never taken apart.

use outrigger_ir::{
    Align, Block, Body, Flags, Instruction, Op, RewriteScratch, Rewriter, Table, Type, Value, limits,
};

use crate::rules::legality::Legality;

/// Up to this size, an access for each member is worth its code.
const SPELT_OUT_BYTES: u64 = 1024;

#[derive(Clone, Copy, PartialEq)]
enum Route {
    /// The value is no such aggregate.
    None,
    /// Nothing has used it yet. It was loaded in this stretch of instructions, in which nothing writes memory.
    Loaded(u32),
    /// Its only store finds it where it was loaded from.
    Direct,
    /// It waits in the frame.
    Slot,
}

pub(super) fn rewrite(legality: &Legality, body: &mut Body, scratch: &mut RewriteScratch) {
    let is_large_load = |record: &Instruction| {
        record.op == Op::Load
            && record.ty.is_aggregate()
            && !record.ty.is_scalable()
            && (SPELT_OUT_BYTES + 1..=limits::VALUE_BYTES).contains(&legality.module.store_size(record.ty))
            && !legality.is_legal(record.ty)
    };
    if !body.values.iter().any(is_large_load) {
        return;
    }
    let routes = routes(body, is_large_load);
    let slot_align = Align::new(legality.module.store_size(legality.rules.word())).unwrap_or_default();
    let copy = |rewriter: &mut Rewriter, op, [to, from]: [Value; 2], ty, accesses: &[Instruction]| {
        let size = legality.index_type(rewriter.body.ty(to));
        let size = rewriter.body.scalar(size, legality.module.store_size(ty));
        let least = accesses
            .iter()
            .filter_map(|it| Align::new(legality.alignment(it, ty)))
            .fold(slot_align, Ord::min);
        let flags = accesses.iter().fold(Flags::empty(), |flags, it| flags | it.flags & Flags::VOLATILE);
        rewriter.emit(Instruction::new(op, Type::VOID, [to, from, size]).with_align(least).with_flags(flags));
    };

    let (mut rewriter, mut slots) = (Rewriter::new(body, scratch), Table::default());
    slots.reset(routes.len(), Value::NONE);
    while let Some(block) = rewriter.next_block() {
        if block == Block::ENTRY {
            let pointer = Type::pointer(legality.module.layout().stack_space);
            for (load, _) in routes.entries().filter(|entry| *entry.1 == Route::Slot) {
                let alloca = Instruction::new(Op::Alloca, pointer, [rewriter.body.scalar(Type::I32, 1)]);
                slots[load] =
                    rewriter.emit(alloca.with_type_payload(rewriter.body.ty(load)).with_align(slot_align));
            }
        }
        while let Some(value) = rewriter.next_instruction() {
            let record = rewriter.body[value];
            let load = if record.op == Op::Store { record.slots[0] } else { value };
            let loaded = rewriter.body[load];
            let (to, from) = (record.slots[1], loaded.slots[0]);
            match (routes[load], record.op) {
                (Route::None, _) => rewriter.keep(value),
                (Route::Direct, Op::Store) => {
                    copy(&mut rewriter, Op::MemMove, [to, from], loaded.ty, &[loaded, record])
                }
                (Route::Slot, Op::Store) => {
                    copy(&mut rewriter, Op::MemCpy, [to, slots[load]], loaded.ty, &[record])
                }
                (Route::Slot, _) => {
                    copy(&mut rewriter, Op::MemCpy, [slots[load], from], loaded.ty, &[record])
                }
                (Route::Direct | Route::Loaded(_), _) => {}
            }
        }
    }
    rewriter.finish();
}

fn routes(body: &Body, is_large_load: impl Fn(&Instruction) -> bool) -> Table<Value, Route> {
    let mut routes: Table<_, _> = body
        .values
        .iter()
        .map(|record| if is_large_load(record) { Route::Slot } else { Route::None })
        .collect();
    let (mut stretch, mut is_used) = (0, Table::default());
    is_used.reset(routes.len(), false);
    for value in body.all_instructions() {
        let record = &body[value];
        for (position, &operand) in body.operands(value).iter().enumerate() {
            is_used[operand] = true;
            routes[operand] = match routes[operand] {
                _ if record.op != Op::Store || position != 0 => Route::None,
                Route::None => Route::None,
                route if route == Route::Loaded(stretch) => Route::Direct,
                _ => Route::Slot,
            };
        }
        if record.op != Op::Load || record.flags.contains(Flags::VOLATILE) {
            stretch += u32::from(!record.op.is_pure());
        } else if routes[value] == Route::Slot && !is_used[value] {
            routes[value] = Route::Loaded(stretch);
        }
    }
    routes
}
