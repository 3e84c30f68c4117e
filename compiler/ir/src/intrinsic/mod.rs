//! The `prepare` pass: calls of target-independent intrinsics become operations, and `invoke` a plain call.
//!
//! After it, a body has no `invoke`, `resume` or exception pad, and the only intrinsics that it calls are
//! those that the target keeps and those that have no meaning without a target.

mod arithmetic;
mod memory;
mod name;
mod predicated;
mod table;
mod vector;

pub use self::name::{base_name, full_name};
pub(crate) use self::table::REDUCTIONS;

use self::table::Lowering;
use crate::expansion::{self, Expansion};
use crate::verify::typing;
use crate::{
    Body, Error, GlobalId, Instruction, Module, Op, Result, RewriteScratch, Rewriter, Table, Type, Value,
    error,
};

/// What the pass does with each intrinsic that a module declares.
#[derive(Clone, Default)]
pub struct Intrinsics {
    lowerings: Table<GlobalId, Option<Lowering>>,
}

impl Intrinsics {
    /// Classifies the declarations of `module`.
    pub fn new(module: &Module) -> Self {
        Self::keeping(module, |_| false)
    }

    /// As [`Self::new`], for a target that wants some intrinsics left as calls, such as a hint that it has an
    /// instruction for. `keep` gets each [`base_name`].
    pub fn keeping(module: &Module, keep: impl Fn(&str) -> bool) -> Self {
        let forbidden = module.names.intern("dontcall-error");
        let classify = |global: GlobalId| {
            module.globals[global].as_function()?;
            match base_name(module.name_of(global)) {
                Some(name) => Some(name).filter(|name| !keep(name)).and_then(table::find),
                None => module
                    .attributes
                    .text(module.signature(global).function, forbidden)
                    .map(Lowering::Forbidden),
            }
        };
        Self { lowerings: module.globals.keys().map(classify).collect() }
    }

    #[inline]
    fn lowering(&self, callee: &Instruction) -> Option<Lowering> {
        *self.lowerings.get(callee.as_global()?)?
    }

    /// Runs the pass on a verified body.
    pub fn prepare(
        &self,
        module: &Module,
        function: GlobalId,
        body: &mut Body,
        scratch: &mut RewriteScratch,
    ) -> Result<()> {
        let may_unwind = module.globals[function].as_function().is_some_and(|it| it.personality.is_some());
        if may_unwind {
            stop_unwinding(body);
        } else if !body.values.iter().any(|record| self.lowering(record).is_some()) {
            return Ok(());
        }
        let mut rewriter = Rewriter::new(body, scratch);
        while rewriter.next_block().is_some() {
            while let Some(value) = rewriter.next_instruction() {
                let body = &*rewriter.body;
                match body[value].op {
                    Op::Call if let Some(lowering) = self.lowering(&body[body.callee(value)]) => {
                        lower(module, &mut rewriter, value, lowering).map_err(|error| {
                            module.locate(error, function, rewriter.body, rewriter.origin)
                        })?;
                    }
                    _ => rewriter.keep(value),
                }
            }
        }
        rewriter.finish();
        Ok(())
    }
}

/// Cuts every unwinding edge, which leaves the pads unreachable.
fn stop_unwinding(body: &mut Body) {
    for block in body.blocks().collect::<Vec<_>>() {
        let terminator = body.terminator(block);
        let record = body[terminator];
        let (replacement, end) = match record.op {
            Op::Invoke => (Op::Call, Op::Br),
            Op::Resume => (Op::Trap, Op::Unreachable),
            _ => continue,
        };
        body[terminator].op = replacement;
        let end = body.add(Instruction::new(end, Type::VOID, []).with_origin(record.origin));
        let instructions = body.instructions(block).to_vec();
        body.set_instructions(block, instructions.into_iter().chain([end]));
        let normal = body.successors(block).first().copied();
        body.set_successors(block, normal);
    }
}

/// Fails for a call that its attributes, or its callee's, keep from being lowered.
fn refuse(module: &Module, body: &Body, call: Value, lowering: Lowering) -> Result<()> {
    let name =
        || body[body.callee(call)].as_global().map(|callee| module.name_of(callee)).unwrap_or_default();
    let own = module.attributes[body.call(call).attributes].function;
    match lowering {
        Lowering::Forbidden(reason) => {
            Err(error!("@{} must not be called: {}", name(), &module.names[reason]))
        }
        Lowering::Trap if module.attributes.text(own, module.names.intern("trap-func-name")).is_some() => {
            Err(error!("a trap can't call a function").with_help("compile without `-ftrap-function`"))
        }
        _ => Ok(()),
    }
}

fn lower(module: &Module, rewriter: &mut Rewriter, call: Value, lowering: Lowering) -> Result<()> {
    refuse(module, rewriter.body, call, lowering)?;
    let mut expansion = Expansion::new(module, rewriter, call);
    if !lowering.applies(&expansion) {
        rewriter.keep(call);
        return Ok(());
    }
    let (ty, result) = (expansion.ty, lowering.apply(&mut expansion));
    let body = &*rewriter.body;
    let rule = match result {
        Ok(Value::NONE) if ty == Type::VOID => return Ok(()),
        Ok(result) if result != Value::NONE && body.ty(result) == ty => {
            rewriter.replace(call, result);
            return Ok(());
        }
        Err(rule) if matches!(lowering, Lowering::Operation(_)) => rule,
        _ => expansion::MALFORMED,
    };
    let name = body[body.callee(call)].as_global().map(|callee| module.name_of(callee).to_string());
    let types: Vec<_> = body.arguments(call).iter().map(|&argument| body.ty(argument)).collect();
    Err(Error::new(typing::complaint(module, &name.unwrap_or_default(), rule, &types, ty)))
}
