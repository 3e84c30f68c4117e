//! The ignored `.cache` folder, where whatever is fetched or built from outside sources is kept.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::tools::root;

/// The folder that `build` fills, which it is asked to do once for each `key`.
///
/// The folder gets its name only when it is whole, and a second process waits for the first.
pub fn entry(name: &str, key: impl Hash, build: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    let path = |suffix| root().join(format!(".cache/{name}-{:08x}{suffix}", hasher.finish() as u32));
    let (whole, partial) = (path(""), path(".partial"));
    if whole.exists() {
        return Ok(whole);
    }
    fs::create_dir_all(whole.parent().context("the cache has no folder")?)?;
    let lock = fs::File::create(path(".lock"))?;
    lock.lock()?;
    if !whole.exists() {
        if partial.exists() {
            fs::remove_dir_all(&partial)?;
        }
        fs::create_dir(&partial)?;
        build(&partial).with_context(|| format!("preparing {name}"))?;
        fs::rename(&partial, &whole)?;
    }
    Ok(whole)
}
