//! What the programs share: reading inputs, writing outputs, and ending with the right status.

#![allow(clippy::exit)]

mod math;
mod output;
pub mod report;
pub mod timing;

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{fs, process};

pub use output::{Aside, Destination};
use outrigger::{Error, Registry, Result};
use outrigger_ir::error;

/// Why a program gives up.
pub enum Failure {
    /// A fault in the input: status 1.
    Input(Error),
    /// A wrong call: status 2.
    Call(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(error)
    }
}

/// Ends the process with the status that a command gave, or with its failure's message and status.
pub fn exit(result: Result<i32, Failure>) -> ! {
    let flushed = Aside(io::stdout()).flush().map_err(|cause| error!("can't write the output: {cause}"));
    timing::report();
    let (status, error) = match result.and_then(|status| Ok(flushed.map(|()| status)?)) {
        Ok(status) => process::exit(status),
        Err(Failure::Input(error)) => (1, error),
        Err(Failure::Call(error)) => (2, error),
    };
    report::tell(&error);
    process::exit(status)
}

/// The targets of this build, those that `OUTRIGGER_TARGET_PATH` names, and those in `libraries`.
pub fn registry(libraries: &[PathBuf]) -> Result<Registry> {
    let mut registry = outrigger::registry()?;
    registry.load_from_environment()?;
    libraries.iter().try_for_each(|library| registry.load(library).map(drop))?;
    Ok(registry)
}

/// Writes a line to standard error, where a failure has nowhere to be told.
pub fn note(line: &str) {
    _ = writeln!(io::stderr(), "{line}");
}

/// The name and bytes of a file, or of standard input for `-`.
pub fn read(path: &Path) -> Result<(String, Vec<u8>)> {
    let (name, bytes) = if path == Path::new("-") {
        let mut bytes = Vec::new();
        ("<stdin>".to_owned(), io::stdin().read_to_end(&mut bytes).map(|_| bytes))
    } else {
        (path.display().to_string(), fs::read(path))
    };
    let bytes = bytes.map_err(|cause| error!("can't read {name}: {cause}"))?;
    report::remember(&name, Some(path).filter(|&path| path != Path::new("-")), &bytes);
    Ok((name, bytes))
}
