//! What clang and rustc write is read and written again, from and to both text and bitcode. LLVM must accept
//! the result, and for input of its own version it must see the very same module.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};

use super::spirv_lifting::expect_readable;
use super::{Context, each};
use crate::tools::{Run, expect_same, files, root, stem, tool};

const CURRENT: u32 = 22;
const OLDER: [u32; 4] = [13, 14, 16, 19];

/// Each file in `ci/programs/ir`, with the flags that it needs.
const SOURCES: [(&str, &str); 4] = [
    ("features.c", "--target=x86_64-linux-gnu"),
    ("exceptions.cpp", "-std=c++17"),
    ("kernel.cu", "--cuda-device-only --cuda-gpu-arch=sm_52 -nocudainc -nocudalib"),
    ("kernel.cl", "--target=spir64 -cl-std=CL1.2 -Xclang -finclude-default-header"),
];

pub fn check(context: &Context) -> Result<String> {
    let mut builds = Vec::new();
    for version in [CURRENT].into_iter().chain(OLDER) {
        let levels: &[&str] = match (context.full, version) {
            (true, _) => &["-O0", "-O0 -g", "-O1", "-O2 -g", "-O3 -fno-discard-value-names"],
            (false, CURRENT) => &["-O0", "-O2 -g"],
            (false, _) => &["-O1 -g"],
        };
        builds.extend(levels.iter().flat_map(|&level| SOURCES.map(|source| (version, level, source))));
    }
    let name = |&(version, level, (source, _)): &(u32, &str, (&str, &str))| {
        format!("clang-{version} {level} {source}")
    };
    each(&builds, name, |build @ &(version, level, (source, flags))| {
        let base = context.scratch.join(name(build).replace([' ', '.'], "_"));
        for (form, extension) in [("-S", "ll"), ("-c", "bc")] {
            let (input, source) =
                (base.with_extension(extension), root().join("ci/programs/ir").join(source));
            tool(&format!("clang-{version} -emit-llvm {form} {level} {flags} -o"))
                .arg(&input)
                .arg(source)
                .run()?;
            round_trip(context, &input, version == CURRENT)?;
        }
        Ok(())
    })?;

    let mut inputs = files(&root().join("compiler/llvm/tests/forms"), "ll")?;
    for text in inputs.clone() {
        let bitcode = context.scratch.join(format!("{}.bc", stem(&text)));
        tool("llvm-as-22 -o").arg(&bitcode).arg(text).run()?;
        inputs.push(bitcode);
    }
    inputs.extend(rustc_output(context)?);
    each(&inputs, |input| input.display().to_string(), |input| round_trip(context, input, true))?;
    Ok(format!("{} modules, each to text and to bitcode", 2 * builds.len() + inputs.len()))
}

/// LLVM 15 and 19 take clang 22's IR as we write it for them.
pub fn releases(context: &Context) -> Result<String> {
    let check = |&(source, flags): &(&str, &str)| {
        let input = context.scratch.join(format!("{source}.input"));
        let mut clang = tool(&format!("clang-{CURRENT} -emit-llvm -c -O2 -g {flags} -o"));
        clang.arg(&input).arg(root().join("ci/programs/ir").join(source)).run()?;
        ["ll", "bc"]
            .iter()
            .try_for_each(|form| expect_readable(context, "compile", &input, &input.with_extension(form)))
    };
    each(&SOURCES, |source| source.0.into(), check)?;
    Ok(format!("{} modules, each as text and as bitcode", SOURCES.len()))
}

/// The text and bitcode of this workspace's own crates: of all, or of a small one.
fn rustc_output(context: &Context) -> Result<Vec<PathBuf>> {
    let (packages, prefix) = match context.full {
        true => ("--workspace", "outrigger"),
        false => ("--package outrigger-registry", "outrigger_registry"),
    };
    let target = context.scratch.join("rustc");
    let mut cargo = tool(&format!("cargo build --config profile.dev.opt-level=0 {packages}"));
    cargo.env("RUSTFLAGS", "--emit=llvm-ir,llvm-bc -Cdebuginfo=2").current_dir(root());
    cargo.arg("--target-dir").arg(&target).run()?;
    let folder = target.join("debug/deps");
    let mut outputs = [files(&folder, "ll")?, files(&folder, "bc")?].concat();
    outputs.retain(|output| stem(output).starts_with(prefix));
    ensure!(!outputs.is_empty(), "rustc wrote no IR in {}", folder.display());
    Ok(outputs)
}

fn round_trip(context: &Context, input: &Path, exactly: bool) -> Result<()> {
    let expected = exactly.then(|| as_llvm_sees(input)).transpose()?;
    for form in ["llvm-ir", "llvm-bc"] {
        let output =
            context.scratch.join(format!("{}.{form}", input.file_name().unwrap_or_default().display()));
        context.outrigger.command(&format!("compile --emit {form} -o")).arg(&output).arg(input).run()?;
        let actual = as_llvm_sees(&output)?;
        if let Some(expected) = &expected {
            expect_same(expected, &actual).with_context(|| format!("in {}", output.display()))?;
        }
    }
    Ok(())
}

/// The module as `opt` verifies and prints it, without the comments, which tell of paths and use-list orders.
fn as_llvm_sees(file: &Path) -> Result<String> {
    let streams = tool("opt-22 -passes=verify -S").arg(file).streams()?;
    // Faulty debug information is dropped with no more than a warning.
    ensure!(!streams.stderr.contains("debug info"), "in {}: {}", file.display(), streams.stderr);
    let lines = streams.stdout.lines().filter(|line| !line.starts_with(';'));
    Ok(lines.flat_map(|line| [line.split("; preds = ").next().unwrap_or(line), "\n"]).collect())
}
