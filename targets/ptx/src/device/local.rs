//! Arguments that point to shared memory, which CUDA's launches lack. Such an argument is passed as an offset into
//! the dynamic shared memory, and the kernel's text is changed to add the start of that wherever it loads it.

use std::ops::Range;

use outrigger_ir::{Result, error};
use outrigger_registry::Argument;

use crate::lift::syntax::{Function, Instruction, Operand, Program, Statement, Variable};

/// That of OpenCL's largest type.
pub(super) const ALIGNMENT: u64 = 128;

const START: &str = "$dynamic_shared";

/// What follows a load of `parameter`. It stays in the line, so that the driver's errors name the right one.
fn addition(load: &Instruction<'_>, parameter: &Variable<'_>) -> Option<String> {
    let ("ld", None, [Operand::Name(register, ""), address]) = (load.name, &load.guard, &load.operands[..])
    else {
        return None;
    };
    let is_generic = parameter.pointee.as_ref().is_none_or(|pointee| pointee.space != "shared");
    let bits = load.modifiers.last()?.get(1..).filter(|&bits| bits == "64" || bits == "32" && !is_generic)?;
    let take = if is_generic { "cvta.shared" } else { "mov" };
    (address.as_named_address()?.1 == 0).then(|| {
        format!(" {{ .reg .b{bits} $start; {take}.u{bits} $start, {START}; add.u{bits} {register}, {register}, $start; }}")
    })
}

pub(super) fn rewrite(
    text: &str,
    program: &Program<'_>,
    kernel: &Function<'_>,
    arguments: &[Argument],
) -> Result<String> {
    let is_local = |(_, argument): &(_, &Argument)| matches!(argument, Argument::Local(_));
    let locals: Vec<_> =
        kernel.parameters.iter().zip(arguments).filter(is_local).map(|pair| pair.0).collect();
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    if !locals.is_empty() {
        edits.push((
            program.start..program.start,
            format!(".extern .shared .align {ALIGNMENT} .b8 {START}[]; "),
        ));
    }
    edits.extend(
        locals.iter().filter_map(|local| Some((local.pointee.as_ref()?.span.clone(), String::new()))),
    );
    for statement in kernel.body.iter().flatten() {
        let Statement::Instruction(instruction) = statement else { continue };
        let mut names = instruction.operands.iter().filter_map(|it| it.as_named().or(it.as_named_address()));
        if let Some(local) = names.find_map(|(name, _)| locals.iter().find(|local| local.name == name)) {
            let unfit = || {
                instruction.place.locate(error!("a `local` argument has to be read by a plain `ld.param`"))
            };
            edits.push((instruction.end..instruction.end, addition(instruction, local).ok_or_else(unfit)?));
        }
    }
    let (mut rewritten, mut copied) = (String::new(), 0);
    for (range, new) in edits {
        rewritten.extend([&text[copied..range.start], &new]);
        copied = range.end;
    }
    Ok(rewritten + &text[copied..])
}
