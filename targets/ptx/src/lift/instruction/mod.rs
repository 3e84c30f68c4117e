//! What each instruction means, by the PTX ISA manual. One that isn't here, or that has a modifier which nothing
//! here asks for, is an error.

mod bits;
mod compare;
mod control;
mod convert;
mod float;
mod integer;
mod matrix;
mod memory;
mod operand;
mod rounding;
mod special;
mod threads;

use std::cell::Cell;

use outrigger_ir::{Error, Result, Type, bail, error};

use super::build::{Builder, Term};
use super::format::{Format, Kind};
use super::function::Function;
use super::syntax::{Instruction, Operand};

/// One instruction, while it is lifted.
pub(super) struct Site<'s, 'b> {
    function: &'s Function<'b>,
    builder: &'b Builder<'b>,
    instruction: &'s Instruction<'s>,
    /// A bit for each modifier that has been understood.
    taken: Cell<u64>,
}

impl<'s, 'b> Site<'s, 'b> {
    pub(super) fn new(function: &'s Function<'b>, instruction: &'s Instruction<'s>) -> Self {
        Self { function, builder: function.builder, instruction, taken: Cell::new(0) }
    }

    pub(super) fn lift(&self) -> Result<()> {
        let modifiers = &self.instruction.modifiers;
        let is_float = modifiers.iter().any(|word| Format::named(word).is_some_and(Format::is_float));
        match self.instruction.name {
            "add" | "sub" | "mul" | "mad" | "fma" | "div" | "rcp" | "sqrt" if is_float => {
                self.float_arithmetic()
            }
            "abs" | "neg" | "copysign" if is_float => self.float_sign(),
            "min" | "max" if is_float => self.float_extreme(),
            "rsqrt" | "sin" | "cos" | "lg2" | "ex2" | "tanh" => self.approximation(),
            "add" | "addc" | "sub" | "subc" => self.add(),
            "mul" | "mul24" | "mad" | "mad24" | "madc" => self.multiply(),
            "div" | "rem" => self.divide(),
            "abs" | "neg" | "min" | "max" | "sad" => self.magnitude(),
            "dp4a" | "dp2a" => self.dot_product(),
            "and" | "or" | "xor" | "not" | "cnot" | "brev" => self.logic(),
            "lop3" => self.truth_table(),
            "shl" | "shr" | "shf" => self.shift(),
            "bfe" | "bfi" | "bmsk" | "szext" => self.bit_field(),
            "popc" | "clz" | "bfind" => self.count_bits(),
            "fns" => self.find_set_bit(),
            "prmt" => self.permute(),
            "set" | "setp" => self.compare(),
            "selp" | "slct" => self.select(),
            "testp" => self.classify(),
            "cvt" => self.convert(),
            "mov" => self.copy(),
            "cvta" | "isspacep" => self.address_space(),
            "ld" | "ldu" => self.load(),
            "st" => self.store(),
            "cp" => self.copy_memory(),
            "alloca" | "stacksave" | "stackrestore" => self.stack(),
            "atom" | "red" => self.atomic(),
            "membar" | "fence" => self.fence(),
            "bar" | "barrier" => self.barrier(),
            "shfl" => self.shuffle(),
            "vote" | "match" | "redux" | "activemask" | "elect" => self.poll(),
            "ldmatrix" => self.load_matrix(),
            "mma" => self.multiply_matrices(),
            "bra" | "brx" | "ret" | "exit" | "trap" | "brkpt" => self.branch(),
            "call" => self.call(),
            // A policy only tells caches what to keep, so any will do.
            "createpolicy" => return self.give(self.builder.constant(Type::I64, 0)),
            // These change only how long a kernel takes.
            "prefetch" | "prefetchu" | "applypriority" | "discard" | "nanosleep" | "pmevent"
            | "setmaxnreg" | "griddepcontrol" => return Ok(()),
            _ => Err(self.unknown()),
        }?;
        if self.taken.get().count_ones() as usize == modifiers.len() { Ok(()) } else { Err(self.unknown()) }
    }

    fn name(&self) -> &str {
        self.instruction.name
    }

    fn spelling(&self) -> String {
        [&[self.name()], &self.instruction.modifiers[..]].concat().join(".")
    }

    fn unknown(&self) -> Error {
        error!("Outrigger has no model of the instruction `{}`", self.spelling())
    }

    /// Takes the first modifier that `meaning` knows.
    fn modifier<T>(&self, meaning: impl Fn(&'s str) -> Option<T>) -> Option<T> {
        let taken = self.taken.get();
        let mut left =
            (0..u64::BITS).zip(&self.instruction.modifiers).filter(|(bit, _)| taken >> bit & 1 == 0);
        let (bit, found) = left.find_map(|(bit, word)| Some((bit, meaning(word)?)))?;
        self.taken.set(taken | 1 << bit);
        Some(found)
    }

    fn has(&self, wanted: &str) -> bool {
        self.one_of(&[wanted]).is_some() || self.instruction.modifiers.contains(&wanted)
    }

    fn one_of(&self, words: &[&str]) -> Option<&'s str> {
        self.modifier(|word| words.contains(&word).then_some(word))
    }

    fn choice<T: Copy>(&self, meanings: &[(&str, T)]) -> Option<T> {
        self.modifier(|word| meanings.iter().find(|it| it.0 == word).map(|it| it.1))
    }

    /// Takes all modifiers that mean nothing to a result.
    fn ignore(&self, is_hint: impl Fn(&str) -> bool) {
        while self.modifier(|word| is_hint(word).then_some(())).is_some() {}
    }

    /// What an instruction can't do without.
    fn need<T>(&self, found: Option<T>) -> Result<T> {
        found.ok_or_else(|| self.unknown())
    }

    /// Takes the next type.
    fn format(&self) -> Result<Format> {
        self.need(self.modifier(Format::named))
    }

    /// Takes the next type, which is that of one integer of 16 to 64 bits.
    fn int_format(&self) -> Result<Format> {
        let is_int = |it: &Format| it.kind != Kind::Float && it.packed == 1 && (16..=64).contains(&it.bits());
        self.need(Some(self.format()?).filter(is_int))
    }

    fn float_format(&self) -> Result<Format> {
        self.need(Some(self.format()?).filter(|it| it.is_float()))
    }

    fn operands<const N: usize>(&self) -> Result<&'s [Operand<'s>; N]> {
        self.counted(N).and_then(|operands| self.need(operands.try_into().ok()))
    }

    fn counted(&self, count: usize) -> Result<&'s [Operand<'s>]> {
        match &self.instruction.operands[..] {
            operands if operands.len() == count => Ok(operands),
            operands => bail!("`{}` takes {count} operands, not {}", self.spelling(), operands.len()),
        }
    }

    /// All operands but the first.
    fn sources<const N: usize>(&self, formats: [Format; N]) -> Result<[Term<'b>; N]> {
        let sources = self.counted(N + 1)?[1..].iter().zip(formats).map(|(it, format)| self.read(it, format));
        self.need(sources.collect::<Result<Vec<_>>>()?.try_into().ok())
    }

    /// Sets the first operand.
    fn give(&self, result: Term<'b>) -> Result<()> {
        self.write(self.need(self.instruction.operands.first())?, result, false)
    }

    /// Sets the first operand from all others, which have one format. Packed numbers go one by one.
    fn compute<const N: usize>(
        &self,
        format: Format,
        formula: impl Fn([Term<'b>; N]) -> Term<'b>,
    ) -> Result<()> {
        let sources = self.sources([format; N])?;
        let lane = |lane: u32| formula(sources.map(|source| source.piece(format.ty, lane.into())));
        self.give(Term::join(&(0..format.packed).map(lane).collect::<Vec<_>>()))
    }
}
