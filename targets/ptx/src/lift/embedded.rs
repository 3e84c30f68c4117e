//! Lifts the PTX that IR holds, in place: inline assembly, and NVVM intrinsics by the PTX that they compile to.

use bstr::ByteSlice;
use outrigger_codegen::inline_asm::{self, Constraints, Role};
use outrigger_ir::analysis::Graph;
use outrigger_ir::{
    AttributeList, Block, Body, Error, Function as Declaration, Global, GlobalKind, InlineAsm, Instruction,
    Module, Op, Result, Table, Type, Value, bail, error,
};

use super::build::{Additions, Builder, Register, Term};
use super::dialect::FAULT;
use super::format::width;
use super::function::Function;
use super::scope::Symbol;
use super::syntax;
use crate::nvvm::{self, Intrinsic, Piece, Template};
use crate::print::Class;
use crate::space::Space;

/// What the registers of operands are called, before their numbers.
const OPERAND: &str = "%$operand";

/// Lifts all that it can. What it can't becomes a fault of the thread that comes to it, since libraries hold much
/// that a kernel never runs.
pub(super) fn module(module: &mut Module) -> Result<()> {
    let intrinsic = |id| {
        let name = module.name_of(id).to_str().ok()?.strip_prefix(nvvm::PREFIX)?;
        Some(nvvm::find(module, name, module.function_type(id)?))
    };
    let intrinsics: Vec<_> = module.globals.keys().map(intrinsic).collect();
    let additions = Additions::new(module);
    for id in module.definitions().collect::<Vec<_>>() {
        let mut body = Body::default();
        module.load_body(id, &mut body)?;
        let find = |body: &Body, call: Value| match body[body.callee(call)].as_global() {
            Some(callee) => intrinsics.get(callee.0 as usize)?.as_ref().map(Embedded::Intrinsic),
            None => inline_asm::called_by(module, body, call)
                .filter(|it| has_text(module, it))
                .map(Embedded::Assembly),
        };
        if body.all_instructions().any(|value| body[value].op == Op::Call && find(&body, value).is_some()) {
            let body = rebuild(Builder::new(module, &additions, body), &find);
            module.set_body(id, body);
        }
    }
    additions.add_to(module);
    Ok(())
}

/// The interpreter knows what assembly without text means.
fn has_text(module: &Module, assembly: &InlineAsm) -> bool {
    !module.names[assembly.text].trim_ascii().is_empty()
}

enum Embedded<'a> {
    Intrinsic(&'a Result<Intrinsic>),
    Assembly(&'a InlineAsm),
}

/// Builds each block again, with what is embedded in it lifted. That may split it.
fn rebuild<'a>(builder: Builder<'_>, find: &dyn Fn(&Body, Value) -> Option<Embedded<'a>>) -> Body {
    let (mut graph, mut function) = (Graph::default(), Function::new(&builder));
    graph.compute_order(&*builder.body());
    let mut last_pieces: Table<Block, Block> = (0..builder.body().block_count() as u32).map(Block).collect();
    for &block in graph.order() {
        let instructions = builder.body().instructions(block).to_vec();
        let successors = builder.body().successors(block).to_vec();
        builder.body().set_instructions(block, []);
        builder.switch_to(block);
        for value in instructions {
            let record = builder.body()[value];
            let Some(embedded) = (record.op == Op::Call).then(|| find(&builder.body(), value)).flatten()
            else {
                builder.keep(value);
                continue;
            };
            builder.origin.set(record.origin);
            let arguments = builder.body().arguments(value).to_vec();
            let arguments = arguments.into_iter().map(|argument| builder.term(argument)).collect();
            let mut call = Call {
                function: &mut function,
                builder: &builder,
                value,
                ty: record.ty,
                arguments,
                operands: 0,
            };
            let result = call.lift(embedded).unwrap_or_else(|error| call.fault(&error));
            builder.replace(value, result);
        }
        builder.body().set_successors(builder.block(), successors);
        last_pieces[block] = builder.block();
    }
    drop(function);
    let mut body = builder.body();
    for phi in graph.order().iter().flat_map(|&block| body.phis(block)).copied().collect::<Vec<_>>() {
        body.incoming_blocks_mut(phi).iter_mut().for_each(|from| *from = last_pieces[*from]);
    }
    drop(body);
    builder.finish()
}

/// One call, while it is lifted.
struct Call<'c, 'b> {
    function: &'c mut Function<'b>,
    builder: &'b Builder<'b>,
    value: Value,
    ty: Type,
    arguments: Vec<Term<'b>>,
    /// How many registers it has made for operands.
    operands: usize,
}

fn class_type(class: Class) -> Type {
    if class == Class::Predicate { Type::I1 } else { Type::int(class.bits()) }
}

impl<'b> Call<'_, 'b> {
    fn lift(&mut self, embedded: Embedded<'_>) -> Result<Term<'b>> {
        let intrinsic = match embedded {
            Embedded::Assembly(assembly) => return self.assembly(assembly),
            Embedded::Intrinsic(intrinsic) => intrinsic.as_ref().map_err(Error::clone)?,
        };
        let body = self.builder.body();
        let declared =
            body[body.callee(self.value)].as_global().map(|it| self.builder.module.globals[it].value_type);
        if declared != Some(body.call(self.value).function_type) {
            bail!("this call doesn't have the type of its intrinsic");
        }
        drop(body);
        match intrinsic {
            Intrinsic::Template(template, _) => self.template(template),
            Intrinsic::Cast => Ok(self.arguments[0].to_space(self.ty)),
            Intrinsic::ReadOnlyLoad => {
                Ok(self.builder.emit(Instruction::new(Op::Load, self.ty, [self.arguments[0].value])))
            }
            Intrinsic::Query(builtin) => Ok(self.builder.builtin(*builtin, &self.arguments)),
            Intrinsic::Handle => bail!("Outrigger has no model of textures and surfaces"),
        }
    }

    /// Calls a function whose name is the message, for which the dialect gives that error.
    fn fault(&self, error: &Error) -> Term<'b> {
        let (builder, module) = (self.builder, self.builder.module);
        let (name, ty) = (
            module.names.intern(format!("{FAULT}{}", error.message())),
            module.types.function(Type::VOID, &[], false),
        );
        let callee = builder.global(Global::new(name, ty, GlobalKind::Function(Declaration::default())));
        builder.call(callee, Type::VOID, &[], AttributeList::default());
        self.poison()
    }

    /// A result that is yet to be made, or never. No constant is `void`, but nothing uses such a result either.
    fn poison(&self) -> Term<'b> {
        self.builder.op(Op::Poison, if self.ty == Type::VOID { Type::I1 } else { self.ty }, [])
    }

    /// A new register, and its name.
    fn operand(&mut self, ty: Type) -> (Register, String) {
        let (register, name) = (self.builder.declare(ty), format!("{OPERAND}{}_", self.operands));
        self.operands += 1;
        self.function.scopes.declare(&name, None, Symbol::Register(register, 1));
        (register, name)
    }

    fn input(&mut self, value: Term<'b>, ty: Type) -> String {
        let (register, name) = self.operand(ty);
        self.builder.write(register, value);
        name
    }

    /// Lifts `text`, and gives the result that it leaves in `outputs`.
    fn run(&mut self, text: &str, outputs: &[Register]) -> Result<Term<'b>> {
        let (builder, statements) = (self.builder, syntax::fragment(text)?);
        if statements.iter().any(|it| matches!(it, syntax::Statement::Instruction(it) if it.name == "ret")) {
            bail!("Outrigger has no model of `ret` in inline PTX");
        }
        // The statements after a fault are lifted too, so that each label gets its block.
        let lifted: Vec<_> = statements.iter().map(|it| self.function.statement(it)).collect();
        lifted.into_iter().collect::<Result<(), _>>().map_err(|(error, _)| error)?;
        let mut whole = self.poison();
        for (field, &output) in (0..).zip(outputs) {
            whole =
                match builder.module.types.member(self.ty, field.into()).filter(|_| self.ty.is_aggregate()) {
                    Some(ty) => whole.with_field(field, builder.read(output).to(ty)),
                    None => builder.read(output).to(self.ty),
                };
        }
        Ok(whole)
    }

    fn template(&mut self, Template(pieces): &Template) -> Result<Term<'b>> {
        let (mut text, mut outputs, mut temporaries) =
            (String::new(), Vec::new(), Vec::<(Class, String)>::new());
        let constant =
            |it: Term<'_>| it.known().ok_or_else(|| error!("an operand of this call has to be a constant"));
        for piece in pieces {
            text += &match *piece {
                Piece::Text(ref text) => text.to_string(),
                Piece::Argument(number, _) => {
                    self.input(self.arguments[number], self.arguments[number].bits().ty)
                }
                Piece::Result(_, class) => {
                    let (register, name) = self.operand(class_type(class));
                    outputs.push(register);
                    name
                }
                Piece::Temporary(class) => match temporaries.iter().find(|it| it.0 == class) {
                    Some((_, name)) => name.clone(),
                    None => temporaries.push_mut((class, self.operand(class_type(class)).1)).1.clone(),
                },
                Piece::Space(number) => Space::of(self.arguments[number].ty)?.suffix().into(),
                Piece::Choice(number, ref texts) => {
                    texts[usize::from(constant(self.arguments[number])? != 0)].to_string()
                }
            };
        }
        self.run(&(text + ";"), &outputs)
    }

    /// The type of the register that a constraint asks for.
    fn holder(letters: &[u8], ty: Type) -> Result<Type> {
        let holder = letters.iter().find_map(|letter| match letter {
            b'b' => Some(Type::I1),
            b'c' | b'h' => Some(Type::I16),
            b'r' | b'f' => Some(Type::I32),
            b'l' | b'd' | b'N' => Some(Type::I64),
            b'q' => Some(Type::I128),
            _ => None,
        });
        let is_plain = ty.is_pointer() || ty.lane().scalar_bits().is_some() && !ty.is_scalable();
        let holder = holder.filter(|&holder| is_plain && (!ty.is_vector() || width(ty) == width(holder)));
        holder.ok_or_else(|| error!("PTX has no constraint {:?} for this operand", letters.as_bstr()))
    }

    fn assembly(&mut self, assembly: &InlineAsm) -> Result<Term<'b>> {
        let (builder, module) = (self.builder, self.builder.module);
        let constraints = Constraints::of(module, &builder.body(), self.value, assembly)?;
        let (mut outputs, mut operands) = (Vec::new(), Vec::<(Option<Register>, String)>::new());
        for operand in &constraints.operands {
            operands.push(match operand.role {
                Role::Result(field) => {
                    let member =
                        module.types.member(self.ty, field as u64).filter(|_| self.ty.is_aggregate());
                    let (register, name) =
                        self.operand(Self::holder(operand.letters, member.unwrap_or(self.ty))?);
                    (Some(*outputs.push_mut(register)), name)
                }
                Role::Argument(number) => {
                    let (argument, record) =
                        (self.arguments[number], builder.body()[self.arguments[number].value]);
                    match (operand.tied_to.map(|tied| operands[tied].clone()), record.as_signed()) {
                        (Some((Some(register), name)), _) => {
                            Self::holder(b"l", argument.ty.lane())?;
                            builder.write(register, argument);
                            (None, name)
                        }
                        (_, Some(number)) if operand.allows(b"in") => (None, number.to_string()),
                        _ => (None, self.input(argument, Self::holder(operand.letters, argument.ty)?)),
                    }
                }
                Role::Memory(number) if self.arguments[number].ty.is_pointer() => {
                    (None, format!("[{}]", self.input(self.arguments[number], Type::I64)))
                }
                _ => bail!("PTX has no such operand of inline assembly"),
            });
        }
        let special = |name: &[u8]| match name {
            b"uid" => Some(self.value.0.to_string()),
            b"comment" => Some("//".to_owned()),
            b"private" => Some("$L__".to_owned()),
            _ => None,
        };
        let mut text = Vec::new();
        inline_asm::expand(&module.names[assembly.text], &mut text, special, |number, _, text| {
            let (_, name) = operands
                .get(number)
                .ok_or_else(|| error!("this inline assembly has no operand ${number}"))?;
            text.extend(name.bytes());
            Ok(())
        })?;
        self.run(&text.to_str_lossy(), &outputs)
    }
}
