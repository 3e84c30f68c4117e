//! Random C programs from csmith, each with the checksum that it prints natively.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::NATIVE;
use crate::cache;
use crate::tools::{Run, tool};

/// Unions and packed structs would make the checksum depend on the byte order.
const CSMITH: &str = "csmith --no-unions --no-packed-struct --output program.c --seed";
const FLAGS: &str = "-I/usr/include/csmith -Wno-incompatible-pointer-types program.c";

/// A program's bitcode, and what it prints.
pub struct Sample {
    pub seed: usize,
    pub bitcode: PathBuf,
    pub expected: String,
}

/// The first `count` programs that end within a second natively. About one in ten never ends.
pub fn samples(count: usize, clang: &str) -> Result<Vec<Sample>> {
    let (mut samples, mut seed) = (Vec::new(), 1);
    while samples.len() < count {
        ensure!(seed <= 2 * count + 10, "most of csmith's programs fail natively");
        let seeds = seed..seed + count - samples.len();
        seed = seeds.end;
        samples.extend(
            seeds
                .into_par_iter()
                .map(|seed| sample(seed, clang))
                .collect::<Result<Vec<_>>>()?
                .into_iter()
                .flatten(),
        );
    }
    Ok(samples)
}

fn sample(seed: usize, clang: &str) -> Result<Option<Sample>> {
    let folder = cache::entry(&format!("csmith/{seed}"), (CSMITH, FLAGS, clang, NATIVE), |out| {
        let run = |line: String| tool(&line).current_dir(out).run();
        run(format!("{CSMITH} {seed}"))?;
        run(format!("{NATIVE} {FLAGS} -o native"))?;
        if let Ok(printed) = run("prlimit --cpu=1 --core=0 ./native".into()) {
            run(format!("{clang} {FLAGS} -c -emit-llvm -o program.bc"))?;
            fs::write(out.join("expected"), printed)?;
        }
        Ok(fs::remove_file(out.join("native"))?)
    })?;
    let expected = fs::read_to_string(folder.join("expected")).ok();
    Ok(expected.map(|expected| Sample { seed, bitcode: folder.join("program.bc"), expected }))
}
