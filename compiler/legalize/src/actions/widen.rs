//! Doing an integer operation in a wider type.

use outrigger_ir::{Flags, Op, Type};

use crate::sweep::Extension::{self, Any, Sign, Zero};
use crate::sweep::{Operation, Term, Terms};

pub(super) fn widen(operation: Operation<'_>, wide: Type) -> Option<Term<'_>> {
    use Op::*;
    let ty = operation.ty;
    // With unspecified upper bits, promises about wrapping no longer hold.
    let record = operation.with_flags(operation.flags & (Flags::EXACT | Flags::FAST));
    let operation = Operation { record, ..operation };
    let extended = |extensions: &[Extension]| {
        let operands =
            extensions.iter().enumerate().map(|(index, &it)| operation.operand(index).resize(wide, it));
        operation.again(wide, &operands.collect::<Terms<'_>>())
    };
    let added = || wide.int_bits().unwrap_or(0) - ty.int_bits().unwrap_or(0);
    let result = match operation.op {
        Add | Sub | Mul | And | Or | Xor => extended(&[Any, Any]),
        Shl => extended(&[Any, Zero]),
        AShr => extended(&[Sign, Zero]),
        LShr | UDiv | URem | UMin | UMax => extended(&[Zero, Zero]),
        SDiv | SRem | SMin | SMax => extended(&[Sign, Sign]),
        Abs => extended(&[Sign]),
        SExtInReg => extended(&[Any]),
        Ctpop => extended(&[Zero]),
        Ctlz => extended(&[Zero]) - added(),
        Cttz => {
            let operand = operation.operand(0);
            (operand.trunc(wide) | operand.sweep.int(wide, 1) << operand.bits()).unary(Cttz)
        }
        Bswap | BitReverse => extended(&[Any]) >> added(),
        Select => {
            let [condition, then, otherwise] = operation.operands();
            condition.select(then.trunc(wide), otherwise.trunc(wide))
        }
        FpToSi | FpToUi => operation.again(wide, &[operation.operand(0)]),
        SiToFp => return Some(operation.again(ty, &[operation.operand(0).sext(wide)])),
        UiToFp => return Some(operation.again(ty, &[operation.operand(0).zext(wide)])),
        ICmp | Switch => {
            let signed = operation.op == ICmp && operation.int_predicate().is_signed();
            let operands = operation.all_operands();
            let extension = if signed { Sign } else { cheapest_for_order(&operands, wide) };
            let operands = operands.iter().map(|operand| operand.resize(wide, extension));
            return Some(operation.again(ty, &operands.collect::<Terms<'_>>()));
        }
        _ => return None,
    };
    Some(result.trunc(ty))
}

/// Both extensions keep equality and unsigned order. This is the one that needs the fewest instructions.
fn cheapest_for_order(operands: &[Term<'_>], wide: Type) -> Extension {
    let (first, bits) = (operands[0].carrier(), operands[0].bits());
    // Against constants that extend alike either way, a load can leave the choice to a later use.
    let is_positive = |operand: &Term<'_>| operand.record().as_signed().is_some_and(|number| number >= 0);
    if first.ty == wide && first.is_undecided(bits) && operands[1..].iter().all(is_positive) {
        return Any;
    }
    let cost = |extension| {
        let variables = operands.iter().filter(|operand| operand.scalar().is_none());
        variables.filter(|operand| !operand.carrier().is_extended(bits, extension)).count()
    };
    if cost(Zero) > 0 && cost(Sign) == 0 { Sign } else { Zero }
}
