//! Programs that exercise the helpers and C library, compared with their native runs on glibc.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use super::{Context, each};
use crate::corpus::{CLANG, NATIVE};
use crate::tools::{Run, expect_same, files, root, stem, tool};

pub fn check(context: &Context) -> Result<String> {
    compare(context, CLANG, |bitcode| context.outrigger.simulate("").arg(bitcode).run())
}

/// `run` gives what a program prints, from the bitcode that this call of clang has made.
pub fn compare(
    context: &Context,
    clang: &str,
    run: impl Fn(PathBuf) -> Result<String> + Sync,
) -> Result<String> {
    let folder = root().join("ci/runtime/programs");
    let sources = [files(&folder, "c")?, files(&folder, "cpp")?].concat();
    each(
        &sources,
        |source| stem(source).into(),
        |source| {
            // Without builtins, every call reaches the library.
            let native = context.scratch.join(stem(source));
            tool(&format!("{NATIVE} -fno-builtin"))
                .arg(source)
                .args(["-lm", "-latomic", "-l:libstdc++.so.6", "-o"])
                .arg(&native)
                .run()?;
            let bitcode = native.with_extension("bc");
            tool(&format!("{clang} -fno-builtin -ffp-contract=off -c -emit-llvm -o"))
                .arg(&bitcode)
                .arg(source)
                .run()?;
            expect_same(&Command::new(native).run()?, &run(bitcode)?)
        },
    )?;
    Ok(format!("{} programs", sources.len()))
}
