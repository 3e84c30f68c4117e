//! Branches, phis and calls.

use outrigger_ir::image::Symbol;
use outrigger_ir::{
    Block, ConstantKind, InlineAsm, IntPredicate, Op, Result, TailKind, Type, Value, bail, error,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Decoder;
use crate::code::{Call, Callee, Step};
use crate::shape::Place;

impl Decoder<'_> {
    fn label(&mut self) -> u32 {
        self.labels.push(0);
        self.labels.len() as u32 - 1
    }

    /// Makes `label` stand for the next step.
    pub(super) fn bind(&mut self, label: u32) {
        self.labels[label as usize] = self.code.steps.len() as u32;
    }

    pub(super) fn resolve_labels(&mut self) {
        let resolve = |label: &mut u32| *label = self.labels[*label as usize];
        self.code.switches.iter_mut().flatten().for_each(|case| resolve(&mut case.1));
        for step in &mut self.code.steps {
            match step {
                Step::Jump { target } | Step::Switch { default: target, .. } => resolve(target),
                Step::Branch { targets, .. } => targets.iter_mut().for_each(resolve),
                _ => {}
            }
        }
    }

    /// Emits steps that run only if `condition` is true.
    pub(super) fn when(
        &mut self,
        condition: Place,
        emit: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let targets = [self.label(), self.label()];
        self.emit(Step::Branch { condition: condition.slot, targets });
        self.bind(targets[0]);
        let emitted = emit(self);
        self.bind(targets[1]);
        emitted
    }

    pub(super) fn terminator(&mut self, block: Block) -> Result<()> {
        let (body, value) = (self.body, self.body.terminator(block));
        let (op, operands, successors) = (body[value].op, body.operands(value), body.successors(block));
        match op {
            Op::Br | Op::CallBr => return self.edge(block, successors[0]),
            Op::Ret | Op::RetVoid => {
                let value = operands.first().map_or(Ok(0), |&result| self.place(result).map(|it| it.slot))?;
                self.emit(Step::Return { value });
                return Ok(());
            }
            Op::CondBr | Op::Switch | Op::IndirectBr => {}
            Op::Unreachable => bail!("the program reaches `unreachable`"),
            _ => return Err(self.unsupported(op)),
        }
        let subject = self.place(operands[0])?;
        let (mut detours, mut labels) = (Vec::new(), FxHashMap::default());
        let label = |&to: &Block| {
            *labels.entry(to).or_insert_with(|| match body.phis(to) {
                [] => to.0,
                _ => detours.push_mut((self.label(), to)).0,
            })
        };
        let targets: Vec<u32> = successors.iter().map(label).collect();
        match op {
            Op::CondBr => {
                self.emit(Step::Branch { condition: subject.slot, targets: [targets[0], targets[1]] })
            }
            Op::Switch => self.switch(subject, &operands[1..], &targets)?,
            _ => {
                let (global, stray) = (self.code.function, self.label());
                let address = |&block| self.program.address(Symbol { global, block: Some(block) });
                self.table(subject, successors.iter().map(address).zip(targets).collect(), stray);
                self.bind(stray);
                self.fault(error!("`indirectbr` goes to an address that it doesn't list"));
            }
        }
        for (label, to) in detours {
            self.bind(label);
            self.edge(block, to).unwrap_or_else(|error| self.fault(error));
        }
        Ok(())
    }

    fn switch(&mut self, subject: Place, cases: &[Value], targets: &[u32]) -> Result<()> {
        let mut table = Vec::new();
        for (&case, &target) in cases.iter().zip(&targets[1..]) {
            if let Some(bits) = self.body[case].as_scalar().filter(|_| subject.bits() <= 64) {
                table.push((bits, target));
                continue;
            }
            let case = self.place(case)?;
            let equal = self.compare(IntPredicate::Eq, subject, case)?;
            self.when(equal, |decoder| {
                decoder.emit(Step::Jump { target });
                Ok(())
            })?;
        }
        self.table(subject, table, targets[0]);
        Ok(())
    }

    fn table(&mut self, subject: Place, mut cases: Vec<(u64, u32)>, default: u32) {
        cases.sort_unstable();
        self.emit(Step::Switch { value: subject.slot, cases: self.code.switches.len() as u32, default });
        self.code.switches.push(cases);
    }

    /// Sets the phis of `to`, all at once, and goes there.
    fn edge(&mut self, from: Block, to: Block) -> Result<()> {
        let (mut written, mut moves) = (FxHashSet::default(), Vec::new());
        for &phi in self.body.phis(to) {
            let Some(value) = self.incoming.get(&(phi, from)).copied() else { continue };
            let mut source = self.place(value)?;
            if written.contains(&value) {
                let saved = self.temporary(source.ty)?;
                self.copy(saved, source)?;
                source = saved;
            }
            written.insert(phi);
            moves.push((self.place(phi)?, source));
        }
        moves.into_iter().try_for_each(|(phi, source)| self.copy(phi, source))?;
        self.emit(Step::Jump { target: to.0 });
        Ok(())
    }

    pub(super) fn call(&mut self, value: Value) -> Result<()> {
        let (module, body) = (self.module, self.body);
        let target = &body[body.callee(value)];
        if let Some(ConstantKind::InlineAsm(assembly)) =
            target.as_constant().map(|it| &module.constants[it].kind)
        {
            return self.assembly(value, assembly);
        }
        let global = target.as_global().or_else(|| self.program.find(target.as_routine()?));
        let callee = match (global, target.as_routine()) {
            (Some(id), _) => {
                // Where an `ifunc` leads is not known until its resolver has run.
                let address = self.program.addresses[id];
                let known =
                    module.globals[id].as_function().and_then(|_| self.program.callee_at(address).ok());
                known.unwrap_or_else(|| Callee::Indirect(self.number(address)))
            }
            (None, Some(name)) => Callee::External(name),
            (None, None) => Callee::Indirect(self.place(body.callee(value))?.slot),
        };
        let signatures = module.call_signatures(body, value);
        let arguments = body.arguments(value).iter().enumerate();
        let arguments = arguments
            .map(|(index, &argument)| self.passed(argument, &signatures.map(|it| it.parameter(index))))
            .collect::<Result<_>>()?;
        let (result, tail) = (self.passed(value, &[])?, body.call(value).tail == TailKind::MustTail);
        self.emit(Step::Call(self.code.calls.len() as u32));
        self.code.calls.push(Call { callee, arguments, result, tail });
        Ok(())
    }

    /// Assembly with no text only hides values from optimizers: each output is the input that is tied to it.
    fn assembly(&mut self, call: Value, assembly: &InlineAsm) -> Result<()> {
        if !self.module.names[assembly.text].trim_ascii().is_empty() {
            bail!("the interpreter can't run inline assembly");
        }
        let (result, constraints) = (self.place(call)?, self.module.names[assembly.constraints].to_string());
        let takes_argument = |it: &&str| !it.starts_with(['=', '~', '!']) || it.contains('*');
        let mut outputs = Vec::new();
        for output in constraints.split(',').filter(|it| it.starts_with('=')) {
            let index = outputs.iter().flatten().count() as u32;
            outputs.push(match output.contains('*') {
                true => None,
                false if result.ty.is_aggregate() => Some(self.shapes.member(result, index)?),
                false => Some(result).filter(|result| result.ty != Type::VOID),
            });
        }
        for &output in outputs.iter().flatten() {
            self.junk(output)?;
        }
        for (constraint, &argument) in
            constraints.split(',').filter(takes_argument).zip(self.body.arguments(call))
        {
            let tied =
                constraint.split('|').next().and_then(|first| *outputs.get(first.parse::<usize>().ok()?)?);
            if let Some(output) = tied {
                let input = self.place(argument)?;
                self.reinterpret(output, input)?;
            }
        }
        Ok(())
    }
}
