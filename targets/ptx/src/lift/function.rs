//! The statements of a function: declarations, labels and guards.

use outrigger_ir::{
    Block, Body, ConstantKind, GlobalId, Instruction, Module, Name, Op, Result, SourceLine, Type, Value,
    bail, error,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::build::{Additions, Builder, Register, Term};
use super::format::Format;
use super::globals::{self, Prototype};
use super::instruction::Site;
use super::scope::{Scopes, Symbol};
use super::syntax::{self, Operand, Place, Statement, Variable};

/// What the instructions of one function share.
pub(super) struct Function<'b> {
    pub(super) builder: &'b Builder<'b>,
    pub(super) scopes: Scopes<'b>,
    /// The flag that `add.cc` sets.
    pub(super) carry: Register,
    /// What `ret` gives, if that is a scalar.
    pub(super) result: Option<Register>,
}

pub(super) fn lift(
    module: &Module,
    additions: &Additions,
    files: &FxHashMap<u64, Name>,
    definition: &syntax::Function<'_>,
) -> Result<Body> {
    let (mut body, ty) = (Body::default(), Prototype::new(module, definition).ty);
    body.clear(module.types.as_function(ty).map_or(&[], |ty| &ty.parameters));
    body.add_block();
    let builder = Builder::new(module, additions, body);
    let (mut function, statements) =
        (Function::new(&builder), definition.body.as_deref().unwrap_or_default());
    let mut source = SourceLine::default();
    let note = |Place(line, column), source| {
        let notes = &mut builder.body().notes;
        builder.origin.set(notes.positions.len() as u32);
        notes.positions.push((line, column));
        notes.source_lines.push(source);
    };
    note(definition.place, source);
    function.receive(definition, statements);
    for statement in statements {
        match *statement {
            Statement::Source([file, line, column]) => {
                let line = |&file| SourceLine {
                    directory: Name::EMPTY,
                    file,
                    line: line as u32,
                    column: column as u32,
                };
                source = files.get(&file).map(line).unwrap_or_default();
            }
            Statement::Instruction(ref instruction) => note(instruction.place, source),
            _ => {}
        }
        function.statement(statement).map_err(|(error, place)| place.locate(error))?;
    }
    function.leave();
    drop(function);
    Ok(builder.finish())
}

/// The names whose addresses may be taken.
fn mentioned<'a>(statements: &[Statement<'a>]) -> FxHashSet<&'a str> {
    let source = |statement: &Statement<'a>| match statement {
        Statement::Instruction(it) if matches!(it.name, "mov" | "cvta") => {
            Some(it.operands.get(1)?.as_named()?.0)
        }
        _ => None,
    };
    statements.iter().filter_map(source).collect()
}

impl<'b> Function<'b> {
    pub(super) fn new(builder: &'b Builder<'b>) -> Self {
        Self { builder, scopes: Scopes::default(), carry: builder.declare(Type::I1), result: None }
    }

    /// Declares the parameters and the result.
    fn receive(&mut self, definition: &syntax::Function<'_>, statements: &[Statement<'_>]) {
        let (builder, mentioned) = (self.builder, mentioned(statements));
        let object = definition.result.as_ref().filter(|result| result.is_object());
        for (number, parameter) in (0..).zip(object.into_iter().chain(&definition.parameters)) {
            let (argument, is_local) = (builder.term(Value(number)), !definition.is_kernel);
            if parameter.is_object() {
                self.scopes.declare(parameter.name, None, Symbol::Slot { address: argument, is_local });
            } else if parameter.space == "param" && mentioned.contains(parameter.name) {
                let address = builder.slot(parameter.size, parameter.align());
                address.store(argument);
                self.scopes.declare(parameter.name, None, Symbol::Slot { address, is_local });
            } else {
                builder.write(self.declare_register(parameter), argument);
            }
        }
        let scalar = definition.result.as_ref().filter(|result| !result.is_object());
        self.result = scalar.map(|result| self.declare_register(result));
    }

    fn declare_register(&mut self, variable: &Variable<'_>) -> Register {
        let register = self.builder.declare(variable.format.whole());
        let symbol = match variable.space {
            "reg" => Symbol::Register(register, variable.lanes),
            _ => Symbol::Parameter(register),
        };
        self.scopes.declare(variable.name, variable.count, symbol);
        register
    }

    fn declare(&mut self, variable: &Variable<'_>) -> Result<()> {
        let builder = self.builder;
        let symbol = match variable.space {
            "reg" if variable.is_array => bail!("there are no arrays of registers"),
            "reg" | "param" if variable.space == "reg" || !variable.is_object() => {
                self.declare_register(variable);
                return Ok(());
            }
            _ if variable.count.is_some() => bail!("only registers can be declared with `<…>`"),
            "local" | "param" => {
                let address = builder.slot(variable.size, variable.align());
                Symbol::Slot { address, is_local: variable.space == "local" }
            }
            _ => {
                // No name of PTX has a dot.
                let name = format!("{}.{}", variable.name, builder.additions.count());
                let mut global = globals::variable(builder.module, &name, variable)?;
                globals::initialize(builder.module, &mut global, variable, &|name| builder.find(name))?;
                Symbol::Global(builder.global(global))
            }
        };
        self.scopes.declare(variable.name, None, symbol);
        Ok(())
    }

    pub(super) fn find(&self, name: &str) -> Option<Symbol<'b>> {
        self.scopes.find(name).or_else(|| {
            let global = self.builder.find(name)?;
            let address = self.builder.body().global(self.builder.module, global);
            Some(Symbol::Global(self.builder.term(address)))
        })
    }

    pub(super) fn symbol(&self, name: &str) -> Result<Symbol<'b>> {
        self.find(name).ok_or_else(|| error!("`{name}` is not declared"))
    }

    pub(super) fn label(&self, name: &str) -> Result<Block> {
        match self.symbol(name)? {
            Symbol::Label(block) => Ok(block),
            _ => bail!("`{name}` is no label"),
        }
    }

    /// How the function at `address` is called, if that is the address of one.
    pub(super) fn prototype(&self, address: Term<'_>) -> Option<Prototype> {
        self.prototype_of(self.builder.body()[address.value].as_global()?)
    }

    /// How the functions are called whose addresses the variable at `address` starts with.
    pub(super) fn table_prototype(&self, address: Term<'_>) -> Option<Prototype> {
        let (module, id) = (self.builder.module, self.builder.body()[address.value].as_global()?);
        let table = module.globals.get(id)?.as_variable()?.initializer?;
        let first = match &module.constants[table].kind {
            ConstantKind::Aggregate(entries) => *entries.first()?,
            _ => table,
        };
        self.prototype_of(module.constants[first].kind.global()?)
    }

    fn prototype_of(&self, id: GlobalId) -> Option<Prototype> {
        let module = self.builder.module;
        let global = match module.globals.get(id)?.kind {
            outrigger_ir::GlobalKind::Alias(aliasee) => {
                &module.globals[module.constants[aliasee].kind.global()?]
            }
            _ => &module.globals[id],
        };
        let function = global.as_function().filter(|_| !outrigger_ir::kernel::is_kernel(module, id))?;
        Some(Prototype { ty: global.value_type, attributes: function.attributes })
    }

    /// The functions in a list all have one prototype.
    fn targets(&self, names: &[&str]) -> Result<Symbol<'b>> {
        match names.first().map(|name| self.symbol(name)).transpose()? {
            Some(Symbol::Global(first)) if let Some(prototype) = self.prototype(first) => {
                Ok(Symbol::Prototype(prototype))
            }
            _ => names.iter().map(|name| self.label(name)).collect::<Result<_>>().map(Symbol::Targets),
        }
    }

    pub(super) fn statement(
        &mut self,
        statement: &Statement<'_>,
    ) -> Result<(), (outrigger_ir::Error, Place)> {
        let at = |place: Place| move |error| (error, place);
        match statement {
            Statement::Open(labels) => {
                self.scopes.open();
                let mut seen = FxHashSet::default();
                for &(place, name) in labels {
                    if !seen.insert(name) {
                        return Err((error!("the label `{name}` is defined twice"), place));
                    }
                    self.scopes.declare(name, None, Symbol::Label(self.builder.new_block()));
                }
            }
            Statement::Close => self.scopes.close(),
            &Statement::Label(place, name) => self.builder.fall_into(self.label(name).map_err(at(place))?),
            Statement::Variable(variable) => self.declare(variable).map_err(at(variable.place))?,
            Statement::Targets(place, name, targets) => {
                self.scopes.declare(name, None, self.targets(targets).map_err(at(*place))?);
            }
            Statement::Prototype(name, head) => {
                self.scopes.declare(name, None, Symbol::Prototype(Prototype::new(self.builder.module, head)));
            }
            Statement::Source(_) => {}
            Statement::Instruction(instruction) => {
                self.instruction(instruction).map_err(at(instruction.place))?
            }
        }
        Ok(())
    }

    fn instruction(&self, instruction: &syntax::Instruction<'_>) -> Result<()> {
        let site = Site::new(self, instruction);
        let Some(guard) = &instruction.guard else { return site.lift() };
        let holds = site.read(guard, Format::PREDICATE)?;
        if let ("bra", [Operand::Name(label, "")]) = (instruction.name, &instruction.operands[..]) {
            self.builder.jump_if(holds, self.label(label)?);
            return Ok(());
        }
        let after = self.builder.new_block();
        self.builder.jump_if(!holds, after);
        let lifted = site.lift();
        self.builder.fall_into(after);
        lifted
    }

    /// Returns from the function.
    pub(super) fn leave(&self) {
        let terminator = match self.result {
            Some(result) => Instruction::new(Op::Ret, Type::VOID, [self.builder.read(result).bits().value]),
            None => Instruction::new(Op::RetVoid, Type::VOID, []),
        };
        self.builder.end(terminator, &[]);
    }
}
