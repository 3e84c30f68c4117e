//! The built-ins that ask where a thread or a pointer is.

use outrigger_ir::Value;
use outrigger_ir::kernel::{Builtin, WARP_SIZE};

use super::Printer;
use super::text::{Class, Operand, Register, emit};

const AXES: [&str; 3] = [".x", ".y", ".z"];

impl<'a> Printer<'a> {
    pub(super) fn query(&mut self, call: Value, builtin: Builtin) {
        let answer = match (builtin, self.body.arguments(call)) {
            (Builtin::PointsInto, &[pointer, space]) => {
                let (number, inside) = (self.immediate(space) as u32, self.temporary(Class::Predicate));
                match self.space(number).suffix() {
                    "" => emit!(self, ["mov.pred"], inside, -1),
                    space => emit!(self, ["isspacep", space], inside, self.register(pointer)),
                }
                inside.into()
            }
            (_, &[axis]) => match self.body[axis].as_scalar() {
                Some(axis) => self.along(builtin, axis as usize),
                None => (0..AXES.len()).fold(self.along(builtin, AXES.len()), |otherwise, number| {
                    let (is_it, chosen) = (self.temporary(Class::Predicate), self.temporary(Class::B64));
                    emit!(self, ["setp.eq.b32"], is_it, self.bits(axis), number);
                    emit!(self, ["selp.b64"], chosen, self.along(builtin, number), otherwise, is_it);
                    chosen.into()
                }),
            },
            (Builtin::WarpId, _) => self.warp_id().into(),
            _ => self.dimensions(),
        };
        self.define(call, answer);
    }

    fn special(&mut self, name: &str, axis: usize) -> Register {
        let register = self.temporary(Class::B32);
        emit!(self, ["mov.u32"], register, (name, AXES[axis]));
        register
    }

    fn along(&mut self, builtin: Builtin, axis: usize) -> Operand<'a> {
        use Builtin::*;
        let name = match builtin {
            LocalSize | GroupCount | GlobalSize if axis >= AXES.len() => return Operand::Int(1),
            _ if axis >= AXES.len() => return Operand::Int(0),
            LocalId => "%tid",
            LocalSize => "%ntid",
            GroupId | GlobalId => "%ctaid",
            GroupCount | GlobalSize => "%nctaid",
            // A launch through CUDA has no offset.
            _ => return Operand::Int(0),
        };
        let number = self.special(name, axis);
        if !matches!(builtin, GlobalId | GlobalSize) {
            return self.resized(number.into(), Class::B64, false);
        }
        let start = if builtin == GlobalId { self.along(LocalId, axis) } else { Operand::Int(0) };
        let result = self.temporary(Class::B64);
        emit!(self, ["mad.wide.u32"], result, number, self.special("%ntid", axis), start);
        result.into()
    }

    /// `%warpid` won't do, since it says where the warp runs just now.
    fn warp_id(&mut self) -> Register {
        let warp = self.temporary(Class::B32);
        emit!(self, ["shr.u32"], warp, self.thread_number(), WARP_SIZE.ilog2());
        warp
    }

    /// The thread's place in its group, counted along x, then y, then z.
    pub(super) fn thread_number(&mut self) -> Register {
        let place = self.special("%tid", 2);
        for axis in [1, 0] {
            emit!(
                self,
                ["mad.lo.u32"],
                place,
                place,
                self.special("%ntid", axis),
                self.special("%tid", axis)
            );
        }

        place
    }

    /// A launch through CUDA always names three axes, so those at the end that have one thread don't count.
    fn dimensions(&mut self) -> Operand<'a> {
        (1..AXES.len()).fold(Operand::Int(1), |fewer, axis| {
            let (is_used, count) = (self.temporary(Class::Predicate), self.temporary(Class::B32));
            emit!(self, ["setp.gt.u64"], is_used, self.along(Builtin::GlobalSize, axis), 1);
            emit!(self, ["selp.b32"], count, axis + 1, fewer, is_used);
            count.into()
        })
    }
}
