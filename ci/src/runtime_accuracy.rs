//! The runtimes' arithmetic, run on the host and compared with its hardware, libgcc and glibc.

use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;

use crate::runtime::{CLANG, MACHINE, SHARED};
use crate::tools::{Run, files, root, tool};

/// Tries `samples` inputs in each float format, and gives the worst errors in units of the last place.
pub fn check(samples: u32) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let units = files(&root().join(SHARED).join("generated"), "ll")?.into_iter().map(|unit| (unit, 0));
    let helpers = [("integer.c", 0), ("soft_float.c", 32), ("soft_float.c", 64)];
    let sources: Vec<_> =
        units.chain(helpers.map(|(name, width)| (root().join(MACHINE).join(name), width))).collect();

    let compile = |(index, (source, width)): (usize, &(PathBuf, u32))| {
        let object = folder.path().join(format!("{index}.o"));
        let mut clang = tool(&format!("{CLANG} -w -c -DWIDTH={width} -I{SHARED} -o"));
        clang.current_dir(root()).arg(&object).arg(source).run()?;
        tool("llvm-objcopy-22 --prefix-symbols=our_").arg(&object).run()?;
        Ok(object)
    };
    let objects = sources.par_iter().enumerate().map(compile).collect::<Result<Vec<_>>>()?;

    let run = |width: &u32| {
        let program = folder.path().join(format!("accuracy{width}"));
        let mut gcc =
            tool(&format!("gcc -O1 -fno-builtin -ffp-contract=off -DWIDTH={width} ci/runtime/accuracy.c -o"));
        gcc.current_dir(root()).arg(&program).args(&objects).arg("-lm").run()?;
        std::process::Command::new(program).arg(samples.to_string()).run()
    };
    [32, 64, 128].par_iter().map(run).collect()
}
