//! The checker of rules.

use std::collections::BTreeSet;

use outrigger_ir::{Flags, Module, Op, Result, Type, bail};
use rustc_hash::FxHashSet;

use super::probe;
use crate::Rules;
use crate::rules::RuleKind;

/// How many faults the error lists.
const SHOWN: usize = 40;

impl Rules {
    /// Legalizes every operation on a type of every class, and fails with a list of the faults: *gaps*, where
    /// no rule leads on; *loops*; and rules of the target's own that never fire. A refusal is no fault.
    pub fn check(&self) -> Result<()> {
        let mut module = Module::default();
        module.set_layout(self.stand_in_layout()?);
        let (mut faults, mut fired, mut tried) =
            (BTreeSet::new(), FxHashSet::default(), FxHashSet::default());
        for probe in probe::all(&self.sample_types(&module)) {
            let Ok((function, mut body)) = probe.build(&mut module) else { continue };
            if self.own.of(probe.op).any(|rule| matches!(rule.kind, RuleKind::LegalIfApproximate(_))) {
                let mut approximate = body.clone();
                approximate.values.iter_mut().for_each(|record| record.flags |= Flags::APPROXIMATE);
                fired.extend(
                    self.trace(&module, function, &mut approximate)
                        .0
                        .iter()
                        .map(|step| (step.query.op, step.rule)),
                );
            }
            let (steps, outcome) = self.trace(&module, function, &mut body);
            tried.insert(probe.op);
            fired.extend(steps.iter().map(|step| (step.query.op, step.rule)));
            // A refusal names the way out, and a fault in the rules has none.
            faults.extend(
                outcome.err().filter(|error| error.help().is_none()).map(|error| error.message().to_owned()),
            );
        }
        for op in Op::ALL.iter().filter(|op| tried.contains(op)) {
            let idle = self.own.of(*op).filter(|&rule| !fired.contains(&(*op, std::ptr::from_ref(rule))));
            faults.extend(idle.map(|rule| format!("the rule {} of `{}` never fires", rule.kind, op.name())));
        }
        if !faults.is_empty() {
            let list: String = faults.iter().take(SHOWN).map(|fault| format!("\n  {fault}")).collect();
            bail!("faults in the rules: {}{list}", faults.len());
        }
        Ok(())
    }

    /// The legal types, and one of each kind that is held in another way or that a shared rule names.
    pub(crate) fn sample_types(&self, module: &Module) -> Vec<Type> {
        let ints = [1, 3, 8, 16, 24, 32, 48, 64, 96, 128, 200, 640].map(Type::int);
        let scalars = ints.into_iter().chain([Type::HALF, Type::BFLOAT, Type::F32, Type::F64, Type::F128]);
        let lanes = [Type::I1, Type::I8, Type::I64, Type::HALF, Type::F32, Type::PTR];
        let vectors = lanes.into_iter().filter_map(|lane| Type::vector(lane, 3));
        let doubled = self.types.types().filter_map(|ty| Type::vector(ty.lane(), 2 * ty.lanes()?));
        let pointers = module.types.array(Type::PTR, 2);
        let structs = [Type::I32, Type::int(24)].map(|int| module.types.tuple(&[int, Type::F64, pointers]));
        let mut seen = FxHashSet::default();
        let all = self
            .types
            .types()
            .chain(scalars)
            .chain([Type::pointer(1)])
            .chain(vectors)
            .chain(doubled)
            .chain(structs);
        all.filter(|&ty| seen.insert(ty)).collect()
    }
}
