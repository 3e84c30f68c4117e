//! Types. A typed pointer of LLVM 14 or older becomes `ptr`.

use outrigger_ir::{FloatKind, Result, StructName, StructType, TargetType, Type, limits};
use smallvec::SmallVec;

use super::lexer::Kind;
use super::parser::Parser;
use super::symbols::Symbol;
use crate::dialect::{NO_MEMBERS, NO_RESULTS};

impl Parser<'_> {
    /// Parses all named types, each after those that it holds. What a pointer points to doesn't count.
    pub(super) fn named_types(&mut self) -> Result<()> {
        let entries = &self.outline.types;
        let mut waiting = vec![false; entries.len()];
        let mut stack: Vec<usize> = (0..entries.len()).rev().collect();
        while let Some(&index) = stack.last() {
            let entry = &entries[index];
            if entry.ty.get().is_some() {
                stack.pop();
                continue;
            }
            self.go_to(entry.start);
            let ty = self.type_definition()?;
            if self.missing_types.is_empty() {
                entry.ty.get_or_init(|| ty);
            } else if std::mem::replace(&mut waiting[index], true) {
                return Err(self.complain(entry.start.offset, "holds itself"));
            }
            stack.append(&mut self.missing_types);
        }
        Ok(())
    }

    fn type_definition(&mut self) -> Result<Type> {
        let start = self.token.start;
        let name = match self.take(Kind::Local, "a type's name")?.symbol() {
            Symbol::Number(number) => StructName::Numbered(number),
            Symbol::Name(name) => StructName::Named(self.module.names.intern(name)),
        };
        self.expect(b'=')?;
        self.expect_word("type")?;
        let ty = if self.eat_word("opaque") {
            self.module.types.structure(StructType { name, fields: [].into(), packed: false, opaque: true })
        } else if self.is(b'{') || self.is(b'<') && self.peek().is(b'{') {
            self.struct_type(name)?
        } else {
            self.any_type()?
        };
        self.end_entity()?;
        self.within_limit(start, ty)
    }

    fn within_limit(&self, start: usize, ty: Type) -> Result<Type> {
        if self.module.types.depth(ty) > limits::NESTING { Err(self.too_deep(start)) } else { Ok(ty) }
    }

    /// Takes the type of a value: no `void`, `label` or function type.
    #[inline]
    pub(super) fn ty(&mut self) -> Result<Type> {
        let start = self.token.start;
        let ty = self.any_type()?;
        if ty == Type::VOID || ty == Type::LABEL || ty.is_compound() && self.is_function(ty) {
            return Err(self.error_at(start, format!("no value can have the type {}", self.spell(ty))));
        }
        Ok(ty)
    }

    pub(super) fn is_function(&self, ty: Type) -> bool {
        self.module.types.as_function(ty).is_some()
    }

    pub(super) fn any_type(&mut self) -> Result<Type> {
        let (start, missing) = (self.token.start, self.missing_types.len());
        let mut ty = match *self.word() {
            [b'p', b't', b'r'] => {
                self.advance();
                self.address_space()?.map_or(Type::PTR, Type::pointer)
            }
            [b'i', b'3', b'2'] => {
                self.advance();
                Type::I32
            }
            [b'i', ref digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) => {
                self.integer_type(digits)?
            }
            _ => self.rare_type()?,
        };
        while self.is(b'*') || self.is(b'(') || self.word() == b"addrspace" {
            ty = self.type_suffix(ty, start, missing)?;
        }
        Ok(ty)
    }

    #[inline]
    fn integer_type(&mut self, digits: &[u8]) -> Result<Type> {
        let bits = digits
            .iter()
            .fold(0u32, |bits, digit| bits.saturating_mul(10).saturating_add((digit - b'0').into()));
        if bits == 0 || bits > limits::INTEGER_BITS {
            return Err(self.error(format!("an integer type has from 1 to {} bits", limits::INTEGER_BITS)));
        }
        self.advance();
        Ok(Type::int(bits))
    }

    #[inline(never)]
    fn type_suffix(&mut self, ty: Type, start: usize, missing: usize) -> Result<Type> {
        if self.is(b'(') {
            let function = self.nested(|parser| parser.function_type(ty, start))?;
            return self.within_limit(start, function);
        }
        let space = self.address_space()?.unwrap_or(0);
        self.expect(b'*')?;
        self.missing_types.truncate(missing);
        self.pointee = Some(ty);
        Ok(Type::pointer(space))
    }

    #[inline(never)]
    fn rare_type(&mut self) -> Result<Type> {
        let start = self.token.start;
        let simple = |word: &[u8]| match word {
            b"void" => Some(Type::VOID),
            b"label" => Some(Type::LABEL),
            b"metadata" => Some(Type::METADATA),
            b"token" => Some(Type::TOKEN),
            b"x86_amx" => Some(Type::X86_AMX),
            b"x86_mmx" => Type::vector(Type::I64, 1),
            _ => FloatKind::ALL.into_iter().find(|kind| kind.name().as_bytes() == word).map(Type::float),
        };
        if let Some(ty) = self.keyword(simple) {
            return Ok(ty);
        }
        if let Some(name) = self.eat_kind(Kind::Local) {
            let index = self.outline.type_symbols.get(&name.symbol());
            let index = index.ok_or_else(|| self.complain(start, "is not defined as a type"))?;
            // Any type will do for one that is missing, since the definition at hand is parsed again.
            return Ok(self.outline.types[index].ty.get().copied().unwrap_or_else(|| {
                self.missing_types.push(index);
                Type::I8
            }));
        }
        let ty = self.nested(|parser| {
            if parser.is(b'{') || parser.is(b'<') && parser.peek().is(b'{') {
                parser.struct_type(StructName::Literal)
            } else if parser.eat(b'[') {
                parser.array_type()
            } else if parser.eat(b'<') {
                parser.vector_type(start)
            } else if parser.eat_word("target") {
                parser.parenthesized(Self::target_type)
            } else {
                Err(parser.expected("a type"))
            }
        })?;
        self.within_limit(start, ty)
    }

    /// Takes a type that memory can hold.
    pub(super) fn member_type(&mut self) -> Result<Type> {
        let start = self.token.start;
        let ty = self.ty()?;
        if NO_MEMBERS.contains(&ty) { Err(self.complain(start, "can't be held in memory")) } else { Ok(ty) }
    }

    fn struct_type(&mut self, name: StructName) -> Result<Type> {
        let packed = self.eat(b'<');
        let fields = self.collect(b"{}", Self::member_type)?.into();
        if packed {
            self.expect(b'>')?;
        }
        Ok(self.module.types.structure(StructType { name, fields, packed, opaque: false }))
    }

    fn array_type(&mut self) -> Result<Type> {
        let length = self.number_of()?;
        self.expect_word("x")?;
        let element = self.member_type()?;
        self.expect(b']')?;
        Ok(self.module.types.array(element, length))
    }

    fn vector_type(&mut self, start: usize) -> Result<Type> {
        let scalable = self.eat_word("vscale");
        if scalable {
            self.expect_word("x")?;
        }
        let lanes = self.number_of()?;
        self.expect_word("x")?;
        let lane = self.ty()?;
        self.expect(b'>')?;
        let vector = if scalable { Type::scalable_vector(lane, lanes) } else { Type::vector(lane, lanes) };
        vector.ok_or_else(|| {
            self.error_at(start, format!("a vector can't have {lanes} lanes of {}", self.spell(lane)))
                .with_help(format!(
                    "a vector has from 1 to {} integers, floats or pointers",
                    limits::VECTOR_LANES
                ))
        })
    }

    fn target_type(&mut self) -> Result<Type> {
        let (name, mut types, mut integers) = (self.string()?, Vec::new(), Vec::new());
        while self.eat(b',') {
            if self.token.kind == Kind::Integer || !integers.is_empty() {
                integers.push(self.number_of()?);
            } else {
                types.push(self.any_type()?);
            }
        }
        Ok(self.module.types.target(TargetType { name, types: types.into(), integers: integers.into() }))
    }

    fn function_type(&mut self, result: Type, start: usize) -> Result<Type> {
        self.check_result(result, start)?;
        let mut parameters = SmallVec::<[Type; 16]>::new();
        let variadic = self.variadic_list(|parser| parser.ty().map(|ty| parameters.push(ty)))?;
        Ok(self.module.types.function(result, &parameters, variadic))
    }

    pub(super) fn check_result(&self, result: Type, start: usize) -> Result<()> {
        if NO_RESULTS.contains(&result) || self.is_function(result) {
            return Err(self.error_at(start, format!("a function can't return {}", self.spell(result))));
        }
        Ok(())
    }

    /// Takes a list in parentheses, and gives whether it ends in `...`.
    #[inline]
    pub(super) fn variadic_list(&mut self, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<bool> {
        let mut variadic = false;
        self.list(b"()", |parser| {
            if parser.token.kind != Kind::Ellipsis {
                return item(parser);
            }
            parser.advance();
            variadic = true;
            if parser.is(b')') { Ok(()) } else { Err(parser.expected("`)`")) }
        })?;
        Ok(variadic)
    }

    /// Takes `addrspace(…)`, if it is there.
    #[inline]
    pub(super) fn address_space(&mut self) -> Result<Option<u32>> {
        if self.eat_word("addrspace") {
            self.parenthesized(Self::address_space_number).map(Some)
        } else {
            Ok(None)
        }
    }

    fn address_space_number(&mut self) -> Result<u32> {
        let (start, layout) = (self.token.start, self.module.layout());
        let space = match self.eat_kind(Kind::String).map(|name| name.text) {
            Some(b"A") => Some(layout.stack_space),
            Some(b"G") => Some(layout.global_space),
            Some(b"P") => Some(layout.program_space),
            Some(_) => None,
            None => Some(self.number_of::<u32>()?).filter(|space| space >> 24 == 0),
        };
        space.ok_or_else(|| self.complain(start, "is no address space"))
    }
}
