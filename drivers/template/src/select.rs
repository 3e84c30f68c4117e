//! From IR to instructions: the shared passes make each function legal, and each operation is then a line or two.

use outrigger_codegen::pipeline::{self, Pipeline, Unit};
use outrigger_codegen::{pass, passes};
use outrigger_ir::intrinsic::Intrinsics;
use outrigger_ir::{
    Block, Body, Error, GlobalId, Instruction, Module, Op, Result, RewriteScratch, Value, error, verify,
};
use outrigger_legalize::{Legalizer, Rules};
use outrigger_registry::CompileOptions;

use crate::HEADER;
use crate::rules::rules;

pub const PASSES: &[&str] = &["prepare", "copy-arguments", "legalize"];

fn missing(what: &str) -> Error {
    error!("the target has no {what} yet")
}

pub fn compile(module: &mut Module, options: &CompileOptions) -> Result<Vec<u8>> {
    verify::globals(module)?;
    let mut code = HEADER.to_owned();
    for (global, _) in
        module.globals.entries().filter(|(_, it)| it.is_emitted() && it.as_function().is_none())
    {
        code += &data(module, global).map_err(|error| module.locate_global(error, global))?;
    }
    if !module.assembly.is_empty() {
        return Err(missing("assembler"));
    }
    rules().adapt_signatures(module)?;
    let functions = pipeline::run(&mut Selection(Intrinsics::new(module)), module, &options.passes)?;
    let Some(functions) = functions else { return Ok(Vec::new()) };
    Ok(functions.iter().fold(code, |code, (_, function)| code + function).into())
}

/// The lines for a global that is not a function.
fn data(_module: &Module, _global: GlobalId) -> Result<String> {
    Err(missing("variables"))
}

/// A global's name as one word. Names may hold any bytes, or none.
fn symbol(module: &Module, global: GlobalId) -> String {
    match module.name_of(global) {
        name if name.is_empty() => format!("@\\#{}", global.0),
        name => format!("@{}", name.escape_ascii()).replace(' ', "\\x20"),
    }
}

struct Selection(Intrinsics);

impl Pipeline for Selection {
    type Scratch = (RewriteScratch, Legalizer);
    type Output = String;

    fn passes(&self) -> &[&str] {
        PASSES
    }

    fn rules(&self) -> &Rules {
        rules()
    }

    fn begin(&mut self, module: &Module) {
        self.0 = Intrinsics::new(module);
    }

    fn compile(
        &self,
        unit: &mut Unit<'_>,
        (rewrite, legalizer): &mut Self::Scratch,
    ) -> Result<Option<String>> {
        let Unit { module, function, .. } = *unit;
        pass!(unit, "prepare", self.0.prepare(module, function, unit.body, rewrite)?);
        pass!(unit, "copy-arguments", passes::copy_arguments(module, unit.body, rewrite));
        unit.legal_by = Some(rules());
        pass!(unit, "legalize", legalizer.run(rules(), module, function, unit.body)?);
        Selector { module, function, body: unit.body }.function().map(Some)
    }
}

/// Writes one function. Value `n` is in the register `rn`, and an `i1` is 0 or 1.
struct Selector<'a> {
    module: &'a Module,
    function: GlobalId,
    body: &'a Body,
}

impl Selector<'_> {
    fn function(&self) -> Result<String> {
        let Self { module, function, body } = *self;
        let mut lines = vec![format!("\n{}:", symbol(module, function))];
        for block in body.blocks() {
            lines.push(format!("{}:", self.label(block)));
            for &value in body.instructions(block) {
                let selected = self.instruction(block, value);
                let selected =
                    selected.map_err(|it| module.locate(it, function, body, body[value].origin))?;
                lines.extend(selected.iter().map(|line| format!("  {line}")));
            }
        }
        Ok(lines.join("\n") + "\n")
    }

    fn instruction(&self, block: Block, value: Value) -> Result<Vec<String>> {
        use Op::*;
        let (record, to) = (&self.body[value], format!("r{}", value.0));
        if record.op == Phi {
            return Ok(vec![format!("move {to} phi{}", value.0)]);
        }
        let operands = self.body.operands(value).iter().map(|&operand| self.operand(operand));
        let operands = operands.collect::<Result<Vec<_>>>()?;
        let all = operands.join(" ");
        Ok(vec![match record.op {
            Add | Sub | Mul | UDiv | SDiv | URem | SRem | And | Or | Xor | Shl | LShr | AShr | Select => {
                format!("{} {to} {all}", record.op.name())
            }
            PtrAdd => format!("add {to} {all}"),
            ICmp => format!("{} {to} {all}", record.int_predicate().keyword()),
            ZExt | Freeze | BitCast | PtrToInt | IntToPtr => format!("move {to} {all}"),
            Alloca => {
                let ty = record.type_payload();
                let alignment = record.align().bytes().unwrap_or(self.module.align_of(ty));
                format!("slot {to} {all} {} {alignment}", self.module.size_of(ty))
            }
            Load | LoadZExt => format!("load {to} {all} {}", bytes_in_memory(record)),
            Store | StoreTrunc => format!("store {all} {}", bytes_in_memory(record)),
            Call => format!("call {to} {all}"),
            Ret => format!("ret {all}"),
            RetVoid => "ret 0".into(),
            Unreachable | Trap => "trap".into(),
            Br | CondBr | Switch => return self.branch(block, &operands),
            op => return Err(missing(&format!("instruction for `{}`", op.name()))),
        }])
    }

    /// Sets the phis of every successor, each in a register of its own, and goes to one.
    fn branch(&self, block: Block, operands: &[String]) -> Result<Vec<String>> {
        let (successors, mut lines) = (self.body.successors(block), Vec::new());
        for &phi in successors.iter().flat_map(|&successor| self.body.phis(successor)) {
            if let Some((incoming, _)) = self.body.incoming(phi).find(|&(_, from)| from == block) {
                lines.push(format!("move phi{} {}", phi.0, self.operand(incoming)?));
            }
        }
        // Both a `switch` and a `br` go to their first successor unless a case takes them to another.
        let (subject, cases) = match (self.body[self.body.terminator(block)].op, operands) {
            (Op::Switch, [subject, cases @ ..]) => (subject.as_str(), cases.to_vec()),
            (_, [condition]) => (condition.as_str(), vec!["0".into()]),
            _ => ("", Vec::new()),
        };
        for (case, &successor) in cases.iter().zip(&successors[1..]) {
            lines.push(format!("jump-if-equal {subject} {case} {}", self.label(successor)));
        }
        lines.push(format!("jump {}", self.label(successors[0])));
        Ok(lines)
    }

    fn operand(&self, value: Value) -> Result<String> {
        let record = &self.body[value];
        Ok(match record.op {
            _ if let Some(bits) = record.as_scalar() => bits.to_string(),
            _ if let Some(global) = record.as_global().filter(|&it| self.module.globals[it].is_emitted()) => {
                symbol(self.module, global)
            }
            Op::Global | Op::Routine => return Err(missing("linker or library")),
            Op::Undef | Op::Poison => "0".into(),
            Op::Argument => format!("argument{}", value.0),
            op if op.is_detached() => return Err(missing("operands of this kind")),
            _ => format!("r{}", value.0),
        })
    }

    fn label(&self, block: Block) -> String {
        format!(".{}.{}", self.function.0, block.0)
    }
}

fn bytes_in_memory(access: &Instruction) -> u32 {
    if matches!(access.op, Op::Load | Op::Store) { 4 } else { access.payload() / 8 }
}
