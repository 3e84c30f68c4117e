//! What a module says about its kernels and variables: by convention, by attribute or in `nvvm.annotations`.

use outrigger_ir::metadata::Node;
use outrigger_ir::{ConstantKind, GlobalId, MetadataId, Module, Result, error, image, kernel};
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

fn number(module: &Module, node: MetadataId) -> Option<u64> {
    let Node::Constant(constant) = module.metadata.nodes.get(node)? else { return None };
    match module.constants[*constant].kind {
        ConstantKind::Scalar(number) => Some(number),
        _ => None,
    }
}

pub(crate) fn string(module: &Module, node: MetadataId) -> Option<String> {
    match module.metadata.nodes.get(node)? {
        Node::String(name) => Some(module.names[*name].to_string()),
        _ => None,
    }
}

/// The operands of each tuple in the named metadata `name`.
fn tuples<'a>(module: &'a Module, name: &'a str) -> impl Iterator<Item = &'a [Option<MetadataId>]> {
    let named = module.metadata.named.iter().filter(move |entry| module.names[entry.0] == name);
    named.flat_map(|entry| &entry.1).map(|&tuple| module.metadata.operands(tuple))
}

/// The number that the module flag `key` holds.
pub(crate) fn module_flag(module: &Module, key: &str) -> Option<u64> {
    number(module, module.flag(key)?)
}

impl Annotations {
    pub(crate) fn read(module: &Module) -> Self {
        let subject = |node: Option<MetadataId>| match module.metadata.nodes.get(node?)? {
            Node::Constant(constant) => Some(image::address(module, *constant).ok()?.symbol?.global),
            _ => None,
        };
        let mut annotations = Self::default();
        for (&first, pairs) in tuples(module, "nvvm.annotations").filter_map(<[_]>::split_first) {
            let Some(global) = subject(first) else { continue };
            for pair in pairs.as_chunks().0 {
                let [Some(key), Some(value)] = *pair else { continue };
                let Some(key) = string(module, key) else { continue };
                // A list stands for as many entries.
                let values = module.metadata.operands(value).iter().flatten().copied().chain([value]);
                let numbers = values.filter_map(|value| number(module, value));
                annotations.0.entry(global).or_default().extend(numbers.map(|number| (key.clone(), number)));
            }
        }
        annotations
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
