//! The stack: slots of the frame, and what is allocated at run time.

use outrigger_ir::{Instruction, Op, Value, error};

use super::Printer;
use super::text::{Class, Operand, emit, put};
use crate::chip::Since;
use crate::space::Space;

/// Slots are whole words, since an atomic operation on less works on the word around it.
pub(super) const WORD: u64 = 4;

/// The local memory that a thread can have.
const LOCAL_BYTES: u64 = 512 << 10;

const DYNAMIC_STACK: Since = Since(52, 73);

impl<'a> Printer<'a> {
    /// Declares local memory in the function's frame.
    pub(super) fn declare_slot(&mut self, name: Operand<'a>, size: u64, alignment: u64) {
        if size > LOCAL_BYTES {
            let help = "keep it in global memory";
            return self
                .fail(error!("a thread's stack can't have more than {LOCAL_BYTES} bytes").with_help(help));
        }
        let size = size.max(1).next_multiple_of(WORD);
        put!(
            &mut self.printed.text,
            "\t.local .align ",
            alignment.max(WORD),
            " .b8 ",
            name,
            "[",
            size,
            "];\n"
        );
    }

    /// The bytes of one element of an `alloca`, and its alignment.
    pub(super) fn element_of(&self, alloca: Value) -> (u64, u64) {
        let (ty, align) = (self.body[alloca].type_payload(), self.body[alloca].align());
        (self.module.size_of(ty), align.bytes().unwrap_or_else(|| self.module.preferred_align_of(ty)))
    }

    pub(super) fn stack(&mut self, value: Value) {
        let Instruction { op, ty, slots: [operand, ..], .. } = self.body[value];
        let local = match op {
            Op::Alloca if self.plan.is_slot(self.body, value) => self.named_address(value, Class::B64),
            Op::Alloca => {
                self.require("`alloca` at run time", DYNAMIC_STACK);
                let ((element, alignment), address) = (self.element_of(value), self.temporary(Class::B64));
                let size = match self.bits(operand) {
                    Operand::Int(count) => Operand::Int(count.wrapping_mul(element as i64)),
                    bytes => self.resized(bytes, Class::B64, false),
                };
                let [padded, whole] = [(); 2].map(|()| self.temporary(Class::B64));
                emit!(self, ["add.s64"], padded, size, 7);
                emit!(self, ["and.b64"], whole, padded, -8);
                emit!(self, ["alloca.u64"], address, whole, alignment.max(8));
                address
            }
            Op::StackSave => {
                self.require("`stacksave`", DYNAMIC_STACK);
                let address = self.temporary(Class::B64);
                emit!(self, ["stacksave.u64"], address);
                address
            }
            Op::StackRestore => {
                self.require("`stackrestore`", DYNAMIC_STACK);
                let (address, from) =
                    (self.register(operand), self.space(self.body.ty(operand).address_space().unwrap_or(0)));
                return emit!(
                    self,
                    ["stackrestore.u64"],
                    self.convert_address(address, from, Space::Local, Class::B64)
                );
            }
            // A thread has no way to see its frames, and null is the answer for that.
            _ => return self.define(value, Operand::Int(0)),
        };
        let (space, class) = (self.space(ty.address_space().unwrap_or(0)), self.class(ty));
        let address = self.convert_address(local, Space::Local, space, class);
        let address = self.resized(address.into(), class, false);
        self.define(value, address);
    }
}
