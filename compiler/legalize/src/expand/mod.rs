//! The expansions, written once for all targets. Each may use operations and types that are not legal.

mod address;
pub(crate) mod atomic;
pub(crate) mod bulk;
mod convert;
pub(crate) mod divide;
pub(crate) mod float;
mod integer;
pub(crate) mod memory;
pub(crate) mod multiply;
mod structure;
pub(crate) mod variadic;

use outrigger_ir::Op;

use crate::actions::abi;
use crate::sweep::{Operation, Term};

/// Spells an operation out in others; `None` if it is too basic for that.
pub(crate) fn expand(operation: Operation<'_>) -> Option<Term<'_>> {
    use Op::*;
    match operation.op {
        Call | CallBr => Some(abi::call(operation)),
        Ret => Some(abi::ret(operation)),
        Load | Store | LoadZExt | LoadSExt | StoreTrunc => memory::access(operation),
        MaskedLoad | Gather | ExpandLoad | MaskedStore | Scatter | CompressStore => {
            Some(memory::masked(operation))
        }
        MemCpy | MemMove | MemSet => {
            Some(bulk::inline(operation).unwrap_or_else(|| bulk::as_loop(operation)))
        }
        AtomicLoad | AtomicStore | AtomicRmw | CmpXchg => atomic::expand(operation),
        VaArg | VaCopy => Some(variadic::expand(operation)),
        Alloca | GetElementPtr | PtrAdd | PtrMask | PtrToInt | PtrToAddr | IntToPtr => {
            address::expand(operation)
        }
        Select | Freeze | BitCast | ExtractElement | InsertElement | ShuffleVector | ExtractValue
        | InsertValue | Reduce | ReduceFrom => structure::expand(operation),
        // What follows is for scalars.
        _ if operation.query().find(|ty| ty.is_vector()).is_some() => crate::actions::split(operation, 1),
        Trunc | ZExt | SExt | FpExt | FpToSi | FpToUi | SiToFp | UiToFp | FpToSiSat | FpToUiSat => {
            convert::expand(operation)
        }
        Mul => {
            Some(multiply::by_constant(operation, |_| true).unwrap_or_else(|| multiply::as_loop(operation)))
        }
        UDiv | SDiv | URem | SRem => {
            Some(divide::shortcut(operation).unwrap_or_else(|| divide::as_loop(operation)))
        }
        _ if operation.query().ty.is_float() => float::expand(operation),
        _ => integer::expand(operation),
    }
}
