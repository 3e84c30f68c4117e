//! Values as operands: their registers, and the constants and names that can stand in their stead.

use bstr::ByteSlice;
use outrigger_ir::{Block, ConstantKind, GlobalId, Op, Type, Value, error, image};

use super::Printer;
use super::text::{Class, Operand, Register, emit};
use crate::plan::Object;
use crate::space::Space;

/// What stands for the address of a block. Only `indirectbr` can use it, and only in the same function.
pub(super) fn block_address(block: Block) -> u64 {
    u64::from(block.0) + 1
}

impl<'a> Printer<'a> {
    #[inline]
    pub(super) fn class(&mut self, ty: Type) -> Class {
        Class::of(self.module, ty).unwrap_or_else(|| {
            self.fail(error!(
                "PTX has no register for a {}",
                self.module.types.display(&self.module.names, ty)
            ));
            Class::B64
        })
    }

    #[inline]
    pub(super) fn class_of(&mut self, value: Value) -> Class {
        self.class(self.body.ty(value))
    }

    #[inline]
    pub(super) fn space(&mut self, number: u32) -> Space {
        self.check(Space::numbered(number)).unwrap_or(Space::Generic)
    }

    #[inline]
    pub(super) fn temporary(&mut self, class: Class) -> Register {
        self.counts[class as usize] += 1;
        Register::new(class, self.counts[class as usize] - 1)
    }

    /// The register of an instruction or an argument.
    #[inline]
    pub(super) fn own(&mut self, value: Value) -> Register {
        if self.tables.registers[value] == Register::NONE {
            let class = self.class_of(value);
            self.tables.registers[value] = self.temporary(class);
        }
        self.tables.registers[value]
    }

    /// `value` for an instruction that takes bits or an integer.
    #[inline]
    pub(super) fn bits(&mut self, value: Value) -> Operand<'a> {
        match self.tables.registers[value] {
            Register::NONE => self.bits_without_register(value),
            register => register.into(),
        }
    }

    fn bits_without_register(&mut self, value: Value) -> Operand<'a> {
        let record = &self.body[value];
        let number = match record.op {
            Op::Scalar => record.as_signed().unwrap_or(0),
            Op::Undef | Op::Poison => 0,
            Op::Constant => self.constant(value),
            Op::Global | Op::Routine => return self.global_address(value).into(),
            _ => return self.own(value).into(),
        };
        if record.ty == Type::I1 {
            self.hold(Operand::Int(number), Class::Predicate).into()
        } else {
            Operand::Int(number)
        }
    }

    /// `value` for an instruction that takes it by its own type.
    #[inline]
    pub(super) fn typed(&mut self, value: Value) -> Operand<'a> {
        match (self.bits(value), self.body.ty(value)) {
            (Operand::Int(bits), Type::F32) => Operand::Float(Class::B32, bits as u64),
            (Operand::Int(bits), Type::F64) => Operand::Float(Class::B64, bits as u64),
            (bits @ Operand::Int(_), ty) if ty.lane().is_float() => {
                let class = self.class(ty);
                self.hold(bits, class).into()
            }
            (operand, _) => operand,
        }
    }

    /// `value` for an instruction that takes no constant.
    pub(super) fn register(&mut self, value: Value) -> Register {
        let (bits, class) = (self.bits(value), self.class_of(value));
        self.hold(bits, class)
    }

    /// Puts an operand into a register, unless it is one.
    pub(super) fn hold(&mut self, operand: Operand<'a>, class: Class) -> Register {
        if let Operand::Register(register) = operand {
            return register;
        }
        let register = self.temporary(class);
        emit!(self, ["mov", class.untyped()], register, operand);
        register
    }

    /// An integer in the class `to`, cut or extended.
    pub(super) fn resized(&mut self, operand: Operand<'a>, to: Class, signed: bool) -> Operand<'a> {
        let Operand::Register(register) = operand else { return operand };
        if register.class() == to {
            return operand;
        }
        let result = self.temporary(to);
        match register.class() {
            Class::Predicate => {
                emit!(self, ["selp", to.untyped()], result, if signed { -1 } else { 1 }, 0, register)
            }
            from => emit!(self, ["cvt", to.int(signed), from.int(signed)], result, register),
        }
        result.into()
    }

    /// Has `value` be `operand` from here on, with no instruction if that is a register.
    pub(super) fn define(&mut self, value: Value, operand: Operand<'a>) {
        let class = self.class_of(value);
        self.tables.registers[value] = self.hold(operand, class);
    }

    /// The bits of a pair of halves, or a block's address.
    fn constant(&mut self, value: Value) -> i64 {
        let Some(constant) = self.body[value].as_constant() else { return 0 };
        if let ConstantKind::BlockAddress(_, block) = self.module.constants[constant].kind {
            return block_address(block) as i64;
        }
        let bytes =
            self.check(image::layout(self.module, constant)).map(|image| image.bytes).unwrap_or_default();
        bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | i64::from(byte))
    }

    /// The name of the function or variable that `global` lies in, and how far.
    pub(super) fn symbol(&mut self, global: GlobalId) -> (GlobalId, Operand<'a>, i64) {
        let (object, offset) = self.context.symbols.place(global);
        self.printed.references.push(object);
        (object, Operand::Name(self.context.symbols.name(object)), offset)
    }

    /// The name of a routine, a global, a slot or a parameter's object, and the offset from it.
    pub(super) fn name(&mut self, root: Value) -> (Operand<'a>, i64) {
        let record = &self.body[root];
        if let Some(global) = record.as_global() {
            let (_, name, offset) = self.symbol(global);
            return (name, offset);
        }
        let name = match (record.as_routine(), self.plan.object(root)) {
            (Some(routine), _) => Operand::Name(self.module.names[routine].to_str().unwrap_or_default()),
            (_, Some(object)) if object != Object::Local || !self.is_kernel => self.parameter(root.0),
            _ => Operand::Numbered("$slot", self.tables.slots.get(&root).copied().unwrap_or(root.0)),
        };
        (name, 0)
    }

    pub(super) fn parameter(&self, number: u32) -> Operand<'a> {
        Operand::Parameter(self.context.symbols.parameter_prefix(self.function), number)
    }

    /// The address of what [`Self::name`] names, in its own space.
    pub(super) fn named_address(&mut self, root: Value, class: Class) -> Register {
        let (name, offset) = self.name(root);
        let start = self.hold(name, class);
        if offset == 0 {
            return start;
        }
        let address = self.temporary(class);
        emit!(self, ["add", class.int(true)], address, start, offset);
        address
    }

    fn global_address(&mut self, value: Value) -> Register {
        let (class, record) = (self.class_of(value), &self.body[value]);
        if let Some(address) = record.as_global().and_then(|global| self.thread_local_address(global)) {
            return address;
        }
        let address = self.named_address(value, class);
        let object =
            record.as_global().map(|global| &self.module.globals[self.context.symbols.place(global).0]);
        let Some(variable) = object.filter(|object| object.as_variable().is_some()) else { return address };
        let (own, wanted) =
            (self.space(variable.address_space), self.space(record.ty.address_space().unwrap_or(0)));
        self.convert_address(address, own.of_variable(), wanted, class)
    }
}
