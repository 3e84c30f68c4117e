//! The part of `prepare` that is PTX's own: calls that say in NVVM's words what the IR can say in its own.

use outrigger_ir::metadata::Node;
use outrigger_ir::{
    Align, Attachment, Body, GlobalId, Instruction, MetadataId, Module, Op, RewriteScratch, Rewriter, Type,
    Value,
};

use crate::backend::Context;
use crate::nvvm::{self, Intrinsic};
use crate::space::Space;

/// The kind of metadata which says that nothing writes what a load reads.
pub(crate) const INVARIANT: &str = "invariant.load";

/// The node that such metadata has, if the module may come to need it.
pub(crate) fn provide_marker(module: &mut Module) -> Option<MetadataId> {
    let is_needed = module.globals.keys().any(|global| nvvm::is_read_only_load(module.name_of(global)));
    is_needed.then(|| module.metadata.nodes.push(Node::Tuple { distinct: false, operands: Box::default() }))
}

pub(crate) fn prepare(context: &Context, module: &Module, body: &mut Body, scratch: &mut RewriteScratch) {
    let loads =
        |callee: GlobalId| matches!(context.intrinsics[callee].as_deref(), Some(Ok(Intrinsic::ReadOnlyLoad)));
    let matters =
        |record: &Instruction| record.as_global().is_some_and(|it| Some(it) == context.printf || loads(it));
    if context.printf.is_none() && context.marker.is_none() || !body.values.iter().any(matters) {
        return;
    }
    let mut rewriter = Rewriter::new(body, scratch);
    while rewriter.next_block().is_some() {
        while let Some(value) = rewriter.next_instruction() {
            let body = &*rewriter.body;
            let callee = (body[value].op == Op::Call).then(|| body[body.callee(value)].as_global()).flatten();
            match (callee, context.marker) {
                (Some(_), _) if callee == context.printf => print_generic(&mut rewriter, module, value),
                (Some(callee), Some(marker))
                    if loads(callee)
                        && module.globals[callee].value_type == body.call(value).function_type =>
                {
                    load_invariant(&mut rewriter, module, value, marker);
                }
                _ => rewriter.keep(value),
            }
        }
    }
    rewriter.finish();
    body.notes.attachments.sort_by_key(|attachment| attachment.origin);
}

fn cast(rewriter: &mut Rewriter, pointer: Value, space: Space) -> Value {
    match Type::pointer(space as u32) {
        ty if ty == rewriter.body.ty(pointer) => pointer,
        ty => rewriter.emit(Instruction::new(Op::AddrSpaceCast, ty, [pointer])),
    }
}

/// The driver takes the address of a `%s` for generic, and OpenCL's strings are in constant memory.
fn print_generic(rewriter: &mut Rewriter, module: &Module, call: Value) {
    let signature = module.types.as_function(rewriter.body.call(call).function_type);
    for number in signature.map_or(0, |it| it.parameters.len())..rewriter.body.arguments(call).len() {
        let argument = rewriter.body.arguments(call)[number];
        if rewriter.body.ty(argument).is_pointer() {
            rewriter.body.operands_mut(call)[1 + number] = cast(rewriter, argument, Space::Generic);
        }
    }
    rewriter.keep(call);
}

/// `ldg` and `ldu` take an address and its alignment.
fn load_invariant(rewriter: &mut Rewriter, module: &Module, call: Value, marker: MetadataId) {
    let (ty, arguments) = (rewriter.body.ty(call), rewriter.body.arguments(call));
    let stated = arguments.get(1).and_then(|&it| rewriter.body[it].as_scalar()).and_then(Align::new);
    let align = stated.or(Align::new(module.align_of(ty))).unwrap_or(Align::ONE);
    let address = cast(rewriter, arguments[0], Space::Global);
    let load = rewriter.emit(Instruction::new(Op::Load, ty, [address]).with_align(align));
    rewriter.replace(call, load);
    if rewriter.origin != Instruction::NO_ORIGIN {
        let kind = module.names.intern(INVARIANT);
        rewriter.body.notes.attachments.push(Attachment { origin: rewriter.origin, kind, node: marker });
    }
}
