//! What pointers point to, going by their uses.

use outrigger_ir::{Op, Type, TypeKind, Value};

use super::Writer;

impl Writer<'_> {
    /// One sweep from the last instruction to the first, so a pointer's first use has the last word.
    pub(super) fn find_pointees(&mut self) {
        let body = self.body;
        self.scratch.wanted.reset(body.values.len(), Type::VOID);
        for rank in (0..self.scratch.graph.order().len()).rev() {
            for &value in body.instructions(self.scratch.graph.order()[rank]).iter().rev() {
                let record = &body[value];
                match (record.op, record.slots) {
                    (Op::Load, [address, ..]) if let Some(&handle) = self.scratch.handles.get(&value) => {
                        self.scratch.wanted[address] = handle;
                    }
                    (Op::Store, [stored, address, _]) if self.holds_handle(address, stored) => {
                        self.scratch.handles.insert(stored, self.scratch.wanted[address]);
                    }
                    (Op::Load | Op::AtomicLoad | Op::AtomicRmw, [address, ..]) => {
                        self.want(address, record.ty)
                    }
                    (Op::Store | Op::AtomicStore, [stored, address, _]) => {
                        self.want(address, body.ty(stored))
                    }
                    (Op::CmpXchg, _) => self.want(body.operands(value)[0], body.ty(body.operands(value)[1])),
                    (Op::Call, _) => self.want_for_call(value),
                    (Op::GetElementPtr, _) if record.type_payload() != Type::I8 => {
                        self.want(body.operands(value)[0], record.type_payload());
                    }
                    (
                        Op::GetElementPtr
                        | Op::PtrAdd
                        | Op::AddrSpaceCast
                        | Op::Freeze
                        | Op::Phi
                        | Op::Select,
                        _,
                    ) if record.ty.is_pointer() => {
                        self.suggest(value);
                    }
                    _ => {}
                }
            }
        }
    }

    #[inline]
    pub(super) fn want(&mut self, pointer: Value, pointee: Type) {
        self.scratch.wanted[pointer] = self.context.stored(self.module, pointee);
    }

    /// Whether the pointer `stored` is later loaded from `address` as a handle.
    #[inline]
    fn holds_handle(&self, address: Value, stored: Value) -> bool {
        let held = self.scratch.wanted[address];
        self.body.ty(stored).is_pointer() && matches!(self.module.types.kind(held), TypeKind::Target(_))
    }

    /// Lets a pointer whose uses have no wishes be what `source` is, which saves a cast.
    pub(super) fn inherit(&mut self, derived: Value, source: Value) {
        if self.body.ty(derived).is_pointer() && self.scratch.wanted[derived] == Type::VOID {
            let typed = self.item(source).typed;
            if typed.ty.is_pointer() {
                self.scratch.wanted[derived] = typed.pointee;
            } else {
                self.scratch.handles.insert(derived, typed.ty);
            }
        }
    }

    /// Passes what is wanted of a pointer on to those that it comes from, unless they have wishes of their own.
    fn suggest(&mut self, derived: Value) {
        let wanted = &mut self.scratch.wanted;
        for &source in self.body.operands(derived).iter().filter(|&&it| self.body.ty(it).is_pointer()) {
            if wanted[source] == Type::VOID {
                wanted[source] = wanted[derived];
            }
            if let Some(&handle) = self.scratch.handles.get(&derived) {
                self.scratch.handles.insert(source, handle);
            }
        }
    }
}
