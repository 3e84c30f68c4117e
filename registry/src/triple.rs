//! Target triples, whose architecture is an open name so that anyone can add one.

use std::fmt;
use std::str::FromStr;

use outrigger_ir::{Error, error};
use target_lexicon::{Environment, OperatingSystem, Vendor};

/// `architecture[-vendor[-system[-environment]]]`, as it was spelt.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Triple(String);

impl Triple {
    /// The first field.
    pub fn architecture(&self) -> &str {
        self.field(0)
    }

    /// The second field.
    pub fn vendor(&self) -> Vendor {
        self.field(1).parse().unwrap_or(Vendor::Unknown)
    }

    /// The third field. [`Triple::system_name`] tells apart the systems that this calls unknown.
    pub fn system(&self) -> OperatingSystem {
        self.system_name().parse().unwrap_or(OperatingSystem::Unknown)
    }

    /// The third field as it was spelt, or `unknown`.
    pub fn system_name(&self) -> &str {
        self.field(2)
    }

    /// The fourth field.
    pub fn environment(&self) -> Environment {
        self.field(3).parse().unwrap_or(Environment::Unknown)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn field(&self, index: usize) -> &str {
        self.0.split('-').nth(index).filter(|field| !field.is_empty()).unwrap_or("unknown")
    }
}

impl FromStr for Triple {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let allowed = |c: char| c.is_ascii_alphanumeric() || "-_.+".contains(c);
        if text.starts_with(|c: char| c.is_ascii_alphanumeric()) && text.chars().all(allowed) {
            Ok(Self(text.to_owned()))
        } else {
            Err(error!("{text:?} is not a target triple")
                .with_help("a triple reads ARCHITECTURE[-VENDOR[-SYSTEM[-ENVIRONMENT]]]"))
        }
    }
}

impl From<target_lexicon::Triple> for Triple {
    fn from(triple: target_lexicon::Triple) -> Self {
        Self(triple.to_string())
    }
}

impl fmt::Display for Triple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_architecture_parses_and_known_fields_are_typed() {
        let triple: Triple = "newchip-nvidia-cuda".parse().unwrap();
        assert_eq!(triple.architecture(), "newchip");
        assert_eq!((triple.vendor(), triple.system()), (Vendor::Nvidia, OperatingSystem::Cuda));
        assert_eq!("newchip--".parse::<Triple>().unwrap().system_name(), "unknown");
        assert_eq!("newchip-acme-newos".parse::<Triple>().unwrap().system_name(), "newos");
        assert_eq!(Triple::from(target_lexicon::HOST).environment(), target_lexicon::HOST.environment);
    }

    #[test]
    fn malformed_triples_are_refused() {
        for text in ["", "-linux", "two words", "chip\n"] {
            assert!(text.parse::<Triple>().is_err(), "{text:?}");
        }
    }
}
