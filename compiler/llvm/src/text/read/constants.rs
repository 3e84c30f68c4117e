//! Constants and constant expressions, including the expressions that LLVM has since dropped.

use num_bigint::{BigInt, BigUint};
use outrigger_ir::{
    Constant, ConstantId, ConstantKind, Expression, FloatKind, GlobalId, InlineAsm, Instruction, Op, Result,
    Type, TypeKind,
};

use super::instructions::operation;
use super::lexer::Kind;
use super::parser::{GlobalUse, Parser};
use crate::text::floats;
use crate::text::keywords::{ASSEMBLY_FLAGS, data_element_size, hex_letter};

/// The low `bits` bits of `value`.
fn wrap_unsigned(value: BigInt, bits: u32) -> BigUint {
    match value.to_biguint() {
        Some(value) if value.bits() <= bits.into() => value,
        _ => (value & ((BigInt::from(1) << bits) - 1u8)).into_parts().1,
    }
}

/// The low `bits` bits of `value`, as a signed integer.
pub(super) fn wrap_signed(value: BigInt, bits: u32) -> BigInt {
    if value.bits() < bits.into() {
        return value;
    }
    let value = BigInt::from(wrap_unsigned(value, bits));
    if value.bit(u64::from(bits) - 1) { value - (BigInt::from(1) << bits) } else { value }
}

impl Parser<'_> {
    pub(super) fn typed_constant(&mut self) -> Result<ConstantId> {
        let ty = self.ty()?;
        self.constant(ty)
    }

    pub(super) fn constant(&mut self, ty: Type) -> Result<ConstantId> {
        Ok(self.module.constants.intern(ty, self.constant_kind(ty)?))
    }

    /// Takes a constant of type `ty`, without interning it.
    pub(super) fn constant_kind(&mut self, ty: Type) -> Result<ConstantKind> {
        let start = self.token.start;
        let kind = match (self.token.kind, self.word()) {
            _ if ty == Type::METADATA => None,
            (Kind::Integer, _) | (_, [b'u' | b's', b'0', b'x', ..]) => self.integer_constant(ty)?,
            (Kind::Float, _) => self.float_constant(ty)?,
            (Kind::Global, _) => Some(ConstantKind::Global(self.global(ty)?)),
            (Kind::Punctuation, _) => self.nested(|parser| parser.aggregate(ty))?,
            (
                Kind::Word,
                word @ (b"true" | b"false" | b"null" | b"none" | b"undef" | b"poison" | b"zeroinitializer"),
            ) => {
                self.advance();
                match word {
                    b"true" | b"false" => {
                        (ty == Type::I1).then_some(ConstantKind::Scalar((word == b"true").into()))
                    }
                    b"null" => ty.is_pointer().then_some(ConstantKind::Scalar(0)),
                    b"none" => (ty == Type::TOKEN).then_some(ConstantKind::Zero),
                    b"undef" => Some(ConstantKind::Undef),
                    b"poison" => Some(ConstantKind::Poison),
                    _ if ty.is_pointer() || ty.scalar_bits().is_some() => {
                        Some(ConstantKind::from_bits(ty, BigUint::ZERO))
                    }
                    _ => Some(ConstantKind::Zero),
                }
            }
            (Kind::Word, _) => self.nested(|parser| parser.compound_constant(ty))?,
            _ => return Err(self.expected("a constant")),
        };
        kind.ok_or_else(|| self.complain(start, &format!("starts no value of type {}", self.spell(ty))))
    }

    /// Takes the name of a global, which is used as a value of type `ty`.
    #[inline]
    pub(super) fn global(&mut self, ty: Type) -> Result<GlobalId> {
        let start = self.token.start;
        let global = self.global_name()?;
        match self.module.globals.get(global) {
            Some(_) => self.check_use((global, ty, start))?,
            None => self.unchecked_uses.push((global, ty, start)),
        }
        Ok(global)
    }

    #[inline]
    pub(super) fn check_use(&self, (global, ty, offset): GlobalUse) -> Result<()> {
        let found = self.module.globals[global].pointer_type();
        if found == ty { Ok(()) } else { Err(self.mismatch(offset, found, ty)) }
    }

    #[inline]
    fn global_name(&mut self) -> Result<GlobalId> {
        let name = self.take(Kind::Global, "the name of a global")?;
        self.outline
            .global_symbols
            .get(&name.symbol())
            .ok_or_else(|| self.complain(name.start, "is not defined"))
    }

    /// As for LLVM, an integer that is too wide for its type loses its upper bits.
    fn integer_constant(&mut self, ty: Type) -> Result<Option<ConstantKind>> {
        Ok(match (ty.int_bits(), self.token.small_integer()) {
            (Some(..=64), Some(value)) => {
                self.advance();
                Instruction::scalar(ty, value).as_scalar().map(ConstantKind::Scalar)
            }
            (Some(bits), _) => Some(ConstantKind::from_bits(ty, wrap_unsigned(self.integer()?, bits))),
            (None, _) => None,
        })
    }

    fn float_constant(&mut self, ty: Type) -> Result<Option<ConstantKind>> {
        let token = self.take(Kind::Float, "a float")?;
        let Some(kind) = ty.float_kind() else { return Ok(None) };
        let text = str::from_utf8(token.text).unwrap_or_default();
        let hex = |digits: &str| u128::from_str_radix(digits, 16).ok();
        let word = |digits: &str| u64::from_str_radix(digits, 16).ok();
        let bits = match (text.strip_prefix("0x"), hex_letter(kind)) {
            (Some(rest), Some(letter)) if rest.starts_with(char::from(letter)) => match (kind, &rest[1..]) {
                // These two have their lower half first.
                (FloatKind::Fp128 | FloatKind::PpcFp128, digits) => {
                    let (low, high) = digits.split_at(if digits.len() >= 16 { 16 } else { 0 });
                    let half = |digits: &str| if digits.is_empty() { Some(0) } else { word(digits) };
                    half(low).zip(half(high)).map(|(low, high)| u128::from(high) << 64 | u128::from(low))
                }
                (_, digits) => hex(digits).filter(|bits| bits >> kind.bits() == 0),
            },
            (digits, _) => {
                let double = digits.map_or_else(|| text.parse().ok().map(f64::to_bits), word);
                let Some(double) = double else { return Ok(None) };
                let inexact = || self.complain(token.start, &format!("is not exactly a {}", kind.name()));
                Some(floats::narrow(double, kind).ok_or_else(inexact)?.into())
            }
        };
        Ok(bits.map(|bits| ConstantKind::from_bits(ty, bits.into())))
    }

    fn aggregate(&mut self, ty: Type) -> Result<Option<ConstantKind>> {
        let (start, types) = (self.token.start, &self.module.types);
        let (brackets, packed, element_size) = match types.kind(ty) {
            TypeKind::Struct(structure) if !structure.opaque => (b"{}", structure.packed, None),
            TypeKind::Array { element, .. } => (b"[]", false, data_element_size(element)),
            TypeKind::Vector { lane, scalable: false, .. } => (b"<>", false, data_element_size(lane)),
            _ if [b'[', b'{', b'<'].into_iter().any(|open| self.is(open)) => return Ok(None),
            _ => return Err(self.expected("a value")),
        };
        if packed {
            self.expect(b'<')?;
        }
        let expected = types.member_count(ty).unwrap_or(0);
        let wrong_count =
            |parser: &Self| parser.error_at(start, format!("{} needs {expected} members", parser.spell(ty)));
        // The members stay raw bytes for as long as all are plain numbers.
        let (mut data, mut members, mut count) = (Vec::new(), Vec::new(), 0);
        self.list(brackets, |parser| {
            let member = types.member(ty, count).ok_or_else(|| wrong_count(parser))?;
            parser.expect_type(member)?;
            count += 1;
            match (parser.constant_kind(member)?, element_size) {
                (ConstantKind::Scalar(bits), Some(size)) if members.is_empty() => {
                    data.extend_from_slice(&bits.to_le_bytes()[..size]);
                }
                (kind, _) => {
                    let constants = &parser.module.constants;
                    let earlier = std::mem::take(&mut data);
                    let earlier = earlier.chunks(element_size.unwrap_or(1)).map(BigUint::from_bytes_le);
                    members.extend(earlier.map(|bits| constants.bits(member, bits)));
                    members.push(constants.intern(member, kind));
                }
            }
            Ok(())
        })?;
        if packed {
            self.expect(b'>')?;
        }
        if count != expected {
            return Err(wrong_count(self));
        }
        Ok(Some(if data.is_empty() {
            ConstantKind::Aggregate(members.into())
        } else {
            ConstantKind::Data(data.into())
        }))
    }

    /// Takes a type that must be `expected`.
    #[inline]
    pub(super) fn expect_type(&mut self, expected: Type) -> Result<()> {
        let start = self.token.start;
        match self.any_type()? {
            found if found == expected => Ok(()),
            found => Err(self
                .error_at(start, format!("expected {}, found {}", self.spell(expected), self.spell(found)))),
        }
    }

    /// Takes a constant that starts with a keyword and holds more.
    fn compound_constant(&mut self, ty: Type) -> Result<Option<ConstantKind>> {
        let start = self.token.start;
        Ok(if self.eat_word("c") {
            let bytes = self.quoted()?;
            let found = self.module.types.array(Type::I8, bytes.len() as u64);
            if found != ty {
                let (found, ty) = (self.spell(found), self.spell(ty));
                return Err(
                    self.error_at(start, format!("this string has type {found}, but {ty} is expected"))
                );
            }
            Some(if bytes.is_empty() { ConstantKind::Zero } else { ConstantKind::Data(bytes.into()) })
        } else if self.eat_word("splat") {
            let lane = self.parenthesized(Self::typed_constant)?;
            (ty.is_vector() && ty.lane() == self.module.constants[lane].ty)
                .then_some(ConstantKind::Splat(lane))
        } else if self.eat_word("blockaddress") {
            Some(self.parenthesized(|parser| parser.block_address(ty))?)
        } else if self.eat_word("dso_local_equivalent") {
            Some(ConstantKind::DsoLocalEquivalent(self.global(ty)?))
        } else if self.eat_word("no_cfi") {
            Some(ConstantKind::NoCfi(self.global(ty)?))
        } else if self.eat_word("ptrauth") {
            self.pointer_authentication(ty)?
        } else {
            let Constant { ty: found, kind } = self.expression()?;
            if found != ty {
                return Err(self.mismatch(start, found, ty));
            }
            Some(kind)
        })
    }

    fn block_address(&mut self, ty: Type) -> Result<ConstantKind> {
        let function = self.global(ty)?;
        self.expect(b',')?;
        let label = self.take(Kind::Local, "a label")?;
        Ok(ConstantKind::BlockAddress(function, self.block_of(function, label)?))
    }

    fn pointer_authentication(&mut self, ty: Type) -> Result<Option<ConstantKind>> {
        let constants = &self.module.constants;
        let mut operands = self.collect(b"()", Self::typed_constant)?;
        if !(2..=5).contains(&operands.len()) || !ty.is_pointer() || constants[operands[0]].ty != ty {
            return Ok(None);
        }
        let left_out = [Type::I64, Type::PTR].into_iter().skip(operands.len() - 2);
        operands.extend(left_out.map(|ty| constants.zero(ty)));
        Ok(Some(ConstantKind::PointerAuthentication(operands.into())))
    }

    /// Takes what follows `asm`.
    pub(super) fn inline_assembly(&mut self) -> Result<InlineAsm> {
        let [side_effects, align_stack, intel_dialect, unwinds] =
            ASSEMBLY_FLAGS.map(|word| self.eat_word(word));
        let text = self.string()?;
        self.expect(b',')?;
        let (constraints, function_type) = (self.string()?, Type::VOID);
        Ok(InlineAsm { function_type, text, constraints, side_effects, align_stack, intel_dialect, unwinds })
    }

    /// Takes a constant expression, whose type follows from its operands.
    pub(super) fn expression(&mut self) -> Result<Constant> {
        let start = self.token.start;
        let is_expression = |op: &Op| {
            op.is_pure() && *op != Op::Freeze || matches!(op, Op::UDiv | Op::SDiv | Op::URem | Op::SRem)
        };
        let op = self.expect_keyword(|word| operation(word).filter(is_expression), "a value")?;
        let (flags, detail) = (self.flags(op), self.predicate(op)?);
        let in_range = match op == Op::GetElementPtr && self.eat_word("inrange") {
            true => Some(self.parenthesized(|parser| parser.bounds(64))?),
            false => None,
        };
        self.expect(b'(')?;
        let mut source = Type::VOID;
        if op == Op::GetElementPtr {
            source = self.member_type()?;
            self.expect(b',')?;
        }
        let constants = &self.module.constants;
        let (mut operands, mut path) = (vec![self.typed_constant()?], Vec::new());
        while self.eat(b',') {
            if matches!(op, Op::ExtractValue | Op::InsertValue) && self.token.kind == Kind::Integer {
                path.push(self.number_of::<u32>()?);
            } else {
                // Before LLVM 19 this marked an index. It only allows optimizations, and LLVM drops it too.
                self.eat_word("inrange");
                operands.push(self.typed_constant()?);
            }
        }
        let types: Vec<Type> = operands.iter().map(|&operand| constants[operand].ty).collect();
        let ty = if op.is_cast() {
            self.expect_word("to")?;
            Some(self.ty()?).filter(|_| types.len() == 1)
        } else {
            self.result_type(op, &types, &path)
        };
        self.expect(b')')?;
        let ty = ty.ok_or_else(|| self.wrong_operands(start))?;
        if op == Op::BitCast && ty == types[0] {
            return Ok(constants[operands[0]].clone());
        }
        operands.extend(
            path.iter().map(|&index| constants.intern(Type::I32, ConstantKind::Scalar(index.into()))),
        );
        let expression = Expression { op, detail, flags, source, in_range, operands: operands.into() };
        Ok(Constant { ty, kind: ConstantKind::Expression(expression.into()) })
    }
}
