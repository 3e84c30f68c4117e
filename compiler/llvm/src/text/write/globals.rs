//! Comdats, variables, aliases, and the headers of functions.

use outrigger_ir::{
    ConstantId, ConstantKind, Function, Global, GlobalId, GlobalKind, Linkage, Name, ThreadLocal, Value,
    Variable, Visibility, error,
};
use rustc_hash::FxHashSet;

use super::Writer;
use super::constants::Typed;
use super::function::Locals;
use super::pieces::{Label, Word, put};
use crate::dialect::is_implicitly_local;
use crate::text::keywords::{CODE_MODELS, SANITIZERS};

impl Writer<'_> {
    pub(super) fn comdats(&mut self) {
        // Bitcode may list a name twice, which LLVM takes for one comdat.
        let mut names = FxHashSet::default();
        for (index, comdat) in self.module.comdats.iter().filter(|it| names.insert(it.name)).enumerate() {
            let name = Label::Name(&self.module.names[comdat.name]);
            put!(
                self,
                if index == 0 { "\n" } else { "" },
                "$",
                name,
                " = comdat ",
                comdat.selection.keyword(),
                "\n"
            );
        }
    }

    pub(super) fn global(&mut self, id: GlobalId) {
        let global = &self.module.globals[id];
        if self.out.is_empty() || global.as_function().is_some() {
            self.paragraph();
        }
        match &global.kind {
            GlobalKind::Function(function) => self.function(id, function),
            GlobalKind::Variable(variable) => self.variable(id, variable),
            &GlobalKind::Alias(target) => self.alias(id, " alias ", target),
            &GlobalKind::Indirect(resolver) => self.alias(id, " ifunc ", resolver),
            _ => self.fail(error!("LLVM text has no form for this global")),
        }
        put!(self, "\n");
    }

    fn linkage(&mut self, global: &Global) {
        let said =
            global.linkage != Linkage::External || global.is_declaration() && global.as_function().is_none();
        put!(
            self,
            Word::only_if(said, global.linkage.keyword()),
            Word::only_if(global.dso_local && !is_implicitly_local(global), "dso_local"),
            Word::only_if(global.visibility != Visibility::Default, global.visibility.keyword()),
            Word(global.dll_storage.keyword()),
        );
    }

    /// Writes what a variable and an alias both start with.
    fn name_and_linkage(&mut self, id: GlobalId) {
        let global = &self.module.globals[id];
        put!(self, id, " =");
        self.linkage(global);
        match global.thread_local {
            ThreadLocal::No => {}
            ThreadLocal::GeneralDynamic => put!(self, " thread_local"),
            model => put!(self, " thread_local(", model.keyword(), ")"),
        }
        put!(self, Word(global.unnamed_address.keyword()));
    }

    /// Writes the properties that variables and functions share, each after `separator`.
    fn properties(&mut self, global: &Global, separator: &str) {
        for (word, name) in [("section ", global.section), ("partition ", global.partition)] {
            if name != Name::EMPTY {
                put!(self, separator, word, name);
            }
        }
        match global.comdat.map(|comdat| self.module.comdats[comdat].name) {
            Some(name) if name == global.name => put!(self, separator, "comdat"),
            Some(name) => put!(self, separator, "comdat($", Label::Name(&self.module.names[name]), ")"),
            None => {}
        }
        if let Some(bytes) = global.align.bytes() {
            put!(self, separator, "align ", bytes);
        }
    }

    fn global_attachments(&mut self, global: &Global, separator: &str) {
        global.attachments.iter().for_each(|&(kind, node)| self.attachment(separator, kind, node));
    }

    fn variable(&mut self, id: GlobalId, variable: &Variable) {
        let global = &self.module.globals[id];
        self.name_and_linkage(id);
        self.address_space(global.address_space, 0);
        put!(self, Word::only_if(variable.externally_initialized, "externally_initialized"));
        put!(self, if variable.constant { " constant " } else { " global " }, global.value_type);
        if let Some(initializer) = variable.initializer {
            put!(self, " ", initializer);
        }
        self.properties(global, ", ");
        if let Some(model) = CODE_MODELS.name(variable.code_model.into()) {
            put!(self, ", code_model \"", model, "\"");
        }
        for (_, name) in SANITIZERS.entries.iter().filter(|it| it.0 & u32::from(variable.sanitizers) != 0) {
            put!(self, ", ", *name);
        }
        self.global_attachments(global, ", ");
        self.group(variable.attributes);
    }

    fn alias(&mut self, id: GlobalId, word: &str, target: ConstantId) {
        let global = &self.module.globals[id];
        self.name_and_linkage(id);
        put!(self, word, global.value_type, ", ");
        match self.module.constants[target].kind {
            ConstantKind::Expression(_) => put!(self, target),
            _ => put!(self, Typed(target)),
        }
        self.properties(global, ", ");
        self.global_attachments(global, ", ");
    }

    fn function(&mut self, id: GlobalId, function: &Function) {
        let (global, signature) = (&self.module.globals[id], self.module.signature(id));
        let Some(ty) = self.module.function_type(id) else {
            return self.fail(error!("this function has no function type"));
        };
        self.locals = Locals::of(self.module, id);
        put!(self, if function.defined { "define" } else { "declare" });
        if !function.defined {
            self.global_attachments(global, " ");
        }
        self.linkage(global);
        put!(self, function.convention, signature.result, " ", ty.result, " ", id, "(");
        self.separated(", ", ty.parameters.iter().enumerate(), |writer, (index, &ty)| {
            put!(writer, ty, signature.parameter(index));
            if function.defined {
                put!(writer, " ", Value(index as u32));
            }
        });
        self.close_parameters(ty);
        put!(self, Word(global.unnamed_address.keyword()));
        self.program_space(global.pointer_type());
        self.group(signature.function);
        self.properties(global, " ");
        if function.garbage_collector != Name::EMPTY {
            put!(self, " gc ", function.garbage_collector);
        }
        let data = [
            (" prefix ", function.prefix),
            (" prologue ", function.prologue),
            (" personality ", function.personality),
        ];
        for (word, constant) in data {
            if let Some(constant) = constant {
                put!(self, word, Typed(constant));
            }
        }
        if let Some(body) = &function.body {
            self.global_attachments(global, " ");
            self.body(body, ty.variadic);
        }
    }
}
