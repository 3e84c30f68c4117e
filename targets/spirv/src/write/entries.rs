//! Functions that only call another: entry points for kernels that can't be one as they are, and aliases.

use outrigger_ir::{
    Align, Attribute, AttributeKind, Body, CallInfo, CallingConvention, Function, Global, GlobalId,
    GlobalKind, Instruction, Linkage, Module, Op, Signature, Type, Value, kernel,
};

use super::storage::PRIVATE;
use crate::backend::Context;

pub(crate) fn is_entry_point(module: &Module, function: GlobalId) -> bool {
    kernel::is_kernel(module, function) && module.globals[function].is_emitted()
}

/// Whether a runtime can set a kernel's parameter of this type.
fn is_parameter_type(context: &Context, module: &Module, ty: Type) -> bool {
    ty.lane() != Type::I1 && !ty.is_aggregate() && context.is_legal(module, ty)
}

/// Whether a kernel has a type that no entry point can have.
pub(crate) fn needs_entry(context: &Context, module: &Module, kernel: GlobalId) -> bool {
    module.function_type(kernel).is_some_and(|ty| {
        ty.result != Type::VOID || !ty.parameters.iter().all(|&it| is_parameter_type(context, module, it))
    })
}

/// Makes `kernel` a plain function, and gives its name and metadata to a new kernel that calls it.
pub(crate) fn add_entry(context: &Context, module: &mut Module, kernel: GlobalId) -> GlobalId {
    let entry = add_forwarder(context, module, kernel, module.globals[kernel].clone());
    let name = module.names.intern([module.name_of(kernel), &b".body"[..]].concat());
    let global = &mut module.globals[kernel];
    (global.name, global.linkage, global.comdat) = (name, Linkage::Internal, None);
    if let Some(function) = global.as_function_mut() {
        function.convention = CallingConvention::SPIR_FUNCTION;
    }
    entry
}

/// Adds a function with the name, linkage and convention of `model`, which passes its arguments on to `callee`.
/// If it is a kernel, it takes what is no number or pointer in memory, and returns nothing.
pub(crate) fn add_forwarder(
    context: &Context,
    module: &mut Module,
    callee: GlobalId,
    model: Global,
) -> GlobalId {
    let convention = model.as_function().map(|it| it.convention).unwrap_or_default();
    let is_kernel = matches!(convention, kernel::CONVENTION | CallingConvention::PTX_KERNEL);
    let callee_type = module.globals[callee].value_type;
    let (result, inner) =
        module.function_type(callee).map_or((Type::VOID, vec![]), |it| (it.result, it.parameters.to_vec()));
    let (mut outer, mut signature) = (inner.clone(), module.signature(callee).clone());
    signature.parameters.resize(inner.len(), Default::default());
    if is_kernel {
        signature = Signature { parameters: signature.parameters, ..Signature::default() };
        for (ty, attributes) in outer.iter_mut().zip(&mut signature.parameters) {
            if *ty == Type::I1 {
                *ty = Type::I8;
            } else if !is_parameter_type(context, module, *ty) && module.types.is_sized(*ty) {
                *attributes = module.attributes.set(&[Attribute::Type(AttributeKind::ByVal, *ty)]);
                *ty = Type::pointer(PRIVATE);
            }
        }
    }

    let mut body = Body::default();
    body.clear(&outer);
    let (block, mut operands) = (body.add_block(), vec![body.global(module, callee)]);
    let place = |body: &mut Body, record: Instruction| {
        let value = body.add(record);
        body.append(block, value);
        value
    };
    for (argument, &ty) in (0..).map(Value).zip(&inner) {
        let align = Align::new(module.align_of(ty)).unwrap_or_default();
        operands.push(match body.ty(argument) {
            same if same == ty => argument,
            Type::I8 => place(&mut body, Instruction::new(Op::Trunc, ty, [argument])),
            _ => place(&mut body, Instruction::new(Op::Load, ty, [argument]).with_align(align)),
        });
    }
    let info = body.add_call(CallInfo::new(callee_type, CallingConvention::SPIR_FUNCTION));
    let call = body.pooled(Op::Call, result, operands).with_payload(info);
    let (call, result) = (place(&mut body, call), if is_kernel { Type::VOID } else { result });
    match result {
        Type::VOID => place(&mut body, Instruction::new(Op::RetVoid, Type::VOID, [])),
        _ => place(&mut body, Instruction::new(Op::Ret, Type::VOID, [call])),
    };

    let mut function = Function::default();
    (function.convention, function.attributes) = (convention, module.attributes.list(&signature));
    let mut global = model;
    (global.kind, global.value_type) =
        (GlobalKind::Function(function), module.types.function(result, &outer, false));
    let added = module.globals.push(global);
    module.set_body(added, body);
    added
}
