//! Branches and calls.

use outrigger_ir::kernel::Builtin;
use outrigger_ir::{AttributeKind, Op, Result, Signature, Type, bail, error};

use super::Site;
use crate::lift::build::Term;
use crate::lift::dialect::PRINTF;
use crate::lift::format::Format;
use crate::lift::globals::Prototype;
use crate::lift::scope::Symbol;
use crate::lift::syntax::Operand;

/// Takes the list that `operands` start with; it is empty if they don't.
fn take_list<'s>(operands: &mut &'s [Operand<'s>]) -> &'s [Operand<'s>] {
    let [Operand::List(list), rest @ ..] = *operands else { return &[] };
    *operands = rest;
    list
}

impl<'s, 'b> Site<'s, 'b> {
    pub(super) fn branch(&self) -> Result<()> {
        let builder = self.builder;
        self.has("uni");
        match (self.name(), &self.instruction.operands[..]) {
            ("bra", [Operand::Name(label, "")]) => builder.jump(self.function.label(label)?),
            ("brx", [index, Operand::Name(list, "")]) if self.has("idx") => {
                let Symbol::Targets(targets) = self.function.symbol(list)? else {
                    bail!("`{list}` is no list of labels")
                };
                let (mut operands, stray) = (vec![self.read(index, Format::B32)?.value], builder.new_block());
                operands.extend((0..targets.len() as u32).map(|case| builder.word(case).value));
                let switch = builder.body().pooled(Op::Switch, Type::VOID, operands);
                builder.end(switch, &[&[stray], &targets[..]].concat());
                builder.switch_to(stray);
                builder.unreachable();
            }
            ("ret", []) => self.function.leave(),
            ("exit", []) => {
                builder.builtin(Builtin::Exit, &[]);
                builder.unreachable();
            }
            ("trap" | "brkpt", []) => {
                builder.op(Op::Trap, Type::VOID, []);
                builder.unreachable();
            }
            _ => bail!("these are not the operands of `{}`", self.spelling()),
        }
        Ok(())
    }

    fn symbol_of(&self, operand: &Operand<'_>) -> Option<Symbol<'b>> {
        self.function.find(operand.as_named()?.0)
    }

    fn named_prototype(&self, name: &Operand<'_>) -> Option<Prototype> {
        match self.symbol_of(name)? {
            Symbol::Prototype(prototype) => Some(prototype),
            Symbol::Global(table) => self.function.table_prototype(table),
            _ => None,
        }
    }

    /// What a call calls, and how. One through a register names a prototype, or a list or a table of
    /// the functions that it may call.
    fn callee(&self, callee: &Operand<'_>, rest: &[Operand<'_>]) -> Result<(Term<'b>, Prototype)> {
        match (self.symbol_of(callee), rest) {
            (Some(Symbol::Global(address)), []) if let Some(prototype) = self.function.prototype(address) => {
                Ok((address, prototype))
            }
            (_, [name]) if let Some(prototype) = self.named_prototype(name) => {
                Ok((self.read(callee, Format::B64)?.to(Type::PTR), prototype))
            }
            _ => bail!("a call names a declared `.func`, or a register and a prototype"),
        }
    }

    fn argument(&self, operand: &Operand<'_>, ty: Type, is_object: bool) -> Result<Term<'b>> {
        match self.symbol_of(operand) {
            Some(Symbol::Slot { address, .. }) if ty == Type::PTR => Ok(address),
            Some(Symbol::Slot { .. }) => bail!("an array is passed where the function takes a scalar"),
            _ if is_object => bail!("a scalar is passed where the function takes an array or a vector"),
            Some(Symbol::Parameter(register)) => Ok(self.builder.read(register).to(ty)),
            _ => self.read(operand, Format::of(ty)),
        }
    }

    pub(super) fn call(&self) -> Result<()> {
        let (builder, module, mut operands) =
            (self.builder, self.builder.module, &self.instruction.operands[..]);
        self.has("uni");
        let results = take_list(&mut operands);
        let callee = operands.split_off_first().ok_or_else(|| error!("this call names no function"))?;
        let arguments = take_list(&mut operands);
        let (address, prototype) = self.callee(callee, operands)?;
        let ty = self.need(module.types.as_function(prototype.ty))?;
        let signature = &module.attributes[prototype.attributes];
        let has = |index, kind| module.attributes.type_of(signature.parameter(index), kind).is_some();
        let returns_object = has(0, AttributeKind::StructRet);
        let passed: Vec<_> = results.iter().filter(|_| returns_object).chain(arguments).collect();
        if passed.len() != ty.parameters.len()
            || results.len() > usize::from(returns_object || ty.result != Type::VOID)
        {
            bail!("this call doesn't have the arguments and the result that the function is declared with");
        }
        let passed = passed.into_iter().zip(&ty.parameters).enumerate().map(|(index, (operand, &ty))| {
            self.argument(
                operand,
                ty,
                has(index, AttributeKind::ByVal) || has(index, AttributeKind::StructRet),
            )
        });
        let passed = passed.collect::<Result<Vec<_>>>()?;

        let is_undefined = |name| builder.find(name).is_some_and(|id| module.globals[id].is_declaration());
        let result = if callee.as_named() == Some((PRINTF, 0)) && is_undefined(PRINTF) {
            builder.builtin(Builtin::Printf, &passed)
        } else {
            let signature = Signature { parameters: signature.parameters.clone(), ..Signature::default() };
            builder.call(address, ty.result, &passed, module.attributes.list(&signature))
        };
        match results.first().filter(|_| !returns_object) {
            Some(to) if let Some(Symbol::Parameter(register)) = self.symbol_of(to) => {
                builder.write(register, result)
            }
            Some(to) => self.write(to, result, false)?,
            None => {}
        }
        Ok(())
    }
}
