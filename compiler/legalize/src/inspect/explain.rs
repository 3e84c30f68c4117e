//! Saying how an operation becomes legal.

use std::collections::BTreeMap;

use outrigger_ir::{Body, Error, GlobalId, Module, Op, Result, Type, error};
use outrigger_llvm::Mode;

use super::probe::{Probe, has_two_types, variants};
use crate::Rules;
use crate::rules::legality::{Action, Library};
use crate::sweep::Step;

const FORM: &str = "write an operation and its type, as in 'udiv i128', 'icmp slt i64', 'fptosi double to i8' \
                    or 'load <4 x float> misaligned'";

impl Rules {
    /// Says how an operation such as `udiv i128` becomes legal: each step once, and what is left at the end.
    pub fn explain(&self, operation: &str) -> Result<String> {
        let (module, function, mut body) =
            self.parse(operation).map_err(|error| Error::new(error.message()).with_help(FORM))?;
        let (steps, outcome) = self.trace(&module, function, &mut body);
        let mut text = String::new();
        let mut shown = Vec::new();
        // The calls and the `ret` around the operation are no steps of it.
        for step in steps.iter().filter(|step| !matches!(step.query.op, Op::Call | Op::Ret | Op::RetVoid)) {
            let line = format!("{}: {}\n", step.query, describe(step));
            if !shown.contains(&line) {
                text += &("  ".repeat(step.depth as usize) + &line);
                shown.push(line);
            }
        }
        Ok(text + &outcome.map_or_else(|error| refusal(&error), |()| summary(&module, &body)))
    }

    fn parse(&self, text: &str) -> Result<(Module, GlobalId, Body)> {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ") + " ";
        let text = text.strip_prefix("llvm.").unwrap_or(&text);
        let mut found =
            Err(error!("there is no operation called {:?}", text.split(' ').next().unwrap_or_default()));
        // Two operations may start alike, as `trunc` and `llvm.trunc` do, or `load` and `load atomic`.
        for &op in Op::ALL {
            if let (Err(_), Some(rest)) = (&found, after_word(text, op.name())) {
                found = self.parse_types(op, rest);
            }
        }
        found
    }

    fn parse_types(&self, op: Op, text: &str) -> Result<(Module, GlobalId, Body)> {
        let variants = variants(op);
        let given = variants.iter().find_map(|&(word, variant)| Some((variant, after_word(text, word)?)));
        let (variant, text) = match given {
            Some(given) => given,
            None if variants.len() == 1 => (0, text),
            None => return Err(error!("`{}` needs its predicate or operation", op.name())),
        };
        let (text, aligned) = text.strip_suffix("misaligned ").map_or((text, true), |rest| (rest, false));
        let text = if text.is_empty() && op.arity() == Some(0) { "ptr" } else { text };

        let declaration = format!("declare void @types({})", text.replace(" to ", ", "));
        let mut module = outrigger_llvm::read("operation", declaration.into_bytes(), Mode::Compile)?;
        module.set_layout(self.stand_in_layout()?);
        let types = module.function_type(GlobalId(0)).map_or(&[][..], |ty| &ty.parameters);
        let (ty, other): (Type, Type) = match (types, has_two_types(op)) {
            (&[ty], false) => (ty, ty),
            (&[ty, other], true) => (ty, other),
            (_, false) => return Err(error!("`{}` needs one type", op.name())),
            (_, true) => return Err(error!("`{}` needs two types, with `to` between them", op.name())),
        };
        let (function, body) = Probe { op, variant, ty, other, aligned }.build(&mut module)?;
        Ok((module, function, body))
    }
}

fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.strip_prefix(word)?.strip_prefix(' ')
}

fn describe(step: &Step) -> String {
    match step.action {
        Action::Legal => "legal".to_owned(),
        Action::Widen(wide) => format!("widen to {wide:?}"),
        Action::Narrow(piece) => format!("narrow to {piece:?}"),
        Action::Split(1) => "scalarize".to_owned(),
        Action::Split(lanes) => format!("split into vectors of {lanes}"),
        Action::Promote(wide) => format!("promote to {wide:?}"),
        Action::Call(Library::Target) => "call the target's library".to_owned(),
        Action::Call(Library::Shared) => "call the shared runtime".to_owned(),
        Action::Expand => "expand".to_owned(),
        Action::Unshare => "no other thread sees it".to_owned(),
        Action::Refuse(_) => "refuse".to_owned(),
    }
}

fn refusal(error: &Error) -> String {
    format!("result: {}\n", error.message())
        + &error.help().map(|help| format!("help: {help}\n")).unwrap_or_default()
}

fn summary(module: &Module, body: &Body) -> String {
    let mut counts = BTreeMap::<String, u32>::new();
    for value in body.all_instructions() {
        let name = match body[value].op {
            Op::Part | Op::Join | Op::Ret | Op::RetVoid => continue,
            Op::Call => {
                body[body.callee(value)].as_routine().map(|name| format!("call {}", &module.names[name]))
            }
            _ => None,
        };
        *counts.entry(name.unwrap_or_else(|| body[value].op.name().to_owned())).or_default() += 1;
    }
    let list: Vec<_> = counts.iter().map(|(name, count)| format!("{count} × {name}")).collect();
    format!("result: {}\n", if list.is_empty() { "no instruction".to_owned() } else { list.join(", ") })
}
