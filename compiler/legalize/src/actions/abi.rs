//! Where signatures keep illegal types alive: `Part`s of arguments and results, and `Join`s of operands.

use outrigger_ir::{AttributeKind, AttributeSet, Instruction, Op, Signature, Type, Value, error};

use crate::rules::legality::Form;
use crate::sweep::{Extension, Operation, Sweep, Term, Terms};

/// The extension that `zeroext` or `signext` asks for.
fn extension(has: impl Fn(AttributeKind) -> bool) -> Extension {
    match (has(AttributeKind::ZeroExt), has(AttributeKind::SignExt)) {
        (true, _) => Extension::Zero,
        (_, true) => Extension::Sign,
        _ => Extension::Any,
    }
}

/// Takes the function's arguments of illegal types apart.
pub(crate) fn arguments<'s>(sweep: &'s Sweep<'s>) {
    let (module, function) = (sweep.module, sweep.function());
    let parameters = module.function_type(function).map_or(&[][..], |ty| &ty.parameters);
    for (number, &ty) in (0..).zip(parameters).filter(|&(_, &ty)| !sweep.is_legal(ty)) {
        sweep.vet_type(ty);
        if !sweep.has_failed() {
            let attributes = module.signature(function).parameter(number as usize);
            let extension = extension(|kind| module.attributes.has(attributes, kind));
            sweep.replace(Value(number), take_apart(sweep.term(Value(number)), extension));
        }
    }
}

pub(crate) fn call(operation: Operation<'_>) -> Term<'_> {
    let (sweep, module) = (operation.sweep, operation.sweep.module);
    if operation.op == Op::CallBr && !sweep.is_legal(operation.ty) {
        let help = "give it one output, as wide as a register";
        return operation
            .fail(error!("the target can't take the outputs of this `asm goto`").with_help(help));
    }
    let probe = sweep.detached(operation.record).value;
    let extension_of = |which: &dyn Fn(&Signature) -> AttributeSet| {
        extension(|kind| sweep.read(|body| module.call_has(body, probe, which, kind)))
    };
    for (index, operand) in operation.all_operands().into_iter().enumerate().skip(1) {
        if !sweep.is_legal(operand.ty) {
            let joined = put_together(operand, extension_of(&|signature| signature.parameter(index - 1)));
            sweep.write(|body| body.operands_mut(probe)[index] = joined.value);
        }
    }
    take_apart(sweep.place(operation.record), extension_of(&|signature| signature.result))
}

pub(crate) fn ret(operation: Operation<'_>) -> Term<'_> {
    let (sweep, module) = (operation.sweep, operation.sweep.module);
    let attributes = module.signature(sweep.function()).result;
    let joined =
        put_together(operation.operand(0), extension(|kind| module.attributes.has(attributes, kind)));
    sweep.place(Instruction::new(Op::Ret, Type::VOID, [joined.value]))
}

/// Places an instruction whose result is taken apart like that of a call.
pub(super) fn place_with_parts(operation: Operation<'_>) -> Term<'_> {
    take_apart(operation.sweep.place(operation.record), Extension::Any)
}

fn put_together(whole: Term<'_>, extension: Extension) -> Term<'_> {
    fn collect(term: Term<'_>, values: &mut Vec<Value>) {
        if term.ty.is_aggregate() {
            term.members().into_iter().for_each(|member| collect(member, values));
        } else {
            term.collect_legal(values);
        }
    }
    let (sweep, mut values) = (whole.sweep, Vec::new());
    collect(
        if whole.ty.is_int() { whole.resize(sweep.carrier_type(whole.ty), extension) } else { whole },
        &mut values,
    );
    sweep.place(sweep.write(|body| body.pooled(Op::Join, whole.ty, values)))
}

fn take_apart(whole: Term<'_>, extension: Extension) -> Term<'_> {
    let sweep = whole.sweep;
    if sweep.is_legal(whole.ty) {
        return whole;
    }
    // All parts are placed before anything is built from them.
    let mut parts = Terms::new();
    place_parts(whole, whole.ty, &mut 0, &mut parts);
    if let (Some(bits), Some(top)) = (whole.ty.int_bits(), parts.last()) {
        top.assume_extended((bits - 1) % top.bits() + 1, extension);
    }
    assemble(sweep, whole.ty, &mut parts.into_iter())
}

/// Places the parts of a `ty` in `whole`, which starts at `leaf`, and moves that past it.
fn place_parts<'s>(whole: Term<'s>, ty: Type, leaf: &mut u32, parts: &mut Terms<'s>) {
    let sweep = whole.sweep;
    let mut part = |ty, bit| parts.push(sweep.place(Instruction::part(ty, whole.value, *leaf, bit)));
    match sweep.form(ty) {
        _ if ty.is_aggregate() => (0..sweep.member_count(ty))
            .for_each(|index| place_parts(whole, sweep.member_type(ty, index), leaf, parts)),
        Form::Legal => {
            part(ty, 0);
            *leaf += ty.lanes().unwrap_or(1);
        }
        Form::Narrowed(word) => {
            let starts = (0..ty.int_bits().unwrap_or(0)).step_by(word.int_bits().unwrap_or(1) as usize);
            starts.for_each(|bit| part(word, bit));
            *leaf += 1;
        }
        _ => sweep.piece_types(ty).for_each(|piece| place_parts(whole, piece, leaf, parts)),
    }
}

fn assemble<'s>(sweep: &'s Sweep<'s>, ty: Type, parts: &mut impl Iterator<Item = Term<'s>>) -> Term<'s> {
    if ty.is_aggregate() {
        let members =
            (0..sweep.member_count(ty)).map(|index| assemble(sweep, sweep.member_type(ty, index), parts));
        sweep.compose(ty, &members.collect::<Terms<'_>>())
    } else if sweep.is_legal(ty) {
        parts.next().unwrap_or_else(|| sweep.poison(ty))
    } else {
        sweep.hold(
            ty,
            &sweep.piece_types(ty).map(|piece| assemble(sweep, piece, parts)).collect::<Terms<'_>>(),
        )
    }
}
