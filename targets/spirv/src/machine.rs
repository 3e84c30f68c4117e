//! What a module may use of SPIR-V, and what it turns out to need.

use outrigger_ir::{Result, error};
use outrigger_registry::Machine;
use spirv::Capability;

use crate::grammar::{Entry, Kind};
use crate::module::Version;

/// The processors. Each is the highest version that a module may have.
pub(crate) const VERSIONS: &[&str] = &["v1.0", "v1.1", "v1.2", "v1.3", "v1.4", "v1.5", "v1.6"];

pub(crate) const FUNCTION_POINTERS: &str = "SPV_INTEL_function_pointers";
pub(crate) const VARIABLE_ARRAYS: &str = "SPV_INTEL_variable_length_array";
pub(crate) const FLOAT_ADD: &str = "SPV_EXT_shader_atomic_float_add";
pub(crate) const LINK_ONCE: &str = "SPV_KHR_linkonce_odr";
pub(crate) const RELAXED_PRINTF: &str = "SPV_EXT_relaxed_printf_string_address_space";
pub(crate) const NO_WRAP: &str = "SPV_KHR_no_integer_wrap_decoration";

/// The features: each allows the extension of its name.
pub(crate) const EXTENSIONS: &[&str] = &[
    RELAXED_PRINTF,
    "SPV_EXT_shader_atomic_float16_add",
    FLOAT_ADD,
    "SPV_EXT_shader_atomic_float_min_max",
    FUNCTION_POINTERS,
    "SPV_INTEL_subgroups",
    VARIABLE_ARRAYS,
    "SPV_KHR_bit_instructions",
    "SPV_KHR_float_controls",
    LINK_ONCE,
    NO_WRAP,
    "SPV_KHR_subgroup_rotate",
];

fn version_named(name: &str) -> Option<Version> {
    VERSIONS.iter().position(|&it| it == name).map(|minor| Version(minor as u8))
}

/// Takes an architecture such as `spirv64v1.4` apart.
pub(crate) fn split_architecture(architecture: &str) -> (&str, Option<Version>) {
    let (name, version) = architecture.split_at_checked("spirv64".len()).unwrap_or((architecture, ""));
    version_named(version).map_or((architecture, None), |version| (name, Some(version)))
}

/// The versions and extensions that the options allow.
pub(crate) struct Allowed {
    /// A hint is written only if it needs no later version than this.
    pub(crate) lowest: Version,
    pub(crate) highest: Version,
    extensions: Vec<&'static str>,
}

impl Allowed {
    pub(crate) fn new(machine: &Machine) -> Result<Self> {
        let exact = split_architecture(machine.triple.architecture()).1;
        let limit = machine.cpu.as_deref().and_then(version_named).unwrap_or(Version::LATEST);
        if let Some(exact) = exact.filter(|&exact| exact > limit) {
            return Err(error!(
                "the triple asks for SPIR-V {exact}, but the highest version allowed is {limit}"
            ));
        }
        let extensions =
            EXTENSIONS.iter().copied().filter(|it| machine.features.iter().any(|name| name == it));
        Ok(Self {
            lowest: exact.unwrap_or_default(),
            highest: exact.unwrap_or(limit),
            extensions: extensions.collect(),
        })
    }

    pub(crate) fn has(&self, extension: &str) -> bool {
        self.extensions.contains(&extension)
    }
}

/// The version, capabilities and extensions that some code needs.
#[derive(Default)]
pub(crate) struct Requirements {
    pub(crate) version: Version,
    pub(crate) capabilities: Vec<Capability>,
    pub(crate) extensions: Vec<&'static str>,
}

impl Requirements {
    #[inline]
    pub(crate) fn capability(&mut self, allowed: &Allowed, capability: Capability) -> Result<()> {
        if !self.capabilities.contains(&capability) {
            if let Some(entry) = Kind::Capability.enumerant(capability as u32) {
                self.version_or_extension(allowed, entry)?;
            }
            self.capabilities.push(capability);
        }
        Ok(())
    }

    /// Adds what an instruction or an enumerant needs: the first of its capabilities, unless another is there.
    pub(crate) fn entry(&mut self, allowed: &Allowed, entry: &Entry) -> Result<()> {
        self.version_or_extension(allowed, entry)?;
        let all = entry.needs().capabilities;
        let is_for_kernels =
            |it: &&Capability| !matches!(it, Capability::Shader | Capability::SubgroupBallotKHR);
        match all.iter().find(is_for_kernels) {
            _ if all.is_empty() || all.contains(&Capability::Kernel) => Ok(()),
            _ if all.iter().any(|it| self.capabilities.contains(it)) => Ok(()),
            Some(&first) => self.capability(allowed, first),
            None => Err(error!("only shaders can use {}", entry.name)),
        }
    }

    fn version_or_extension(&mut self, allowed: &Allowed, entry: &Entry) -> Result<()> {
        let (needs, name) = (entry.needs(), entry.name);
        let offered = || needs.extensions.iter().copied().filter(|it| EXTENSIONS.contains(it));
        match (needs.version, offered().find(|it| allowed.has(it))) {
            (Some(version), _) if version <= allowed.lowest => {}
            (_, Some(extension)) => self.extension(extension),
            (Some(version), _) if version <= allowed.highest => self.version = self.version.max(version),
            (None, _) if needs.extensions.is_empty() => {}
            (Some(version), _) => {
                let other = offered().next().map(|it| format!(", or the extension {it}")).unwrap_or_default();
                let error = error!("SPIR-V {} has no {name}", allowed.highest);
                return Err(error.with_help(format!("allow version {version}{other}")));
            }
            (None, _) => {
                let help = match offered().next() {
                    Some(extension) => format!("allow the extension {extension}"),
                    None => format!("it belongs to {}, which Outrigger doesn't write", needs.extensions[0]),
                };
                return Err(error!("SPIR-V has no {name} without an extension").with_help(help));
            }
        }
        Ok(())
    }

    pub(crate) fn extension(&mut self, extension: &'static str) {
        if !self.extensions.contains(&extension) {
            self.extensions.push(extension);
        }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.version = self.version.max(other.version);
        other.extensions.iter().for_each(|extension| self.extension(extension));
        for capability in &other.capabilities {
            if !self.capabilities.contains(capability) {
                self.capabilities.push(*capability);
            }
        }
    }
}
