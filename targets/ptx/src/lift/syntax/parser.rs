//! The grammar of files, statements and operands.

use outrigger_ir::{Error, Result, error, limits};

use super::lexer::{Kind, Lexer, Token};
use super::{Instruction, Operand, Place, Program, Statement};

pub(super) struct Parser<'a> {
    lexer: Lexer<'a>,
    /// The token that comes next.
    pub(super) token: Token<'a>,
    depth: u32,
}

/// Whether `text` starts as every file of PTX does.
pub(crate) fn starts_program(text: &str) -> bool {
    Parser::new(text).is_ok_and(|parser| parser.is(Kind::Dotted, "version"))
}

pub(crate) fn program(text: &str) -> Result<Program<'_>> {
    let mut parser = Parser::new(text)?;
    parser.header()?;
    let mut program = Program { start: parser.token.offset, ..Program::default() };
    while parser.token.kind != Kind::End {
        parser.item(&mut program)?;
    }
    Ok(program)
}

/// Inline PTX. It starts with a [`Statement::Open`] for its labels, which nothing closes.
pub(crate) fn fragment(text: &str) -> Result<Vec<Statement<'_>>> {
    Parser::new(text)?.statements(false)
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Result<Self> {
        let mut lexer = Lexer::new(text);
        Ok(Self { token: lexer.next()?, lexer, depth: 0 })
    }

    pub(super) fn advance(&mut self) -> Result<Token<'a>> {
        Ok(std::mem::replace(&mut self.token, self.lexer.next()?))
    }

    pub(super) fn is(&self, kind: Kind, text: &str) -> bool {
        self.token.kind == kind && self.token.text == text
    }

    /// Goes past this token, if it comes next.
    pub(super) fn eat(&mut self, kind: Kind, text: &str) -> Result<bool> {
        if self.is(kind, text) { self.advance().map(|_| true) } else { Ok(false) }
    }

    pub(super) fn eat_sign(&mut self, sign: &str) -> Result<bool> {
        self.eat(Kind::Sign, sign)
    }

    pub(super) fn expected(&self, wanted: &str) -> Error {
        let Token { kind, text, place, .. } = self.token;
        place.locate(match kind {
            Kind::End => error!("expected {wanted}, but the text ends"),
            Kind::Dotted => error!("expected {wanted}, not `.{text}`"),
            _ => error!("expected {wanted}, not `{}`", text.escape_debug()),
        })
    }

    pub(super) fn sign(&mut self, sign: &str) -> Result<()> {
        if self.eat_sign(sign)? { Ok(()) } else { Err(self.expected(&format!("`{sign}`"))) }
    }

    pub(super) fn take(&mut self, kind: Kind, wanted: &str) -> Result<&'a str> {
        if self.token.kind == kind { Ok(self.advance()?.text) } else { Err(self.expected(wanted)) }
    }

    pub(super) fn name(&mut self) -> Result<&'a str> {
        self.take(Kind::Name, "a name")
    }

    /// One or more, with commas between.
    pub(super) fn list<T>(&mut self, mut each: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![each(self)?];
        while self.eat_sign(",")? {
            items.push(each(self)?);
        }
        Ok(items)
    }

    /// Any number with commas between, and then the sign `end`.
    pub(super) fn list_until<T>(
        &mut self,
        end: &str,
        each: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let items = if self.is(Kind::Sign, end) { Vec::new() } else { self.list(each)? };
        self.sign(end).map(|()| items)
    }

    /// Every recursion goes through this.
    pub(super) fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == limits::NESTING {
            return Err(self.token.place.locate(error!("this nests more than {} deep", limits::NESTING)));
        }
        self.depth += 1;
        let result = inner(self);
        self.depth -= 1;
        result
    }

    /// Goes past an opening sign, the one that closes it and all between.
    pub(super) fn skip_group(&mut self, open: &str, close: &str) -> Result<()> {
        self.sign(open)?;
        let mut depth = 1usize;
        while depth > 0 {
            if self.token.kind == Kind::End {
                return self.sign(close);
            }
            depth = depth + usize::from(self.is(Kind::Sign, open)) - usize::from(self.is(Kind::Sign, close));
            self.advance()?;
        }
        Ok(())
    }

    fn header(&mut self) -> Result<()> {
        let place = self.token.place;
        if !self.eat(Kind::Dotted, "version")? {
            return Err(self.expected("`.version`"));
        }
        self.take(Kind::Number, "a version")?;
        if !self.eat(Kind::Dotted, "target")? {
            return Err(self.expected("`.target`"));
        }
        self.list(Self::name)?;
        if !self.eat(Kind::Dotted, "address_size")? || self.number()? != 64 {
            return Err(place.locate(error!("only PTX with `.address_size 64` can be read")));
        }
        Ok(())
    }

    fn item(&mut self, program: &mut Program<'a>) -> Result<()> {
        let place = self.token.place;
        if self.eat(Kind::Dotted, "file")? {
            program.files.push((self.number()?, self.take(Kind::String, "a file's name")?));
            while self.token.kind == Kind::String || self.eat_sign(",")? {
                self.advance()?;
            }
        } else if self.eat(Kind::Dotted, "section")? {
            self.advance()?;
            self.skip_group("{", "}")?;
        } else if self.eat(Kind::Dotted, "alias")? {
            program.aliases.push((place, self.name()?, self.sign(",").and_then(|()| self.name())?));
            self.sign(";")?;
        } else if !self.pragma()? {
            let visibility = self.visibility()?;
            let is_kernel = self.eat(Kind::Dotted, "entry")?;
            if is_kernel || self.eat(Kind::Dotted, "func")? {
                let mut function = self.head(place, visibility, is_kernel)?;
                if self.eat_sign("{")? {
                    function.body = Some(self.statements(true)?);
                } else {
                    self.sign(";")?;
                }
                program.functions.push(function);
            } else {
                program.variables.extend(self.variables(visibility)?);
            }
        }
        Ok(())
    }

    /// No pragma changes what a program does.
    pub(super) fn pragma(&mut self) -> Result<bool> {
        let is_pragma = self.eat(Kind::Dotted, "pragma")?;
        if is_pragma {
            self.list_until(";", |parser| parser.take(Kind::String, "a string"))?;
        }
        Ok(is_pragma)
    }

    /// Those of a body, whose first brace has been read, or else all that are left.
    fn statements(&mut self, is_body: bool) -> Result<Vec<Statement<'a>>> {
        let (mut statements, mut open) = (vec![Statement::Open(Vec::new())], vec![0]);
        while let Some(&scope) = open.last().filter(|_| is_body || self.token.kind != Kind::End) {
            let place = self.token.place;
            if self.eat_sign("{")? {
                open.push(statements.len());
                statements.push(Statement::Open(Vec::new()));
            } else if (is_body || scope != 0) && self.eat_sign("}")? {
                open.pop();
                statements.push(Statement::Close);
            } else if self.eat(Kind::Dotted, "loc")? {
                statements.push(self.source()?);
            } else if self.pragma()? || self.eat_sign(";")? {
            } else if self.token.kind == Kind::Dotted {
                let variables = self.visibility().and_then(|visibility| self.variables(visibility))?;
                statements.extend(variables.into_iter().map(|it| Statement::Variable(Box::new(it))));
            } else {
                let statement = self.labelled_or_instruction(place)?;
                if let (&Statement::Label(_, name), Statement::Open(labels)) =
                    (&statement, &mut statements[scope])
                {
                    labels.push((place, name));
                }
                statements.push(statement);
            }
        }
        if open.len() > 1 { Err(self.expected("`}`")) } else { Ok(statements) }
    }

    fn source(&mut self) -> Result<Statement<'a>> {
        let place = [self.number()?, self.number()?, self.number()?];
        // What may follow tells a debugger of inlining.
        while self.eat_sign(",")? {
            if self.name()? == "function_name" {
                self.advance()?;
                self.offset()?;
            }
            while self.token.kind == Kind::Number {
                self.advance()?;
            }
        }
        Ok(Statement::Source(place))
    }

    fn labelled_or_instruction(&mut self, place: Place) -> Result<Statement<'a>> {
        let guard = if self.eat_sign("@")? {
            Some(if self.eat_sign("!")? {
                Operand::Not(self.name()?)
            } else {
                Operand::Name(self.name()?, "")
            })
        } else {
            None
        };
        let name = self.take(Kind::Name, "an instruction")?;
        if guard.is_none() && self.eat_sign(":")? {
            return self.labelled(place, name);
        }
        let mut modifiers = Vec::new();
        while self.token.kind == Kind::Dotted {
            modifiers.push(self.advance()?.text);
        }
        let mut operands = Vec::new();
        if !self.is(Kind::Sign, ";") {
            operands = self.list(|parser| match name == "call" && parser.eat_sign("(")? {
                true => parser.list_until(")", Self::operand).map(Operand::List),
                false => parser.operand(),
            })?;
        }
        let end = self.token.offset + 1;
        self.sign(";")?;
        Ok(Statement::Instruction(Instruction { place, guard, name, modifiers, operands, end }))
    }

    fn labelled(&mut self, place: Place, label: &'a str) -> Result<Statement<'a>> {
        if self.eat(Kind::Dotted, "branchtargets")? || self.eat(Kind::Dotted, "calltargets")? {
            Ok(Statement::Targets(place, label, self.list_until(";", Self::name)?))
        } else if self.eat(Kind::Dotted, "callprototype")? {
            let prototype = self.head(place, super::Visibility::Extern, false)?;
            self.sign(";").map(|()| Statement::Prototype(label, Box::new(prototype)))
        } else {
            Ok(Statement::Label(place, label))
        }
    }

    fn operand(&mut self) -> Result<Operand<'a>> {
        let first = self.nested(Self::single_operand)?;
        Ok(if self.eat_sign("|")? {
            Operand::Pair(Box::new([first, self.nested(Self::single_operand)?]))
        } else {
            first
        })
    }

    fn single_operand(&mut self) -> Result<Operand<'a>> {
        Ok(if self.eat_sign("[")? {
            Operand::Address(self.list_until("]", Self::operand)?)
        } else if self.eat_sign("{")? {
            Operand::Vector(self.list_until("}", Self::operand)?)
        } else if self.eat_sign("!")? {
            Operand::Not(self.name()?)
        } else if self.eat(Kind::Name, "_")? {
            Operand::Sink
        } else if self.token.kind != Kind::Name || self.token.text == "WARP_SZ" {
            Operand::Constant(self.expression()?)
        } else {
            let name = self.name()?;
            match self.offset()? {
                0 if self.token.kind == Kind::Dotted => Operand::Name(name, self.advance()?.text),
                0 => Operand::Name(name, ""),
                offset => Operand::Offset(name, offset),
            }
        })
    }

    /// What is added to a name or taken from it; 0 if nothing is.
    pub(super) fn offset(&mut self) -> Result<i64> {
        let has_offset = self.is(Kind::Sign, "+") || self.is(Kind::Sign, "-");
        Ok(if has_offset { self.integer()? as i64 } else { 0 })
    }
}
