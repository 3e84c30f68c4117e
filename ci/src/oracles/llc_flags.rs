//! `outrigger-llc` beside `llc-22`: the flags that they list, and what they make of the same command lines.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use object::{Object, ObjectSection, ObjectSymbol};
use regex_lite::Regex;

use super::{Context, each};
use crate::tools::{Run, tool};

const DATA: &str = "
@zero = global i32 0
@one = global i32 1
@fixed = constant [2 x i32] [i32 1, i32 2]
@placed = global i32 3, section \"mine\"
define internal i32 @inner(i32 %n) noinline {
  %stored = load i32, ptr @one
  %sum = add i32 %n, %stored
  ret i32 %sum
}
define i32 @outer(i32 %n) {
  %result = call i32 @inner(i32 %n)
  ret i32 %result
}";

const FLOATS: &str = "
define float @floats(float %a, float %b) {
  %product = fmul float %a, %b
  %sum = fadd float %product, %b
  %both = call float @llvm.fmuladd.f32(float %sum, float %a, float %b)
  %ratio = fdiv float %both, %a
  %root = call float @llvm.sqrt.f32(float %ratio)
  ret float %root
}";

/// Command lines of the kinds that build scripts have. The last few must fail.
const LINES: &[&str] = &[
    "-march=lanai data.ll",
    "--mtriple lanai-unknown-unknown -O3 -filetype=obj data.ll",
    "-march=lanai -O=1 -filetype obj -function-sections data.ll",
    "-march=lanai -O 0 --filetype=obj -data-sections=true -o=other.o data.ll",
    "@flags data.ll --o other.o",
    "-march=lanai -filetype=null data.ll",
    "-march=lanai -filetype=null data.ll -o empty",
    "-march=lanai -mcpu=v11 -mattr= -relocation-model=pic -code-model=small -x ir data.v2.ir",
    "-march=nvptx64 -mcpu=sm_80 -mattr=+ptx78 -relocation-model=pic -frame-pointer=all floats.ll",
    "-mtriple=nvptx64-nvidia-cuda --mcpu sm_90a --mattr +ptx83 -fp-contract=fast floats.ll",
    "-march=nvptx64 -mcpu=sm_75 -mattr=+ptx64,+sm_75 -fp-contract=off -asm-verbose=0 floats.ll",
    "-march=nvptx64 -mcpu=sm_80 -nvptx-fma-level=2 -nvptx-prec-divf32=0 -nvptx-prec-sqrtf32=0 floats.ll",
    "-march=nvptx64 -mcpu=sm_80 -fp-contract=fast -nvptx-fma-level=0 -nvptx-prec-divf32=2 floats.ll",
    "-march=nvptx64 -mcpu=sm_80 -denormal-fp-math-f32=preserve-sign -function-sections floats.ll",
    "-mtriple=spirv64-unknown-unknown -O0 -filetype=obj --spirv-ext=+SPV_KHR_linkonce_odr floats.ll",
    "-march=spirv32 -mcpu=generic floats.ll -o floats.spvasm",
    "-march=lanai -O4 data.ll",
    "-march=lanai -filetype=exe data.ll",
    "-march=lanai data.ll floats.ll",
    "-march=lanai absent.ll",
];

pub fn check(context: &Context) -> Result<String> {
    let ours = context.outrigger.path().with_file_name("outrigger-llc");
    let flag = Regex::new(r"(?m)^ +(?:-\w, )?--?([\w-]+)")?;
    let listed =
        |help: String| -> BTreeSet<_> { flag.captures_iter(&help).map(|it| it[1].to_owned()).collect() };
    let (own, known) =
        (listed(Command::new(&ours).arg("--help").run()?), listed(tool("llc-22 --help-hidden").run()?));
    let added: Vec<_> = own.difference(&known).filter(|&name| name != "error-format").collect();
    ensure!(added.is_empty() && own.contains("mtriple"), "llc has no flags named {added:?}");

    each(
        LINES,
        |&line| line.into(),
        |line| {
            let expected = outcome(tool("llc-22"), line, context.scratch)?;
            let found = outcome(Command::new(&ours), line, context.scratch)?;
            ensure!(found == expected, "llc gives {expected:?}, but we give {found:?}");
            Ok(())
        },
    )?;
    Ok(format!("{} flags, {} command lines", own.len(), LINES.len()))
}

/// The name and the gist of each file.
type Files = BTreeSet<(String, Vec<String>)>;

/// What a command line leaves; `None` if it fails.
fn outcome(mut llc: Command, line: &str, scratch: &Path) -> Result<Option<Files>> {
    let folder = tempfile::tempdir_in(scratch)?;
    let flags = "-march lanai\n'-filetype=obj' -function-sections -data-sections\n";
    let inputs = [("data.ll", DATA), ("data.v2.ir", DATA), ("floats.ll", FLOATS), ("flags", flags)];
    inputs.iter().try_for_each(|(name, text)| fs::write(folder.path().join(name), text))?;
    if !llc.args(line.split(' ')).current_dir(&folder).output()?.status.success() {
        return Ok(None);
    }
    let mut files = BTreeSet::new();
    for entry in fs::read_dir(&folder)? {
        let entry = entry?;
        if inputs.iter().all(|input| entry.file_name() != input.0) {
            files.insert((entry.file_name().display().to_string(), gist(&fs::read(entry.path())?)?));
        }
    }
    Ok(Some(files))
}

/// What flags decide of an output: the section of each symbol, the chip and the arithmetic, or only its kind.
fn gist(file: &[u8]) -> Result<Vec<String>> {
    if let Ok(object) = object::File::parse(file) {
        let place = |symbol: object::Symbol| {
            let section = object.section_by_index(symbol.section_index()?).ok()?;
            let name = symbol.name().ok().filter(|name| !name.is_empty() && !name.starts_with(".L"))?;
            Some(format!("{name} in {}", section.name().ok()?))
        };
        return Ok(object.symbols().filter_map(place).collect::<BTreeSet<_>>().into_iter().collect());
    }
    let Some(text) = str::from_utf8(file).ok().filter(|text| !text.contains('\0')) else {
        return Ok(vec![format!("starts with {:x?}", file.first_chunk::<4>())]);
    };
    let decided =
        Regex::new(r"\.target \w+|\.version [\d.]+|\b(mul|add|fma|div|sqrt)[.\w]*\.f32|OpMemoryModel \w+")?;
    Ok(decided.find_iter(text).map(|found| found.as_str().into()).collect())
}
