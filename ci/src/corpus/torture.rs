//! GCC's torture tests as IR, from Debian's source package. Each exits with 0 when it is compiled right.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use rayon::prelude::*;

use super::own;
use crate::cache;
use crate::tools::{Run, files, stem, tool};

const FLAGS: &str = "-O2 -S -emit-llvm -std=gnu17 -fgnu89-inline -fcommon -w \
    -Wno-implicit-int -Wno-int-conversion -Wno-implicit-function-declaration -Wno-incompatible-pointer-types \
    -Wno-return-mismatch -Wno-parentheses -fno-crash-diagnostics -nostdlibinc -DSIGNAL_SUPPRESS";

/// How the options begin that a test may ask for and that change what it means.
const HONOURED: &[&str] =
    &["-fwrapv", "-fno-strict-", "-fno-builtin", "-fno-inline", "-finstrument-functions", "-std="];

/// A few tests include files from `gcc.dg`.
const EXTRACT: &str = "dpkg-deb --fsys-tarfile gcc-12-source_*.deb \
    | tar -xO --wildcards './usr/src/gcc-12/gcc-12*.tar.xz' \
    | tar -xJ --strip-components 3 --wildcards '*/gcc/testsuite/gcc.c-torture/execute/*' '*/gcc/testsuite/gcc.dg/*' \
    && rm gcc-12-source_*.deb";

/// Of every `stride`th test, those that clang accepts and that a back end can pass.
pub fn tests(stride: usize) -> Result<Vec<PathBuf>> {
    tests_for("--target=lanai", stride)
}

/// The same for the machine that these flags of clang choose.
pub fn tests_for(machine: &str, stride: usize) -> Result<Vec<PathBuf>> {
    let clang = &format!("clang-22 {machine} {FLAGS}");
    let package = cache::entry("sources/gcc", EXTRACT, |out| {
        tool("apt-get download gcc-12-source").current_dir(out).run()?;
        tool("bash -o pipefail -c").arg(EXTRACT).current_dir(out).run().map(drop)
    })?;
    let excluded = fs::read_to_string(own("torture-excluded.txt"))?;
    let mut sources = files(&package.join("gcc.c-torture/execute"), "c")?;
    sources.retain(|source| !excluded.lines().any(|name| name == stem(source)));
    let headers: Result<Vec<_>, _> = files(&own("include"), "h")?.iter().map(fs::read).collect();
    let key = (clang, HONOURED, headers?);
    let prepare = |source: &PathBuf| {
        let file = format!("{}.ll", stem(source));
        let folder = cache::entry(&format!("torture/{}", stem(source)), &key, |out| {
            compile(clang, source, &out.join(&file))
        })?;
        Ok(folder.join(file))
    };
    let mut tests = sources.par_iter().step_by(stride).map(prepare).collect::<Result<Vec<_>>>()?;
    tests.retain(|test| test.exists());
    Ok(tests)
}

/// Writes a test's IR to `output`, unless clang rejects the test.
fn compile(clang: &str, source: &Path, output: &Path) -> Result<()> {
    let text = String::from_utf8_lossy(&fs::read(source)?).into_owned();
    let directives =
        text.lines().filter(|line| line.contains("dg-options") || line.contains("dg-additional-options"));
    let words = directives.flat_map(|line| line.split([' ', '"', '{', '}']));
    let mut clang = tool(clang);
    clang.args(words.filter(|word| HONOURED.iter().any(|option| word.starts_with(option))));
    clang.arg("-isystem").arg(own("include")).arg(source).arg("-o").arg(output);
    let result = clang.output()?;
    if !result.status.success() {
        fs::write(output.with_extension("rejected"), result.stderr)?;
    }
    Ok(())
}
