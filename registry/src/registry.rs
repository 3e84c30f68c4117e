//! The set of targets that a program knows, and look-ups in it.

#[doc(hidden)]
pub use inventory::submit;
use outrigger_ir::{Result, bail, error};

use crate::{FileKind, Target, Triple};

#[doc(hidden)]
pub struct Registration(pub &'static dyn Target);

inventory::collect!(Registration);

/// Adds a target to every [`Registry::built_in`] of a program that links this crate: `register!(MyTarget);`.
///
/// In a crate that is built as a `cdylib`, it exports the target with all its capabilities, for [`Registry::load`].
#[macro_export]
macro_rules! register {
    ($target:expr) => {
        $crate::submit!($crate::Registration(&$target));
    };
}

/// Targets with distinct names and architectures, ordered by tier and name.
#[derive(Clone, Debug, Default)]
pub struct Registry {
    targets: Vec<&'static dyn Target>,
    unbuilt: Vec<(&'static str, &'static [&'static str])>,
}

impl Registry {
    /// The targets that are linked into this program.
    pub fn built_in() -> Result<Self> {
        let mut registry = Self::default();
        inventory::iter::<Registration>().try_for_each(|registration| registry.add(registration.0))?;
        Ok(registry)
    }

    /// Adds a target, unless its name or one of its architectures is taken.
    pub fn add(&mut self, target: &'static dyn Target) -> Result<()> {
        let name = target.name();
        for other in &self.targets {
            if other.name() == name {
                bail!("there is already a target named {name}");
            }
            let taken = (target.architectures().iter().find(|architecture| other.serves(architecture)))
                .or_else(|| other.architectures().iter().find(|architecture| target.serves(architecture)));
            if let Some(taken) = taken {
                bail!("the target {name} claims the architecture {taken}, which {} serves", other.name());
            }
            // A name is looked up as a triple first.
            for (named, serving) in [(target, *other), (*other, target)] {
                if serving.serves(named.name().parse::<Triple>()?.architecture()) {
                    bail!("the name {} is also a triple that {} serves", named.name(), serving.name());
                }
            }
        }
        self.targets.push(target);
        self.targets.sort_by_key(|&target| (target.tier(), target.name()));
        Ok(())
    }

    /// Tells of a target that the Cargo feature `name` builds, so that an error can say so if it is missing.
    #[doc(hidden)]
    pub fn add_feature(&mut self, name: &'static str, architectures: &'static [&'static str]) {
        self.unbuilt.push((name, architectures));
    }

    /// The target, built or not, that `word` names or is an architecture of.
    #[doc(hidden)]
    pub fn owner_of(&self, word: &str) -> Option<&str> {
        self.find(word).ok().map(|found| found.0.name()).or_else(|| self.find_unbuilt(word, word))
    }

    /// The target that this build leaves out, and that has `name` or else `architecture`.
    fn find_unbuilt(&self, name: &str, architecture: &str) -> Option<&str> {
        self.unbuilt.iter().find(|it| it.0 == name || it.1.contains(&architecture)).map(|it| it.0)
    }

    pub fn targets(&self) -> &[&'static dyn Target] {
        &self.targets
    }

    /// The target that a name or a triple stands for, with the triple.
    pub fn find(&self, name_or_triple: &str) -> Result<(&'static dyn Target, Triple)> {
        let triple: Triple = name_or_triple.parse()?;
        if let Some(&target) = self.targets.iter().find(|target| target.serves(triple.architecture())) {
            return Ok((target, triple));
        }
        if let Some(&target) = self.targets.iter().find(|target| target.name() == name_or_triple) {
            return Ok((target, target.default_triple().parse()?));
        }
        let known = self.describe();
        Err(match self.find_unbuilt(name_or_triple, triple.architecture()) {
            Some(name) => error!("the target {name} exists, but this build leaves it out")
                .with_help(format!("build Outrigger with `--features {name}`; {known}")),
            None => error!("no target serves {triple}").with_help(known),
        })
    }

    /// The target that recognizes `bytes` as one of its files.
    pub fn identify(&self, bytes: &[u8]) -> Option<(&'static dyn Target, FileKind)> {
        self.targets.iter().find_map(|&target| Some((target, target.identify(bytes)?)))
    }

    /// The known targets, in a clause for an error's help.
    #[doc(hidden)]
    pub fn describe(&self) -> String {
        if self.targets.is_empty() {
            return "this build has no targets".into();
        }
        let entry = |target: &&dyn Target| match target.architectures() {
            [only] if *only == target.name() => target.name().to_owned(),
            architectures => format!("{} ({})", target.name(), architectures.join(", ")),
        };
        format!("the known targets are: {}", self.targets.iter().map(entry).collect::<Vec<_>>().join(", "))
    }
}

#[cfg(test)]
mod tests {
    use outrigger_ir::Module;

    use super::*;
    use crate::{Capability, CompileOptions};

    struct Toy(&'static str, &'static [&'static str]);

    impl Target for Toy {
        fn name(&self) -> &str {
            self.0
        }
        fn version(&self) -> &str {
            "1.0.0"
        }
        fn description(&self) -> &str {
            "A toy"
        }
        fn architectures(&self) -> &[&str] {
            self.1
        }
        fn default_triple(&self) -> &str {
            "toy64-acme"
        }
        fn data_layout(&self, _: &Triple) -> Result<&str> {
            Ok("e")
        }
        fn compile(&self, _: &mut Module, _: &CompileOptions) -> Result<Vec<u8>> {
            Ok(b"TOY".to_vec())
        }
        fn identify(&self, bytes: &[u8]) -> Option<FileKind> {
            bytes.starts_with(b"TOY").then_some(FileKind::Object)
        }
    }

    register!(Toy("toy", &["toy32", "toy64"]));

    #[test]
    fn a_target_is_found_by_name_triple_or_file() {
        let registry = Registry::built_in().unwrap();
        assert_eq!(registry.find("toy").unwrap().1.as_str(), "toy64-acme");
        let (target, triple) = registry.find("toy32-unknown-none").unwrap();
        assert_eq!((target.name(), triple.as_str()), ("toy", "toy32-unknown-none"));
        assert_eq!(target.capabilities(), [Capability::Compile]);
        assert_eq!(registry.identify(b"TOY!").unwrap().1, FileKind::Object);
        assert!(registry.identify(b"other").is_none());
    }

    #[test]
    fn an_unknown_triple_lists_the_targets_and_names_a_feature() {
        let mut registry = Registry::built_in().unwrap();
        registry.add_feature("big", &["big128"]);
        let help = |triple| registry.find(triple).unwrap_err().help().unwrap().to_owned();
        assert_eq!(help("vax-dec"), "the known targets are: toy (toy32, toy64)");
        assert!(help("big128-acme").contains("--features big"));
        assert!(help("big").contains("--features big"));
    }

    #[test]
    fn a_taken_name_or_architecture_is_refused() {
        let mut registry = Registry::built_in().unwrap();
        assert!(registry.add(&Toy("toy", &["other"])).unwrap_err().message().contains("named toy"));
        assert!(registry.add(&Toy("other", &["toy32"])).unwrap_err().message().contains("toy32"));
        for clashing in [&Toy("toy32-like", &["other"]), &Toy("other", &["toy"])] {
            assert!(registry.add(clashing).unwrap_err().message().contains("is also a triple"));
        }
        registry.add(&Toy("other", &["other"])).unwrap();
        assert_eq!(registry.targets().len(), 2);
    }
}
