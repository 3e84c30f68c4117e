//! Arguments and results as the 32-bit words that calling conventions speak of.

use outrigger_ir::{Module, Op, Type, TypeKind, Value};
use smallvec::SmallVec;

use super::{Select, Selector};
use crate::machine::Register;

const WORD_BITS: u64 = 32;

/// One word of a value. Each scalar in the value takes whole words, which come in the order of memory.
#[derive(Clone, Copy, Debug)]
pub(super) struct Word {
    pub(super) leaf: u32,
    pub(super) bit: u32,
    /// Its place among the operands of a `Join`.
    piece: u32,
    /// The scalar or vector whose first word it is.
    pub(super) starts: Option<Type>,
    /// Whether it is an `i1`, which selected code holds as 0 or 1.
    pub(super) is_flag: bool,
    /// Where its bytes stand when the value is in memory.
    pub(super) offset: u64,
    /// How many of its low bytes those are.
    pub(super) size: u32,
}

/// The words of a value.
pub(super) type Words = SmallVec<[Word; 2]>;

fn add_words(module: &Module, ty: Type, offset: u64, words: &mut Words) {
    let first = words.len();
    match module.types.kind(ty) {
        // However many members it has, none has a word.
        TypeKind::Struct(_) | TypeKind::Array { .. } if module.size_of(ty) == 0 => {}
        TypeKind::Struct(_) | TypeKind::Array { .. } => {
            for index in 0..module.types.member_count(ty).unwrap_or(0) {
                let member = module.types.member(ty, index).unwrap_or(Type::VOID);
                add_words(module, member, offset + module.member_offset(ty, index), words);
            }
        }
        TypeKind::Vector { lane, lanes, .. } => {
            (0..u64::from(lanes))
                .for_each(|at| add_words(module, lane, offset + at * module.store_size(lane), words));
            words[first..].iter_mut().for_each(|word| word.starts = None);
        }
        _ => {
            let (size, count) = (module.store_size(ty), module.layout().bits(ty).div_ceil(WORD_BITS));
            let leaf = words.last().map_or(0, |last| last.leaf + 1);
            words.extend((0..count).map(|index| {
                let own = (size - 4 * index).min(4);
                let within = if module.layout().big_endian { size - 4 * index - own } else { 4 * index };
                let (bit, piece) = ((index * WORD_BITS) as u32, (first as u64 + index) as u32);
                let (is_flag, offset) = (ty == Type::I1, offset + within);
                Word { leaf, bit, piece, starts: None, is_flag, offset, size: own as u32 }
            }));
            if module.layout().big_endian {
                words[first..].reverse();
            }
        }
    }
    if let Some(word) = words.get_mut(first).filter(|_| !ty.is_aggregate()) {
        word.starts = Some(ty);
    }
}

impl<T: Select> Selector<'_, T> {
    /// The words of a value of type `ty`.
    #[inline]
    pub(super) fn words(&self, ty: Type) -> Words {
        let mut words = Words::new();
        match ty {
            Type::VOID => {}
            Type::I32 | Type::PTR => words.push(Word {
                leaf: 0,
                bit: 0,
                piece: 0,
                starts: Some(ty),
                is_flag: false,
                offset: 0,
                size: 4,
            }),
            _ => add_words(self.module, ty, 0, &mut words),
        }
        // A vector packs lanes that are no whole bytes, which leaves them no place of their own.
        if words.windows(2).any(|pair| pair[1].offset < pair[0].offset + u64::from(pair[0].size)) {
            (0..).zip(&mut words).for_each(|(index, word)| (word.offset, word.size) = (4 * index, 4));
        }
        words
    }

    /// Whether an argument or a call's result is used as it is, not through its parts.
    #[inline]
    pub(super) fn is_whole(&self, value: Value) -> bool {
        let ty = self.body.ty(value);
        ty == Type::I32 || ty.is_pointer() || ty == Type::I1
    }

    /// The register that holds a word of an operand of a call or `ret`.
    #[inline]
    pub(super) fn outgoing(&mut self, operand: Value, word: Word) -> Register {
        match self.body[operand].op {
            Op::Join => self.register(self.body.operands(operand)[word.piece as usize]),
            _ => self.register(operand),
        }
    }

    /// The variable that must receive a word of an argument or a call's result, if anything reads it.
    #[inline]
    pub(super) fn incoming(&self, whole: Value, word: Word) -> Option<Register> {
        match self.is_whole(whole) {
            true => Some(self.scratch.registers[whole]).filter(|&register| register != Register::NONE),
            false => self.scratch.pieces.get(&(whole, word.leaf, word.bit)).copied(),
        }
    }
}
