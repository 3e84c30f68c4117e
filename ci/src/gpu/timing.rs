//! Times our PTX beside llc's, and checks that both give the same results.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};

use super::Gpu;
use crate::cache;
use crate::corpus::{hashcat, own, piglit};
use crate::oracles::Context;
use crate::tools::{Run, tool};

const CUDA: &str =
    "clang-22 -x cuda --cuda-device-only -nocudainc -nocudalib -w -O2 -c -emit-llvm --cuda-feature=+ptx78";

/// The kernels of `timed.cu`, and along how many axes each runs.
const KERNELS: [(&str, u32); 6] =
    [("saxpy", 1), ("reduction", 1), ("scan", 1), ("histogram", 1), ("stencil", 2), ("product", 2)];

/// hashcat's kernels that try short passwords against many digests, and against one.
const HASHCAT_KERNELS: [&str; 2] = ["m00000_m04", "m00000_s04"];

/// How many buffers they take before their settings, and the size of one password in the first.
const HASHCAT_BUFFERS: usize = 24;
const PASSWORD_BYTES: u32 = 260;

const MAKERS: [&str; 2] = ["ours", "llc"];

/// The quickest of so many runs counts.
const RUNS: usize = 5;

fn ptx(gpu: &Gpu, module: &str, maker: &str) -> PathBuf {
    gpu.folder.join(format!("{module}.{maker}.ptx"))
}

pub(super) fn prepare(gpu: &Gpu, compile: impl Fn(&Path, &Path) -> Result<()>) -> Result<()> {
    let timed = gpu.folder.join("timed.bc");
    tool(&format!("{CUDA} --cuda-gpu-arch={}", gpu.cpu))
        .arg(own("ptx/timed.cu"))
        .arg("-o")
        .arg(&timed)
        .run()?;
    let hashcat = hashcat::bitcode(&piglit::nvptx_flags()?)?;
    let short = cache::entry("hashcat/timed", (fs::read(&hashcat)?, HASHCAT_KERNELS), |out| {
        let mut opt = tool("opt-22 -passes=internalize,globaldce -internalize-public-api-list");
        opt.arg(HASHCAT_KERNELS.join(",")).arg(&hashcat).arg("-o").arg(out.join("hashcat.bc")).run().map(drop)
    })?;
    for (module, ir) in [("timed", timed), ("hashcat", short.join("hashcat.bc"))] {
        let [ours, llcs] = MAKERS.map(|maker| ptx(gpu, module, maker));
        compile(&ir, &ours)?;
        tool(&format!("llc-22 -O2 -mcpu={} -mattr=+ptx78", gpu.cpu)).arg(&ir).arg("-o").arg(llcs).run()?;
    }
    Ok(())
}

/// hashcat's `kernel_param_t`, for so many passwords that are each changed in so many ways.
fn hashcat_settings(passwords: u32, changes: u32) -> Vec<u8> {
    const CHANGES: usize = 6;
    const PASSWORDS: usize = 14;
    let mut words = [0; 16];
    (words[CHANGES], words[PASSWORDS]) = (changes, passwords);
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}

pub(super) fn run(gpu: &Gpu, context: &Context) -> Result<()> {
    let (side, passwords, changes) = if gpu.sample { (32, 2, 2) } else { (4096, 1 << 18, 1024) };
    let file = |name: &str, bytes: Vec<u8>| {
        let path = context.scratch.join(name);
        fs::write(&path, bytes).map(|()| format!("in:{}", path.display()))
    };
    let output = context.scratch.join("output");
    let time = |module: &str, kernel: &str, grid: &str, arguments: &[String]| {
        let mut results = Vec::new();
        for maker in MAKERS {
            let mut run =
                context.outrigger.command(&format!("run --device --stats --kernel {kernel} {grid}"));
            run.arg(ptx(gpu, module, maker)).args(arguments.iter().flat_map(|argument| ["--arg", argument]));
            let mut least = f64::INFINITY;
            for _ in 0..if gpu.sample { 1 } else { RUNS } {
                let stats = run.streams()?.stderr;
                let time = stats.lines().find_map(|line| line.strip_prefix("microseconds: "));
                least = least.min(time.context("the run tells no time")?.parse()?);
            }
            results.push((least, fs::read(&output)?));
        }
        ensure!(results[0].1 == results[1].1, "{kernel} gives other results than with llc's PTX");
        println!(
            "{kernel:<12} {:>10.0} {:>10.0} {:>8.3}",
            results[0].0,
            results[1].0,
            results[0].0 / results[1].0
        );
        Ok(())
    };
    println!("{:<12} {:>10} {:>10} {:>8}", "kernel", "ours, µs", "llc, µs", "ratio");

    let (count, mut random) = (side * side, fastrand::Rng::with_seed(1));
    let input = file("input", (0..count).flat_map(|_| f32::from(random.u8(..16)).to_le_bytes()).collect())?;
    let arguments = [input, format!("out:{}:{}", output.display(), 4 * count), format!("i32:{side}")];
    for (kernel, axes) in KERNELS {
        let grid = if axes == 1 {
            format!("--global {count} --local 256")
        } else {
            format!("--global {side},{side} --local 16,16")
        };
        time("timed", kernel, &grid, &arguments)?;
    }

    // With empty tables of digests, every candidate is hashed and none is found.
    let mut arguments = vec![file("zeros", vec![0; 1 << 16])?; HASHCAT_BUFFERS];
    arguments[0] = format!("out:{}:{}", output.display(), passwords * PASSWORD_BYTES);
    arguments.push(file("settings", hashcat_settings(passwords, changes))?);
    HASHCAT_KERNELS
        .iter()
        .try_for_each(|kernel| time("hashcat", kernel, &format!("--global {passwords}"), &arguments))
}
