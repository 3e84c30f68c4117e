//! Targets in dynamic libraries. `include/outrigger_plugin.h` declares the boundary, and `docs/plugins.md` lists
//! what crosses it: each call is an operation's name, a request and a reply, both of them bytes under keys.

mod abi;
mod export;
mod library;
mod loaded;
mod message;
mod module;
#[cfg(test)]
mod tests;
mod transfer;

use std::path::Path;
use std::{env, fs};

use outrigger_ir::{Result, error};

use crate::{Registry, Target};

/// The version of the boundary with plugins. One that was built for it, or for an earlier version with the same
/// major number, can be loaded.
pub(crate) const ABI_VERSION: &str = match abi::VERSION.to_str() {
    Ok(version) => version,
    Err(_) => panic!("the version is not text"),
};

/// The environment variable that [`Registry::load_from_environment`] reads.
pub(crate) const PATH_VARIABLE: &str = "OUTRIGGER_TARGET_PATH";

/// How the error for a plugin's panic starts.
const PANIC: &str = "the plugin panicked";

/// Whether `error` stands for a panic in a plugin, and so says nothing of the input.
pub fn is_plugin_panic(error: &outrigger_ir::Error) -> bool {
    error.message().starts_with(PANIC)
}

impl Registry {
    /// Adds the target of a dynamic library, as out-of-tree. Loading the same file again adds nothing.
    ///
    /// `library` is a file's path even if it has no slash: no folder is searched for it. The library's code
    /// runs in this process, so it has to be trusted as a program is. It is never unloaded.
    pub fn load(&mut self, library: impl AsRef<Path>) -> Result<&'static dyn Target> {
        let path = library.as_ref();
        let mut load = || {
            let target: &dyn Target = library::open(path)?;
            if !self.targets().iter().any(|&known| std::ptr::addr_eq(known, target)) {
                self.add(target)?;
            }
            Ok(target)
        };
        load().map_err(|cause: outrigger_ir::Error| {
            let error = error!("can't load a target from {}: {}", path.display(), cause.message());
            cause.help().into_iter().fold(error, outrigger_ir::Error::with_help)
        })
    }

    /// Loads each library that `OUTRIGGER_TARGET_PATH` lists, and all those in each folder that it lists.
    ///
    /// Entries are separated as in `PATH`. An empty one is skipped and a relative one is an error, since the
    /// variable outlives the working directory that it was set in.
    pub fn load_from_environment(&mut self) -> Result<()> {
        let list = env::var_os(PATH_VARIABLE).unwrap_or_default();
        let mut entries = env::split_paths(&list).filter(|entry| !entry.as_os_str().is_empty());
        entries.try_for_each(|entry| self.load_entry(&entry)).map_err(|error| error.in_file(PATH_VARIABLE))
    }

    fn load_entry(&mut self, entry: &Path) -> Result<()> {
        if entry.is_relative() {
            return Err(error!("{} is a relative path, which could load any folder's code", entry.display())
                .with_help("give an absolute path, or use --load-target"));
        }
        if !entry.is_dir() {
            return self.load(entry).map(drop);
        }
        let paths = fs::read_dir(entry).and_then(|files| files.map(|file| Ok(file?.path())).collect());
        let mut paths: Vec<_> = paths.map_err(|cause| error!("can't list {}: {cause}", entry.display()))?;
        paths.retain(|path| {
            path.extension().is_some_and(|it| it == env::consts::DLL_EXTENSION) && !path.is_dir()
        });
        paths.sort();
        paths.iter().try_for_each(|path| self.load(path).map(drop))
    }
}
