//! Outputs, which are written whole or not at all.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use outrigger::{Error, Result};
use outrigger_ir::error;
use tempfile::NamedTempFile;

use super::Failure;

/// A standard stream that drops what nobody reads, for a command that has files to write or a status to give.
pub struct Aside<W>(pub W);

impl<W: Write> Write for Aside<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).or_else(|error| unless_closed(error).map(|()| bytes.len()))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().or_else(unless_closed)
    }
}

fn unless_closed(error: io::Error) -> io::Result<()> {
    if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) }
}

/// Where a command's result goes: a file, or standard output.
pub struct Destination<'a> {
    path: Option<&'a Path>,
    /// Whether a new file is a program, which the system may run.
    pub is_executable: bool,
}

impl<'a> Destination<'a> {
    /// Refuses a path that would overwrite one of `inputs`, and `binary` output to a terminal unless `-` asks.
    pub fn new<'b>(
        path: Option<&'a Path>,
        binary: bool,
        inputs: impl IntoIterator<Item = &'b PathBuf>,
    ) -> Result<Self, Failure> {
        if path.is_none() && binary && io::stdout().is_terminal() {
            return Err(Failure::Call(error!("the output is not text").with_help("name a file with -o")));
        }
        let path = path.filter(|&path| path != Path::new("-"));
        if let Some(existing) = path.and_then(|path| fs::canonicalize(path).ok())
            && existing.is_file()
            && let Some(input) =
                inputs.into_iter().find(|input| fs::canonicalize(input).is_ok_and(|it| it == existing))
        {
            return Err(Failure::Call(error!("the output would overwrite the input {}", input.display())));
        }
        Ok(Self { path, is_executable: false })
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        Self::write_all(&[(self, bytes)])
    }

    /// Writes several outputs. No file is replaced until all are drafted.
    pub fn write_all(outputs: &[(&Self, impl AsRef<[u8]>)]) -> Result<()> {
        let _span = tracing::info_span!("write").entered();
        let mut drafts = Vec::new();
        for (destination, bytes) in outputs {
            match destination.path {
                None => Aside(io::stdout())
                    .write_all(bytes.as_ref())
                    .map_err(|cause| error!("can't write the output: {cause}"))?,
                Some(path) => drafts.extend(
                    draft(path, bytes.as_ref(), destination.is_executable)
                        .map_err(|cause| unwritable(path, cause))?,
                ),
            }
        }
        drafts.into_iter().try_for_each(|(draft, path)| {
            draft.persist(&path).map(drop).map_err(|cause| unwritable(&path, cause.error))
        })
    }
}

fn unwritable(path: &Path, cause: io::Error) -> Error {
    error!("can't write {}: {cause}", path.display())
}

/// A new file that holds `bytes`, and the path that it is to take; `None` if they had to be written at once.
fn draft(path: &Path, bytes: &[u8], is_executable: bool) -> io::Result<Option<(NamedTempFile, PathBuf)>> {
    let existing = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        metadata => Some(metadata?),
    };
    let Some(path) = behind_links(path).filter(|_| existing.as_ref().is_none_or(fs::Metadata::is_file))
    else {
        // A device, a pipe or an open descriptor can't be replaced, only written to.
        return Aside(OpenOptions::new().append(true).open(path)?).write_all(bytes).map(|()| None);
    };
    // Made as any new file is, since a temporary one would be private to its owner.
    let mut options = OpenOptions::new();
    if is_executable {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
    }
    let create = |path: &Path| options.write(true).create_new(true).open(path);
    let mut draft = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), create)?;
    draft.as_file_mut().write_all(bytes)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    Ok(Some((draft, path)))
}

/// Where `path` leads, even if nothing is there yet; `None` if it stands for an open descriptor.
/// The caller has found that the links hold no cycle.
fn behind_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    while !(path.starts_with("/dev/fd") || path.starts_with("/proc")) {
        let Ok(target) = fs::read_link(&path) else { return Some(path) };
        path.pop();
        path.push(target);
    }
    None
}
