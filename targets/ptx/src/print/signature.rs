//! The heads of functions: linkage, parameters and launch bounds.

use outrigger_ir::{
    AttributeKind, AttributeSet, Global, GlobalId, Linkage, Module, Result, Type, bail, error,
};

use super::text::{List, Operand, Text, put};
use crate::abi::{Kind, Parameter, RESULT};
use crate::annotations::BOUNDS;
use crate::backend::Context;
use crate::chip::Version;
use crate::space::Space;

/// The bytes of parameters that a kernel can have, and that it can have from sm_70 and PTX 8.1 on.
const KERNEL_BYTES: [u64; 2] = [4096, 32764];

/// The result and the parameters of a function.
pub(super) fn of_function(
    context: &Context,
    module: &Module,
    function: GlobalId,
) -> Result<(Option<Parameter>, Vec<Parameter>)> {
    let Some(ty) = module.function_type(function) else { bail!("this is no function") };
    let (signature, is_kernel) = (module.signature(function), context.is_kernel(module, function));
    if is_kernel && ty.result != Type::VOID {
        return Err(error!("a kernel can't return a value").with_help("have it store the value"));
    }
    let parameter = |ty: Type, set: AttributeSet| Parameter::new(module, ty, &[set], is_kernel);
    let result = (ty.result != Type::VOID).then(|| parameter(ty.result, signature.result)).transpose()?;
    let parameters =
        ty.parameters.iter().enumerate().map(|(number, &ty)| parameter(ty, signature.parameter(number)));
    Ok((result, parameters.collect::<Result<_>>()?))
}

/// `.param`, with a type and a name.
#[derive(Clone, Copy)]
pub(super) struct Declaration<T>(pub(super) Parameter, pub(super) T);

impl<T: Text> Text for Declaration<T> {
    fn put(self, out: &mut Vec<u8>) {
        let Self(Parameter { kind, size, alignment, .. }, name) = self;
        match kind {
            Kind::Scalar => put!(out, ".param .b", 8 * size, " ", name),
            _ => put!(out, ".param .align ", alignment, " .b8 ", name, "[", size, "]"),
        }
    }
}

/// The directive that says who else sees a global.
pub(super) fn linkage(global: &Global) -> &'static str {
    match global.linkage {
        _ if !global.is_emitted() => ".extern ",
        Linkage::Internal | Linkage::Private => "",
        linkage if linkage.is_weak() => ".weak ",
        _ => ".visible ",
    }
}

/// Prints all that a function's declaration and its definition have in common, and gives the version it needs.
pub(super) fn head(
    context: &Context,
    module: &Module,
    function: GlobalId,
    out: &mut Vec<u8>,
) -> Result<Version> {
    let (result, parameters) = of_function(context, module, function)?;
    let is_kernel = context.is_kernel(module, function);
    put!(out, linkage(&module.globals[function]), if is_kernel { ".entry " } else { ".func " });
    put!(
        out,
        result.map(|result| ("(", (Declaration(result, RESULT), ") "))),
        context.symbols.name(function),
        "("
    );
    let mut bytes = 0u64;
    for (number, &parameter) in (0..).zip(&parameters) {
        let name = Operand::Parameter(context.symbols.parameter_prefix(function), number);
        put!(out, if number == 0 { "\n\t" } else { ",\n\t" });
        match parameter.kind {
            Kind::Scalar if is_kernel => kernel_scalar(module, function, number, parameter, name, out)?,
            _ => Declaration(parameter, name).put(out),
        }
        bytes = bytes.next_multiple_of(parameter.alignment) + parameter.size;
    }
    put!(out, if parameters.is_empty() { ")" } else { "\n)" });
    match KERNEL_BYTES.iter().position(|&most| !is_kernel || bytes <= most) {
        Some(0) => Ok(0),
        Some(_) => context
            .chip
            .require(format_args!("room for {bytes} bytes of parameters"), crate::chip::Since(70, 81)),
        None => Err(error!("a kernel's parameters can't have {bytes} bytes").with_help("pass their address")),
    }
}

/// A kernel's scalars keep their types, by which OpenCL drivers tell what the host may pass.
fn kernel_scalar(
    module: &Module,
    kernel: GlobalId,
    number: u32,
    parameter: Parameter,
    name: Operand<'_>,
    out: &mut Vec<u8>,
) -> Result<()> {
    put!(out, ".param ", if parameter.ty.is_float() { ".f" } else { ".u" }, 8 * parameter.size, " ");
    if parameter.ty.is_pointer() {
        let alignment =
            module.attributes.int(module.signature(kernel).parameter(number as usize), AttributeKind::Align);
        let space = Some(Space::of(parameter.ty)?)
            .filter(|&it| !matches!(it, Space::Generic | Space::Cluster | Space::Parameter));
        put!(out, ".ptr ", space.map(|space| (space.suffix(), " ")), ".align ", alignment.unwrap_or(1), " ");
    }
    name.put(out);
    Ok(())
}

/// Prints all that comes before the body of a function, and gives the version that it needs.
pub(super) fn definition(
    context: &Context,
    module: &Module,
    function: GlobalId,
    out: &mut Vec<u8>,
) -> Result<Version> {
    let mut version = head(context, module, function, out)?;
    put!(out, "\n");
    if !context.is_kernel(module, function) {
        return Ok(version);
    }
    let mut has_size = false;
    for bound in BOUNDS {
        let numbers = context.annotations.bound(module, function, bound)?;
        // ptxas takes a required size or a greatest one, and the first says more.
        if numbers.is_empty() || has_size && bound.directive == ".maxntid" {
            continue;
        }
        has_size |= bound.directive == ".reqntid";
        version = version.max(context.chip.require(format_args!("`{}`", bound.directive), bound.since)?);
        if bound.directive == ".reqnctapercluster" {
            put!(out, ".explicitcluster\n");
        }
        // Zero leaves the choice to the launch.
        if !numbers.contains(&0) {
            put!(out, bound.directive, " ", List(&numbers), "\n");
        }
    }
    Ok(version)
}
