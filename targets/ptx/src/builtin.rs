//! The PTX for the built-ins of Outrigger's own vocabulary for kernels.

use outrigger_ir::kernel::Builtin;
use outrigger_ir::{FunctionType, Module, Result, error};

use crate::chip::Since;
use crate::nvvm::{Intrinsic, Template};

/// What a call of `builtin` becomes; `None` for one that is a call in PTX too.
pub(crate) fn find(module: &Module, builtin: Builtin, signature: &FunctionType) -> Option<Result<Intrinsic>> {
    use Builtin::*;
    let malformed = || error!("@{} is declared with a type that it can't have", builtin.name());
    if (signature.result, &*signature.parameters, signature.variadic)
        != (builtin.result(), builtin.parameters(), false)
    {
        return Some(Err(malformed()));
    }
    let template =
        |text: &str, since| Template::new(module, text, signature).map(|it| Intrinsic::Template(it, since));
    let anywhere = |text: &str| template(text, Since(50, 60));
    let reduce =
        |operation: &str| template(&format!("redux.sync.{operation} <=r>, <r1>, <r0>"), Since(80, 70));
    let vote = |mode: &str| anywhere(&format!("vote.sync.{mode}.pred <=p>, <p1>, <r0>"));
    let intrinsic = match builtin {
        Printf => return None,
        LocalId | LocalSize | GroupId | GroupCount | GlobalId | GlobalSize | GlobalOffset | Dimensions
        | WarpId | PointsInto => Some(Intrinsic::Query(builtin)),
        LaneId => anywhere("mov.u32 <=r>, %laneid"),
        DynamicSharedSize => anywhere("mov.u32 <=r>, %dynamic_smem_size"),
        Barrier => anywhere("bar.sync 0"),
        BarrierCount => anywhere("bar.red.popc.u32 <=r>, 0, <p>"),
        BarrierAll => anywhere("bar.red.and.pred <=p>, 0, <p>"),
        BarrierAny => anywhere("bar.red.or.pred <=p>, 0, <p>"),
        BarrierWait => anywhere(
            "mov.b32 <%r>, <r1>; setp.eq.b32 <%p>, <%r>, 0; @<%p> barrier.sync <r0>; @!<%p> barrier.sync <r0>, <%r>",
        ),
        BarrierWaitCount => anywhere(
            "mov.b32 <%r>, <r1>; setp.eq.b32 <%p>, <%r>, 0; @<%p> barrier.red.popc.u32 <%r>, <r0>, <p2>; \
             @!<%p> barrier.red.popc.u32 <%r>, <r0>, <%r>, <p2>; mov.b32 <=r>, <%r>",
        ),
        BarrierArrive => anywhere("barrier.arrive <r>, <r>"),
        ActiveMask => template("activemask.b32 <=r>", Since(50, 62)),
        WarpBarrier => anywhere("bar.warp.sync <r>"),
        Shuffle => anywhere("shfl.sync.idx.b32 <=r>, <r1>, <r2>, 31, <r0>"),
        Ballot => anywhere("vote.sync.ballot.b32 <=r>, <p1>, <r0>"),
        VoteAll => vote("all"),
        VoteAny => vote("any"),
        VoteUniform => vote("uni"),
        MatchAny => template("match.any.sync.b64 <=r>, <l1>, <r0>", Since(70, 60)),
        MatchAll => template("match.all.sync.b64 <=r>, <l1>, <r0>", Since(70, 60)),
        ReduceAdd => reduce("add.s32"),
        ReduceSMin => reduce("min.s32"),
        ReduceSMax => reduce("max.s32"),
        ReduceUMin => reduce("min.u32"),
        ReduceUMax => reduce("max.u32"),
        ReduceAnd => reduce("and.b32"),
        ReduceOr => reduce("or.b32"),
        ReduceXor => reduce("xor.b32"),
        Exit => anywhere("exit"),
        _ => return Some(Err(error!("the target has no @{}", builtin.name()))),
    };
    Some(intrinsic.ok_or_else(malformed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_has_its_ptx() {
        let module = Module::default();
        for &builtin in Builtin::ALL {
            let signature = module.types.as_function(builtin.declaration(&module).value_type).unwrap();
            assert!(find(&module, builtin, signature).is_none_or(|it| it.is_ok()), "{builtin:?}");
        }
    }
}
