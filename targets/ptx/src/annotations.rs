//! What a module says about its kernels and variables: by convention, by attribute or in `nvvm.annotations`.

use outrigger_ir::AttributeKind::AlignStack;
use outrigger_ir::{Attribute, AttributeSet, GlobalId, Module, Result, error, image, kernel};
use rustc_hash::FxHashMap;

use crate::chip::Since;

/// A directive that bounds a kernel's launches.
pub(crate) struct Bound {
    pub(crate) directive: &'static str,
    /// Its key in `nvvm.annotations` and, after `nvvm.`, among attributes.
    pub(crate) key: &'static str,
    /// What follows the key of each of its numbers in `nvvm.annotations`.
    parts: &'static [&'static str],
    pub(crate) since: Since,
}

const AXES: &[&str] = &["x", "y", "z"];

pub(crate) const BOUNDS: &[Bound] = &[
    Bound { directive: ".reqntid", key: "reqntid", parts: AXES, since: Since(50, 0) },
    Bound { directive: ".maxntid", key: "maxntid", parts: AXES, since: Since(50, 0) },
    Bound { directive: ".minnctapersm", key: "minctasm", parts: &[""], since: Since(50, 0) },
    Bound { directive: ".maxnreg", key: "maxnreg", parts: &[""], since: Since(50, 0) },
    Bound {
        directive: ".reqnctapercluster",
        key: "cluster_dim",
        parts: &["_x", "_y", "_z"],
        since: Since(90, 78),
    },
    Bound { directive: ".maxclusterrank", key: "maxclusterrank", parts: &[""], since: Since(90, 78) },
];

/// The entries of `nvvm.annotations`, by the global that they describe.
#[derive(Default)]
pub(crate) struct Annotations(FxHashMap<GlobalId, Vec<(String, u64)>>);

/// The number that the module flag `key` holds.
pub(crate) fn module_flag(module: &Module, key: &str) -> Option<u64> {
    module.metadata_number(module.flag(key))
}

impl Annotations {
    pub(crate) fn read(module: &Module) -> Self {
        let subject =
            |node| Some(image::address(module, module.metadata_constant(node)?).ok()?.symbol?.global);
        let mut annotations = Self::default();
        for (&first, pairs) in module.named_tuples("nvvm.annotations").filter_map(<[_]>::split_first) {
            let Some(global) = subject(first) else { continue };
            for pair in pairs.as_chunks().0 {
                let [key, Some(value)] = *pair else { continue };
                let Some(key) = module.metadata_string(key) else { continue };
                // A list stands for as many entries.
                let values = module.metadata.operands(value).iter().copied().chain([Some(value)]);
                let numbers = values.filter_map(|value| module.metadata_number(value));
                annotations
                    .0
                    .entry(global)
                    .or_default()
                    .extend(numbers.map(|number| (key.to_string(), number)));
            }
        }
        annotations
    }

    /// Turns each `"align"` into the attribute that has taken its place. Its upper half counts the parameters from
    /// 1, with 0 for the result.
    pub(crate) fn align_parameters(&self, module: &mut Module) -> Result<()> {
        for id in module.globals.keys() {
            for entry in self.values(id, "align") {
                let count = module.function_type(id).map_or(0, |ty| ty.parameters.len() + 1);
                let (position, bytes) = ((entry >> 16) as usize, entry & 0xffff);
                if position >= count || !bytes.is_power_of_two() {
                    return Err(module.locate_global(error!("the annotation \"align\" can't be {entry}"), id));
                }
                let mut signature = module.signature(id).clone();
                signature
                    .parameters
                    .resize(signature.parameters.len().max(position), AttributeSet::default());
                let set =
                    position.checked_sub(1).map_or(&mut signature.result, |it| &mut signature.parameters[it]);
                let others =
                    module.attributes[*set].iter().filter(|it| it.kind() != Some(AlignStack)).cloned();
                *set = module
                    .attributes
                    .set(&others.chain([Attribute::Int(AlignStack, bytes)]).collect::<Vec<_>>());
                if let Some(function) = module.globals[id].as_function_mut() {
                    function.attributes = module.attributes.list(&signature);
                }
            }
        }
        Ok(())
    }

    /// Says of `copy` all that is said of `original`.
    pub(crate) fn copy(&mut self, original: GlobalId, copy: GlobalId) {
        self.0.insert(copy, self.0.get(&original).cloned().unwrap_or_default());
    }

    pub(crate) fn values(&self, global: GlobalId, key: &str) -> impl Iterator<Item = u64> {
        self.0.get(&global).into_iter().flatten().filter(move |entry| entry.0 == key).map(|entry| entry.1)
    }

    pub(crate) fn has(&self, global: GlobalId, key: &str) -> bool {
        self.values(global, key).any(|value| value != 0)
    }

    pub(crate) fn is_kernel(&self, module: &Module, global: GlobalId) -> bool {
        kernel::is_kernel(module, global)
            || module.globals[global].as_function().is_some() && self.has(global, "kernel")
    }

    /// The numbers of a bound; none if the kernel doesn't have it.
    pub(crate) fn bound(&self, module: &Module, kernel: GlobalId, bound: &Bound) -> Result<Vec<u64>> {
        if let Some(text) = module.text_attribute(kernel, &format!("nvvm.{}", bound.key)) {
            let numbers: Option<Vec<u32>> =
                text.split(',').map(|number| number.trim().parse().ok()).collect();
            let numbers = numbers.filter(|numbers| numbers.len() <= bound.parts.len());
            let numbers = numbers.ok_or_else(|| error!("\"nvvm.{}\" can't be {text:?}", bound.key))?;
            return Ok(numbers.into_iter().map(u64::from).collect());
        }
        let part = |part: &&str| self.values(kernel, &format!("{}{part}", bound.key)).next();
        let numbers: Vec<_> = bound.parts.iter().map(part).collect();
        if let Some(last) = numbers.iter().rposition(Option::is_some) {
            return Ok(numbers[..=last].iter().map(|number| number.unwrap_or(1)).collect());
        }
        let required = kernel::required_size(module, kernel).filter(|_| bound.key == "reqntid");
        Ok(required.into_iter().flatten().map(u64::from).collect())
    }
}
