//! Loads from built-in variables.

use outrigger_ir::{Op as Ir, Type, Value};
use spirv::Op;

use super::{Item, Writer};
use crate::builtin::{InputPlace, Operand};

impl Writer<'_> {
    /// Lets the loads from built-in variables do without their addresses, which SPIR-V can't compute with.
    pub(super) fn find_inputs(&mut self) {
        let body = self.body;
        if self.context.has_inputs() {
            for load in body.all_instructions().filter(|&it| body[it].op == Ir::Load) {
                let address = body[load].slots[0];
                if let Some(place) =
                    self.input_place(address).filter(|_| self.scratch.uses.is_live(body, load))
                {
                    self.scratch.uses.fold(body, address, place.index);
                }
            }
        }
    }

    #[inline]
    pub(super) fn input_place(&self, address: Value) -> Option<InputPlace> {
        let lane = |variable| Some(self.context.input(variable)?.1.lane());
        self.context.has_inputs().then(|| InputPlace::of(self.module, self.body, address, lane))?
    }

    pub(super) fn load_input(&mut self, ty: Type, place: &InputPlace) -> Item {
        let Some((builtin, whole)) = self.context.input(place.variable) else { return Item::NONE };
        match place.lane(self.module, whole, ty) {
            Ok(lane) => {
                let loaded = self.input(builtin, whole);
                match lane {
                    None => loaded,
                    Some(Operand::Literal(lane)) => self.emit(Op::CompositeExtract, ty, &[loaded.id, lane]),
                    Some(Operand::Id(index) | Operand::Pointer(index, _)) => {
                        let index = self.id(index);
                        self.emit(Op::VectorExtractDynamic, ty, &[loaded.id, index])
                    }
                }
            }
            Err(error) => self.fail(error),
        }
    }
}
