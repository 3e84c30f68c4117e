//! Attributes, their groups, and calling conventions.

use num_bigint::BigInt;
use outrigger_ir::{Attribute, AttributeKind, AttributeList, AttributeSet, CallingConvention, Name, Result};
use smallvec::SmallVec;

use super::constants::wrap_signed;
use super::lexer::Kind;
use super::parser::Parser;
use crate::operand::{self, Operand};
use crate::text::keywords::*;

impl Parser<'_> {
    pub(super) fn attribute_groups(&mut self) -> Result<()> {
        for group in &self.outline.groups {
            let mut attributes = Vec::new();
            self.go_to(group.start);
            self.expect(b'{')?;
            while !self.eat(b'}') {
                attributes.push(self.attribute()?.ok_or_else(|| self.expected("an attribute or `}`"))?);
            }
            self.end_entity()?;
            let set = self.function_set(attributes.clone());
            group.attributes.get_or_init(|| (attributes, set));
        }
        Ok(())
    }

    fn function_set(&self, mut attributes: Vec<Attribute>) -> AttributeSet {
        crate::upgrade::function_attributes(&mut attributes);
        self.module.attributes.set(&attributes)
    }

    /// Takes the attributes of a parameter or result.
    #[inline]
    pub(super) fn value_attributes(&mut self) -> Result<AttributeSet> {
        if !matches!(self.token.kind, Kind::Word | Kind::String) {
            return Ok(AttributeSet::default());
        }
        let mut attributes = SmallVec::<[Attribute; 8]>::new();
        while let Some(attribute) = self.attribute()? {
            attributes.push(attribute);
        }
        crate::upgrade::parameter_attributes(&mut attributes);
        Ok(if attributes.is_empty() {
            AttributeSet::default()
        } else {
            self.module.attributes.set(&attributes)
        })
    }

    /// Takes the attributes of a function, call or variable, which may name groups. As for LLVM, a group that
    /// is not defined is empty.
    pub(super) fn function_attributes(&mut self) -> Result<AttributeSet> {
        let (mut groups, mut attributes) = (SmallVec::<[_; 2]>::new(), Vec::new());
        loop {
            if let Some(group) = self.eat_kind(Kind::Group) {
                let index = self.outline.group_numbers.get(&group.number);
                groups.extend(index.and_then(|&index| self.outline.groups[index].attributes.get()));
            } else if let Some(attribute) = self.attribute()? {
                attributes.push(attribute);
            } else {
                break;
            }
        }
        Ok(match (&groups[..], attributes.is_empty()) {
            ([], true) => AttributeSet::default(),
            ([(_, set)], true) => *set,
            _ => {
                attributes.extend(groups.iter().flat_map(|group| &group.0).cloned());
                self.function_set(attributes)
            }
        })
    }

    /// Interns the parameters' sets that stand in `self.signature` together with these two.
    pub(super) fn finish_signature(&mut self, function: AttributeSet, result: AttributeSet) -> AttributeList {
        let signature = &mut self.signature;
        (signature.function, signature.result) = (function, result);
        while signature.parameters.pop_if(|set| *set == AttributeSet::default()).is_some() {}
        self.module.attributes.list(signature)
    }

    fn attribute(&mut self) -> Result<Option<Attribute>> {
        use AttributeKind::*;
        if self.token.kind == Kind::String {
            let key = self.string()?;
            return Ok(Some(Attribute::Text(key, if self.eat(b'=') { self.string()? } else { Name::EMPTY })));
        }
        let Some(kind) = self.keyword(|word| AttributeKind::from_keyword(str::from_utf8(word).ok()?)) else {
            return Ok(None);
        };
        Ok(Some(match kind {
            Align | AlignStack => {
                let align = if self.is(b'(') {
                    self.parenthesized(Self::alignment)?
                } else {
                    self.eat(b'=');
                    self.alignment()?
                };
                Attribute::Int(kind, align.bytes().unwrap_or(1))
            }
            Range => self.parenthesized(Self::range)?,
            Initializes => {
                let ranges =
                    self.collect(b"()", |parser| parser.parenthesized(|parser| parser.bounds(64)))?;
                Attribute::Ranges(kind, 64, ranges.into())
            }
            UwTable if !self.is(b'(') => Attribute::Int(kind, 2),
            _ => match Operand::of(kind) {
                Operand::Type => Attribute::Type(kind, self.parenthesized(Self::any_type)?),
                Operand::Number => {
                    let start = self.token.start;
                    let attribute = Attribute::Int(kind, self.parenthesized(|parser| parser.packed(kind))?);
                    operand::check(&attribute).map_err(|error| self.error_at(start, error.message()))?;
                    attribute
                }
                _ => Attribute::Flag(kind),
            },
        }))
    }

    fn range(&mut self) -> Result<Attribute> {
        let start = self.token.start;
        let bits =
            self.ty()?.int_bits().ok_or_else(|| self.error_at(start, "a range needs an integer type"))?;
        Ok(Attribute::Ranges(AttributeKind::Range, bits, [self.bounds(bits)?].into()))
    }

    /// Takes two integers of `bits` bits.
    pub(super) fn bounds(&mut self, bits: u32) -> Result<(BigInt, BigInt)> {
        let low = self.integer()?;
        self.expect(b',')?;
        Ok((wrap_signed(low, bits), wrap_signed(self.integer()?, bits)))
    }

    /// Takes what an attribute has in parentheses, as the one number that bitcode makes of it.
    fn packed(&mut self, kind: AttributeKind) -> Result<u64> {
        match kind {
            AttributeKind::AllocSize | AttributeKind::VScaleRange => {
                let first = u64::from(self.number_of::<u32>()?);
                let left_out = if kind == AttributeKind::AllocSize { NO_ELEMENT_COUNT } else { first };
                Ok(first << 32 | if self.eat(b',') { self.number_of::<u32>()?.into() } else { left_out })
            }
            AttributeKind::UwTable => self.one_of(&UNWIND_TABLES),
            AttributeKind::AllocKind => {
                let start = self.token.start;
                let kinds = self.quoted()?;
                let add = |kinds, word| Some(kinds | ALLOCATION_KINDS.number(word)?);
                let kinds = kinds.split(|&byte| byte == b',').try_fold(0, add);
                kinds.ok_or_else(|| self.complain(start, "is no kind of allocation"))
            }
            AttributeKind::NoFpClass if self.token.kind == Kind::Word => {
                let mut classes = 0;
                while !self.is(b')') {
                    classes |= self.one_of(&FLOAT_CLASSES)?;
                }
                Ok(classes)
            }
            AttributeKind::Memory => self.memory_effects(),
            AttributeKind::Captures => self.captures(),
            _ => self.number_of(),
        }
    }

    /// Takes a word and a colon, if `meaning` knows the word.
    fn qualifier<T>(&mut self, meaning: impl Fn(&[u8]) -> Option<T>) -> Result<Option<T>> {
        let kind = self.token.kind;
        let Some(meaning) = meaning(self.token.text).filter(|_| matches!(kind, Kind::Word | Kind::Label))
        else {
            return Ok(None);
        };
        self.advance();
        if kind == Kind::Word {
            self.expect(b':')?;
        }
        Ok(Some(meaning))
    }

    fn memory_effects(&mut self) -> Result<u64> {
        let all = MEMORY_KINDS.entries.iter().fold(1 << OTHER_MEMORY, |all, kind| all | 1 << kind.0);
        let mut effects = 0;
        loop {
            let places = self.qualifier(|word| MEMORY_KINDS.number(word))?.map_or(all, |shift| 1u64 << shift);
            effects = effects & !(3 * places) | (self.one_of(&ACCESSES)? * places);
            if !self.eat(b',') {
                return Ok(effects);
            }
        }
    }

    fn captures(&mut self) -> Result<u64> {
        let (mut other, mut result) = (0, None);
        loop {
            if self.qualifier(|word| (word == b"ret").then_some(()))?.is_some() {
                result = Some(0);
            }
            *result.as_mut().unwrap_or(&mut other) |= self.one_of(&CAPTURES)?;
            if !self.eat(b',') {
                return Ok(other << 4 | result.unwrap_or(other));
            }
        }
    }

    pub(super) fn calling_convention(&mut self) -> Result<CallingConvention> {
        let start = self.token.start;
        let number = match self.word() {
            // Spares most calls the search: every convention has a longer name.
            word if word.len() < 5 && !word.starts_with(b"cc") => Some(0),
            b"cc" => {
                self.advance();
                Some(self.number_of::<u16>()?)
            }
            [b'c', b'c', digits @ ..] if digits.iter().all(u8::is_ascii_digit) => {
                self.advance();
                str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok())
            }
            b"riscv_vls_cc" => {
                self.advance();
                let length: u32 = if self.is(b'(') { self.parenthesized(|it| it.number_of())? } else { 128 };
                (0..12).find(|step| 32 << step == length).map(|step| FIRST_VLS_CONVENTION + step)
            }
            _ => Some(self.keyword(|word| CALLING_CONVENTIONS.number(word)).unwrap_or(0) as u16),
        };
        let number = number.filter(|&number| number < 1024);
        number.map(CallingConvention).ok_or_else(|| self.error_at(start, "this is no calling convention"))
    }
}
