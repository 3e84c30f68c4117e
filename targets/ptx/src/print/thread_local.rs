//! Filling and finding a thread's block of [thread-local variables](crate::thread_local).

use outrigger_ir::GlobalId;

use super::Printer;
use super::packing::Place;
use super::text::{At, Class, Operand, Register, emit};
use crate::space::Space;
use crate::thread_local::TABLE;

const BLOCK: Operand<'_> = Operand::Name("$thread");

impl Printer<'_> {
    /// The thread's entry in the table of blocks.
    fn table_entry(&mut self) -> At<'static> {
        let (table, entry) = (self.hold(Operand::Name(TABLE), Class::B64), self.temporary(Class::B64));
        emit!(self, ["mad.wide.u32"], entry, self.thread_number(), 8, table);
        At(entry.into(), 0)
    }

    /// Gives each thread of a kernel its block.
    pub(super) fn start_thread_locals(&mut self) {
        let members = &self.context.thread_locals;
        let Some(last) = members.last().filter(|_| self.is_kernel) else { return };
        let alignment = members.iter().map(|member| member.alignment).fold(1, u64::max);
        self.declare_slot(BLOCK, last.offset.saturating_add(last.size), alignment);
        if self.error.is_some() {
            return;
        }
        let block = Place { at: At(BLOCK, 0), space: Space::Local, alignment };
        for member in members {
            let start = Place {
                at: At(self.symbol(member.variable).1, 0),
                space: Space::Global,
                alignment: member.alignment,
            };
            self.copy_object(block.plus(member.offset), start, member.size);
        }
        emit!(self, ["st.shared.b64"], self.table_entry(), self.hold(BLOCK, Class::B64));
    }

    /// The generic address of `global` in this thread, if it is thread-local.
    pub(super) fn thread_local_address(&mut self, global: GlobalId) -> Option<Register> {
        let (variable, within) = self.context.symbols.place(global);
        let offset = self.context.thread_local(variable)?.offset.wrapping_add_signed(within);
        let [block, address] = [(); 2].map(|()| self.temporary(Class::B64));
        emit!(self, ["ld.shared.b64"], block, self.table_entry());
        emit!(self, ["add.s64"], address, block, offset);
        Some(self.convert_address(address, Space::Local, Space::Generic, Class::B64))
    }
}
