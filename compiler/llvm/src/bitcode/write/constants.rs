//! The numbers of constants, and the blocks that define them.

use num_bigint::BigInt;
use outrigger_ir::{
    Constant, ConstantId, ConstantKind, Expression, FloatKind, GlobalId, InlineAsm, Instruction, Module, Op,
    Result, Type, bail,
};
use rustc_hash::FxHashMap;

use super::Writer;
use super::stream::{Block, characters};
use super::tables::push_range;
use crate::bitcode::codes::{
    binary_number, block, cast_number, constant as code, encode_flags, encode_signed, predicate_number,
};
use crate::dialect::{Expressions, splat_as_shuffle};

/// The value numbers of constants. A global's is its own number; the module's other constants follow, then a
/// function's arguments and its constants.
#[derive(Default)]
pub(super) struct ConstantNumbers {
    numbers: FxHashMap<ConstantId, u64>,
    /// Those that the next block will define.
    wanted: Vec<ConstantId>,
    expressions: Expressions,
}

impl ConstantNumbers {
    pub(super) fn new(expressions: Expressions) -> Self {
        Self { expressions, ..Self::default() }
    }

    /// Asks for a number for `constant`, and for all that it holds.
    pub(super) fn want(&mut self, module: &Module, constant: ConstantId) -> Result<()> {
        let constant = writable(module, constant);
        let kind = &module.constants[constant].kind;
        if let ConstantKind::Expression(expression) = kind {
            self.expressions.check(expression.op)?;
        }
        if !matches!(kind, ConstantKind::Global(_)) && !self.numbers.contains_key(&constant) {
            self.numbers.insert(constant, 0);
            kind.operands().iter().try_for_each(|&operand| self.want(module, operand))?;
            self.wanted.push(constant);
        }
        Ok(())
    }

    /// Drops a function's constants at its end.
    pub(super) fn forget(&mut self, constants: &[ConstantId]) {
        constants.iter().for_each(|constant| _ = self.numbers.remove(constant));
    }
}

/// `constant`, unless it is a splat that bitcode has no record for: that becomes a shuffle.
fn writable(module: &Module, constant: ConstantId) -> ConstantId {
    match module.constants[constant] {
        Constant { ty, kind: ConstantKind::Splat(lane) }
            if ty.is_scalable() && !is_number(&module.constants[lane]) =>
        {
            splat_as_shuffle(module, ty, lane)
        }
        _ => constant,
    }
}

fn is_number(constant: &Constant) -> bool {
    matches!(constant.kind, ConstantKind::Scalar(_) | ConstantKind::Wide(_)) && !constant.ty.is_pointer()
}

/// The 64-bit words of `value` in two's complement, lowest first, each as a signed number.
pub(super) fn integer_words(value: &BigInt, width: u32) -> Vec<u64> {
    let bits = if *value < BigInt::ZERO { value + (BigInt::from(1) << width) } else { value.clone() };
    let mut words: Vec<_> = bits.iter_u64_digits().map(|word| encode_signed(word as i64)).collect();
    words.resize(words.len().max(1), 0);
    words
}

type Record = (u32, Vec<u64>);

impl Writer<'_> {
    /// The number of a constant that has been wanted and defined.
    pub(super) fn constant(&self, constant: ConstantId) -> u64 {
        match self.module.constants[constant].kind {
            ConstantKind::Global(global) => global.0.into(),
            _ => self.constants.numbers[&writable(self.module, constant)],
        }
    }

    /// Numbers the constants that are wanted from `first` on. Gives their block, and them.
    pub(super) fn define_constants(&mut self, first: u64) -> Result<(Block, Vec<ConstantId>)> {
        let constants = &self.module.constants;
        let mut wanted = std::mem::take(&mut self.constants.wanted);
        // Each change of type takes a record.
        wanted.sort_by_cached_key(|&constant| self.tables.ty(constants[constant].ty));
        self.constants.numbers.extend(wanted.iter().copied().zip(first..));
        let (mut block, mut ty) = (Block::new(block::CONSTANTS), Type::VOID);
        for constant in wanted.iter().map(|&constant| &constants[constant]) {
            if std::mem::replace(&mut ty, constant.ty) != ty {
                block.record(code::SET_TYPE, &[self.tables.ty(ty)]);
            }
            let (code, operands) = self.constant_record(constant)?;
            block.record(code, &operands);
        }
        Ok((block, wanted))
    }

    fn numbers(&self, constants: &[ConstantId]) -> Vec<u64> {
        constants.iter().map(|&constant| self.constant(constant)).collect()
    }

    pub(super) fn typed_constant(&mut self, constant: ConstantId) -> [u64; 2] {
        [self.tables.ty(self.module.constants[constant].ty), self.constant(constant)]
    }

    fn typed_global(&mut self, global: GlobalId) -> Vec<u64> {
        vec![self.tables.ty(self.module.globals[global].pointer_type()), global.0.into()]
    }

    fn constant_record(&mut self, &Constant { ty, ref kind }: &Constant) -> Result<Record> {
        let constants = &self.module.constants;
        Ok(match kind {
            ConstantKind::Zero | ConstantKind::Scalar(0) => (code::NULL, Vec::new()),
            ConstantKind::Undef => (code::UNDEF, Vec::new()),
            ConstantKind::Poison => (code::POISON, Vec::new()),
            &ConstantKind::Scalar(bits) if ty.is_float() => (code::FLOAT, vec![bits]),
            &ConstantKind::Scalar(bits) if ty.is_int() => (
                code::INTEGER,
                Instruction::scalar(ty, bits).as_signed().map(encode_signed).into_iter().collect(),
            ),
            ConstantKind::Wide(bits) => match (ty.float_kind(), u128::try_from(bits)) {
                (Some(FloatKind::X86Fp80), Ok(bits)) => {
                    (code::FLOAT, vec![(bits >> 16) as u64, bits as u64 & 0xffff])
                }
                (Some(_), Ok(bits)) => (code::FLOAT, vec![bits as u64, (bits >> 64) as u64]),
                _ => (code::WIDE_INTEGER, integer_words(&bits.clone().into(), 0)),
            },
            ConstantKind::Aggregate(members) if members.is_empty() => (code::NULL, Vec::new()),
            ConstantKind::Aggregate(members) => (code::AGGREGATE, self.numbers(members)),
            &ConstantKind::Splat(lane) if is_number(&constants[lane]) => {
                self.constant_record(&constants[lane])?
            }
            &ConstantKind::Splat(lane) => {
                (code::AGGREGATE, vec![self.constant(lane); ty.lanes().unwrap_or(0) as usize])
            }
            ConstantKind::Data(bytes) => data(self.module, ty, bytes),
            ConstantKind::Expression(expression) => self.expression(ty, expression)?,
            ConstantKind::InlineAsm(assembly) => (code::ASSEMBLY, self.assembly(assembly)),
            &ConstantKind::BlockAddress(function, block) => {
                (code::BLOCK_ADDRESS, [self.typed_global(function), vec![block.0.into()]].concat())
            }
            &ConstantKind::DsoLocalEquivalent(global) => {
                (code::DSO_LOCAL_EQUIVALENT, self.typed_global(global))
            }
            &ConstantKind::NoCfi(global) => (code::NO_CFI, self.typed_global(global)),
            ConstantKind::PointerAuthentication(operands) if operands.len() == 4 => {
                (code::OLD_POINTER_AUTHENTICATION, self.numbers(operands))
            }
            ConstantKind::PointerAuthentication(operands) => {
                (code::POINTER_AUTHENTICATION, self.numbers(operands))
            }
            _ => bail!("bitcode has no form for the constant {kind:?}"),
        })
    }

    fn assembly(&mut self, assembly: &InlineAsm) -> Vec<u64> {
        let flags = [assembly.side_effects, assembly.align_stack, assembly.intel_dialect, assembly.unwinds];
        let flags = flags.iter().rev().fold(0, |word, &flag| word << 1 | u64::from(flag));
        let mut operands = vec![self.tables.ty(assembly.function_type), flags];
        for text in [assembly.text, assembly.constraints].map(|name| &self.module.names[name]) {
            operands.push(text.len() as u64);
            operands.extend(characters(text));
        }
        operands
    }

    fn expression(&mut self, ty: Type, expression: &Expression) -> Result<Record> {
        let &Expression { op, ref operands, .. } = expression;
        let flags = encode_flags(op, expression.flags);
        let typed: Vec<_> = operands.iter().map(|&operand| self.typed_constant(operand)).collect();
        Ok(match (op, &typed[..]) {
            (Op::GetElementPtr, _) if self.tables.release.is_before(19) => {
                let code = if flags == 0 { code::OLD_GEP } else { code::OLD_IN_BOUNDS_GEP };
                (code, [vec![self.tables.ty(expression.source)], typed.concat()].concat())
            }
            (Op::GetElementPtr, _) => {
                let mut record = vec![self.tables.ty(expression.source), flags];
                if let Some(range) = &expression.in_range {
                    let width =
                        self.module.layout().pointer(ty.lane().address_space().unwrap_or(0)).index_bits;
                    record.push(width.into());
                    push_range(&mut record, range, width);
                }
                record.extend(typed.concat());
                (if expression.in_range.is_some() { code::IN_RANGE_GEP } else { code::GEP }, record)
            }
            (Op::ExtractElement, _) => (code::EXTRACT_ELEMENT, typed.concat()),
            (Op::InsertElement, &[[_, vector], [_, lane], [index_type, index]]) => {
                (code::INSERT_ELEMENT, vec![vector, lane, index_type, index])
            }
            (Op::ShuffleVector, &[[ty, left], [_, right], [_, mask]]) => {
                (code::RESIZING_SHUFFLE, vec![ty, left, right, mask])
            }
            (Op::Select, [_, _, _]) => (code::SELECT, self.numbers(operands)),
            (Op::FNeg, &[[_, value]]) => (code::UNARY, vec![0, value]),
            (Op::ICmp | Op::FCmp, &[[ty, left], [_, right]]) => {
                (code::COMPARE, vec![ty, left, right, predicate_number(op, expression.detail)])
            }
            (_, &[[ty, value]]) if let Some(cast) = cast_number(op) => (code::CAST, vec![cast, ty, value]),
            (_, &[[_, left], [_, right]]) if let Some(operation) = binary_number(op) => {
                (code::BINARY, vec![operation, left, right, flags])
            }
            _ => bail!("the constant `{}` is malformed", op.name()),
        })
    }
}

fn data(module: &Module, ty: Type, bytes: &[u8]) -> Record {
    let size =
        module.types.member(ty, 0).and_then(Type::scalar_bits).map_or(1, |bits| bits.div_ceil(8) as usize);
    match bytes {
        [] => (code::NULL, Vec::new()),
        _ if size > 1 || ty.is_vector() => {
            let element =
                |bytes: &[u8]| bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
            (code::DATA, bytes.chunks(size).map(element).collect())
        }
        [text @ .., 0] if !text.is_empty() => (code::C_STRING, characters(text).collect()),
        _ => (code::STRING, characters(bytes).collect()),
    }
}
