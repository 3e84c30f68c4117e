//! The legalizer's contract: what holds of a body after it.

use bstr::BStr;
use outrigger_ir::{Body, ConstantId, ConstantKind, GlobalId, Module, Op, Result, Value, bail};

use super::Rules;
use super::legality::{Action, Legality};

impl Rules {
    /// Checks that a body holds only what is legal.
    ///
    /// Illegal types are left only on arguments and on the results of calls and `cmpxchg`, which only `Part`
    /// uses, and on `Join`, which only calls and `ret` use. No constant is or holds an expression.
    pub fn verify(&self, module: &Module, function: GlobalId, body: &Body) -> Result<()> {
        let legality = Legality::new(self, module);
        body.all_instructions().try_for_each(|value| {
            legality
                .check(body, value)
                .map_err(|error| module.locate(error, function, body, body[value].origin))
        })
    }
}

impl<'a> Legality<'a> {
    fn check(&self, body: &Body, value: Value) -> Result<()> {
        let (record, operands) = (&body[value], body.operands(value));
        let has_legal_type = |&operand: &Value| self.is_legal(body.ty(operand));
        let is_legal = match record.op {
            Op::Part => self.is_legal(record.ty),
            Op::Join => operands.iter().all(has_legal_type),
            Op::Call | Op::CallBr | Op::Ret => {
                operands.iter().all(|operand| has_legal_type(operand) || body[*operand].op == Op::Join)
            }
            _ => matches!(self.decide(&self.query(body, record)), Some((_, Action::Legal))),
        };
        if !is_legal {
            bail!("`{}` is not legal", self.query(body, record));
        }
        if !operands.iter().filter_map(|&operand| body[operand].as_constant()).all(|it| self.may_stay(it)) {
            bail!("an operand of `{}` is a constant that is not legal", self.query(body, record));
        }
        if record.op.is_call() {
            if let Some(name) = self.foreign_intrinsic(body, value) {
                bail!("@{name} is not legal");
            }
            if self.needs_buffer(body.call(value).function_type) {
                bail!("a variadic call is not legal");
            }
        }
        Ok(())
    }

    /// Whether a constant is of a legal type, and needs no instruction to compute it.
    pub(crate) fn may_stay(&self, id: ConstantId) -> bool {
        use ConstantKind::*;
        let constant = &self.module.constants[id];
        match &constant.kind {
            Scalar(_) | Undef | Poison | Global(_) => true,
            Expression(_) | DsoLocalEquivalent(_) | NoCfi(_) | PointerAuthentication(_) => false,
            _ if !self.is_legal(constant.ty) => false,
            // An empty constant holds no expression, however many members it has.
            _ if self.module.store_size(constant.ty) == 0 => true,
            kind => kind.operands().iter().all(|&operand| self.may_stay(operand)),
        }
    }

    /// The name of the intrinsic that a call calls, unless the target claims it.
    #[inline]
    pub(crate) fn foreign_intrinsic(&self, body: &Body, call: Value) -> Option<&'a BStr> {
        let name = self.module.name_of(body[body.callee(call)].as_global()?);
        let is_claimed = || self.rules.intrinsics.iter().any(|prefix| name.starts_with(prefix.as_bytes()));
        (name.starts_with(b"llvm.") && !is_claimed()).then_some(name)
    }
}
