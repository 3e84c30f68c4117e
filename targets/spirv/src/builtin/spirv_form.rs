//! Names in `__spirv_` form, in which a call is one instruction and its arguments are the operands.

use std::sync::LazyLock;

use outrigger_ir::Type;
use rustc_hash::FxHashMap;
use spirv::{BuiltIn, Op, OpenclStd100Op as Std};

use super::convert::{self, CONVERSIONS, Modes};
use super::row::{Class, Row};
use super::table::TABLE;
use super::{Instruction, Operation, mangle};

const PREFIX: &str = "__spirv_";

/// The instructions that have this form, but no function of OpenCL C of their own.
const UNNAMED: [Op; 4] =
    [Op::SampledImage, Op::AtomicCompareExchangeWeak, Op::BitCount, Op::VectorTimesScalar];

/// How `OpGenericCastToPtrExplicit` ends its name, by the address space of its result.
const CASTS: [&str; 4] = ["_ToPrivate", "_ToGlobal", "", "_ToLocal"];

/// What clang makes of some calls in this form from version 21 on, less `llvm.spv.` and the types that end a name.
/// Each stands for a function of OpenCL C.
const INTRINSICS: [(&str, &str); 15] = [
    ("thread.id", "get_global_id"),
    ("thread.id.in.group", "get_local_id"),
    ("group.id", "get_group_id"),
    ("global.size", "get_global_size"),
    ("global.offset", "get_global_offset"),
    ("workgroup.size", "get_local_size"),
    ("num.workgroups", "get_num_groups"),
    ("subgroup.size", "get_sub_group_size"),
    ("subgroup.max.size", "get_max_sub_group_size"),
    ("num.subgroups", "get_num_sub_groups"),
    ("subgroup.id", "get_sub_group_id"),
    ("subgroup.local.invocation.id", "get_sub_group_local_id"),
    ("generic.cast.to.ptr.explicit.p0", "__to_private"),
    ("generic.cast.to.ptr.explicit.p1", "__to_global"),
    ("generic.cast.to.ptr.explicit.p3", "__to_local"),
];

static OPERATIONS: LazyLock<FxHashMap<String, Operation>> = LazyLock::new(|| {
    let others = CONVERSIONS.iter().map(|row| row.0).chain(UNNAMED).map(Operation::Core);
    let all = TABLE.rows().map(|row| row.operation).chain(others);
    // The IR has its own ways to say these.
    let called = |operation: &_| !matches!(operation, Operation::Core(Op::ConstantSampler | Op::Store));
    all.filter(called).map(|operation| (stem(operation), operation)).collect()
});

fn stem(operation: Operation) -> String {
    match operation {
        Operation::Core(op) => format!("{op:?}"),
        Operation::Extended(instruction) => format!("ocl_{instruction:?}"),
        Operation::Variable(variable) => format!("BuiltIn{variable:?}"),
    }
}

/// What the function or variable `name` does.
pub(super) fn parse(name: &str) -> Option<(Operation, Modes)> {
    let name = name.strip_prefix(PREFIX)?;
    let (name, modes) = match name.split_once("_R").or_else(|| name.split_once("_To")) {
        Some((stem, _)) => (stem, Modes::strip(name).1),
        None => (name, Modes::default()),
    };
    // The variables of an extension keep its suffix in some front ends.
    let operation = OPERATIONS.get(name).or_else(|| OPERATIONS.get(name.strip_suffix("KHR")?))?;
    let is_conversion = matches!(*operation, Operation::Core(op) if convert::classes(op).is_some());
    Some((*operation, if is_conversion { modes } else { Modes::default() }))
}

/// The function of OpenCL C that does what the intrinsic `name` does.
pub(super) fn intrinsic(name: &str) -> Option<&'static str> {
    let name = name.strip_prefix("llvm.spv.")?;
    let name = name.strip_suffix(".i32").or_else(|| name.strip_suffix(".i64")).unwrap_or(name);
    INTRINSICS.iter().find(|row| row.0 == name).map(|row| row.1)
}

/// Whether a function of this name, mangled or not, stands for an instruction, known or not.
pub(crate) fn is_in_spirv_form(symbol: &[u8]) -> bool {
    str::from_utf8(symbol)
        .is_ok_and(|symbol| mangle::split(symbol).map_or(symbol, |it| it.0).starts_with(PREFIX))
}

/// The built-in variable that an external variable of this name stands for.
pub(crate) fn variable(name: &[u8]) -> Option<BuiltIn> {
    match parse(str::from_utf8(name).ok()?)?.0 {
        Operation::Variable(variable) => Some(variable),
        _ => None,
    }
}

/// The row that tells most about the operands of `operation`.
pub(super) fn pattern(operation: Operation) -> Option<&'static Row> {
    TABLE.doing(operation).iter().copied().rev().max_by_key(|row| row.slots.len())
}

/// Whether the integers that `operation` takes are mangled as unsigned.
pub(super) fn takes_unsigned(operation: Operation) -> bool {
    let converted = match operation {
        Operation::Core(op) => convert::classes(op).map(|(source, _)| source),
        _ => None,
    };
    converted.or_else(|| pattern(operation).map(|row| row.class)) == Some(Class::Unsigned)
}

/// The name of the function for `instruction`, which spells a result that its operands don't determine.
pub(super) fn name(instruction: &Instruction) -> String {
    let &Instruction { operation, result, rounding, saturated, .. } = instruction;
    let typed = |unsigned| format!("_R{}", convert::type_name(result, unsigned).unwrap_or_default());
    let suffix = match operation {
        Operation::Core(op) if let Some((_, target)) = convert::classes(op) => {
            typed(target == Class::Unsigned) + &Modes { saturated, rounding }.suffix()
        }
        Operation::Core(Op::GenericCastToPtrExplicit) => {
            let cast = Type::address_space(result).and_then(|space| CASTS.get(space as usize));
            cast.copied().unwrap_or_default().to_owned()
        }
        Operation::Core(
            Op::ImageRead | Op::ImageSampleExplicitLod | Op::ImageQuerySize | Op::ImageQuerySizeLod,
        )
        | Operation::Extended(Std::vloadn | Std::vload_half | Std::vload_halfn | Std::vloada_halfn) => {
            typed(false)
        }
        Operation::Core(Op::SubgroupBlockReadINTEL | Op::SubgroupImageBlockReadINTEL) => typed(false),
        _ => String::new(),
    };
    format!("{PREFIX}{}{suffix}", stem(operation))
}
