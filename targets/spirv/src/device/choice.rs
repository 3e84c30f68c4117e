//! Which of a machine's OpenCL devices runs a module.

use std::{env, fmt};

use outrigger_ir::{Result, error};

use super::loader::{Handle, Loader};
use crate::module::Version;

/// The environment variable whose text picks devices by their descriptions.
const VARIABLE: &str = "OUTRIGGER_OPENCL_DEVICE";

/// A device that takes SPIR-V.
pub(super) struct Device {
    pub handle: Handle,
    /// Its own, and its platform's.
    pub name: String,
    /// The latest that it claims to take.
    pub version: Version,
    pub address_bits: u32,
    pub is_gpu: bool,
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({} bits, SPIR-V up to {})", self.name, self.address_bits, self.version)
    }
}

/// The latest version in a device's list such as `SPIR-V_1.0 SPIR-V_1.1`.
pub(super) fn latest(languages: &str) -> Option<Version> {
    languages
        .split_whitespace()
        .filter_map(|it| it.strip_prefix("SPIR-V_1.")?.parse().ok())
        .max()
        .map(Version)
}

/// The device for a module of this version and size of address, or for any.
pub(super) fn choose(module: Option<(Version, u32)>) -> Result<Device> {
    best(Loader::get()?.devices(), &env::var(VARIABLE).unwrap_or_default(), module)
}

/// A device that claims the module's version comes first, and then a GPU. Some take more than they claim, so
/// the others stay in the running.
fn best(mut devices: Vec<Device>, text: &str, module: Option<(Version, u32)>) -> Result<Device> {
    if devices.is_empty() {
        return Err(error!("no OpenCL device here takes SPIR-V").with_help(
            "install a runtime for OpenCL 2.1 or later that does; without --device, the kernel runs in the interpreter",
        ));
    }
    let all = devices.iter().map(Device::to_string).collect::<Vec<_>>().join("; ");
    let help = format!("{VARIABLE} chooses by a part of a name among: {all}");
    devices.retain(|device| device.name.to_lowercase().contains(&text.to_lowercase()));
    if devices.is_empty() {
        return Err(error!("no OpenCL device that takes SPIR-V has {text:?} in its name").with_help(help));
    }
    let (version, bits) = module.unzip();
    devices
        .into_iter()
        .filter(|device| bits.is_none_or(|bits| bits == device.address_bits))
        .min_by_key(|device| (Some(device.version) < version, !device.is_gpu))
        .ok_or_else(|| {
            let bits = bits.unwrap_or_default();
            error!("the module has addresses of {bits} bits, and no OpenCL device to choose from does")
                .with_help(help)
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(text: &str, module: Option<(Version, u32)>) -> String {
        let device = |name: &str, languages, address_bits, is_gpu| Device {
            handle: Handle::NONE,
            name: name.into(),
            version: latest(languages).unwrap(),
            address_bits,
            is_gpu,
        };
        let devices = vec![
            device("Wide CPU", "SPIR-V_1.4 SPIR-V_1.0 Other_1.9", 64, false),
            device("Wide GPU", "SPIR-V_1.2", 64, true),
            device("Narrow CPU", "SPIR-V_1.0 ", 32, false),
        ];
        best(devices, text, module).map_or_else(|error| error.message().to_owned(), |device| device.name)
    }

    #[test]
    fn the_choice_follows_addresses_then_versions_then_speed() {
        assert_eq!(chosen("", None), "Wide GPU");
        assert_eq!(chosen("", Some((Version(3), 64))), "Wide CPU");
        assert_eq!(chosen("", Some((Version(6), 64))), "Wide GPU");
        assert_eq!(chosen("", Some((Version(3), 32))), "Narrow CPU");
    }

    #[test]
    fn a_part_of_a_name_narrows_the_choice() {
        assert_eq!(chosen("cpu", Some((Version(0), 64))), "Wide CPU");
        assert!(chosen("wide", Some((Version(0), 32))).contains("addresses of 32 bits"));
        assert!(chosen("fast", None).contains("has \"fast\" in its name"));
    }
}
