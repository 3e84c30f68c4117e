//! The grammar of variables, their initializers and the heads of functions.

use outrigger_ir::{Align, Result, error, limits};

use super::lexer::Kind;
use super::parser::Parser;
use super::{Constant, Datum, Function, Place, Pointee, Reference, Variable, Visibility};
use crate::lift::format::{self, Format};

const SPACES: [&str; 6] = ["reg", "param", "local", "shared", "global", "const"];

impl<'a> Parser<'a> {
    pub(super) fn visibility(&mut self) -> Result<Visibility> {
        let visibility = match (self.token.kind, self.token.text) {
            (Kind::Dotted, "extern") => Visibility::Extern,
            (Kind::Dotted, "visible") => Visibility::Visible,
            (Kind::Dotted, "weak" | "common") => Visibility::Weak,
            _ => return Ok(Visibility::Own),
        };
        self.advance().map(|_| visibility)
    }

    /// No attribute matters without a host that shares memory.
    fn attribute(&mut self) -> Result<bool> {
        Ok(self.eat(Kind::Dotted, "attribute")? && self.skip_group("(", ")").map(|()| true)?)
    }

    /// What follows `.entry`, `.func` or `.callprototype`, up to the body or the semicolon.
    pub(super) fn head(
        &mut self,
        place: Place,
        visibility: Visibility,
        is_kernel: bool,
    ) -> Result<Function<'a>> {
        self.attribute()?;
        let mut results = if is_kernel { Vec::new() } else { self.parameters()? };
        if results.len() > 1 {
            return Err(place.locate(error!("a function with several results can't be read")));
        }
        let (name, parameters, mut directives) = (self.name()?, self.parameters()?, Vec::new());
        while self.token.kind == Kind::Dotted {
            if !self.pragma()? {
                let directive = self.advance()?.text;
                let numbers =
                    if self.token.kind == Kind::Number { self.list(Self::number)? } else { Vec::new() };
                directives.push((directive, numbers));
            }
        }
        let result = results.pop();
        Ok(Function { place, visibility, is_kernel, name, result, parameters, directives, body: None })
    }

    fn parameters(&mut self) -> Result<Vec<Variable<'a>>> {
        if !self.eat_sign("(")? {
            return Ok(Vec::new());
        }
        self.list_until(")", |parser| {
            let kind = parser.kind(Visibility::Own)?;
            if !matches!(kind.space, "reg" | "param") {
                return Err(kind.place.locate(error!("a parameter can't be in `.{}`", kind.space)));
            }
            parser.declarator(kind)
        })
    }

    /// One declaration, which may have several names.
    pub(super) fn variables(&mut self, visibility: Visibility) -> Result<Vec<Variable<'a>>> {
        let kind = self.kind(visibility)?;
        let variables = self.list(|parser| parser.declarator(kind.clone()))?;
        self.sign(";").map(|()| variables)
    }

    fn space(&mut self) -> Result<Option<&'a str>> {
        let is_space = self.token.kind == Kind::Dotted && SPACES.contains(&self.token.text);
        is_space.then(|| self.advance().map(|token| token.text)).transpose()
    }

    fn alignment(&mut self) -> Result<Option<u64>> {
        if !self.eat(Kind::Dotted, "align")? {
            return Ok(None);
        }
        let (place, bytes) = (self.token.place, self.number()?);
        Align::new(bytes).map(Align::bytes).ok_or_else(|| place.locate(error!("{bytes} is no alignment")))
    }

    /// All that stands before a variable's name.
    fn kind(&mut self, visibility: Visibility) -> Result<Variable<'a>> {
        let place = self.token.place;
        let space = self.space()?.ok_or_else(|| self.expected("a declaration"))?;
        let (mut alignment, mut lanes, mut format, mut pointee) = (1, 1, None, None);
        while self.token.kind == Kind::Dotted {
            let start = self.token.offset;
            if let Some(bytes) = self.alignment()? {
                alignment = bytes;
            } else if self.eat(Kind::Dotted, "ptr")? {
                let space = self.space()?.unwrap_or_default();
                self.alignment()?;
                pointee = Some(Pointee { space, span: start..self.token.offset });
            } else if !self.attribute()? {
                match (self.token.text, format::lanes(self.token.text)) {
                    ("texref" | "surfref" | "samplerref", _) => {
                        return Err(place.locate(error!("textures and surfaces can't be lifted")));
                    }
                    (_, Some(count)) => lanes = count as u64,
                    (word, None) => {
                        format = Some(Format::named(word).ok_or_else(|| self.expected("a type"))?)
                    }
                }
                self.advance()?;
            }
        }
        let format = format.ok_or_else(|| self.expected("a type"))?;
        let size = format.bytes() * lanes;
        let (alignment, initializer) = (alignment.max(size), Vec::new());
        let (name, count, is_array) = ("", None, false);
        Ok(Variable {
            place,
            visibility,
            space,
            alignment,
            format,
            lanes,
            name,
            count,
            is_array,
            size,
            pointee,
            initializer,
        })
    }

    /// A variable's name, and all that follows it.
    fn declarator(&mut self, mut variable: Variable<'a>) -> Result<Variable<'a>> {
        (variable.place, variable.name) = (self.token.place, self.name()?);
        if self.eat_sign("<")? {
            variable.count = Some(self.number()?);
            self.sign(">")?;
        }
        let mut lengths = Vec::new();
        while self.eat_sign("[")? {
            lengths.push(if lengths.is_empty() && self.is(Kind::Sign, "]") { 0 } else { self.integer()? });
            self.sign("]")?;
        }
        variable.is_array = !lengths.is_empty();
        lengths.extend((variable.lanes > 1).then_some(variable.lanes));
        // The size of an element, and of each array or vector around it.
        let mut sizes = vec![variable.format.bytes()];
        for length in lengths.into_iter().rev() {
            let size =
                length.checked_mul(sizes[sizes.len() - 1]).filter(|&size| size <= limits::VARIABLE_BYTES);
            sizes.push(size.ok_or_else(|| variable.place.locate(error!("this array is too large")))?);
        }
        variable.size = sizes[sizes.len() - 1];
        if self.eat_sign("=")? {
            if !matches!(variable.space, "global" | "const") {
                return Err(variable.place.locate(error!("`.{}` can't have an initializer", variable.space)));
            }
            variable.size = self.initializer(&sizes, 0, &mut variable.initializer)?;
        }
        Ok(variable)
    }

    /// Reads the values of what has the last of `sizes` and lies at `start`, and gives its size.
    fn initializer(&mut self, sizes: &[u64], start: u64, data: &mut Vec<(u64, Datum<'a>)>) -> Result<u64> {
        let (size, inner) = (sizes[sizes.len() - 1], &sizes[..sizes.len() - 1]);
        if inner.is_empty() {
            data.push((start, self.datum()?));
            return Ok(size);
        }
        self.sign("{")?;
        let mut filled = 0u64;
        self.list_until("}", |parser| {
            if filled >= if size == 0 { limits::IMAGE_BYTES } else { size } {
                return Err(parser.token.place.locate(error!("this initializer has too many values")));
            }
            filled += parser.nested(|parser| parser.initializer(inner, start + filled, data))?;
            Ok(())
        })?;
        Ok(size.max(filled))
    }

    fn datum(&mut self) -> Result<Datum<'a>> {
        let place = self.token.place;
        let value = self.plain_datum()?;
        if !self.eat_sign("(")? {
            return Ok(value);
        }
        let mask = if let Datum::Constant(mask) = value { mask.as_int() } else { None };
        let byte = (0..8).find(|byte| mask == Some(0xff << (8 * byte)));
        let masked = match (byte, self.plain_datum()?) {
            (Some(byte), Datum::Address(address)) => Datum::Byte(address, byte),
            (Some(byte), Datum::Constant(whole)) if let Some(whole) = whole.as_int() => {
                Datum::Constant(Constant::Unsigned(whole >> (8 * byte) & 0xff))
            }
            _ => return Err(place.locate(error!("a mask picks one byte of an address or an integer"))),
        };
        self.sign(")").map(|()| masked)
    }

    fn plain_datum(&mut self) -> Result<Datum<'a>> {
        if self.token.kind != Kind::Name || self.token.text == "WARP_SZ" {
            return self.expression().map(Datum::Constant);
        }
        let mut name = self.name()?;
        let is_generic = name == "generic" && self.eat_sign("(")?;
        if is_generic {
            name = self.name()?;
            self.sign(")")?;
        }
        Ok(Datum::Address(Reference { name, is_generic, offset: self.offset()? }))
    }
}
