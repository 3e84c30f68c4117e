//! OpenCL's `printf` as C's: a conversion of a vector becomes one for each lane.

use outrigger_ir::kernel::Builtin as Neutral;
use outrigger_ir::{ConstantKind, Global, GlobalKind, Linkage, Op, Result, Type, Value, Variable, image};

use super::{Lowering, PREFIX};
use crate::builtin::{Instruction, space};

/// One conversion in a format.
struct Conversion<'a> {
    /// The text before it, then its `%`, flags, width and precision.
    text: &'a [u8],
    head: &'a [u8],
    /// Its vector size and its length.
    modifiers: &'a [u8],
    letter: u8,
}

/// Takes the next conversion, and the text before it, off `format`.
fn next_conversion<'a>(format: &mut &'a [u8]) -> Option<Conversion<'a>> {
    let mut rest = *format;
    let mut take = |skipped: usize, wanted: &dyn Fn(&u8) -> bool| {
        rest.split_off(..skipped + rest.iter().skip(skipped).take_while(|byte| wanted(byte)).count())
    };
    let text = take(0, &|&byte| byte != b'%')?;
    let head = take(1, &|byte| b"-+ #0123456789.".contains(byte))?;
    let modifiers = take(0, &|byte| b"vhl0123456789".contains(byte))?;
    let letter = *rest.split_off_first()?;
    *format = rest;
    Some(Conversion { text, head, modifiers, letter })
}

impl Lowering<'_> {
    pub(super) fn printf(&mut self, instruction: &Instruction) -> Result<Value> {
        let mut format = instruction.id(0)?;
        let mut arguments = instruction.operands[1..].iter().filter_map(|operand| operand.id());
        let mut passed = Vec::new();
        if let Some(text) = self.text_at(format) {
            let (mut rest, mut new) = (&text[..], Vec::new());
            while let Some(conversion) = next_conversion(&mut rest) {
                new.extend(conversion.text);
                match (conversion.letter != b'%').then(|| arguments.next()).flatten() {
                    Some(argument) => self.convert(&conversion, argument, &mut new, &mut passed),
                    None => {
                        new.extend([conversion.head, conversion.modifiers, &[conversion.letter]].concat())
                    }
                }
            }
            new.extend(rest);
            if new != text {
                format = self.string(new);
            }
        }
        passed.extend(arguments.map(|argument| self.promote(argument, Op::SExt)));

        let types: Vec<_> = passed.iter().map(|&value| self.ir.ty(value)).collect();
        let ty = self.ir.module.types.tuple(&types);
        let list = self.ir.slot(ty);
        for (index, value) in (0..).zip(passed) {
            let offset = self.ir.bits(Type::I32, self.ir.module.member_offset(ty, index));
            let place = self.ir.op(Op::PtrAdd, [list, offset]);
            self.ir.store(value, place);
        }
        let format = self.ir.cast(Op::AddrSpaceCast, format, Type::PTR);
        self.neutral(Neutral::Printf, &[format, list]);
        Ok(self.ir.uint(0))
    }

    /// Writes a conversion for each lane of `argument`, and passes those.
    fn convert(
        &mut self,
        conversion: &Conversion,
        argument: Value,
        format: &mut Vec<u8>,
        passed: &mut Vec<Value>,
    ) {
        let extend = if b"di".contains(&conversion.letter) { Op::SExt } else { Op::ZExt };
        for lane in 0..self.ir.ty(argument).lanes().unwrap_or(1) {
            let mut value = self.ir.lane(argument, lane);
            if self.ir.ty(value).is_int() {
                // CUDA's printf has no `hh`.
                let length = conversion.modifiers.iter().rev().take_while(|&&byte| byte == b'h').count();
                let narrow = [self.ir.ty(value), Type::I16, Type::I8][length.min(2)];
                value = self.ir.resize(extend, value, narrow);
            }
            let value = *passed.push_mut(self.promote(value, extend));
            let length: &[u8] = if self.ir.ty(value) == Type::I64 { b"ll" } else { b"" };
            format.extend((lane > 0).then_some(b','));
            format.extend([conversion.head, length, &[conversion.letter]].concat());
        }
    }

    /// An argument as C passes it.
    fn promote(&mut self, value: Value, extend: Op) -> Value {
        match self.ir.ty(value) {
            ty if ty.is_float() => self.ir.resize(Op::FpExt, value, Type::F64),
            ty if ty.is_pointer() => self.ir.cast(Op::AddrSpaceCast, value, Type::PTR),
            ty if ty.int_bits().is_some_and(|bits| bits < 32) => self.ir.resize(extend, value, Type::I32),
            _ => value,
        }
    }

    /// The string that `pointer` is known to point to.
    fn text_at(&self, mut pointer: Value) -> Option<Vec<u8>> {
        let (module, body) = (&*self.ir.module, &*self.ir.body);
        while matches!(body[pointer].op, Op::BitCast | Op::AddrSpaceCast | Op::GetElementPtr)
            && body.operands(pointer)[1..].iter().all(|&index| body[index].as_scalar() == Some(0))
        {
            pointer = body.operands(pointer)[0];
        }
        let address = image::address(module, body.as_constant(module, pointer)?).ok()?;
        let global = &module.globals[address.symbol?.global];
        let bytes = global.as_variable()?.initializer?;
        let length = module.types.member_count(global.value_type)?;
        let byte = |index| match module.constants[module.constants.member(bytes, index, Type::I8)?].kind {
            ConstantKind::Scalar(byte @ 1..) => Some(byte as u8),
            _ => None,
        };
        (module.types.member(global.value_type, 0) == Some(Type::I8))
            .then(|| (address.addend as u64..length).map_while(byte).collect())
    }

    fn string(&mut self, mut text: Vec<u8>) -> Value {
        text.push(0);
        let name = format!("{PREFIX}format.{}", self.ir.module.globals.len());
        let global = self.imports.global(self.ir.module, &name, |module, name| {
            let (ty, mut variable) = (module.types.array(Type::I8, text.len() as u64), Variable::default());
            variable.initializer = Some(module.constants.intern(ty, ConstantKind::Data(text.into())));
            let mut global = Global::new(name, ty, GlobalKind::Variable(variable));
            (global.address_space, global.linkage) = (space::CONSTANT, Linkage::Private);
            global
        });
        self.ir.body.global(self.ir.module, global)
    }
}
