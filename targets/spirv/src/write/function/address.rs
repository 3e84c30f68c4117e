//! Access chains. An offset in bytes becomes a path to a member wherever the pointee has one there.

use outrigger_ir::{Flags, Module, Op as Ir, Type, TypeKind, Value};
use smallvec::SmallVec;
use spirv::Op;

use super::{Item, Writer};
use crate::write::storage::address_type;

/// The most indices in one access chain (section 2.17 of the specification).
const INDICES: usize = 255;

/// The member of `aggregate` that holds the byte at `offset`: its number, its type and where it starts.
fn member_at(module: &Module, aggregate: Type, offset: u64) -> Option<(u64, Type, u64)> {
    let number = match module.types.kind(aggregate) {
        TypeKind::Array { element, .. } => offset.checked_div(module.size_of(element))?,
        TypeKind::Struct(structure) => {
            let (mut low, mut high) = (0, structure.fields.len() as u64);
            while high - low > 1 {
                let middle = low.midpoint(high);
                if module.member_offset(aggregate, middle) <= offset { low = middle } else { high = middle }
            }
            low
        }
        _ => return None,
    };
    let (ty, start) = (module.types.member(aggregate, number)?, module.member_offset(aggregate, number));
    (offset - start < module.size_of(ty)).then_some((number, ty, start))
}

impl Writer<'_> {
    pub(super) fn element_pointer(&mut self, value: Value) -> Item {
        let (body, module) = (self.body, self.module);
        let (record, operands) = (&body[value], body.operands(value));
        let source = if record.op == Ir::PtrAdd {
            Type::I8
        } else {
            self.context.stored(module, record.type_payload())
        };
        let in_bounds = record.flags.contains(Flags::IN_BOUNDS);
        match *operands {
            [base] => return self.item(base),
            [base, offset] if let (Type::I8, Some(offset)) = (source, body[offset].as_signed()) => {
                let base = self.item(base);
                return self.offset(base, offset, self.scratch.wanted[value], in_bounds);
            }
            _ => {}
        }
        let base = self.pointing(operands[0], source);
        let (mut pointee, mut indices) = (source, SmallVec::<[u32; 8]>::from_slice(&[base.id]));
        indices.push(self.index(operands[1]));
        for &index in &operands[2..] {
            let member = module.types.member(pointee, body[index].as_scalar().unwrap_or(0));
            if let Some(member) = member {
                pointee = self.context.plain(member).ty;
            } else {
                // A short vector of Booleans is stored as one byte, and an index into it counts bytes.
                indices = SmallVec::from_slice(&[self.chain(in_bounds, base, pointee, &indices).id]);
            }
            indices.push(self.index(index));
        }
        self.chain(in_bounds, base, pointee, &indices)
    }

    fn index(&mut self, index: Value) -> u32 {
        let id = self.id(index);
        if self.body.ty(index) == Type::I1 { self.widen_truth(id, Type::I32, u64::MAX).id } else { id }
    }

    fn chain(&mut self, in_bounds: bool, base: Item, pointee: Type, operands: &[u32]) -> Item {
        let op = if in_bounds { Op::InBoundsPtrAccessChain } else { Op::PtrAccessChain };
        self.emit(op, base.typed.to(pointee), operands)
    }

    /// The address `offset` bytes on from `base`, as a pointer to `wanted` if a path leads to one.
    pub(super) fn offset(&mut self, base: Item, offset: i64, wanted: Type, in_bounds: bool) -> Item {
        let (module, word) = (self.module, address_type(self.module));
        if offset == 0 || !base.typed.ty.is_pointer() {
            return base;
        }
        let size = i64::try_from(module.size_of(base.typed.pointee)).unwrap_or(i64::MAX).max(1);
        let (first, mut rest) = (offset.div_euclid(size), offset.rem_euclid(size) as u64);
        let (mut pointee, mut path) = (base.typed.pointee, SmallVec::<[(Type, u64); 8]>::new());
        path.push((word, first as u64));
        while (rest != 0 || pointee != wanted && wanted != Type::VOID)
            && path.len() < INDICES
            && let Some((number, member, start)) = member_at(module, pointee, rest)
        {
            path.push((if number <= i32::MAX as u64 { Type::I32 } else { word }, number));
            (pointee, rest) = (self.context.plain(member).ty, rest - start);
        }
        if rest != 0 {
            let bytes = self.convert(base, base.typed.to(Type::I8));
            let offset = self.number(word, offset as u64);
            return self.chain(in_bounds, bytes, Type::I8, &[bytes.id, offset]);
        }
        let mut operands = SmallVec::<[u32; 8]>::from_slice(&[base.id]);
        operands.extend(path.iter().map(|&(ty, number)| self.number(ty, number)));
        // A step back to the start of an element may leave the object, though the whole way doesn't.
        self.chain(in_bounds && (first >= 0 || path.len() == 1), base, pointee, &operands)
    }
}
