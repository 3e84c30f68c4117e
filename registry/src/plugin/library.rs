//! Opens a dynamic library, and checks its version before anything else of it is called.
//!
//! The `unsafe` blocks rest on the user's word that the file is to be trusted, and on the header's types for
//! the two symbols.
#![allow(unsafe_code)]

use std::collections::BTreeMap;
use std::ffi::{CStr, c_char};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use libloading::Library;
use outrigger_ir::{Error, Result, bail, error};
use semver::Version;

use super::ABI_VERSION;
use super::abi::Perform;
use super::loaded::Loaded;

/// The libraries of this process. Targets are `'static`, so each is opened once and stays.
static OPEN: Mutex<BTreeMap<PathBuf, &'static Loaded>> = Mutex::new(BTreeMap::new());

/// Binds every symbol at once. One that was found missing only in a call would end the process.
fn load(path: &Path) -> Result<Library, libloading::Error> {
    #[cfg(unix)]
    {
        use libloading::os::unix::{self, RTLD_LOCAL, RTLD_NOW};
        unsafe { unix::Library::open(Some(path), RTLD_NOW | RTLD_LOCAL) }.map(Library::from)
    }
    #[cfg(not(unix))]
    unsafe {
        Library::new(path)
    }
}

/// The target in the library at `path`.
pub(super) fn open(path: &Path) -> Result<&'static Loaded> {
    // The system would search its own folders for a bare name.
    let path = fs::canonicalize(path).map_err(|cause| error!("{cause}"))?;
    let mut open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&target) = open.get(&path) {
        return Ok(target);
    }
    check_file(&path)?;
    let library = load(&path).map_err(|cause| error!("the system refuses it: {cause}"))?;
    // Its constructors have run, and may have left threads or handlers behind.
    let library: &Library = Box::leak(Box::new(library));

    let version: unsafe extern "C" fn() -> *const c_char =
        unsafe { symbol(library, "outrigger_plugin_abi_version")? };
    let version = Some(unsafe { version() }).filter(|version| !version.is_null());
    check_version(&version.map(|it| unsafe { CStr::from_ptr(it) }).unwrap_or_default().to_string_lossy())?;
    let perform: Perform = unsafe { symbol(library, "outrigger_plugin_perform")? };
    let target = Box::leak(Box::new(Loaded::new(perform, path.display().to_string())?));
    open.insert(path, target);
    Ok(target)
}

/// Refuses what the system's loader would hang or crash on: a pipe, or a library that is cut short.
fn check_file(path: &Path) -> Result<()> {
    if !path.is_file() {
        return Err(error!("it is not a file").with_help("name the dynamic library itself"));
    }
    let file = &object::ReadCache::new(fs::File::open(path).map_err(|cause| error!("{cause}"))?);
    if matches!(object::FileKind::parse(file), Ok(object::FileKind::Elf32 | object::FileKind::Elf64)) {
        object::File::parse(file).map_err(|cause| error!("it is cut short or damaged: {cause}"))?;
    }
    Ok(())
}

unsafe fn symbol<T: Copy>(library: &Library, name: &str) -> Result<T> {
    unsafe { library.get::<T>(name.as_bytes()) }.map(|symbol| *symbol).map_err(|_| {
        error!("the library is not a plugin of Outrigger, since it has no `{name}`")
            .with_help("`outrigger new-target NAME` writes a crate that builds one")
    })
}

/// A plugin for a later minor version may use members of `outrigger_call` that this one lacks.
fn check_version(theirs: &str) -> Result<()> {
    let ours = Version::parse(ABI_VERSION).map_err(|cause| Error::new(cause.to_string()))?;
    let Ok(version) = Version::parse(theirs) else {
        bail!("it gives {theirs:?} as its version of the plugin ABI, which is not a semantic version");
    };
    if version.major == ours.major && version.minor <= ours.minor && version.pre.is_empty() {
        return Ok(());
    }
    Err(error!("it was built for version {version} of the plugin ABI, which is incompatible with {ours}")
        .with_help("build it against this Outrigger, or use the one that it was built for"))
}
