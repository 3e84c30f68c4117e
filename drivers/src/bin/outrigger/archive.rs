//! Archives that a linker can't take as they are: those that hold bitcode, and thin ones, which only name files.

use std::io::Write;
use std::path::Path;

use object::archive::{MAGIC, THIN_MAGIC};
use object::read::archive::ArchiveFile;
use outrigger::{File, Result};
use outrigger_ir::error;

use crate::common;

pub fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(&MAGIC) || bytes.starts_with(&THIN_MAGIC)
}

/// The name and bytes of each member of the archive that `file` holds, which was read from `path`.
pub fn unpack(path: &Path, file: File<'_>) -> Result<Vec<(String, Vec<u8>)>> {
    let damaged = |cause| error!("damaged archive: {cause}");
    let members = || {
        let mut members = Vec::new();
        for member in ArchiveFile::parse(file.bytes).map_err(damaged)?.members() {
            let member = member.map_err(damaged)?;
            let name = String::from_utf8_lossy(member.name()).into_owned();
            let bytes = match path.with_file_name("").join(&name) {
                _ if !member.is_thin() => member.data(file.bytes).map_err(damaged)?.to_vec(),
                path if path.is_file() => common::read(&path)?.1,
                path => return Err(error!("this thin archive names {}, which is no file", path.display())),
            };
            members.push((name, bytes));
        }
        Ok(members)
    };
    members().map_err(|error| error.in_file(file.name))
}

/// An archive of `members`, in BSD's form, which puts each name before its contents.
pub fn pack(members: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut archive = MAGIC.to_vec();
    for (name, bytes) in members {
        _ = write!(archive, "#1/{:<45}{:<10}`\n{name}", name.len(), name.len() + bytes.len());
        archive.extend(bytes);
        archive.resize(archive.len().next_multiple_of(2), b'\n');
    }
    archive
}
