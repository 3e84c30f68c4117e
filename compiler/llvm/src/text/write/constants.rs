//! Constants and constant expressions.

use num_bigint::{BigInt, BigUint};
use outrigger_ir::{
    Block, ConstantId, ConstantKind, Expression, Flags, FloatKind, GlobalId, InlineAsm, Instruction, Op,
    Type, TypeKind, error,
};

use super::Writer;
use super::function::Locals;
use super::pieces::{Commas, Piece, Quoted, Word, put};
use crate::dialect;
use crate::text::{floats, keywords};

/// A constant or a value, after its type.
#[derive(Clone, Copy)]
pub(super) struct Typed<T>(pub(super) T);

impl Piece for Typed<ConstantId> {
    fn put(self, writer: &mut Writer<'_>) {
        put!(writer, writer.module.constants[self.0].ty, " ", self.0);
    }
}

impl Piece for GlobalId {
    fn put(self, writer: &mut Writer<'_>) {
        put!(writer, "@", writer.globals[self]);
    }
}

/// The bits of an integer, float or null pointer of at most 64 bits.
pub(super) struct Scalar(pub(super) Type, pub(super) u64);

impl Piece for Typed<Scalar> {
    fn put(self, writer: &mut Writer<'_>) {
        put!(writer, self.0.0, " ", self.0);
    }
}

impl Piece for Scalar {
    fn put(self, writer: &mut Writer<'_>) {
        let Self(ty, bits) = self;
        let Some(kind) = ty.float_kind() else {
            return match ty.int_bits() {
                Some(1) => put!(writer, if bits == 0 { "false" } else { "true" }),
                Some(_) => put!(writer, Instruction::scalar(ty, bits).as_signed().unwrap_or(0)),
                None => put!(writer, "null"),
            };
        };
        if let Some(letter) = keywords::hex_letter(kind) {
            return put!(writer, format_args!("0x{}{bits:04X}", char::from(letter)));
        }
        let double = if kind == FloatKind::Float { floats::widen(bits) } else { bits };
        let value = f64::from_bits(double);
        let decimal = format!("{value:.6e}");
        if value.is_finite() && decimal.parse() == Ok(value) {
            put!(writer, &*decimal);
        } else {
            put!(writer, format_args!("0x{double:016X}"));
        }
    }
}

impl Piece for ConstantId {
    fn put(self, writer: &mut Writer<'_>) {
        let constant = &writer.module.constants[self];
        let ty = constant.ty;
        match &constant.kind {
            _ if writer.is_stopped() => {}
            &ConstantKind::Scalar(bits) => put!(writer, Scalar(ty, bits)),
            ConstantKind::Wide(bits) => writer.wide(ty, bits),
            ConstantKind::Zero => put!(writer, if ty == Type::TOKEN { "none" } else { "zeroinitializer" }),
            ConstantKind::Undef => put!(writer, "undef"),
            ConstantKind::Poison => put!(writer, "poison"),
            &ConstantKind::Global(global) => put!(writer, global),
            ConstantKind::Data(bytes) => writer.data(ty, bytes),
            ConstantKind::Aggregate(members) => writer.aggregate(ty, typed(members)),
            &ConstantKind::Splat(lane) => put!(writer, "splat (", Typed(lane), ")"),
            ConstantKind::Expression(expression) => writer.expression(ty, expression),
            &ConstantKind::BlockAddress(function, block) => writer.block_address(function, block),
            ConstantKind::InlineAsm(assembly) => writer.inline_assembly(assembly),
            &ConstantKind::DsoLocalEquivalent(global) => put!(writer, "dso_local_equivalent ", global),
            &ConstantKind::NoCfi(global) => put!(writer, "no_cfi ", global),
            ConstantKind::PointerAuthentication(operands) => put!(writer, "ptrauth (", typed(operands), ")"),
            kind => writer.fail(error!("LLVM text has no form for the constant {kind:?}")),
        }
    }
}

/// Constants or values with their types, as a list.
pub(super) fn typed<T: Copy>(items: &[T]) -> Commas<impl Iterator<Item = Typed<T>>> {
    Commas(items.iter().copied().map(Typed))
}

impl Writer<'_> {
    fn wide(&mut self, ty: Type, bits: &BigUint) {
        let mut words = bits.iter_u64_digits();
        let [low, high] = [(); 2].map(|()| words.next().unwrap_or(0));
        let width = u64::from(ty.int_bits().unwrap_or(1));
        match ty.float_kind().and_then(keywords::hex_letter).map(char::from) {
            Some('K') => put!(self, format_args!("0xK{high:04X}{low:016X}")),
            Some(letter) => put!(self, format_args!("0x{letter}{low:016X}{high:016X}")),
            None => {
                let value = BigInt::from(bits.clone());
                let value = if bits.bit(width - 1) { value - (BigInt::from(1) << width) } else { value };
                // Decimal takes more than linear time.
                if value.bits() > 1024 { put!(self, format_args!("u0x{bits:X}")) } else { put!(self, &value) }
            }
        }
    }

    fn data(&mut self, ty: Type, bytes: &[u8]) {
        let element = self.module.types.member(ty, 0).unwrap_or(Type::I8);
        if element == Type::I8 && !ty.is_vector() {
            return put!(self, "c", Quoted(bytes));
        }
        let elements = bytes.chunks(keywords::data_element_size(element).unwrap_or(1));
        let bits =
            elements.map(|bytes| bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte)));
        self.aggregate(ty, Commas(bits.map(|bits| Typed(Scalar(element, bits)))));
    }

    fn aggregate(&mut self, ty: Type, members: impl Piece) {
        match self.module.types.kind(ty) {
            TypeKind::Struct(structure) => self.in_braces(structure, members),
            TypeKind::Array { length: 0, .. } => put!(self, "zeroinitializer"),
            TypeKind::Array { .. } => put!(self, "[", members, "]"),
            _ => put!(self, "<", members, ">"),
        }
    }

    /// Writes those of `flags` that `op` may carry, each after a space.
    pub(super) fn flags(&mut self, op: Op, mut flags: Flags) {
        for &(word, flag) in keywords::flags_of(op) {
            if flags.contains(flag) {
                put!(self, " ", word);
                flags.remove(flag);
            }
        }
    }

    fn expression(&mut self, ty: Type, expression: &Expression) {
        let op = expression.op;
        if let Err(error) = dialect::Expressions::Current.check(op) {
            return self.fail(error);
        }
        put!(self, op.name());
        if matches!(op, Op::Add | Op::Sub | Op::GetElementPtr) {
            self.flags(op, expression.flags);
        }
        if let Some((low, high)) = &expression.in_range {
            put!(self, " inrange(", low, ", ", high, ")");
        }
        put!(self, " (");
        if op == Op::GetElementPtr {
            put!(self, expression.source, ", ");
        }
        put!(self, typed(&expression.operands));
        if op.is_cast() {
            put!(self, " to ", ty);
        }
        put!(self, ")");
    }

    fn block_address(&mut self, function: GlobalId, block: Block) {
        let locals = self.other_locals.entry(function).or_insert_with(|| Locals::of(self.module, function));
        match locals.block(block) {
            Some(label) => put!(self, "blockaddress(", function, ", %", label, ")"),
            // LLVM's own value for the address of a block that is gone.
            None => put!(self, "inttoptr (i32 1 to ", self.module.globals[function].pointer_type(), ")"),
        }
    }

    fn inline_assembly(&mut self, assembly: &InlineAsm) {
        let InlineAsm { side_effects, align_stack, intel_dialect, unwinds, text, constraints, .. } =
            *assembly;
        put!(self, "asm");
        let present = [side_effects, align_stack, intel_dialect, unwinds];
        for (present, word) in present.into_iter().zip(keywords::ASSEMBLY_FLAGS) {
            put!(self, Word::only_if(present, word));
        }
        put!(self, " ", text, ", ", constraints);
    }
}
