//! newlib's C and math libraries, from Debian's source package.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::cache;
use crate::tools::{Outrigger, Run, files, stem, tool};

const FLAGS: &str = "-std=gnu99 -fno-builtin -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -D_COMPILING_NEWLIB -DMISSING_SYSCALL_NAMES \
    -DNO_EXEC -DNO_FORK -D_IEEE_LIBM -emit-llvm -c";

const FOLDERS: &str = "libc/ctype libc/errno libc/locale libc/misc libc/reent libc/search libc/signal \
    libc/stdio libc/stdlib libc/string libc/time libm/common libm/math";

/// How the names begin of files that are for other configurations, or only included by others.
const WITHOUT: &[&str] = &["nano-", "hash", "ndbm", "hcreate", "arc4random", "mallocr"];

/// Files that are compiled several times over, and the flags of each further time.
const VARIANTS: &[(&str, &[&str])] = &[
    (
        "libc/stdlib/mallocr.c",
        &[
            "-DINTERNAL_NEWLIB -DHAVE_MMAP=0 -DDEFINE_MALLOC",
            "-DINTERNAL_NEWLIB -DHAVE_MMAP=0 -DDEFINE_FREE",
            "-DINTERNAL_NEWLIB -DHAVE_MMAP=0 -DDEFINE_REALLOC",
            "-DINTERNAL_NEWLIB -DHAVE_MMAP=0 -DDEFINE_CALLOC",
        ],
    ),
    ("libc/stdio/vfprintf.c", &["-DINTEGER_ONLY", "-DSTRING_ONLY", "-DINTEGER_ONLY -DSTRING_ONLY"]),
    ("libc/stdio/vfscanf.c", &["-DINTEGER_ONLY", "-DSTRING_ONLY", "-DINTEGER_ONLY -DSTRING_ONLY"]),
];

/// The bitcode of each member of the library. Its system calls come from our runtime.
fn modules(clang: &str) -> Result<Vec<PathBuf>> {
    let package =
        files(Path::new("/usr/src/newlib"), "xz")?.pop().context("newlib-source is not installed")?;
    let sources = cache::entry("sources/newlib", &package, |out| {
        let mut tar =
            tool("tar --extract --strip-components 2 --wildcards --no-wildcards-match-slash --file");
        tar.arg(&package).args(["*/newlib/libc", "*/newlib/libm"]).current_dir(out).run().map(drop)
    })?;
    let compile = |source: &Path, flags: &str, out: &Path| {
        let name = format!("{}{}.bc", stem(source), flags.replace(' ', ""));
        let mut clang = tool(&format!("{clang} {FLAGS} {flags}"));
        clang.arg("-I").args(source.parent());
        clang
            .arg("-I")
            .arg(sources.join("libm/common"))
            .arg(source)
            .arg("-o")
            .arg(out.join(name))
            .run()
            .map(drop)
    };
    let library =
        cache::entry("newlib/library", (&package, clang, FLAGS, FOLDERS, WITHOUT, VARIANTS), |out| {
            let mut units = Vec::new();
            for folder in FOLDERS.split_whitespace() {
                units.extend(files(&sources.join(folder), "c")?.into_iter().map(|source| (source, "")));
            }
            units.retain(|(source, _)| !WITHOUT.iter().any(|prefix| stem(source).starts_with(prefix)));
            for (source, variants) in VARIANTS {
                units.extend(variants.iter().map(|&flags| (sources.join(source), flags)));
            }
            units.par_iter().try_for_each(|(source, flags)| compile(source, flags, out))
        })?;
    files(&library, "bc")
}

/// The library as an archive of our objects, in `folder`.
pub fn archive(outrigger: &Outrigger, clang: &str, folder: &Path) -> Result<PathBuf> {
    let (members, archive) = (folder.join("newlib"), folder.join("libnewlib.a"));
    fs::create_dir_all(&members)?;
    let objects: Result<Vec<_>> =
        modules(clang)?.par_iter().map(|module| outrigger.object(module, "-j1", &members)).collect();
    tool("llvm-ar-22 rcs").arg(&archive).args(objects?).run()?;
    Ok(archive)
}
