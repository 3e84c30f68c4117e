//! Programs that exercise Lanai's helpers and C library, compared with their native runs on glibc.

use std::process::Command;

use anyhow::Result;

use super::{Context, each};
use crate::corpus::{CLANG, NATIVE};
use crate::tools::{Run, expect_same, files, root, stem, tool};

pub fn check(context: &Context) -> Result<String> {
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
            tool(&format!("{CLANG} -fno-builtin -ffp-contract=off -c -emit-llvm -o"))
                .arg(&bitcode)
                .arg(source)
                .run()?;
            expect_same(&Command::new(native).run()?, &context.outrigger.simulate("").arg(bitcode).run()?)
        },
    )?;
    Ok(format!("{} programs", sources.len()))
}
