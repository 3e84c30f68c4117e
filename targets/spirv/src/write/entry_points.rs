//! Entry points, with their interfaces and execution modes.

use std::collections::BTreeSet;

use outrigger_ir::{ConstantKind, GlobalId, Module, Result, error, kernel, metadata};
use rustc_hash::FxHashMap;
use spirv::{ExecutionMode, ExecutionModel, Op};

use super::declarations::{Declarations, symbol};
use super::entries::is_entry_point;
use super::reach::{Reach, Reaches};
use crate::builtin::HINTED_LANES;
use crate::grammar::{Kind, Operand};
use crate::module::{Section, Version};

/// An execution mode, by its number, and its operands.
type Mode = (u32, Vec<u32>);

fn numbers(module: &Module, operands: &[metadata::Operand]) -> Option<Vec<u32>> {
    operands.iter().map(|&operand| module.metadata_number(operand)).collect()
}

/// The modes that the attributes of OpenCL C ask for.
fn attribute_modes(module: &Module, function: GlobalId) -> impl Iterator<Item = Mode> {
    let attached = |kind| module.attached(function, kind);
    let hinted = attached("vec_type_hint").and_then(|hint| {
        let ty = module.constants[module.metadata_constant(*hint.first()?)?].ty;
        let lane = HINTED_LANES.iter().position(|&it| it == ty.lane())? as u32;
        Some(vec![ty.lanes().unwrap_or(0) << 16 | lane])
    });
    let modes = [
        (ExecutionMode::LocalSize, kernel::required_size(module, function).map(Vec::from)),
        (ExecutionMode::LocalSizeHint, attached("work_group_size_hint").and_then(|it| numbers(module, it))),
        (ExecutionMode::VecTypeHint, hinted),
        (
            ExecutionMode::SubgroupSize,
            attached("intel_reqd_sub_group_size").and_then(|it| numbers(module, it)),
        ),
    ];
    modes.into_iter().filter_map(|(mode, operands)| Some((mode as u32, operands?)))
}

/// The entries of `!spirv.ExecutionMode`, by their kernels.
fn listed_modes(module: &Module) -> FxHashMap<GlobalId, Vec<Mode>> {
    let mut listed = FxHashMap::<_, Vec<_>>::default();
    for entry in module.named_tuples("spirv.ExecutionMode") {
        if let [function, ref rest @ ..] = *entry
            && let Some(&ConstantKind::Global(function)) =
                module.metadata_constant(function).map(|it| &module.constants[it].kind)
            && let Some([mode, operands @ ..]) = numbers(module, rest).as_deref()
        {
            listed.entry(function).or_default().push((*mode, operands.to_vec()));
        }
    }
    listed
}

impl Declarations<'_> {
    pub(super) fn entry_points(&mut self, own: FxHashMap<GlobalId, Reach>) -> Result<()> {
        let (module, mut listed) = (self.module, listed_modes(self.module));
        let kernels: Vec<_> = module.globals.keys().filter(|&it| is_entry_point(module, it)).collect();
        if kernels.is_empty() {
            return Ok(());
        }
        let reaches = Reaches::new(own, self.escaped());
        for &kernel in &kernels {
            let contraction =
                reaches.forbids_contraction(kernel).then(|| (ExecutionMode::ContractionOff as u32, vec![]));
            let listed = listed.remove(&self.context.body_of(kernel)).unwrap_or_default();
            let mut modes: Vec<_> =
                attribute_modes(module, kernel).chain(contraction).chain(listed).collect();
            modes.sort_by_key(|mode| mode.0);
            modes.dedup_by(|later, first| later == first || later.0 == first.0 && later.1.len() == 3);
            modes
                .iter()
                .try_for_each(|mode| self.mode(kernel, mode))
                .map_err(|error| module.locate_global(error, kernel))?;
            self.describe_arguments(kernel);
        }
        // From version 1.4 on, the interface lists all variables and not only the inputs.
        let lists_all = self.requirements.version.max(self.context.allowed.lowest) >= Version(4);
        for kernel in kernels {
            let mut inputs = if lists_all { reaches.variables(kernel) } else { Vec::new() };
            inputs.extend(reaches.inputs(kernel));
            inputs.sort_unstable();
            inputs.dedup();
            let head = [ExecutionModel::Kernel as u32, self.globals[kernel]];
            self.out[Section::EntryPoints]
                .begin(Op::EntryPoint)
                .words(&head)
                .string(&*symbol(module, kernel))
                .words(&inputs);
        }
        Ok(())
    }

    /// The functions and variables whose addresses stand in constants.
    fn escaped(&self) -> Reach {
        let is_variable = |global: &GlobalId| self.module.globals[*global].as_variable().is_some();
        let (variables, functions): (BTreeSet<_>, BTreeSet<_>) =
            self.escaped.iter().copied().partition(is_variable);
        Reach {
            functions: functions.into_iter().collect(),
            variables: variables.into_iter().map(|variable| self.globals[variable]).collect(),
            ..Reach::default()
        }
    }

    fn mode(&mut self, kernel: GlobalId, (mode, operands): &Mode) -> Result<()> {
        let takes_numbers = |expected: &[Operand]| {
            expected.len() == operands.len()
                && expected.iter().all(|&it| it == Operand::One(Kind::LiteralInteger))
        };
        let entry = Kind::ExecutionMode.enumerant(*mode).filter(|entry| takes_numbers(entry.operands));
        let entry = entry
            .ok_or_else(|| error!("SPIR-V has no execution mode {mode} with {} numbers", operands.len()))?;
        self.requirements.entry(&self.context.allowed, entry)?;
        self.out[Section::ExecutionModes]
            .begin(Op::ExecutionMode)
            .words(&[self.globals[kernel], *mode])
            .words(operands);
        Ok(())
    }

    /// The arguments' types as the source spelt them, in the strings that Khronos's translator has for that.
    fn describe_arguments(&mut self, kernel: GlobalId) {
        let module = self.module;
        for kind in ["kernel_arg_type", "kernel_arg_type_qual"] {
            let Some(spellings) = module.attached(kernel, kind).filter(|it| !it.is_empty()) else {
                continue;
            };
            let mut text = format!("{kind}.{}.", symbol(module, kernel));
            text.extend(
                spellings.iter().map(|&it| format!("{},", module.metadata_string(it).unwrap_or_default())),
            );
            let id = self.fresh(1);
            self.out[Section::Sources].begin(Op::String).word(id).string(text);
        }
    }
}
