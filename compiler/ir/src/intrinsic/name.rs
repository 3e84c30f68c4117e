//! The names of intrinsics, which end in the types that they are overloaded on.

use bstr::ByteSlice;

use super::table;
use crate::{FloatKind, FunctionType, Module, Op, Type, TypeKind};

/// The name of an intrinsic without `llvm.` and without the types that end it: `memcpy` for
/// `llvm.memcpy.p0.p0.i32`. `None` for a name that is no intrinsic's.
pub fn base_name(name: &[u8]) -> Option<&str> {
    let name = name.strip_prefix(b"llvm.")?;
    let starts_type = |rest: &[u8]| {
        let numbered = |prefix: &&str| {
            rest.strip_prefix(prefix.as_bytes())
                .is_some_and(|rest| rest.first().is_some_and(u8::is_ascii_digit))
        };
        ["i", "f", "p", "v", "a", "bf", "nxv", "ppcf"].iter().any(numbered)
            || ["s_", "sl_", "f_", "isVoid"].iter().any(|prefix| rest.starts_with(prefix.as_bytes()))
    };
    let end = name.find_iter(".").find(|&dot| starts_type(&name[dot + 1..])).unwrap_or(name.len());
    name[..end].to_str().ok()
}

/// The name that LLVM 22 gives the intrinsic `base` of this type; `None` if its overloading isn't known here.
pub fn full_name(module: &Module, base: &str, signature: &FunctionType) -> Option<String> {
    let mut name = format!("llvm.{base}");
    for &slot in overloads(base)? {
        let ty = match slot {
            RESULT => signature.result,
            SECOND_RESULT => module.types.member(signature.result, 1)?,
            LAST => *signature.parameters.last()?,
            parameter => *signature.parameters.get(parameter)?,
        };
        name = format!("{name}.{}", mangle(module, ty)?);
    }
    Some(name)
}

/// Beside these, a slot is the position of a parameter.
const RESULT: usize = usize::MAX;
const SECOND_RESULT: usize = RESULT - 1;
const LAST: usize = RESULT - 2;

/// Which types an intrinsic's name spells.
fn overloads(base: &str) -> Option<&'static [usize]> {
    Some(match base {
        "trap" | "returnaddress" | "get.rounding" => &[],
        "stacksave" | "frameaddress" | "stepvector" | "masked.expandload" | "vector.interleave2" => &[RESULT],
        "va_end"
        | "prefetch"
        | "is.constant"
        | "expect"
        | "threadlocal.address"
        | "eh.typeid.for"
        | "rint"
        | "nearbyint"
        | "launder.invariant.group"
        | "strip.invariant.group"
        | "vector.reverse"
        | "vector.splice"
        | "vector.deinterleave2" => &[0],
        "lifetime.start" | "lifetime.end" | "invariant.start" | "invariant.end" => &[LAST],
        "memcpy" | "memmove" | "memcpy.inline" => &[0, 1, 2],
        "memset" | "memset.inline" => &[0, 2],
        "masked.store"
        | "masked.scatter"
        | "powi"
        | "ldexp"
        | "ptrmask"
        | "vector.insert"
        | "var.annotation"
        | "ptr.annotation"
        | "vector.partial.reduce.add" => &[0, 1],
        "masked.load" | "masked.gather" | "scmp" | "ucmp" | "fptosi.sat" | "fptoui.sat" | "objectsize"
        | "vector.extract" | "lround" | "llround" | "lrint" | "llrint" => &[RESULT, 0],
        "frexp" => &[0, SECOND_RESULT],
        _ if base.strip_prefix("vector.reduce.").and_then(table::reduction).is_some() => &[LAST],
        _ if Op::ALL.iter().any(|op| op.is_intrinsic() && op.name() == base) => &[0],
        _ => return None,
    })
}

fn mangle(module: &Module, ty: Type) -> Option<String> {
    Some(match module.types.kind(ty) {
        TypeKind::Int(bits) => format!("i{bits}"),
        TypeKind::Float(FloatKind::BFloat) => "bf16".to_owned(),
        TypeKind::Float(FloatKind::PpcFp128) => "ppcf128".to_owned(),
        TypeKind::Float(kind) => format!("f{}", kind.bits()),
        TypeKind::Pointer(space) => format!("p{space}"),
        TypeKind::Vector { lane, lanes, scalable } => {
            format!("{}v{lanes}{}", if scalable { "nx" } else { "" }, mangle(module, lane)?)
        }
        _ => return None,
    })
}
