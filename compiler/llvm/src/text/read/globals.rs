//! Variables, aliases, and the headers of functions.

use outrigger_ir::{
    Align, Attribute, AttributeKind, Constant, DllStorage, Function, Global, GlobalId, GlobalKind, Linkage,
    Name, Result, ThreadLocal, Type, UnnamedAddress, Variable, Visibility,
};
use smallvec::SmallVec;

use super::instructions::operation;
use super::lexer::{Form, Kind, Token};
use super::parser::Parser;
use super::symbols::Symbol;
use crate::text::keywords::{CODE_MODELS, SANITIZERS};

impl<'a> Parser<'a> {
    /// Parses all of a global but a function's body.
    pub(super) fn global_definition(&mut self, id: GlobalId) -> Result<Global> {
        let entry = &self.outline.globals[id];
        self.go_to(entry.start);
        let mut global = Global::new(Name::EMPTY, Type::VOID, GlobalKind::Variable(Variable::default()));
        global.line = entry.start.position().0;
        if let Some(name) = self.eat_kind(Kind::Global) {
            global.name = self.name_of(name);
            self.expect(b'=')?;
            self.variable_or_alias(&mut global)?;
        } else {
            self.function_header(id, &mut global)?;
        }
        if global.as_function().is_none_or(|function| !function.defined) {
            self.end_entity()?;
        }
        global.dso_local |= crate::dialect::is_implicitly_local(&global);
        Ok(global)
    }

    /// The name that a token spells; none for a number.
    pub(super) fn name_of(&self, token: Token<'_>) -> Name {
        if token.form == Form::Number { Name::EMPTY } else { self.module.names.intern(token.bytes()) }
    }

    /// Takes the linkage and what stands with it. Gives whether a linkage was written.
    fn linkage(&mut self, global: &mut Global) -> bool {
        let linkage = self.keyword(Linkage::from_keyword);
        global.linkage = linkage.unwrap_or_default();
        global.dso_local = !self.eat_word("dso_preemptable") && self.eat_word("dso_local");
        global.visibility = self.keyword(Visibility::from_keyword).unwrap_or_default();
        global.dll_storage = self.keyword(DllStorage::from_keyword).unwrap_or_default();
        linkage.is_some()
    }

    fn variable_or_alias(&mut self, global: &mut Global) -> Result<()> {
        let declared =
            self.linkage(global) && matches!(global.linkage, Linkage::External | Linkage::ExternWeak);
        if self.eat_word("thread_local") {
            global.thread_local = ThreadLocal::GeneralDynamic;
            if self.is(b'(') {
                global.thread_local = self.parenthesized(|it| {
                    it.expect_keyword(ThreadLocal::from_keyword, "a model of thread-locals")
                })?;
            }
        }
        global.unnamed_address = self.keyword(UnnamedAddress::from_keyword).unwrap_or_default();
        if matches!(self.word(), b"alias" | b"ifunc") {
            return self.alias(global);
        }
        let mut variable = Variable::default();
        global.address_space = self.address_space()?.unwrap_or(0);
        variable.externally_initialized = self.eat_word("externally_initialized");
        variable.constant = self.eat_word("constant");
        if !variable.constant && !self.eat_word("global") {
            return Err(self.expected("`global` or `constant`"));
        }
        global.value_type = self.member_type()?;
        if !declared {
            variable.initializer = Some(self.constant(global.value_type)?);
        }
        while self.eat(b',') {
            if let Some(sanitizer) = self.keyword(|word| SANITIZERS.number(word)) {
                variable.sanitizers |= sanitizer as u8;
            } else if self.eat_word("code_model") {
                let start = self.token.start;
                let model = CODE_MODELS.number(&self.quoted()?);
                variable.code_model = model.ok_or_else(|| self.complain(start, "is no code model"))? as u8;
            } else if !self.property(global)? && !self.global_attachment(global)? {
                return Err(self.expected("a property of a variable"));
            }
        }
        variable.attributes = self.function_attributes()?;
        global.kind = GlobalKind::Variable(variable);
        Ok(())
    }

    fn alias(&mut self, global: &mut Global) -> Result<()> {
        let kind = if self.word() == b"alias" { GlobalKind::Alias } else { GlobalKind::Indirect };
        self.advance();
        global.value_type = self.any_type()?;
        self.expect(b',')?;
        let (start, constants) = (self.token.start, &self.module.constants);
        let target = if operation(self.word()).is_some() {
            let Constant { ty, kind } = self.expression()?;
            constants.intern(ty, kind)
        } else {
            self.typed_constant()?
        };
        let space = constants[target].ty.address_space();
        global.address_space =
            space.ok_or_else(|| self.error_at(start, "an alias must stand for a pointer"))?;
        global.kind = kind(target);
        while self.eat(b',') {
            if !self.property(global)? && !self.global_attachment(global)? {
                return Err(self.expected("`partition`"));
            }
        }
        Ok(())
    }

    /// Takes one of the properties that variables and functions share, if one is there.
    fn property(&mut self, global: &mut Global) -> Result<bool> {
        let start = self.token.start;
        if self.eat_word("align") {
            global.align = self.alignment()?;
        } else if self.eat_word("section") {
            global.section = self.string()?;
        } else if self.eat_word("partition") {
            global.partition = self.string()?;
        } else if self.eat_word("comdat") {
            let name = match self.is(b'(') {
                true => self.parenthesized(|it| it.take(Kind::Comdat, "the name of a comdat"))?.symbol(),
                false => Symbol::Name(self.module.names[global.name].to_vec().into()),
            };
            let comdat = self.outline.comdat_symbols.get(&name);
            global.comdat = Some(comdat.ok_or_else(|| self.error_at(start, "this comdat is not defined"))?);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn global_attachment(&mut self, global: &mut Global) -> Result<bool> {
        let Some(kind) = self.eat_kind(Kind::MetadataName) else { return Ok(false) };
        global.attachments.extend(self.attachment(kind)?);
        Ok(true)
    }

    /// Takes a function's parameters, with their attributes into `self.signature`. Gives whether more may follow.
    pub(super) fn parameters(
        &mut self,
        mut each: impl FnMut(&mut Self, Type, Option<Token<'a>>) -> Result<()>,
    ) -> Result<bool> {
        self.signature.parameters.clear();
        self.variadic_list(|parser| {
            let (ty, attributes) = (parser.ty()?, parser.value_attributes()?);
            parser.signature.parameters.push(attributes);
            let name = parser.eat_kind(Kind::Local);
            each(parser, ty, name)
        })
    }

    fn function_header(&mut self, id: GlobalId, global: &mut Global) -> Result<()> {
        let mut function = Function::default();
        function.defined = self.word() == b"define";
        self.advance();
        while !function.defined && self.global_attachment(global)? {}
        self.linkage(global);
        function.convention = self.calling_convention()?;
        let result_attributes = self.value_attributes()?;
        let (start, result) = (self.token.start, self.any_type()?);
        self.check_result(result, start)?;
        let name = self.take(Kind::Global, "the function's name")?;
        global.name = self.name_of(name);

        let (parameters_start, mut parameters) = (self.mark(), SmallVec::<[Type; 16]>::new());
        let variadic = self.parameters(|_, ty, _| {
            parameters.push(ty);
            Ok(())
        })?;
        global.value_type = self.module.types.function(result, &parameters, variadic);
        global.unnamed_address = self.keyword(UnnamedAddress::from_keyword).unwrap_or_default();
        global.address_space = self.address_space()?.unwrap_or(self.module.layout().program_space);

        // A function's alignment may stand among its attributes.
        let (table, mut attributes) = (&self.module.attributes, self.function_attributes()?);
        if let Some(bytes) = table.int(attributes, AttributeKind::Align) {
            global.align = Align::new(bytes).unwrap_or_default();
            let others = table[attributes].iter().filter(|it| it.kind() != Some(AttributeKind::Align));
            attributes = table.set(&others.cloned().collect::<Vec<Attribute>>());
        }
        function.attributes = self.finish_signature(attributes, result_attributes);

        while self.property(global)? {}
        if self.eat_word("gc") {
            function.garbage_collector = self.string()?;
        }
        let data = [
            ("prefix", &mut function.prefix),
            ("prologue", &mut function.prologue),
            ("personality", &mut function.personality),
        ];
        for (word, constant) in data {
            if self.eat_word(word) {
                *constant = Some(self.typed_constant()?);
            }
        }
        if function.defined {
            while self.global_attachment(global)? {}
            if !self.is(b'{') {
                return Err(self.expected("`{`"));
            }
            self.outline.globals[id].parts.get_or_init(|| (parameters_start, self.mark()));
        }
        global.kind = GlobalKind::Function(function);
        Ok(())
    }
}
