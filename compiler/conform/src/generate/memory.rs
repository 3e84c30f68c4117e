//! Statements on memory: `@arena`, whose bytes are read at any type, and variables that keep to one.

use outrigger_ir::RmwOperation;

use super::types::{I1, I8, I32, I64, REACH, Ty, Value, list};
use super::{Feature, Generator};

/// Whether a store of `ty` leaves no bits unspecified, and stays within reach.
fn is_plain(ty: &Ty) -> bool {
    (1..=REACH * 8).contains(&ty.bits()) && ty.bits().is_multiple_of(8)
}

impl Generator {
    pub(super) fn offset(&mut self, base: &Value, element: &Ty, index: &Value) -> Value {
        let (flags, wide) = (self.one_of(&["", "inbounds ", "inbounds nuw "]), self.chance(20));
        let index = if wide { self.resize(index, &I64, "zext") } else { index.clone() };
        self.emit(&Ty::Pointer, format!("getelementptr {flags}{element}, {base}, {index}"))
    }

    /// An address in the first half of `@arena`.
    fn aligned(&mut self, align: u32) -> Value {
        if align == 1 && self.chance(40) {
            return self.operand(&Ty::Pointer);
        }
        let (arena, offset) = (Ty::Pointer.value("@arena"), self.masked((REACH - 1) & !(align - 1)));
        self.offset(&arena, &I8, &offset)
    }

    pub(super) fn pointer(&mut self) -> Value {
        let pointer = self.aligned(1);
        if self.chance(70) {
            return pointer;
        }
        let number = self.cast("ptrtoint", &pointer, &I64);
        let flipped = I64.int(self.random.i64(0..16));
        let number = self.binary("xor", &number, &flipped);
        self.cast("inttoptr", &number, &Ty::Pointer)
    }

    fn any_alignment(&mut self) -> u32 {
        self.one_of(&[1, 1, 2, 4, 4, 8, 16])
    }

    /// Maybe a store, and then a load.
    pub(super) fn arena_access(&mut self) -> Value {
        let (value, align) = (self.subject(is_plain, |_| I32), self.any_alignment());
        let (address, volatile) = (self.aligned(align), self.one_of(&["", "", "", "volatile "]));
        if self.chance(60) {
            let value = self.without_nan(&value);
            self.line(format!("store {volatile}{value}, {address}, align {align}"));
        }
        let ty =
            Some(self.any_type()).filter(is_plain).unwrap_or_else(|| Ty::Int(self.one_of(&[8, 16, 24, 32])));
        let step = align * self.random.u32(..3);
        let step = if step * 8 + ty.bits() <= REACH * 8 { step } else { 0 };
        let address = self.offset(&address, &I8, &I32.int(step.into()));
        let loaded = self.emit(&ty, format!("load {volatile}{ty}, {address}, align {align}"));
        self.without_nan(&loaded)
    }

    fn new_variable(&mut self) -> (Value, Ty) {
        let ty = match self.any_type() {
            element if self.chance(30) => Ty::Array(self.random.u32(1..4), element.into()),
            ty => ty,
        };
        let first = self.constant(&ty);
        if self.chance(40) {
            let global = self.name("@g");
            self.globals.push(format!("{global} = internal global {first}"));
            return (Ty::Pointer.value(global), ty);
        }
        let (slot, align) = (self.name("%slot"), self.one_of(&["", "", "", ", align 64"]));
        self.draft
            .allocas
            .push(format!("  {slot} = alloca {ty}{align}\n  store {first}, ptr {slot}, align 1"));
        (Ty::Pointer.value(slot), ty)
    }

    /// Maybe a store to a part of a variable, and then a load of another.
    pub(super) fn variable_access(&mut self) -> Value {
        if self.draft.variables.is_empty() || self.chance(25) {
            let variable = self.new_variable();
            self.draft.variables.push(variable);
        }
        let (address, ty) = self.one_of(&self.draft.variables.clone());
        if self.chance(70) {
            let (address, ty, align) = self.part_of(&address, &ty);
            let value = self.operand(&ty);
            self.line(format!("store {value}, {address}{align}"));
        }
        let (address, ty, align) = self.part_of(&address, &ty);
        self.emit(&ty, format!("load {ty}, {address}{align}"))
    }

    /// The address, type and alignment of a member at any depth, or of the whole.
    fn part_of(&mut self, address: &Value, whole: &Ty) -> (Value, Ty, &'static str) {
        let (mut ty, mut path, mut align) = (whole.clone(), vec![I32.int(0)], "");
        while ty.lanes().is_none() && !ty.members().is_empty() && self.chance(80) {
            let members = ty.members();
            let field = self.random.u32(..members.len() as u32);
            path.push(if matches!(ty, Ty::Array(..)) {
                self.below(members.len() as u32)
            } else {
                I32.int(field.into())
            });
            if matches!(ty, Ty::Struct { packed: true, .. }) {
                align = ", align 1";
            }
            ty = members[field as usize].clone();
        }
        (
            self.emit(&Ty::Pointer, format!("getelementptr inbounds {whole}, {address}, {}", list(path))),
            ty,
            align,
        )
    }

    /// `memset`, `memmove`, or two `memcpy` by way of the stack; and then a load of what was written.
    pub(super) fn bulk_access(&mut self) -> Value {
        let align = self.any_alignment();
        let (to, from) = (self.aligned(align), self.aligned(align));
        let length =
            if self.chance(50) { I32.int(self.random.u32(..=REACH).into()) } else { self.masked(REACH - 1) };
        let length_type = self.one_of(&[I32, I64]);
        let length = self.resize(&length, &length_type, "zext");
        let call = |it: &mut Self, name: &str, to: &Value, from: &Value| {
            let mark = |value: &Value| match value.ty {
                Ty::Pointer => value.ty.value(format!("align {align} {}", value.text)),
                _ => value.clone(),
            };
            let types =
                [&to.ty, &from.ty, &length.ty].into_iter().filter(|ty| **ty != I8).collect::<Vec<_>>();
            it.void_intrinsic(name, &types, &[&mark(to), &mark(from), &length, &I1.int(0)]);
            it.draft.cost += it.draft.repeats * REACH;
        };
        match self.random.u32(..3) {
            0 => {
                let byte = self.operand(&I8);
                call(self, "memset", &to, &byte);
            }
            1 => call(self, "memmove", &to, &from),
            _ if self.has(Feature::DynamicAllocas) && self.chance(40) => {
                let saved = self.intrinsic(&Ty::Pointer, "stacksave", &[&Ty::Pointer], &[]);
                let buffer = self.emit(&Ty::Pointer, format!("alloca i8, {length}, align {align}"));
                call(self, "memcpy", &buffer, &from);
                call(self, "memcpy", &to, &buffer);
                self.void_intrinsic("stackrestore", &[&Ty::Pointer], &[&saved]);
            }
            _ => {
                let (buffer, size) =
                    (Ty::Pointer.value(self.name("%buffer")), self.one_of(&[REACH, REACH, 40_000]));
                self.draft.allocas.push(format!("  {} = alloca [{size} x i8], align {align}", buffer.text));
                call(self, "memcpy", &buffer, &from);
                call(self, "memcpy", &to, &buffer);
            }
        }
        self.emit(&I32, format!("load i32, {to}, align {align}"))
    }

    pub(super) fn atomic_access(&mut self) -> Value {
        let align = self.one_of(&[1, 2, 4, 4, 8]);
        let (ty, address) = (&Ty::Int(align * 8), self.aligned(align));
        let (value, order) = (self.operand(ty), self.one_of(&["monotonic", "seq_cst"]));
        let end = format!("{order}, align {align}");
        let load = |it: &mut Self| it.emit(ty, format!("load atomic {ty}, {address} {end}"));
        match self.random.u32(..5) {
            0 => self.line(format!("store atomic {value}, {address} {end}\n  fence acq_rel")),
            1 => {
                let expected = if self.chance(60) { load(self) } else { self.operand(ty) };
                let pair = self.emit(
                    &Ty::pair(ty, &I1),
                    format!("cmpxchg {address}, {expected}, {value} {order} {end}"),
                );
                self.keep(pair);
            }
            _ => {
                let operations =
                    RmwOperation::ALL.iter().map(|it| it.keyword()).filter(|it| !it.starts_with('f'));
                let operation = self.one_of(&operations.collect::<Vec<_>>());
                let old = self.emit(ty, format!("atomicrmw {operation} {address}, {value} {end}"));
                self.keep(old);
            }
        }
        load(self)
    }

    /// A masked store of a vector, and then a masked load.
    pub(super) fn masked_access(&mut self) -> Value {
        let fits = |ty: &Ty| {
            ty.lanes().is_some() && is_plain(ty) && ty.is_int() && matches!(ty.lane_bits(), 8 | 16 | 32 | 64)
        };
        let value = self.subject(fits, |_| Ty::Vector(4, I32.into()));
        let (ty, masks) = (&value.ty, value.ty.with_lane(I1));
        let access = |it: &mut Self, names: [&'static str; 3]| {
            let (kind, mut address) = (it.random.u32(..3), it.aligned(1));
            if kind == 1 {
                let offsets = it.operand(&ty.with_lane(I32));
                let offsets = it.binary("and", &offsets, &offsets.ty.int(31));
                address =
                    it.emit(&ty.with_lane(Ty::Pointer), format!("getelementptr i8, {address}, {offsets}"));
            }
            let types = if kind == 2 { vec![ty.clone()] } else { vec![ty.clone(), address.ty.clone()] };
            address.text.insert_str(0, "align 1 ");
            (names[kind as usize], types, address, it.operand(&masks))
        };
        let (name, types, address, mask) =
            access(self, ["masked.store", "masked.scatter", "masked.compressstore"]);
        self.void_intrinsic(name, &types.iter().collect::<Vec<_>>(), &[&value, &address, &mask]);
        let (name, types, address, mask) =
            access(self, ["masked.load", "masked.gather", "masked.expandload"]);
        let rest = self.operand(ty);
        self.intrinsic(ty, name, &types.iter().collect::<Vec<_>>(), &[&address, &mask, &rest])
    }
}
